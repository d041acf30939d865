import { type PlayerOption, playerOption } from '../../kit/index.js';
import type { NavySetup } from './players.js';

/** The answers to `risk` that always seek one difficulty. */
const fixedRisks = ({ rules }: NavySetup): string[] => Object.keys(rules.difficulties).map((_, risk) => String(risk));

function seekingHardest(setup: NavySetup): PlayerOption[] {
  const risks = fixedRisks(setup);
  const name = `Seeking ${Object.keys(setup.rules.difficulties).at(-1)} tasks`;
  return risks.length > 1 ? [playerOption(name, 'risk', risks.at(-1), risks)] : [];
}

export const AUDIT = {
  payoff: 'seatN.captain',
  sharedPayoff: 'captain',
  answers: (setup: NavySetup) => ({
    risk: [...fixedRisks(setup), 'if(life < lifePool / 2, 0, 3)', 'if(modifier < 0 or unfamiliar, 1, 3)'],
    lead: ['true', 'false'],
    honourable: ['true', 'false', 'chance(0.5)'],
  }),
  options: (setup: NavySetup) => [
    ...seekingHardest(setup),
    playerOption('Commanding by Leadership', 'lead'),
    playerOption('Honourable conduct', 'honourable'),
  ],
};

import type { PlayerOption } from '../../kit/index.js';
import type { NavySetup } from './players.js';

/** The answers to `risk` that always seek one difficulty. */
const fixedRisks = ({ rules }: NavySetup): string[] => Object.keys(rules.difficulties).map((_, risk) => String(risk));

function seekingHardest(setup: NavySetup): PlayerOption[] {
  const risks = fixedRisks(setup);
  const name = `Seeking ${Object.keys(setup.rules.difficulties).at(-1)} tasks`;
  return risks.length > 1 ? [{ name, decision: 'risk', banned: risks.slice(0, -1), forced: risks.slice(-1) }] : [];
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
    { name: 'Commanding by Leadership', decision: 'lead', banned: ['false'], forced: ['true'] },
    { name: 'Honourable conduct', decision: 'honourable', banned: ['false'], forced: ['true'] },
  ],
};

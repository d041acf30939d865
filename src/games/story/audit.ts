import type { PlayerOption } from '../../kit/game.js';

/** What `audit` tries. Tasks won is the payoff: it rewards daring, and a character who is lost wins no more. */

const ANSWERS = {
  exert: ['false', 'shortfall > 0', 'true'],
  spend: ['shortfall > 0 and gain >= shortfall', 'wounds > 0', 'shortfall > 0 and price <= 2'],
  borrow: ['shortfall > 0 and gain >= shortfall'],
  giveUp: ['false', 'true', 'reach < shortfall'],
  shed: ['if(safe, 1, 0)', 'if(safe and shortfall > 0, tragedy, 0)', '1'],
  refuse: ['false', 'complications >= 2'],
  remove: ['false', 'story >= price + 5'],
  learn: ['scenesLeft > scene'],
  narrow: ['true'],
  rest: ['legend'],
};

function option(name: string, decision: string, banned = 'false', forced = 'true'): PlayerOption {
  return { name, decision, banned: [banned], forced: [forced] };
}

const OPTIONS = [
  option('Paying pool points for effort', 'exert', 'false', 'shortfall > 0'),
  option('Spending Story points on tasks', 'spend', 'false', 'shortfall > 0'),
  option('Taking Tragedy points', 'borrow'),
  option('Shedding Tragedy points', 'shed', '0', 'tragedy'),
  option('Trying an extended task again', 'giveUp', 'true', 'false'),
  option('Refusing Corruption and Corrosion', 'refuse'),
  option('Removing complications', 'remove'),
  option('Buying broad specialisms', 'learn'),
  option('Narrowing specialisms', 'narrow'),
  option('Farming style on side tasks', 'farm', '0', '99'),
];

export const AUDIT = {
  payoff: 'seatN.successes',
  sharedPayoff: 'successes',
  answers: (): Record<string, string[]> => ANSWERS,
  options: (): PlayerOption[] => OPTIONS,
};

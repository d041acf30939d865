import { type PlayerOption, playerOption } from '../../kit/index.js';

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

const OPTIONS = [
  playerOption('Paying pool points for effort', 'exert', 'shortfall > 0'),
  playerOption('Spending Story points on tasks', 'spend', 'shortfall > 0'),
  playerOption('Taking Tragedy points', 'borrow'),
  playerOption('Shedding Tragedy points', 'shed', 'tragedy', ['0']),
  playerOption('Trying an extended task again', 'giveUp', 'false', ['true']),
  playerOption('Refusing Corruption and Corrosion', 'refuse'),
  playerOption('Removing complications', 'remove'),
  playerOption('Buying broad specialisms', 'learn'),
  playerOption('Narrowing specialisms', 'narrow'),
  playerOption('Keeping the old specialism when narrowing', 'keep'),
  playerOption('Farming style on side tasks', 'farm', '99', ['0']),
];

export const AUDIT = {
  payoff: 'seatN.successes',
  sharedPayoff: 'successes',
  answers: (): Record<string, string[]> => ANSWERS,
  options: (): PlayerOption[] => OPTIONS,
};

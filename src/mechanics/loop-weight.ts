import { type Handful, handfulOf, MOST_DICE } from '../formula/rolled.js';
import { tokensOf } from '../formula/tokens.js';
import { overMembers } from '../kit/play/over-members.js';
import { findName } from '../text/names.js';
import type { Action, Written } from './mechanic.js';

/** Weighs a loop's turns by their dice, so that an endless loop is soon stopped however much each turn rolls. */

const OVER_MEMBERS = Object.keys(overMembers(() => ({})));

/** Each word of a formula, with how often it is worked out: `sumOf` and its kin go round the seats. */
export function namesIn(formula: string, seats: number): { typed: string; times: number }[] {
  const open = [1];
  return tokensOf(formula).map(({ typed }, place, tokens) => {
    const times = open.at(-1) ?? 1;
    if (typed === '(') open.push(findName(tokens[place - 1]?.typed ?? '', OVER_MEMBERS) ? times * seats : times);
    if (typed === ')') open.pop();
    return { typed, times };
  });
}

/** Keeping some dice goes over them all again for each face that is kept. */
function diceIn({ text }: Written, seats: number): number {
  return namesIn(text, seats).reduce((dice, { typed, times }, place, words) => {
    const asked = findName(typed, ['roll']) && Math.min(MOST_DICE, Number(words[place + 2]?.typed));
    const { count = asked || 0, sides = 1, keep } = handfulOf(typed) ?? ({} as Partial<Handful>);
    return dice + times * count * Math.min(keep?.count ?? 1, sides);
  }, 0);
}

/** An inner loop counts its own turns. */
function formulasIn(action: Action): Written[] {
  const own = Object.values(action).filter((part): part is Written => typeof part === 'object' && 'text' in part);
  return 'else' in action ? [...own, ...[...action.do, ...action.else].flatMap(formulasIn)] : own;
}

const DICE_IN_A_TURN = 200;

/** How many turns one turn of this loop counts as. */
export function turnWeight(loop: Action & { do: Action[] }, seats: number): number {
  const dice = [loop, ...loop.do].flatMap(formulasIn).reduce((sum, formula) => sum + diceIn(formula, seats), 0);
  return Math.max(1, Math.ceil(dice / DICE_IN_A_TURN));
}

import { InputError } from '../text/problem.js';
import type { Checker, DrawSite, FormulaFunction } from './scope.js';
import { defined, type Fail, heldWhole, type NumberTerm, type Read, roundedDown, type Subject } from './term.js';

/** Dice in formulas. */

export const MOST_DICE = 1000;
export const MOST_SIDES = 1_000_000;
/** A pool is one draw however large it is. */
export const LARGEST_POOL = 1_000_000;

export interface Handful {
  count: number;
  sides: number;
  /** How many count, and whether they are the highest or the lowest. */
  keep?: { count: number; highest: boolean };
}

/** Reads `d20`, `3d6`, `4d6kh3` or `2d20kl1`. */
export function handfulOf(name: string): Handful | undefined {
  const [found, count, sides, end, kept] = /^(\d*)d(\d+)(?:k([hl])(\d+))?$/.exec(name.toLowerCase()) ?? [];
  if (!found) return undefined;
  const handful = { count: Number(count || 1), sides: Number(sides) };
  checkHandful(handful.count, handful.sides, (outcome) => {
    throw new InputError(`${name} ${outcome}.`);
  });
  if (!end) return handful;
  if (Number(kept) > handful.count) throw new InputError(`${name} keeps more dice than it rolls. Keep fewer.`);
  return { ...handful, keep: { count: Number(kept), highest: end === 'h' } };
}

/** The compiler does not read what is thrown, so the message may be any text. */
function checkHandful(count: number, sides: number, fail: (outcome: string) => never): void {
  if (count > MOST_DICE) throw fail(`rolls ${count} dice, and the limit is ${MOST_DICE}. Roll fewer`);
  if (sides < 1 || sides > MOST_SIDES) throw fail(`rolls dice of ${sides} sides. Give them 1 to ${MOST_SIDES}`);
}

function die({ dice }: Subject, purpose: number, index: number, place: number, sides: number): number {
  return 1 + dice.pick(sides, purpose, index * MOST_DICE + place);
}

function sumOfDice(subject: Subject, purpose: number, index: number, count: number, sides: number): number {
  let sum = 0;
  for (let place = 0; place < count; place++) sum += die(subject, purpose, index, place, sides);
  return sum;
}

/** Takes the best face not yet taken, as often as it shows. Dice are addressed, so none need be stored. */
function keptDice({ count, sides }: Handful, kept: number, sign: number, { purpose, index }: DrawSite): Read<number> {
  return (subject, asking) => {
    const at = index(subject, asking);
    let sum = 0;
    for (let left = kept, taken = sides + 1; left > 0; ) {
      let best = -sides - 1;
      let showing = 0;
      for (let place = 0; place < count; place++) {
        const face = sign * die(subject, purpose, at, place, sides);
        if (face < taken && face > best) {
          best = face;
          showing = 0;
        }
        if (face === best) showing++;
      }
      sum += sign * best * Math.min(left, showing);
      left -= showing;
      taken = best;
    }
    return sum;
  };
}

export function handfulTerm(handful: Handful, checker: Checker): NumberTerm {
  const { count, sides, keep } = handful;
  const site = checker.drawSite();
  const { purpose, index } = site;
  const read: Read<number> = keep
    ? keptDice(handful, keep.count, keep.highest ? 1 : -1, site)
    : count === 1
      ? (subject, asking) => die(subject, purpose, index(subject, asking), 0, sides)
      : (subject, asking) => sumOfDice(subject, purpose, index(subject, asking), count, sides);
  return { type: 'whole', read, most: count * sides };
}

function refuse(usage: string): (outcome: string) => never {
  return (outcome) => {
    throw new InputError(`${usage} ${outcome}.`);
  };
}

function checkPool(count: number, fail: (outcome: string) => never): void {
  if (count > LARGEST_POOL) throw fail(`rolls ${count} dice, and the limit is ${LARGEST_POOL}. Roll fewer`);
}

/** A chance that is worked out may rise past certainty. A whole number or a setting above 1 was meant as a percentage. */
function chanceOf(term: NumberTerm, fail: Fail): Read<number> {
  const read = defined(term, fail);
  if (term.type !== 'whole' && !term.isSetting) return read;
  return (subject, asking) => {
    const p = read(subject, asking);
    if (p > 1) fail(`has a chance of ${p}, and a chance is from 0 to 1. For ${p} in 100, write ${p}% or divide by 100`);
    return p;
  };
}

/** Large enough to show in a message, and small enough to stay whole. */
const BEYOND_ANY_LIMIT = 1e15;

export const DICE_FUNCTIONS: Record<string, FormulaFunction> = {
  chance: {
    usage: 'chance(p)',
    meaning: 'Yes with chance p, which is from 0 to 1 or a percentage',
    args: [1, 1],
    build([tree], checker) {
      const term = checker.number(tree);
      const wrong = term.choices?.find((p) => p < 0 || p > 1);
      if (wrong !== undefined) {
        const hint = wrong > 1 && wrong <= 100 ? ` For ${wrong} in 100, write ${wrong}%.` : '';
        throw new InputError(`a chance is from 0 to 1, and this is ${wrong}.${hint}`);
      }
      const p = chanceOf(term, checker.fail);
      const { purpose, index } = checker.drawSite();
      return {
        type: 'yesNo',
        read: (subject, asking) => subject.dice.uniform(purpose, index(subject, asking)) < p(subject, asking),
      };
    },
  },
  roll: {
    usage: 'roll(count, sides)',
    meaning: 'The sum of that many dice',
    args: [2, 2],
    build(trees, checker) {
      const { fail } = checker;
      const terms = trees.map((tree) => roundedDown(checker.number(tree)));
      checkHandful(terms[0].constant ?? 1, terms[1].constant ?? 1, refuse('roll'));
      const [countOf, sidesOf] = terms.map((term) => heldWhole(term, BEYOND_ANY_LIMIT, fail));
      const { purpose, index } = checker.drawSite();
      const read: Read<number> = (subject, asking) => {
        const count = countOf(subject, asking);
        const sides = sidesOf(subject, asking);
        checkHandful(count, sides, fail);
        return sumOfDice(subject, purpose, index(subject, asking), count, sides);
      };
      return { type: 'whole', read, most: MOST_DICE * MOST_SIDES };
    },
  },
  pool: {
    usage: 'pool(count, tn)',
    meaning: 'How many of that many d20s show tn or less',
    args: [2, 2],
    build(trees, checker) {
      const { fail } = checker;
      const [dice, tn] = trees.map((tree) => roundedDown(checker.number(tree)));
      checkPool(dice.constant ?? 0, refuse('pool'));
      const countOf = heldWhole(dice, BEYOND_ANY_LIMIT, fail);
      const tnOf = heldWhole(tn, 20, fail);
      const { purpose, index } = checker.drawSite();
      const read: Read<number> = (subject, asking) => {
        const count = countOf(subject, asking);
        checkPool(count, fail);
        return subject.dice.pool(count, tnOf(subject, asking), purpose, index(subject, asking));
      };
      return { type: 'whole', read, most: LARGEST_POOL };
    },
  },
};

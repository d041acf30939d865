import { roundDown, roundUp } from '../dice/rounding.js';
import { InputError } from '../text/problem.js';
import { joined } from './operators.js';
import type { Tree } from './parse.js';
import { DICE_FUNCTIONS } from './rolled.js';
import type { Checker, FormulaFunction } from './scope.js';
import {
  constantTerm,
  defined,
  heldWhole,
  inMillionths,
  type NumberTerm,
  oneOrZero,
  type Read,
  roundedDown,
  type Term,
} from './term.js';

/** The functions that every formula may use. */

/** What is known of a value that is one of these. */
function oneOf(terms: NumberTerm[]): Omit<NumberTerm, 'read'> {
  return {
    type: terms.every(({ type }) => type === 'whole') ? 'whole' : 'fraction',
    most: Math.max(...terms.map(({ most }) => most)),
    risky: terms.some(({ risky }) => risky),
  };
}

/** Choosing among values and then rounding gives the same as rounding each and then choosing. So does scaling. */
function choosing(terms: NumberTerm[], choose: (reads: Read<number>[]) => Read<number>): NumberTerm {
  const exact = inMillionths(terms);
  const millionths = exact && choosing(exact, choose);
  const chosen = { ...oneOf(terms), read: choose(terms.map(({ read }) => read)), millionths };
  return terms.some(({ floor }) => floor) ? { ...chosen, floor: choosing(terms.map(roundedDown), choose) } : chosen;
}

function either<T>(test: Read<boolean>, yes: Read<T>, no: Read<T>): Read<T> {
  return (subject, asking) => (test(subject, asking) ? yes(subject, asking) : no(subject, asking));
}

function conditional([first, ...rest]: Tree[], checker: Checker): Term {
  const test = checker.test(first).read;
  const [yes, no] = rest.map((tree) => checker.term(tree));
  if (yes.type === 'word' && no.type === 'word') {
    const quoted = [...yes.quoted, ...no.quoted];
    return { type: 'word', read: either(test, yes.read, no.read), quoted, among: yes.among ?? no.among };
  }
  if (yes.type === 'word' || no.type === 'word') {
    throw new InputError('if() gives a word on one side and a number on the other. Make both the same kind.');
  }
  if (yes.type === 'yesNo' && no.type === 'yesNo') return { type: 'yesNo', read: either(test, yes.read, no.read) };
  const sides = [yes, no].map((side) => (side.type === 'yesNo' ? oneOrZero(side) : side));
  return { ...choosing(sides, ([a, b]) => either(test, a, b)), choices: sides.flatMap(({ choices }) => choices ?? []) };
}

function ofNumbers(
  usage: string,
  meaning: string,
  args: FormulaFunction['args'],
  build: (terms: NumberTerm[], checker: Checker) => NumberTerm,
): FormulaFunction {
  return {
    usage,
    meaning,
    args,
    build(trees, checker) {
      const terms = trees.map((tree) => checker.number(tree));
      return folded(build(terms, checker), terms);
    },
  };
}

/** A term of constants is a constant. One with no finite value is left to fail if it is ever reached. */
export function folded(term: NumberTerm, parts: NumberTerm[]): NumberTerm {
  if (parts.some(({ constant }) => constant === undefined)) return term;
  const value = term.read(undefined as never, undefined as never);
  return Number.isFinite(value) ? constantTerm(value + 0) : term;
}

const extreme =
  (better: (a: number, b: number) => number) =>
  (terms: NumberTerm[]): NumberTerm =>
    choosing(terms, (reads) => reads.reduce((left, right) => joined(left, right, better)));

const rounded =
  (round: (value: number) => number) =>
  ([term]: NumberTerm[]): NumberTerm => {
    const { read, most, risky } = term;
    if (term.type === 'whole') return term;
    return { type: 'whole', read: (subject, asking) => round(read(subject, asking)), most: most + 1, risky };
  };

function absolute([{ type, read, most, risky }]: NumberTerm[]): NumberTerm {
  return { type, read: (subject, asking) => Math.abs(read(subject, asking)), most, risky };
}

/** Every value is compared with every other. */
const MOST_RANKED = 30;

function largest([place, ...terms]: NumberTerm[], { fail }: Checker): NumberTerm {
  const impossible = (k: number): string => `asks for place ${k} of ${terms.length} values`;
  const fixed = roundedDown(place).constant ?? 1;
  if (fixed < 1 || fixed > terms.length) throw new InputError(`large() ${impossible(fixed)}.`);
  const placeOf = heldWhole(place, 1e9, fail);
  const reads = terms.map((term) => defined(term, fail));
  const read: Read<number> = (subject, asking) => {
    const k = placeOf(subject, asking);
    if (k < 1 || k > reads.length) throw fail(impossible(k));
    const values = reads.map((each) => each(subject, asking));
    let found = 0;
    for (const value of values) {
      let above = 0;
      let level = 0;
      for (const other of values) {
        above += Number(other > value);
        level += Number(other === value);
      }
      if (above < k && k <= above + level) found = value;
    }
    return found;
  };
  return { ...oneOf(terms), read };
}

export const FUNCTIONS: Record<string, FormulaFunction> = {
  if: { usage: 'if(test, a, b)', meaning: 'a if the test holds, and b if not', args: [3, 3], build: conditional },
  min: ofNumbers('min(a, b, ...)', 'The least', [1, Infinity], extreme(Math.min)),
  max: ofNumbers('max(a, b, ...)', 'The greatest', [1, Infinity], extreme(Math.max)),
  floor: ofNumbers('floor(x)', 'Rounded down', [1, 1], ([term]) => roundedDown(term)),
  ceil: ofNumbers('ceil(x)', 'Rounded up', [1, 1], rounded(roundUp)),
  round: ofNumbers(
    'round(x)',
    'The nearest whole number, taking halves up',
    [1, 1],
    rounded((value) => roundDown(value + 0.5)),
  ),
  abs: ofNumbers('abs(x)', 'Without its sign', [1, 1], absolute),
  large: ofNumbers('large(k, a, b, ...)', `The k-th largest of up to ${MOST_RANKED}`, [2, MOST_RANKED + 1], largest),
  ...DICE_FUNCTIONS,
};

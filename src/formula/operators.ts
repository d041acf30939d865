import { decimalSum, HAIR, MILLION } from '../dice/rounding.js';
import {
  constantTerm,
  defined,
  type Fail,
  inexact,
  inexactIfOver,
  inMillionths,
  type NumberTerm,
  type Read,
  type TestTerm,
} from './term.js';

/** Arithmetic and comparisons. */

type Operation<T> = (a: number, b: number) => T;

/** How to add numbers of these types. */
export function additionOf(...terms: { type: string }[]): Operation<number> {
  return terms.some(({ type }) => type === 'fraction') ? (a, b) => decimalSum([a, b]) : (a, b) => a + b;
}

export function subtractionOf(...terms: { type: string }[]): Operation<number> {
  return terms.some(({ type }) => type === 'fraction') ? (a, b) => decimalSum([a, -b]) : (a, b) => a - b;
}

export function joined<T>(left: Read<number>, right: Read<number>, operation: Operation<T>): Read<T> {
  return (subject, asking) => operation(left(subject, asking), right(subject, asking));
}

function exactWhereWhole(left: NumberTerm, right: NumberTerm, most: number, operation: Operation<number>): NumberTerm {
  return {
    type: left.type === 'whole' && right.type === 'whole' ? 'whole' : 'fraction',
    read: joined(inexactIfOver(most, left.read), right.read, operation),
    most,
    risky: left.risky || right.risky || !(most < Infinity),
  };
}

function negated({ type, read, most, risky, millionths }: NumberTerm): NumberTerm {
  const negative: Read<number> = (subject, asking) => 0 - read(subject, asking);
  return { type, read: negative, most, risky, millionths: millionths && negated(millionths) };
}

/** A chain of fractions is one sum, as mending it at every step would take most of its time. */
function added(left: NumberTerm, right: NumberTerm): NumberTerm {
  const exact = inMillionths([left, right]);
  const millionths = exact && added(exact[0], exact[1]);
  if (millionths) return { ...over(millionths, constantTerm(MILLION)), millionths };
  const sum = exactWhereWhole(left, right, left.most + right.most, (a, b) => a + b);
  if (sum.type === 'whole') return sum;
  const addends = [...(left.addends ?? [left.read]), right.read];
  return { ...sum, addends, read: (subject, asking) => decimalSum(addends, (read) => read(subject, asking)) };
}

function plus(left: NumberTerm, right: NumberTerm): NumberTerm {
  const sum = added(left, right);
  if (left.floor && right.type === 'whole') return { ...sum, floor: plus(left.floor, right) };
  return right.floor && left.type === 'whole' ? { ...sum, floor: plus(left, right.floor) } : sum;
}

function minus(left: NumberTerm, right: NumberTerm): NumberTerm {
  const difference = added(left, negated(right));
  return left.floor && right.type === 'whole' ? { ...difference, floor: minus(left.floor, right) } : difference;
}

function times(left: NumberTerm, right: NumberTerm): NumberTerm {
  return exactWhereWhole(left, right, left.most * right.most, (a, b) => a * b);
}

/** A quotient by one of these is never within a hair of a whole number that it does not equal. */
const LARGEST_PLAIN_DIVISOR = 1e6;

function isPlainDivision(left: NumberTerm, { type, constant = 0 }: NumberTerm): boolean {
  const exact = left.type === 'whole' && !left.risky && left.most <= Number.MAX_SAFE_INTEGER;
  return exact && type === 'whole' && constant >= 1 && constant <= LARGEST_PLAIN_DIVISOR;
}

function over(left: NumberTerm, right: NumberTerm): NumberTerm {
  const most = right.constant ? left.most / Math.abs(right.constant) : Infinity;
  // Adding 0 turns −0 into 0, so that dividing by it gives the same infinity however the 0 came about.
  const read = joined(inexactIfOver(most, left.read), right.read, (a, b) => a / (b + 0));
  const quotient: NumberTerm = { type: 'fraction', read, most, risky: left.risky || !(most < Infinity) };
  if (!isPlainDivision(left, right)) return quotient;
  const floor = joined(left.read, right.read, (a, b) => Math.floor(a / b));
  return { ...quotient, floor: { type: 'whole', read: floor, most: most + 1 } };
}

/** It takes the sign of the left side, and 0.3 % 0.1 is 0. */
function decimalRemainder(a: number, b: number): number {
  const left = Math.abs(a) - Math.floor(Math.abs(a / b) + HAIR) * Math.abs(b);
  if (left < HAIR) return 0;
  return a < 0 ? 0 - left : left;
}

function remainder(left: NumberTerm, right: NumberTerm): NumberTerm {
  if (isPlainDivision(left, right)) {
    return { type: 'whole', read: joined(left.read, right.read, (a, b) => (a % b) + 0), most: right.most };
  }
  const whole = left.type === 'whole' && right.type === 'whole';
  const read = joined(left.read, inexact(right.read), decimalRemainder);
  return { type: whole ? 'whole' : 'fraction', read, most: left.most, risky: true };
}

export const ARITHMETIC: Record<string, (left: NumberTerm, right: NumberTerm) => NumberTerm> = {
  '+': plus,
  '-': minus,
  '*': times,
  '/': over,
  '%': remainder,
};

const COMPARE: Record<string, Operation<boolean>> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

/** Fractions within a hair of each other are equal. */
export function comparison(operator: string, left: NumberTerm, right: NumberTerm, fail: Fail): TestTerm {
  const compare = COMPARE[operator];
  const test: Operation<boolean> =
    left.type === 'whole' && right.type === 'whole'
      ? compare
      : (a, b) => (Math.abs(a - b) < HAIR ? compare(0, 0) : compare(a, b));
  return { type: 'yesNo', read: joined(defined(left, fail), defined(right, fail), test) };
}

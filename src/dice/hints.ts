/** What the dice, the formulas and the kit may tell the compiler. No game needs any of it. */

/** Arithmetic on the result is done in floating point, so a large product cannot wrap round. */
export function asFraction(value: number): number {
  return value;
}

/** For a round number that has been found to be small: arithmetic on the result is done in whole numbers again. */
export function asWhole(value: number): number {
  return value;
}

/** The test is nearly always false, so a branch costs less than working out both sides. */
export function seldom(test: boolean): boolean {
  return test;
}

/** For checks that only a game which plays as written needs. */
export function isCompiled(): boolean {
  return false;
}

/** What follows is seldom reached, so it should be kept out of the way. */
export function rarely<T>(work: () => T): T {
  return work();
}

/** As `rarely`, for work that cannot fail, and changes nothing but tables of its own answers. */
export function harmlessly<T>(work: () => T): T {
  return work();
}

/** Does the work in case it is wanted, but only where that can change nothing and cannot fail. Otherwise gives nothing. */
export function inCase<T>(_work: () => T): T | undefined {
  return undefined;
}

/** Whether a whole number is from 0 to one less than a limit that is not negative. It takes one comparison. */
export function isBelow(value: number, limit: number): boolean {
  return value >= 0 && value < limit;
}

/** A place that is sure to be in its array, and so is not checked. If it is a sum, no part of it is negative. */
export function inside(place: number): number {
  return place;
}

/** `work` gives 32 bits, from its arguments alone. If `place` can take only a few values, they are worked out before play. */
export function tabled(work: (constant: number, place: number) => number, constant: number, place: number): number {
  return work(constant, place);
}

/** The numbers and yes-or-no values of this new object or list may be changed. */
export function changeable<T extends object>(literal: T): T {
  return literal;
}

interface Marks {
  isState: boolean;
  isCounts: boolean;
  fixed: PropertyKey[];
}

// Kept on the object, since a search marks millions, and weak maps of that size slow every collection.
const MARKS = Symbol('marks');

export function marksOf(object: object): Marks | undefined {
  return (object as { [MARKS]?: Marks })[MARKS];
}

function mark(object: object): Marks {
  const marks = marksOf(object) ?? { isState: false, isCounts: false, fixed: [] };
  if (!marksOf(object)) Object.defineProperty(object, MARKS, { value: marks });
  return marks;
}

/** Marks an object or array as one whose fields change in play, unless they are `fixed`. */
export function state<T extends object>(object: T): T {
  mark(object).isState = true;
  return object;
}

/** Marks an array as state that holds only whole numbers. */
export function wholeCounts(array: Float64Array): Float64Array {
  mark(array).isCounts = true;
  return state(array);
}

/** Marks these fields as constants, which the compiler may build into the program. */
export function fixed<T extends object>(object: T, ...keys: (keyof T)[]): T {
  mark(object).fixed.push(...keys);
  return object;
}

const STOP = Symbol.for('hopesim.stop');

/** Leaves `untilStopped` at once, from however deep within it. */
export function stop(): never {
  throw STOP;
}

/** Gives whether it was stopped. */
export function untilStopped(work: () => void): boolean {
  try {
    work();
    return false;
  } catch (thrown) {
    if (thrown !== STOP) throw thrown;
    return true;
  }
}

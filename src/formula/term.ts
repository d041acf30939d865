import type { Dice } from '../dice/dice.js';
import { asFraction } from '../dice/hints.js';
import { HAIR, LARGEST_DECIMAL, MILLION, roundDown } from '../dice/rounding.js';

/**
 * A checked piece of a formula, with the function that works it out. A formula is only ever these functions calling
 * one another, so nothing that a user typed becomes code.
 */

/** Whom a formula is asked of. The dice and the seat address its draws. */
export interface Subject {
  readonly dice: Dice;
  readonly seat: number;
}

/** What a formula is told each time that it is asked, beyond its subject. */
export interface Asking {
  /** Tells apart the draws of two askings in one session. */
  readonly occasion: number;
  readonly facts: Facts;
}
// biome-ignore lint/suspicious/noExplicitAny: each moment has facts of its own, and their names are checked beforehand
export type Facts = Record<string, any>;

export type Read<T> = (subject: Subject, asking: Asking) => T;

/** The words that can occur somewhere. A function, where they are the names of a table's rows. */
export type Words = readonly string[] | ((rules: never) => readonly string[]);

/** All the words of these lists. */
export function wordsAmong(lists: (Words | undefined)[]): Words {
  const all = (rules: never): string[] => [
    ...new Set(lists.flatMap((list = []) => (typeof list === 'function' ? list(rules) : list))),
  ];
  return lists.some((list) => typeof list === 'function') ? all : all(undefined as never);
}

export interface NumberTerm {
  type: 'whole' | 'fraction';
  read: Read<number>;
  /** No finite value is larger than this, either way. */
  most: number;
  /** Whether it may be infinite or not a number. */
  risky?: boolean;
  constant?: number;
  /** The same, rounded down, where whole-number arithmetic can give that. */
  floor?: NumberTerm;
  /** The same in whole millionths, where it is made of typed decimals, so that whole-number arithmetic can add it. */
  millionths?: NumberTerm;
  /** The parts that it is the sum of, where some are other fractions. */
  addends?: Read<number>[];
  /** The constants that it chooses among. */
  choices?: number[];
  /** Whether it is a setting and nothing more. */
  isSetting?: boolean;
}
export interface TestTerm {
  type: 'yesNo';
  read: Read<boolean>;
  constant?: boolean;
}
/** Words are held in lower case. */
export interface WordTerm {
  type: 'word';
  read: Read<string>;
  /** The quoted words that it may give, as typed. */
  quoted: string[];
  among?: Words;
  constant?: undefined;
}
export type Term = NumberTerm | TestTerm | WordTerm;

/** Stops the run, saying what the formula did. */
export type Fail = (outcome: string) => never;

/** Whole numbers in a game's state stay within this, so sums of them are exact. */
export const LARGEST_COUNT = 1e12;

export function constantTerm(value: number): NumberTerm {
  const type = Number.isInteger(value) ? 'whole' : 'fraction';
  const most = Math.abs(value);
  const term: NumberTerm = { type, read: inexactIfOver(most, () => value), most, constant: value, choices: [value] };
  const millionths = Math.round(value * MILLION);
  const isShortDecimal = type === 'fraction' && most < LARGEST_DECIMAL && millionths / MILLION === value;
  return isShortDecimal ? { ...term, millionths: constantTerm(millionths) } : term;
}

/** These terms in whole millionths, if any is made of typed decimals and the rest are small whole numbers. */
export function inMillionths(terms: NumberTerm[]): NumberTerm[] | undefined {
  const fits = ({ type, millionths, most, risky }: NumberTerm): boolean =>
    (type === 'whole' || millionths !== undefined) && most < LARGEST_DECIMAL && !risky;
  if (!terms.some(({ millionths }) => millionths) || !terms.every(fits)) return undefined;
  return terms.map(
    ({ millionths, read, most }) =>
      millionths ?? { type: 'whole', read: (subject, asking) => read(subject, asking) * MILLION, most: most * MILLION },
  );
}

/** The same kind of term, worked out another way. Its shortcuts would go round the new `read`, and so are dropped. */
export function withRead(term: Term, read: Read<unknown>): Term {
  const { floor, millionths, addends, ...rest } = term as NumberTerm;
  return { ...rest, read } as Term;
}

export function constantTest(value: boolean): TestTerm {
  return { type: 'yesNo', read: () => value, constant: value };
}

export function oneOrZero({ read, constant }: TestTerm): NumberTerm {
  if (constant !== undefined) return constantTerm(Number(constant));
  return { type: 'whole', read: (subject, asking) => Number(read(subject, asking)), most: 1 };
}

const GUARD = '. Guard each division with if()';

/** 0 / 0 would quietly count as "no" in a test, so it stops the run. */
export function defined({ read, risky }: NumberTerm, fail: Fail): Read<number> {
  if (!risky) return read;
  return (subject, asking) => {
    const value = read(subject, asking);
    if (Number.isNaN(value)) fail(`gave no number${GUARD}`);
    return value;
  };
}

export function finite(term: NumberTerm, fail: Fail): Read<number> {
  const read = defined(term, fail);
  if (!term.risky) return read;
  return (subject, asking) => {
    const value = read(subject, asking);
    if (Math.abs(value) === Infinity) fail(`gave an infinite number${GUARD}`);
    return value;
  };
}

export function isNotZero(term: NumberTerm, fail: Fail): TestTerm {
  const read = defined(term, fail);
  return term.type === 'whole'
    ? { type: 'yesNo', read: (subject, asking) => read(subject, asking) !== 0 }
    : { type: 'yesNo', read: (subject, asking) => Math.abs(read(subject, asking)) >= HAIR };
}

export function roundedDown(term: NumberTerm): NumberTerm {
  if (term.type === 'whole') return term;
  if (term.floor) return term.floor;
  const { read, most, risky, constant } = term;
  if (constant !== undefined) return constantTerm(roundDown(constant));
  return { type: 'whole', read: (subject, asking) => roundDown(read(subject, asking)), most: most + 1, risky };
}

/** Rounded down, and held between `least` and `most`. */
export function heldWhole(term: NumberTerm, most: number, fail: Fail, least = 0): Read<number> {
  const read = finite(roundedDown(term), fail);
  return (subject, asking) => Math.min(most, Math.max(least, read(subject, asking)));
}

/** A value that may pass 2^53 must not be compiled as a whole number. */
export function inexactIfOver(most: number, read: Read<number>): Read<number> {
  return most > Number.MAX_SAFE_INTEGER ? inexact(read) : read;
}

/** For arithmetic whose result may be too large to be exact. */
export function inexact(read: Read<number>): Read<number> {
  return (subject, asking) => asFraction(read(subject, asking));
}

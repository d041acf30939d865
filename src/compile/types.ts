import type { Machine } from './steps.js';
import type { Family } from './survey.js';

/** What a value can be once the program runs, and how each kind is held in a number. */

export type Type =
  | { kind: 'nothing' }
  | { kind: 'yesNo' }
  | { kind: 'whole'; optional?: boolean }
  /** Held in floating point. One that is `rounded` has no fractional part, but may be infinite or not a number. */
  | { kind: 'fraction'; rounded?: boolean }
  | { kind: 'word' }
  | { kind: 'object'; family: Family };

export const NOTHING: Type = { kind: 'nothing' };
export const YES_NO: Type = { kind: 'yesNo' };
export const WHOLE: Type = { kind: 'whole' };
export const FRACTION: Type = { kind: 'fraction' };
export const ROUNDED: Type = { kind: 'fraction', rounded: true };
export const WORD: Type = { kind: 'word' };

/** Stands for a whole number that is not there. A missing word or object is 0. */
export const NO_NUMBER = -(2 ** 63);
/** An object is known by its place in its family, from 1, times this: the distance to its value in any column. */
export const SLOT = 8;

export function machineOf({ kind }: Type): Machine {
  return kind === 'whole' ? 'i64' : kind === 'fraction' ? 'f64' : 'i32';
}

export function numberType(value: number): Type {
  return Number.isSafeInteger(value) ? WHOLE : Math.floor(value) === value ? ROUNDED : FRACTION;
}

/** The narrowest type that holds both, if there is one. It is `a` itself if that already does. */
export function join(a: Type, b: Type): Type | undefined {
  if (a.kind === 'nothing' || b.kind === 'nothing') {
    const other = a.kind === 'nothing' && b.kind !== 'nothing' ? b : a;
    if (other.kind === 'whole') return other.optional ? other : { kind: 'whole', optional: true };
    return other.kind === 'yesNo' || other.kind === 'fraction' ? undefined : other;
  }
  if (a.kind === 'whole' && b.kind === 'whole') return b.optional && !a.optional ? b : a;
  if (a.kind === 'fraction' && b.kind === 'fraction') return a.rounded && !b.rounded ? b : a;
  if (a.kind === 'fraction' && b.kind === 'whole') return b.optional ? undefined : a;
  if (a.kind === 'whole' && b.kind === 'fraction') return a.optional ? undefined : b;
  if (a.kind === 'object' && b.kind === 'object') return a.family === b.family ? a : undefined;
  return a.kind === b.kind ? a : undefined;
}

export function described(type: Type): string {
  if (type.kind === 'object') return `one of ${type.family.name}`;
  return { nothing: 'nothing', yesNo: 'a yes or no', whole: 'a whole number', fraction: 'a fraction', word: 'a word' }[
    type.kind
  ];
}

const WORDS = new Map([['', 1]]);

/** The empty word is 1, so that every word that counts as yes is above it. */
export function wordNumber(word: string): number {
  if (!WORDS.has(word)) WORDS.set(word, WORDS.size + 1);
  return WORDS.get(word) as number;
}

/** The number that holds a value of a type, if the value is one. `placeOf` finds an object in a family, from 0. */
export function encoded(
  value: unknown,
  type: Type,
  placeOf: (object: object, family: Family) => number | undefined,
): number | undefined {
  switch (type.kind) {
    case 'nothing':
      return value === undefined ? 0 : undefined;
    case 'yesNo':
      return typeof value === 'boolean' ? Number(value) : undefined;
    case 'whole':
      if (value === undefined && type.optional) return NO_NUMBER;
      return Number.isSafeInteger(value) ? (value as number) : undefined;
    case 'fraction':
      return typeof value === 'number' && !(type.rounded && numberType(value) === FRACTION) ? value : undefined;
    case 'word':
      return value === undefined ? 0 : typeof value === 'string' ? wordNumber(value) : undefined;
    case 'object': {
      if (value === undefined) return 0;
      const place = placeOf(value as object, type.family);
      return place === undefined ? undefined : (place + 1) * SLOT;
    }
  }
}

import { CompileError, type FunctionForm } from '../form.js';
import type { Operand, Place } from '../steps.js';
import type { Type } from '../types.js';

/** What an expression comes to while the rules are being specialised. */

/** Settled before play starts. */
export interface Known {
  kind: 'known';
  value: unknown;
}

/** Worked out during play. */
export interface Computed {
  kind: 'computed';
  type: Type;
  operand: Operand;
  /** A number lies between these. */
  low: number;
  high: number;
  /** It depends only on settings, or is nearly always no, so a branch on it is predictable. */
  steady?: boolean;
  isSeldom?: boolean;
  /** A test of whether an object is there, which it usually is. */
  isLikely?: boolean;
  /** Its lowest 32 bits, where those were cheaper to work out apart. */
  bits?: Operand;
  /** The whole number of which it is the size, whatever its sign. */
  sizeOf?: Computed;
  /** The value and the constant of which it is the sum. */
  sum?: [Computed, number];
  /** For a seat or a row's index: the object itself, whose number gives an address with no load. */
  placeOf?: Operand;
  /** As a place in an array, it needs no check. */
  isInside?: boolean;
  /** The whole number that it is less than a half above. */
  below?: Computed;
  /** The whole numbers of which it is the quotient. */
  quotient?: [Computed, Computed];
}

export interface Closure {
  kind: 'closure';
  form: FunctionForm;
  scope: Scope;
}

/** An object or list that the rules make as they go. It never exists in memory: its parts are followed one by one. */
export interface Made {
  kind: 'made';
  isList: boolean;
  parts: Map<string, Value | Variable>;
  /** For what `list.entries()` gives: the list. */
  entriesOf?: Value;
}

export type Value = Known | Computed | Closure | Made;

/** A name whose value changes. */
export interface Variable {
  kind: 'variable';
  name: string;
  type: Type;
  place: Place;
  /** Its block is finished, so its type can no longer be widened. */
  isSettled?: boolean;
}

export interface Scope {
  names: Map<string, Value | Variable>;
  outer?: Scope;
}

export const known = (value: unknown): Known => ({ kind: 'known', value });
export const UNDEFINED = known(undefined);

/** Text that is put together during play, which only the rules as written ever read. */
export const MESSAGE: Made = { kind: 'made', isList: false, parts: new Map() };

export function refuseMessage(value: Value): void {
  if (value === MESSAGE) throw new CompileError('the compiler cannot follow a template literal, except into an error.');
}

/** JavaScript's own whole numbers are exact only this far. */
export const EXACT = 2 ** 53;

export function computed(type: Type, operand: Operand, low = -EXACT, high = EXACT): Computed {
  return { kind: 'computed', type, operand, low, high, steady: operand.constant !== undefined };
}

export function madeList(items: Value[]): Made {
  const parts = new Map<string, Value>(items.map((item, index) => [String(index), item]));
  return { kind: 'made', isList: true, parts: parts.set('length', known(items.length)) };
}

/** Thrown from an expression that never gives a value, since every way through it stops or leaves. */
export const NO_WAY_ON = Symbol('no way on');

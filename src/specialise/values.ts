import type { Declaration } from './modules.js';

/**
 * What the specialiser knows of an expression. All code here is the inside of a template literal, in which `$` is
 * the Layout: so where a field lives, and how many seats there are, is settled when the template is run.
 */

/** Any JavaScript value. A `settled` one is a literal or a constant, and may be repeated or left out. */
export interface Code {
  kind: 'code';
  code: string;
  settled?: boolean;
}

/** The only object of its shape, or one of the seated objects. `seat` is template code, if the seat is known. */
export interface Known {
  kind: 'object';
  shape: string;
  seat?: string;
  /** For a seated object whose seat is not known. */
  held?: Code;
}

export type Value =
  | Code
  | Known
  /** The array of seated objects. */
  | { kind: 'seats' }
  /** Reached from the root by this path, and the same for a whole block. */
  | { kind: 'setting'; path: string[] }
  /** Declared at the top of a file, or part of something that is. The path is template code. */
  | { kind: 'top'; path: string[]; declaration?: Declaration }
  | { kind: 'absent' };

/** Where a property leads: to the one object of a shape, or one of these. */
export type Link = 'seats' | 'first seat' | 'setting' | 'absent' | (string & {});

export interface Plan {
  /** The function to specialise. It takes the object of the `root` shape. */
  entry: string;
  root: string;
  /** The shape that there is one of in each seat. */
  seated: string;
  /** For each shape, the file and name of its class, and the properties that never change in a block. */
  shapes: Record<string, { from: [file: string, name: string]; links: Record<string, Link> }>;
  /** Functions that are specialised but not inlined. */
  apart: string[];
  /** Functions that are called as they are written. */
  asWritten: string[];
}

export const ABSENT: Value = { kind: 'absent' };

export const code = (text: string): Code => ({ kind: 'code', code: text });
export const settled = (text: string): Code => ({ kind: 'code', code: text, settled: true });

/** Code that the template works out when it is run. */
export const later = (expression: string): string => `\${${expression}}`;
export const quoted = (text: string): string => `\`${text}\``;

/** The part of a value that is only known in play, if any. */
export function heldPart(value: Value): Code | undefined {
  if (value.kind === 'object') return value.held;
  return value.kind === 'code' ? value : undefined;
}

export function heldIn(value: Value, held: Code): Value {
  return value.kind === 'object' ? { kind: 'object', shape: value.shape, held } : held;
}

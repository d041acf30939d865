import { MOST_THREADS } from '../node/threads/executor.js';
import { inputFromObject } from '../scenario/input.js';
import { readNumber } from '../scenario/values.js';
import { suggest } from '../text/names.js';
import { InputError } from '../text/problem.js';

/** Checks a program's options, as the compiler would have for one in TypeScript. */

/** What is wanted, in words, and the test of it. */
type Kind = [wanted: string, test: (value: unknown) => boolean];

/** The compiler holds such a table to the options' type, so an option cannot be added to one alone. */
export type OptionKinds<Options> = Record<keyof Options, Kind>;

const isText = (value: unknown): boolean => typeof value === 'string';
const isMap = (value: unknown): boolean => /^\[object (Object|Map)]$/.test(Object.prototype.toString.call(value));
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

export const TEXT: Kind = ['text', isText];
export const PATH: Kind = ['a path, as text', (value) => isText(value) && value !== ''];
export const TEXTS: Kind = ['a list of texts', isTexts];
export const LIST: Kind = ['a list', Array.isArray];
export const YES_NO: Kind = ['true or false', (value) => typeof value === 'boolean'];
export const NUMBER_OR_TEXT: Kind = [
  'a number or text',
  (value) => Number.isFinite(value) || typeof value === 'bigint' || isText(value),
];
export const BY_PATH: Kind = ['an object, or a list of "path=value"', (value) => isTexts(value) || isMap(value)];
export const FUNCTION: Kind = ['a function', (value) => typeof value === 'function'];
export const SIGNAL: Kind = ['an AbortSignal', (value) => value instanceof AbortSignal];
export const GAME: Kind = [
  'a game, from defineGame or an awaited loadGame',
  (value) => typeof (value as { play?: unknown } | null)?.play === 'function',
];
export const THREADS: Kind = [
  'a whole number',
  (value) => readNumber(inputFromObject(value, { key: 'threads' }), [1, MOST_THREADS], true) > 0,
];

export function between(low: number, high: number): Kind {
  return [`a number from ${low} to ${high}`, (value) => typeof value === 'number' && value >= low && value <= high];
}

function found(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80));
  if (Object(value) !== value) return String(value);
  return `a value of type ${Object.prototype.toString.call(value).slice('[object '.length, -1)}`;
}

export function checkOptions(options: unknown, kinds: Record<string, Kind>): void {
  if (Object.prototype.toString.call(options) !== '[object Object]')
    throw new InputError(`expected an object of options, but found ${found(options)}.`);
  for (const [key, value] of Object.entries(options as object)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(kinds, key))
      throw new InputError(`unknown option. ${suggest(key, Object.keys(kinds))}`, { key });
    const [wanted, test] = kinds[key];
    if (!test(value)) throw new InputError(`expected ${wanted}, but found ${found(value)}.`, { key });
  }
  const { png, charts, out } = options as Record<string, unknown>;
  if (png && charts === false) throw new InputError('png draws charts, and charts: false leaves them out. Choose one.');
  if (png && out === undefined && Object.hasOwn(kinds, 'out')) throw new InputError('png needs an "out" folder.');
}

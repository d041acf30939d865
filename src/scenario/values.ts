import { compileFormula } from '../formula/formula.js';
import { QUOTE_HINT } from '../formula/parse.js';
import { type LeafSetting, legalBounds, type Span } from '../kit/settings.js';
import { findName, unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { entriesOf, type Given, itemsOf, refuse, shown } from './input.js';

/** Reads single values, as people really type them. */

export type Value = string | number | boolean | number[];

const LONGEST_TEXT = 4000;

export function readText(given: Given): string {
  if (typeof given.value !== 'string') refuse(given, `expected text, but found ${shown(given)}. Put it in quotes.`);
  const text = given.value.trim();
  if (text.length > LONGEST_TEXT) refuse(given, `a text may be ${LONGEST_TEXT} characters long. Shorten it.`);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they could drive a terminal, and SVG cannot hold them
  if (/[\x00-\x08\x0b-\x1f\x7f-\x9f]/.test(text))
    refuse(given, `${shown(given)} holds a control character. Remove it.`);
  return text;
}

const LONGEST_NAME = 60;

/** Text that labels something in tables and charts. */
export function readName(given: Given): string {
  const name = readText(given);
  if (name === '' || name.length > LONGEST_NAME || name.includes('\n')) {
    refuse(given, `a name needs 1 to ${LONGEST_NAME} characters, on one line.`);
  }
  return name;
}

export function readNumber(given: Given, [min, max]: Span = [-Infinity, Infinity], whole = false): number {
  const wanted = whole ? 'a whole number' : 'a number';
  let text = typeof given.value === 'string' ? given.value.trim().replace('−', '-') : '';
  if (whole && /^[+-]?[1-9]\d{0,2}\.000$/.test(text)) {
    refuse(given, `${shown(given)} could mean ${Number(text)} or ${text.replace('.', '')}. Write it without the dot.`);
  }
  if (whole && /^[+-]?\d{1,3}([,_ \u00a0\u202f]\d{3})+$/.test(text)) text = text.replace(/[^\d+-]/g, '');
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) {
    const hint = /^[+-]?\d+,\d+$/.test(text) ? ' Use a dot for decimals, and no separator for thousands.' : '';
    refuse(given, `expected ${wanted}, but found ${shown(given)}.${hint}`);
  }
  const value = Number(text) + 0;
  if (whole && !Number.isInteger(value)) refuse(given, `expected ${wanted}, but found ${text}.`);
  if (!Number.isFinite(value)) refuse(given, `${text} is too large.`);
  if (value < min || value > max) refuse(given, `${text} is impossible here. Give ${wanted} from ${min} to ${max}.`);
  return value;
}

export function readYesNo(given: Given): boolean {
  const text = typeof given.value === 'string' ? given.value.trim() : '';
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0)$/i.test(text)) return false;
  return refuse(given, `expected true or false, but found ${shown(given)}.`);
}

export function readChoice(given: Given, what: string, choices: readonly string[]): string {
  const typed = readText(given);
  return findName(typed, choices) ?? refuse(given, unknownName(what, typed, choices));
}

/** The known key that `typed` stands for. `given` is its value, and says where it is. */
export function readKey(typed: string, given: Given, known: readonly string[], what = 'key'): string {
  const found = findName(typed, known);
  if (found !== undefined) return found;
  const cutAtComma = given.value === '' && /[ )]|^\d+$/.test(typed);
  const hint = /^\d+$/.test(typed)
    ? 'Inside { }, a comma ends a value: write numbers without one.'
    : 'Inside { }, YAML ends a value at a comma: put the whole value in quotes.';
  return refuse(given, cutAtComma ? `unknown ${what} "${typed}". ${hint}` : unknownName(what, typed, known));
}

/** A map with these keys at most, in any letter case. */
export function readFields<const K extends string>(given: Given, known: readonly K[]): Partial<Record<K, Given>> {
  const fields: Partial<Record<K, Given>> = {};
  for (const [typed, value] of entriesOf(given)) {
    const key = readKey(typed, value, known) as K;
    if (fields[key]) refuse(value, `"${key}" is given twice. Keep one.`);
    fields[key] = value;
  }
  return fields;
}

/** Runs a check that knows no place, and blames `given` if it fails. */
export function blaming<T>(given: Given, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (error instanceof InputError && error.place.key === undefined) refuse(given, error.reason);
    throw error;
  }
}

export function readFormula(given: Given): string {
  if (typeof given.value !== 'string' || given.value.trim() === '') {
    refuse(given, `expected a formula, but found ${shown(given)}.${given.value ? ` ${QUOTE_HINT}` : ''}`);
  }
  return readText(given).replace(/\s+/g, ' ');
}

function readSpan(given: Given, bounds: Span): Span {
  const dashed = typeof given.value === 'string' && /^(\d+) *(?:-|–|to|\.\.) *(\d+)$/.exec(given.value.trim());
  const ends = dashed
    ? dashed.slice(1).map((value) => ({ ...given, value }))
    : Array.isArray(given.value)
      ? given.value
      : [given, given];
  if (ends.length !== 2) refuse(given, 'expected one number, or two as [low, high].');
  const [low, high] = ends.map((end) => readNumber(end, bounds, true));
  if (low > high) refuse(given, `a range goes from low to high. Write [${high}, ${low}].`);
  return [low, high];
}

/** Words that name rows or strategies stay as typed here, as those are not all known yet. */
export function readValue(setting: LeafSetting, given: Given): Value {
  switch (setting.kind) {
    case 'number':
      return readNumber(given, legalBounds(setting), setting.whole);
    case 'span':
      return readSpan(given, legalBounds(setting));
    case 'list': {
      const items = itemsOf(given);
      if (items.length !== setting.length)
        refuse(given, `expected ${setting.length} numbers, but found ${items.length}.`);
      return items.map((item) => readNumber(item, legalBounds(setting), true));
    }
    case 'yesNo':
      return readYesNo(given);
    case 'word':
      return typeof setting.choices === 'function' ? readText(given) : readChoice(given, 'word', setting.choices);
    case 'strategy':
      return readText(given);
    case 'formula': {
      const text = readFormula(given);
      blaming(given, () => compileFormula(text, setting.variables, setting.answer));
      return text;
    }
  }
}

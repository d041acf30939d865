import { compileFormula } from '../formula/formula.js';
import { QUOTE_HINT } from '../formula/parse.js';
import { quoted } from '../formula/tokens.js';
import { type LeafSetting, legalBounds, type Span } from '../kit/settings.js';
import { findName, unknownName } from '../text/names.js';
import { tidy } from '../text/numbers.js';
import { blamingPlace } from '../text/problem.js';
import { yesOrNo } from '../text/yes-no.js';
import { entriesOf, type Input, itemsOf, refuse, shown } from './input.js';

/** Reads single values, as people really type them. */

export type Value = string | number | boolean | number[];

const LONGEST_TEXT = 4000;

export function readText(input: Input): string {
  if (typeof input.value !== 'string') refuse(input, `expected text, but found ${shown(input)}. Put it in quotes.`);
  const text = input.value.trim();
  if (text.length > LONGEST_TEXT) refuse(input, `a text may be ${LONGEST_TEXT} characters long. Shorten it.`);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they could drive a terminal, and SVG cannot hold them
  if (/[\x00-\x08\x0b-\x1f\x7f-\x9f]/.test(text))
    refuse(input, `${shown(input)} holds a control character. Remove it.`);
  return text;
}

const LONGEST_NAME = 60;

/** Text that labels something in tables and charts. */
export function readName(input: Input): string {
  const name = readText(input);
  if (name === '' || name.length > LONGEST_NAME || name.includes('\n')) {
    refuse(input, `a name needs 1 to ${LONGEST_NAME} characters, on one line.`);
  }
  return name;
}

export function readNumber(input: Input, [min, max]: Span = [-Infinity, Infinity], whole = false): number {
  const wanted = whole ? 'a whole number' : 'a number';
  let text = typeof input.value === 'string' ? input.value.trim().replace(/^[−–—]/, '-') : '';
  if (whole && /^[+-]?[1-9]\d{0,2}\.000$/.test(text)) {
    refuse(input, `${shown(input)} could mean ${Number(text)} or ${text.replace('.', '')}. Write it without the dot.`);
  }
  if (whole && /^[+-]?\d{1,3}([,_ \u00a0\u202f]\d{3})+$/.test(text)) text = text.replace(/[^\d+-]/g, '');
  const isPercentage = !whole && text.endsWith('%');
  if (isPercentage) text = text.slice(0, -1).trimEnd();
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) {
    const hint = /^[+-]?\d+,\d+$/.test(text)
      ? ` ${whole ? 'Leave out any decimals, and use' : 'Use a dot for decimals, and'} no separator for thousands.`
      : '';
    refuse(input, `expected ${wanted}, but found ${shown(input)}.${hint}`);
  }
  const value = isPercentage ? tidy(Number(text) / 100, 14) : Number(text) + 0;
  if (whole && !Number.isInteger(value)) refuse(input, `expected ${wanted}, but found ${text}.`);
  if (!Number.isFinite(value)) refuse(input, `${text} is too large.`);
  if (value < min || value > max)
    refuse(input, `${text}${isPercentage ? '%' : ''} is impossible here. Give ${wanted} from ${min} to ${max}.`);
  return value;
}

export function readYesNo(input: Input): boolean {
  const text = typeof input.value === 'string' ? input.value.trim() : '';
  return yesOrNo(text) ?? refuse(input, `expected true or false, but found ${shown(input)}.`);
}

export function readChoice(input: Input, what: string, choices: readonly string[]): string {
  const typed = readText(input);
  return findName(typed, choices) ?? refuse(input, unknownName(what, typed, choices));
}

/** The known key that `typed` stands for. `input` is its value, and says where it is. */
export function readKey(typed: string, input: Input, known: readonly string[], what = 'key'): string {
  const found = findName(typed, known);
  if (found !== undefined) return found;
  const cutAtComma = input.value === '' && /[ )]|^\d+$/.test(typed);
  const hint = /^\d+$/.test(typed)
    ? 'Inside { }, a comma ends a value: write numbers without one.'
    : 'Inside { }, YAML ends a value at a comma: put the whole value in quotes.';
  return refuse(input, cutAtComma ? `unknown ${what} "${typed}". ${hint}` : unknownName(what, typed, known));
}

/** A map with these keys at most, in any letter case. */
export function readFields<const K extends string>(input: Input, known: readonly K[]): Partial<Record<K, Input>> {
  const fields: Partial<Record<K, Input>> = {};
  for (const [typed, value] of entriesOf(input)) {
    const key = readKey(typed, value, known) as K;
    if (fields[key]) refuse(value, `"${key}" is given twice. Keep one.`);
    fields[key] = value;
  }
  return fields;
}

export function readFormula(input: Input): string {
  if (typeof input.value !== 'string' || input.value.trim() === '') {
    refuse(input, `expected a formula, but found ${shown(input)}.${input.value ? ` ${QUOTE_HINT}` : ''}`);
  }
  return readText(input).replace(/\s+/g, ' ');
}

function readSpan(input: Input, bounds: Span): Span {
  const dashed = typeof input.value === 'string' && /^(\d+) *(?:[-–—−]|to|\.\.) *(\d+)$/.exec(input.value.trim());
  const ends = dashed
    ? dashed.slice(1).map((value) => ({ ...input, value }))
    : Array.isArray(input.value)
      ? input.value
      : [input, input];
  if (ends.length !== 2) refuse(input, 'expected one number, or two as [low, high].');
  const [low, high] = ends.map((end) => readNumber(end, bounds, true));
  if (low > high)
    refuse(
      input,
      `this reads as a range from ${low} down to ${high}. Give one whole number, or two with the lower first.`,
    );
  return [low, high];
}

/** Words that name rows or strategies stay as typed here, as those are not all known yet. */
export function readValue(setting: LeafSetting, input: Input): Value {
  switch (setting.kind) {
    case 'number':
      if (setting.ifFraction && /^[+-]?\d*\.\d*[1-9]$/.test(String(input.value))) refuse(input, setting.ifFraction);
      return readNumber(input, legalBounds(setting), setting.whole);
    case 'span':
      return readSpan(input, legalBounds(setting));
    case 'list': {
      const items = itemsOf(input);
      if (items.length !== setting.length)
        refuse(input, `expected ${setting.length} numbers, but found ${items.length}.`);
      return items.map((item) => readNumber(item, legalBounds(setting), true));
    }
    case 'items': {
      const items = itemsOf(input);
      if (items.length > setting.most)
        refuse(input, `this list may hold ${setting.most} items, and has ${items.length}.`);
      return items.map((item) => readValue(setting.item, item)) as Value;
    }
    case 'yesNo':
      return readYesNo(input);
    case 'word':
      return setting.orFormula || typeof setting.choices === 'function'
        ? readText(input)
        : readChoice(input, 'word', setting.choices);
    case 'strategy':
      return readText(input);
    case 'formula': {
      const typed = readFormula(input);
      // YAML takes the quotes off a word that stands alone.
      const listed = Array.isArray(setting.words) ? findName(typed, setting.words) : undefined;
      const isAlone = /^[\p{L}\p{N}_]+$/u.test(typed) && !findName(typed, Object.keys(setting.variables));
      const text = listed || (setting.words && isAlone) ? quoted(listed ?? typed) : typed;
      blamingPlace(input.place, () => compileFormula(text, setting.variables, setting.answer));
      return text;
    }
  }
}

import { type Data, toData } from '../../scenario/edit/data.js';
import { readNumber } from '../../scenario/values.js';
import { quote } from '../../text/names.js';
import { tidy } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import type { Field } from './control.js';

/** Reads what people type into a box or paste from a spreadsheet: 2,5 or 50% or 1/2 or 10k. */

const SCALES: Record<string, number> = { '%': 0.01, k: 1000, m: 1e6 };

/** Gives the number meant, or throws an InputError. */
export function typedNumber(typed: string, { legal, whole }: Pick<Field, 'legal' | 'whole'> = {}): number {
  const text = typed.trim().replace('−', '-');
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(text) && !whole)
    throw new InputError(`${quote(text)} could mean ${text.replace(',', '.')} or ${text.replace(',', '')}. Type one.`);
  const dotted = /^-?[1-9]\d{0,2}(,\d{3})+$/.test(text)
    ? text.replaceAll(',', '')
    : text.replace(/(?<=^-?\d*),(?=\d)/, '.');
  const [, size, unit] = /^(-?\d*\.?\d+) *([%km])$/i.exec(dotted) ?? [];
  const [, above, below] = /^(-?\d+) *\/ *([1-9]\d*)$/.exec(dotted) ?? [];
  const meant = unit ? Number(size) * SCALES[unit.toLowerCase()] : below ? Number(above) / Number(below) : undefined;
  if (meant !== undefined && whole && !Number.isInteger(tidy(meant)))
    throw new InputError(`expected a whole number, but found ${quote(text)}.`);
  return readNumber({ value: meant === undefined ? dotted : String(tidy(meant)), place: {} }, legal, whole);
}

function typedSpan(text: string, field: Field): Data {
  const ends = text.split(/\s*(?:to|–|\.\.|,|(?<=\d)\s*-)\s*/i);
  if (ends.length > 2 || ends.includes('')) throw new InputError('expected one number, or two as in "2 to 7".');
  const [low, high = low] = ends.map((end) => typedNumber(end, field));
  if (low > high) throw new InputError(`a range goes from low to high. Type "${high} to ${low}".`);
  return toData(low === high ? low : [low, high]);
}

/** In "0,5; 1" and "0,5, 1" the first comma is a decimal point. In "4,5,6" none is. */
function typedAlternatives(text: string): string[] {
  const spaced = text.split(/,?\s+|\s*;\s*|,$/).filter(Boolean);
  const isDecimal = (part: string): boolean => spaced.length > 1 && /^-?\d*,\d+$/.test(part);
  return spaced.flatMap((part) => (isDecimal(part) ? String(typedNumber(part)) : part.split(',').filter(Boolean)));
}

/** As typed if that is plain, since a mechanic takes 1.0 for a number that may have a fraction. */
const amountOf = (text: string): string => (/^-?\d+\.0+$/.test(text) ? text : String(typedNumber(text)));

/** What the scenario's reader takes is left as typed, since it may be a yes or no, and 100% may have a fraction. */
function typedAmount(text: string): string {
  return /^[-−]?[\d.]*(,\d[\d,]* *%?| *\/ *\d+|\d *[km])$/i.test(text)
    ? amountOf(text.replace(/,(?=00?$)/, '.'))
    : text;
}

/** A number in a table or a deck may be the name of a setting. */
const entryOf = (text: string): string => (/^\p{L}/u.test(text) ? text : amountOf(text));

/** "0: -30, 6: 0", or two columns of a spreadsheet. */
function typedLookup(text: string): Data {
  const numbers = typedAlternatives(text.replace(/\s*[:=]\s*/g, ' : ').replace(/,(?=-?[\d.]+ :)/g, ', ')).filter(
    (part) => part !== ':',
  );
  if (numbers.length % 2 > 0 || numbers.some((part) => /\d(-|–|\+)|^to$/i.test(part)))
    throw new InputError('give each row the number that it starts from, and then its value, as in "1: 7, 4: 9".');
  const rows = new Map<string, Data>();
  for (let at = 0; at < numbers.length; at += 2) {
    const from = entryOf(numbers[at]);
    if (rows.has(from)) throw new InputError(`there are two rows for ${from}. Keep one.`);
    rows.set(from, entryOf(numbers[at + 1]));
  }
  return rows;
}

const partsOf = (text: string): string[] => text.split(/[\s,;[\]]+/).filter(Boolean);

/** What to write for the text in a box, which is not empty. Formulas and words are left to the scenario's reader. */
export function typedValue(typed: string, field: Field): Data {
  const text = typed.trim();
  const parts = partsOf(text);
  switch (field.kind) {
    case 'number':
      return String(typedNumber(text, field));
    case 'span':
      return typedSpan(text, field);
    case 'list':
      if (parts.length !== field.length)
        throw new InputError(`expected ${field.length} numbers, but found ${parts.length}.`);
      return parts.map((part) => String(typedNumber(part, field)));
    case 'items':
      return field.isNested
        ? text
            .split(/[;/\]]/)
            .map(partsOf)
            .filter((item) => item.length > 0)
        : parts;
    case 'values':
      return typedAlternatives(text);
    case 'amount':
      return typedAmount(text);
    case 'deck':
      return text.includes(':') ? typedLookup(text) : typedAlternatives(text).map(entryOf);
    case 'lookup':
      return typedLookup(text);
    case 'choices':
      // A word may hold a space.
      return text.split(/\s*[,;]\s*/).filter(Boolean);
    case 'yesNo':
      return text.replace(/^yes$/i, 'true').replace(/^no$/i, 'false');
    default:
      return text;
  }
}

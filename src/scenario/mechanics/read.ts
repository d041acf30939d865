import { quoted } from '../../formula/tokens.js';
import type { Owner } from '../../kit/declarations.js';
import type { Game } from '../../kit/game.js';
import type { Source, Span } from '../../kit/settings.js';
import {
  type Amount,
  type Counter,
  type Decision,
  LARGEST_SETTING,
  type Mechanic,
  type MechanicSetting,
  MOST_ENTRIES,
  type Pack,
  type Table,
} from '../../mechanics/mechanic.js';
import { findName, quote, unknownName } from '../../text/names.js';
import { NOUNS, type Nouns, plural } from '../../text/nouns.js';
import { entriesOf, type Input, inputFromText, itemsOf, oneOrMore, refuse } from '../input.js';
import { thousandsHint } from '../syntax-error.js';
import { readChoice, readFields, readFormula, readNumber, readText, readYesNo } from '../values.js';
import { readActions } from './actions.js';
import type { Places } from './places.js';

/** Reads a scenario's `mechanics`. */

export const MECHANIC_KEYS = [
  'says',
  'settings',
  'counters',
  'decisions',
  'policy',
  'tables',
  'decks',
  'when',
] as const;
export const COUNTER_KEYS = ['start', 'fraction', 'quiet', 'meaning'] as const;
export const MOST_MECHANICS = 50;
/** Settings, counters, decisions, tables, decks and moments, in all the mechanics together. */
export const MOST_PARTS = 500;

const textOf = ({ value }: Input): string => (typeof value === 'string' ? value.trim() : '');
const isYesNo = (input: Input): boolean => /^(true|false|yes|no|on|off)$/i.test(textOf(input));
/** 1.0 is written as a fraction, and so is one. */
const isDecimal = (input: Input | undefined): boolean => input !== undefined && /[.%]|e-/i.test(textOf(input));

function readAmount(input: Input): number {
  const text = textOf(input);
  if (/^-?\d+\s*(\.\.|[-–]|to)\s*\d+$|^\d+\+$/.test(text))
    refuse(
      input,
      `${quote(text)} is a range. Give a table's row its lowest value alone, and list a deck's cards one by one.`,
    );
  const bounds: Span = [-LARGEST_SETTING, LARGEST_SETTING];
  return readNumber(input, bounds, !isDecimal(input));
}

/** A bare value stands for the first key. */
function partsOf<const K extends string>(
  input: Input,
  keys: readonly [K, ...K[]],
): Partial<Record<K, Input>> & { main: Input } {
  const fields =
    input.value instanceof Map ? readFields(input, keys) : ({ [keys[0]]: input } as Partial<Record<K, Input>>);
  return { ...fields, main: fields[keys[0]] ?? refuse(input, `this needs a "${keys[0]}".`) };
}

function readSetting(input: Input): Omit<MechanicSetting, 'name' | 'at'> {
  const { main, range, step, meaning, source } = partsOf(input, ['default', 'range', 'step', 'meaning', 'source']);
  const ends = range ? itemsOf(range) : [];
  const span = range && (ends.map(readAmount) as Span);
  if (range && span && (span.length !== 2 || span[0] > span[1]))
    refuse(range, 'give the lowest and highest plausible values, as [low, high].');
  if (step && readAmount(step) <= 0) refuse(step, 'a step must be above 0.');
  return {
    default: isYesNo(main) ? readYesNo(main) : readAmount(main),
    isFraction: [main, step, ...ends].some(isDecimal),
    range: span,
    step: step && readAmount(step),
    meaning: meaning && readText(meaning),
    source: source && (readChoice(source, 'source', ['posted', 'reading', 'assumed']) as Source),
  };
}

function readCounter(input: Input, of: Owner): Omit<Counter, 'name' | 'at'> {
  const { main, fraction, quiet, meaning } = partsOf(input, COUNTER_KEYS);
  if (!isYesNo(main) && /^\p{L}/u.test(textOf(main) ?? ''))
    refuse(
      main,
      'a counter starts at a plain number. Start it at 0, and set it at "career starts" or "member arrives".',
    );
  return {
    of,
    start: isYesNo(main) ? Number(readYesNo(main)) : readAmount(main),
    isFraction: isDecimal(main) || (fraction !== undefined && readYesNo(fraction)),
    isQuiet: quiet && readYesNo(quiet),
    meaning: meaning && readText(meaning),
  };
}

function readDecision(input: Input, of: Owner): Omit<Decision, 'name' | 'at'> {
  const { main, choices, meaning } = partsOf(input, ['default', 'choices', 'meaning']);
  const listed = choices && some(choices, oneOrMore(choices), 'words');
  const words = listed?.map((word) => readText(word));
  const typed = readFormula(main);
  // YAML takes the quotes off a word that stands alone. A list of nothing but numbers, or yes and no, holds no words.
  const hasWords = listed?.some((each) => !isYesNo(each) && Number.isNaN(Number(textOf(each))));
  const word = words && hasWords && findName(typed, words);
  return { of, answer: word ? quoted(word) : typed, choices: words, meaning: meaning && readText(meaning) };
}

function some<T>(input: Input, entries: T[], what: string): T[] {
  if (entries.length === 0 || entries.length > MOST_ENTRIES)
    refuse(input, `give 1 to ${MOST_ENTRIES} ${what}, not ${entries.length}.`);
  return entries;
}

function readAmountOrName(input: Input): Amount {
  return /^\p{L}[\p{L}\p{N}_]*$/u.test(textOf(input)) ? textOf(input) : readAmount(input);
}

function readRows(input: Input): Table['rows'] {
  const rows = some(input, entriesOf(input), 'rows')
    .map(([key, value]): [number, Amount] => [readAmount({ ...value, value: key }), readAmountOrName(value)])
    .sort(([a], [b]) => a - b);
  const twice = rows.find(([from], place) => from === rows[place - 1]?.[0]);
  return twice ? refuse(input, `there are two rows for ${twice[0]}. Keep one.`) : rows;
}

/** A list of cards, or a map of each card's copies. */
function readKinds(input: Input): Pack['kinds'] {
  if (input.value instanceof Map)
    return some(input, entriesOf(input), 'cards').map(([card, copies]) => [
      readAmountOrName({ ...copies, value: card }),
      readAmountOrName(copies),
    ]);
  if (input.cut) refuse(input, thousandsHint(input.cut));
  const cards = some(input, itemsOf(input), 'cards').map(readAmountOrName);
  return [...new Set(cards)].map((kind) => [kind, cards.filter((card) => card === kind).length]);
}

function readOwners(input: Input, at: string, places: Places): { shared?: Input; member?: Input } {
  const owners = ['shared', 'member'] as const;
  const entries = entriesOf(input);
  for (const [key, stray] of entries.filter(([key]) => !findName(key, owners))) {
    const reason = `say whose counter this is: put "${key}" under "shared" or "member".`;
    for (const name of [key, ...(stray.value instanceof Map ? stray.value.keys() : [])])
      places.read(`${at}.${name}`, stray, name, () => refuse(stray, reason));
  }
  return readFields({ ...input, value: new Map(entries.filter(([key]) => findName(key, owners))) }, owners);
}

function readMechanic(name: string, input: Input, at: string, places: Places): Mechanic {
  const fields = readFields(input, MECHANIC_KEYS);
  function each<T>(
    parts: Input | undefined,
    path: string,
    read: (part: Input, at: string) => T,
  ): (T & { name: string; at: string })[] {
    const entries = parts ? entriesOf(parts) : [];
    return entries.flatMap(
      ([key, part]) =>
        places.read(`${at}.${path}.${key}`, part, path === 'when' ? undefined : key, (where) => {
          if (++places.parts > MOST_PARTS)
            refuse(
              part,
              `a scenario's mechanics may have ${MOST_PARTS} settings, counters and other parts. Keep fewer.`,
            );
          return { name: key, at: where, ...read(part, where) };
        }) ?? [],
    );
  }
  const counters = fields.counters ? readOwners(fields.counters, `${at}.counters`, places) : {};
  return {
    name,
    at,
    says: fields.says && readText(fields.says),
    settings: each(fields.settings, 'settings', readSetting),
    counters: Object.entries(counters).flatMap(([whose, own]) =>
      each(own, `counters.${whose}`, (part) => readCounter(part, whose === 'shared' ? 'career' : 'member')),
    ),
    decisions: [
      ...each(fields.decisions, 'decisions', (part) => readDecision(part, 'member')),
      ...each(fields.policy, 'policy', (part) => readDecision(part, 'career')),
    ],
    tables: each(fields.tables, 'tables', (part) => ({ rows: readRows(part) })),
    decks: each(fields.decks, 'decks', (part) => ({ kinds: readKinds(part) })),
    when: each(fields.when, 'when', (part, where) => ({ actions: readActions(part, where, places) })),
  };
}

function shipped(name: string, entry: Input, game: Game): Input {
  const names = Object.keys(game.mechanics ?? {});
  const found = findName(name, names) ?? refuse(entry, unknownName(`built-in mechanic of ${game.title}`, name, names));
  return inputFromText(game.mechanics?.[found] ?? '', { file: `the built-in ${found}` });
}

/** `readFile` gives the contents of the file that a value names. */
export function readMechanics(
  input: Input | undefined,
  game: Game,
  places: Places,
  readFile: (name: Input) => Input,
): Mechanic[] {
  const entries = input ? entriesOf(input) : [];
  if (input && entries.length > MOST_MECHANICS)
    refuse(input, `a scenario may have ${MOST_MECHANICS} mechanics. Join some, or keep fewer.`);
  const read = (name: string, entry: Input, at: string): Mechanic => {
    const text = textOf(entry);
    if (text === '') return readMechanic(name, entry, at, places);
    if (/^built-?in$/i.test(text)) return readMechanic(name, shipped(name, entry, game), at, places);
    if (!/\.(ya?ml|json)$/i.test(text))
      refuse(entry, 'give the mechanic here, or the word builtin, or the name of a .yaml file.');
    return readMechanic(name, readFile(entry), at, places);
  };
  return entries.flatMap(
    ([name, entry]) => places.read(`mechanics.${name}`, entry, name, (at) => read(name, entry, at)) ?? [],
  );
}

export function readNouns(input: Input): Nouns {
  const fields = readFields(input, NOUNS);
  const entries = Object.entries(fields).map(([key, given]) => {
    const [one = '', many = plural(one), ...more] = oneOrMore(given).map(readText);
    if (more.length > 0 || ![one, many].every((noun) => /^\p{L}[\p{L} '-]{0,29}$/u.test(noun)))
      refuse(given, 'give a word of up to 30 letters, or the word and its plural, as in [life, lives].');
    const other = findName(one, Object.keys(fields));
    if (other && other !== key) refuse(given, `"${other}" is itself given another word here. Choose a different one.`);
    return [key, [one, many]];
  });
  return Object.fromEntries(entries);
}

import { isPair, isScalar, isSeq, visit } from 'yaml';
import { parseYaml } from '../../scenario/input.js';
import type { Schema } from '../../scenario/schema-parts.js';
import { findName } from '../../text/names.js';
import { type Control, controlsOf } from '../controls/control.js';
import { alternativesOf } from '../controls/stops.js';
import type { Outline } from '../workers/messages.js';
import { mechanicOffers } from './mechanic-completion.js';

/** What may be typed at a place in a scenario. */

export interface Offer {
  label: string;
  meaning?: string;
  /** A key is followed by its colon. */
  isKey?: boolean;
}

export interface Offers {
  /** Where the word being typed starts. */
  from: number;
  offers: Offer[];
}

const MARK = '\uE000';
/** Stands in a path for any item of a list. */
const ITEM = '-';

/** The values of these keys are in the author's own words, which no name may replace. */
const PROSE = ['says', 'label', 'meaning'];

export interface Place {
  /** Those above the word being typed. */
  keys: string[];
  atKey: boolean;
  /** For each pair that holds the word, outermost first: its text up to the word. */
  earlier: string[];
}

/** Parses the text with a mark for the word being typed, and finds the mark. */
function placeOf(before: string, after: string): Place | undefined {
  const startsLine = /(^|\n)[ -]*$/.test(before) && !/^[^\n]*:/.test(after);
  let place: Place | undefined;
  visit(parseYaml(`${before}${MARK}${startsLine && !/- *$/.test(before) ? ': ' : ''}${after}`).document, {
    Scalar(role, node, ancestors) {
      if (!String(node.value).includes(MARK)) return undefined;
      const keys = ancestors.flatMap((each) =>
        isPair(each)
          ? String(isScalar(each.key) ? each.key.value : '')
              .trim()
              .split('.')
          : isSeq(each)
            ? ITEM
            : [],
      );
      const own = role === 'key' ? String(node.value).split('.').length : 0;
      const earlier = ancestors.filter(isPair).map(({ key }) => before.slice(isScalar(key) ? key.range?.[0] : 0));
      place = { keys: keys.slice(0, keys.length - own), atKey: role === 'key', earlier };
      return visit.BREAK;
    },
  });
  return place;
}

function alternatives(schema: unknown): Schema[] {
  if (typeof schema !== 'object' || schema === null) return [];
  return [schema as Schema, ...((schema as { anyOf?: Schema[] }).anyOf ?? []).flatMap(alternatives)];
}

const propertiesOf = (schema: Schema): Record<string, Schema> => (schema.properties ?? {}) as Record<string, Schema>;

function schemasAt(root: Schema, keys: string[]): Schema[] {
  const inside = (schema: Schema, key: string): unknown => {
    const name = findName(key, Object.keys(propertiesOf(schema)));
    // Members are listed, or changed by name.
    return name ? propertiesOf(schema)[name] : (schema.items ?? (key !== ITEM && schema.additionalProperties));
  };
  return keys.reduce((schemas, key) => schemas.flatMap((schema) => alternatives(inside(schema, key))), [root]);
}

function allControls({ ruleset, rules, mechanics, members, policy, start, strategies }: Outline): Control[] {
  return controlsOf([
    ruleset,
    ...rules,
    ...mechanics.flatMap(({ settings }) => settings),
    ...members,
    ...policy,
    ...start,
    ...strategies,
  ]);
}

/** Whole paths below `keys`, as variants and sweeps give them. */
function pathsBelow(keys: string[], outline: Outline): Offer[] {
  const controls = allControls(outline).filter(({ path }) => path[0] !== 'members' || path[2] !== 'name');
  const everyone = controls
    .filter(({ path }) => path[0] === 'members' && path[1] === outline.members[0].label)
    .map((control) => ({ ...control, path: control.path.with(1, '*') }));
  return [...controls, ...everyone]
    .filter(({ path }) => keys.every((key, step) => key.toLowerCase() === path[step]?.toLowerCase()))
    .map(({ path, meaning }) => ({ label: path.slice(keys.length).join('.'), meaning, isKey: true }))
    .filter(({ label }) => label !== '');
}

/** The words that the scenario itself supplies: its strategies, metrics and variants, and the game's variables. */
function wordsAt(keys: string[], outline: Outline): Offer[] {
  const named = keys.filter((key) => key !== ITEM).map((key) => key.toLowerCase());
  const [root, last] = [named[0], named.at(-1) ?? ''];
  const offers = (words: string[]): Offer[] => words.map((label) => ({ label }));
  if (root === 'measures' || ['metric', 'metrics', 'headline'].includes(last)) return offers(outline.metrics);
  if (['variant', 'versus'].includes(last)) return offers(outline.variants.map(({ name }) => name));
  const ofPlayer = root === 'members' || root === 'strategies';
  const control = allControls(outline).find(({ path }) =>
    ofPlayer
      ? path[0] === 'members' && findName(path[path.length - 1], [last === 'extends' ? 'strategy' : last])
      : path.join('.').toLowerCase() === named.join('.'),
  );
  return control?.words?.map(([label, meaning]) => ({ label, meaning })) ?? [];
}

/** Under `where`: the swept paths, and their values. */
function sweptAt(keys: string[], atKey: boolean, { sweep }: Outline): Offer[] {
  if (atKey) return sweep.map(({ path }) => ({ label: path[1], isKey: true }));
  const axis = sweep.find(({ path }) => findName(keys.filter((key) => key !== ITEM).join('.'), [path[1]]));
  return axis
    ? String(axis.value)
        .split(', ')
        .map((label) => ({ label }))
    : [];
}

/** After a path of `sweep` or `tune`: the keys of a range, or the plausible values. */
function axisAt(keys: string[], atKey: boolean, outline: Outline): Offer[] {
  const path = keys.filter((key) => key !== ITEM).join('.');
  const control = allControls(outline).find((each) => findName(path, [each.path.join('.')]));
  if (!control || control.words) return [];
  if (atKey) return control.range ? ['from', 'to', 'step'].map((label) => ({ label, isKey: true })) : [];
  return alternativesOf(control).map((value) => ({ label: String(value) }));
}

function offersFor(place: Place, schema: Schema, outline: Outline): Offer[] {
  if (!place.atKey && place.keys.length > 2 && findName(place.keys.at(-1) ?? '', PROSE)) return [];
  if (findName(place.keys[0] ?? '', ['mechanics'])) return mechanicOffers(place, outline);
  const where = place.keys.findLastIndex((key) => findName(key, ['where']));
  if (where > 0) return sweptAt(place.keys.slice(where + 1), place.atKey, outline);
  const root = place.keys[0]?.toLowerCase();
  const skipped = root === 'variants' ? 2 : root === 'sweep' || root === 'tune' ? 1 : 0;
  if (place.keys.length < skipped) return [];
  const keys = place.keys.slice(skipped);
  const schemas = schemasAt(schema, skipped > 0 && keys.at(-1) === ITEM ? keys.slice(0, -1) : keys);
  const fields = schemas
    .flatMap((each) => Object.entries(propertiesOf(each)))
    .filter(([label]) => label !== '$schema')
    .map(([label, { description }]): Offer => ({ label, meaning: description as string, isKey: true }));
  const values = schemas
    .flatMap((each) => (each.type === 'boolean' ? ['true', 'false'] : ((each.enum ?? []) as string[])))
    .map((label) => ({ label }));
  const byPath = skipped > 0 && keys.length === 0;
  const axis = skipped === 1 ? axisAt(keys, place.atKey, outline) : [];
  return place.atKey
    ? [...(byPath ? [] : fields), ...(byPath || keys.length > 0 ? pathsBelow(keys, outline) : []), ...axis]
    : [...wordsAt(keys, outline), ...values, ...axis, ...(keys.at(-1) === ITEM && skipped === 0 ? fields : [])];
}

/** A name may hold spaces, so all of the key or value so far is tried first, and then its last word. */
export function offersAt(text: string, at: number, schema: Schema, outline: Outline): Offers {
  const line = text.slice(text.slice(0, at).lastIndexOf('\n') + 1, at).slice(-200);
  const startingAt = (typed: string): Offers => {
    const from = at - typed.length;
    const place = placeOf(text.slice(0, from), text.slice(at));
    const offers = place ? offersFor(place, schema, outline) : [];
    return { from, offers: [...new Map(offers.toReversed().map((offer) => [offer.label, offer])).values()].reverse() };
  };
  const word = /[\p{L}\p{N}_][\p{L}\p{N}_.*-]*$/u.exec(line)?.[0] ?? '';
  const phrase = /[\p{L}\p{N}_][^:,{}[\]"'#]*$/u.exec(line)?.[0] ?? '';
  const whole = startingAt(phrase);
  const fits = whole.offers.some(({ label }) => label.toLowerCase().startsWith(phrase.toLowerCase()));
  return fits || phrase === word ? whole : startingAt(word);
}

import { isPair, isSeq, visit } from 'yaml';
import type { Schema } from '../scenario/schema.js';
import { findName } from '../text/names.js';
import { type Knob, knobsOf } from './knob.js';
import type { Outline } from './outline.js';
import { keyOf, parsed } from './yaml-edit.js';

/** What may be typed at a place in a scenario. */

export interface Offer {
  label: string;
  meaning?: string;
  /** A key is followed by its colon. */
  isKey?: boolean;
}

const MARK = '\uE000';
/** Stands in a path for any item of a list. */
const ITEM = '-';

/** Parses the text with a mark for the word being typed, and gives the keys above the mark. */
function placeOf(before: string, after: string): { keys: string[]; atKey: boolean } | undefined {
  const startsLine = /(^|\n)[ -]*$/.test(before) && !/^[^\n]*:/.test(after);
  let place: ReturnType<typeof placeOf>;
  visit(parsed(`${before}${MARK}${startsLine && !/- *$/.test(before) ? ': ' : ''}${after}`), {
    Scalar(role, node, ancestors) {
      if (!String(node.value).includes(MARK)) return undefined;
      const keys = ancestors.flatMap((each) => (isPair(each) ? keyOf(each).split('.') : isSeq(each) ? ITEM : []));
      const own = role === 'key' ? String(node.value).split('.').length : 0;
      place = { keys: keys.slice(0, keys.length - own), atKey: role === 'key' };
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

function allKnobs({ ruleset, rules, members, policy, strategies }: Outline): Knob[] {
  return knobsOf([ruleset, ...rules, ...members, ...policy, ...strategies]);
}

/** Whole paths below `keys`, as variants and sweeps give them. */
function pathsBelow(keys: string[], outline: Outline): Offer[] {
  const knobs = allKnobs(outline).filter(({ path }) => path[0] !== 'members' || path[2] !== 'name');
  const everyone = knobs
    .filter(({ path }) => path[0] === 'members' && path[1] === outline.members[0].label)
    .map((knob) => ({ ...knob, path: knob.path.with(1, '*') }));
  return [...knobs, ...everyone]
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
  if (['variant', 'versus'].includes(last)) return offers(outline.variants);
  const ofPlayer = root === 'members' || root === 'strategies';
  const knob = allKnobs(outline).find(({ path }) =>
    ofPlayer
      ? path[0] === 'members' && findName(path[path.length - 1], [last === 'extends' ? 'strategy' : last])
      : path.join('.').toLowerCase() === named.join('.'),
  );
  return knob?.words?.map(([label, meaning]) => ({ label, meaning })) ?? [];
}

/** Gives what fits at `at`, and where the word being typed starts. */
export function offersAt(
  text: string,
  at: number,
  schema: Schema,
  outline: Outline,
): { from: number; offers: Offer[] } {
  const line = text.slice(text.slice(0, at).lastIndexOf('\n') + 1, at);
  const from = at - (/[\p{L}\p{N}_][\p{L}\p{N}_.*-]*$/u.exec(line.slice(-200))?.[0].length ?? 0);
  const place = placeOf(text.slice(0, from), text.slice(at));
  if (!place) return { from, offers: [] };
  const root = place.keys[0]?.toLowerCase();
  const skipped = root === 'variants' ? 2 : root === 'sweep' || root === 'tune' ? 1 : 0;
  if (place.keys.length < skipped) return { from, offers: [] };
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
  const offers = place.atKey
    ? [...(byPath ? [] : fields), ...(byPath || keys.length > 0 ? pathsBelow(keys, outline) : [])]
    : [...wordsAt(keys, outline), ...values, ...(keys.at(-1) === ITEM && skipped === 0 ? fields : [])];
  return { from, offers: offers.filter(({ label }, index) => offers.findIndex((o) => o.label === label) === index) };
}

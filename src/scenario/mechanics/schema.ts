import type { Game } from '../../kit/game.js';
import { baseOf } from '../../mechanics/extend.js';
import { listMoments, type Moments } from '../../mechanics/moments.js';
import { NOUNS } from '../../text/nouns.js';
import { about, FORMULA, fields, list, named, offering, oneOrMore, type Schema, text } from '../schema-parts.js';
import { ACTION_KEYS } from './actions.js';
import type { MECHANIC_KEYS } from './read.js';

/** The part of the JSON Schema that describes `mechanics`, `words` and a row's `do`. */

export const ACTIONS: Schema = { $ref: '#/definitions/actions' };
const described = (description: string, schema: Schema): Schema => about(description, { anyOf: [schema] });
const formula = (description: string): Schema => about(description, FORMULA);
const NUMBER = { anyOf: [{ type: 'number' }, { type: 'string', pattern: '%$' }] };
const AMOUNT = { anyOf: [...NUMBER.anyOf, { type: 'string', pattern: '^[^\\d\\s.+-]\\S*$' }] };
const VALUE = { anyOf: [...NUMBER.anyOf, { type: 'boolean' }] };

function actionSchema({ endings }: Moments): Schema {
  const keys: Record<keyof typeof ACTION_KEYS | (typeof ACTION_KEYS)[keyof typeof ACTION_KEYS][number], Schema> = {
    if: formula('A test'),
    each: text('A name for each member in turn, as in m.seat'),
    choose: text('A name for the one member who is chosen'),
    repeat: formula('How many times, worked out once'),
    while: formula('A test, made before every turn'),
    move: formula('How much to move, if that much is there'),
    shuffle: text('The deck to refill'),
    say: text('A line in replays, with {name} or any {formula} filled in'),
    end: about('Ends the career at once', endings.length > 0 ? { enum: endings } : { type: 'string' }),
    do: described('What happens', ACTIONS),
    else: described('What happens otherwise', ACTIONS),
    where: formula('Which members qualify'),
    most: formula('The member with the highest is chosen'),
    from: text('What gives'),
    to: text('What receives'),
  };
  const keyed = Object.entries(ACTION_KEYS).map(([kind, others]) =>
    fields(
      Object.fromEntries([kind as keyof typeof keys, ...others].map((key) => [key, keys[key]])),
      kind === 'move' ? [kind, ...others] : [kind],
    ),
  );
  return { anyOf: [about('x = f, x += f, x -= f or let x = f', { type: 'string', pattern: '=' }), ...keyed] };
}

function mechanicSchema({ moments }: Moments): Schema {
  const meaning = text('What reports call it');
  const orMore = (bare: Schema, properties: Record<string, Schema>): Schema =>
    named({ anyOf: [bare, fields({ ...properties, meaning }, Object.keys(properties).slice(0, 1))] });
  const counters = orMore(VALUE, {
    start: about('Its starting value', VALUE),
    fraction: about('It may hold a fraction', { type: 'boolean' }),
    quiet: about('Replays and charts leave it out', { type: 'boolean' }),
  });
  const decisions = orMore(FORMULA, {
    default: formula('The usual answer'),
    choices: about(
      'The words that it may give. Those that its default has in quotes may be left out',
      list({ type: 'string' }),
    ),
  });
  const when = moments.map(({ name, about: whom, comes, names }) => {
    const own = names.map((each) => each.name + (each.changes ? ' (which it may change)' : '')).join(', ');
    const description = `Comes ${comes}. It is about ${whom === 'member' ? 'one member' : 'everyone'}`;
    return [name, described(own ? `${description}, and also reads ${own}` : description, ACTIONS)];
  });
  return fields({
    says: text('The rule in words'),
    settings: about(
      'Numbers that variants, sweeps and searches may change',
      orMore(VALUE, {
        default: about('Its usual value', VALUE),
        range: about('The lowest and highest plausible values', { ...list(NUMBER), minItems: 2, maxItems: 2 }),
        step: about('The smallest change worth trying', NUMBER),
        source: about('Where the value comes from', { enum: ['posted', 'reading', 'assumed'] }),
      }),
    ),
    counters: about(
      'Numbers that play changes',
      fields({ shared: about('One for the whole career', counters), member: about('One for each member', counters) }),
    ),
    decisions: about('Formulas that each member answers', decisions),
    policy: about('Formulas that the members answer together', decisions),
    tables: about('Each gives the value at the highest key not above x', named(named(AMOUNT))),
    decks: about(
      'Numbers that draw() takes without replacement: a list, or each with its copies',
      named({ anyOf: [{ ...list(AMOUNT), minItems: 1 }, named(AMOUNT)] }),
    ),
    when: about('What happens at each moment', fields(Object.fromEntries(when))),
  } satisfies Record<(typeof MECHANIC_KEYS)[number], Schema>);
}

/** Nothing for a game that has no moments. */
export function mechanicsSchemas(game: Game): { keys?: Record<string, Schema>; definitions?: Record<string, Schema> } {
  const moments = listMoments(game);
  if (!moments) return {};
  const entry = { anyOf: [{ $ref: '#/definitions/mechanic' }, about('builtin, or a file', offering(['builtin']))] };
  const shipped = Object.keys(baseOf(game).mechanics ?? {}).map((name) => [name, entry]);
  const noun = { anyOf: [{ type: 'string' }, { ...list({ type: 'string' }), minItems: 2, maxItems: 2 }] };
  const words = fields(Object.fromEntries(NOUNS.map((name) => [name, about('A word, or [one, many]', noun)])));
  return {
    keys: {
      mechanics: about('Rules of your own, by name', { ...named(entry), properties: Object.fromEntries(shipped) }),
      ...(moments.isOpen && { words: about('What reports call a career, a session and a member', words) }),
    },
    definitions: {
      mechanic: mechanicSchema(moments),
      action: actionSchema(moments),
      actions: oneOrMore({ $ref: '#/definitions/action' }),
    },
  };
}

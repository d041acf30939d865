import { z } from 'zod';
import { type Action, type Additions, LARGEST_SETTING, MOST_ENTRIES } from '../../mechanics/mechanic.js';
import { MOST_ACTIONS } from '../../scenario/mechanics/actions.js';
import { MOST_MECHANICS, MOST_PARTS } from '../../scenario/mechanics/read.js';
import { NOUNS } from '../../text/nouns.js';

/** The shape of `additions` in `result.json`. What its names and formulas mean is checked when the game is made. */

const text = z.string();
const words = text.optional();
const amount = z.number().min(-LARGEST_SETTING).max(LARGEST_SETTING);
const amountOrName = z.union([amount, text]);
const written = z.object({ text, at: text });
const named = z.object({ name: text, at: text });
const of = z.enum(['career', 'member']);
const parts = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(named.extend(shape)).max(MOST_PARTS);
const entries = <Entry extends z.ZodType>(entry: Entry) => z.array(entry).min(1).max(MOST_ENTRIES);
const action = <Kind extends Action['kind'], Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), at: text, ...shape });

const actions: z.ZodType<Action[]> = z.lazy(() => z.array(ACTION).max(MOST_ACTIONS));
const ACTION = z.discriminatedUnion('kind', [
  action('set', { target: text, operator: z.enum(['=', '+=', '-=']), value: written }),
  action('let', { name: text, value: written }),
  action('move', { amount: written, from: written, to: written }),
  action('if', { test: written, do: actions, else: actions }),
  action('each', { name: text, where: written.optional(), do: actions }),
  action('choose', { name: text, where: written.optional(), most: written.optional(), do: actions, else: actions }),
  action('repeat', { count: written, do: actions }),
  action('while', { test: written, do: actions }),
  action('shuffle', { deck: text }),
  action('say', { text }),
  action('end', { word: text }),
]);

const MECHANIC = named.extend({
  says: words,
  settings: parts({
    default: z.union([amount, z.boolean()]),
    isFraction: z.boolean(),
    range: z.tuple([amount, amount]).optional(),
    step: amount.optional(),
    meaning: words,
    source: z.enum(['posted', 'reading', 'assumed']).optional(),
  }),
  counters: parts({
    of,
    start: amount,
    isFraction: z.boolean(),
    isAmount: z.boolean().optional(),
    isQuiet: z.boolean().optional(),
    meaning: words,
  }),
  decisions: parts({ of, answer: text, choices: entries(text).optional(), meaning: words }),
  tables: parts({ rows: entries(z.tuple([amount, amountOrName])) }),
  decks: parts({ kinds: entries(z.tuple([amountOrName, amountOrName])) }),
  when: parts({ actions }),
});

export const ADDITIONS: z.ZodType<Additions> = z.object({
  mechanics: z.array(MECHANIC).max(MOST_MECHANICS),
  rows: z.array(z.object({ table: text, text, at: text, actions })),
  watches: z.array(written),
  nouns: z.partialRecord(z.enum(NOUNS), z.tuple([text, text])).optional(),
});

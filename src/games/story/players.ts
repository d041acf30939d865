import type { Preset, SetupOf } from '../../kit/game.js';
import { around, asks, group, optional, perName, type Sight, span, table, whole, word } from '../../kit/settings.js';
import { LIMIT, TRAITS } from './mix.js';
import { type RULES, STEPS } from './rules.js';

/** Who plays, and what they decide. */

export const MEMBER = {
  traits: group(
    'Their traits; 5 is average',
    perName(TRAITS, (name) => whole({ default: 5, min: 1, max: 100, range: around(2), meaning: `Their ${name}` })),
  ),
  specialisms: table({
    meaning: 'Their specialisms at the start, by field',
    row: word({ choices: STEPS, meaning: 'How narrow their specialism in this field is' }),
  }),
  complications: whole({ default: 0, max: 100, range: [0, 3], meaning: 'Complications at the start' }),
  description: optional(
    span({ min: -LIMIT, max: LIMIT, range: [-3, 3], meaning: "Replaces the GM's span of description modifiers" }),
  ),
};

/** Each has 30 points of traits: more in the Body, more in the Soul, or spread evenly. */
export const CAST = [
  {
    name: 'Bruna',
    traits: { strength: 7, dexterity: 5, physique: 6, knowledge: 3, will: 5, wits: 4 },
    specialisms: { fighting: 'broad', tracking: 'focused' },
  },
  {
    name: 'Sage',
    traits: { strength: 3, dexterity: 5, physique: 4, knowledge: 7, will: 5, wits: 6 },
    specialisms: { talking: 'broad', lore: 'tight' },
  },
  { name: 'Wren', specialisms: { driving: 'broad', sneaking: 'broad' } },
];

/** What a decision can read, beyond the character. */
type Seen = Omit<Sight, 'about'>;
const price = { meaning: 'The price, in points' };
const PURCHASE: Seen = { facts: { price } };
const TASK: Seen = { sees: ['task'] };
const OFFER: Seen = {
  ...TASK,
  facts: {
    gain: { meaning: 'What the aid on offer adds, before any description' },
    price,
    pool: { meaning: 'Points in the pool that could pay; 0 if none may' },
  },
};

const whether = (seen: Seen, usual: string, meaning: string) =>
  asks({ ...seen, default: usual, answer: 'yesNo', meaning: `Whether to ${meaning}` });
const howMany = (seen: Seen, usual: string, meaning: string) =>
  asks({ ...seen, default: usual, answer: 'whole', meaning });

export const DECISIONS = {
  exert: whether(OFFER, 'shortfall > 0 and (gain >= shortfall or loss > 0)', 'pay pool points for an aid'),
  spend: whether(
    OFFER,
    'shortfall > 0 and (wounds > 0 or (price <= 2 and gain >= shortfall))',
    'pay Story and Legend points for an aid',
  ),
  borrow: whether(OFFER, 'fatal', 'take Tragedy points for an aid that they want and cannot afford'),
  giveUp: whether(OFFER, 'reach < shortfall and wounds == 0', 'give up an extended task'),
  shed: howMany(TASK, 'if(safe, tragedy, 0)', 'Tragedy points to shed by failing this task'),
  refuse: whether(PURCHASE, 'true', 'pay to refuse a point of Corruption or Corrosion'),
  remove: whether(PURCHASE, 'true', 'ask to remove a complication after a scene'),
  learn: whether(PURCHASE, 'story >= price + 5', 'buy a broad specialism after a scene'),
  narrow: whether(PURCHASE, 'story >= price + 20', 'narrow a specialism after a scene'),
  keep: whether({}, 'true', 'pay extra to keep the old specialism when narrowing'),
  farm: howMany({}, '0', 'Easy side tasks to seek in a scene'),
  rest: word({ default: 'pools', choices: ['pools', 'legend'], meaning: 'What rest restores first' }),
};

export const STRATEGIES: Record<string, Preset> = {
  prudent: { meaning: 'Pays when it turns a failure or softens a wound, and learns with what is over', changes: {} },
  hoarder: {
    meaning: 'Keeps every Story point for Corruption, Corrosion and complications',
    changes: { spend: 'false', learn: 'false', narrow: 'false' },
  },
  spender: {
    meaning: 'Spends Story points on every task that is failing, and saves for nothing',
    changes: { spend: 'shortfall > 0', learn: 'false', narrow: 'false' },
  },
  student: { meaning: 'Buys a broad specialism whenever one is affordable', changes: { learn: 'true' } },
  specialist: {
    meaning: 'Narrows specialisms in place of learning new ones, and drops the old ones',
    changes: { learn: 'false', narrow: 'story >= price + 5', keep: 'false' },
  },
  collector: {
    meaning: 'Narrows specialisms in place of learning new ones, and keeps the old ones',
    changes: { learn: 'false', narrow: 'story >= price + 5' },
  },
  solvent: { meaning: 'Never takes a Tragedy point', changes: { borrow: 'false' } },
  borrower: { meaning: 'Takes Tragedy points to soften a wound', changes: { borrow: 'wounds > 0' } },
  debtor: { meaning: 'Takes Tragedy points freely and never sheds them', changes: { borrow: 'true', shed: '0' } },
  farmer: { meaning: 'Seeks every easy side task that the GM allows', changes: { farm: '99' } },
  'show-off': {
    meaning: 'Also spends pool points to turn a plain success into style',
    changes: { exert: 'if(shortfall > 0, gain >= shortfall or loss > 0, pool > 8)' },
  },
};

export type StorySetup = SetupOf<typeof RULES, typeof MEMBER, typeof DECISIONS, Record<never, never>>;

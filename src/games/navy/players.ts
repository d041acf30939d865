import type { Preset, SetupOf } from '../../kit/game.js';
import { asks, group, optional, perName, rowNames, span, whole, word } from '../../kit/settings.js';
import { ATTRIBUTE_BOUNDS, ATTRIBUTES, OLDEST, type RULES } from './rules.js';

/** Who the officers are, and what they decide. */

export const MEMBER = {
  age: span({ max: OLDEST, range: [14, 55], meaning: 'Their age, or a range to pick it from in each career' }),
  rank: optional(
    word({
      choices: rowNames('ranks'),
      meaning: 'The rank that they start at, with the Notice that brings it; by default, the lowest',
    }),
  ),
  honor: optional(whole({ max: 100, range: [0, 8], meaning: 'Their Honor at the start; by default, half the sum' })),
  attributes: group(
    "Replace the rules' attributes, before age adjusts them",
    perName(ATTRIBUTES, (name) =>
      optional(whole({ ...ATTRIBUTE_BOUNDS, range: [6, 12], meaning: `Replaces their ${name}` })),
    ),
  ),
};

export const CAST = [
  { name: 'Ashby', age: 16 },
  { name: 'Brand', age: 23 },
  { name: 'Corbet', age: 32 },
  { name: 'Drummond', age: 42 },
];

export const DECISIONS = {
  risk: asks({
    default: 'if(life < lifePool / 2, 1, 2)',
    answer: 'whole',
    meaning: 'How hard a task to seek: 0 is routine, 1 demanding, 2 daring and 3 extraordinary',
  }),
  lead: asks({
    default: 'honor >= practicality',
    answer: 'yesNo',
    meaning: 'Whether to command by Leadership, and not by Discipline',
  }),
  honourable: asks({
    default: 'honor >= practicality',
    answer: 'yesNo',
    meaning: 'Whether to take the honourable course in a dilemma, and not the practical one',
  }),
};

export const STRATEGIES: Record<string, Preset> = {
  keen: {
    meaning: 'Seeks daring tasks, or demanding ones when badly hurt, and builds on the reputation that they have',
    changes: {},
  },
  timid: { meaning: 'Keeps to routine tasks', changes: { risk: '0' } },
  steady: { meaning: 'Always seeks demanding tasks', changes: { risk: '1' } },
  bold: { meaning: 'Always seeks daring tasks', changes: { risk: '2' } },
  reckless: { meaning: 'Always seeks extraordinary tasks', changes: { risk: '3' } },
  shrewd: {
    meaning: 'Seeks a task to suit the successes that they expect, and keeps to routine when hurt',
    changes: { risk: 'if(life < lifePool * 2 / 3, 0, dice * tn / 20)' },
  },
  gentleman: { meaning: 'Is always honourable, and uses Leadership', changes: { lead: 'true', honourable: 'true' } },
  martinet: { meaning: 'Is always practical, and uses Discipline', changes: { lead: 'false', honourable: 'false' } },
  trimmer: {
    meaning: 'Keeps Honor and Practicality level, and commands by whichever is ahead',
    changes: { honourable: 'honor < practicality' },
  },
};

export type NavySetup = SetupOf<typeof RULES, typeof MEMBER, typeof DECISIONS, Record<never, never>>;
export type Member = NavySetup['members'][number];

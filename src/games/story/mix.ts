import {
  around,
  type Declared,
  fraction,
  group,
  optional,
  perName,
  rowNames,
  type Span,
  span,
  table,
  whole,
  word,
} from '../../kit/settings.js';

/** The rules have no dice, so all chance lies in what the GM sets. None of this mix is posted. */

export const TRAITS = ['strength', 'dexterity', 'physique', 'knowledge', 'will', 'wits'] as const;
export const KINDS = ['simple', 'extended', 'accelerated'] as const;
export const HARMS = ['physical', 'mental', 'both'] as const;

/** No modifier, price or difficulty may pass this, which keeps every total a small whole number. */
export const LIMIT = 1000;

export function chance(value: number, range: Span, meaning: string): Declared<number> {
  return fraction({ default: value, max: 1, range, step: 0.05, source: 'assumed', meaning });
}

export function weight(meaning: string, value?: number): Declared<number> {
  const range = (usual: number): Span => [Math.floor(usual / 2), usual * 2];
  return whole({ default: value, max: LIMIT, range, source: 'assumed', meaning });
}

export const campaign = group('The shape of a campaign', {
  scenes: whole({ default: 30, min: 1, max: 500, range: [10, 60], step: 5, meaning: 'Scenes in a campaign' }),
  tasks: whole({ default: 4, min: 1, max: 40, range: [2, 8], meaning: 'Tasks for each character in a scene' }),
  major: chance(0.2, [0.1, 0.5], 'The chance that a scene is major'),
  restHours: span({ default: [0, 4], max: LIMIT, range: [0, 8], meaning: 'Hours of rest after a scene' }),
  downtime: chance(0.1, [0, 0.3], 'The chance that weeks of downtime follow a scene'),
  downtimeWeeks: span({ default: [1, 4], min: 1, max: 520, range: [1, 8], meaning: 'Weeks in a downtime' }),
});

export const gm = group('The tasks that the GM sets', {
  kinds: group(
    'The mix of kinds',
    perName(KINDS, (kind, index) => weight(`The weight of ${kind} tasks`, [6, 2, 2][index])),
  ),
  harms: group(
    'The mix of what a failure hurts',
    perName(HARMS, (harm, index) =>
      weight(`The weight of ${['physical', 'mental', 'twofold'][index]} danger`, harm === 'both' ? 2 : 4),
    ),
  ),
  traits: group(
    'The mix of relevant traits',
    perName(TRAITS, (trait) => weight(`The weight of ${trait} among relevant traits`, 2)),
  ),
  relevantTraits: span({
    default: [1, 3],
    min: 1,
    max: TRAITS.length,
    range: [1, 4],
    meaning: 'Traits that bear on a task',
  }),
  fields: table({
    meaning: 'The fields that tasks and specialisms lie in',
    default: { fighting: 4, talking: 4, driving: 2, sneaking: 2, lore: 2, mending: 2, tracking: 2, healing: 2 },
    row: weight('The weight of tasks in this field'),
  }),
  secondField: chance(0.3, [0, 0.6], 'The chance that a second field is related to a task'),
  onlyDanger: optional(
    word({ choices: rowNames('dangers'), meaning: 'Gives every task this danger, in place of the mix' }),
  ),
  hardest: whole({ default: 20, min: 1, max: LIMIT, range: [17, 24], meaning: 'The top of the last difficulty band' }),
  rise: span({ default: [3, 7], max: LIMIT, range: [1, 10], meaning: 'Difficulty added when a task accelerates' }),
  description: span({
    default: [-3, 3],
    min: -LIMIT,
    max: LIMIT,
    range: [-3, 3],
    source: 'reading',
    meaning: 'The modifier for a description; every value in the span is as likely',
  }),
  sideTasks: group('Easy tasks that a player goes looking for', {
    most: whole({ default: 2, max: 20, range: around(2), meaning: 'Side tasks allowed in a scene' }),
    difficulty: span({ default: [1, 4], min: 1, max: LIMIT, range: [1, 8], meaning: "A side task's difficulty" }),
    danger: word({ default: 'safe', choices: rowNames('dangers'), meaning: "A side task's danger" }),
  }),
});

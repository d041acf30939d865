import {
  around,
  type Declared,
  fraction,
  group,
  perName,
  rowWord,
  table,
  type ValuesOf,
  whole,
  word,
} from '../../kit/settings.js';

/** Every rule of the naval game that a scenario may change. A setting is assumed unless it says otherwise. */

export const PHYSICAL = ['strength', 'coordination', 'agility', 'endurance'] as const;
export const ATTRIBUTES = [...PHYSICAL, 'intellect', 'charisma'] as const;
export const OLDEST = 100;

export const ATTRIBUTE_BOUNDS = { min: 1, max: 100 };
const MODIFIER = { min: -100, max: 100 };
const CHANCE = { max: 1, step: 0.05 };
const WEIGHT = fraction({ range: around(2), step: 1, meaning: 'How often it comes up, against the other rows' });

export const DIFFICULTY = rowWord('The difficulty that they sought', 'difficulties');
export const NEEDS = { meaning: 'The successes that it takes' };

const career = group('How long a career may last', {
  years: whole({ default: 10, min: 1, max: 60, range: [5, 20], meaning: 'Years before an officer is passed over' }),
  tasksPerYear: whole({ default: 4, min: 1, max: 50, range: [2, 8], meaning: 'Tasks between birthdays' }),
});

const attributes = group(
  "An officer's attributes in their prime",
  perName(ATTRIBUTES, (name) => whole({ default: 9, ...ATTRIBUTE_BOUNDS, range: [6, 12], meaning: `Their ${name}` })),
);

const shareOfPoints = (skill: string): Declared<number> =>
  fraction({ default: 0.2, ...CHANCE, range: [0.1, 0.35], meaning: `The share of skill points that go to ${skill}` });

const skills = group('Skill, which comes with age alone', {
  pointsPerYear: fraction({
    default: 1,
    max: 5,
    range: [0.5, 2],
    step: 0.25,
    source: 'posted',
    meaning: 'Skill points for each year of age',
  }),
  fromAge: whole({ default: 10, max: OLDEST, range: [8, 14], meaning: 'The age after which years earn points' }),
  schooling: whole({ default: 3, max: 100, range: [1, 5], meaning: 'The level of each skill before any points' }),
  seamanship: shareOfPoints('Seamanship, which does every familiar duty'),
  leadership: shareOfPoints('Leadership'),
  discipline: shareOfPoints('Discipline'),
  unfamiliar: fraction({
    default: 0.2,
    ...CHANCE,
    range: [0, 0.5],
    meaning: 'The chance that a task calls for an unfamiliar skill',
  }),
});

const ages = table({
  meaning: 'Age brackets',
  orderedBy: 'from',
  default: {
    boy: { from: 12, physical: -1, aptitude: 4 },
    young: { from: 15, physical: 0, aptitude: 4 },
    prime: { from: 25, physical: 0, aptitude: 3 },
    seasoned: { from: 35, physical: -1, aptitude: 3 },
    weathered: { from: 40, physical: -2, aptitude: 2 },
    grey: { from: 45, physical: -3, aptitude: 2 },
    old: { from: 50, physical: -4, aptitude: 2 },
    ancient: { from: 55, physical: -5, aptitude: 1 },
  },
  row: group('An age bracket', {
    from: whole({ max: OLDEST, range: around(2), meaning: 'The first age in this bracket' }),
    physical: whole({ ...MODIFIER, range: around(1), meaning: 'Added to each physical attribute, down to 1' }),
    aptitude: whole({
      max: 100,
      range: around(1),
      meaning: 'Stands in for an unfamiliar skill, up to their Seamanship',
    }),
  }),
});

const ranks = table({
  meaning: 'Ranks. To reach the last is to make captain, which ends a career well',
  orderedBy: 'from',
  default: {
    midshipman: { from: 0, authority: 0 },
    lieutenant: { from: 20, authority: 1 },
    commander: { from: 50, authority: 2 },
    captain: { from: 100, authority: 3 },
  },
  row: group('A rank', {
    from: whole({
      range: (from) => [Math.round(from * 0.7), Math.round(from * 1.3)],
      step: 5,
      meaning: 'The Notice that brings this rank',
    }),
    authority: whole({ ...MODIFIER, range: around(1), meaning: 'Added to the TN of getting the men to follow' }),
  }),
});

const difficulties = table({
  meaning: 'How hard a task an officer may seek. A risk of 0 seeks the first row, 1 the second, and so on',
  default: {
    routine: { follow: 1, needs: 1, win: 2, lose: 1, danger: 1 },
    demanding: { follow: 2, needs: 2, win: 4, lose: 2, danger: 2 },
    daring: { follow: 2, needs: 3, win: 9, lose: 3, danger: 3 },
    extraordinary: { follow: 2, needs: 4, win: 20, lose: 4, danger: 4 },
  },
  row: group('A difficulty', {
    follow: whole({ max: 100, range: around(1), meaning: 'Successes needed for the men to follow' }),
    needs: whole({ max: 100, range: around(1), meaning: 'Successes needed to do the duty' }),
    tn: whole({ default: 0, ...MODIFIER, range: around(2), meaning: "Added to the duty's TN" }),
    win: whole({ range: (win) => [Math.floor(win / 2), Math.ceil(win * 1.5)], meaning: 'Notice won by success' }),
    lose: whole({ range: around(2), meaning: 'Notice lost by failure, or when the men refuse' }),
    danger: whole({ max: 100, range: around(1), meaning: 'Dice rolled for hits on the officer' }),
  }),
});

const duties = table({
  meaning: 'What the ship may be called on to do',
  default: {
    boarding: { weight: 3, attribute: 'strength' },
    gunnery: { weight: 3, attribute: 'coordination' },
    sailing: { weight: 3, attribute: 'agility' },
    blockade: { weight: 3, attribute: 'endurance' },
    navigation: { weight: 3, attribute: 'intellect' },
  },
  row: group('A duty', {
    weight: WEIGHT,
    attribute: word({ choices: ATTRIBUTES, meaning: 'The attribute that is its TN' }),
  }),
});

const conditions = table({
  meaning: 'The TN modifiers that a task may carry',
  default: {
    favourable: { weight: 4, tn: 2 },
    ordinary: { weight: 10, tn: 0 },
    foul: { weight: 4, tn: -2 },
    desperate: { weight: 2, tn: -5 },
  },
  row: group('Conditions', {
    weight: WEIGHT,
    tn: whole({ ...MODIFIER, range: around(2), meaning: "Added to the duty's TN" }),
  }),
});

const command = group('Getting the men to follow', {
  tn: whole({ default: -6, ...MODIFIER, range: [-8, -2], meaning: 'Added to charisma, for either way of command' }),
  dictated: fraction({
    default: 0,
    ...CHANCE,
    range: [0, 1],
    step: 0.25,
    meaning: 'The chance that the men answer to only one way of command, picked at random',
  }),
});

const conductTn = (conduct: string): Declared<number> =>
  whole({ default: 0, ...MODIFIER, range: [-3, 3], meaning: `Added to the TN of a duty done the ${conduct} way` });

const reputation = group('Honor and Practicality', {
  sum: whole({ default: 8, max: 100, range: [4, 12], step: 2, meaning: 'What Honor and Practicality add up to' }),
  addsTo: word({
    default: 'tn',
    choices: ['tn', 'dice'],
    source: 'reading',
    meaning: "Honor adds to Leadership's TN or to its dice, and Practicality likewise to Discipline's",
  }),
  dilemma: fraction({
    default: 0.25,
    ...CHANCE,
    range: [0.1, 0.6],
    meaning: 'The chance that a task forces a choice of conduct',
  }),
  swing: whole({ default: 1, max: 100, range: [0, 3], meaning: 'How far one choice moves Honor' }),
  honourableTn: conductTn('honourable'),
  practicalTn: conductTn('practical'),
});

const life = group('The life pool and wounds', {
  multiplier: fraction({
    default: 1,
    min: 0.25,
    max: 100,
    range: [0.5, 2],
    step: 0.25,
    meaning: 'The life pool is the sum of the physical attributes times this, rounded down',
  }),
  hitOnSuccess: whole({ default: 2, max: 20, range: [0, 5], meaning: "The danger dice's TN after a duty is done" }),
  hitOnFailure: whole({ default: 4, max: 20, range: [2, 8], meaning: "The danger dice's TN after a duty is failed" }),
  woundDie: whole({
    default: 16,
    min: 1,
    max: 1000,
    range: [8, 24],
    step: 2,
    meaning: 'A hit wounds for 1 up to this',
  }),
  heal: whole({ default: 6, range: [2, 10], meaning: 'Life that comes back before each task' }),
});

export const RULES = {
  career,
  attributes,
  skills,
  ages,
  ranks,
  difficulties,
  duties,
  conditions,
  command,
  reputation,
  life,
};
export type Rules = ValuesOf<typeof RULES>;

import type { Preset } from '../../kit/game.js';
import {
  around,
  type Declared,
  fraction,
  group,
  optional,
  type Source,
  type Span,
  span,
  table,
  type ValuesOf,
  whole,
  word,
  yesNo,
} from '../../kit/settings.js';
import { campaign, chance, gm, LIMIT, weight } from './mix.js';

/** Every rule that a scenario may change. "Wound" is this model's word for a point of Corruption or Corrosion. */

/** The steps of a specialism, widest first. */
export const STEPS = ['broad', 'focused', 'tight'] as const;

/** The bonuses of one step. `focus` is the share of its field's tasks that lie inside its focus. */
export type Step = Record<'inside' | 'related' | 'focus', number>;

function number(source: Source, value: number, range: Span, meaning: string, min = 0): Declared<number> {
  return whole({ default: value, min, max: LIMIT, range, source, meaning });
}

const posted = (value: number, range: Span, meaning: string, min = 0): Declared<number> =>
  number('posted', value, range, meaning, min);
const reading = (value: boolean, meaning: string): Declared<boolean> =>
  yesNo({ default: value, source: 'reading', meaning });

const difficulties = table({
  meaning: 'Bands of difficulty',
  orderedBy: 'from',
  default: {
    simple: { from: 1, weight: 15 },
    average: { from: 5, weight: 38 },
    taxing: { from: 9, weight: 30 },
    extreme: { from: 13, weight: 13 },
    heroic: { from: 17, weight: 4 },
  },
  row: group('A band', {
    from: whole({ min: 1, max: LIMIT, range: around(1), source: 'posted', meaning: 'Its lowest difficulty' }),
    weight: weight('The weight of tasks in this band'),
  }),
});

const perShortfall = (meaning: string): Declared<number | undefined> =>
  optional(whole({ min: 1, max: LIMIT, range: around(2), source: 'posted', meaning }));

const dangers = table({
  meaning: 'What failure costs at each danger',
  default: {
    safe: { weight: 25 },
    risky: { weight: 30, poolPer: 5 },
    extreme: { weight: 20, poolPer: 4, woundPer: 15 },
    insane: { weight: 12, poolPer: 3, woundPer: 10 },
    dangerous: { weight: 8, poolPer: 2, woundPer: 5 },
    deadly: { weight: 5, poolPer: 1, woundPer: 3 },
  },
  row: group('A danger', {
    weight: weight('The weight of tasks with this danger'),
    poolPer: perShortfall('Shortfall for each pool point lost; never, if unset'),
    woundPer: perShortfall('Shortfall for each point of Corruption or Corrosion; never, if unset'),
  }),
});

function narrowStep(inside: number, related: number, focus: number): Record<keyof Step, Declared<number>> {
  return {
    inside: posted(inside, [inside - 1, inside + 2], 'Its bonus inside its focus'),
    related: posted(related, [related - 1, related + 1], 'Its bonus on related tasks'),
    focus: chance(focus, [0.1, 0.9], "The share of its field's tasks that lie inside its focus"),
  };
}

const specialisms = group('Specialisms and their prices', {
  broad: posted(3, [2, 4], "A broad specialism's bonus throughout its field"),
  focused: group('A focused specialism', narrowStep(4, 2, 0.5)),
  tight: group('A tight specialism', narrowStep(5, 1, 0.25)),
  price: posted(5, [3, 15], 'Story points for a broad specialism'),
  narrowPrice: posted(5, [1, 8], 'Story points to narrow one by a step'),
  keepPrice: posted(7, [3, 10], 'Story points to narrow one and keep the old one too'),
});

const tasks = group('Attempting a task', {
  firstTrait: word({
    default: 'player',
    choices: ['player', 'gm'],
    source: 'reading',
    meaning: 'Who picks the first trait, unless the task is accelerated',
  }),
  styleMargin: posted(3, [2, 6], 'Beating the difficulty by this much is style'),
  stylePoints: posted(1, [0, 2], 'Story points for a success with style'),
  styleFrom: number('assumed', 1, [1, 9], 'The lowest difficulty at which style earns anything'),
  partial: fraction({
    default: 0.5,
    max: 10,
    range: [0.25, 1],
    step: 0.25,
    meaning: "An extended task's partial consequences, as a multiple of the shortfall",
  }),
  total: fraction({
    default: 1.5,
    max: 10,
    range: [1, 2],
    step: 0.25,
    meaning: "An extended task's total consequences, as a multiple of the shortfall",
  }),
});

const effort = group('Paying for a better total', {
  secondTrait: posted(1, [1, 3], 'Pool or Story points for a second trait'),
  secondSpecialism: posted(1, [1, 3], 'Story points for a second specialism'),
  thirdTrait: posted(2, [1, 4], 'Story points for a third trait'),
  boostPrice: posted(5, [2, 7], 'Story points for a flat bonus'),
  boost: posted(3, [2, 5], 'The flat bonus'),
  mostBoosts: whole({ default: 1, max: 20, range: [1, 3], source: 'reading', meaning: 'Flat bonuses on one task' }),
  round: posted(1, [1, 3], 'Pool or Story points for a new round of an extended task'),
  pool: word({
    default: 'trait',
    choices: ['trait', 'either'],
    source: 'reading',
    meaning: "Whether a trait is paid for from its own realm's pool, or from either",
  }),
  describeLater: reading(false, 'Whether traits after the second get a description modifier too'),
});

const failure = group('What failure costs', {
  rule: word({
    default: 'dangers',
    choices: ['dangers', 'flat'],
    source: 'posted',
    meaning: "The table of dangers, or the first draft's one flat rule",
  }),
  flat: group("The first draft's rule", {
    poolPer: posted(3, [1, 5], 'Shortfall for each pool point lost', 1),
    chosen: chance(0.8, [0.5, 1], 'The chance that the player chooses the pool'),
    woundAbove: posted(10, [5, 15], 'On a grave task, a shortfall above this brings Corruption or Corrosion'),
    grave: chance(0.3, [0.1, 0.6], 'The chance that a task is grave'),
  }),
  emptyPool: word({
    default: 'perPoint',
    choices: ['perPoint', 'perLoss'],
    source: 'reading',
    meaning: 'Whether an empty pool takes Corruption or Corrosion for each point lost, or once for each loss',
  }),
  spills: reading(true, 'Whether the rest of a loss that empties a pool counts as a loss from an empty pool'),
  consequence: chance(0.3, [0, 0.6], 'The chance that a failure has a story consequence'),
});

const complications = group('Complications', {
  penalty: posted(3, [1, 4], 'Taken off the total for each relevant complication'),
  relevantIn20: whole({ default: 3, max: 20, range: [1, 6], meaning: 'A complication bears on this many tasks in 20' }),
  removePrice: posted(10, [5, 15], 'Story points to remove one'),
  gmAgrees: chance(0.5, [0.2, 1], 'The chance that the GM agrees to a removal'),
});

const recovery = group('Rest and treatment', {
  pointsPerHour: posted(1, [1, 3], "Body, Soul or Legend points restored by an hour's rest"),
  treatmentWeeks: number('assumed', 2, [1, 4], 'Weeks of treatment to remove a point of Corruption or Corrosion', 1),
});

const story = group('Story points', {
  start: number('assumed', 0, [0, 10], 'Story points at the start'),
  majorScene: span({ default: [5, 10], max: LIMIT, range: [2, 15], source: 'posted', meaning: 'For a major scene' }),
  refusePrice: posted(5, [3, 10], 'To refuse a point of Corruption or Corrosion'),
});

const legend = group('Legend points', {
  after: posted(50, [20, 80], 'Story points to spend on tasks for a Legend point', 1),
  repeats: reading(true, 'Whether each further such sum earns another'),
  countsAll: reading(false, 'Whether Legend and Tragedy points spent on tasks count toward it'),
});

const tragedy = group('Tragedy points', {
  badly: number('assumed', 6, [3, 10], 'The least shortfall of a task failed for a Tragedy point', 1),
  worse: number('assumed', 3, [1, 5], 'Shortfall added for each further point'),
  further: word({
    default: 'shed',
    choices: ['shed', 'owed'],
    source: 'reading',
    meaning: 'Whether a failure is worse for each further point shed on it, or for each further point owed',
  }),
  shedOnSafe: reading(true, 'Whether a point may be shed on a task that cannot hurt'),
  paysRefusal: reading(false, 'Whether Tragedy may pay to refuse Corruption or Corrosion'),
  calledIn: chance(0.05, [0, 0.25], 'The chance that the GM calls in the debt on a task that can hurt'),
});

export const RULES = {
  campaign,
  gm,
  difficulties,
  dangers,
  specialisms,
  tasks,
  effort,
  failure,
  complications,
  recovery,
  story,
  legend,
  tragedy,
};
export type Rules = ValuesOf<typeof RULES>;

export const RULESETS: Record<string, Preset> = {
  dangers: { meaning: 'Failure costs by the six dangers', changes: {} },
  'first-draft': { meaning: 'One rule for every failure', changes: { failure: { rule: 'flat' } } },
};

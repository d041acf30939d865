import {
  ANY,
  type Career,
  count,
  counts,
  flag,
  gain,
  gameKit,
  given,
  loss,
  type Member,
  missesRoll,
  resetAfter,
  rowOf,
  type StateOf,
} from '../../kit/index.js';
import { DECISIONS, MEMBER } from './players.js';
import { type Rulebook, rulebook } from './rulebook.js';
import { ATTRIBUTES, RULES, type Rules } from './rules.js';

/** What a ship and its officers keep track of. */

const BETWEEN_TASKS = resetAfter(
  'member arrives',
  'career starts',
  'session ends',
  'member leaves',
  'birthday',
  'career ends',
);
const tooLate = [missesRoll('duty'), BETWEEN_TASKS];

const SHIP = {
  year: count('This year of the career, from 1', 1),
  duty: rowOf((book: Rulebook) => book.duties.rows),
  conditions: rowOf((book: Rulebook) => book.conditions.rows),
  modifier: count({ meaning: 'The TN modifier of these conditions', changes: ANY, tooLate }),
  unfamiliar: flag({ meaning: 'Whether this task calls for an unfamiliar skill', changes: true, tooLate }),
  dilemma: flag({ meaning: 'Whether this task forces a choice of conduct', changes: true, tooLate: [BETWEEN_TASKS] }),
};

const CHARACTER = {
  commission: given((book: Rulebook, seat) => book.commissions[seat]),
  age: count('Their age'),
  rank: rowOf((book: Rulebook) => book.ranks),
  honor: count('Their Honor'),
  attributes: counts(() => ATTRIBUTES.length),
  lifePool: count('Their life when unhurt'),
  seamanship: count('Their Seamanship'),
  leadership: count('Their Leadership, without Honor'),
  discipline: count('Their Discipline, without Practicality'),
  aptitude: count('What stands in for an unfamiliar skill'),
};

const tallied = (metric: string) => count({ metric, founders: metric });

const SERVICE = {
  notice: count('Their Notice'),
  life: count('What is left in their life pool'),
  serving: flag('Whether they have yet to leave the ship', true),
  tasks: tallied('Tasks'),
  captain: flag({ founders: 'makes captain' }),
  killed: flag({ founders: 'is killed' }),
  passedOver: flag({ founders: 'is passed over' }),
  promotions: tallied('Promotions'),
  led: tallied('Tasks commanded by Leadership'),
  followed: tallied('Tasks in which the men follow'),
  successes: tallied('Tasks that succeed'),
};

/** A character sheet, which the exact odds also fill in. */
export type Character = StateOf<typeof CHARACTER> & { readonly book: Rulebook };
export interface Ship extends Career<Rulebook, Rules, Officer>, StateOf<typeof SHIP> {}
export interface Officer extends Member<Rulebook, Rules, Ship>, StateOf<typeof CHARACTER & typeof SERVICE> {}

export const game = gameKit<Ship, Officer>()({
  name: 'navy',
  rules: RULES,
  member: MEMBER,
  decisions: DECISIONS,
  rulebook,
  session: 'task',
  lastSession: ({ rules }) => rules.career.years * rules.career.tasksPerYear,
  shared: SHIP,
  own: { ...CHARACTER, ...SERVICE },
});
export const { ask } = game;

/** Each officer has a ledger of their own, which is given for a task of their service. */
const byOfficer = (held: 'notice' | 'life' | 'honor') => ({
  sessions: (officer: Officer) => officer.tasks,
  onLeaving: { end: (officer: Officer) => officer[held] },
});

export const notice = game.resource('notice', 'Notice', {
  groups: byOfficer('notice'),
  lines: {
    start: gain('Starting Notice', 'to start with'),
    won: gain('Duties done', 'for the duty'),
    failures: loss('Duties failed', 'for failing'),
    refusals: loss('Refusals by the men', 'for the refusal'),
  },
});

export const life = game.resource('life', 'life', {
  full: (officer) => officer.lifePool,
  groups: byOfficer('life'),
  lines: {
    start: gain('Starting life', 'to start with'),
    healed: gain('Healing', 'by healing'),
    growth: gain('Growing up', 'by growing up'),
    wounds: loss('Wounds', 'to wounds'),
    ageing: loss('Age', 'to age'),
  },
});

export const honor = game.resource('honor', 'Honor', {
  full: (officer) => officer.rules.reputation.sum,
  groups: byOfficer('honor'),
  lines: {
    start: gain('Starting Honor', 'to start with'),
    gained: gain('Honourable conduct', 'by it'),
    lost: loss('Practical conduct', 'by it'),
  },
});

import {
  ANY,
  type Career,
  count,
  flag,
  gain,
  gameKit,
  given,
  loss,
  type Member,
  part,
  partsFor,
  rowOf,
  type StateOf,
} from '../../kit/index.js';
import { DECISIONS, MEMBER } from './players.js';
import { type Rulebook, rulebook } from './rulebook.js';
import { RULES, type Rules } from './rules.js';
import { SETS } from './traits.js';

/** What a party and its characters keep track of. */

export const NO_BONUS = -1;

const TASK = {
  /** Sought by the player, and not set by the GM. */
  side: false,
  kind: rowOf((book: Rulebook) => book.kinds.rows),
  difficulty: 0,
  danger: rowOf((book: Rulebook) => book.dangers.rows),
  harm: rowOf((book: Rulebook) => book.harms.rows),
  field: rowOf((book: Rulebook) => book.fields.rows),
  /** A field that is related to it, or else its own again. */
  secondField: rowOf((book: Rulebook) => book.fields.rows),
  /** In the first draft: whether it can wound, and whether the player chooses the pool that pays. */
  isGrave: false,
  choosesPool: false,
  /** The relevant traits that are not yet counted. */
  traitsLeft: rowOf(() => SETS),
  traitsCounted: 0,
  /** One that is counted, or that they do not hold, has no bonus. */
  specialisms: partsFor((book: Rulebook) => book.specialisms, { bonus: NO_BONUS }),
  specialismsLeft: 0,
  total: 0,
  round: 0,
  /** Whether the total fell short before any effort, or the task was thrown. */
  wasFailing: false,
  /** How it stood when it was judged. A mechanic may change the total or the difficulty afterwards. */
  failed: false,
  style: false,
  judgedAt: 0,
  borrowed: false,
  poolLost: 0,
  /** Wounds that arrived, refused or not. */
  wounds: 0,
  /** Counts the offers made, so that a formula's chances are fresh for each, and the same if it is asked twice. */
  offers: 0,
};
export type Task = StateOf<typeof TASK>;

const PARTY = { task: part(TASK) };

const CHARACTER = {
  sheet: given((book: Rulebook, seat) => book.sheets[seat]),
  /** The specialisms that they hold in each field. */
  fields: partsFor((book: Rulebook) => book.fields.rows, { broad: false, focused: false, tight: false }),
  body: count('Points in their Body pool'),
  soul: count('Points in their Soul pool'),
  corruption: count('Their Corruption'),
  corrosion: count('Their Corrosion'),
  complications: count({ meaning: 'Complications that they carry', founders: 'ends with complications' }),
  story: count('Their Story points'),
  legend: count('Their Legend points that are ready to spend'),
  tragedy: count('Tragedy points that they owe'),
  towardLegend: count({ meaning: 'Points spent on tasks that count toward Legend points', changes: 0 }),
  modifier: count({ meaning: 'Added to all their totals. Only a mechanic changes it', changes: ANY }),
  playing: flag('Whether they have neither died nor collapsed', true),
  died: flag({ metric: 'Campaigns with a death', founders: 'dies' }),
  collapsed: flag({ metric: 'Campaigns with a collapse', founders: 'collapses' }),
  scenes: count({ founders: 'lasts, in scenes' }),
  setTasks: count({ metric: 'Tasks set by the GM' }),
  sideTasks: 0,
  successes: count({ metric: 'Tasks won in a campaign', founders: 'wins tasks' }),
};

export interface Party extends Career<Rulebook, Rules, Character>, StateOf<typeof PARTY> {}
export interface Character extends Member<Rulebook, Rules, Party>, StateOf<typeof CHARACTER> {}

export const game = gameKit<Party, Character>()({
  name: 'story',
  rules: RULES,
  member: MEMBER,
  decisions: DECISIONS,
  rulebook,
  lastSession: (book) => book.rules.campaign.scenes,
  session: 'scene',
  shared: PARTY,
  own: CHARACTER,
});
export const { ask } = game;

const comesIn = (label: string, cause: string) => gain(label, cause, { only: 'career' });
const goesOut = (label: string, cause: string) => loss(label, cause, { only: 'career' });
const start = comesIn('At the start', 'to start with');
const rest = comesIn('Rest', 'from rest');
const POOL = { start, rest, effort: goesOut('Effort', 'on effort'), failure: goesOut('Failures', 'to the failure') };
const WOUNDS = {
  danger: comesIn('Danger', 'from the danger'),
  emptyPool: comesIn('An empty pool', 'from the empty pool'),
  refused: goesOut('Refused', 'by refusing it'),
  treated: goesOut('Treated', 'by treatment'),
};

export const story = game.resource('story', 'Story points', {
  one: 'Story point',
  lines: {
    start,
    scenes: comesIn('Major scenes', 'for a major scene'),
    style: comesIn('Style', 'for style'),
    farmed: comesIn('Style on side tasks', 'for style'),
    tasks: goesOut('Tasks', 'on the task'),
    refusals: goesOut('Refusing Corruption and Corrosion', 'on a refusal'),
    removals: goesOut('Removing complications', 'on a removal'),
    specialisms: goesOut('Specialisms', 'on a specialism'),
  },
});
export const legend = game.resource('legend', 'Legend points', {
  one: 'Legend point',
  lines: { earned: comesIn('Earned', 'for all that they have spent'), rest, spent: goesOut('Spent', 'in payment') },
});
export const tragedy = game.resource('tragedy', 'Tragedy points', {
  one: 'Tragedy point',
  lines: {
    taken: comesIn('Taken', 'by borrowing'),
    shed: goesOut('Shed by the player', 'by throwing the task'),
    called: goesOut('Called in by the GM', 'as the GM calls in the debt'),
  },
});
export const body = game.resource('body', 'Body points', { one: 'Body point', lines: POOL });
export const corruption = game.resource('corruption', 'Corruption', { lines: WOUNDS });
export const soul = game.resource('soul', 'Soul points', { one: 'Soul point', lines: POOL });
export const corrosion = game.resource('corrosion', 'Corrosion', { lines: WOUNDS });
export const complications = game.resource('complications', 'Complications', {
  one: 'Complication',
  lines: { start, gained: comesIn('Gained', 'from the wound'), removed: goesOut('Removed', 'as the GM agrees') },
});

export const finished = game.ending('finished', 'Campaigns played to the end', 'The campaign is played to its end.');
export const wipedOut = game.ending('wipedOut', 'Campaigns that lose everyone', 'No character is left.');

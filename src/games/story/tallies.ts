import type { Rates } from '../../kit/index.js';
import { type Character, game, type Party } from './party.js';

/** The counters behind the charts. Side tasks are left out of them. */

/** Characters with more complications than this are counted with it. */
export const TOP_COMPLICATIONS = 12;
export const LOSSES = ['died', 'collapsed'];
const PER_TASK = ['style', 'plain', 'rescued', 'failed', 'poolLost', 'wounds', 'charactersLost'] as const;
const RESERVES = ['body', 'soul', 'story', 'wounds', 'complications'] as const;
export type TaskMeasure = (typeof PER_TASK)[number];
export type ReserveMeasure = (typeof RESERVES)[number];

export const losses = game.tally('losses', ({ rules }) => ({
  rows: rules.campaign.scenes + 1,
  columns: LOSSES.length,
}));
export const reserves = game.rates('reserves', ({ rules }) => rules.campaign.scenes + 1, RESERVES);
export const byDanger = game.rates('byDanger', (book) => book.dangers.rows.length, PER_TASK);
export const byComplications = game.rates('byComplications', () => TOP_COMPLICATIONS + 1, PER_TASK);
export const byDifficulty = game.rates('byDifficulty', (book) => book.highestDifficulty + 1, PER_TASK);

/** `carried` is how many complications they took into the task. */
export function tallyTask(character: Character, carried: number): void {
  const { danger, judgedAt } = character.career.task;
  tallyIn(byDanger, danger.index, character);
  tallyIn(byComplications, Math.min(carried, TOP_COMPLICATIONS), character);
  tallyIn(byDifficulty, Math.min(judgedAt, character.book.highestDifficulty), character);
}

function tallyIn(tally: Rates<TaskMeasure>, row: number, character: Character): void {
  const { task } = character.career;
  const { failed, style } = task;
  const unaided = !failed && !task.wasFailing;
  tally.count(character, row);
  tally.add(character, row, 'style', unaided && style);
  tally.add(character, row, 'plain', unaided && !style);
  tally.add(character, row, 'rescued', !failed && task.wasFailing);
  tally.add(character, row, 'failed', failed);
  tally.add(character, row, 'poolLost', task.poolLost);
  tally.add(character, row, 'wounds', task.wounds);
  tally.add(character, row, 'charactersLost', !character.playing);
}

/** What each character holds after a scene and its rest. */
export function tallyParty({ members }: Party): void {
  for (const character of members) if (character.playing) tallyReserves(character);
}

function tallyReserves(character: Character): void {
  const scene = character.career.session;
  reserves.count(character, scene);
  reserves.add(character, scene, 'body', character.body);
  reserves.add(character, scene, 'soul', character.soul);
  reserves.add(character, scene, 'story', character.story);
  reserves.add(character, scene, 'wounds', character.corruption + character.corrosion);
  reserves.add(character, scene, 'complications', character.complications);
}

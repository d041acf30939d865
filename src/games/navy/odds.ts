import { successChance } from '../../dice/binomial.js';
import { sumOf } from '../../kit/index.js';
import { poolOdds } from '../../stats/distribution.js';
import { commandDice, commandTn, dutyDice, dutyTn } from './character.js';
import type { Difficulty } from './rulebook.js';
import type { Character } from './ship.js';

/**
 * Exact chances for one task. Counting played tasks by age or by Honor would mostly show who lived to get there,
 * so the charts of those questions use these.
 */

/** The chance that a pool gives at least `needs` successes. */
function reaches(dice: number, tn: number, needs: number): number {
  return Math.max(0, 1 - sumOf(poolOdds(dice, tn).distribution, ({ value, p }) => (value < needs ? p : 0)));
}

/** The chance that the men follow this way of command. */
export function followChance(character: Character, { follow }: Difficulty, leads: boolean): number {
  return reaches(commandDice(character, leads), commandTn(character, leads), follow);
}

/** The same for an officer who uses their better way whenever the men allow a choice. */
export function bestFollowChance(character: Character, difficulty: Difficulty): number {
  const { dictated } = character.book.rules.command;
  const [leading, driving] = [true, false].map((leads) => followChance(character, difficulty, leads));
  return (1 - dictated) * Math.max(leading, driving) + (dictated * (leading + driving)) / 2;
}

function weightedMean<Row extends { weight: number }>(rows: readonly Row[], value: (row: Row) => number): number {
  return sumOf(rows, (row) => row.weight * value(row)) / sumOf(rows, (row) => row.weight);
}

/** The chance of doing a duty once the men follow, over all duties and conditions, with no dilemma. */
function dutyChance(character: Character, { tn, needs }: Difficulty, unfamiliar: boolean): number {
  const { duties, conditions } = character.book;
  const dice = dutyDice(character, unfamiliar);
  return weightedMean(duties.rows, (duty) =>
    weightedMean(conditions.rows, (row) => reaches(dice, dutyTn(character, duty, row.tn + tn), needs)),
  );
}

export interface Prospects {
  follow: number;
  /** The chances of doing a familiar duty and an unfamiliar one, once the men follow. */
  familiar: number;
  unfamiliar: number;
  success: number;
  /** Means, for an officer who has the Notice and the life to lose. */
  notice: number;
  wounds: number;
}

export function prospects(character: Character, difficulty: Difficulty): Prospects {
  const { skills, life } = character.book.rules;
  const follow = bestFollowChance(character, difficulty);
  const [familiar, unfamiliar] = [false, true].map((strange) => dutyChance(character, difficulty, strange));
  const success = follow * (familiar * (1 - skills.unfamiliar) + unfamiliar * skills.unfamiliar);
  const hitChance = success * successChance(life.hitOnSuccess) + (follow - success) * successChance(life.hitOnFailure);
  return {
    follow,
    familiar,
    unfamiliar,
    success,
    notice: success * difficulty.win - (1 - success) * difficulty.lose,
    wounds: (difficulty.danger * hitChance * (life.woundDie + 1)) / 2,
  };
}

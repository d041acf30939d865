import type { Dice } from '../dice/dice.js';
import type { Game } from '../kit/game.js';
import { type BlockValues, CareerError } from './block-values.js';

type Tallies = Record<string, Float64Array>;

const firstBroken = (tallies: Tallies): string | undefined =>
  Object.keys(tallies).find((name) => !tallies[name].every(Number.isFinite));

/** Stops the run if the block just played left a non-number in a tally. It is played again to find the career. */
export function checkTallies(game: Game, block: BlockValues, dice: Dice, tallies: Tallies): void {
  const name = firstBroken(tallies);
  if (name === undefined) return;
  const { first, count } = block;
  for (const counts of Object.values(tallies)) counts.fill(0);
  let career = first;
  for (; career < first + count - 1; career++) {
    block.play(dice, career, 1, tallies);
    if (!tallies[name].every(Number.isFinite)) break;
  }
  const reason = `the game "${game.name}" added something other than a finite number to the tally "${name}"`;
  throw new CareerError({ reason, career, cell: block.cell.label });
}

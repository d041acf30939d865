import { Dice } from '../dice/dice.js';
import { shareOf } from '../kit/tables.js';
import { cellLabel } from '../scenario/cells.js';
import type { Reading } from '../scenario/columns.js';
import { type CellChoice, pickCell } from '../scenario/pick.js';
import type { Scenario } from '../scenario/scenario.js';
import { SOUGHT } from '../scenario/sought.js';
import { BlockValues } from '../simulate/block-values.js';
import { discardedTallies } from '../simulate/discarded.js';
import { BLOCK } from '../simulate/group.js';
import { type Playing, playTo, trial } from '../simulate/simulation.js';
import { InputError } from '../text/problem.js';

export interface FindChoices extends CellChoice {
  /** A test of a career's metrics, written as a measure is. */
  find: string;
}

/** The careers of a scenario that pass a test. */
export interface Found {
  formula: string;
  /** The first of them, or null if there is none. */
  career: number | null;
  /** How many there are, out of `careers`. A career for which the test is not defined does not pass. */
  count: number;
  careers: number;
  /** Their share, with its 95% interval. */
  share: number;
  low: number;
  high: number;
}

/** The scenario must have been read with the formula as part of its purpose. */
export async function findCareers(scenario: Scenario, choices: FindChoices, playing: Playing): Promise<Found> {
  const { game, careers, seed } = scenario;
  const cell = pickCell(scenario, choices);
  const group = trial(scenario, [{ setup: cell.setup, label: cellLabel(cell) }], { metrics: [SOUGHT] });
  const [readied] = group.ready.cells;
  const test: Reading | undefined = readied.readings[0];
  if (test?.kind !== 'share') {
    const reason = readied.columns.failures.get(SOUGHT)?.reason;
    throw new InputError(reason ?? 'this must be a test, as in "signed and burnouts >= 3".', { file: '--find' });
  }
  await playTo(scenario, [group], careers, playing);
  const { mean, n } = group.estimate(0, SOUGHT);
  const count = Math.round((mean ?? 0) * n);
  const { mean: share, low, high } = shareOf(count, careers) as Record<string, number>;
  const found = { formula: choices.find, career: null, count, careers, share, low, high };
  if (count === 0) return found;
  const [sheet, dice] = [new BlockValues(game, readied), new Dice(seed)];
  for (let first = 1; ; first += BLOCK) {
    sheet.play(dice, first, Math.min(BLOCK, careers + 1 - first), discardedTallies(readied.shapes));
    for (let index = 0; index < sheet.count; index++)
      if (sheet.reading(index, test) === 1) return { ...found, career: first + index };
  }
}

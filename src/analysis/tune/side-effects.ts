import type { Metric } from '../../kit/game.js';
import type { Cell } from '../../scenario/cells.js';
import { metricIn } from '../../scenario/columns.js';
import { playAlike } from '../../scenario/setup.js';
import { trial } from '../../simulate/simulation.js';
import type { Estimate } from '../../stats/estimate.js';
import { type Changes, changedCell } from '../claim-trial.js';
import { FALSE_ALARMS } from '../claims.js';
import { isDetected, type Search } from '../search.js';

/** What a change does to every metric, whether or not a claim is about it. */

export interface SideEffect {
  metric: Metric;
  before: Estimate;
  after: Estimate;
  difference: Estimate;
  /** Whether the difference is beyond chance, allowing for how many metrics there are. */
  detected: boolean;
}

export interface SideEffects extends Omit<Cell, 'setup'> {
  /** Detected ones first, and then the largest against the metric's own spread from one career to the next. */
  metrics: SideEffect[];
}

function size({ before, after, difference }: SideEffect): number {
  const spread = Math.hypot(before.sd ?? 0, after.sd ?? 0);
  return difference.mean ? Math.abs(difference.mean) / (spread || Number.EPSILON) : 0;
}

/** In the first of `cells` that the changes alter, on fresh dice. Undefined if they alter none. */
export async function findSideEffects(
  search: Search,
  cells: Cell[],
  changes: Changes,
): Promise<SideEffects | undefined> {
  const { scenario } = search;
  const cell = cells.find((each) => !playAlike(scenario.rebase(each, changes), each.setup));
  if (!cell) return undefined;
  const group = trial(scenario, [changedCell(scenario, cell, changes), changedCell(scenario, cell, {})], {
    metrics: scenario.metrics,
    pairs: [[0, 1]],
    seed: search.dice('side effects'),
  });
  await search.play([group], search.careers);
  const { readings } = group.layout[0];
  const metrics = readings.map((reading): SideEffect => {
    const difference = group.difference(0, 1, reading.name);
    return {
      metric: metricIn(reading),
      before: group.estimate(1, reading.name),
      after: group.estimate(0, reading.name),
      difference,
      detected: isDetected(difference, FALSE_ALARMS / readings.length),
    };
  });
  metrics.sort((a, b) => Number(b.detected) - Number(a.detected) || size(b) - size(a));
  return { variant: cell.variant, point: cell.point, metrics };
}

import type { Metric } from '../../kit/game.js';
import type { Cell } from '../../scenario/cells.js';
import { type CellChoice, pickCell } from '../../scenario/pick.js';
import type { Scenario } from '../../scenario/scenario.js';
import { InputError } from '../../text/problem.js';
import { readMetric } from '../search.js';

export interface GoalChoices extends CellChoice {
  /** Finds the values that make this metric highest, or lowest, and not the smallest change. */
  maximise?: string;
  minimise?: string;
}

/** What `tune` makes as high or as low as the claims allow. */
export interface Goal {
  direction: 'maximise' | 'minimise';
  metric: Metric;
  cell: Cell;
}

/** A mean of the goal's metric, turned so that higher is better. One that is not defined comes last. */
export function meritOf({ direction }: Goal, mean: number | null | undefined): number {
  return mean == null ? -Number.MAX_VALUE : direction === 'maximise' ? mean : -mean;
}

export function readGoal(scenario: Scenario, choices: GoalChoices): Goal | undefined {
  const { maximise, minimise, variant, where = [] } = choices;
  if (maximise !== undefined && minimise !== undefined)
    throw new InputError('give --maximise or --minimise, not both. Write the other aim as a claim.');
  const name = maximise ?? minimise;
  if (name === undefined) {
    if (variant === undefined && Object.keys(where).length === 0) return undefined;
    throw new InputError('--variant and --where say whose metric to --maximise or --minimise. Give one of those too.');
  }
  const direction = maximise === undefined ? 'minimise' : 'maximise';
  const cell = pickCell(scenario, choices);
  return { direction, metric: readMetric(scenario, cell, name, `--${direction}`), cell };
}

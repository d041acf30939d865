import type { Result } from '../../analysis/result.js';
import type { Wording } from '../../kit/charts/wording.js';
import type { Game } from '../../kit/game.js';
import { type Axis, BASE, type Cell, type Point } from '../../scenario/cells.js';
import type { Names } from '../phrases.js';
import { pointWords, presented, settingName } from '../wording.js';

/** What a report calls a result's variants and swept settings. */

export interface Worded extends Result {
  sweep: (Axis & { name?: string })[];
  rulesetNames?: Wording['rulesets'];
}

/** The result with its game's words for metrics and swept settings. */
export function worded(result: Result, game: Game): Worded {
  return {
    ...result,
    metrics: result.metrics.map((metric) => presented(metric, game)),
    sweep: result.sweep.map((axis) => ({ ...axis, name: settingName(game, axis.path) })),
    rulesetNames: game.wording?.rulesets,
  };
}

export interface CellNames extends Names {
  axis(path: string): string;
  /** '"no songs", under the draft rules'. Empty if the result has one cell. */
  cell(cell: Pick<Cell, 'variant' | 'point'>): string;
}

export function namesOf({ report, sweep, variants, rulesetNames: rulesets }: Worded): CellNames {
  const variant = (name: string): string => (name === BASE ? (report.base ?? BASE) : name);
  const axis = (path: string): string => sweep.find((each) => each.path === path)?.name ?? path;
  const point = (at: Point): string => pointWords(at, axis, { rulesets });
  const cell: CellNames['cell'] = (each) =>
    [variants.length > 1 && `for "${variant(each.variant)}"`, point(each.point)].filter(Boolean).join(', ');
  return { variant, axis, point, cell };
}

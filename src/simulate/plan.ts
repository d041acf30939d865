import { chunk } from 'simple-statistics';
import { MOST_REMEMBERED } from '../kit/repertoire.js';
import { cellLabel } from '../scenario/cells.js';
import { isCloseUp, playedFor } from '../scenario/close-ups.js';
import type { Scenario } from '../scenario/scenario.js';
import { compileSetup } from '../scenario/setup.js';
import { csvCells } from '../text/csv.js';
import { closeUpsFor } from './close-ups.js';
import { GroupResults } from './simulation.js';
import { formulasIn, mayAnswer, type Tried } from './tried.js';

/** Arranges a scenario's cells into groups: one for each point of the sweep, holding every variant. */

export interface PlanOptions {
  /** The variant that the others are compared with, by its place. */
  versus?: number;
  /** Whether to keep the tallies behind the game's tables. */
  tallies?: boolean;
  perCareer?: boolean;
}

/** The game's own tables are kept for the first cells, up to either limit, and for any that the report charts. */
export const MOST_TALLIED_CELLS = 100;
const MOST_COUNTERS = 12_000_000;

function talliedCells({ game, cells, variants, report }: Scenario, versus: number): Set<number> {
  const charted = report.charts.flatMap((choice) =>
    (isCloseUp(game, choice.chart) ? playedFor(choice, variants, versus) : [choice.variant]).map(
      (variant) => choice.point * variants.length + variants.indexOf(variant),
    ),
  );
  const tallied = new Set([0, ...charted]);
  let counters = 0;
  for (const [index, cell] of cells.slice(0, MOST_TALLIED_CELLS).entries()) {
    for (const { rows, columns } of Object.values(game.tallies?.(compileSetup(game, cell.setup)) ?? {}))
      counters += rows * columns;
    if (counters > MOST_COUNTERS) break;
    tallied.add(index);
  }
  return tallied;
}

/** For each run of as many cells as the game can remember the formulas of. */
function sweptFormulas({ game, cells, sweep }: Scenario): Tried[] {
  const hasAny = sweep.some((axis) => mayAnswer(game, axis));
  const runs = sweep.length > 0 && cells.length > 1 ? chunk(cells, MOST_REMEMBERED) : [];
  return runs.map((run) => formulasIn(game, hasAny ? run.map(({ setup }) => setup) : []));
}

export function planGroups(
  scenario: Scenario,
  { versus = 0, tallies = true, perCareer }: PlanOptions = {},
): GroupResults[] {
  const { variants, cells, claims, seed, measures } = scenario;
  const tallied = tallies ? talliedCells(scenario, versus) : new Set();
  const compared = [
    ...variants.flatMap((_, index) => (index === versus ? [] : [[index, versus]])),
    ...claims.flatMap((claim) =>
      claim.versus ? [[variants.indexOf(claim.variant), variants.indexOf(claim.versus)]] : [],
    ),
  ];
  const pairs = [...new Map(compared.map((pair) => [pair.join(), pair as [number, number]])).values()];
  const tried = sweptFormulas(scenario);
  return Array.from({ length: cells.length / variants.length }, (_, point) => {
    const first = point * variants.length;
    const members = cells.slice(first, first + variants.length).map((cell, index) => ({
      setup: cell.setup,
      label: cellLabel(cell),
      tallied: tallied.has(first + index),
      closeUps: tallied.has(first + index) ? closeUpsFor(scenario, first + index, versus) : undefined,
      rowStart: perCareer ? csvCells([cell.variant, ...Object.values(cell.point)]) : undefined,
    }));
    return new GroupResults(scenario, {
      seed,
      measures,
      cells: members,
      pairs,
      tried: tried[Math.floor(first / MOST_REMEMBERED)],
      rowMetrics: perCareer ? scenario.metrics : undefined,
    });
  });
}

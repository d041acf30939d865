import { isCloseUp, playedFor } from '../scenario/close-ups.js';
import { NO_COLUMN, type Reading } from '../scenario/columns.js';
import type { Scenario } from '../scenario/scenario.js';
import { addRow, type KeyedSums } from '../stats/keyed-sums.js';
import type { BlockValues } from './block-values.js';
import type { CloseUp, ReadyCell, ReadyGroup } from './group.js';
import { addDecided, addStopped, firstValueOf, type Wanted } from './replayed.js';
import type { CellTotals } from './totals.js';

/** Gathers what the spread, breakdown, gap and decided charts need. */

/** The key of the careers in which a value is not defined. */
export const UNDEFINED_KEY = Number.MAX_VALUE;

/** What a report's charts need of the cell at this place. What must be replayed is too dear to gather for every view. */
export function closeUpsFor({ game, report, variants }: Scenario, place: number, versus = 0): CloseUp[] | undefined {
  const [point, variant] = [Math.floor(place / variants.length), variants[place % variants.length]];
  const wanted = report.charts.flatMap((choice) => {
    const { chart, metrics, by, replayed } = choice;
    if (!isCloseUp(game, chart) || (chart === 'gap' && !replayed)) return [];
    const kin = report.charts.filter((other) => other.chart === chart && other.metrics[0] === metrics[0]);
    const alone = (chart === 'spread' && kin.every((other) => other.alone)) || undefined;
    const isDrawn = choice.point === point && playedFor(choice, variants, versus).includes(variant);
    return isDrawn || !replayed ? [{ chart, metric: metrics[0], by, alone } as CloseUp] : [];
  });
  return wanted.length > 0 ? [...new Map(wanted.map((each) => [JSON.stringify(each), each])).values()] : undefined;
}

/** Whole numbers below this are kept exactly. */
export const EXACT_BELOW = 10_000;

const rounded = (value: number): number =>
  Number.isInteger(value) && Math.abs(value) < EXACT_BELOW ? value + 0 : Number(value.toPrecision(4));

/**
 * Values are told apart to four figures, which bounds the rows however many careers are played. Large values may lie
 * close together, so theirs are the four figures of their distance from a usual one, where that is finer.
 */
function keyOf(value: number | null, usual: () => number): number {
  if (value === null) return UNDEFINED_KEY;
  if (Math.abs(value) < EXACT_BELOW) return rounded(value);
  const from = rounded(usual());
  return Math.abs(value - from) < Math.abs(value) ? from + rounded(value - from) : rounded(value);
}

/** A breakdown's row is in the order of `Moments`, and ends with its careers, whether they count or not. */
function addCareer(row: number[], y: number, x: number, counts: number): void {
  row[0] += counts;
  row[1] += y;
  row[2] += y * y;
  row[3] += x;
  row[4] += x * x;
  row[5] += x * y;
  row[6] += 1;
}

const newRow = ({ width }: KeyedSums): number[] => new Array(width).fill(0);

/** A block is added up by itself first, so that the totals do not depend on how blocks were shared out. */
function addGrouped(group: ReadyGroup, sheet: BlockValues, sums: KeyedSums, by: Reading, reading?: Reading): void {
  const usual = (): number => firstValueOf(group, sheet.cell, by);
  const rows = new Map<number, number[]>();
  const at = (index: number, column: number): number =>
    column === NO_COLUMN ? 1 : sheet.values[index * sheet.width + column];
  for (let index = 0; index < sheet.count; index++) {
    const key = keyOf(sheet.reading(index, by), usual);
    const row = rows.get(key) ?? newRow(sums);
    rows.set(key, row);
    if (reading) addCareer(row, at(index, reading.y), at(index, reading.x), at(index, reading.given));
    else row[0] += 1;
  }
  for (const [key, row] of rows) addRow(sums, key, row);
}

function wantedOf(cell: ReadyCell, { closeUps }: CellTotals, chart: CloseUp['chart']): (Wanted & { by: Reading })[] {
  return (cell.closeUps ?? []).flatMap((closeUp, at) => {
    const names = [closeUp.metric, closeUp.by ?? closeUp.metric];
    const [reading, by] = names.map((wanted) => cell.readings.find(({ name }) => name === wanted));
    return closeUp.chart === chart && reading && by && closeUps ? [{ cell, reading, by, sums: closeUps[at] }] : [];
  });
}

/** Adds the block that a sheet holds. `totals` are those of each of the group's cells. */
export function addCloseUps(group: ReadyGroup, sheet: BlockValues, totals: CellTotals[]): void {
  const { cells } = group;
  const { cell } = sheet;
  const own = totals[cells.indexOf(cell)];
  for (const { sums, by } of wantedOf(cell, own, 'spread')) addGrouped(group, sheet, sums, by);
  for (const { sums, by, reading } of wantedOf(cell, own, 'breakdown')) addGrouped(group, sheet, sums, by, reading);
  const decided = wantedOf(cell, own, 'decided');
  if (decided.length > 0) addDecided(group, sheet, decided);
  if (wantedOf(cell, own, 'gap').length === 0) return;
  // Twins are stopped side by side, so the first of them does it for all.
  const stopped = cells.flatMap((each, at) => wantedOf(each, totals[at], 'gap'));
  if (stopped[0].cell === cell) addStopped(group, sheet, stopped);
}

import { Dice } from '../dice/dice.js';
import { GAMES } from '../games/index.js';
import { baseOf } from '../mechanics/extend.js';
import { NO_COLUMN, type Reading } from '../scenario/columns.js';
import { add, type Sums } from '../stats/sums.js';
import { addBatch } from '../stats/tallies.js';
import { adderFor } from './adder.js';
import { BlockValues } from './block-values.js';
import { checkTallies } from './broken-tally.js';
import { CareerRows } from './career-rows.js';
import { addCloseUps } from './close-ups.js';
import { discardedTallies } from './discarded.js';
import { addExtremes, addGapExtremes } from './extremes.js';
import { BLOCK, type ReadyGroup } from './group.js';
import { type CellTotals, CROSS_MOMENTS, emptyTotals, MOMENTS, outstanding, type Totals } from './totals.js';

export interface Played {
  totals: Totals;
  /** CSV rows, if the group asks for them. */
  rows?: Uint8Array;
}

/** Counts go straight into the totals. Rates are gathered a block at a time. */
function talliesFor({ cell }: BlockValues, totals: CellTotals): Record<string, Float64Array> {
  if (!cell.tallied) return discardedTallies(cell.shapes);
  return Object.fromEntries(
    Object.entries(cell.shapes).map(([name, { rows, columns, rates }]) => [
      name,
      rates ? new Float64Array(rows * columns) : totals.tallies[name].values,
    ]),
  );
}

function addRates({ cell }: BlockValues, tallies: Record<string, Float64Array>, totals: CellTotals): void {
  for (const [name, sums] of Object.entries(totals.tallies)) {
    if (!cell.shapes[name].rates) continue;
    addBatch(sums, tallies[name], cell.shapes[name].columns);
    tallies[name].fill(0);
  }
}

function addMoments(sheet: BlockValues, sums: Sums): void {
  let at = 0;
  for (const [index, { y, x, given }] of sheet.cell.readings.entries()) {
    add(sums, at, sheet.sum(given));
    add(sums, at + 1, sheet.sum(y));
    add(sums, at + 2, sheet.product(y, sheet, y));
    add(sums, at + 3, sheet.sum(x));
    add(sums, at + 4, sheet.product(x, sheet, x));
    add(sums, at + 5, sheet.sum(x === NO_COLUMN ? y : sheet.width + index));
    add(sums, at + 6, sheet.hasNegative(y) || sheet.hasNegative(x) ? 1 : 0);
    at += MOMENTS;
  }
}

function addCrossMoments(a: BlockValues, b: BlockValues, twins: (Reading | undefined)[], sums: Sums): void {
  a.cell.readings.forEach(({ y, x }, index) => {
    const twin = twins[index];
    if (!twin) return;
    const at = index * CROSS_MOMENTS;
    add(sums, at, a.product(y, b, twin.y));
    add(sums, at + 1, a.product(y, b, twin.x));
    add(sums, at + 2, a.product(x, b, twin.y));
    add(sums, at + 3, a.product(x, b, twin.x));
  });
}

function noteCareers({ values, width, count, first, cell }: BlockValues, totals: CellTotals): void {
  const merit = (index: number): number => values[index * width + cell.columns.merit];
  const notable = (index: number): { career: number; merit: number } => ({
    career: first + index,
    merit: merit(index),
  });
  let [best, worst, most, least] = [0, 0, merit(0), merit(0)];
  for (let index = 1, at = width + cell.columns.merit; index < count; index++, at += width) {
    if (values[at] > most) [best, most] = [index, values[at]];
    if (values[at] < least) [worst, least] = [index, values[at]];
  }
  totals.best = outstanding(1, totals.best, notable(best));
  totals.worst = outstanding(-1, totals.worst, notable(worst));
  if (first > 1) return;
  const ranked = Array.from({ length: count }, (_, index) => index).sort((a, b) => merit(a) - merit(b));
  totals.typical = notable(ranked[count >> 1]);
}

/** Plays careers `from` + 1 to `to` of every cell in a group. */
export function playTask(group: ReadyGroup, from: number, to: number): Played {
  const { game, cells, pairs, rowMetrics } = group;
  const isBuiltIn = GAMES.includes(baseOf(game));
  const dice = new Dice(group.seed);
  const totals = { ...emptyTotals(group), careers: to - from };
  // Cells that others are compared with are played first and keep their values. The rest take turns in one room.
  const kept = new Set(pairs.map(([, second]) => second));
  const order = [...new Set([...kept, ...cells.keys()])];
  const room =
    (cells.length === 1 && adderFor(cells[0])?.room()) || new Float64Array(Math.max(...cells.map(BlockValues.size)));
  const sheets = cells.map((cell, index) => new BlockValues(game, cell, kept.has(index) ? undefined : room));
  const tallies = sheets.map((sheet, index) => talliesFor(sheet, totals.cells[index]));
  const rows = rowMetrics && new CareerRows(sheets, rowMetrics, to - from);
  const comparisons = pairs.map(([first, second], index) => {
    const byName = new Map(cells[second].readings.map((reading) => [reading.name, reading]));
    const twins = cells[first].readings.map(({ name }) => byName.get(name));
    const after = order.indexOf(first) > order.indexOf(second) ? first : second;
    const add = (): void => {
      addCrossMoments(sheets[first], sheets[second], twins, totals.pairs[index]);
      addGapExtremes(sheets[first], sheets[second], twins, totals.gaps[index]);
    };
    return { after, add };
  });

  for (let start = from; start < to; ) {
    const end = Math.min(to, start - (start % BLOCK) + BLOCK);
    for (const index of order) {
      const sheet = sheets[index];
      sheet.isFollowed = cells.length === 1 && end < to && isBuiltIn;
      // Guarding is slow, but most such mistakes show in the first block.
      sheet.isGuarded = start < BLOCK && !isBuiltIn;
      sheet.play(dice, start + 1, end - start, tallies[index]);
      // The built-in games are tested for this, and their tallies are too large to search after every block.
      if (sheet.cell.tallied && !isBuiltIn) checkTallies(game, sheet, dice, tallies[index]);
      addMoments(sheet, totals.cells[index].moments);
      addExtremes(sheet, totals.cells[index].extremes);
      addRates(sheet, tallies[index], totals.cells[index]);
      noteCareers(sheet, totals.cells[index]);
      rows?.addCell(index);
      if (sheet.cell.closeUps) addCloseUps(group, sheet, totals.cells);
      for (const comparison of comparisons) if (comparison.after === index) comparison.add();
    }
    rows?.addBlock();
    start = end;
  }
  return { totals, rows: rows?.finish() };
}

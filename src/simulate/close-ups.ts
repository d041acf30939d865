import { isCloseUp, overlaid } from '../scenario/close-ups.js';
import { NO_COLUMN, type Reading } from '../scenario/columns.js';
import type { Scenario } from '../scenario/scenario.js';
import { addRow, type KeyedSums } from '../stats/keyed-sums.js';
import type { BlockValues } from './block-values.js';
import { Futures, NOTHING_KEPT } from './futures.js';
import type { CloseUp, ReadyCell, ReadyGroup } from './group.js';

/** Gathers what the spread, breakdown and decided charts need. */

/** The key of the careers in which a value is not defined. */
export const UNDEFINED_KEY = Number.MAX_VALUE;

/** What a report's charts need of the cell at this place. Only `decided` is too dear to gather for every view. */
export function closeUpsFor({ game, report, variants }: Scenario, place: number): CloseUp[] | undefined {
  const [point, variant] = [Math.floor(place / variants.length), variants[place % variants.length]];
  const wanted = report.charts.flatMap((choice) => {
    const { chart, metrics, by } = choice;
    if (!isCloseUp(game, chart) || chart === 'gap') return [];
    const isDrawn = choice.point === point && overlaid(choice, variants).includes(variant);
    return isDrawn || chart !== 'decided' ? [{ chart, metric: metrics[0], by } as CloseUp] : [];
  });
  return wanted.length > 0 ? [...new Map(wanted.map((each) => [JSON.stringify(each), each])).values()] : undefined;
}

/** Values are told apart to four figures, which bounds the rows however many careers are played. */
function keyOf(value: number | null): number {
  if (value === null) return UNDEFINED_KEY;
  return Number.isInteger(value) && Math.abs(value) < 10_000 ? value + 0 : Number(value.toPrecision(4));
}

/** In the order of `Moments`, and then the careers, whether they count or not. */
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
function addGrouped(sheet: BlockValues, sums: KeyedSums, by: Reading, reading?: Reading): void {
  const rows = new Map<number, number[]>();
  const at = (index: number, column: number): number =>
    column === NO_COLUMN ? 1 : sheet.values[index * sheet.width + column];
  for (let index = 0; index < sheet.count; index++) {
    const key = keyOf(sheet.reading(index, by));
    const row = rows.get(key) ?? newRow(sums);
    rows.set(key, row);
    if (reading) addCareer(row, at(index, reading.y), at(index, reading.x), at(index, reading.given));
    else row[0] += 1;
  }
  for (const [key, row] of rows) addRow(sums, key, row);
}

const PILOT_CAREERS = 60;
const STRIDES = 20;

/** The sessions to fork after: the first few, then even steps through most careers, then longer ones to the longest. */
export function forkTimes(careers: number[][]): number[] {
  const sorted = careers.toSorted((a, b) => a.length - b.length);
  const [usual, longest] = [sorted[Math.floor(sorted.length * 0.8)], sorted[sorted.length - 1]];
  const stride = Math.max(1, Math.ceil((usual.length - 1) / STRIDES));
  const places = new Set([0, 1, 2, longest.length - 1]);
  for (let at = stride, step = stride; at < longest.length; at += step) {
    places.add(at);
    if (at >= usual.length) step *= 2;
  }
  return longest.filter((_, at) => places.has(at));
}

const forkers = new WeakMap<ReadyCell, { times: number[]; play: ReturnType<Futures['ofBlock']> }>();

/** Gaps are raised to the fourth power, which must still fit the sums. */
const WIDEST_GAP = 1e40;

/**
 * Two futures of one past differ, in the mean square, by twice the variance that is left. The career itself serves as
 * one of them. With nothing kept, all the variance is left, so the ratio of the two squares is the share still open.
 */
function addDecided({ game, seed }: ReadyGroup, sheet: BlockValues, wanted: [Reading, KeyedSums][]): void {
  const { cell, first, count, values, width } = sheet;
  let forker = forkers.get(cell);
  if (!forker) {
    const futures = new Futures(game, cell, seed);
    forker = { times: forkTimes(futures.sessionsOf(PILOT_CAREERS)), play: futures.ofBlock() };
    forkers.set(cell, forker);
  }
  const { times, play } = forker;
  const squaredGaps = (lastKept: number): number[][] => {
    const other = play(lastKept, first, count).values;
    return wanted.map(([{ y }]) => {
      const gaps = [];
      for (let at = y; at < count * width; at += width)
        gaps.push(Math.min(WIDEST_GAP, Math.abs(values[at] - other[at])) ** 2);
      return gaps;
    });
  };
  const whole = squaredGaps(NOTHING_KEPT);
  for (const time of times) {
    const left = squaredGaps(time);
    wanted.forEach(([, sums], at) => {
      const row = newRow(sums);
      for (let index = 0; index < count; index++) addCareer(row, left[at][index], whole[at][index], 1);
      addRow(sums, time, row);
    });
  }
}

/** Adds the block that a sheet holds. `all` has the sums of each of its cell's close-ups. */
export function addCloseUps(group: ReadyGroup, sheet: BlockValues, all: KeyedSums[]): void {
  const { closeUps = [], readings } = sheet.cell;
  const forked: [Reading, KeyedSums][] = [];
  closeUps.forEach(({ chart, metric, by = metric }, at) => {
    const [reading, grouping] = [metric, by].map((wanted) => readings.find(({ name }) => name === wanted));
    if (!reading || !grouping) return;
    if (chart === 'decided') forked.push([reading, all[at]]);
    else addGrouped(sheet, all[at], grouping, chart === 'breakdown' ? reading : undefined);
  });
  if (forked.length > 0) addDecided(group, sheet, forked);
}

import type { Reading } from '../scenario/columns.js';
import { MOMENT_NAMES } from '../stats/estimate.js';
import { addRow, type KeyedSums } from '../stats/keyed-sums.js';
import type { BlockValues } from './block-values.js';
import { Futures, NOTHING_KEPT } from './futures.js';
import type { ReadyCell, ReadyGroup } from './group.js';

/** The close-ups for which each block is played again, once for each of some twenty sessions. */

const PILOT_CAREERS = 60;
const STRIDES = 20;

/** The first few sessions, then even steps through most careers, then longer ones to the end of the longest. */
export function sessionsToTry(careers: number[][]): number[] {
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

interface Replayer {
  futures: Futures;
  /** The sessions of each of the first careers. */
  pilot: number[][];
}

const replayers = new WeakMap<ReadyCell, Replayer>();

function replayerOf({ game, seed }: ReadyGroup, cell: ReadyCell): Replayer {
  if (!replayers.has(cell)) {
    const futures = new Futures(game, cell, seed);
    const pilot = Array.from({ length: PILOT_CAREERS }, (_, index) => [...futures.heard(index + 1, false).keys()]);
    replayers.set(cell, { futures, pilot });
  }
  return replayers.get(cell) as Replayer;
}

const firstValues = new WeakMap<ReadyCell, Map<Reading, number>>();

/** The first value that the first careers define, or 0. It is the same on every thread. */
export function firstValueOf({ game, seed }: ReadyGroup, cell: ReadyCell, reading: Reading): number {
  const known = firstValues.get(cell) ?? new Map<Reading, number>();
  firstValues.set(cell, known);
  if (!known.has(reading)) {
    const sheet = new Futures(game, cell, seed).ofBlock({}, 1, PILOT_CAREERS);
    const values = Array.from({ length: PILOT_CAREERS }, (_, index) => sheet.reading(index, reading));
    known.set(reading, values.find((value) => value !== null) ?? 0);
  }
  return known.get(reading) as number;
}

export interface Wanted {
  cell: ReadyCell;
  reading: Reading;
  sums: KeyedSums;
}

/** Gaps are raised to the fourth power, which must still fit the sums. */
const WIDEST_GAP = 1e40;

/**
 * Two futures of one past differ, in the mean square, by twice the variance that is left. The career itself serves as
 * one of them. With nothing kept, all the variance is left, so the ratio of the two squares is the share still open.
 */
export function addDecided(group: ReadyGroup, sheet: BlockValues, wanted: Wanted[]): void {
  const { cell, first, count, values, width } = sheet;
  const { futures, pilot } = replayerOf(group, cell);
  const squaredGaps = (lastKept: number): number[][] => {
    const other = futures.ofBlock({ lastKept }, first, count).values;
    return wanted.map(({ reading }) => {
      const gaps = [];
      for (let at = reading.y; at < count * width; at += width)
        gaps.push(Math.min(WIDEST_GAP, Math.abs(values[at] - other[at])) ** 2);
      return gaps;
    });
  };
  const whole = squaredGaps(NOTHING_KEPT);
  const dot = (a: number[], b?: number[]): number => a.reduce((sum, value, at) => sum + value * (b?.[at] ?? 1), 0);
  for (const session of sessionsToTry(pilot)) {
    squaredGaps(session).forEach((y, at) => {
      const x = whole[at];
      addRow(wanted[at].sums, futures.numberOf(session), [count, dot(y), dot(y, y), dot(x), dot(x, x), dot(x, y)]);
    });
  }
}

/** Stops every variant's careers after the same sessions. A row has its moments, then those across it and its twin. */
export function addStopped(group: ReadyGroup, { first, count }: BlockValues, wanted: Wanted[]): void {
  const cells = [...new Set(wanted.map(({ cell }) => cell))];
  const versus = group.cells[group.pairs[0][1]];
  const pilots = cells.flatMap((cell) => {
    const { futures, pilot } = replayerOf(group, cell);
    return pilot.map((sessions) => sessions.map((session) => futures.numberOf(session)));
  });
  for (const stopAfter of sessionsToTry(pilots)) {
    const sheets = new Map(
      cells.map((cell) => [cell, replayerOf(group, cell).futures.ofBlock({ stopAfter }, first, count)]),
    );
    for (const { cell, reading, sums } of wanted) {
      const { y, x, name } = reading;
      const [own, other] = [sheets.get(cell) as BlockValues, sheets.get(versus)];
      const twin = versus.readings.find((each) => each.name === name);
      const across = other && twin ? [y, x].flatMap((a) => [twin.y, twin.x].map((b) => own.product(a, other, b))) : [];
      const moments = own.moments(reading);
      addRow(sums, stopAfter, [...MOMENT_NAMES.map((moment) => moments[moment]), ...across]);
    }
  }
}

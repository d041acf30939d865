import { emptyKeyed, type KeyedSums, mergeKeyed, settledKeyed } from '../stats/keyed-sums.js';
import { emptySums, mergeSums, type Sums, settle } from '../stats/sums.js';
import { RATE_SLOTS } from '../stats/tallies.js';
import { emptyExtremes, mergeExtremes } from './extremes.js';
import type { ReadyCell, ReadyGroup } from './group.js';
import { emptyTally, mergeTally, pack } from './packed.js';

/** All that is kept of any number of careers. Totals merge in any order to the same result. */

export enum Moment {
  N,
  Y,
  YY,
  X,
  XX,
  XY,
  Negatives,
}
export const MOMENTS = 7;
export const CROSS_MOMENTS = 4;
const CLOSE_UP_SUMS = { spread: 1, breakdown: 7, gap: 6 + CROSS_MOMENTS, decided: 6 };

export interface Notable {
  career: number;
  merit: number;
}

export interface CellTotals {
  /** MOMENTS sums for each of the cell's readings. */
  moments: Sums;
  extremes: Float64Array;
  tallies: Record<string, Sums>;
  /** For each of the cell's close-ups, if it has any. */
  closeUps?: KeyedSums[];
  best?: Notable;
  worst?: Notable;
  /** The career of middling merit in the first block. */
  typical?: Notable;
}

export interface Totals {
  careers: number;
  cells: CellTotals[];
  /** CROSS_MOMENTS sums for each reading of each pair's first cell. */
  pairs: Sums[];
  /** For each pair, the extremes of the gaps between twins. */
  gaps: Float64Array[];
}

/** What it takes to make and read a cell's totals. */
export type CellLayout = Pick<ReadyCell, 'readings' | 'shapes' | 'tallied' | 'closeUps'>;

export function layoutOf({ cells }: ReadyGroup): CellLayout[] {
  return cells.map(({ readings, shapes, tallied, closeUps }) => ({
    readings,
    shapes: tallied ? shapes : {},
    tallied,
    closeUps,
  }));
}

export function emptyTotals({ cells, pairs }: Pick<ReadyGroup, 'pairs'> & { cells: CellLayout[] }): Totals {
  return {
    careers: 0,
    cells: cells.map(({ readings, shapes, tallied, closeUps }) => ({
      moments: emptySums(readings.length * MOMENTS),
      extremes: emptyExtremes(readings.length),
      closeUps: closeUps?.map(({ chart }) => emptyKeyed(CLOSE_UP_SUMS[chart])),
      tallies: Object.fromEntries(
        Object.entries(tallied ? shapes : {}).map(([name, { rows, columns, rates }]) => [
          name,
          emptyTally(rows * columns * (rates ? RATE_SLOTS : 1)),
        ]),
      ),
    })),
    pairs: pairs.map(([first]) => emptySums(cells[first].readings.length * CROSS_MOMENTS)),
    gaps: pairs.map(([first]) => emptyExtremes(cells[first].readings.length)),
  };
}

/** The one with more merit (sign 1) or less (−1); the earlier career on a tie. */
export function outstanding(sign: number, a: Notable | undefined, b: Notable | undefined): Notable | undefined {
  if (!a || !b) return a ?? b;
  return (sign * (a.merit - b.merit) || b.career - a.career) > 0 ? a : b;
}

export function mergeTotals(into: Totals, from: Totals): void {
  into.careers += from.careers;
  into.cells.forEach((cell, index) => {
    const other = from.cells[index];
    mergeSums(cell.moments, other.moments);
    mergeExtremes(cell.extremes, other.extremes);
    for (const name in cell.tallies) mergeTally(cell.tallies[name], other.tallies[name]);
    for (const [at, sums] of other.closeUps?.entries() ?? []) mergeKeyed((cell.closeUps as KeyedSums[])[at], sums);
    cell.best = outstanding(1, cell.best, other.best);
    cell.worst = outstanding(-1, cell.worst, other.worst);
    cell.typical ??= other.typical;
  });
  into.pairs.forEach((pair, index) => {
    mergeSums(pair, from.pairs[index]);
    mergeExtremes(into.gaps[index], from.gaps[index]);
  });
}

export function talliesOf({ cells }: Totals): Sums[] {
  return cells.flatMap(({ tallies }) => Object.values(tallies));
}

/** Totals that are small to send or save. They can only be merged into others. */
export function packTotals(totals: Totals, { isWide = false } = {}): { totals: Totals; buffer: ArrayBuffer } {
  const { packed, buffer } = pack(talliesOf(totals), isWide);
  const cells = totals.cells.map((cell) => ({
    ...cell,
    tallies: Object.fromEntries(
      Object.entries(cell.tallies).map(([name, sums]) => [name, packed.get(sums) as unknown as Sums]),
    ),
  }));
  return { totals: { ...totals, cells }, buffer };
}

export function settleTotals(totals: Totals): Totals {
  for (const sums of [...totals.cells.map(({ moments }) => moments), ...totals.pairs, ...talliesOf(totals)])
    settle(sums);
  for (const cell of totals.cells) cell.closeUps &&= cell.closeUps.map(settledKeyed);
  return totals;
}

import { NO_COLUMN, type Reading } from '../scenario/columns.js';
import type { Extremes } from '../stats/estimate.js';
import type { BlockValues } from './block-values.js';

/**
 * Keeps the lowest and highest value of each reading, and of each gap between twins, for the intervals of figures that
 * rest on a few careers. A ratio's residuals are taken from its own block's ratio, as the final one is not yet known.
 */

const isRatio = ({ x, given }: Reading): boolean => x !== given;

/** Two places for each reading. The lowest value is held negated, so that both merge by taking the larger. */
export function emptyExtremes(readings: number): Float64Array {
  return new Float64Array(2 * readings).fill(-Infinity);
}

export function mergeExtremes(into: Float64Array, from: Float64Array): void {
  for (let at = 0; at < into.length; at++) into[at] = Math.max(into[at], from[at]);
}

export function extremesOf(held: Float64Array, index: number, reading: Reading): Extremes {
  return { least: -held[2 * index], most: held[2 * index + 1], residuals: isRatio(reading) };
}

/** Adding 0 turns −0 into 0, so that it does not matter which was met first. */
function keep(held: Float64Array, index: number, least: number, most: number): void {
  held[2 * index] = Math.max(held[2 * index], 0 - least);
  held[2 * index + 1] = Math.max(held[2 * index + 1], most + 0);
}

const ratioOf = (y: number, x: number): number => (x === 0 ? 0 : y / x);

export function addExtremes({ cell, width, sheet }: BlockValues, held: Float64Array): void {
  cell.readings.forEach(({ kind, y, x }, index) => {
    const place = x === NO_COLUMN ? y : width + index;
    if (kind !== 'share') keep(held, index, sheet.least[place], sheet.most[place]);
  });
}

/** `twins` are b's readings, in the order of a's. */
export function addGapExtremes(
  a: BlockValues,
  b: BlockValues,
  twins: (Reading | undefined)[],
  held: Float64Array,
): void {
  const [ofA, ofB] = [a.values, b.values];
  a.cell.readings.forEach((reading, index) => {
    const twin = twins[index];
    if (!twin || reading.kind === 'share') return;
    const { y, x, given } = reading;
    // A career that only one twin counts is measured from the mean of both.
    const shared = ratioOf(a.sum(y) + b.sum(twin.y), a.sum(x) + b.sum(twin.x));
    const slopeA = isRatio(reading) ? ratioOf(a.sum(y), a.sum(x)) : shared;
    const slopeB = isRatio(reading) ? ratioOf(b.sum(twin.y), b.sum(twin.x)) : shared;
    let least = Infinity;
    let most = -Infinity;
    for (let rowA = 0, rowB = 0, end = a.count * a.width; rowA < end; rowA += a.width, rowB += b.width) {
      if (given !== NO_COLUMN && ofA[rowA + given] === 0 && ofB[rowB + twin.given] === 0) continue;
      let gap = ofA[rowA + y] - ofB[rowB + twin.y];
      if (x !== NO_COLUMN) gap -= slopeA * ofA[rowA + x] - slopeB * ofB[rowB + twin.x];
      if (gap < least) least = gap;
      if (gap > most) most = gap;
    }
    keep(held, index, least, most);
  });
}

import { add, addRemainders, emptySums, mergeSums, type Sums } from '../stats/sums.js';

/**
 * A task touches few of a game's counters. So tallies travel, and wait their turn, as only the counters that are not 0,
 * and the next task counts in the same arrays.
 */

export interface PackedSums extends Sums {
  /** Where each of `values` belongs. */
  places: Uint32Array;
}

let spare: Float64Array[] = [];

export function emptyTally(length: number): Sums {
  const at = spare.findIndex((array) => array.length === length);
  return at < 0 ? emptySums(length) : { values: spare.splice(at, 1)[0], remainders: new Map() };
}

/** Nothing may read these tallies afterwards. */
export function recycle(tallies: Sums[]): void {
  spare = tallies.map(({ values }) => values.fill(0));
}

function placesOf(values: Float64Array): number[] {
  const places: number[] = [];
  for (let at = 0; at < values.length; at++) if (values[at] !== 0) places.push(at);
  return places;
}

export function pack({ values, remainders }: Sums): PackedSums {
  const places = new Uint32Array(placesOf(values));
  const packed = new Float64Array(places.length);
  for (let at = 0; at < places.length; at++) packed[at] = values[places[at]];
  return { places, values: packed, remainders };
}

export function mergeTally(into: Sums, from: Sums | PackedSums): void {
  if ('places' in from) {
    const { places, values } = from;
    for (let at = 0; at < places.length; at++) add(into, places[at], values[at]);
    addRemainders(into, from);
  } else mergeSums(into, from);
}

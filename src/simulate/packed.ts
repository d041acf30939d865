import { add, addRemainders, emptySums, mergeSums, type Sums } from '../stats/sums.js';
import { borrow } from './buffers.js';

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

function countUsed(values: Float64Array): number {
  let used = 0;
  for (let at = 0; at < values.length; at++) if (values[at] !== 0) used++;
  return used;
}

function gather(values: Float64Array, into: PackedSums): PackedSums {
  const { places, values: packed } = into;
  for (let at = 0, next = 0; next < places.length; at++) {
    if (values[at] === 0) continue;
    places[next] = at;
    packed[next++] = values[at];
  }
  return into;
}

/** All share one buffer, which a thread can hand over without a copy. */
export function pack(tallies: Sums[]): { packed: Map<Sums, PackedSums>; buffer: ArrayBuffer } {
  const sizes = tallies.map(({ values }) => countUsed(values));
  const size = sizes.reduce((sum, each) => sum + each, 0);
  const buffer = borrow(size * (Float64Array.BYTES_PER_ELEMENT + Uint32Array.BYTES_PER_ELEMENT));
  const allValues = new Float64Array(buffer, 0, size);
  const allPlaces = new Uint32Array(buffer, allValues.byteLength, size);
  let end = 0;
  const packed = tallies.map((tally, at): [Sums, PackedSums] => {
    const start = end;
    end += sizes[at];
    const [places, values] = [allPlaces.subarray(start, end), allValues.subarray(start, end)];
    return [tally, gather(tally.values, { places, values, remainders: tally.remainders })];
  });
  return { packed: new Map(packed), buffer };
}

export function mergeTally(into: Sums, from: Sums | PackedSums): void {
  if ('places' in from) {
    const { places, values } = from;
    for (let at = 0; at < places.length; at++) add(into, places[at], values[at]);
    addRemainders(into, from);
  } else mergeSums(into, from);
}

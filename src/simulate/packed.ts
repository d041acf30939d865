import { add, addRemainders, emptySums, mergeSums, type Sums } from '../stats/sums.js';
import { borrow } from './buffers.js';

/**
 * A task touches few of a game's counters. So tallies travel, and wait their turn, as only the counters that are not 0,
 * and the next task counts in the same arrays.
 */

export interface PackedSums extends Pick<Sums, 'remainders'> {
  values: Float32Array | Float64Array;
  /** Where each of `values` belongs. */
  places: Uint16Array | Uint32Array;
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

interface Form {
  size: number;
  bytes: number;
  Values: typeof Float32Array | typeof Float64Array;
  Places: typeof Uint16Array | typeof Uint32Array;
}

/** Nearly all tallies are short, and their counts exact in half a double. A saved file always has the wide kinds. */
function formOf(values: Float64Array, isWide: boolean): Form {
  let size = 0;
  let isExact = !isWide;
  for (let at = 0; at < values.length; at++) {
    if (values[at] === 0) continue;
    size++;
    if (Math.fround(values[at]) !== values[at]) isExact = false;
  }
  const Values = isExact ? Float32Array : Float64Array;
  const Places = isWide || values.length > 2 ** 16 ? Uint32Array : Uint16Array;
  const bytes = 8 * Math.ceil((size * (Values.BYTES_PER_ELEMENT + Places.BYTES_PER_ELEMENT)) / 8);
  return { size, Values, Places, bytes };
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
export function pack(tallies: Sums[], isWide: boolean): { packed: Map<Sums, PackedSums>; buffer: ArrayBuffer } {
  const forms = tallies.map(({ values }) => formOf(values, isWide));
  const buffer = borrow(forms.reduce((sum, { bytes }) => sum + bytes, 0));
  let start = 0;
  const packed = tallies.map((tally, at): [Sums, PackedSums] => {
    const { size, Values, Places, bytes } = forms[at];
    const values = new Values(buffer, start, size);
    const places = new Places(buffer, start + values.byteLength, size);
    start += bytes;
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

import { add, emptySums, type Sums, settle } from './sums.js';

/** Rows of exact sums, each under a number that is not known beforehand. Plain data, which merges in any order. */
export interface KeyedSums extends Sums {
  width: number;
  keys: number[];
}

const places = new WeakMap<KeyedSums, Map<number, number>>();

export function emptyKeyed(width: number): KeyedSums {
  return { width, keys: [], ...emptySums(0) };
}

/** Where a key's row starts. A new key gets a row of zeros. */
function startOf(sums: KeyedSums, key: number): number {
  const { keys, width } = sums;
  const known = places.get(sums) ?? new Map(keys.map((each, at) => [each, at * width]));
  places.set(sums, known);
  if (!known.has(key)) known.set(key, (keys.push(key) - 1) * width);
  if (sums.values.length < keys.length * width) {
    const larger = new Float64Array(2 * keys.length * width);
    larger.set(sums.values);
    sums.values = larger;
  }
  return known.get(key) as number;
}

export function addRow(sums: KeyedSums, key: number, row: readonly number[]): void {
  const start = startOf(sums, key);
  for (let column = 0; column < row.length; column++) add(sums, start + column, row[column]);
}

export function mergeKeyed(into: KeyedSums, from: KeyedSums): void {
  const { keys, width, values, remainders } = from;
  keys.forEach((key, at) => {
    const start = startOf(into, key);
    for (let column = 0; column < width; column++) {
      add(into, start + column, values[at * width + column]);
      const remainder = remainders.get(at * width + column);
      if (remainder) into.remainders.set(start + column, (into.remainders.get(start + column) ?? 0n) + remainder);
    }
  });
}

/** A copy in the one form that these sums have, whatever order they were added in. Its keys rise. */
export function settledKeyed(sums: KeyedSums): KeyedSums {
  const { width, keys } = sums;
  const copy = { width, keys: keys.toSorted((a, b) => a - b), ...emptySums(keys.length * width) };
  mergeKeyed(copy, sums);
  settle(copy);
  return copy;
}

export function keyedRows(sums: KeyedSums): { key: number; row: number[] }[] {
  const { keys, width, values } = settledKeyed(sums);
  return keys.map((key, at) => ({ key, row: [...values.subarray(at * width, (at + 1) * width)] }));
}

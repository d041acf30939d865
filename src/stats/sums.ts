/**
 * Sums that do not depend on the order of adding, so threads and shards cannot change a result's last digit.
 * Whatever floating point would round away (Knuth's two-sum finds it) is kept aside as a big integer.
 */
export interface Sums {
  values: Float64Array;
  remainders: Map<number, bigint>;
}

const SCALE = 2 ** 400;
/** Values may be this large, so that their squares still fit once scaled. */
export const LARGEST_VALUE = 1e80;

const scaled = (value: number): bigint => BigInt(Math.round(value * SCALE));

export function emptySums(length: number): Sums {
  return { values: new Float64Array(length), remainders: new Map() };
}

function keep({ remainders }: Sums, index: number, remainder: bigint): void {
  remainders.set(index, (remainders.get(index) ?? 0n) + remainder);
}

export function add(sums: Sums, index: number, value: number): void {
  const before = sums.values[index];
  const after = before + value;
  const added = after - before;
  const lost = before - (after - added) + (value - added);
  sums.values[index] = after;
  if (lost !== 0) keep(sums, index, scaled(lost));
}

export function mergeSums(into: Sums, from: Sums): void {
  const { values } = from;
  for (let index = 0; index < values.length; index++) if (values[index] !== 0) add(into, index, values[index]);
  addRemainders(into, from);
}

export function addRemainders(into: Sums, from: Pick<Sums, 'remainders'>): void {
  for (const [index, remainder] of from.remainders) keep(into, index, remainder);
}

/** Puts sums in the one form that they have whatever order they were added in. */
export function settle(sums: Sums): void {
  const { values, remainders } = sums;
  for (const [index, remainder] of remainders) {
    const exact = scaled(values[index]) + remainder;
    values[index] = total(sums, index);
    remainders.set(index, exact - scaled(values[index]));
    if (remainders.get(index) === 0n) remainders.delete(index);
  }
}

export function total(sums: Sums, index: number): number {
  const remainder = sums.remainders.get(index);
  return remainder ? Number(scaled(sums.values[index]) + remainder) / SCALE : sums.values[index];
}

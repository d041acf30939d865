import { ATTRIBUTES } from './rules.js';

/** The ways that a musician's attributes can be dealt, laid out once so that a career only picks one. */

function orders(values: number[]): number[][] {
  if (values.length === 0) return [[]];
  return values.flatMap((first, index) => orders(values.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

/** Every order of the five lesser values, as their places in `characters.array`. */
const ORDERS = orders([1, 2, 3, 4, 5]);
export const DEALS = ORDERS.length;

/** Seats and variants mostly share their deals, which spares both time and the processor's cache. */
const known = new Map<string, Int32Array>();

/** A row of attributes for each deal. The array's first value goes to `part`, and a `given` value replaces the dealt one. */
export function dealsOf(array: readonly number[], part: number, given: (number | undefined)[] = []): Int32Array {
  const key = `${array} ${part} ${ATTRIBUTES.map((_, attribute) => given[attribute])}`;
  if (known.size > 1000) known.clear();
  const row = (order: number[]): number[] =>
    order.toSpliced(part, 0, 0).map((place, attribute) => given[attribute] ?? array[place]);
  const deals = known.get(key) ?? Int32Array.from(ORDERS.flatMap(row));
  known.set(key, deals);
  return deals;
}

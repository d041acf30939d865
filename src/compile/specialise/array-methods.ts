import { seldom } from '../../dice/hints.js';

/** An array's own methods, written out so that they can be compiled like any rule. */

type Each<T, R> = (item: T, index: number) => R;

function findIndex<T>(list: T[], test: Each<T, unknown>): number {
  for (const [index, item] of list.entries()) if (test(item, index)) return index;
  return -1;
}

/** The rules search for what is rare, such as a member with no Hope, so here and in `some` a branch costs the least. */
function find<T>(list: T[], test: Each<T, unknown>): T | undefined {
  for (const [index, item] of list.entries()) if (seldom(Boolean(test(item, index)))) return item;
  return undefined;
}

function some<T>(list: T[], test: Each<T, unknown>): boolean {
  for (const [index, item] of list.entries()) if (seldom(Boolean(test(item, index)))) return true;
  return false;
}

function every<T>(list: T[], test: Each<T, unknown>): boolean {
  return !some(list, (item, index) => !test(item, index));
}

function forEach<T>(list: T[], work: Each<T, unknown>): void {
  for (const [index, item] of list.entries()) work(item, index);
}

function reduce<T, R>(list: T[], add: (total: R, item: T, index: number) => R, start: R): R {
  let total = start;
  for (const [index, item] of list.entries()) total = add(total, item, index);
  return total;
}

function includes<T>(list: T[], wanted: T): boolean {
  return some(list, (item) => item === wanted);
}

function indexOf<T>(list: T[], wanted: T): number {
  return findIndex(list, (item) => item === wanted);
}

/** Each takes the array, and then exactly the arguments that it names. */
export const ARRAY_METHODS = new Map<unknown, (...args: never[]) => unknown>(
  Object.entries({ findIndex, find, some, every, forEach, reduce, includes, indexOf }).map(([name, written]) => [
    Array.prototype[name as 'find'],
    written,
  ]),
);

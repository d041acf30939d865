/** Questions about the members, a table's rows or a pile. */

export function sumOf<T>(list: Iterable<T>, value: (item: T) => number): number {
  let sum = 0;
  for (const item of list) sum += value(item);
  return sum;
}

export function countOf<T>(list: Iterable<T>, test: (item: T) => unknown): number {
  return sumOf(list, (item) => (test(item) ? 1 : 0));
}

type Listed<T> = Iterable<T> & {
  readonly length: number;
  at(place: number): T | undefined;
  highest?(scoreOf: (item: T) => number): T;
};

/** The item with the highest score, and the first on a tie. The list must not be empty. */
export function highest<T>(list: Listed<T>, scoreOf: (item: T) => number): T {
  if (list.highest) return list.highest(scoreOf);
  const first = list.at(0) as T;
  let best = first;
  let most = scoreOf(first);
  for (const item of list) {
    const score = scoreOf(item);
    if (score > most) {
      best = item;
      most = score;
    }
  }
  return best;
}

export function lowest<T>(list: Listed<T>, scoreOf: (item: T) => number): T {
  return highest(list, (item) => 0 - scoreOf(item));
}

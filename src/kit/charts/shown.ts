import type { Shown } from '../game.js';

/** Reading a variant's tables, to draw and caption its figures. */

/** The columns that `shareOf` and a rate tally's `rate` give a row. */
export interface Rate {
  n: number;
  mean: number;
  low: number | null;
  high: number | null;
}

/** A chart leaves out points that rest on fewer observations than this. Its table keeps them. */
export const FEWEST = 30;

export function rowsOf<Row>({ tables }: Pick<Shown<unknown>, 'tables'>, table: string): Row[] {
  return tables[table] as Row[];
}

/** The first of the items with the highest score. There must be at least one. */
export function highest<T>(items: readonly T[], score: (item: T) => number): T {
  return items.reduce((best, item) => (score(item) > score(best) ? item : best));
}

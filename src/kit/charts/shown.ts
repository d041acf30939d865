import type { Shown } from '../game.js';
import { highest, lowest } from '../play/lists.js';
import type { LinePoint } from './lines.js';

export { highest };

/** Reading a variant's tables, to draw and caption its figures. */

/** The columns that `shareOf` and a rate tally's `rate` give a row. */
export type Rate = {
  n: number;
  mean: number;
  low: number | null;
  high: number | null;
};

/** A chart leaves out points that rest on fewer observations than this. Its table keeps them. */
export const FEWEST = 30;

export function rowsOf<Row>({ tables }: Pick<Shown<unknown>, 'tables'>, table: string): Row[] {
  return tables[table] as Row[];
}

/** The items with the highest score and with the lowest. There must be at least one. */
export function extremes<T>(items: readonly T[], score: (item: T) => number): [most: T, least: T] {
  return [highest(items, score), lowest(items, score)];
}

/** A row's mean and interval, as a bar takes them. */
export function barOf(
  { mean, low, high }: Omit<Rate, 'n'>,
  times = 1,
): { value: number; low: number | null; high: number | null } {
  return { value: mean * times, low: low && low * times, high: high && high * times };
}

/** The same, as a line's point. */
export function pointOf(x: number, row: Omit<Rate, 'n'>, series?: string, times = 1): LinePoint {
  const { value, ...interval } = barOf(row, times);
  return { x, y: value, ...interval, series };
}

/** The rows that rest on enough observations to draw. */
export function solid<Row extends { n: number }>(rows: readonly Row[]): Row[] {
  return rows.filter((row) => row.n >= FEWEST);
}

/** One measure's rows, from a table of `game.rates`, where they rest on enough observations to draw. */
export function measured<Row extends { n: number; measure: string }>(
  rows: readonly Row[],
  measure: Row['measure'],
): Row[] {
  return solid(rows).filter((row) => row.measure === measure);
}

export function solidRows<Row>(shown: Pick<Shown<unknown>, 'tables'>, table: string): (Row & Rate)[] {
  return solid(rowsOf<Row & Rate>(shown, table));
}

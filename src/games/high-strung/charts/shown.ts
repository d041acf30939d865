import type { Shown } from '../../game.js';
import type { BandSetup } from '../players.js';

export type BandShown = Shown<BandSetup>;

export interface Rate {
  n: number;
  mean: number;
  low: number | null;
  high: number | null;
}

/** A chart leaves out points that rest on fewer observations than this. Its table keeps them. */
export const FEWEST = 30;

export function rowsOf<Row>({ tables }: BandShown, table: string): Row[] {
  return tables[table] as Row[];
}

export function highest<T>(items: readonly T[], score: (item: T) => number): T {
  return items.reduce((best, item) => (score(item) > score(best) ? item : best));
}

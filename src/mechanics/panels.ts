import { counted } from '../text/numbers.js';

/** A chart of counters has a panel for each, up to this many. */
export const MOST_PANELS = 8;

export const leftOut = (all: unknown[], table: string): string =>
  all.length > MOST_PANELS ? ` ${table}.csv also has the other ${counted(all.length - MOST_PANELS, 'counter')}.` : '';

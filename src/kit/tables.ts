import { histogramQuantile } from '../stats/histogram.js';
import { reach, wilson } from '../stats/intervals.js';
import type { CountTally } from '../stats/tallies.js';
import { tidy } from '../text/numbers.js';
import type { Rate } from './charts/shown.js';
import type { Counted, Metric, Row } from './game.js';

/** What games share in declaring metrics, and in turning tallies into tables. */

/** A metric that is 1 or 0 in each career. */
export const share = (name: string, label: string): Metric => ({ name, label, kind: 'share' });
/** A metric that is never negative. */
export const amount = (name: string, label: string): Metric => ({ name, label, kind: 'amount' });
/** A metric that may have either sign. */
export const signed = (name: string, label: string): Metric => ({ name, label, kind: 'number' });

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
export const sum = (counts: ArrayLike<number>): number => Array.from(counts).reduce((total, count) => total + count, 0);

/** `count` out of `n` independent careers, with its 95% interval, as a table's columns. */
export function shareOf(count: number, n: number): Rate {
  const [low, high] = wilson(count / n, n, reach(0.05));
  return { n, mean: tidy(count / n), low: tidy(low), high: tidy(high) };
}

/** The part of `Counted` that plain counts are read from. */
export interface Counts {
  careers: number;
  counts(tally: string): Pick<CountTally, 'rows' | 'row'>;
}

/** One seat's grids, of the tallies that have one for each. */
export function ofSeat(counted: Counts, seat: number, seats: number): Counts {
  return {
    careers: counted.careers,
    counts(tally) {
      const all = counted.counts(tally);
      return { rows: all.rows / seats, row: (row) => all.row(row * seats + seat) };
    },
  };
}

/** The rows of every seat in turn, made from its own grids. Each starts with the member's name, in this column. */
export function bySeats<Column extends string, Line>(
  column: Column,
  members: readonly { name: string }[],
  counted: Counts,
  rowsOf: (own: Counts, seat: number) => Line[],
): (Record<Column, string> & Line)[] {
  return members.flatMap(({ name }, seat) =>
    rowsOf(ofSeat(counted, seat, members.length), seat).map((row) => Object.assign({ [column]: name } as never, row)),
  );
}

/**
 * A tally of rates as a table: a line for each measure, counted from 0, of each row that had an occasion. `key` gives
 * the columns that start the line.
 */
export function rateRows<Key extends object>(
  counted: Pick<Counted, 'rates'>,
  name: string,
  key: (row: number, measure: number) => Key,
  kind: 'amount' | 'number' = 'amount',
): (Key & Rate)[] {
  const tally = counted.rates(name);
  const lines = (row: number): (Key & Rate)[] =>
    upTo(tally.columns - 1).map((measure) =>
      // A spread would give each of a sweep's many rows a hidden class of its own.
      Object.assign({}, key(row, measure), tally.rate(row, 1 + measure, kind) as Rate),
    );
  return upTo(tally.rows).flatMap((row) => (tally.total(row, 0) > 0 ? lines(row) : []));
}

/**
 * The share of careers that have reached each ending, session by session. The tally has a row for each session,
 * from 0, and a column for each ending. `time` names the sessions' column.
 */
export function endingRows<Time extends string = 'session'>(
  counted: Counts,
  tally: string,
  endings: readonly string[],
  time = 'session' as Time,
): (Record<Time, number> & { ending: string; careers: number } & Rate & Row)[] {
  const counts = counted.counts(tally);
  const soFar = endings.map(() => 0);
  return upTo(counts.rows).flatMap((session) =>
    endings.map((ending, column) => {
      soFar[column] += counts.row(session)[column];
      const when = { [time]: session } as Record<Time, number>;
      return { ...when, ending, careers: soFar[column], ...shareOf(soFar[column], counted.careers) };
    }),
  );
}

export const QUANTILES = { p5: 0.05, p25: 0.25, median: 0.5, p75: 0.75, p95: 0.95 };

/** The quantiles of a histogram filled through `binOf`, as a table's columns. A wide bin's middle may pass `most`. */
export function quantileColumns(counts: ArrayLike<number>, prefix = '', most = Infinity): Row {
  return Object.fromEntries(
    Object.entries(QUANTILES).map(([name, part]) => {
      const value = histogramQuantile(counts, part);
      return [prefix + name, value === null ? null : Math.min(value, most)];
    }),
  );
}

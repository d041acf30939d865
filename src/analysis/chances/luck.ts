import { mean, sampleCorrelation, sampleCovariance, sampleVariance } from 'simple-statistics';
import type { Game, Metric } from '../../kit/game.js';
import { mechanicsIn } from '../../mechanics/extend.js';
import { metricIn, NO_COLUMN, type Reading } from '../../scenario/columns.js';
import { canStop, NOTHING_KEPT, type PlayFutures, type Until } from '../../simulate/futures.js';
import { BLOCK, type ReadyCell } from '../../simulate/group.js';
import { tidy } from '../../text/numbers.js';

/**
 * Finds the luck that turned a session. Futures of the session before are stopped after this one, which shows what it
 * might have brought, and also played out, which shows how much each of those things matters.
 */

export interface Luck {
  metric: Metric;
  /** What the session added to it, and what it added in the average future. */
  actual: number;
  usual: number;
}

interface Stretch {
  game: Game;
  cell: ReadyCell;
  play: PlayFutures;
  /** The outcome, and how much its chance changed after session `from`, up to and with `to`. */
  reading: Reading;
  from: number;
  to: number;
  change: number;
  futures: number;
}

const MOST_FUTURES = 1500;
const MOST_NAMED = 2;
/** To be named, a figure must account for this much of the change, and go with the outcome by this many errors. */
const [LEAST_PART, LEAST_ERRORS] = [0.25, 3];
/** Two figures that move together this closely are one piece of luck. */
const ALIKE = 0.8;

export function luckIn({ game, cell, play, reading, from, to, change, futures }: Stretch): Luck[] {
  if (!canStop(game) || from === NOTHING_KEPT || reading.x !== NO_COLUMN) return [];
  const rowsOf = (until: Until, count: number): Float64Array[] => {
    const rows: Float64Array[] = [];
    while (rows.length < count) {
      const { values, width, count: played } = play(until, rows.length + 1, Math.min(BLOCK, count - rows.length));
      for (let index = 0; index < played; index++) rows.push(values.slice(index * width, (index + 1) * width));
    }
    return rows;
  };
  const count = Math.min(MOST_FUTURES, futures);
  const outcomes = rowsOf({ lastKept: from }, count).map((row) => row[reading.y]);
  const stopped = rowsOf({ lastKept: from, stopAfter: to }, count);
  const [[before], [after]] = [from, to].map((session) => rowsOf({ lastKept: session, stopAfter: session }, 1));
  // What is held at the end only sums up the ledger's lines, and a seat's figures repeat the table's.
  const held = game.resources?.(cell.live).flatMap(({ held, lines }) => (lines.length > 1 ? held : [])) ?? [];
  const quiet = mechanicsIn(game).flatMap(({ name, counters }) =>
    counters.filter(({ isQuiet }) => isQuiet).map((counter) => `${name}.${counter.name}`),
  );
  // Every career that is stopped has run out of time.
  const untold = [...held, ...quiet, game.outOfTime];
  const candidates = cell.readings.filter(
    ({ name, y, x }) =>
      x === NO_COLUMN && y < cell.columns.played.length && !untold.includes(name) && !/^seat\d+\./.test(name),
  );
  const weighed = candidates.flatMap((candidate) => {
    const added = stopped.map((row) => row[candidate.y] - before[candidate.y]);
    const [actual, usual] = [after[candidate.y] - before[candidate.y], mean(added)];
    const part = ((sampleCovariance(added, outcomes) / sampleVariance(added)) * (actual - usual)) / change;
    const isClear = Math.abs(sampleCorrelation(added, outcomes)) * Math.sqrt(count) > LEAST_ERRORS;
    return isClear && part >= LEAST_PART ? [{ candidate, added, actual, usual, part }] : [];
  });
  const named: typeof weighed = [];
  const rank = ({ candidate, part }: (typeof weighed)[number]): number =>
    candidate.y === reading.y ? 2 : Math.min(1, part);
  for (const each of weighed.sort((a, b) => rank(b) - rank(a)))
    if (named.every(({ added }) => Math.abs(sampleCorrelation(added, each.added)) < ALIKE)) named.push(each);
  return named
    .slice(0, MOST_NAMED)
    .map(({ candidate, actual, usual }) => ({ metric: metricIn(candidate), actual: tidy(actual), usual: tidy(usual) }));
}

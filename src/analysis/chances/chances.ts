import { thinned } from '../../kit/charts/figure.js';
import type { Metric } from '../../kit/game.js';
import { sum } from '../../kit/tables.js';
import { type Cell, cellLabel } from '../../scenario/cells.js';
import { metricIn, type Reading } from '../../scenario/columns.js';
import { refuse } from '../../scenario/input.js';
import type { Scenario } from '../../scenario/scenario.js';
import { readChoice, readNumber } from '../../scenario/values.js';
import { Futures, type Heard, NOTHING_KEPT, type PlayFutures, type Said, sessionWord } from '../../simulate/futures.js';
import { BLOCK, ready } from '../../simulate/group.js';
import { explained } from '../../simulate/simulation.js';
import { type Estimate, estimate, MOMENT_NAMES } from '../../stats/estimate.js';
import { InputError } from '../../text/problem.js';
import { costOf } from '../search-size.js';
import { type Luck, luckIn } from './luck.js';
import { rareEvents } from './rare-events.js';

/** One career's chance of an outcome after each session: the mean of many futures that keep its dice so far. */

export interface ChancesChoices {
  /** The metric whose chance, or expected value, is followed through the career. */
  chances?: string;
  /** How many futures are played after each session. By default, what about a second allows. */
  futures?: number | string;
}

export interface Chance extends Pick<Estimate, 'n' | 'mean' | 'se' | 'low' | 'high'> {
  /** Null before any dice are rolled. Then comes 0, or the last session played before a `start`, for the setting up. */
  session: number | null;
}

export interface Turn {
  /** The place, among the points, of the chance that followed it. */
  point: number;
  /** How this session's figures differed from those of the futures, where that goes with the change. */
  luck: Luck[];
  /** The sentences of the replay that are rarest in other sessions. */
  events: string[];
}

export interface Chances {
  metric: Metric;
  /** What the game calls a session. */
  unit: string;
  futures: number;
  points: Chance[];
  /** The largest changes, in the order of play. */
  turns: Turn[];
}

/** In careers of the default High Strung band. */
const USUAL_WORK = 110_000;
const [USUAL_MOST_FUTURES, MOST_FUTURES] = [10_000, 1_000_000];
const [FEWEST_POINTS, MOST_POINTS] = [12, 120];
const SAMPLED_CAREERS = 5;
/** What happens in all of so many retellings was bound to. An even chance passes for that once in 256 times. */
const RETOLD = 8;
const MOST_TURNS = 4;
/** A turn moves the chance by this much of the outcome's standard deviation: 5 points, for an even chance. */
const LEAST_TURN = 0.1;

function meanOf(play: PlayFutures, lastKept: number, futures: number, reading: Reading): Estimate {
  const sums = { n: 0, y: 0, yy: 0, x: 0, xx: 0, xy: 0 };
  let negative = false;
  for (let done = 0; done < futures; done += BLOCK) {
    const sheet = play({ lastKept }, done + 1, Math.min(BLOCK, futures - done));
    const moments = sheet.moments(reading);
    for (const name of MOMENT_NAMES) sums[name] += moments[name];
    negative ||= sheet.hasNegative(reading.y);
  }
  return estimate(sums, negative ? 'number' : reading.kind);
}

/** The places of the largest changes that the futures' own luck cannot explain. */
function turningPoints(found: Estimate[]): number[] {
  const least = LEAST_TURN * (found[0].sd ?? 0);
  return found
    .flatMap(({ mean, se }, at) => {
      const before = found[at - 1];
      if (before?.mean == null || mean === null) return [];
      const size = Math.abs(mean - before.mean);
      return size > Math.max(least, 3 * Math.hypot(se ?? 0, before.se ?? 0)) ? [{ at, size }] : [];
    })
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_TURNS)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
}

function follow(scenario: Scenario, cell: Cell, career: number, metric: string, asked?: number): Chances {
  const { game, seed, measures } = scenario;
  const label = cellLabel(cell);
  const [readied] = ready(game, { seed, measures, pairs: [], cells: [{ setup: cell.setup, label }] }).cells;
  const reading =
    readied.readings.find(({ name }) => name === metric) ??
    refuse({ value: metric, place: { file: '--chances' } }, `${label} has no ${metric}. Choose another variant.`);
  const source = new Futures(game, readied, seed);
  const own = source.heard(career);
  const sample = Array.from({ length: SAMPLED_CAREERS }, (_, index) => source.heard(index + 1));
  const length = Math.max(own.size, sum(sample.map(({ size }) => size)) / sample.length);
  const work = USUAL_WORK / costOf(game, length, cell.setup.members.length);
  // A career too long for one block of futures after every session is followed in steps, unless more work is asked for.
  const steps = asked ? MOST_POINTS : Math.max(FEWEST_POINTS, Math.min(MOST_POINTS, Math.floor(work / BLOCK)));
  const kept = [NOTHING_KEPT, ...thinned([...own.keys()], steps)];
  const affordable = work / kept.length;
  const futures = asked ?? Math.min(USUAL_MOST_FUTURES, Math.max(1, Math.round(affordable / BLOCK)) * BLOCK);

  const play = source.ofCareer(career);
  // After the last session there is only one future, which is the career itself.
  const found = kept.map((lastKept, at) => meanOf(play, lastKept, at < kept.length - 1 ? futures : 1, reading));
  const rarest = rareEvents([own, ...sample], cell.setup.members);
  const turns = turningPoints(found).map((point) => {
    const [from, to] = [kept[point - 1], kept[point]];
    const change = (found[point].mean ?? 0) - (found[point - 1].mean ?? 0);
    const during = (heard: Heard): Said[] =>
      [...heard].flatMap(([session, texts]) => (session > from && session <= to ? texts : []));
    const others = Array.from({ length: RETOLD }, (_, other) =>
      during(source.heard(career, true, { lastKept: from, stopAfter: to }, other + 1)),
    );
    const ending =
      point === kept.length - 1
        ? during(own)
            .slice(-1)
            .map(({ text }) => text)
        : [];
    return {
      point,
      luck: luckIn({ game, cell: readied, play, reading, from, to, change, futures }),
      events: from === NOTHING_KEPT ? [] : [...new Set([...rarest(during(own), others), ...ending])],
    };
  });
  const points = found.map(({ n, mean, se, low, high }, at) => ({
    session: at === 0 ? null : source.numberOf(kept[at]),
    ...(at < kept.length - 1 ? { n, mean, se, low, high } : { n, mean, se: 0, low: mean, high: mean }),
  }));
  return { metric: metricIn(reading), unit: sessionWord(game), futures, points, turns };
}

export function chancesOf(
  scenario: Scenario,
  cell: Cell,
  career: number,
  choices: ChancesChoices,
): Chances | undefined {
  const { chances, futures } = choices;
  if (chances === undefined) {
    if (futures === undefined) return undefined;
    throw new InputError('this sizes --chances. Give that too, with a metric.', { file: '--futures' });
  }
  const metric = readChoice({ value: chances, place: { file: '--chances' } }, 'metric', scenario.metrics);
  const asked =
    futures === undefined
      ? undefined
      : readNumber({ value: String(futures), place: { file: '--futures' } }, [2, MOST_FUTURES], true);
  try {
    return follow(scenario, cell, career, metric, asked);
  } catch (error) {
    throw explained(error, scenario);
  }
}

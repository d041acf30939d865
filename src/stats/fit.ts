import { probit } from 'simple-statistics';

/**
 * A Monte Carlo test of one observed history against many simulated ones. The observed one joins them, and all are
 * scored alike. If it came from the same model, its rank among them is uniform whatever the scores are, so the share
 * that fit as badly is a p-value that needs no theory. The scores only decide what the test can notice.
 */

/**
 * One quantity at several times. Each array has a value for every history, the observed one last. −Infinity means
 * that its subject has dropped out by then.
 */
export interface Track {
  /** Tracks of one group are scored together. */
  group: string;
  /** Rising. */
  times: { time: number; values: Float64Array }[];
}

/**
 * How much each score counts. Most wrong rules push a quantity steadily one way, so the first three count most.
 * Those were the best at telling High Strung's grind from a lighter and a heavier one.
 */
const WEIGHTS = {
  /** Its steps from one time to the next, up or down. */
  drift: 4,
  level: 2,
  /** How differently a group's tracks step at one time. */
  scatter: 2,
  /** How far down its worse steps go. */
  falls: 1,
  /** The oddest single step. */
  leap: 1,
  /** The track that lies farthest from its group's. */
  track: 0.5,
  missing: 0.5,
};
export type Trait = keyof typeof WEIGHTS;

export interface Fit {
  /** The share of all the histories, the observed one included, that fit at least as badly. */
  worse: number;
  /** What is most unusual in it. `track` is a place in what was given. */
  oddest: { trait: Trait; isHigh: boolean; track: number; time: number };
}

/** For each value, a function of how many are below it and how many equal it. NaN stays NaN. */
function byRank(values: Float64Array, score: (below: number, equal: number, all: number) => number): Float64Array {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const scores = new Map<number, number>();
  for (let below = 0, above = 0; below < sorted.length; below = above) {
    while (sorted[above] === sorted[below]) above++;
    scores.set(sorted[below], score(below, above - below, sorted.length));
  }
  return values.map((value) => scores.get(value) ?? Number.NaN);
}

const normalScores = (values: Float64Array): Float64Array =>
  byRank(values, (below, equal, all) => probit((below + equal / 2) / all));

function meanOf(values: Float64Array): number {
  let [sum, count] = [0, 0];
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    sum += value;
    count++;
  }
  return sum / count;
}

function centred(values: Float64Array): Float64Array {
  const mean = meanOf(values);
  return values.map((value) => value - mean);
}

/** Each history's sum over the root of its count, so that short ones spread about as widely as long ones. */
function pooled(columns: Float64Array[], size: number): Float64Array {
  return new Float64Array(size).map((_, history) => {
    let [sum, count] = [0, 0];
    for (const column of columns) {
      if (Number.isNaN(column[history])) continue;
      sum += column[history];
      count++;
    }
    return count && sum / Math.sqrt(count);
  });
}

interface Placed {
  track: number;
  time: number;
  values: Float64Array;
}

interface Score extends Placed {
  trait: Trait;
  /** For a score of which only high values are odd: which way the observed history strays. */
  isHigh?: boolean;
}

/** Each history's greatest distance from 0 in any of these, placed where the observed one has its own. */
function farthest(trait: Trait, all: Placed[], size: number): Score {
  const values = new Float64Array(size);
  let found = { ...all[0], isHigh: true };
  for (const each of all) {
    if (Math.abs(each.values[size - 1]) > values[size - 1]) found = { ...each, isHigh: each.values[size - 1] > 0 };
    for (let history = 0; history < size; history++)
      values[history] = Math.max(values[history], Math.abs(each.values[history]) || 0);
  }
  return { ...found, trait, values };
}

function standardised(values: Float64Array): Float64Array {
  const gaps = centred(values);
  const spread = Math.sqrt(meanOf(gaps.map((gap) => gap * gap))) || 1;
  return gaps.map((gap) => gap / spread);
}

/** The variance of each history's values among these columns. */
function scatterOf(columns: Float64Array[], size: number): Float64Array {
  return new Float64Array(size).map((_, history) => {
    let [sum, squares, count] = [0, 0, 0];
    for (const column of columns) {
      if (Number.isNaN(column[history])) continue;
      sum += column[history];
      squares += column[history] ** 2;
      count++;
    }
    return count > 1 ? (squares - sum ** 2 / count) / (count - 1) : Number.NaN;
  });
}

function scoresOf(tracks: (Track & { track: number })[], size: number): Score[] {
  const levels = tracks.map(({ times }) => times.map(({ values }) => normalScores(values)));
  // The first step is from nothing, so it is the first value itself.
  const steps = tracks.flatMap(({ track, times }) =>
    times.map(({ time, values: now }, at) => {
      const values = now.map((value, history) => value - (at > 0 ? times[at - 1].values[history] : 0));
      const span = `${times[at - 1]?.time} to ${time}`;
      return { track, time, span, values: values.map((step) => (Number.isFinite(step) ? step : Number.NaN)) };
    }),
  );
  const ranked = steps.map(({ values }) => normalScores(values));
  const falls = ranked.map((scores) => centred(scores.map((score) => Math.max(-score, 0))));
  const scatters = [...new Set(steps.map(({ span }) => span))].map((shared) => {
    const together = steps.filter(({ span }) => span === shared).map(({ values }) => centred(values));
    return normalScores(scatterOf(together, size));
  });
  const whole = (trait: Trait, columns: Float64Array[]): Score => ({
    trait,
    track: tracks[0].track,
    time: 0,
    values: pooled(columns, size),
  });
  const level = whole('level', levels.flat());
  const apart = tracks.map(({ track }, at) => {
    const values = pooled(levels[at], size).map(
      (own, history) => own - level.values[history] / Math.sqrt(tracks.length),
    );
    return { track, time: 0, values: standardised(values) };
  });
  return [
    level,
    whole('drift', ranked),
    whole('falls', falls),
    ...(tracks.length > 1 ? [whole('scatter', scatters), farthest('track', apart, size)] : []),
    farthest(
      'leap',
      steps.map((step) => ({ ...step, values: standardised(step.values) })),
      size,
    ),
  ];
}

/** `weights` say how much each history counts in the share. By default they count alike. */
export function fitOf(tracks: Track[], weights?: Float64Array): Fit {
  const size = tracks[0].times[0].values.length;
  const numbered = tracks.map((each, track) => ({ ...each, track }));
  const missing = new Float64Array(size);
  for (const { values } of tracks.flatMap(({ times }) => times))
    for (let history = 0; history < size; history++) missing[history] += Number(!Number.isFinite(values[history]));
  const scores: Score[] = [
    { trait: 'missing', track: 0, time: 0, values: missing },
    ...[...new Set(tracks.map(({ group }) => group))].flatMap((name) =>
      scoresOf(
        numbered.filter(({ group }) => group === name),
        size,
      ),
    ),
  ];
  // How rare each score is, in either direction unless only one is odd.
  const tails = scores.map(({ values, isHigh }) =>
    byRank(values, (below, equal, all) =>
      isHigh === undefined ? Math.min(1, (2 * Math.min(below + equal, all - below)) / all) : (all - below) / all,
    ),
  );
  // The rarest score counts most, and a second nearly as rare adds to it.
  const misfit = missing.map((_, history) =>
    tails.reduce((sum, tail, at) => sum + WEIGHTS[scores[at].trait] / tail[history], 0),
  );
  const own = tails.map((tail, at) => tail[size - 1] / WEIGHTS[scores[at].trait]);
  const { trait, track, time, values, isHigh } = scores[own.indexOf(Math.min(...own))];
  const isAbove = (): boolean =>
    values.filter((value) => value > values[size - 1]).length <
    values.filter((value) => value < values[size - 1]).length;
  const weightOf = (counts: (each: number) => boolean): number =>
    misfit.reduce((sum, each, history) => sum + (counts(each) ? (weights?.[history] ?? 1) : 0), 0);
  return {
    worse: weightOf((each) => each >= misfit[size - 1]) / weightOf(() => true),
    oddest: { trait, track, time, isHigh: isHigh ?? isAbove() },
  };
}

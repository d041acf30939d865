import { tidy } from '../text/numbers.js';
import { type Sampled, type Support, usualInterval } from './support.js';

/** A share is 1 or 0 in each career, an amount is never negative, and a number may be anything. */
export type MetricKind = 'share' | 'amount' | 'number';

/** A mean and how well it is known. Null stands for "not defined". */
export interface Estimate {
  kind: MetricKind;
  n: number;
  mean: number | null;
  /** The spread from one career to the next. */
  sd: number | null;
  /** The standard error of the mean. */
  se: number | null;
  /** The 95% interval of the mean. Null too for a figure that has never varied, unless it is a share. */
  low: number | null;
  high: number | null;
  /** For verdicts. A share needs none, as its mean and `n` say it all. */
  support?: Support;
}

/** The lowest and highest of the careers' values, or of the gaps between twins. */
export interface Extremes {
  least: number;
  most: number;
  /** For a ratio, they are of the residuals y − ratio × x, and so lie around 0 and not around the mean. */
  residuals?: boolean;
}

/** Sums over careers, for estimating Σy / Σx. A plain mean has x = 1. */
export interface Moments {
  n: number;
  y: number;
  yy: number;
  x: number;
  xx: number;
  xy: number;
}

/** In the order that totals keep them. */
export const MOMENT_NAMES = ['n', 'y', 'yy', 'x', 'xx', 'xy'] as const;

/** Sums of products between the twin careers of variants a and b: `yx` is Σ(a's y × b's x). */
export interface CrossMoments {
  yy: number;
  yx: number;
  xy: number;
  xx: number;
}

/** Variance below this share of the terms that were subtracted to find it is rounding error. */
const ROUNDING = 1e-13;
const NO_SPREAD = { sd: null, se: null, low: null, high: null };

/** The covariance of two ratios of sums, by the delta method, and the size of the terms behind it. */
function covariance(a: Moments, b: Moments, cross: CrossMoments): { value: number; size: number } {
  const [ratioA, ratioB] = [a.y / a.x, b.y / b.x];
  const products = cross.yy + ratioA * ratioB * cross.xx;
  const value = (products - ratioB * cross.yx - ratioA * cross.xy) / (a.x * b.x);
  return { value, size: Math.abs(products / (a.x * b.x)) };
}

function variance(moments: Moments): { value: number; size: number } {
  // Written out, because V8 makes a new hidden class, which lingers, for each spread that gains a key.
  const { yy, xy, xx } = moments;
  return covariance(moments, moments, { yy, yx: xy, xy, xx });
}

function standardError({ value, size }: { value: number; size: number }, n: number): number {
  return value <= size * ROUNDING ? 0 : Math.sqrt((value * n) / (n - 1));
}

/** Values that differ by less than this share of their size differ only by rounding. */
const SAME = 1e-10;

/**
 * A mean may be so large that rounding swallows its variance. Its extremes still show that it varies, and give the
 * most that its standard error can be (Bhatia and Davis).
 */
function swallowedError(sides: Moments[], mean: number, extremes: Extremes | 'shares' | undefined): number {
  const [{ n }] = sides;
  if (typeof extremes !== 'object' || extremes.residuals || sides.some(({ x }) => x !== n)) return 0;
  const size = Math.max(...sides.map(({ yy }) => Math.sqrt(yy / n)));
  if (extremes.most - extremes.least <= SAME * size) return 0;
  return Math.sqrt(Math.max(0, (extremes.most - mean) * (mean - extremes.least)) / (n - 1));
}

/** How far the denominator's own luck could scale a ratio: 0 for a mean, and about 1 / √events if they are rare. */
function denominatorError({ n, x, xx }: Moments): number {
  return Math.sqrt(Math.max(0, xx / (x * x) - 1 / n));
}

/** A ratio's interval is lopsided by about z² times that error, and a sway this many times as large allows for it. */
const RATIO_SWAY = 2.5;

function supportOf(sides: Moments[], mean: number, se: number, extremes: Extremes | 'shares'): Support {
  const counted = Math.min(...sides.map(({ n, x, xx }) => Math.min(n, Math.round((x * x) / xx))));
  const weight = Math.min(...sides.map(({ x }) => Math.abs(x)));
  if (extremes === 'shares') return { counted, down: tidy(1 / weight, 6), up: tidy(1 / weight, 6), bounded: true };
  const least = se * Math.max(1 / Math.sqrt(counted), RATIO_SWAY * Math.max(...sides.map(denominatorError)));
  const centre = extremes.residuals ? 0 : mean;
  const sway = (distance: number): number => (se === 0 ? 0 : tidy(Math.max(least, distance / weight), 6));
  const [down, up] = [sway(centre - extremes.least), sway(extremes.most - centre)];
  return sides[0].x < 0 ? { counted, down: up, up: down } : { counted, down, up };
}

export function described(figures: Sampled): Estimate {
  const { kind, n, mean, se, support } = figures;
  const [low, high] = usualInterval(figures) ?? [null, null];
  return {
    kind,
    n,
    mean: tidy(mean),
    sd: tidy(se * Math.sqrt(n), 6),
    se: tidy(se, 6),
    low: low && tidy(low),
    high: high && tidy(high),
    ...(support && { support }),
  };
}

/** Without `extremes`, no one value is taken to stand out, as suits the means of batches. */
export function estimate(moments: Moments, kind: MetricKind, extremes?: Extremes): Estimate {
  const { n } = moments;
  if (moments.x === 0) return { kind, n, mean: null, ...NO_SPREAD };
  const mean = moments.y / moments.x;
  if (n < 2) return { kind, n, mean: tidy(mean), ...NO_SPREAD };
  const se = standardError(variance(moments), n) || swallowedError([moments], mean, extremes);
  const support = kind === 'share' ? undefined : extremes && supportOf([moments], mean, se, extremes);
  return described({ kind, n, mean, se, support });
}

/**
 * A career moves a difference no further than it moves the two sides. That is the closer bound where one side counts
 * far fewer careers than the other.
 */
function heldWithin(support: Support, [a, b]: (Support | undefined)[]): Support {
  if (!a || !b) return support;
  return {
    ...support,
    down: Math.min(support.down, tidy(a.down + b.up, 6)),
    up: Math.min(support.up, tidy(a.up + b.down, 6)),
  };
}

/** Variant a less variant b over `n` twin careers. What the twins share cancels out of the error. */
export function pairedDifference(
  a: Moments,
  b: Moments,
  cross: CrossMoments,
  n: number,
  extremes: Extremes | 'shares',
  ofSides: (Support | undefined)[] = [],
): Estimate {
  if (a.x === 0 || b.x === 0) return { kind: 'number', n, mean: null, ...NO_SPREAD };
  const mean = a.y / a.x - b.y / b.x;
  const fewest = Math.min(a.n, b.n);
  if (fewest < 2) return { kind: 'number', n, mean: tidy(mean), ...NO_SPREAD };
  const [ofA, ofB, shared] = [variance(a), variance(b), covariance(a, b, cross)];
  const ofGap = { value: ofA.value + ofB.value - 2 * shared.value, size: ofA.size + ofB.size };
  const se = standardError(ofGap, fewest) || swallowedError([a, b], mean, extremes);
  return described({
    kind: 'number',
    n,
    mean,
    se,
    support: heldWithin(supportOf([a, b], mean, se, extremes), ofSides),
  });
}

import { tidy } from '../text/numbers.js';
import { gammaInterval, type Interval, reach, wilson } from './intervals.js';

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
  /** The 95% interval of the mean. */
  low: number | null;
  high: number | null;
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
  return covariance(moments, moments, { ...moments, yx: moments.xy });
}

function standardError({ value, size }: { value: number; size: number }, n: number): number {
  return value <= size * ROUNDING ? 0 : Math.sqrt((value * n) / (n - 1));
}

function described(kind: MetricKind, n: number, mean: number, se: number, [low, high]: Interval): Estimate {
  return {
    kind,
    n,
    mean: tidy(mean),
    sd: tidy(se * Math.sqrt(n), 6),
    se: tidy(se, 6),
    low: tidy(low),
    high: tidy(high),
  };
}

export function estimate(moments: Moments, kind: MetricKind): Estimate {
  const { n } = moments;
  if (moments.x === 0) return { kind, n, mean: null, ...NO_SPREAD };
  const mean = moments.y / moments.x;
  if (n < 2) return { kind, n, mean: tidy(mean), ...NO_SPREAD };
  const se = standardError(variance(moments), n);
  const t = reach(0.05, n - 1);
  if (kind === 'share') return described(kind, n, mean, se, wilson(mean, n, reach(0.05)));
  return described(
    kind,
    n,
    mean,
    se,
    kind === 'amount' ? gammaInterval(mean, se, n, t) : [mean - t * se, mean + t * se],
  );
}

/** Variant a less variant b over `n` twin careers. What the twins share cancels out of the error. */
export function pairedDifference(a: Moments, b: Moments, cross: CrossMoments, n: number): Estimate {
  if (a.x === 0 || b.x === 0) return { kind: 'number', n, mean: null, ...NO_SPREAD };
  const mean = a.y / a.x - b.y / b.x;
  const fewest = Math.min(a.n, b.n);
  if (fewest < 2) return { kind: 'number', n, mean: tidy(mean), ...NO_SPREAD };
  const [ofA, ofB, shared] = [variance(a), variance(b), covariance(a, b, cross)];
  const se = standardError({ value: ofA.value + ofB.value - 2 * shared.value, size: ofA.size + ofB.size }, fewest);
  const half = reach(0.05, fewest - 1) * se;
  return described('number', n, mean, se, [mean - half, mean + half]);
}

/**
 * An interval to decide by, which misses with chance `alpha` at most, even far out in the tails. It is endless
 * where the estimate is not defined. Wilson's interval is too bold out there when events are rare, so a share
 * takes the gamma interval of its rarer side.
 */
export function decisiveInterval(
  { kind, n, mean, se }: Pick<Estimate, 'kind' | 'n' | 'mean' | 'se'>,
  alpha: number,
): Interval {
  if (mean === null || se === null) return [-Infinity, Infinity];
  const t = reach(alpha, n - 1);
  if (kind === 'number') {
    // A change not yet seen still might come. One is taken to be worth 1, or se × n if that is less: none seen exceeded it.
    const worth = se === 0 ? 1 : Math.min(1, se * n);
    const half = Math.sqrt((t * se) ** 2 + ((t * t * worth) / n) ** 2);
    return [mean - half, mean + half];
  }
  if (kind === 'amount') return gammaInterval(mean, se, n, t);
  const [low, high] = gammaInterval(Math.min(mean, 1 - mean), se, n, t);
  return mean <= 0.5 ? [low, Math.min(1, high)] : [Math.max(0, 1 - high), 1 - low];
}

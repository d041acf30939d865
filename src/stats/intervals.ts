import jStat from 'jstat';
import { probit } from 'simple-statistics';

export type Interval = [low: number, high: number];

const critical = new Map<string, number>();

/** How many standard errors a two-sided interval reaches, to miss with chance `alpha`: Student's t. */
export function reach(alpha: number, degrees = Infinity): number {
  if (degrees > 200) {
    // Fisher's expansion (Abramowitz and Stegun 26.7.5). At this size it is closer than jstat's inverse.
    const z = -probit(alpha / 2);
    const square = z * z;
    return z * (1 + (square + 1) / (4 * degrees) + ((5 * square + 16) * square + 3) / (96 * degrees * degrees));
  }
  const key = `${alpha} ${degrees}`;
  const value = critical.get(key) ?? -jStat.studentt.inv(alpha / 2, degrees);
  critical.set(key, value);
  return value;
}

/** Wilson's score interval for a share. */
export function wilson(share: number, n: number, z: number): Interval {
  const pull = (z * z) / n;
  const middle = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4) / (1 + pull);
  return [share === 0 ? 0 : middle - half, share === 1 ? 1 : middle + half];
}

/** The chance that so many tosses of a fair coin are split at least this unevenly, either way: the exact sign test. */
export function unevenChance(heads: number, tails: number): number {
  if (heads === tails) return 1;
  return 2 * jStat.ibeta(0.5, Math.max(heads, tails), Math.min(heads, tails) + 1);
}

/** An end of the interval for a Poisson count, by Wilson and Hilferty's cube. A negative `z` gives the lower one. */
function poissonEnd(events: number, z: number): number {
  const root = Math.max(0, 1 - 1 / (9 * events) + z / (3 * Math.sqrt(events)));
  return events * root * root * root;
}

/**
 * For the mean of something never negative: Fay and Feuer's gamma interval. It treats the mean as a Poisson count of
 * equal events, so it is lopsided when they are rare and becomes the usual mean ± z·se when they are common. With no
 * events at all, one is taken to be worth 1, which is right only for shares and counts.
 */
export function gammaInterval(mean: number, se: number, n: number, z: number): Interval {
  if (mean > 0 && se === 0) return [mean, mean];
  const worth = mean > 0 ? (se * se) / mean : 1 / n;
  return [mean > 0 ? worth * poissonEnd(mean / worth, -z) : 0, worth * poissonEnd(mean / worth + 1, z)];
}

/**
 * How far an interval reaches on a side towards which one career can move the mean by `sway`. The error is treated as
 * a Poisson count of such careers, with one more to come, so this falls to z·se as the sway does to 0.
 */
export function reachWithSway(se: number, sway: number, z: number): number {
  if (sway <= se * 1e-6) return z * se;
  const events = (se / sway) ** 2;
  return sway * (poissonEnd(events + 1, z) - events);
}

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

/**
 * For the mean of something never negative: Fay and Feuer's gamma interval, by Wilson and Hilferty's cube.
 * It treats the mean as a Poisson count of equal events, so it is lopsided when they are rare and becomes the
 * usual mean ± z·se when they are common. With no events at all, one is taken to be worth 1.
 */
export function gammaInterval(mean: number, se: number, n: number, z: number): Interval {
  if (mean > 0 && se === 0) return [mean, mean];
  const worth = mean > 0 ? (se * se) / mean : 1 / n;
  const bound = (events: number, side: number): number => {
    const root = Math.max(0, 1 - 1 / (9 * events) + (side * z) / (3 * Math.sqrt(events)));
    return worth * events * root * root * root;
  };
  return [mean > 0 ? bound(mean / worth, -1) : 0, bound(mean / worth + 1, 1)];
}

import { sum } from 'simple-statistics';
import { tidy } from '../text/numbers.js';
import type { Estimate } from './estimate.js';
import { reach } from './intervals.js';

/** The plain mean of estimates made on independent dice. Undefined if any of them is. */
export function pooled(estimates: Estimate[]): Estimate | undefined {
  if (estimates.some(({ mean, se }) => mean === null || se === null)) return undefined;
  const n = sum(estimates.map((each) => each.n));
  const mean = sum(estimates.map((each) => each.mean ?? 0)) / estimates.length;
  const se = Math.sqrt(sum(estimates.map((each) => (each.se ?? 0) ** 2))) / estimates.length;
  const half = reach(0.05, n - estimates.length) * se;
  const [low, high] = [tidy(mean - half), tidy(mean + half)];
  return { kind: 'number', n, mean: tidy(mean), sd: tidy(se * Math.sqrt(n), 6), se: tidy(se, 6), low, high };
}

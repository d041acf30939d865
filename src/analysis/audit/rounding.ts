import type { Estimate } from '../../stats/estimate.js';

/** Amounts that cancel leave a speck in binary, as 0.1 + 0.2 − 0.3 does. A figure no larger than `speck` is 0. */
export function withoutSpecks(estimate: Estimate, speck: number): Estimate {
  const { mean, sd, se, low, high } = estimate;
  const clean = (value: number | null): number | null => (value !== null && Math.abs(value) <= speck ? 0 : value);
  return { ...estimate, mean: clean(mean), sd: clean(sd), se: clean(se), low: clean(low), high: clean(high) };
}

/** How large the values behind these estimates are. */
export function sizeOf(estimates: Estimate[]): number {
  return Math.max(...estimates.map(({ mean, sd }) => Math.abs(mean ?? 0) + (sd ?? 0)));
}

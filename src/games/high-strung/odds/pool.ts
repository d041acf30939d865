import { poolLaw } from '../../../dice/binomial.js';
import type { Distribution } from '../../../stats/distribution.js';

export const MOST_DICE = 1_000_000;

/** The successes of a pool. Counts less likely than `negligible` times the likeliest are left out. */
export function poolOdds(dice: number, tn: number, negligible = 1e-300): Distribution {
  const { first, chances } = poolLaw(dice, tn, negligible);
  const distribution = chances.map((p, index) => ({ value: first + index, p }));
  return { mean: (dice * Math.min(20, Math.max(0, tn))) / 20, distribution };
}

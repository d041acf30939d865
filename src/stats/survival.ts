import { reach, wilson } from './intervals.js';

export interface SurvivalPoint {
  length: number;
  /** Spells that were seen to last this long. */
  n: number;
  /** The share of spells that are over by this length, with its 95% interval. */
  over: number;
  low: number;
  high: number;
}

/**
 * Kaplan and Meier's estimate of how long spells last, when some were cut short. Leaving those out, or counting them
 * as finished, would make spells look shorter than they are. The interval is Wilson's, at the sample size that
 * Greenwood's variance implies, or that it last implied once no spell is left. The share only rises, so a lower bound
 * at one length holds for every later one.
 */
export function survival(finished: readonly number[], cutShort: readonly number[]): SurvivalPoint[] {
  const points: SurvivalPoint[] = [];
  const spells = finished.reduce((sum, count, length) => sum + count + cutShort[length], 0);
  let lasting = 1;
  let greenwood = 0;
  let effective = spells;
  for (let length = 0, n = spells; n > 0; n -= finished[length] + cutShort[length], length++) {
    const survivors = n - finished[length];
    lasting *= survivors / n;
    if (survivors > 0) greenwood += finished[length] / (n * survivors);
    if (greenwood === 0) effective = n;
    else if (lasting > 0) effective = (1 - lasting) / (lasting * greenwood);
    const [low, high] = wilson(1 - lasting, effective, reach(0.05));
    points.push({ length, n, over: 1 - lasting, low: Math.max(low, points.at(-1)?.low ?? 0), high });
  }
  return points;
}

import { mean, sum } from 'simple-statistics';
import { tidy } from '../text/numbers.js';
import { reach } from './intervals.js';

/**
 * Sobol indices by Saltelli's design: first order by Saltelli and others (2010), total by Jansen (1999).
 * Each value is a mean over a few careers, so the variance that the dice add is taken out of every square.
 */

/** A mean, and the square of its standard error. */
export interface Noisy {
  mean: number;
  noise: number;
}

export interface SobolRow {
  /** At two independent points, on independent dice. */
  a: Noisy;
  b: Noisy;
  /** For each input: the change from `a`, on `a`'s dice, when that input alone takes `b`'s value. */
  changes: Noisy[];
}

/** A share of the variance, with its 95% interval. */
export interface SobolIndex {
  mean: number;
  low: number;
  high: number;
}

export interface SobolIndices {
  /** Over all the points, without the dice's own spread. */
  mean: number;
  sd: number;
  /** Null if the output does not vary beyond chance, which leaves nothing to share out. */
  inputs: { first: SobolIndex; total: SobolIndex }[] | null;
}

const clamped = (share: number): number => tidy(Math.min(1, Math.max(0, share)), 6);

type Pair = { first: SobolIndex; total: SobolIndex };

/**
 * The two indices are estimated apart, so chance can put a setting's share alone above its share with the others, which
 * cannot be. They are then taken as equal, at the mean of the two that trusts the sharper more.
 */
function ordered({ first, total }: Pair): Pair {
  const [ofFirst, ofTotal] = [first, total].map(({ low, high }) => (high - low) ** 2 + Number.MIN_VALUE);
  const met = first.mean + ((total.mean - first.mean) * ofFirst) / (ofFirst + ofTotal);
  const [alone, withOthers] = first.mean > total.mean ? [met, met] : [first.mean, total.mean];
  const low = Math.min(first.low, alone);
  const high = Math.max(total.high, withOthers);
  return {
    first: { mean: alone, low, high: Math.max(alone, Math.min(first.high, high)) },
    total: { mean: withOthers, low: Math.min(withOthers, Math.max(total.low, low)), high },
  };
}

/** Within 0 and 1, in order, and with shares alone that add up to no more than the whole. */
function possible(inputs: Pair[]): Pair[] {
  const pairs = inputs.map(ordered);
  const whole = Math.max(1, sum(pairs.map(({ first }) => Math.max(0, first.mean))));
  const finished = ({ mean, low, high }: SobolIndex): SobolIndex => ({
    mean: clamped(mean),
    low: clamped(Math.min(low, mean)),
    high: clamped(high),
  });
  return pairs.map(({ first, total }) => ({
    first: finished({ ...first, mean: first.mean / whole }),
    total: finished(total),
  }));
}

/** `batches` are two or more independent repeats of the design. The intervals are a jackknife over them. */
export function sobolIndices(batches: SobolRow[][]): SobolIndices {
  const rows = batches.flat();
  const centre = mean(rows.map(({ a, b }) => (a.mean + b.mean) / 2));
  const square = (value: Noisy, from = 0): number => (value.mean - from) ** 2 - value.noise;
  const sums = (term: (row: SobolRow) => number): number[] => batches.map((batch) => sum(batch.map(term)));
  const variances = sums(({ a, b }) => (square(a, centre) + square(b, centre)) / 2);
  const variance = sum(variances);
  const count = batches.length;
  const half = (leftOut: number[]): number => {
    const middle = mean(leftOut);
    return reach(0.05, count - 1) * Math.sqrt((sum(leftOut.map((each) => (each - middle) ** 2)) * (count - 1)) / count);
  };
  const index = (term: (row: SobolRow) => number): SobolIndex => {
    const parts = sums(term);
    const share = sum(parts) / variance;
    const error = half(parts.map((part, batch) => (sum(parts) - part) / (variance - variances[batch])));
    return { mean: share, low: share - error, high: share + error };
  };
  const varies =
    rows.some(({ changes }) => changes.some((change) => change.mean !== 0)) &&
    variance > half(variances.map((part) => ((variance - part) * count) / (count - 1)));
  return {
    mean: tidy(centre, 6),
    sd: varies ? tidy(Math.sqrt(variance / rows.length), 6) : 0,
    inputs: varies
      ? possible(
          rows[0].changes.map((_, input) => ({
            first: index(({ b, changes }) => (b.mean - centre) * changes[input].mean),
            total: index(({ changes }) => square(changes[input]) / 2),
          })),
        )
      : null,
  };
}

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
    return { mean: clamped(share), low: clamped(share - error), high: clamped(share + error) };
  };
  const varies =
    rows.some(({ changes }) => changes.some((change) => change.mean !== 0)) &&
    variance > half(variances.map((part) => ((variance - part) * count) / (count - 1)));
  return {
    mean: tidy(centre, 6),
    sd: varies ? tidy(Math.sqrt(variance / rows.length), 6) : 0,
    inputs: varies
      ? rows[0].changes.map((_, input) => ({
          first: index(({ b, changes }) => (b.mean - centre) * changes[input].mean),
          total: index(({ changes }) => square(changes[input]) / 2),
        }))
      : null,
  };
}

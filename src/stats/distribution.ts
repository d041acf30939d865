import { poolLaw } from '../dice/binomial.js';

/** Exact distributions of whole numbers. */

export interface Outcome {
  value: number;
  p: number;
}

export interface Distribution {
  mean: number;
  /** In rising order of value. */
  distribution: Outcome[];
}

/** Gathers chances by value. */
export class Chances {
  private readonly byValue = new Map<number, number>();

  add(value: number, p: number): void {
    this.byValue.set(value, (this.byValue.get(value) ?? 0) + p);
  }

  finish(): Distribution {
    const distribution = [...this.byValue].map(([value, p]) => ({ value, p })).sort((a, b) => a.value - b.value);
    const mean = distribution.reduce((sum, { value, p }) => sum + value * p, 0);
    const size = distribution.reduce((sum, { value, p }) => sum + Math.abs(value) * p, 0);
    // Gains and losses that cancel leave only floating-point noise.
    return { mean: Math.abs(mean) < size * 1e-12 ? 0 : mean, distribution };
  }
}

export function certain(value: number): Distribution {
  return { mean: value, distribution: [{ value, p: 1 }] };
}

/** The successes of a pool of d20s. */
export function poolOdds(dice: number, tn: number): Distribution {
  const { first, chances } = poolLaw(dice, tn, 1e-300);
  const distribution = chances.map((p, index) => ({ value: first + index, p }));
  return { mean: (dice * Math.min(20, Math.max(0, tn))) / 20, distribution };
}

/** A number whose distribution depends on the value of an earlier one. */
export function after({ distribution }: Distribution, then: (value: number) => Distribution): Distribution {
  const chances = new Chances();
  for (const first of distribution)
    for (const { value, p } of then(first.value).distribution) chances.add(value, first.p * p);
  return chances.finish();
}

export function mapped(number: Distribution, change: (value: number) => number): Distribution {
  return after(number, (value) => certain(change(value)));
}

/** The sum of two independent numbers. */
export function plus(a: Distribution, b: Distribution): Distribution {
  return after(a, (one) => mapped(b, (other) => one + other));
}

/** The lowest value with at least this chance of being met or undercut. */
export function quantileOf({ distribution }: Distribution, share: number): number {
  let below = 0;
  for (const { value, p } of distribution) {
    below += p;
    if (below >= share - 1e-12) return value;
  }
  return distribution[distribution.length - 1].value;
}

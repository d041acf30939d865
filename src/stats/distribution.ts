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
    return { mean: distribution.reduce((mean, { value, p }) => mean + value * p, 0), distribution };
  }
}

export function certain(value: number): Distribution {
  return { mean: value, distribution: [{ value, p: 1 }] };
}

/** The sum of two independent numbers. */
export function plus(a: Distribution, b: Distribution): Distribution {
  const sum = new Chances();
  for (const one of a.distribution)
    for (const other of b.distribution) sum.add(one.value + other.value, one.p * other.p);
  return sum.finish();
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

import type { Budget, Law } from './laws.js';

/** About what one way through a piece of a formula costs, in multiplications. */
const PATH_WORK = 50;

/** Finds the law of a function that makes choices, by calling it once for every way that they can fall. */
export class Paths {
  /** The choices of the call in hand, of which it has made `depth` so far. */
  private readonly trail: { law: Law<unknown>; at: number }[] = [];
  private depth = 0;
  private chance = 1;

  constructor(private readonly budget: Budget) {}

  /** The law is asked for only when the choices before this one have changed. */
  choose<T>(lawOf: () => Law<T>): T {
    this.trail[this.depth] ??= { law: lawOf(), at: 0 };
    const { law, at } = this.trail[this.depth++];
    this.chance *= law[at][1];
    return law[at][0] as T;
  }

  lawOf<T>(work: () => T): Law<T> {
    const { trail } = this;
    const chances = new Map<T, number>();
    do {
      [this.depth, this.chance] = [0, 1];
      const value = work();
      if (this.chance > 0) chances.set(value, (chances.get(value) ?? 0) + this.chance);
      this.budget.spend(PATH_WORK, chances.size);
      while (trail.length > 0 && ++trail[trail.length - 1].at === trail[trail.length - 1].law.length) trail.pop();
    } while (trail.length > 0);
    return [...chances];
  }
}

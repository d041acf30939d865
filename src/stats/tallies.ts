import { type Estimate, estimate, type MetricKind } from './estimate.js';
import { add, type Sums, total } from './sums.js';

/** A game's grid of counts, added up over all careers. */
export class CountTally {
  constructor(
    private readonly sums: Sums,
    readonly rows: number,
    readonly columns: number,
  ) {}

  row(row: number): Float64Array {
    return this.sums.values.subarray(row * this.columns, (row + 1) * this.columns);
  }
}

/** Each counter of a grid of rates keeps its sum, its square, its product with the occasions, and the batches. */
export const RATE_SLOTS = 4;

/** With fewer, Student's t is over 4, and an interval is so wide and unsteady that it passes what the rate could be. */
export const FEWEST_BATCHES = 4;

export function addBatch(sums: Sums, batch: Float64Array, columns: number): void {
  for (let first = 0; first < batch.length; first += columns) {
    const occasions = batch[first];
    for (let at = first; at < first + columns; at++) {
      const value = batch[at];
      if (value === 0) continue;
      add(sums, at * RATE_SLOTS, value);
      add(sums, at * RATE_SLOTS + 1, value * value);
      add(sums, at * RATE_SLOTS + 2, value * occasions);
      add(sums, at * RATE_SLOTS + 3, 1);
    }
  }
}

/**
 * A grid whose first column counts occasions. Occasions within a career are not independent, but blocks of careers
 * are, so a rate's error comes from how it varies between blocks: the method of batch means.
 */
export class RateTally {
  constructor(
    private readonly sums: Sums,
    readonly rows: number,
    readonly columns: number,
  ) {}

  private slot(row: number, column: number, slot: number): number {
    return total(this.sums, (row * this.columns + column) * RATE_SLOTS + slot);
  }

  total(row: number, column: number): number {
    return this.slot(row, column, 0);
  }

  /** The column's total per occasion, as a table's columns. `n` counts occasions. */
  rate(
    row: number,
    column: number,
    kind: Exclude<MetricKind, 'share'> = 'amount',
  ): Pick<Estimate, 'n' | 'mean' | 'low' | 'high'> {
    const [y, yy, xy] = [0, 1, 2].map((slot) => this.slot(row, column, slot));
    const [x, xx, , batches] = [0, 1, 2, 3].map((slot) => this.slot(row, 0, slot));
    // A counter that has stayed at 0 bounds the share of occasions that would move it.
    const isStill = yy === 0 && kind === 'amount';
    const { mean, low, high } = isStill
      ? estimate({ n: x, y, yy, x, xx: x, xy }, 'share')
      : estimate({ n: batches, y, yy, x, xx, xy }, kind);
    return isStill || batches >= FEWEST_BATCHES ? { n: x, mean, low, high } : { n: x, mean, low: null, high: null };
  }
}

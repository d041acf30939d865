import { seldom } from './hints.js';

const SLICE_BITS = 8;
const DRAW_BITS = 30;

/** Rows to draw by weight, with `Dice.weighted`. At least one weight must be above 0. */
export class Weights {
  /** The first draw that is past each row. */
  private readonly ends: Int32Array;
  /** Where to start looking, for each slice of the draw's range. */
  private readonly starts = new Int32Array(1 << SLICE_BITS);

  constructor(weights: readonly number[]) {
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    let below = 0;
    this.ends = Int32Array.from(weights, (weight) => {
      below += weight;
      return Math.round((below / total) * 2 ** DRAW_BITS);
    });
    for (let slice = 0, row = 0; slice < this.starts.length; slice++) {
      while (slice << (DRAW_BITS - SLICE_BITS) >= this.ends[row]) row++;
      this.starts[slice] = row;
    }
  }

  /** The row for any 32 bits. */
  rowAt(word: number): number {
    let row = this.starts[word >>> (32 - SLICE_BITS)];
    while (seldom(word >>> (32 - DRAW_BITS) >= this.ends[row])) row++;
    return row;
  }
}

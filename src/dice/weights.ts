const SLICES = 256;

/** Rows to draw by weight, with `Dice.weighted`. At least one weight must be above 0. */
export class Weights {
  /** The share of all weight in the rows up to and including each. */
  private readonly shares: Float64Array;
  /** Where to start looking, for each slice of the draw's range. */
  private readonly starts = new Int32Array(SLICES);

  constructor(weights: readonly number[]) {
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    let below = 0;
    this.shares = Float64Array.from(weights, (weight) => {
      below += weight;
      return below / total;
    });
    for (let slice = 0, row = 0; slice < SLICES; slice++) {
      while (slice / SLICES >= this.shares[row]) row++;
      this.starts[slice] = row;
    }
  }

  /** The row for a draw that is at least 0 and below 1. */
  rowAt(draw: number): number {
    let row = this.starts[(draw * SLICES) | 0];
    while (draw >= this.shares[row]) row++;
    return row;
  }
}

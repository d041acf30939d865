/** Bins for whole numbers: one each below 64, then 32 to every doubling, so no value is out by more than 2%. */

export const EXACT = 64;

export function binOf(value: number): number {
  const shift = 26 - Math.clz32(value | (EXACT >> 1));
  return (shift << 5) + (value >> shift);
}

/** The lowest value in a bin. */
export function binStart(bin: number): number {
  return bin < EXACT ? bin : (32 + (bin & 31)) * 2 ** ((bin >> 5) - 1);
}

export function binMiddle(bin: number): number {
  return Math.floor((binStart(bin) + binStart(bin + 1) - 1) / 2);
}

/** The lowest value with at least this share of the counts at or below it. Null if nothing was counted. */
export function histogramQuantile(counts: ArrayLike<number>, share: number): number | null {
  let total = 0;
  for (let bin = 0; bin < counts.length; bin++) total += counts[bin];
  for (let bin = 0, below = 0; bin < counts.length; bin++) {
    below += counts[bin];
    if (below > 0 && below >= share * total) return binMiddle(bin);
  }
  return null;
}

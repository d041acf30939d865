/** 2^32 over the golden ratio: its multiples spread evenly over all words. */
export const GOLDEN = -0x61c88647;
// Chris Wellons's "lowbias32" multipliers.
export const FIRST_MULTIPLIER = 0x7feb352d;
export const SECOND_MULTIPLIER = -0x7b935975;

/** A bijection on 32 bits in which every input bit reaches every output bit. */
export function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), FIRST_MULTIPLIER);
  const twice = Math.imul(once ^ (once >>> 15), SECOND_MULTIPLIER);
  return twice ^ (twice >>> 16);
}

/**
 * Whole-number arithmetic for the hot loop. A comparison with a die roll is a branch that the processor
 * cannot predict, so these use the sign bit instead. Arguments must differ by less than 2^31.
 */

/** 1 if a ≤ b, else 0. */
export function atMost(a: number, b: number): number {
  return ((b - a) >>> 31) ^ 1;
}

export function lesser(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}

export function greater(a: number, b: number): number {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
}

/** Decimals mean what they say: 0.29 × 100 is a hair under 29 in binary, and must round down to 29. */
export const HAIR = 1e-9;

export function roundDown(value: number): number {
  return Math.floor(value + HAIR);
}

/** Decimals mean what they say: 0.29 × 100 is a hair under 29 in binary, and must round down to 29. */
export const HAIR = 1e-9;

export function roundDown(value: number): number {
  return Math.floor(value + HAIR);
}

export function roundUp(value: number): number {
  return 0 - Math.floor(HAIR - value);
}

/** Decimals mean what they say: 0.29 × 100 is a hair under 29 in binary, and must round down to 29. */
export const HAIR = 1e-9;

export function roundDown(value: number): number {
  return Math.floor(value + HAIR);
}

export function roundUp(value: number): number {
  return 0 - Math.floor(HAIR - value);
}

/** 0.1 + 0.2 − 0.3 is 0, and not the trace that binary leaves. A sum of numbers that are themselves tiny is kept. */
export function decimalSum(a: number, b: number): number {
  const sum = a + b;
  return sum * Number(Math.abs(sum) >= HAIR * Math.min(1, Math.abs(a))) + 0;
}

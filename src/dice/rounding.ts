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

/**
 * A value that is worked out from `before`, less the error of one such step, if that leaves six decimal places or fewer.
 * So a thousand steps of 0.1 come to 100, and their errors never add up to a hair.
 */
export function steadied(value: number, before: number): number {
  const decimal = Math.round(value * 1e6) / 1e6;
  return Math.abs(value - decimal) <= 4 * Number.EPSILON * (Math.abs(value) + Math.abs(before)) ? decimal + 0 : value;
}

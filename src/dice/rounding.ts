import { asFraction } from './hints.js';

/** Decimals mean what they say: 0.29 × 100 is a hair under 29 in binary, and must round down to 29. */
export const HAIR = 1e-9;

export function roundDown(value: number): number {
  return Math.floor(value + HAIR);
}

export function roundUp(value: number): number {
  return 0 - Math.floor(HAIR - value);
}

/** Below this, a number has room for six decimal places. */
const LARGEST_DECIMAL = 1e9;

/**
 * A sum, less the error of binary, where that leaves six decimal places or fewer. So 0.1 + 0.2 − 0.3 is 0, and the errors
 * of ten thousand steps of 0.1 never add up to a hair. A sum of numbers that are themselves tiny is kept.
 */
export function decimalSum(a: number, b: number): number {
  const sum = asFraction(a) + b;
  if (Math.abs(sum) < HAIR && Math.abs(sum) < HAIR * Math.abs(a)) return 0;
  const decimal = Math.floor(sum * 1e6 + 0.5) / 1e6;
  const error = Number.EPSILON * Math.abs(a) + Number.EPSILON * Math.abs(b);
  return Math.abs(sum - decimal) <= error && Math.abs(sum) < LARGEST_DECIMAL ? decimal : sum;
}

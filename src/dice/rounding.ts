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
export const LARGEST_DECIMAL = 1e9;
export const MILLION = 1e6;

/**
 * A sum, less the error of binary, where that leaves six decimal places or fewer. So 0.1 + 0.2 − 0.3 is 0, and the errors
 * of ten thousand steps of 0.1 never add up to a hair. A sum of numbers that are themselves tiny is kept.
 */
export function decimalSum<Part>(parts: Part[], valueIn: (part: Part) => number = Number): number {
  let sum = 0;
  let size = 0;
  let millionths = 0;
  for (const part of parts) {
    const value = asFraction(valueIn(part));
    sum += value;
    size += Math.abs(value);
    millionths += Math.floor(value * MILLION + 0.5);
  }
  if (Math.abs(sum) < HAIR && Math.abs(sum) < HAIR * size) return 0;
  const decimal = millionths / MILLION;
  const error = (parts.length / 2) * Number.EPSILON * size;
  return Math.abs(sum - decimal) <= error && Math.abs(sum) < LARGEST_DECIMAL ? decimal : sum;
}

/**
 * Whole-number arithmetic for the hot loop. An `if` on a die roll is a branch that the processor cannot predict,
 * so these choose without one. Arguments must differ by less than 2^31.
 */

/** 1 for yes and 0 for no. */
export function oneIf(test: boolean): number {
  return (test as unknown as number) | 0;
}

/** The amount if the flag is 1, and 0 if it is 0. */
export function onlyIf(flag: number, amount: number): number {
  return amount & (0 - flag);
}

/** `yes` if the flag is 1, and `no` if it is 0. */
export function either(flag: number, yes: number, no: number): number {
  return no ^ onlyIf(flag, yes ^ no);
}

export function lesser(a: number, b: number): number {
  const gap = (a - b) | 0;
  return (b + (gap & (gap >> 31))) | 0;
}

export function greater(a: number, b: number): number {
  const gap = (a - b) | 0;
  return (a - (gap & (gap >> 31))) | 0;
}

const PLACE_BITS = 7;
/** Below every rank. */
export const NO_RANK = -(2 ** 30);

/** A value below 2^23 and its place below 128, as one number. The greatest rank is the highest value's first place. */
export function rank(value: number, place: number): number {
  return ((value << PLACE_BITS) - place) | 0;
}

export function placeOf(ranked: number): number {
  return (0 - ranked) & ((1 << PLACE_BITS) - 1);
}

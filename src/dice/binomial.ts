/** The chance of each count from `first` up. Counts outside are too unlikely to hold. */
export interface Law {
  first: number;
  chances: number[];
}

/** The chance that one d20 shows the TN or less. */
export function successChance(tn: number): number {
  return Math.min(20, Math.max(0, tn)) / 20;
}

export function likeliestCount(dice: number, tn: number): number {
  return Math.min(dice, Math.floor(((dice + 1) * Math.min(20, Math.max(0, tn))) / 20));
}

/**
 * Writes one side of a pool's binomial law, outward from the middle of `terms`, where the likeliest count has 1. Each
 * term comes from its neighbour by a ratio. That needs no logarithm or power, which differ in the last bit between
 * JavaScript engines. Gives how many terms on that side are above `negligible`.
 */
export function fillSide(terms: Float64Array, dice: number, tn: number, side: number, negligible: number): number {
  const middle = terms.length >> 1;
  terms[middle] = 1;
  if (tn <= 0 || tn >= 20) return 0;
  const odds = tn / (20 - tn);
  for (let filled = 0, k = likeliestCount(dice, tn); ; filled++, k += side) {
    const ratio = side > 0 ? ((dice - k) / (k + 1)) * odds : k / (dice - k + 1) / odds;
    const term = terms[middle + side * filled] * ratio;
    if (term <= negligible) return filled;
    terms[middle + side * (filled + 1)] = term;
  }
}

/** Terms under `negligible` times the likeliest count's are left out. */
export function poolLaw(dice: number, tn: number, negligible = 0): Law {
  // Forty standard deviations out, a term is too small for a floating-point number.
  const middle = Math.min(dice, 400 + 20 * Math.ceil(Math.sqrt(dice)));
  const all = new Float64Array(2 * middle + 1);
  const [below, above] = [-1, 1].map((side) => fillSide(all, dice, tn, side, Math.max(negligible, 1e-322)));
  const terms = [...all.subarray(middle - below, middle + above + 1)];
  const total = terms.reduce((sum, term) => sum + term, 0);
  return { first: likeliestCount(dice, tn) - below, chances: terms.map((term) => term / total) };
}

/** The chance of each count from `first` up. Counts outside are too unlikely to hold. */
export interface Law {
  first: number;
  chances: number[];
}

/** The chance that one d20 shows the TN or less. */
export function successChance(tn: number): number {
  return Math.min(20, Math.max(0, tn)) / 20;
}

/**
 * The binomial law of a pool, built outward from its mode by the ratio of neighbouring terms.
 * That needs no logarithm or power, which differ in the last bit between JavaScript engines.
 * Terms under `negligible` times the mode's are left out.
 */
export function poolLaw(dice: number, tn: number, negligible = 0): Law {
  if (tn <= 0) return { first: 0, chances: [1] };
  if (tn >= 20) return { first: dice, chances: [1] };
  const odds = tn / (20 - tn);
  const mode = Math.floor(((dice + 1) * tn) / 20);
  const terms: number[] = [];
  for (let k = mode, term = 1; k >= 0 && term > negligible; k--) {
    terms.push(term);
    term *= k / (dice - k + 1) / odds;
  }
  const first = mode - terms.length + 1;
  terms.reverse();
  for (let k = mode + 1, term = 1; k <= dice; k++) {
    term *= ((dice - k + 1) / k) * odds;
    if (term <= negligible) break;
    terms.push(term);
  }
  const total = terms.reduce((sum, term) => sum + term, 0);
  return { first, chances: terms.map((term) => term / total) };
}

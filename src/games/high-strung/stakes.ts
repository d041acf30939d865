import type { Rules } from './rules.js';

/** The price of a stake. */

/** The k-th point costs 1, and `costStep` more for each that it is past `flatDice`. */
export function stakeCost({ flatDice, costStep }: Rules['songs'], stake: number): number {
  const dear = Math.max(0, stake - flatDice);
  return stake + costStep * Math.floor((dear * (dear + 1)) / 2);
}

export function pointCost(songs: Rules['songs'], point: number): number {
  return stakeCost(songs, point) - stakeCost(songs, point - 1);
}

/** The highest stake that costs no more than this much Hope: `stakeCost`, solved for the stake. */
export function buys({ flatDice, costStep }: Rules['songs'], hope: number): number {
  if (costStep === 0) return hope;
  const first = 2 + costStep;
  const spare = Math.max(0, hope - flatDice);
  const dear = Math.floor((Math.sqrt(first * first + 8 * costStep * spare) - first) / Math.max(1, 2 * costStep));
  return hope - spare + dear;
}

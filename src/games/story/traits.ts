import type { Span } from '../../kit/settings.js';
import { upTo } from '../../kit/tables.js';
import { TRAITS } from './mix.js';

/** A set of traits is a number with one bit for each, so that the best of any set can be looked up. */
export type TraitSet = number;

export const NO_TRAITS: TraitSet = 0;
export const BODY_TRAITS: TraitSet = 0b000111;
export const SOUL_TRAITS: TraitSet = 0b111000;

export const just = (trait: number): TraitSet => 1 << trait;
export const traitsIn = (set: TraitSet): number[] => upTo(TRAITS.length).filter((trait) => set & just(trait));

const EVERY_SET = upTo(just(TRAITS.length)).map(traitsIn);

/** For every set, the trait in it with the highest value. */
export function bestOfSets(values: readonly number[]): Int32Array {
  return Int32Array.from(EVERY_SET, (set) => set.reduce((a, b) => (values[b] > values[a] ? b : a), set[0]));
}

export function sumOfSets(values: readonly number[]): Int32Array {
  return Int32Array.from(EVERY_SET, (set) => set.reduce((sum, trait) => sum + values[trait], 0));
}

/** The traits that bear on a task, the one that the GM names first, and the chance of just that. */
export interface Hand {
  traits: TraitSet;
  first: number;
  chance: number;
}

/**
 * Every way to draw some traits by weight, with none twice. One draw from this list is much quicker than a draw
 * for each trait. A hand stops short when no trait with any weight is left.
 */
export function everyHand(weights: readonly number[], [fewest, most]: Span): Hand[] {
  const hands: Hand[] = [];
  const all = weights.reduce((sum, weight) => sum + weight);
  const draw = (traits: TraitSet, first: number, chance: number, more: number, left: number): void => {
    if (more === 0 || left === 0) {
      hands.push({ traits, first, chance });
      return;
    }
    weights.forEach((weight, trait) => {
      if (weight === 0 || traits & just(trait)) return;
      draw(
        traits | just(trait),
        traits === NO_TRAITS ? trait : first,
        (chance * weight) / left,
        more - 1,
        left - weight,
      );
    });
  };
  for (let size = fewest; size <= most; size++) draw(NO_TRAITS, 0, 1 / (most - fewest + 1), size, all);
  return hands;
}

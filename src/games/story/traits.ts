import { highest, sumOf } from '../../kit/index.js';
import type { Span } from '../../kit/settings.js';
import { TRAITS } from './mix.js';

/** Every set of traits is listed once, so that a character's best in any set can be looked up. */

export type Realm = 'body' | 'soul';

const ALL = TRAITS.map((name, index) => ({ name, index, realm: (index < 3 ? 'body' : 'soul') as Realm }));
export type Trait = (typeof ALL)[number];

export class TraitSet {
  /** What is left once each trait is taken out. */
  without: TraitSet[] = [];
  /** Those of its traits that lie in each realm. */
  body: TraitSet = this;
  soul: TraitSet = this;
  readonly size: number;

  constructor(
    readonly traits: Trait[],
    readonly index: number,
  ) {
    this.size = traits.length;
  }
}

function subsetsOf([first, ...rest]: Trait[]): Trait[][] {
  return first ? subsetsOf(rest).flatMap((set) => [set, [first, ...set]]) : [[]];
}

export const SETS = subsetsOf(ALL).map((traits, index) => new TraitSet(traits, index));
const nameOf = (traits: Trait[]): string => String(traits.map(({ name }) => name));
const NAMED = new Map(SETS.map((set) => [nameOf(set.traits), set]));
const setOf = (traits: Trait[]): TraitSet => NAMED.get(nameOf(traits)) as TraitSet;

for (const set of SETS) {
  set.without = ALL.map((gone) => setOf(set.traits.filter((trait) => trait !== gone)));
  set.body = setOf(set.traits.filter(({ realm }) => realm === 'body'));
  set.soul = setOf(set.traits.filter(({ realm }) => realm === 'soul'));
}

/** The traits that bear on a task, and the one that the GM names first. */
export const HANDS = [...SETS]
  .sort((a, b) => a.size - b.size)
  .flatMap((set) => set.traits.map((first) => ({ set, first })));

/** Traits are drawn by weight, with none twice, until there are enough or no weight is left. */
export function chanceOfHand({ set, first }: (typeof HANDS)[number], weights: number[], [fewest, most]: Span): number {
  const possible = weights.filter((weight) => weight > 0).length;
  const drawing = (next: Trait, from: TraitSet, left: number): number => {
    const [weight, rest] = [weights[next.index], from.without[next.index]];
    if (weight === 0) return 0;
    const others = rest.size === 0 ? 1 : sumOf(rest.traits, (trait) => drawing(trait, rest, left - weight));
    return (weight / left) * others;
  };
  let counts = 0;
  for (let count = fewest; count <= most; count++) if (Math.min(count, possible) === set.size) counts++;
  const all = weights.reduce((sum, weight) => sum + weight);
  return counts && (counts / (most - fewest + 1)) * drawing(first, set, all);
}

/** A character's values, with each set's sum and its best trait, which is the first on a tie. */
export function traitTables(values: number[]) {
  const value = ({ index }: Trait): number => values[index];
  return {
    traits: values,
    sumOf: SETS.map(({ traits }) => sumOf(traits, value)),
    bestOf: SETS.map(({ traits }) => highest(traits.length > 0 ? traits : ALL, value)),
  };
}

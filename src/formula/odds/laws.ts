import { figure } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import type { Handful } from '../rolled.js';

/** The exact chances of handfuls of dice, and of the k-th largest of several values. */

/** Each value that can occur, with its chance. */
export type Law<T = number> = [value: T, p: number][];

const MOST_VALUES = 100_000;
/** In multiplications, of which this many take about half a second. */
const MOST_WORK = 2e8;

/** Refuses a formula before it has taken long. */
export class Budget {
  private left = MOST_WORK;

  spend(work: number, values = 0): void {
    this.left -= work;
    if (this.left >= 0 && values <= MOST_VALUES) return;
    const reason =
      values > MOST_VALUES ? `a part of it has over ${figure(MOST_VALUES)} values` : 'it can fall in too many ways';
    throw new InputError(
      `this formula is too large to work out exactly: ${reason}. Use fewer dice, or dice with fewer sides.`,
    );
  }
}

const bySum = (chances: Float64Array): Law => [...chances.entries()].filter(([, p]) => p > 0);

function sumLaw(count: number, sides: number, budget: Budget): Law {
  budget.spend((count * (count - 1) * sides * sides) / 2 + count * sides, count * (sides - 1) + 1);
  let chances = Float64Array.of(1);
  for (let rolled = 0; rolled < count; rolled++) {
    const next = new Float64Array(chances.length + sides);
    for (let sum = rolled; sum < chances.length; sum++) {
      const each = chances[sum] / sides;
      for (let face = 1; face <= sides; face++) next[sum + face] += each;
    }
    chances = next;
  }
  return bySum(chances);
}

/** The chance that each number of these dice shows its top face. */
function topFaces(count: number, sides: number): number[] {
  if (sides === 1) return Array.from({ length: count + 1 }, (_, showing) => Number(showing === count));
  const chances = [(1 - 1 / sides) ** count];
  for (let showing = 0; showing < count; showing++)
    chances.push((chances[showing] * (count - showing)) / ((showing + 1) * (sides - 1)));
  return chances;
}

/** Goes down the faces. Given how many dice showed more, the rest are dice with this face as their top one. */
function highestLaw(count: number, sides: number, kept: number, budget: Budget): Law {
  budget.spend(sides * kept * (10 * count + (kept * kept * sides) / 6), kept * (sides - 1) + 1);
  const fresh = (): Float64Array[] => Array.from({ length: kept }, (_, taken) => new Float64Array(taken * sides + 1));
  const finished = new Float64Array(kept * sides + 1);
  let open = fresh();
  open[0][0] = 1;
  for (let face = sides; face >= 1; face--) {
    const next = fresh();
    for (const [taken, sums] of open.entries()) {
      const chances = topFaces(count - taken, face);
      const wanted = kept - taken;
      const enough = chances.slice(wanted).reduce((sum, p) => sum + p);
      for (let sum = taken * face; sum < sums.length; sum++) {
        finished[sum + wanted * face] += sums[sum] * enough;
        for (let showing = 0; showing < wanted; showing++)
          next[taken + showing][sum + showing * face] += sums[sum] * chances[showing];
      }
    }
    open = next;
  }
  return bySum(finished);
}

export function handfulLaw({ count, sides, keep }: Handful, budget: Budget): Law {
  if (!keep || keep.count === 0 || keep.count === count) return sumLaw(keep?.count ?? count, sides, budget);
  const highest = highestLaw(count, sides, keep.count, budget);
  // The lowest dice are the highest, turned over.
  return keep.highest ? highest : highest.map(([sum, p]) => [keep.count * (sides + 1) - sum, p]);
}

/** A value is the k-th largest when fewer than k are above it, and at least k are above it or level with it. */
export function largestLaw(k: number, laws: Law[], budget: Budget): Law {
  const outcomes = laws.flat();
  const values = [...new Set(outcomes.map(([value]) => value))];
  budget.spend(values.length * 10 * (outcomes.length + laws.length * (k + 1) * k));
  const law = values.map((value): Law[number] => {
    // By how many are above it, then how many reach it, which is counted only as far as k.
    const fresh = (): number[][] => Array.from({ length: k + 1 }, () => Array(k + 1).fill(0));
    let chances = fresh();
    chances[0][0] = 1;
    for (const each of laws) {
      const sides = [0, 0, 0];
      for (const [other, p] of each) sides[Number(other > value) + Number(other >= value)] += p;
      const [under, level, over] = sides;
      const next = fresh();
      for (let above = 0; above < k; above++) {
        for (const [reached, p] of chances[above].entries()) {
          next[above][reached] += p * under;
          next[above][Math.min(k, reached + 1)] += p * level;
          next[above + 1][Math.min(k, reached + 1)] += p * over;
        }
      }
      chances = next;
    }
    return [value, chances.slice(0, k).reduce((sum, byReached) => sum + byReached[k], 0)];
  });
  return law.filter(([, p]) => p > 0);
}

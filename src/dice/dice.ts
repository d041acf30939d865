import alea from 'seedrandom/lib/alea.js';
import { FIRST_MULTIPLIER, GOLDEN, mix, SECOND_MULTIPLIER } from './mix.js';
import { successes } from './pools.js';
import type { Weights } from './weights.js';

/** The purpose of draws that are known by a name. It is never one of the 256 that a game may number itself. */
export function purposeOf(name: string): number {
  return 256 + (generator(name).int32() >>> 2);
}

/** A generator for draws outside careers, such as the points of a search. */
export function generator(seed: string): { (): number; int32(): number } {
  return alea(seed);
}

/**
 * Addressed dice. A draw is a hash of seed, career, session, purpose and seat, and not the next number of a
 * stream. So a career is the same wherever it is played, and two variants roll the same dice for the same things
 * even after their stories part. Asking twice at one address gives the same draw: `seat` may be any index below
 * 4,096 that tells repeated draws apart.
 */
export class Dice {
  private readonly seed = new Int32Array(4);
  // The career's key and the session's, of 64 bits each.
  private careerLow = 0;
  private careerHigh = 0;
  private low = 0;
  private high = 0;

  constructor(seed: string) {
    const next = generator(seed);
    for (let i = 0; i < 4; i++) this.seed[i] = next.int32();
  }

  /** Moves to session 0 of a career, in which a game sets up. */
  startCareer(career: number): void {
    const { seed } = this;
    this.careerLow = mix((mix(career ^ seed[0]) + seed[1]) | 0);
    this.careerHigh = mix((mix(career ^ seed[2]) + seed[3]) | 0);
    this.startSession(0);
  }

  /** Takes the seed of other dice. */
  follow(other: Dice): void {
    this.seed.set(other.seed);
  }

  startSession(session: number): void {
    const step = Math.imul(session, GOLDEN);
    this.low = mix((this.careerLow + step) | 0);
    this.high = mix(this.careerHigh ^ step);
  }

  /**
   * 32 random bits, of which the high ones are the best. This is multilinear hashing: the session's key, times two
   * multipliers scrambled from the address. A session's draws are then a point of a lattice of 2^64, far finer
   * than any run can tell. Where the address is a constant, the compiler does the scrambling.
   */
  private word(purpose: number, seat: number): number {
    const address = (mix(purpose + 1) + Math.imul(seat, GOLDEN)) | 0;
    const first = Math.imul(address ^ (address >>> 16), FIRST_MULTIPLIER);
    const second = Math.imul(first ^ (first >>> 15), SECOND_MULTIPLIER);
    const sum = (Math.imul(this.low, first | 1) + Math.imul(this.high, second)) | 0;
    return Math.imul(sum ^ (sum >>> 16), FIRST_MULTIPLIER);
  }

  /** At least 0 and below 1. */
  uniform(purpose: number, seat: number): number {
    return (this.word(purpose, seat) >>> 0) * 2 ** -32;
  }

  /** A whole number from 0 to count − 1. It does not call `uniform`, whose fraction is boxed unless V8 inlines it. */
  pick(count: number, purpose: number, seat: number): number {
    return ((this.word(purpose, seat) >>> 0) * 2 ** -32 * count) | 0;
  }

  /** A whole number in a span, both ends included. */
  between(span: readonly [low: number, high: number], purpose: number, seat: number): number {
    return (span[0] + this.pick(span[1] - span[0] + 1, purpose, seat)) | 0;
  }

  d20(purpose: number, seat: number): number {
    return (Math.imul(this.word(purpose, seat) >>> 5, 20) >>> 27) + 1;
  }

  /** How many of `dice` d20s show `tn` or less. Both are whole numbers, and `dice` is not negative. */
  pool(dice: number, tn: number, purpose: number, seat: number): number {
    return successes(dice, tn, this.word(purpose, seat));
  }

  /** The index of a row. */
  weighted(weights: Weights, purpose: number, seat: number): number {
    return weights.rowAt(this.word(purpose, seat));
  }
}

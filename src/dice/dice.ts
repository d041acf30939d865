import alea from 'seedrandom/lib/alea.js';
import { FIRST_MULTIPLIER, GOLDEN, mix, SECOND_MULTIPLIER } from './mix.js';
import { successes } from './pools.js';
import type { Weights } from './weights.js';

/** A game numbers its purposes from 0 to below this. Higher ones belong to `chance()` in formulas. */
export const GAME_PURPOSES = 256;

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
  /** Four words of the seed, then the career's 64-bit key. */
  private readonly key = new Int32Array(6);
  // The session's key. 31 bits each, which browsers keep unboxed.
  private low = 0;
  private high = 0;

  constructor(seed: string) {
    const next = generator(seed);
    for (let i = 0; i < 4; i++) this.key[i] = next.int32();
  }

  /** Moves to session 0 of a career, in which a game sets up. */
  startCareer(career: number): void {
    const { key } = this;
    key[4] = mix((mix(career ^ key[0]) + key[1]) | 0);
    key[5] = mix((mix(career ^ key[2]) + key[3]) | 0);
    this.startSession(0);
  }

  startSession(session: number): void {
    const step = Math.imul(session, GOLDEN);
    this.low = mix((this.key[4] + step) | 0) >> 1;
    this.high = mix(this.key[5] ^ step) >> 1;
  }

  /** 32 random bits, of which the high ones are the best. */
  private word(purpose: number, seat: number): number {
    const address = (this.low + Math.imul((purpose << 12) | seat, GOLDEN)) | 0;
    const once = Math.imul(address ^ (address >>> 16), FIRST_MULTIPLIER);
    return Math.imul(once ^ (once >>> 15) ^ this.high, SECOND_MULTIPLIER);
  }

  /** At least 0 and below 1. */
  uniform(purpose: number, seat: number): number {
    return (this.word(purpose, seat) >>> 0) * 2 ** -32;
  }

  /** A whole number from 0 to count − 1. */
  pick(count: number, purpose: number, seat: number): number {
    return (this.uniform(purpose, seat) * count) | 0;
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
    return weights.rowAt(this.uniform(purpose, seat));
  }
}

import alea from 'seedrandom/lib/alea.js';
import { fixed, isBelow, state, tabled } from './hints.js';
import { FIRST_MULTIPLIER, GOLDEN, mix, SECOND_MULTIPLIER } from './mix.js';
import { successes } from './pools.js';
import type { Weights } from './weights.js';

/** A generator for draws outside careers, such as the points of a search. */
export function generator(seed: string): { (): number; int32(): number } {
  return alea(seed);
}

/** The purpose of draws that are known by a name. It is never one of the 256 that a game may number itself. */
export function purposeOf(name: string): number {
  return 256 + (generator(name).int32() >>> 2);
}

function scrambled(purpose: number, seat: number): number {
  const address = mix(purpose + 1) + Math.imul(seat, GOLDEN);
  return Math.imul(address ^ (address >>> 16), FIRST_MULTIPLIER);
}

function firstFactor(purpose: number, seat: number): number {
  return scrambled(purpose, seat) | 1;
}

function secondFactor(purpose: number, seat: number): number {
  const first = scrambled(purpose, seat);
  return Math.imul(first ^ (first >>> 15), SECOND_MULTIPLIER) | 1;
}

const [LAST_KEPT, BRANCH, RUNS_OUT] = [4, 5, 6];

/**
 * Addressed dice. A draw is a hash of seed, career, session, purpose and seat, and not the next number of a
 * stream. So a career is the same wherever it is played, and two variants roll the same dice for the same things
 * even after their stories part. Asking twice at one address gives the same draw: `seat` may be any whole number
 * that tells repeated draws apart.
 */
export class Dice {
  /** All that decides the draws: 128 bits of seed, where they fork, and where they run out. */
  readonly key = state(new Int32Array(7));
  // The career's key, of 64 bits, and the session's, whose low half is odd and whose high half is even.
  private careerLow = 0;
  private careerHigh = 0;
  private low = 0;
  private high = 0;

  constructor(seed: string) {
    const next = generator(seed);
    for (let i = 0; i < LAST_KEPT; i++) this.key[i] = next.int32();
    fixed(state(this), 'key');
  }

  /** Keeps every draw up to the end of this session, and gives each branch fresh ones after. Branch 0 is the usual one. */
  fork(lastKept: number, branch: number): void {
    this.key[LAST_KEPT] = lastKept;
    this.key[BRANCH] = Math.imul(branch, SECOND_MULTIPLIER);
  }

  /** A game on the kit stops each career after this session. With none, careers run their course. */
  runOutAfter(session = -1): void {
    this.key[RUNS_OUT] = session + 1;
  }

  hasRunOut(played: number): boolean {
    return isBelow(this.key[RUNS_OUT] - 1, played + 1);
  }

  /** Moves to session 0 of a career, in which a game sets up. */
  startCareer(career: number): void {
    const { key } = this;
    this.careerLow = mix(mix(career ^ key[0]) + key[1]);
    this.careerHigh = mix(mix(career ^ key[2]) + key[3]);
    this.startSession(0);
  }

  /** A session of many turns may give each its own draws. */
  startSession(session: number, turn = 0): void {
    if (!Number.isInteger(session)) throw new TypeError(`startSession takes a whole number, not ${shown(session)}`);
    const { key } = this;
    const branch = (session > key[LAST_KEPT] ? key[BRANCH] : 0) | 0;
    const step = Math.imul(session, GOLDEN);
    this.low = mix((this.careerLow | 0) + step + branch + Math.imul(turn, FIRST_MULTIPLIER)) | 1;
    this.high = mix((this.careerHigh ^ step) + branch + Math.imul(turn, GOLDEN)) << 1;
  }

  /**
   * An odd word, of which the high bits are the random ones. Each half of the session's key is multiplied by a number
   * scrambled from the address. To add the two would tie the draws together by linear equations.
   */
  protected word(purpose: number, seat: number): number {
    if (!Number.isInteger(purpose) || !Number.isInteger(seat)) {
      throw new TypeError(`a draw's purpose and seat are whole numbers, not ${shown(purpose)} and ${shown(seat)}`);
    }
    return (
      Math.imul(this.low, tabled(firstFactor, purpose, seat)) ^
      Math.imul(this.high, tabled(secondFactor, purpose, seat))
    );
  }

  /** Each odd word becomes another, whose lower bits are random too, as a caller may take it apart. */
  private stirred(purpose: number, seat: number): number {
    const word = this.word(purpose, seat);
    return Math.imul((word ^ (word >>> 16)) | 1, FIRST_MULTIPLIER) >>> 0;
  }

  /** At least 0 and below 1. */
  uniform(purpose: number, seat: number): number {
    return this.stirred(purpose, seat) * 2 ** -32;
  }

  /** A whole number from 0 to count − 1. */
  pick(count: number, purpose: number, seat: number): number {
    if (!Number.isInteger(count)) throw new TypeError(`pick takes a whole number of things, not ${shown(count)}`);
    return Math.floor((this.stirred(purpose, seat) * count) / 2 ** 32);
  }

  /** A whole number in a span, both ends included. */
  between(span: readonly [low: number, high: number], purpose: number, seat: number): number {
    return span[0] + this.pick(span[1] - span[0] + 1, purpose, seat);
  }

  d20(purpose: number, seat: number): number {
    return 1 + Math.floor(((this.word(purpose, seat) >>> 0) * 20) / 2 ** 32);
  }

  /** How many of `dice` d20s show `tn` or less. Both are whole numbers, and `dice` is not negative. */
  pool(dice: number, tn: number, purpose: number, seat: number): number {
    if (!Number.isInteger(dice) || !Number.isInteger(tn)) {
      throw new TypeError(`a pool's dice and TN are whole numbers, not ${shown(dice)} and ${shown(tn)}`);
    }
    return successes(dice, tn, this.word(purpose, seat));
  }

  /** The index of a row. */
  weighted(weights: Weights, purpose: number, seat: number): number {
    return weights.rowAt(this.word(purpose, seat));
  }
}

function shown(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}

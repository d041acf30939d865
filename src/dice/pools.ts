import { fillSide, likeliestCount } from './binomial.js';
import { asFraction, rarely, seldom, state } from './hints.js';
import { GOLDEN, mix } from './mix.js';

/** Turns one random word into a pool's successes by inverting the pool's cumulative law, to one part in 2^31. */

const DRAWS = 2 ** 31;
const TNS = 32;
const SMALL_POOL = 64;
/** More slices would spare searches, but crowd the processor's cache. */
const SLICE_BITS = 8;
const SLICES = 1 << SLICE_BITS;
/** For each small pool, TN and slice of the draws: 1 + the answer, or 0 where a search is needed. */
const ANSWERS = state(new Int8Array(SMALL_POOL * TNS * SLICES));

/** Pools below this size have a table each. A larger one is rolled a hexadecimal digit of its size at a time. */
const TABLED_POOL = 1024;

/**
 * The tables lie end to end, after a count of the places used. Each holds a starting place for every slice of the
 * draws, then the last draw that gives each count. Memory that is never touched costs nothing.
 */
const TABLES = state(new Int32Array(2 ** 22));
const TERMS = state(new Float64Array(2 ** 19));
/** For each pool and TN: where its table starts, or 0 until it is made. */
const STARTS = state(new Int32Array((TABLED_POOL + 8 * 16) * TNS));
/** What takes a draw to its slice, and a place in the table to its count. */
const SHIFTS = state(new Int8Array(STARTS.length));
const OFFSETS = state(new Int32Array(STARTS.length));

/** `word` is any 32 bits. */
export function successes(dice: number, tn: number, word: number): number {
  if (dice >>> 0 < SMALL_POOL && tn >>> 0 < TNS) {
    const answer = ANSWERS[((dice * TNS + tn) * SLICES + (word >>> (32 - SLICE_BITS))) & (ANSWERS.length - 1)];
    if (answer !== 0) return answer - 1;
  }
  return rarely(() => search(dice, tn, word >> 1));
}

function search(dice: number, tn: number, bits: number): number {
  if (dice < 0 || dice >= DRAWS) throw new RangeError(`a pool cannot have ${dice} dice`);
  if (tn < 0) return 0;
  if (tn >= TNS) return dice;
  if (dice < TABLED_POOL) return lookUp(dice * TNS + tn, dice, tn, bits);
  return rarely(() => sumOfParts(dice, tn, bits));
}

function sumOfParts(dice: number, tn: number, bits: number): number {
  // The sum of independent pools is a pool.
  let total = 0;
  for (let shift = 0, left = dice; left > 0; shift += 4) {
    const part = left & (15 << shift);
    const row = shift === 0 ? part : TABLED_POOL + shift * 4 + (part >> shift);
    total += lookUp(row * TNS + tn, part, tn, shift === 0 ? bits : mix(bits + Math.imul(shift, GOLDEN)) >> 1);
    left -= part;
  }
  return total;
}

function lookUp(entry: number, dice: number, tn: number, bits: number): number {
  if (seldom(STARTS[entry] === 0)) makeTable(entry, dice, tn);
  const draw = bits & 0x7fffffff;
  let at = TABLES[STARTS[entry] + (draw >> SHIFTS[entry])];
  while (draw > TABLES[at]) at++;
  return at + OFFSETS[entry];
}

/** When there is no more room, every table is forgotten, to be made again if it is wanted. */
function reserve(length: number): number {
  if (TABLES[0] + length >= TABLES.length) {
    TABLES[0] = 0;
    for (let entry = 0; entry < STARTS.length; entry++) STARTS[entry] = 0;
  }
  TABLES[0] += length;
  return 1 + TABLES[0] - length;
}

function makeTable(entry: number, dice: number, tn: number): void {
  const below = fillSide(TERMS, dice, tn, -1, 1e-11);
  const counts = below + 1 + fillSide(TERMS, dice, tn, 1, 1e-11);
  const firstTerm = (TERMS.length >> 1) - below;
  const firstCount = likeliestCount(dice, tn) - below;
  let total = asFraction(0);
  for (let index = 0; index < counts; index++) total += TERMS[firstTerm + index];

  const shift = Math.clz32(counts) - 1;
  const slices = 1 << (31 - shift);
  const start = reserve(slices + counts);
  STARTS[entry] = start;
  SHIFTS[entry] = shift;
  OFFSETS[entry] = firstCount - start - slices;
  for (let index = 0, sum = asFraction(0), slice = 0, from = 0; index < counts; index++) {
    sum += TERMS[firstTerm + index] / total;
    const to = index === counts - 1 ? DRAWS : Math.max(0, Math.min(DRAWS, Math.round(sum * DRAWS)));
    TABLES[start + slices + index] = to - 1;
    for (; slice < slices && slice << shift < to; slice++) TABLES[start + slice] = start + slices + index;
    if (dice < SMALL_POOL) noteAnswer(dice * TNS + tn, from, to, firstCount + index);
    from = to;
  }
}

/** Notes the count for each slice that lies wholly between two draws. */
function noteAnswer(pool: number, from: number, to: number, count: number): void {
  const width = DRAWS / SLICES;
  for (let slice = Math.ceil(from / width); slice < Math.floor(to / width); slice++) {
    ANSWERS[pool * SLICES + slice] = count + 1;
  }
}

import { poolLaw } from './binomial.js';
import { GOLDEN, mix } from './mix.js';

/** Turns one random word into a pool's successes by inverting the pool's cumulative law, to one part in 2^31. */

const DRAWS = 2 ** 31;
const TNS = 32;
const SMALL_POOL = 64;
/** More slices would spare searches, but crowd the processor's cache. */
const SLICE_BITS = 8;
/**
 * For each small pool, TN and slice of the draws: 1 + the answer, or 0 where a search is needed.
 * Not a Uint8Array: other code changes that type's shape in mid-run, and V8 then recompiles every roll.
 */
const ANSWERS = new Int8Array((SMALL_POOL * TNS) << SLICE_BITS);

/** Pools below this size have a table each. A larger one is rolled a hexadecimal digit of its size at a time. */
const TABLED_POOL = 1024;

/**
 * The tables lie end to end. Each holds a starting place for every slice of the draws, then the last draw that
 * gives each count.
 */
let tables = new Int32Array(2 ** 16);
let used = 1;
enum Index {
  /** Where a table starts, or 0 until it is made. */
  Start,
  /** Takes a draw to its slice. */
  Shift,
  /** Takes a place in the table to its count. */
  Offset,
  Length = 4,
}
const INDEX = new Int32Array((TABLED_POOL + 8 * 16) * TNS * Index.Length);

/** `word` is any 32 bits. */
export function successes(dice: number, tn: number, word: number): number {
  const at = (((dice << 5) + tn) << SLICE_BITS) | (word >>> (32 - SLICE_BITS));
  if (tn >>> 0 < TNS && dice < SMALL_POOL && ANSWERS[at] !== 0) return ANSWERS[at] - 1;
  // A browser would allocate to pass all 32 bits.
  return search(dice, tn, word >> 1) | 0;
}

function search(dice: number, tn: number, bits: number): number {
  if (tn < 0) return 0;
  if (tn >= TNS) return dice;
  if (dice < TABLED_POOL) return lookUp(dice, dice, tn, bits);
  // The sum of independent pools is a pool.
  let total = successes(dice & 15, tn, bits << 1);
  for (let shift = 4; shift < 32 && dice >> shift > 0; shift += 4) {
    const digit = (dice >> shift) & 15;
    total += lookUp(
      TABLED_POOL + shift * 4 + digit,
      digit << shift,
      tn,
      mix((bits + Math.imul(shift, GOLDEN)) | 0) >> 1,
    );
  }
  return total;
}

function lookUp(row: number, dice: number, tn: number, bits: number): number {
  const entry = (row * TNS + tn) * Index.Length;
  if (INDEX[entry + Index.Start] === 0) makeTable(entry, dice, tn);
  const draw = bits & 0x7fffffff;
  let at = tables[INDEX[entry + Index.Start] + (draw >> INDEX[entry + Index.Shift])];
  while (draw > tables[at]) at++;
  return at + INDEX[entry + Index.Offset];
}

function reserve(length: number): number {
  if (used + length > tables.length) {
    const larger = new Int32Array(2 * (used + length));
    larger.set(tables);
    tables = larger;
  }
  used += length;
  return used - length;
}

function makeTable(entry: number, dice: number, tn: number): void {
  const law = poolLaw(dice, tn, 1e-11);
  const chances = new Float64Array(law.chances);
  const sliceBits = 32 - Math.clz32(chances.length);
  const slices = 1 << sliceBits;
  const start = reserve(slices + chances.length);
  INDEX[entry + Index.Start] = start;
  INDEX[entry + Index.Shift] = 31 - sliceBits;
  INDEX[entry + Index.Offset] = law.first - start - slices;
  for (let index = 0, below = 0, slice = 0, from = 0; index < chances.length; index++) {
    below += chances[index];
    const to = index === chances.length - 1 ? DRAWS : Math.min(DRAWS, Math.round(below * DRAWS));
    tables[start + slices + index] = to - 1;
    for (; slice * (DRAWS / slices) < to; slice++) tables[start + slice] = start + slices + index;
    if (dice < SMALL_POOL) answer(dice * TNS + tn, from / DRAWS, to / DRAWS, law.first + index);
    from = to;
  }
}

/** Notes the count for each slice that lies wholly between two shares of the draws. */
function answer(pool: number, from: number, to: number, count: number): void {
  const slices = 1 << SLICE_BITS;
  ANSWERS.fill(count + 1, pool * slices + Math.ceil(from * slices), pool * slices + Math.floor(to * slices));
}

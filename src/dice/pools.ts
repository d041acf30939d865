import { poolLaw } from './binomial.js';
import { GOLDEN, mix } from './mix.js';

/** Turns one random word into a pool's successes by inverting the pool's cumulative law, to one part in 2^31. */

const DRAWS = 2 ** 31;
const TNS = 32;
const SMALL_POOL = 64;
/** More slices would spare searches, but crowd the processor's cache. */
const SLICE_BITS = 9;
/** For each small pool, TN and slice of the draws: 1 + the answer, or 0 where a search is needed. */
const ANSWERS = new Uint8Array((SMALL_POOL * TNS) << SLICE_BITS);

/** Pools below this size have a table each. The rest of a larger one is rolled a hexadecimal digit at a time. */
const TABLED_BITS = 10;
const TABLED_POOL = 2 ** TABLED_BITS;

/**
 * A pool's table holds these two numbers, then where to start looking for each slice of the draws, then the last
 * draw that gives each count. A count is its place in the table plus the offset.
 */
enum Head {
  Offset,
  SliceShift,
  Length,
}
const tables: (Int32Array | undefined)[] = Array.from({ length: (TABLED_POOL + 16 * 6) * TNS });

/** `word` is any 32 bits. */
export function successes(dice: number, tn: number, word: number): number {
  const at = (((dice << 5) + tn) << SLICE_BITS) | (word >>> (32 - SLICE_BITS));
  if ((dice | (tn << 1)) >>> 6 === 0 && ANSWERS[at] !== 0) return ANSWERS[at] - 1;
  // A browser would allocate to pass all 32 bits.
  return search(dice, tn, word >> 1) | 0;
}

function search(dice: number, tn: number, bits: number): number {
  if (tn < 0) return 0;
  if (tn >= TNS) return dice;
  let total = 0;
  let word = bits;
  let size = dice & (TABLED_POOL - 1);
  let row = size;
  // The sum of independent pools is a pool.
  for (let shift = TABLED_BITS; ; shift += 4) {
    const table = tables[row * TNS + tn] ?? makeTable(row, size, tn);
    const draw = word & 0x7fffffff;
    let at = table[Head.Length + (draw >> table[Head.SliceShift])];
    while (draw > table[at]) at++;
    total += at + table[Head.Offset];
    if (shift > 30 || dice >> shift === 0) return total;
    const digit = (dice >> shift) & 15;
    size = digit << shift;
    row = TABLED_POOL + (shift - TABLED_BITS) * 4 + digit;
    word = mix((word + GOLDEN) | 0);
  }
}

function makeTable(row: number, size: number, tn: number): Int32Array {
  const law = poolLaw(size, tn, 1e-13);
  const { first } = law;
  const chances = new Float64Array(law.chances);
  const sliceBits = 32 - Math.clz32(chances.length);
  const firstLimit = Head.Length + 2 ** sliceBits;
  const table = new Int32Array(firstLimit + chances.length);
  table[Head.Offset] = first - firstLimit;
  table[Head.SliceShift] = 31 - sliceBits;
  for (let index = 0, below = 0, slice = 0, start = 0; index < chances.length; index++) {
    below += chances[index];
    const end = index === chances.length - 1 ? DRAWS : Math.min(DRAWS, Math.round(below * DRAWS));
    table[firstLimit + index] = end - 1;
    for (; slice * (DRAWS / (1 << sliceBits)) < end; slice++) table[Head.Length + slice] = firstLimit + index;
    if (row < SMALL_POOL) answer(row * TNS + tn, start / DRAWS, end / DRAWS, first + index);
    start = end;
  }
  tables[row * TNS + tn] = table;
  return table;
}

/** Notes the count for each slice that lies wholly between two shares of the draws. */
function answer(pool: number, from: number, to: number, count: number): void {
  const slices = 1 << SLICE_BITS;
  ANSWERS.fill(count + 1, pool * slices + Math.ceil(from * slices), pool * slices + Math.floor(to * slices));
}

import { poolLaw } from './binomial.js';
import { GOLDEN, mix } from './mix.js';

/** Turns one random word into a pool's successes by inverting the pool's cumulative law. */

/** The words are cut into this many slices. More would spare searches, but crowd the processor's cache. */
const SLICE_BITS = 9;
const SLICES = 2 ** SLICE_BITS;
const SLICE = 2 ** (32 - SLICE_BITS);
const WORD = 2 ** 32;
const SMALL_POOL = 64;
const TNS = 32;
/** Pools below this size have a table each. Larger ones are sums of those, which bounds memory. */
const TABLED_POOL = 256;

/** For each small pool and slice: 1 + the answer, or 0 where a search is needed. */
const ANSWERS = new Uint8Array(SMALL_POOL * TNS * SLICES);

/** A pool's table: for each slice, where to start looking; then its lowest count; then each count's last word. */
const tables: (Uint32Array | undefined)[] = new Array(4 * TABLED_POOL * TNS).fill(undefined);
const FIRST_COUNT = SLICES;
const FIRST_LIMIT = SLICES + 1;

/** `word` is any 32 bits. */
export function successes(dice: number, tn: number, word: number): number {
  const at = (((dice << 5) + tn) << SLICE_BITS) | (word >>> (32 - SLICE_BITS));
  if ((dice | (tn << 1)) >>> 6 === 0 && ANSWERS[at] !== 0) return ANSWERS[at] - 1;
  // A browser would allocate to pass all 32 bits.
  return search(dice, tn, word >> 1) | 0;
}

function search(dice: number, tn: number, highBits: number): number {
  if (tn < 0) return 0;
  if (tn >= TNS) return dice;
  let word = highBits << 1;
  let total = 0;
  // The sum of independent pools is a pool: one for each digit of the size, in base TABLED_POOL.
  for (let digit = 0, rest = dice; ; digit++) {
    const size = rest & (TABLED_POOL - 1);
    const table = tables[(digit * TABLED_POOL + size) * TNS + tn] ?? makeTable(digit, size, tn);
    let at = table[word >>> (32 - SLICE_BITS)] | 0;
    while (word >>> 0 > table[at]) at++;
    total += (table[FIRST_COUNT] | 0) + at - FIRST_LIMIT;
    rest >>= 8;
    if (rest === 0) return total;
    word = mix((word + GOLDEN) | 0);
  }
}

function makeTable(digit: number, size: number, tn: number): Uint32Array {
  const { first, chances } = poolLaw(size * TABLED_POOL ** digit, tn, 1e-13);
  const table = new Uint32Array(FIRST_LIMIT + chances.length);
  const row = (digit * TABLED_POOL + size) * TNS + tn;
  let [at, below, slice, start] = [FIRST_LIMIT, 0, 0, 0];
  table[FIRST_COUNT] = first;
  for (let index = 0; index < chances.length; index++) {
    below += chances[index];
    const end = index === chances.length - 1 ? WORD : Math.min(WORD, Math.round(below * WORD));
    if (end === 0) {
      table[FIRST_COUNT]++;
      continue;
    }
    while (slice * SLICE < end) table[slice++] = at;
    if (row < SMALL_POOL * TNS) {
      ANSWERS.fill(first + index + 1, row * SLICES + Math.ceil(start / SLICE), row * SLICES + Math.floor(end / SLICE));
    }
    table[at++] = end - 1;
    start = end;
  }
  tables[row] = table;
  return table;
}

import { poolLaw } from './binomial.js';
import { GOLDEN, mix } from './mix.js';

/** Turns one random word into a pool's successes by inverting the pool's cumulative law. */

const SMALL_POOL = 64;
const GUIDED_TNS = 32;
const GUIDE_BITS = 10;
/** Pools below this size have a table each. Larger ones are sums of smaller ones, which bounds memory. */
const TABLED_POOL = 1024;
const WORD = 2 ** 32;

/** For small pools, 1 + the answer for each slice of the word's range; 0 where a search is needed. */
const GUIDE = new Uint8Array((SMALL_POOL * GUIDED_TNS) << GUIDE_BITS);

interface PoolTable {
  first: number;
  /** The last word that gives each count. */
  limits: Uint32Array;
  /** Where to start looking, for each value of the word's top byte. */
  starts: Int32Array;
}

const tables: (PoolTable | undefined)[] = new Array((TABLED_POOL + 32) * GUIDED_TNS).fill(undefined);

/** `word` is any 32 bits. */
export function successes(dice: number, tn: number, word: number): number {
  const guided =
    (dice | (tn << 1)) >>> 6 ? 0 : GUIDE[(((dice << 5) | tn) << GUIDE_BITS) | (word >>> (32 - GUIDE_BITS))];
  return guided ? guided - 1 : search(dice, tn, word) | 0;
}

/** One long function, because V8 would inline a short one into every roll and crowd out the common case. */
function search(dice: number, tn: number, word: number): number {
  if (tn < 0) return 0;
  if (tn >= GUIDED_TNS) return dice;
  const highest = 31 - Math.clz32(dice);
  if (dice > TABLED_POOL && dice !== 1 << highest) {
    // The sum of independent pools is a pool.
    return search(dice - (1 << highest), tn, mix((word + GOLDEN) | 0)) + search(1 << highest, tn, word);
  }
  const index = (dice < TABLED_POOL ? dice : TABLED_POOL + highest) * GUIDED_TNS + tn;
  let table = tables[index];
  if (table === undefined) {
    const law = poolLaw(dice, tn, 1e-13);
    const ends: number[] = [];
    let { first } = law;
    let below = 0;
    for (const chance of law.chances) {
      below += chance;
      const end = Math.min(WORD, Math.round(below * WORD));
      if (end === 0) first++;
      else ends.push(end - 1);
    }
    ends[ends.length - 1] = WORD - 1;
    table = { first, limits: Uint32Array.from(ends), starts: startsOf(ends) };
    tables[index] = table;
    if (dice < SMALL_POOL) guide(index, first, ends);
  }
  let count = table.starts[word >>> 24];
  while (word >>> 0 > table.limits[count]) count++;
  return table.first + count;
}

function startsOf(ends: number[]): Int32Array {
  const starts = new Int32Array(256);
  for (let slice = 0, count = 0; slice < 256; slice++) {
    while (ends[count] < slice * 2 ** 24) count++;
    starts[slice] = count;
  }
  return starts;
}

function guide(index: number, first: number, ends: number[]): void {
  const slices = GUIDE.subarray(index << GUIDE_BITS, (index + 1) << GUIDE_BITS);
  const slicesTo = (end: number): number => (end + 1) / 2 ** (32 - GUIDE_BITS);
  ends.forEach((end, count) => {
    slices.fill(first + count + 1, Math.ceil(slicesTo(ends[count - 1] ?? -1)), Math.floor(slicesTo(end)));
  });
}

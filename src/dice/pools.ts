import { fillSide, likeliestCount, successChance } from './binomial.js';
import { asFraction, harmlessly, inside, isBelow, rarely, seldom, state } from './hints.js';
import { GOLDEN, mix } from './mix.js';

/** Turns one random word into a pool's successes by inverting the pool's cumulative law, to one part in 2^31. */

const DRAWS = 2 ** 31;
const TNS = 32;
const SMALL_POOL = 64;
/** More slices would spare searches, but crowd the processor's cache. A slice's bits also hold a small pool's count. */
const SLICE_BITS = 6;
const SLICES = 1 << SLICE_BITS;
const SLICE_SHIFT = 32 - SLICE_BITS;
/** With room for five pools more, or a pool's rows for every TN would compete for one place in the processor's cache. */
const TN_STRIDE = (SMALL_POOL + 5) * SLICES;
/**
 * For each small pool, each TN from −32 and each slice of the words: what to add to an odd word so that its top bits are
 * the count. The count rises where the sum carries. It is 0 where the count rises twice, or the table is not yet made.
 */
const ADDENDS = state(new Int32Array(2 * TNS * TN_STRIDE));
/** The TN is often the last to be known, so it is added last. */
const placeOf = (dice: number, tn: number, slice: number): number =>
  (((slice + (dice << SLICE_BITS) + TNS * TN_STRIDE) | 0) + Math.imul(tn, TN_STRIDE)) | 0;

/** Pools below this size have a table each. A larger one is rolled a hexadecimal digit of its size at a time. */
const TABLED_POOL = 1024;

/**
 * The tables lie end to end, after a count of the places used. Each holds −1, then the last draw that gives each count.
 * Memory that is never touched costs nothing.
 */
const TABLES = state(new Int32Array(2 ** 22));
const TERMS = state(new Float64Array(2 ** 19));
/**
 * For each pool and TN: the place of its table's mean, or 0 until that is made, its standard deviation, and the place
 * that a count of 0 would have. The first two are in fine steps.
 */
const [MEAN, SPREAD, ORIGIN, SHAPE] = [0, 1, 2, 3];
const SHAPES = state(new Int32Array((TABLED_POOL + 8 * 16) * TNS * SHAPE));
const FINE = 256;

const GUESS_BITS = 9;
/** For each slice of the draws: about how many standard deviations from the mean it falls, by Tukey's lambda. */
const DEVIATIONS = Int32Array.from({ length: 1 << GUESS_BITS }, (_, slice) => {
  const share = (slice + 0.5) / (1 << GUESS_BITS);
  return FINE * 4.91 * (share ** 0.14 - (1 - share) ** 0.14);
});

/** `word` is any 32 bits that are odd. */
export function successes(dice: number, tn: number, word: number): number {
  if (isBelow(dice, SMALL_POOL) && isBelow(tn + TNS, 2 * TNS)) {
    const addend = ADDENDS[inside(placeOf(dice, tn, word >>> SLICE_SHIFT))];
    if (addend !== 0) return (word + addend) >>> SLICE_SHIFT;
  }
  if (!isBelow(dice, DRAWS)) throw new RangeError(`a pool cannot have ${dice} dice`);
  return harmlessly(() => search(dice, tn, word >> 1)) & (DRAWS - 1);
}

function search(dice: number, tn: number, bits: number): number {
  if (tn < 0) {
    if (dice < SMALL_POOL && tn >= -TNS) noteCount(placeOf(dice, tn, 0), 0, DRAWS, DRAWS, 0);
    return 0;
  }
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

/**
 * Large tables are seldom in the processor's cache, so the search starts where a bell curve would put the count.
 * Any start gives the same count.
 */
function lookUp(entry: number, dice: number, tn: number, bits: number): number {
  const [shape, draw] = [entry * SHAPE, bits & 0x7fffffff];
  if (seldom(SHAPES[shape + MEAN] === 0)) makeTable(shape, dice, tn);
  const origin = SHAPES[inside(shape + ORIGIN)];
  const offset = SHAPES[inside(shape + SPREAD)] * DEVIATIONS[draw >> (31 - GUESS_BITS)];
  const near = Math.floor((SHAPES[inside(shape + MEAN)] * FINE + offset) / (FINE * FINE));
  const guess = Math.max(origin, Math.min(origin + dice, near));
  // Mostly one step is enough, and a first step needs no branch.
  let at = guess + Number(draw > TABLES[guess]) - Number(draw <= TABLES[inside(guess - 1)]);
  while (seldom(draw > TABLES[inside(at)])) at++;
  while (seldom(draw <= TABLES[inside(at - 1)])) at--;
  return at - origin;
}

/** When there is no more room, every table is forgotten, to be made again if it is wanted. */
function reserve(length: number): number {
  if (TABLES[0] + length >= TABLES.length) {
    TABLES[0] = 0;
    for (let shape = 0; shape < SHAPES.length; shape += SHAPE) SHAPES[shape + MEAN] = 0;
  }
  TABLES[0] += length;
  return 1 + TABLES[0] - length;
}

function makeTable(shape: number, dice: number, tn: number): void {
  const below = fillSide(TERMS, dice, tn, -1, 1e-11);
  const counts = below + 1 + fillSide(TERMS, dice, tn, 1, 1e-11);
  const firstTerm = (TERMS.length >> 1) - below;
  const firstCount = likeliestCount(dice, tn) - below;
  let total = asFraction(0);
  for (let index = 0; index < counts; index++) total += TERMS[firstTerm + index];

  const start = reserve(1 + counts) + 1;
  const chance = successChance(tn);
  TABLES[start - 1] = -1;
  SHAPES[shape + MEAN] = Math.floor(FINE * (start - firstCount + dice * chance + 0.5));
  SHAPES[shape + SPREAD] = Math.floor(FINE * Math.sqrt(dice * chance * (1 - chance)));
  SHAPES[shape + ORIGIN] = start - firstCount;
  for (let index = 0, sum = asFraction(0), before = 0, from = 0; index < counts; index++) {
    sum += TERMS[firstTerm + index] / total;
    const to = index === counts - 1 ? DRAWS : Math.max(0, Math.min(DRAWS, Math.round(sum * DRAWS)));
    TABLES[start + index] = to - 1;
    if (dice < SMALL_POOL && index > 0) noteCount(placeOf(dice, tn, 0), before, from, to, firstCount + index - 1);
    if (dice < SMALL_POOL && index === counts - 1) noteCount(placeOf(dice, tn, 0), from, to, to, firstCount + index);
    before = from;
    from = to;
  }
}

/** Notes the slices that start among the draws for a count, `from` up to `to`, and end by the end of the next count's. */
function noteCount(first: number, from: number, to: number, nextTo: number, count: number): void {
  const width = DRAWS / SLICES;
  for (let slice = Math.ceil(from / width); slice * width < to && (slice + 1) * width <= nextTo; slice++) {
    const carried = Math.max(0, (slice + 1) * width - to);
    ADDENDS[first + slice] = ((count - slice) << SLICE_SHIFT) + 2 * carried - 1;
  }
}

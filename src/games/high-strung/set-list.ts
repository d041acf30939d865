import { atMost, greater } from '../../dice/whole.js';

/** A song is known by its slot, which it keeps while it has a use. */
export type Song = number;

const SLOTS = 128;
const SLOT_BITS = 7;

// Scratch space for the career in play, like the ledger's.
const STAKES = new Int32Array(SLOTS * 8);
const TOTALS = new Int32Array(SLOTS);
const NUMBERS = new Int32Array(SLOTS);
/** The premiered songs, oldest first; then the song being written or waiting for its premiere; then free slots. */
const ORDER = Int32Array.from({ length: SLOTS }, (_, slot) => slot);

export function stakeIn(song: Song, seat: number): number {
  return STAKES[(song << 3) | seat];
}

export function totalStake(song: Song): number {
  return TOTALS[song];
}

/** From 1, in the order written. */
export function songNumber(song: Song): number {
  return NUMBERS[song];
}

export function startSong(song: Song, number: number, total: number): void {
  NUMBERS[song] = number;
  TOTALS[song] = total;
}

export function setStake(song: Song, seat: number, stake: number): void {
  STAKES[(song << 3) | seat] = stake;
}

export function changeStake(song: Song, seat: number, change: number): void {
  STAKES[(song << 3) | seat] += change;
  TOTALS[song] += change;
}

/** Place 0 is the oldest premiered song. */
export function songAt(place: number): Song {
  return ORDER[place];
}

export const STRONGEST = 0;
export const WEAKEST = -1;

/** The place of the song with the highest or lowest total stake among the first `count`; the oldest on a tie. */
export function findSong(count: number, which: typeof STRONGEST | typeof WEAKEST): number {
  // Flipping every bit reverses an order, so one search for the highest key serves both ends and the tie.
  let best = -(2 ** 30);
  for (let place = 0; place < count; place++) {
    best = greater(best, ((TOTALS[ORDER[place]] ^ which) << SLOT_BITS) | (place ^ (SLOTS - 1)));
  }
  return ~best & (SLOTS - 1);
}

/** Takes a song out of the first `count` places, and closes the gap. */
export function removeSong(count: number, place: number): void {
  const removed = ORDER[place];
  for (let at = 1; at < count; at++) ORDER[at - 1] = ORDER[at - 1 + atMost(place + 1, at)];
  ORDER[count - 1] = removed;
}

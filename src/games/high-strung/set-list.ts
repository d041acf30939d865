import { greater, NO_RANK, oneIf, placeOf, rank } from '../../dice/whole.js';

/** A song is known by its slot, which it keeps while it has a use. */
export type Song = number;

const SLOTS = 128;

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

/** The place of the song with the highest total stake among the first `count`; the oldest on a tie. */
export function strongestSong(count: number): number {
  return bestPlace(count, 1);
}

/** The same, for the lowest. */
export function weakestSong(count: number): number {
  return bestPlace(count, -1);
}

function bestPlace(count: number, sign: number): number {
  let best = NO_RANK;
  for (let place = 0; place < count; place++)
    best = greater(best, rank(Math.imul(sign, totalStake(songAt(place))), place));
  return placeOf(best);
}

/** Takes a song out of the first `count` places, and closes the gap. */
export function removeSong(count: number, place: number): void {
  const removed = ORDER[place];
  for (let at = 0; at < count - 1; at++) ORDER[at] = ORDER[at + oneIf(at >= place)];
  ORDER[count - 1] = removed;
}

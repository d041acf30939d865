import { onlyIf } from '../../dice/whole.js';
import type { Band } from './band.js';
import { gain, gainAlike, Line } from './ledger.js';
import type { Member } from './member.js';
import { type Occasion, Purpose } from './purposes.js';
import { stakeIn, totalStake } from './set-list.js';

/** The rolls that gigs, premieres and demos share. */

/** Everyone's performance check, added up. Sabotage and mishaps count on stage, but not in the studio. */
export function bandTotal(band: Band, purpose: Purpose): number {
  let total = 0;
  for (const member of band.members) {
    const tn = purpose === Purpose.DemoCheck ? member.checkTn : member.checkTn + member.stageModifier;
    total += band.dice.pool(member.checkDice, tn, purpose, member.seat);
  }
  return total;
}

/** Each member rolls stake + 1 dice for the song in hand. Gives the band's successes. */
export function playSong(band: Band, tn: number, purpose: Purpose): number {
  // All roll at one TN, so their dice are one pool unless it matters whose were whose.
  const successes = band.book.ownSuccessesMatter
    ? playOwnDice(band, tn, purpose)
    : band.dice.pool(totalStake(band.song) + band.members.length, tn, purpose, 0);
  band.successes = successes;
  return successes;
}

function playOwnDice(band: Band, tn: number, purpose: Purpose): number {
  let successes = 0;
  for (const member of band.members) {
    member.ownSuccesses = band.dice.pool(stakeIn(band.song, member.seat) + 1, tn, purpose, member.seat);
    successes += member.ownSuccesses;
  }
  return successes;
}

/** The Hope that the song just played is worth to a member. */
export function songHope(band: Band, member: Member, occasion: Occasion): number {
  const { premiereHope } = band.rules.house;
  if (!band.book.hookedEarn && member.hooked) return 0;
  if (premiereHope !== undefined) return premiereHope(member, occasion);
  return band.book.ownSuccessesMatter ? member.ownSuccesses : band.successes;
}

export function paySong(band: Band, occasion: Occasion): void {
  if (band.rules.house.premiereHope !== undefined || band.book.ownSuccessesMatter) payEach(band, occasion);
  else payEveryone(band, band.successes, Line.Premiere);
}

function payEach(band: Band, occasion: Occasion): void {
  // A house formula may read Hope, so all are worked out before any is paid.
  for (const member of band.members) member.due = songHope(band, member, occasion);
  for (const member of band.members) gain(member, member.due, Line.Premiere);
}

export function payEveryone(band: Band, hope: number, line: Line.Gig | Line.Premiere): void {
  if (band.book.hookedEarn) gainAlike(band, hope, line);
  else payClean(band, hope, line);
}

function payClean(band: Band, hope: number, line: Line): void {
  for (const member of band.members) gain(member, onlyIf(1 - member.hooked, hope), line);
}

import type { Band } from './band.js';
import { gain, Line } from './ledger.js';
import type { Member } from './member.js';
import { type Occasion, Purpose } from './purposes.js';
import { stakeIn, totalStake } from './set-list.js';

/** The rolls that gigs, premieres and demos share. */

/** Everyone's performance check, added up. Sabotage and mishaps count on stage, but not in the studio. */
export function bandTotal(band: Band, purpose: Purpose): number {
  const { dice } = band;
  const onStage = purpose === Purpose.DemoCheck ? 0 : -1;
  let total = 0;
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    const tn = (member.checkTn + (member.stageModifier & onStage)) | 0;
    total = (total + dice.pool(member.checkDice, tn, purpose, member.seat)) | 0;
  }
  return total;
}

/** Each member rolls stake + 1 dice for the song in hand. Gives the band's successes. */
export function playSong(band: Band, tn: number, purpose: Purpose): number {
  const { dice, song } = band;
  let successes = 0;
  if (band.book.ownSuccessesMatter) {
    for (let member: Member | null = band.first; member !== null; member = member.next) {
      member.ownSuccesses = dice.pool(stakeIn(song, member.seat) + 1, tn, purpose, member.seat);
      successes += member.ownSuccesses;
    }
  } else {
    // All roll at one TN, so their dice are one pool.
    successes = dice.pool(totalStake(song) + band.book.size, tn, purpose, 0);
  }
  band.successes = successes;
  return successes;
}

/** The Hope that the song just played is worth to a member. */
export function songHope(band: Band, member: Member, occasion: Occasion): number {
  const { premiereHope } = band.rules.house;
  if (premiereHope !== undefined) return member.earns ? premiereHope(member, occasion) : 0;
  return (band.book.ownSuccessesMatter ? member.ownSuccesses : band.successes) & -member.earns;
}

export function paySong(band: Band, occasion: Occasion): void {
  if (band.rules.house.premiereHope === undefined && !band.book.ownSuccessesMatter) {
    payEveryone(band, band.successes, Line.Premiere);
    return;
  }
  // A house formula may read Hope, so all are worked out before any is paid.
  for (let member: Member | null = band.first; member !== null; member = member.next)
    member.due = songHope(band, member, occasion);
  for (let member: Member | null = band.first; member !== null; member = member.next)
    gain(member, member.due, Line.Premiere);
}

export function payEveryone(band: Band, hope: number, line: Line): void {
  for (let member: Member | null = band.first; member !== null; member = member.next)
    gain(member, hope & -member.earns, line);
}

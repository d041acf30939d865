import { atMost, roundDown } from '../../dice/whole.js';
import type { Band, Venue } from './band.js';
import { Line } from './ledger.js';
import type { Member } from './member.js';
import { bandTotal, payEveryone, paySong, playSong } from './performance.js';
import { Occasion, Purpose } from './purposes.js';
import type { Club } from './rows.js';
import { findSong, removeSong, songAt, WEAKEST } from './set-list.js';
import { sampleStakeReturn } from './stake-return.js';

/** Draws the city's clubs and sorts them, highest Notice first and in the order drawn on a tie. */
export function drawCity(band: Band): void {
  const { book, venues, dice } = band;
  const clubs = dice.between(band.rules.booking.clubs, Purpose.City, 0);
  for (let drawn = 0; drawn < clubs; drawn++) {
    const club = book.clubs[dice.weighted(book.clubWeights, Purpose.ClubTier, drawn)];
    let place = drawn;
    for (; place > 0 && venues[place - 1].club.notice < club.notice; place--)
      venues[place].club = venues[place - 1].club;
    venues[place].club = club;
    venues[drawn].next = drawn + 1 < clubs ? venues[drawn + 1] : null;
  }
  band.firstVenue = clubs > 0 ? venues[0] : null;
}

/** Step 4, up to the stage: the club where the band plays tonight, if any. */
export function bookGig(band: Band): Club | null {
  const { dice, interest, observer } = band;
  const { need } = band.rules.booking;
  let tries = 0;
  for (let venue: Venue | null = band.firstVenue; venue !== null; venue = venue.next) {
    const { club } = venue;
    const booked = dice.pool(band.status.dice, (club.bookingTn + interest) | 0, Purpose.Booking, tries++) >= need;
    if (observer !== undefined) observer.tries(club, booked);
    if (booked) return dice.d20(Purpose.Mishap, 0) <= club.mishapTn && mishapCancels(band) ? null : club;
  }
  return null;
}

function mishapCancels(band: Band): number {
  const { book, dice } = band;
  const mishap = book.mishaps[dice.weighted(book.mishapWeights, Purpose.MishapKind, 0)];
  let hit = mishap.seats | (mishap.hitsOne << dice.pick(book.size, Purpose.MishapVictim, 0));
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    hit |= (member.hooked & atMost((member.vice ^ mishap.vice) & 255, 0)) << member.seat;
    member.stageModifier = (member.stageModifier + (mishap.tn & -((hit >> member.seat) & 1))) | 0;
  }
  band.observer?.suffers(mishap, hit);
  return mishap.cancel;
}

/** Step 4, on stage. Gives the band's total. */
export function playGig(band: Band, club: Club): number {
  const total = bandTotal(band, Purpose.Gig);
  const hit = -atMost(club.hit, total);
  const notice = (club.notice & hit) | (club.flopNotice & ~hit);
  band.gigs++;
  band.addNotice(notice);
  band.observer?.playsGig(club, total, notice);
  payEveryone(band, club.hope & hit, Line.Gig);
  return total;
}

/** Step 5. */
export function premiere(band: Band, gigTotal: number): void {
  const { book } = band;
  const { songs } = band.rules;
  const total = book.premiereOnGig ? gigTotal : bandTotal(band, Purpose.PremiereCheck);
  const tn = book.scalesPremiere ? roundDown(total * band.status.songScale) | 0 : total;
  band.song = songAt(band.premiered);
  const successes = playSong(band, tn, Purpose.Premiere);
  band.observer?.premieres(band.song, tn, successes);
  if (band.sampled) sampleStakeReturn(band);
  paySong(band, Occasion.Usual);
  band.addNotice(Math.imul(successes, songs.notice));

  band.unplayed = 0;
  if (band.premiered < songs.keep) band.premiered++;
  else removeSong(band.premiered + 1, findSong(band.premiered + 1, WEAKEST));
}

import { roundDown } from '../../dice/rounding.js';
import { either, oneIf, onlyIf } from '../../dice/whole.js';
import type { Band } from './band.js';
import { Line } from './ledger.js';
import { bandTotal, payEveryone, paySong, playSong } from './performance.js';
import { Occasion, Purpose } from './purposes.js';
import type { Club } from './rows.js';
import { removeSong, songAt, weakestSong } from './set-list.js';
import { sampleStakeReturn } from './stake-return.js';

/** Draws the city's clubs and sorts them, highest Notice first and in the order drawn on a tie. */
export function drawCity(band: Band): void {
  const { book, venues, dice } = band;
  const clubs = dice.between(band.rules.booking.clubs, Purpose.City, 0);
  for (let drawn = 0; drawn < clubs; drawn++) {
    const club = book.clubs[dice.weighted(book.clubWeights, Purpose.ClubTier, drawn)];
    let place = drawn;
    for (; place > 0 && venues[place - 1].club.notice < club.notice; place--) {
      venues[place].club = venues[place - 1].club;
    }
    venues[place].club = club;
    venues[drawn].next = drawn + 1 < clubs ? venues[drawn + 1] : null;
  }
  band.firstVenue = clubs > 0 ? venues[0] : null;
}

/** Step 4, up to the stage: the club where the band plays tonight, if any. */
export function bookGig(band: Band): Club | null {
  const { dice, interest } = band;
  const pool = band.status.dice;
  let tries = 0;
  for (let venue = band.firstVenue; venue !== null; venue = venue.next) {
    const { club } = venue;
    const booked = dice.pool(pool, club.bookingTn + interest, Purpose.Booking, tries++) >= band.rules.booking.need;
    band.observer?.tries(club, booked);
    if (booked) return dice.d20(Purpose.Mishap, 0) <= club.mishapTn && mishapCancels(band) === 1 ? null : club;
  }
  return null;
}

function mishapCancels(band: Band): number {
  const { book, dice, members } = band;
  const mishap = book.mishaps[dice.weighted(book.mishapWeights, Purpose.MishapKind, 0)];
  // A bit for each seat that it hits.
  let hit = mishap.seats | (mishap.hitsOne << dice.pick(members.length, Purpose.MishapVictim, 0));
  for (const member of members) {
    hit |= (member.hooked & oneIf(member.vice === mishap.vice)) << member.seat;
    member.stageModifier += onlyIf((hit >> member.seat) & 1, mishap.tn);
  }
  band.observer?.suffers(mishap, hit);
  return mishap.cancel;
}

/** Step 4, on stage. Gives the band's total. */
export function playGig(band: Band, club: Club): number {
  const total = bandTotal(band, Purpose.Gig);
  const hit = oneIf(total >= club.hit);
  const notice = either(hit, club.notice, club.flopNotice);
  band.gigs++;
  band.addNotice(notice);
  band.observer?.playsGig(club, total, notice);
  payEveryone(band, onlyIf(hit, club.hope), Line.Gig);
  return total;
}

/** Step 5. */
export function premiere(band: Band, gigTotal: number): void {
  const { songs } = band.rules;
  const total = band.book.premiereOnGig ? gigTotal : bandTotal(band, Purpose.PremiereCheck);
  const tn = songs.scalePremiere ? roundDown(total * band.status.songScale) | 0 : total;
  band.song = songAt(band.premiered);
  const successes = playSong(band, tn, Purpose.Premiere);
  band.observer?.premieres(band.song, tn, successes);
  if (band.sampled) sampleStakeReturn(band);
  paySong(band, Occasion.Usual);
  band.addNotice(Math.imul(successes, songs.notice));

  band.unplayed = 0;
  if (band.premiered < songs.keep) band.premiered++;
  else removeSong(band.premiered + 1, weakestSong(band.premiered + 1));
}

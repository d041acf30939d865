import { listed, signedFigure, spoken } from '../../../kit/index.js';
import { addNotice, type Band, game, hope, type Musician } from '../band.js';
import { CLUB } from '../facts.js';
import { bandTotal, earns, performance } from '../performance.js';
import type { Club } from '../rulebook.js';

const citySize = game.roll('city');
const clubTier = game.roll('club tier');
const bookingMoments = game.around('booking', {
  about: 'career',
  comes: 'the roll for each club tried',
  facts: { club: CLUB },
});
const booking = game.roll('booking', 'for a booking', bookingMoments);
const mishapRoll = game.roll('mishap');
const mishapKind = game.roll('mishap kind');
const mishapVictim = game.roll('mishap victim');
const mishapActs = game.rowMoment<Band>('mishaps', { about: 'career' });
const gigCheck = game.roll('gig', 'on stage', performance);
const gigPlayed = game.moment<Band>('gig played', {
  about: 'career',
  comes: "after the gig's Hope and Notice, and before the premiere",
  facts: {
    club: CLUB,
    total: { meaning: "The band's total" },
    hit: { meaning: 'Whether the total was enough', type: 'yesNo' },
  },
});

/** The band will try its city's clubs highest Notice first, and in the order drawn on a tie. */
export function drawCity(band: Band): void {
  const { city, clubs } = band.book;
  const add = (club: Club): void => band.clubs.addInOrder(club, ({ notice }) => notice);
  const count = city ? 0 : citySize.between(band, band.rules.booking.clubs);
  for (let drawn = 0; drawn < count; drawn++) add(clubTier.row(band, clubs, drawn));
  if (city) for (const tier of city) add(clubs.rows[tier]);
  const names = band.tell && [...band.clubs].map(({ name }) => spoken(name));
  band.tell?.('city', `The city's clubs: ${listed(names ?? []) || 'none'}.`, { clubs: names });
}

/** Step 4, up to the stage. Gives the club where the band plays tonight, if any. */
export function bookGig(band: Band): Club | undefined {
  const club = band.calledOff ? undefined : band.clubs.find((each, tries) => books(band, each, tries));
  if (club && !band.calledOff && mishapRoll.d20(band) <= club.mishapTn) sufferMishap(band);
  return band.calledOff ? undefined : club;
}

function books(band: Band, club: Club, tries: number): boolean {
  const roll = { dice: band.status.dice, tn: club.bookingTn + band.interest, club: club.word };
  const booked = booking.pool(band, roll, tries) >= band.rules.booking.need;
  band.tell?.('booking', `A ${spoken(club.name)} club ${booked ? 'books the band' : 'says no'}.`, {
    club: club.name,
    booked,
  });
  return booked;
}

function sufferMishap(band: Band): void {
  const mishap = mishapKind.row(band, band.book.mishaps);
  const { who, tn, cancel } = mishap;
  const one = mishapVictim.pick(band, band.members);
  const hits = (member: Musician): boolean =>
    who === 'all' || (who === 'one' && member === one) || who === member.part.name || who === member.hookedOn?.name;
  const victims = band.tell && listed(band.members.filter(hits).map(({ name }) => name));
  band.tell?.(
    'mishap',
    `A mishap: ${spoken(mishap.name)}. ${cancel ? 'The gig is off' : victims ? `${signedFigure(tn)} TN for ${victims}` : 'It touches nobody'}.`,
    { mishap: mishap.name },
  );
  band.calledOff = cancel;
  for (const member of band.members) if (hits(member)) member.stage += tn;
  mishapActs.happen(band, { do: mishap.do });
}

/** Step 4, on stage. Gives the band's total. */
export function playGig(band: Band, club: Club): number {
  band.gigs++;
  const total = bandTotal(band, gigCheck, club);
  const hit = total >= club.hitAt;
  const notice = hit ? club.notice : club.flopNotice;
  band.tell?.(
    'gig',
    `The band's total is ${total} and needs ${club.hitAt}: a ${hit ? 'hit' : 'flop'}, for ${signedFigure(notice)} Notice.`,
    { total, notice },
  );
  addNotice(band, notice);
  for (const member of band.members) hope.gig.give(member, hit && earns(member) ? club.hope : 0);
  gigPlayed.happen(band, { club: club.word, total, hit });
  return total;
}

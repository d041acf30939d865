import {
  binOf,
  countOf,
  finishSession,
  isSampled,
  openCareer,
  openSession,
  resume,
  rowAt,
  SESSION_ENDS,
  SESSION_STARTS,
  seatFounder,
  spoken,
} from '../../kit/index.js';
import { type Band, faded, game } from './band.js';
import { makeMusician } from './musician.js';
import { takeUpSongs } from './start.js';
import { birthdays } from './steps/birthdays.js';
import { recordDemo } from './steps/demo.js';
import { bookGig, drawCity, playGig } from './steps/gig.js';
import { dailyGrind } from './steps/grind.js';
import { lifeExperiences } from './steps/life.js';
import { changeLineup } from './steps/lineup.js';
import { countSeats, nastyCards } from './steps/nasty-cards.js';
import { premiere } from './steps/premiere.js';
import { reworkSongs } from './steps/rework.js';
import { writeSong } from './steps/writing.js';

export function career(band: Band): void {
  formBand(band);
  while (band.session < band.book.sessions) playSession(band);
  faded.reach(band);
}

function formBand(band: Band): void {
  const { book, members, rules } = band;
  band.chapter?.(band.session > 0 ? `After session ${band.session}` : 'The band forms');
  for (const member of members) seatFounder(member, makeMusician);
  const elders = countOf(members, (member) => member.age >= rules.booking.headStartAge);
  if (elders * 2 >= members.length && book.statuses.length > 1) band.notice = book.statuses[1].from;
  resume(band);
  if (band.kept.start) takeUpSongs(band);
  band.status = rowAt(book.statuses, band.notice);
  drawCity(band);
  countSeats(band);
  openCareer(band);
}

function playSession(band: Band): void {
  startSession(band);
  nastyCards(band);
  reworkSongs(band);
  writeSong(band);
  const club = bookGig(band);
  if (club) {
    const total = playGig(band, club);
    if (band.unplayed) premiere(band, band.unplayed, club, total);
    lifeExperiences(band);
  }
  if (band.members.some((member) => member.hope >= band.rules.hope.runaway)) band.runaway = true;
  recordDemo(band);
  dailyGrind(band);
  finishSession(band, () => SESSION_ENDS.happen(band), noteTrends);
  changeLineup(band);
  birthdays(band);
}

/** The band's status is read from its Notice, and holds for the session. */
function startSession(band: Band): void {
  const { notice } = band;
  openSession(band);
  band.status = rowAt(band.book.statuses, notice);
  band.calledOff = false;
  for (const member of band.members) {
    member.stage = 0;
    member.openingHope = member.hope;
  }
  band.tell?.('status', `The band is ${spoken(band.status.name)}, with ${notice} Notice.`, {
    status: band.status.name,
    notice,
  });
  SESSION_STARTS.happen(band);
}

/** By the Hope that a session starts with. */
const drift = game.rates('drift', ({ rules }) => binOf(rules.hope.cap) + 1, ['change']);

function noteTrends(band: Band): void {
  for (const member of band.members) member.trend = member.hope - member.openingHope;
  if (!isSampled(band)) return;
  for (const { openingHope, trend } of band.members) {
    drift.count(band, binOf(openingHope));
    drift.add(band, binOf(openingHope), 'change', trend);
  }
}

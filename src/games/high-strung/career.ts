import { oneIf } from '../../dice/whole.js';
import { rowAt } from '../../kit/rows.js';
import type { Band } from './band.js';
import { recordDemo } from './demo.js';
import { bookGig, drawCity, playGig, premiere } from './gig.js';
import { dailyGrind } from './grind.js';
import { closeSession, openAccounts } from './ledger.js';
import { lifeExperiences } from './life.js';
import { changeLineup, leave } from './lineup.js';
import { arrive, birthdays } from './member.js';
import { Count, count, type Ending, recordCareer } from './metrics.js';
import { nastyCards } from './nasty-cards.js';
import type { Club } from './rows.js';
import { reworkSongs, writeSong } from './songs.js';
import { SAMPLE, tallyEnding } from './tallies.js';

export function playCareer(band: Band): void {
  band.dice.startCareer(band.career);
  band.sampled = oneIf(band.career % SAMPLE === 1);
  formBand(band);
  const ending = playSessions(band);
  closeSession(band);
  count(ending);
  for (const member of band.members) leave(member);
  tallyEnding(band, ending);
  recordCareer(band);
  band.observer?.ends(ending);
}

function formBand(band: Band): void {
  const { rules, book, members } = band;
  band.session = band.interest = band.demoBonus = band.sinceDemo = band.departures = band.premiered = band.unplayed = 0;
  band.reveals = band.gigs = band.songs = band.demos = band.bestDemo = band.localDeal = band.runaway = 0;
  band.reworking = band.sinceBirthday = 0;
  openAccounts();
  band.observer?.forms(band);
  let elders = 0;
  for (const member of members) {
    arrive(member, 1);
    elders += oneIf(member.age >= rules.booking.headStartAge);
  }
  const headStart = elders * 2 >= members.length && book.statuses.length > 1;
  band.notice = headStart ? book.statuses[1].from : 0;
  band.status = book.statuses[0];
  drawCity(band);
  band.observer?.formed();
}

function playSessions(band: Band): Ending {
  while (band.session < band.book.sessions) {
    const ending = playSession(band);
    if (ending !== undefined) return ending;
  }
  return Count.Faded;
}

/** Gives the career's ending, if this session brings it. */
function playSession(band: Band): Ending | undefined {
  const { career, demo } = band.rules;
  openSession(band);
  nastyCards(band);
  if (band.reworking) reworkSongs(band);
  writeSong(band);
  const club = bookGig(band);
  if (club !== null) gigNight(band, club);
  watchForRunaway(band);
  if (++band.sinceDemo >= demo.gap && band.premiered > 0 && recordDemo(band) === 1) return Count.Signed;
  if (changeLineup(band, dailyGrind(band)) === 1) return Count.BrokeUp;
  if (++band.sinceBirthday === career.sessionsPerYear) birthdays(band);
  return undefined;
}

function gigNight(band: Band, club: Club): void {
  const total = playGig(band, club);
  if (band.unplayed) premiere(band, total);
  lifeExperiences(band);
}

function openSession(band: Band): void {
  const { notice, status } = band;
  closeSession(band);
  band.dice.startSession(++band.session);
  if (notice < status.from || notice >= status.until) band.status = rowAt(band.book.statuses, notice);
  band.observer?.opensSession();
}

function watchForRunaway(band: Band): void {
  // Nobody has more Hope than the bits of all together, which are quicker to find than a maximum.
  let bits = 0;
  for (const { hope } of band.members) bits |= hope;
  if (bits >= band.rules.hope.runaway) checkRunaway(band);
}

function checkRunaway(band: Band): void {
  for (const { hope } of band.members) band.runaway |= oneIf(hope >= band.rules.hope.runaway);
}

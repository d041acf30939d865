import { rowAt } from '../ageing.js';
import type { Block } from '../game.js';
import { Band } from './band.js';
import { recordDemo } from './demo.js';
import { bookGig, drawCity, playGig, premiere } from './gig.js';
import { dailyGrind } from './grind.js';
import { ACCOUNTS, LINES } from './ledger.js';
import { lifeExperiences } from './life.js';
import { changeLineup, leave } from './lineup.js';
import { arrive, birthdays, type Member } from './member.js';
import { Count, type Ending, recordCareer, VALUES } from './metrics.js';
import { Narration } from './narration.js';
import { nastyCards } from './nasty-cards.js';
import type { BandSetup } from './players.js';
import { Rulebook } from './rulebook.js';
import { reworkSongs, writeSong } from './songs.js';
import { rememberStakesFor } from './stakes.js';
import { SAMPLE, Tallies } from './tallies.js';

const rulebooks = new WeakMap<BandSetup, Rulebook>();

export function playBlock(setup: BandSetup, block: Block): void {
  const book = rulebooks.get(setup) ?? new Rulebook(setup);
  rulebooks.set(setup, book);
  rememberStakesFor(book);
  const narration = block.narrator && new Narration(block.narrator, block.dice);
  const band = new Band(book, narration?.dice ?? block.dice, new Tallies(book, block.tallies), narration);
  const values = VALUES.subarray(0, block.metrics.length);
  while (block.next()) {
    values.fill(0);
    band.sampled = block.career % SAMPLE === 1 ? 1 : 0;
    formBand(band);
    endCareer(band, playSessions(band));
    block.metrics.set(values);
  }
  band.tallies.close();
}

function formBand(band: Band): void {
  const { rules, book } = band;
  band.session = band.interest = band.demoBonus = band.sinceDemo = band.departures = band.premiered = band.unplayed = 0;
  band.reveals = band.gigs = band.songs = band.demos = band.bestDemo = band.localDeal = band.reworking = 0;
  band.rich = 1;
  ACCOUNTS.fill(0, 0, (book.size + 1) * LINES);
  band.observer?.forms(band);
  let elders = 0;
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    member.watched = band.observer ? -1 : Math.min(rules.hope.cap, Math.max(0, rules.hope.runaway - 1));
    arrive(member, 1);
    if (member.age >= rules.booking.headStartAge) elders++;
  }
  const headStart = elders * 2 >= book.size && book.statuses.length > 1;
  band.notice = headStart ? book.statuses[1].from : 0;
  drawCity(band);
  band.observer?.formed();
}

function playSessions(band: Band): Ending {
  const { career, demo } = band.rules;
  for (let toBirthday = career.sessionsPerYear; band.session < band.book.sessions; ) {
    openSession(band);
    nastyCards(band);
    if (band.reworking) reworkSongs(band);
    writeSong(band);
    const club = bookGig(band);
    if (club !== null) {
      const total = playGig(band, club);
      if (band.unplayed) premiere(band, total);
      lifeExperiences(band);
    }
    if (band.rich) watchForRunaway(band);
    if (++band.sinceDemo >= demo.gap && band.premiered > 0 && recordDemo(band) === 1) return Count.Signed;
    if (changeLineup(band, dailyGrind(band)) === true) return Count.BrokeUp;
    if (--toBirthday === 0) {
      birthdays(band);
      toBirthday = career.sessionsPerYear;
    }
  }
  return Count.Faded;
}

function openSession(band: Band): void {
  const { notice, status } = band;
  band.dice.startSession(++band.session);
  if (notice < status.from || notice >= status.until) band.status = rowAt(band.book.statuses, notice);
  band.observer?.opensSession();
}

function watchForRunaway(band: Band): void {
  const { runaway, cap } = band.rules.hope;
  band.rich = 0;
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    if (member.hope >= runaway) VALUES[Count.Runaway] = 1;
  }
  if (VALUES[Count.Runaway] === 0 || band.observer) return;
  for (let member: Member | null = band.first; member !== null; member = member.next) member.watched = cap;
}

function endCareer(band: Band, ending: Ending): void {
  for (let member: Member | null = band.first; member !== null; member = member.next) leave(member);
  band.tallies.ending(band.session, ending);
  recordCareer(band, ending);
  band.observer?.ends(ending);
}

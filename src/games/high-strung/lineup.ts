import type { Band } from './band.js';
import { closeBracket, Line, pay, post } from './ledger.js';
import { endSpell } from './life.js';
import { arrive, type Member } from './member.js';
import { Count, count, FounderCount, markFounder, recordFounder } from './metrics.js';
import { NONE } from './rows.js';
import { tallyTnLost } from './tallies.js';

/** Step 9. Gives 1 if the band breaks up. */
export function changeLineup(band: Band, hopeless: number): number {
  const dumped = hopeless === 0 && band.departures < band.rules.lineup.replacements ? whomToDump(band) : NONE;
  return hopeless > 0 || dumped !== NONE ? depart(band, hopeless, dumped) : 0;
}

function depart(band: Band, hopeless: number, dumped: number): number {
  if (hopeless > 0) return burnOut(band, hopeless);
  dumpMember(band.members[dumped]);
  return 0;
}

function burnOut(band: Band, hopeless: number): number {
  band.departures += hopeless;
  const breaksUp = band.departures > band.rules.lineup.replacements;
  for (const member of band.members) {
    if (member.hope > 0) continue;
    band.observer?.burnsOut(member);
    post(member, 1, Line.Burnouts);
    markFounder(member, FounderCount.BurnedOut);
    if (!breaksUp) replace(member);
  }
  return breaksUp ? 1 : 0;
}

/** The first seat for which the policy says yes. */
function whomToDump(band: Band): number {
  const { dump } = band.book;
  let seat = NONE;
  if (dump !== undefined) for (const member of band.members) if (seat === NONE && dump(member)) seat = member.seat;
  return seat;
}

function dumpMember(member: Member): void {
  const { band } = member;
  band.observer?.isDumped(member);
  band.departures++;
  count(Count.Dumped);
  pay(member, member.hope, Line.Dumped);
  replace(member);
}

function replace(member: Member): void {
  leave(member);
  arrive(member, 0);
  member.band.reworking = 1;
}

/** A member's story ends, with their departure or with the career. */
export function leave(member: Member): void {
  closeBracket(member);
  endSpell(member, 0);
  tallyTnLost(member);
  if (member.founder) recordFounder(member);
}

import type { Band } from './band.js';
import { countSessions, Line, lose, post, reopenPage } from './ledger.js';
import { endSpell } from './life.js';
import { arrive, type Member } from './member.js';
import { Count, count, FounderCount, markFounder } from './metrics.js';

/** Step 9. Gives true if the band breaks up. */
export function changeLineup(band: Band, hopeless: number): boolean {
  if (hopeless > 0) return burnOut(band, hopeless);
  const { dump } = band.book;
  if (dump === undefined || band.departures >= band.rules.lineup.replacements) return false;
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    if (!dump(member)) continue;
    dumpMember(member);
    break;
  }
  return false;
}

function burnOut(band: Band, hopeless: number): boolean {
  band.departures += hopeless;
  const breaksUp = band.departures > band.rules.lineup.replacements;
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    if (member.hope > 0) continue;
    band.observer?.burnsOut(member);
    reopenPage(member);
    post(member, 1, Line.Burnouts);
    markFounder(member, FounderCount.BurnedOut);
    if (!breaksUp) replace(member);
  }
  return breaksUp;
}

function dumpMember(member: Member): void {
  const { band } = member;
  band.observer?.isDumped(member);
  band.departures++;
  count(Count.Dumped);
  reopenPage(member);
  lose(member, member.hope, Line.Dumped);
  replace(member);
}

function replace(member: Member): void {
  leave(member);
  arrive(member, 0);
  member.band.reworking = 1;
}

/** A member's story ends, with their departure or with the career. */
export function leave(member: Member): void {
  countSessions(member);
  endSpell(member, 0);
  member.band.tallies.tnLost(member);
}

import { lesser } from '../../dice/whole.js';
import type { Member } from './member.js';

/** Hope moves only through `gain` and `lose`, which is why the books balance. */

export enum Line {
  // The first two count members, not Hope.
  Sessions,
  Burnouts,
  Gig,
  Premiere,
  Life,
  Invest,
  Grind,
  Taken,
  Stolen,
  Start,
  Recruit,
  Refund,
  Overflow,
  Dumped,
}

/** Rounded up, so that the busy lines of a page share a cache line. */
export const LINES = 16;
const MOST_BRACKETS = 64;

// These two are scratch space for the block in play. V8 addresses a constant array in half the instructions.
/** This career's lines for each founder, then for all newcomers together. */
export const ACCOUNTS = new Float64Array(256);
/** This block's lines for each session and age bracket. */
export const JOURNAL = new Float64Array(2048 * MOST_BRACKETS * LINES);

export function openAccount(member: Member): void {
  const { book, session } = member.band;
  member.account = (member.founder ? member.seat : book.size) * LINES;
  member.counted = session;
  reopenPage(member);
}

/** From here on, the member's Hope is booked to this session, although the grind has closed it. */
export function reopenPage(member: Member): void {
  const { session, book } = member.band;
  member.page = (session * book.brackets.length + member.bracket.index) * LINES;
}

/** From here on, the member's Hope is booked to the next session. */
export function nextPage(member: Member): void {
  member.page += member.band.book.brackets.length * LINES;
}

export function post(member: Member, amount: number, line: Line): void {
  // The masks change nothing, but spare a bounds check each.
  ACCOUNTS[(member.account + line) & 255] += amount;
  JOURNAL[(member.page + line) & 0x1fffff] += amount;
}

/** Books the sessions that the member has spent in their age bracket. */
export function countSessions(member: Member): void {
  reopenPage(member);
  post(member, member.band.session - member.counted, Line.Sessions);
}

/** A gain past the cap is booked in full, and the excess as overflow. */
export function gain(member: Member, amount: number, line: Line): void {
  const hope = (member.hope + amount) | 0;
  member.hope = hope;
  post(member, amount, line);
  if (hope > member.watched) settle(member, amount, line);
}

function settle(member: Member, amount: number, line: Line): void {
  const { band } = member;
  const { cap } = band.rules.hope;
  band.observer?.hope(member, amount, line);
  band.rich = 1;
  if (member.hope > cap) lose(member, member.hope - cap, Line.Overflow);
}

/** A loss takes only what is there. Gives what was lost. */
export function lose(member: Member, amount: number, line: Line): number {
  const lost = lesser(amount, member.hope);
  pay(member, lost, line);
  return lost;
}

/** A loss that the member is known to be able to bear. */
export function pay(member: Member, amount: number, line: Line): void {
  member.hope = (member.hope - amount) | 0;
  post(member, amount, line);
  if (member.watched < 0) member.band.observer?.hope(member, -amount, line);
}

import { lesser } from '../../dice/whole.js';
import type { Band } from './band.js';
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

/** The width of an account, and of the tallies by session and by age. */
export const LINES = 16;

// Scratch space for the career in play. V8 addresses a constant array in half the instructions.
/** Each seat's lines, whoever has held it. */
const ACCOUNTS = new Float64Array(18 * LINES);
/** Further on: what was paid to all seats alike, and the totals when each seat's age and the session were last tallied. */
const SHARED = 8 * LINES;
const TALLIED_BY_SESSION = 9 * LINES;
const TALLIED_BY_AGE = 10 * LINES;

export function openAccounts(band: Band): void {
  ACCOUNTS.fill(0, 0, TALLIED_BY_AGE + band.members.length * LINES);
}

export function booked(member: Member, line: Line): number {
  return ACCOUNTS[member.seat * LINES + line] + ACCOUNTS[SHARED + line];
}

export function bookedByAll(band: Band, line: Line): number {
  let total = ACCOUNTS[SHARED + line] * band.members.length;
  for (const { seat } of band.members) total += ACCOUNTS[seat * LINES + line];
  return total;
}

/** The five lines that move in every session are tallied later, in bulk. The rest are tallied here. */
export function post(member: Member, amount: number, line: Line): void {
  const { tallies, session } = member.band;
  ACCOUNTS[member.seat * LINES + line] += amount;
  if (line >= Line.Gig && line <= Line.Grind) return;
  tallies.bySession[session * LINES + line] += amount;
  tallies.byAge[member.bracket.index * LINES + line] += amount;
}

function tallySince(tally: Float64Array, row: number, tallied: number, total: number, line: Line): void {
  tally[row + line] += total - ACCOUNTS[tallied + line];
  ACCOUNTS[tallied + line] = total;
}

export function closeSession(band: Band): void {
  const { bySession } = band.tallies;
  const row = band.session * LINES;
  tallySince(bySession, row, TALLIED_BY_SESSION, bookedByAll(band, Line.Gig), Line.Gig);
  tallySince(bySession, row, TALLIED_BY_SESSION, bookedByAll(band, Line.Premiere), Line.Premiere);
  tallySince(bySession, row, TALLIED_BY_SESSION, bookedByAll(band, Line.Life), Line.Life);
  tallySince(bySession, row, TALLIED_BY_SESSION, bookedByAll(band, Line.Invest), Line.Invest);
  tallySince(bySession, row, TALLIED_BY_SESSION, bookedByAll(band, Line.Grind), Line.Grind);
}

/** Call as the member leaves their age bracket, or the band. */
export function closeBracket(member: Member): void {
  const { band, seat, bracket } = member;
  const { byAge } = band.tallies;
  const row = bracket.index * LINES;
  const tallied = TALLIED_BY_AGE + seat * LINES;
  tallySince(byAge, row, tallied, band.session, Line.Sessions);
  for (let line = Line.Gig; line <= Line.Grind; line++) tallySince(byAge, row, tallied, booked(member, line), line);
}

/** A gain past the cap is booked in full, and the excess as overflow. */
export function gain(member: Member, amount: number, line: Line): void {
  post(member, amount, line);
  receive(member, amount, line);
}

/** The same gain for every member, on the gig's line or the premiere's. */
export function gainAlike(band: Band, amount: number, line: Line.Gig | Line.Premiere): void {
  ACCOUNTS[SHARED + line] += amount;
  for (const member of band.members) receive(member, amount, line);
}

function receive(member: Member, amount: number, line: Line): void {
  const { band } = member;
  const hope = (member.hope + amount) | 0;
  member.hope = hope;
  band.observer?.hope(member, amount, line);
  if (hope > band.rules.hope.cap) overflow(member);
}

function overflow(member: Member): void {
  pay(member, member.hope - member.band.rules.hope.cap, Line.Overflow);
}

/** A loss takes only what is there. Gives what was lost. */
export function lose(member: Member, amount: number, line: Line): number {
  const lost = lesser(amount, member.hope);
  pay(member, lost, line);
  return lost;
}

/** A loss that the member is known to be able to bear. */
export function pay(member: Member, amount: number, line: Line): void {
  member.hope -= amount;
  post(member, amount, line);
  member.band.observer?.hope(member, -amount, line);
}

import { lesser } from '../../dice/whole.js';
import type { Band } from './band.js';
import type { Member } from './member.js';

/** Hope moves only through this file's functions, which is why the books balance. */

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

/** These move for every member in every session, so `closeBracket` tallies them by age in bulk. */
const BUSY_LINES = [Line.Gig, Line.Premiere, Line.Life, Line.Invest, Line.Grind];
/** Those that differ from member to member, which `closeSession` tallies by session too. */
const OWN_BUSY_LINES = [Line.Life, Line.Invest, Line.Grind];

/** This career's accounts: first each seat's, whoever has held it. */
const ACCOUNTS = new Float64Array(18 * LINES);
/** What was paid to all seats alike. */
const SHARED = 8 * LINES;
/** The band's totals at the last session's end, and each seat's at its last change of age bracket or member. */
const TALLIED_BY_SESSION = 9 * LINES;
const TALLIED_BY_AGE = 10 * LINES;
/** V8 copies faster than it fills. */
const NO_ACCOUNTS = ACCOUNTS.slice();

export function openAccounts(): void {
  ACCOUNTS.set(NO_ACCOUNTS);
}

/** Gigs and premieres. */
function mayBeShared(line: Line): boolean {
  return line === Line.Gig || line === Line.Premiere;
}

/** The line's total for the member's seat, in this career so far. */
export function booked(member: Member, line: Line): number {
  const own = ACCOUNTS[member.seat * LINES + line];
  return mayBeShared(line) ? own + ACCOUNTS[SHARED + line] : own;
}

export function bookedByAll(band: Band, line: Line): number {
  let total = 0;
  for (const member of band.members) total += booked(member, line);
  return total;
}

/** Books an amount to the member's seat, and to any tally that does not take its line in bulk. */
export function post(member: Member, amount: number, line: Line): void {
  const { band } = member;
  ACCOUNTS[member.seat * LINES + line] += amount;
  if (line >= Line.Life && line <= Line.Grind) return;
  band.tallies.bySession[band.session * LINES + line] += amount;
  if (!mayBeShared(line)) band.tallies.byAge[member.bracket.index * LINES + line] += amount;
}

/** How far a total has risen since it was last noted in an account. */
function rise(total: number, account: number, line: Line): number {
  const before = ACCOUNTS[account + line];
  ACCOUNTS[account + line] = total;
  return total - before;
}

export function closeSession(band: Band): void {
  const row = band.session * LINES;
  for (const line of OWN_BUSY_LINES) {
    const amount = rise(bookedByAll(band, line), TALLIED_BY_SESSION, line);
    band.tallies.bySession[row + line] += amount;
  }
}

/** Call as the member leaves their age bracket, or the band. */
export function closeBracket(member: Member): void {
  const { band, seat, bracket } = member;
  const { byAge } = band.tallies;
  const row = bracket.index * LINES;
  const account = TALLIED_BY_AGE + seat * LINES;
  byAge[row + Line.Sessions] += rise(band.session, account, Line.Sessions);
  for (const line of BUSY_LINES) byAge[row + line] += rise(booked(member, line), account, line);
}

/** A gain past the cap is booked in full, and the excess as overflow. */
export function gain(member: Member, amount: number, line: Line): void {
  post(member, amount, line);
  if (receive(member, amount, line) > member.band.rules.hope.cap) overflow(member);
}

/** The same gain for every member, on the gig's line or the premiere's. */
export function gainAlike(band: Band, amount: number, line: Line.Gig | Line.Premiere): void {
  ACCOUNTS[SHARED + line] += amount;
  band.tallies.bySession[band.session * LINES + line] += amount * band.members.length;
  let bits = 0;
  for (const member of band.members) bits |= receive(member, amount, line);
  // Nobody has more Hope than the bits of all together, which are quicker to find than a maximum.
  if (bits > band.rules.hope.cap) overflowAll(band);
}

function receive(member: Member, amount: number, line: Line): number {
  const hope = (member.hope + amount) | 0;
  member.hope = hope;
  member.band.observer?.hope(member, amount, line);
  return hope;
}

function overflow(member: Member): void {
  pay(member, member.hope - member.band.rules.hope.cap, Line.Overflow);
}

function overflowAll({ members, rules }: Band): void {
  for (const member of members) if (member.hope > rules.hope.cap) overflow(member);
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

import { HAIR } from '../../dice/rounding.js';
import type { Facts } from '../../formula/term.js';
import type { Span } from '../settings.js';
import type { AnyCareer, Someone } from './career.js';

/** An author's slips that would give wrong figures in silence. They are looked for wherever rules play as written. */

/** To look over all the state is slow, and a slip shows in the first careers. */
const CAREERS_LOOKED_OVER = 250;

export function checkMember(who: Someone, name: string): void {
  if (who === who.career) throw new TypeError(`"${name}" is a member's, and was given the career. Give it a member`);
}

export function checkAmount(who: Someone, line: string, amount: number): void {
  checkMember(who, line);
  if (Number.isInteger(amount) && amount >= 0) return;
  const cure = amount < 0 ? 'Use a line of the other kind' : 'Round it';
  throw new RangeError(`the line "${line}" takes a whole number of 0 or more, and was given ${amount}. ${cure}`);
}

export function checkChance(roll: string, p: number): void {
  if (!(p >= 0 && p <= 1 + HAIR)) throw new RangeError(`the roll "${roll}" has a chance of ${p}. Give it 0 to 1`);
}

export function checkSpan(roll: string, span: Span): void {
  if (!(span[0] <= span[1])) throw new RangeError(`the roll "${roll}" is between ${span}. Give it [lowest, highest]`);
}

export function checkOpening({ kept, session }: AnyCareer): void {
  if (kept.arrivals === 0) throw new Error('a session opened with nobody seated. Call startCareer first');
  if (kept.lastClosed !== session) throw new Error(`session ${session} was never closed. Call closeSession at its end`);
}

export function checkClosing(career: AnyCareer): void {
  const { kept, members, number, session } = career;
  if (kept.lastClosed === session) throw new Error('a session closed that was not open. Call openSession at its start');
  kept.lastClosed = session;
  if (number > CAREERS_LOOKED_OVER) return;
  checkCounts(career, kept.plan.counts.career);
  for (const member of members) checkCounts(member, kept.plan.counts.member);
}

function checkCounts(holder: Facts, keys: readonly string[]): void {
  const key = keys.find((each) => !Number.isInteger(holder[each]));
  if (key) throw new RangeError(`the count "${key}" holds ${holder[key]}. Round it, or declare it with decimal`);
}

import { isCompiled, rarely, stop, untilStopped } from '../../dice/hints.js';
import { decimalSum } from '../../dice/rounding.js';
import type { Facts } from '../../formula/term.js';
import type { AnyCareer, AnyMember, Someone } from './career.js';
import { CAREER_ENDS } from './moment.js';
import { MOST_SEATS } from './roll.js';
import { checkClosing, checkOpening } from './slips.js';
import { hasChangedHands, openCareer, playedBefore, resume } from './start.js';
import { addToTally } from './tally.js';

/** The bookkeeping of a career: members who come and go, sessions that open and close, and its end. */

type Open<T> = { -readonly [K in keyof T]: T[K] };

export const NO_ENDING = -1;

/** One way for a career to end. */
export class Ending {
  constructor(
    readonly name: string,
    readonly label: string,
    readonly sentence: string,
    readonly place: number,
  ) {}

  /** Ends the career at once. */
  reach(career: AnyCareer): never {
    career.kept.ending = this.place;
    career.tell?.('ending', this.sentence);
    stop();
  }

  isReached(career: AnyCareer): boolean {
    return career.kept.ending === this.place;
  }
}

export function playCareer(career: AnyCareer, number: number, rules: (career: never) => void): void {
  const { kept, book } = career;
  const { plan, totals, values, start } = kept;
  (career as Open<AnyCareer>).number = number;
  (career as Open<AnyCareer>).session = playedBefore(career);
  career.dice.startCareer(number);
  kept.ending = NO_ENDING;
  kept.arrivals = 0;
  kept.lastLook = -1;
  kept.lastClosed = career.session;
  for (const reset of plan.resetCareer) reset(career, book);
  for (const { place, isFraction } of plan.totalMetrics) (isFraction ? values : totals)[place] = 0;
  // A founder who left before the start writes nothing over the last career's values.
  if (start) for (let place = 0; place < values.length; place++) values[place] = 0;

  untilStopped(() => rules(career as never));

  look(career);
  CAREER_ENDS.happen(career);
  plot(career);
  for (const member of career.members) leave(member);
  if (plan.endings > 0 && kept.ending !== NO_ENDING) addToTally(career, 'endings', career.session, kept.ending, 1);
  for (const { place, read } of plan.careerMetrics) values[place] = Number(read(career));
  for (const { place, isFraction } of plan.totalMetrics) if (!isFraction) values[place] = totals[place];
  if (!start) return;
  for (const { place, isShare, value } of start.soFar) values[place] = isShare ? 1 : values[place] + value;
}

/** Seats a founder, with every part of their state at its start. `create` then makes the character. */
export function seatFounder<M extends AnyMember>(member: M, create: (member: M) => void): void {
  arrive(member, true, create);
}

/** All that comes before the first session, for a game with nothing to set up but its founders. */
export function startCareer<M extends AnyMember>(
  career: AnyCareer & { members: readonly M[] },
  create: (member: M) => void = () => {},
): void {
  for (const member of career.members as readonly M[]) seatFounder(member, create);
  resume(career);
  openCareer(career);
}

/** Closes the books of whoever holds the seat, and gives it to a newcomer. */
export function seatNewcomer<M extends AnyMember>(member: M, create: (member: M) => void): void {
  leave(member);
  arrive(member, false, create);
}

// Members come and go at several places in a career, which can share one copy of these long routines.
function arrive<M extends AnyMember>(member: M, founder: boolean, create: (member: M) => void): void {
  rarely(() => openBooks(member, founder, create));
}

function leave(member: AnyMember): void {
  rarely(() => closeBooks(member));
}

function openBooks<M extends AnyMember>(member: M, founder: boolean, create: (member: M) => void): void {
  const { kept, book } = member.career;
  const { account } = member.kept;
  (member as Open<AnyMember>).founder = founder;
  (member as Open<AnyMember>).id = ++kept.arrivals;
  if (kept.narrator)
    (member as Facts).comers = founder ? Number(hasChangedHands(member)) : (member as Facts).comers + 1;
  for (const reset of kept.plan.resetMember) reset(member, book);
  kept.plan.lines.forEach((_, slot) => {
    account[slot] = 0;
  });
  create(member);
  for (const resource of kept.plan.resources) resource.arrives(member);
}

function closeBooks(member: AnyMember): void {
  const { plan, totals, values } = member.career.kept;
  for (const farewell of plan.farewells) farewell(member);
  for (const resource of plan.resources) resource.leaves(member);
  for (const { place, isShare, isFraction, read } of plan.totalMetrics) {
    const value = Number(read(member));
    if (isFraction) values[place] = decimalSum([values[place], value]);
    else totals[place] = isShare ? Math.max(totals[place], value) : totals[place] + value;
  }
  if (!member.founder) return;
  const first = plan.careerMetrics.length + plan.totalMetrics.length + member.seat * plan.founderMetrics.length;
  for (const { place, read } of plan.founderMetrics) values[first + place] = Number(read(member));
}

/** Moves on to the next session, which has dice of its own. */
export function openSession(career: AnyCareer): void {
  const { plan, lastSession } = career.kept;
  if (!isCompiled()) checkOpening(career);
  if (career.dice.hasRunOut(career.session)) {
    career.kept.ending = plan.outOfTime;
    stop();
  }
  if (career.session >= lastSession)
    throw new RangeError(`it played ${career.session + 1} sessions, but its lastSession is ${lastSession}`);
  plot(career);
  career.dice.startSession(++(career as Open<AnyCareer>).session);
  for (const open of plan.openers) open(career);
  career.chapter?.(`${plan.sessionWord} ${career.session}`);
}

/**
 * Gives one of someone's turns in this session dice of its own, whatever came before it. Rolls that the career makes in
 * it are theirs too, and are the quickest. A session opens on the career's turn 0.
 */
export function openTurn({ career, seat }: Someone, turn: number): void {
  career.dice.startSession(career.session, turn * MOST_SEATS + seat);
}

/** Notes how things stand after a session, for the charts and for measures that watch. */
export function closeSession(career: AnyCareer): void {
  if (!isCompiled()) checkClosing(career);
  for (const member of career.members)
    for (const resource of career.kept.plan.resources) resource.sessionCloses(member);
  look(career);
}

/** Plays `first`, and then `next` even if `first` has ended the career. */
export function regardless(first: () => void, next: () => void): void {
  const hasStopped = untilStopped(first);
  next();
  if (hasStopped) stop();
}

/** Plays a session's last steps, and then closes it for the charts, even if those steps have ended the career. */
export function finishSession<C extends AnyCareer>(career: C, lastSteps: () => void, tally = (_: C): void => {}): void {
  regardless(lastSteps, () => {
    tally(career);
    closeSession(career);
  });
}

function look(career: AnyCareer): void {
  const { kept } = career;
  if (kept.plan.watchers.length === 0 || kept.lastLook === career.session) return;
  kept.lastLook = career.session;
  for (const watch of kept.plan.watchers) watch(career);
}

function plot({ kept, members }: AnyCareer): void {
  const { narrator, plan } = kept;
  if (!narrator || !plan.plotted) return;
  for (const member of members) narrator.plot((member as Facts).seatName, plan.plotted(member as never));
}

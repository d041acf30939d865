import type { Facts } from '../../formula/term.js';
import type { AnyCareer, Someone } from './career.js';
import { CAREER_STARTS, MEMBER_ARRIVES } from './moment.js';

/** Picking a career up part way through. A variant without a `start` compiles none of this. */

/** A scenario's `start`, laid out for play. Each record holds only the state that is given. */
export interface Start {
  readonly played: number;
  readonly arrived: boolean;
  readonly shared: Record<string, number | boolean | undefined>;
  readonly decks: Record<string, number[] | undefined>;
  /** By seat. */
  readonly own: Record<string, number | boolean | undefined>[];
  readonly given: Record<'shared' | 'decks' | 'own', readonly string[]>;
  readonly soFar: { readonly place: number; readonly isShare: boolean; readonly value: number }[];
}

/** Lays the given state over the usual. Call it once the founders are seated and the game is set up. */
export function resume(career: AnyCareer): void {
  const { kept } = career;
  const { start } = kept;
  if (!start) return;
  for (const key of start.given.shared) (career as Facts)[key] = start.shared[key];
  for (const key of start.given.decks) (career as Facts)[key].takeOut(start.decks[key]);
  for (const member of career.members) {
    for (const key of start.given.own) (member as Facts)[key] = start.own[member.seat][key];
    kept.arrivals = Math.max(kept.arrivals, member.id);
  }
}

/** Whether the start says that a newcomer holds this seat by now. */
export function hasChangedHands({ career, seat }: Someone): boolean {
  const { start } = career.kept;
  return start?.given.own.includes('founder') === true && !start.own[seat].founder;
}

/** The moments that come before the first session, unless the start says that they have been. */
export function openCareer(career: AnyCareer): void {
  if (career.kept.start?.arrived) return;
  for (const member of career.members) MEMBER_ARRIVES.happen(member);
  CAREER_STARTS.happen(career);
}

/** The sessions that were played before this career was picked up. */
export function playedBefore({ kept }: AnyCareer): number {
  return kept.start ? kept.start.played : 0;
}

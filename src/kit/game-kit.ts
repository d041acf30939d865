import { type Foundations, Kit } from './declare.js';
import type { SetupOf } from './game.js';
import type { AnyCareer, AnyMember, Career, Member, Someone } from './play/career.js';
import type { StateFields, StateOf } from './play/state.js';
import type { Fields, ValuesOf } from './settings.js';

type None = Record<never, never>;
type CareerOf<Book, Rules, Shared, Own> = Career<Book, Rules, MemberOf<Book, Rules, Shared, Own>> & StateOf<Shared>;
type MemberOf<Book, Rules, Shared, Own> = Member<Book, Rules, CareerOf<Book, Rules, Shared, Own>> & StateOf<Own>;

/** Starts a game. The types of its career and members follow from the state that it declares. */
export function gameKit<
  R extends Fields = None,
  M extends Fields = None,
  D extends Fields = None,
  P extends Fields = None,
  Shared extends StateFields = None,
  Own extends StateFields = None,
  Book = SetupOf<R, M, D, P>,
>(
  foundations: Foundations<R, M, D, P, Book> & { shared?: Shared; own?: Own },
): Kit<R, M, D, P, Book, CareerOf<Book, ValuesOf<R>, Shared, Own>, MemberOf<Book, ValuesOf<R>, Shared, Own>>;
/** A game in several files names those types itself: `gameKit<Band, Musician>()({ ... })`. */
export function gameKit<C extends Someone = AnyCareer, Who extends Someone = AnyMember>(): <
  Book,
  R extends Fields = None,
  M extends Fields = None,
  D extends Fields = None,
  P extends Fields = None,
>(
  foundations: Foundations<R, M, D, P, Book>,
) => Kit<R, M, D, P, Book, C, Who>;
export function gameKit(foundations?: Foundations<Fields, Fields, Fields, Fields, unknown>): unknown {
  return foundations ? new Kit(foundations) : gameKit;
}

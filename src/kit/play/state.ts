import { fixed, marksOf, state } from '../../dice/hints.js';
import type { Facts } from '../../formula/term.js';
import type { Reset } from './career.js';
import { Deck } from './deck.js';
import { Pile } from './pile.js';

/** Declares what a career and each member keep track of. One declaration gives storage, a reset, a variable and metrics. */

export interface TooLate {
  /** Moments' names. That of a roll stands for both `before` and `after` it. */
  at: string[];
  /** What becomes of the change, and what to do. */
  outcome: string;
}

/** For state that goes into the numbers of the roll of this name. */
export function missesRoll(roll: string): TooLate {
  const outcome = 'misses this roll, and counts only in later ones. To change this one, change tn or dice.';
  return { at: [`before ${roll}`], outcome };
}

/** For state that the game sets anew after each of these moments, before it next uses it. */
export function resetAfter(...moments: string[]): TooLate {
  return {
    at: moments,
    outcome: "comes too late, as the game's rules set it anew before they use it. Use another moment.",
  };
}

export interface Shown {
  /** Makes it a variable of formulas. */
  meaning?: string;
  /** Only formulas and moments that see this tag can read it. */
  during?: string;
  /** Lets mechanics change it. A number is the least that it can then come to. */
  changes?: true | number;
  /** A mechanic that changes it at one of these moments is warned. */
  tooLate?: TooLate[];
  /** Makes its last value a metric, with this label. A member's is added up over everyone who played. */
  metric?: string;
  /** Makes it a metric of each founder. The label follows their name. */
  founders?: string;
  /** A scenario's `start` may give any variable or deck. This lets it give other state, with this meaning, or bars it. */
  start?: string | false;
  /** The least that a start may give, if that is not the least that mechanics can make it. */
  least?: number;
}

export interface Field<T = unknown> extends Shown {
  type?: 'whole' | 'fraction' | 'yesNo';
  /** What it holds when the compiler looks, which settles its type. */
  make(book: never, seat: number, holder: Facts): T;
  /** Puts it back to its start. */
  reset?(holder: Facts, key: string, book: never): void;
  /** Whether the field itself is never assigned to, though what it holds may change. */
  isFixed?: boolean;
  /** For a deck: how many there are of each kind of card. */
  copies?(book: never, rules: Facts): number[];
}

/** A plain number or yes-or-no stands for a field that starts at that value, and that only the rules can see. */
export type StateFields = Record<string, Field | number | boolean>;
export type StateOf<F> = { [K in keyof F]: F[K] extends Field<infer T> ? T : F[K] extends number ? number : boolean };

function starting<T>(start: T, sample: T): Field<T> {
  return {
    make: () => sample,
    reset: (holder, key) => {
      holder[key] = start;
    },
  };
}

type About = string | Shown;
const shown = (about: About): Shown => (typeof about === 'string' ? { meaning: about } : about);

/** A whole number. A text is its meaning. */
export function count(about: About = {}, start = 0): Field<number> {
  return { type: 'whole', ...shown(about), ...starting(start, 0) };
}

/** A number that may be a fraction. */
export function decimal(about: About = {}, start = 0): Field<number> {
  return { type: 'fraction', ...shown(about), ...starting(start, 0.5) };
}

export function flag(about: About = {}, start = false): Field<boolean> {
  return { type: 'yesNo', ...shown(about), ...starting(start, false) };
}

/** One of a table's rows. It starts as the first. */
export function rowOf<Book, Row>(rows: (book: Book) => readonly Row[]): Field<Row> {
  return {
    make: (book) => rows(book)[0],
    reset: (holder, key, book) => {
      holder[key] = rows(book)[0];
    },
  };
}

/** Something like the example, or nothing. It starts as nothing. */
export function maybe<Book, T>(example: (book: Book, holder: Facts) => T): Field<T | undefined> {
  return { ...starting(undefined, undefined), make: (book, _, holder) => example(book, holder) };
}

/** Something about a seat or a variant that never changes in play. */
export function given<Book, T>(value: (book: Book, seat: number) => T): Field<T> {
  return { make: value, isFixed: true };
}

/** So many whole numbers, which start at 0. */
export function counts<Book>(length: (book: Book) => number): Field<number[]> {
  return {
    make: (book) => state(Array(length(book)).fill(0)),
    reset: (holder, key) => {
      const list: number[] = holder[key];
      list.forEach((_, place) => {
        list[place] = 0;
      });
    },
    isFixed: true,
  };
}

function emptied(holder: Facts, key: string): void {
  holder[key].length = 0;
}

/** Up to `most` of a table's rows. It starts empty. */
export function pileOfRows<Book, Row>(most: number, rows: (book: Book) => readonly Row[]): Field<Pile<Row>> {
  return { make: (book) => new Pile(Array(most).fill(rows(book)[0])), reset: emptied, isFixed: true };
}

/** Variants share a program only if their piles have the same room, and a few spares cost next to nothing. */
const LEAST_ROOM = 8;

/** Things that the rules make and discard, each with this state. It starts empty. */
export function pileOf<Book, F extends StateFields>(most: (book: Book) => number, fields: F): Field<Pile<StateOf<F>>> {
  return {
    make: (book, seat) =>
      new Pile(Array.from({ length: Math.max(LEAST_ROOM, most(book)) }, () => withState({}, fields, book, seat))),
    reset: emptied,
    isFixed: true,
  };
}

/** It starts full. */
export function deckOf<Book, Card>(
  kinds: (book: Book) => readonly Card[],
  copies: (kind: Card) => number,
): Field<Deck<Card>> {
  return dealtDeck((book: Book) => ({ cards: kinds(book), copies: kinds(book).map(copies) }));
}

/** The same, for cards that the variant's rules settle. */
export function dealtDeck<Book, Card>(
  deal: (book: Book, rules: Facts) => { cards: readonly Card[]; copies: number[] },
): Field<Deck<Card>> {
  return {
    make(book, _, { rules }) {
      const { cards, copies } = deal(book, rules);
      return new Deck(cards, copies);
    },
    reset: (holder, key) => holder[key].shuffle(),
    copies: (book, rules) => deal(book, rules).copies,
    isFixed: true,
  };
}

/** State that belongs together, such as the task in hand. */
export function part<F extends StateFields>(fields: F): Field<StateOf<F>> {
  const resets = resetsOf(fields);
  return {
    make: (book, seat) => withState({}, fields, book, seat),
    reset: (holder, key, book) => {
      for (const reset of resets) reset(holder[key], book);
    },
    isFixed: true,
  };
}

/** A copy of each of a table's rows, with this state of its own. */
export function partsFor<Book, Row extends object, F extends StateFields>(
  rows: (book: Book) => readonly Row[],
  fields: F,
): Field<readonly (Readonly<Row> & StateOf<F>)[]> {
  const resets = resetsOf(fields);
  // A row's numbers are left to be loaded, so that one program serves a sweep of them.
  const copyOf = (row: Row): Row => {
    const descriptors = Object.fromEntries(Object.entries(Object.getOwnPropertyDescriptors(row)));
    const isFixed = (key: keyof Row): boolean => typeof row[key] !== 'number' || !!marksOf(row)?.fixed.includes(key);
    return fixed(
      Object.defineProperties({} as Row, descriptors),
      ...(Object.keys(row) as (keyof Row)[]).filter(isFixed),
    );
  };
  return {
    make: (book, seat) => rows(book).map((row) => withState(copyOf(row), fields, book, seat)),
    reset: (holder, key, book) => {
      for (const each of holder[key]) for (const reset of resets) reset(each, book);
    },
    isFixed: true,
  };
}

export function fieldOf(declared: StateFields[string]): Field {
  if (typeof declared === 'object') return declared;
  return typeof declared === 'boolean'
    ? flag({}, declared)
    : (Number.isInteger(declared) ? count : decimal)({}, declared);
}

export function countsIn(fields: StateFields): string[] {
  return Object.keys(fields).filter((key) => fieldOf(fields[key]).type === 'whole');
}

export function resetsOf(fields: StateFields): Reset[] {
  return Object.entries(fields).flatMap(([key, declared]): Reset[] => {
    const { reset } = fieldOf(declared);
    return reset ? [(holder, book) => reset(holder, key, book as never)] : [];
  });
}

export function withState<T extends object, F extends StateFields>(
  object: T,
  fields: F,
  book: unknown,
  seat: number,
): T & StateOf<F> {
  const holder = state(object) as Facts;
  for (const key in fields) {
    const field = fieldOf(fields[key]);
    holder[key] = field.make(book as never, seat, holder);
    if (field.isFixed) fixed(holder, key);
  }
  return holder as T & StateOf<F>;
}

export interface Access {
  read(holder: Facts): number | boolean;
  write?(holder: Facts, value: number | boolean): void;
}

export function accessTo(key: string, changes?: Shown['changes']): Access {
  const read = (holder: Facts): number | boolean => holder[key];
  if (changes === undefined) return { read };
  const write = (holder: Facts, value: number | boolean): void => {
    holder[key] = changes === true ? value : Math.max(changes, value as number);
  };
  return { read, write };
}

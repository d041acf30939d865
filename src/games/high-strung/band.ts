import type { Dice } from '../../dice/dice.js';
import { greater, lesser } from '../../dice/whole.js';
import { Member } from './member.js';
import type { Narration } from './narration.js';
import { type Club, NEVER, type Status } from './rows.js';
import type { Rulebook } from './rulebook.js';
import type { Rules } from './rules.js';
import type { Song } from './set-list.js';
import type { Tallies } from './tallies.js';

/** A place in the order in which the band tries its city's clubs. */
export class Venue {
  next: Venue | null = null;

  constructor(public club: Club) {}
}

/** The state of a career. One band serves many careers, so that nothing is allocated inside one. Flags are 1 or 0. */
export class Band {
  book!: Rulebook;
  rules!: Rules;
  tallies!: Tallies;
  readonly members: Member[] = [];
  readonly first: Member;
  /** Room for the most clubs that a city can have. `firstVenue` leads through those of this career. */
  readonly venues: Venue[] = [];
  firstVenue: Venue | null = null;

  /** Numbered from 1. */
  career = 0;
  session = 0;
  status: Status;
  notice = 0;
  interest = 0;
  demoBonus = 0;
  sinceDemo = 0;
  sinceBirthday = 0;
  departures = 0;
  reveals = 0;
  /** Nasty Cards drawn this session. */
  cardsDrawn = 0;
  /** Songs in the set list, and whether another waits for its premiere. */
  premiered = 0;
  unplayed = 0;
  /** The song in hand, and its successes. */
  song: Song = 0;
  successes = 0;

  gigs = 0;
  songs = 0;
  demos = 0;
  bestDemo = 0;
  localDeal = 0;
  runaway = 0;
  /** Whether any newcomer may have a song left to rework. */
  reworking = 0;
  /** Whether this career is in the sample behind the costlier charts. */
  sampled = 0;

  constructor(
    book: Rulebook,
    tallies: Tallies,
    readonly dice: Dice,
    readonly observer?: Narration,
    Musician = Member,
  ) {
    this.playBy(book, tallies);
    this.status = book.statuses[0];
    for (let seat = 0; seat < book.size; seat++) this.members.push(new Musician(this, seat));
    this.first = this.members[0];
  }

  /** The rulebook must be for a band of this size. */
  playBy(book: Rulebook, tallies: Tallies): void {
    this.book = book;
    this.rules = book.rules;
    this.tallies = tallies;
    while (this.venues.length < book.rules.booking.clubs[1]) this.venues.push(new Venue(book.clubs[0]));
  }

  addNotice(amount: number): void {
    this.notice = greater(0, lesser(this.notice + amount, NEVER - 1));
  }
}

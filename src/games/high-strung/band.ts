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

/** The state of a career. One band serves a block of careers, so that nothing is allocated inside one. Flags are 1 or 0. */
export class Band {
  readonly rules: Rules;
  readonly members: Member[] = [];
  readonly first: Member;
  /** Room for the most clubs that a city can have. `firstVenue` leads through those of this career. */
  readonly venues: Venue[] = [];
  firstVenue: Venue | null = null;
  /** The places in the pack of the cards drawn this session. */
  readonly drawn = new Int32Array(8);

  session = 0;
  status: Status;
  notice = 0;
  interest = 0;
  demoBonus = 0;
  sinceDemo = 0;
  departures = 0;
  reveals = 0;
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
  /** Whether any newcomer may have a song left to rework. */
  reworking = 0;
  /** Whether anyone's Hope may have reached a runaway. */
  rich = 0;
  /** Whether this career is in the sample behind the costlier charts. */
  sampled = 0;

  constructor(
    readonly book: Rulebook,
    readonly dice: Dice,
    readonly tallies: Tallies,
    readonly observer: Narration | undefined,
  ) {
    this.rules = book.rules;
    this.status = book.statuses[0];
    this.first = new Member(this, 0);
    this.members.push(this.first);
    for (let seat = 1; seat < book.size; seat++) {
      this.members.push(new Member(this, seat));
      this.members[seat - 1].next = this.members[seat];
    }
    if (book.clubs.length > 0)
      for (let i = 0; i < book.rules.booking.clubs[1]; i++) this.venues.push(new Venue(book.clubs[0]));
  }

  addNotice(amount: number): void {
    this.notice = greater(0, lesser((this.notice + amount) | 0, NEVER - 1));
  }
}

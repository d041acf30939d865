import { isBelow, isCompiled, seldom } from '../../dice/hints.js';
import type { Facts } from '../../formula/term.js';
import { binOf, EXACT } from '../../stats/histogram.js';
import { counted } from '../../text/numbers.js';
import type { LineInfo } from '../game.js';
import type { AnyMember, Bookkeeping } from './career.js';
import { checkAmount } from './slips.js';
import { addInside, addToTally } from './tally.js';

/** Something that members hold, and the ledger of how they came by it and lost it. */

export interface LineDeclaration {
  kind: LineInfo['kind'];
  label: string;
  /** How a replay explains a change: "from the gig". */
  cause: string;
  /** For a loss that is a stake: the name of the line that it pays back on. */
  buys?: string;
  /** For a net line: the metric of what it passes from one member to another, which its total cannot show. */
  passed?: string;
  /** The gain that matches a transfer has no total of its own, and a newcomer's line none for founders. */
  only?: 'founders' | 'career';
}

/** What follows a resource's label in the label of a line's metric. */
export const WAYS = { gain: ' gained', loss: ' lost', transfer: ' lost', net: ', net' };

/** Members are sorted into groups, such as age brackets, and the ledger is tallied for each. */
export interface Grouping<M, Book> {
  /** Without these two, each seat is a group. */
  count?(book: Book): number;
  of?(member: M): number;
  /** Further columns, counted as a member leaves. */
  onLeaving?: Record<string, (member: M) => boolean | number>;
  /** The sessions that a member has played so far, if they may sit some out. */
  sessions?(member: M): number;
}

export interface ResourceOptions<M = never, Book = never> {
  /** What a replay calls one of it, if not by its label: "Story point". */
  one?: string;
  /** The most that anyone can hold. The excess of a gain is booked on the line `overflow`. */
  cap?(book: Book): number;
  /** In place of a cap: a gain stops at this, and only what fits is booked. */
  full?(member: M): number;
  /** Whether a member who ends a session with none leaves, so that a log need not say so. */
  isVital?: boolean;
  /** Tallies the ledger by session, and what each seat holds after each. */
  timeline?: boolean;
  groups?: Grouping<M, Book>;
}

/** A timeline counts any more than this, of a resource with no cap, as this much. */
export const MOST_CHARTED = 1_000_000;

export class Line {
  constructor(
    readonly resource: Resource,
    readonly name: string,
    readonly declared: LineDeclaration,
    /** Its place in a member's account, and among its resource's lines. */
    readonly slot: number,
    readonly column: number,
  ) {}

  /** A gain past the cap is booked in full, and the excess as overflow. */
  give(member: AnyMember, amount: number): void {
    if (!isCompiled()) checkAmount(member, this.name, amount);
    this.add(member, amount);
  }

  /** A loss takes only what is there. Gives what was lost. */
  take(member: AnyMember, amount: number): number {
    if (!isCompiled()) checkAmount(member, this.name, amount);
    const lost = Math.min(amount, this.resource.heldBy(member));
    this.post(member, this.resource.heldBy(member) - lost, this.declared.kind === 'net' ? 0 - lost : lost);
    return lost;
  }

  /** For a net line: gives or takes, to leave the member as near to `wanted` as they can be. */
  bringTo(member: AnyMember, wanted: number): void {
    this.add(member, Math.max(0, wanted) - this.resource.heldBy(member));
  }

  /** This line's total since the member arrived. */
  total(member: AnyMember): number {
    return member.kept.account[this.slot];
  }

  private add(member: AnyMember, amount: number): void {
    const { resource } = this;
    const { cap, full } = resource.options;
    const gained = full ? Math.min(amount, Math.max(0, full(member as never) - resource.heldBy(member))) : amount;
    const held = this.post(member, resource.heldBy(member) + gained, gained);
    if (cap && seldom(held > cap(member.book as never)))
      resource.overflow.take(member, held - cap(member.book as never));
  }

  private post(member: AnyMember, held: number, booked: number): number {
    const { name, label, bySession, options } = this.resource;
    const change = held - this.resource.heldBy(member);
    (member as Facts)[name] = held;
    member.kept.account[this.slot] += booked;
    if (bySession) addInside(member, bySession, member.career.session, this.column, booked);
    if (member.tell && change !== 0) {
      const amount = counted(Math.abs(change), options.one ?? label, label);
      const moved = `${change > 0 ? 'gains' : 'loses'} ${amount} ${this.declared.cause}`;
      member.tell(name, `${moved}, and has ${held}`, { change, cause: this.name, [name]: held });
    }
    return held;
  }
}

export class Resource implements Bookkeeping {
  overflow!: Line;
  /** The names of its tallies, where it has them. */
  readonly bySession: string | undefined;
  readonly bySeat: string | undefined;
  readonly byGroup: string | undefined;
  readonly leavingColumns: ((member: never) => boolean | number)[];

  constructor(
    readonly name: string,
    readonly label: string,
    readonly options: ResourceOptions,
    readonly place: number,
  ) {
    this.bySession = options.timeline ? `${name} by session` : undefined;
    this.bySeat = options.timeline ? `${name} by seat` : undefined;
    this.byGroup = options.groups && `${name} by group`;
    this.leavingColumns = Object.values(options.groups?.onLeaving ?? {});
  }

  heldBy(member: AnyMember): number {
    return (member as Facts)[this.name];
  }

  arrives(member: AnyMember): void {
    if (!this.byGroup || !member.career.kept.tallies) return;
    member.kept.groups[this.place] = this.groupOf(member);
    addToTally(member, this.byGroup, member.kept.groups[this.place], 0, 0 - this.sessionsOf(member));
  }

  private groupOf(member: AnyMember): number {
    const of = this.options.groups?.of;
    return of ? of(member as never) : member.seat;
  }

  private sessionsOf(member: AnyMember): number {
    const sessions = this.options.groups?.sessions;
    return sessions ? sessions(member as never) : member.career.session;
  }

  /** Call when a member has moved to another group. What they bring with them is not that group's. */
  regroup(member: AnyMember): void {
    if (!member.career.kept.tallies) return;
    this.addAccount(member, 1);
    member.kept.groups[this.place] = this.groupOf(member);
    this.addAccount(member, -1);
  }

  sessionCloses(member: AnyMember): void {
    const { career, seat } = member;
    if (!this.bySeat || !career.kept.tallies) return;
    const held = this.options.cap ? this.heldBy(member) : Math.min(MOST_CHARTED, this.heldBy(member));
    const bins = career.kept.columns[this.bySeat];
    const bin = isBelow(held, Math.min(EXACT, bins)) ? held | 0 : this.wideBin(member, held, bins);
    addInside(member, this.bySeat, career.session * career.members.length, bin + seat * bins, 1);
  }

  private wideBin({ seat }: AnyMember, held: number, bins: number): number {
    if (isBelow(binOf(held), bins)) return binOf(held);
    throw new RangeError(`seat ${seat + 1} holds ${held} ${this.label}, which is out of bounds`);
  }

  leaves(member: AnyMember): void {
    const { byGroup } = this;
    if (!byGroup || !member.career.kept.tallies) return;
    this.leavingColumns.forEach((test, column) => {
      addToTally(member, byGroup, member.kept.groups[this.place], 1 + column, Number(test(member as never)));
    });
    this.addAccount(member, 1);
  }

  /** A group's row holds its sessions, then what is counted on leaving, then the lines. */
  private addAccount(member: AnyMember, sign: number): void {
    const { account, groups } = member.kept;
    const [name, row] = [this.byGroup as string, groups[this.place]];
    addToTally(member, name, row, 0, sign * this.sessionsOf(member));
    (member.career.kept.plan.lines as Line[]).forEach(({ resource, slot, column }) => {
      if (resource === this)
        addInside(member, name, row, 1 + this.leavingColumns.length + column, sign * account[slot]);
    });
  }
}

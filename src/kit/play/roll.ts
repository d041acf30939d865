import { purposeOf } from '../../dice/dice.js';
import { isCompiled } from '../../dice/hints.js';
import { HAIR } from '../../dice/rounding.js';
import { Weights } from '../../dice/weights.js';
import type { Facts } from '../../formula/term.js';
import { counted } from '../../text/numbers.js';
import type { Span } from '../settings.js';
import type { AnyMember, Someone } from './career.js';
import { sumOf } from './lists.js';
import type { Moment } from './moment.js';
import { checkChance, checkSpan } from './slips.js';

/** The moments on either side of a roll. */
export interface Around {
  before: Moment;
  after: Moment;
}

/** A table's rows, ready to be drawn by their weights. */
export interface Weighted<Row> {
  rows: Row[];
  weights: Weights;
}

/** By default, each row has its `weight`. */
export function weighted<Row>(rows: Row[], weightOf = (row: Row): number => (row as Facts).weight): Weighted<Row> {
  return { rows, weights: new Weights(rows.map(weightOf)) };
}

export const MOST_SEATS = 16;

function swap(list: number[], one: number, other: number): void {
  const held = list[one];
  list[one] = list[other];
  list[other] = held;
}

/**
 * One kind of roll. Its dice come from its name and from who rolls, so no other roll can disturb them. Someone who
 * makes it again in the same session says which time this is, as `nth`.
 */
export class Roll {
  readonly purpose: number;

  constructor(
    readonly name: string,
    /** What a replay says that a pool is rolled for. */
    private readonly reason = '',
    private readonly around?: Around,
  ) {
    this.purpose = purposeOf(name);
  }

  private address({ seat }: Someone, nth: number): number {
    return nth * MOST_SEATS + seat;
  }

  d20(who: Someone, nth = 0): number {
    return who.dice.d20(this.purpose, this.address(who, nth));
  }

  /** From 0 to one less than `count`. */
  below(who: Someone, count: number, nth = 0): number {
    return who.dice.pick(count, this.purpose, this.address(who, nth));
  }

  between(who: Someone, span: Span, nth = 0): number {
    if (!isCompiled()) checkSpan(this.name, span);
    return who.dice.between(span, this.purpose, this.address(who, nth));
  }

  /** At least 0 and below 1. */
  uniform(who: Someone, nth = 0): number {
    return who.dice.uniform(this.purpose, this.address(who, nth));
  }

  /** Yes with chance `p`. */
  chance(who: Someone, p: number, nth = 0): boolean {
    if (!isCompiled()) checkChance(this.name, p);
    return this.uniform(who, nth) < p;
  }

  pick<T>(who: Someone, list: readonly T[], nth = 0): T {
    return list[this.below(who, list.length, nth)];
  }

  row<Row>(who: Someone, { rows, weights }: Weighted<Row>, nth = 0): Row {
    return rows[who.dice.weighted(weights, this.purpose, this.address(who, nth))];
  }

  /** One of a short list, by weights that change in play. With no weight at all it gives the last. */
  byWeight<T>(who: Someone, list: readonly T[], weightOf: (item: T) => number, nth = 0): T {
    let left = this.below(who, sumOf(list, weightOf), nth);
    let chosen = list[0];
    for (const item of list) {
      if (left >= 0) chosen = item;
      left -= weightOf(item);
    }
    return chosen;
  }

  /** How many of the d20s show the TN or less. Any further facts are for the roll's moments. */
  pool(who: Someone, facts: { dice: number; tn: number } & Facts, nth = 0): number {
    const { around, reason } = this;
    const rolled = around ? around.before.happen(who, facts) : facts;
    const { dice, tn } = rolled;
    const successes = who.dice.pool(dice, tn, this.purpose, this.address(who, nth));
    if (reason && who.tell) {
      const result = `${counted(dice, 'die', 'dice')} at TN ${tn} ${reason}: ${counted(successes, 'success', 'successes')}`;
      who.tell('pool', who === who.career ? `Together they roll ${result}.` : `rolls ${result}`, {
        dice,
        tn,
        successes,
      });
    }
    return around ? around.after.judge(who, rolled, successes) : successes;
  }

  /** Moves a short list's first item to a given place, and puts the others in a random order. */
  shuffle(who: Someone, list: number[], placeOfFirst: number): void {
    let order = this.below(
      who,
      list.reduce((orders, _, place) => orders * Math.max(1, place), 1),
    );
    list.forEach((_, place) => {
      if (place < 2) return;
      swap(list, place, 1 + (order % place));
      order = Math.floor(order / place);
    });
    swap(list, 0, placeOfFirst);
  }

  /** Of the members who qualify, the one with the highest score. It picks among ties. */
  highest<M extends AnyMember>(
    who: Someone,
    members: readonly M[],
    qualifies: (member: M) => boolean,
    scoreOf: (member: M) => number,
    nth = 0,
  ): M | undefined {
    return highestAmong(members, qualifies, scoreOf, (ties) => this.below(who, ties, nth));
  }
}

/** The score of whoever does not qualify. Any that is as low is too large to be exact, and ties with others like it. */
const OUT = Number.MIN_SAFE_INTEGER;

/** Scores within a hair of the highest tie with it, as they would be equal in a formula. */
export function highestAmong<M extends AnyMember>(
  members: readonly M[],
  qualifies: (member: M) => boolean,
  scoreOf: (member: M) => number,
  pick: (ties: number) => number,
): M | undefined {
  const scores = members.map((member) => (qualifies(member) ? Math.max(OUT + 1, scoreOf(member)) : OUT));
  const best = scores.reduce((most, score) => Math.max(most, score), scores[0]);
  let ties = 0;
  const tiesBefore = scores.map((score) => {
    const before = ties;
    if (!(best - score >= HAIR)) ties++;
    return before;
  });
  const picked = pick(ties);
  let chosen = members[0];
  for (const [seat, member] of members.entries()) if (seat > 0 && picked >= tiesBefore[seat]) chosen = member;
  return best === OUT ? undefined : chosen;
}

import { inside, isBelow } from '../../dice/hints.js';
import type { TallyShape } from '../game.js';
import type { Someone } from './career.js';

/** Grids of counters behind the charts. */

/** The caller has made sure of the row and the column. */
export function addInside({ career }: Someone, name: string, row: number, column: number, amount: number): void {
  const { tallies, columns } = career.kept;
  if (tallies) tallies[name][inside(row * columns[name] + column)] += amount;
}

/** The caller has made sure of the column. */
export function addToTally(who: Someone, name: string, row: number, column: number, amount: number): void {
  const { tallies, rows } = who.career.kept;
  if (tallies && !isBelow(row, rows[name])) throw new RangeError(`the tally "${name}" has no row ${row}`);
  addInside(who, name, row, column, amount);
}

export interface KitShape extends TallyShape {
  /** Whether a career adds 1 at most to any cell. */
  isCensus?: boolean;
  /** Only for rates. They are summed a block at a time, so how the work is shared out cannot change their rounding. */
  hasFractions?: boolean;
}

export type ShapeOf<Book, Shape = TallyShape> = (book: Book, seats: number) => Shape;

export class Tally {
  constructor(readonly name: string) {}

  add(subject: Someone, row: number, column: number, amount = 1): void {
    this.check(subject, column);
    addToTally(subject, this.name, row, column, amount);
  }

  protected check(subject: Someone, column: number): void {
    if (subject.career.kept.tallies && !isBelow(column, subject.career.kept.columns[this.name])) {
      throw new RangeError(`the tally "${this.name}" has no column ${column}`);
    }
  }
}

/** A tally with a grid for each seat. `ofSeat` reads one of them. */
export class SeatTally extends Tally {
  override add(member: Someone, row: number, column: number, amount = 1): void {
    this.check(member, column);
    addToTally(member, this.name, row * member.career.members.length + member.seat, column, amount);
  }
}

/** One career in this many is measured for the charts that cost the most to count. It is a power of 2. */
const SAMPLE = 16;

export function isSampled({ career }: Someone): boolean {
  return career.kept.tallies !== undefined && (career.number & (SAMPLE - 1)) === 1;
}

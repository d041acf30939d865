import { HAIR } from '../../dice/rounding.js';
import { type Named, namedRows } from '../../kit/rows.js';
import type { BandSetup } from './players.js';
import { ATTRIBUTES, type Rules } from './rules.js';

/**
 * The rows of the rules' tables, as careers read them. They are classes, with 1 and 0 for yes and no, so that all
 * rows of a table have one shape in every variant. V8 recompiles the whole career whenever it meets a new one.
 */

export const NONE = -1;
export const NEVER = 2 ** 29;

class Row {
  readonly name: string;
  readonly index: number;

  constructor(row: { name: string; index: number }) {
    this.name = row.name;
    this.index = row.index;
  }
}

/** A row that holds from `from` to just below `until`. */
class RangedRow extends Row {
  readonly from: number;
  readonly until: number;

  constructor(row: Named<{ from: number }>, rows: { from: number }[]) {
    super(row);
    this.from = row.from | 0;
    this.until = (rows[row.index + 1]?.from ?? NEVER) | 0;
  }
}

export function rowsOf<Given, Made>(
  table: Record<string, Given>,
  Kind: new (row: Named<Given>, rows: Named<Given>[], setup: BandSetup) => Made,
  setup: BandSetup,
): Made[] {
  const rows = namedRows(table);
  const made: Made[] = [];
  for (const row of rows) made.push(new Kind(row, rows, setup));
  return made;
}

export class Bracket extends RangedRow {
  readonly hope: number;
  readonly skill: number;
  readonly grind: number;
  readonly adjust: Int32Array;

  constructor(row: Named<Rules['ages'][string]>, rows: { from: number }[]) {
    super(row, rows);
    this.hope = row.hope | 0;
    this.skill = row.skill | 0;
    this.grind = row.grind | 0;
    this.adjust = Int32Array.from(ATTRIBUTES, (name) => row.adjust[name]);
  }
}

export class Status extends RangedRow {
  readonly dice: number;
  // Starting as a fraction keeps the field's shape when a scale is whole.
  readonly songScale: number = 0.5;

  constructor(row: Named<Rules['statuses'][string]>, rows: { from: number }[]) {
    super(row, rows);
    this.dice = row.dice | 0;
    this.songScale = row.songScale;
  }
}

export class DemoResult extends RangedRow {
  readonly notice: number;
  readonly interest: number;
  readonly bonus: number;
  readonly local: number;
  readonly national: number;

  constructor(row: Named<Rules['demo']['chart'][string]>, rows: { from: number }[]) {
    super(row, rows);
    this.notice = row.notice | 0;
    this.interest = row.interest | 0;
    this.bonus = row.bonus | 0;
    this.local = row.deal === 'local' ? 1 : 0;
    this.national = row.deal === 'national' ? 1 : 0;
  }
}

export class Card extends Row {
  readonly copies: number;
  readonly take: number;
  /** Whether it splits up a loser who has a partner, and what it then takes. */
  readonly splits: number;
  readonly takeWithPartner: number;
  readonly tn: number;
  readonly backfire: number;

  constructor(row: Named<Rules['nasty'][string]>) {
    super(row);
    this.copies = row.cards | 0;
    this.take = row.take | 0;
    this.splits = row.takeWithPartner === undefined ? 0 : 1;
    this.takeWithPartner = (row.takeWithPartner ?? 0) | 0;
    this.tn = row.tn | 0;
    this.backfire = row.backfire ? 1 : 0;
  }
}

export class Club extends Row {
  readonly bookingTn: number;
  readonly mishapTn: number;
  /** The band's total that makes a gig a hit. */
  readonly hit: number;
  readonly hope: number;
  readonly notice: number;
  readonly flopNotice: number;

  constructor(row: Named<Rules['clubs'][string]>, _: unknown, { members }: BandSetup) {
    super(row);
    this.bookingTn = row.bookingTn | 0;
    this.mishapTn = row.mishapTn | 0;
    this.hit = Math.ceil(row.needs * members.length - HAIR) | 0;
    this.hope = row.hope | 0;
    this.notice = row.notice | 0;
    this.flopNotice = row.flopNotice | 0;
  }
}

export class Mishap extends Row {
  readonly tn: number;
  readonly cancel: number;
  /** A bit for each seat that it always hits. */
  readonly seats: number;
  readonly hitsOne: number;
  /** It hits those Hooked on this vice, if it is one. */
  readonly vice: number;

  constructor(row: Named<Rules['mishaps'][string]>, _: unknown, { members, rules }: BandSetup) {
    super(row);
    this.tn = row.tn | 0;
    this.cancel = row.cancel ? 1 : 0;
    this.seats = members.reduce(
      (bits, { part }, seat) => (row.who === 'all' || row.who === part ? bits | (1 << seat) : bits),
      0,
    );
    this.hitsOne = row.who === 'one' ? 1 : 0;
    this.vice = Object.keys(rules.life.vices).indexOf(row.who);
  }
}

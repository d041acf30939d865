import type { Rate } from '../charts/shown.js';
import type { Counted, Row } from '../game.js';
import { rateRows } from '../tables.js';
import type { Someone } from './career.js';
import type { Tally } from './tally.js';

/** A tally of occasions, and of measures, named or numbered, that are reported for each occasion. */
export class Rates<Measure extends string | number> {
  private readonly columns: Record<string, number>;
  private readonly isNumbered: boolean;

  constructor(
    private readonly tally: Tally,
    measures: readonly Measure[],
  ) {
    this.columns = Object.fromEntries(measures.map((measure, place) => [measure, 1 + place]));
    this.isNumbered = measures.length === 0;
  }

  /** One more occasion. */
  count(subject: Someone, row: number): void {
    this.tally.add(subject, row, 0);
  }

  add(subject: Someone, row: number, measure: Measure, amount: number | boolean = 1): void {
    const column = this.isNumbered ? 1 + (measure as number) : this.columns[measure as string];
    this.tally.add(subject, row, column, Number(amount));
  }

  /** A line for each named measure of each row that had an occasion. `key` gives the columns that name the row. */
  table<Key extends Row>(counted: Counted, key: (row: number) => Key): (Key & { measure: Measure } & Rate)[] {
    const measures = Object.keys(this.columns) as Measure[];
    return rateRows(counted, this.tally.name, (row, place) => ({ ...key(row), measure: measures[place] }));
  }
}

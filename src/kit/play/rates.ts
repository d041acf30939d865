import type { Rate } from '../charts/shown.js';
import type { Counted, Row } from '../game.js';
import { rateRows } from '../tables.js';
import type { Someone } from './career.js';
import { addToTally } from './tally.js';

/** A tally of occasions, and of named measures that are reported for each occasion. */
export class Rates<Measure extends string> {
  private readonly columns: Record<string, number>;

  constructor(
    private readonly name: string,
    measures: readonly Measure[],
  ) {
    this.columns = Object.fromEntries(measures.map((measure, place) => [measure, 1 + place]));
  }

  /** One more occasion. */
  count(subject: Someone, row: number): void {
    addToTally(subject, this.name, row, 0, 1);
  }

  add(subject: Someone, row: number, measure: Measure, amount: number | boolean): void {
    addToTally(subject, this.name, row, this.columns[measure], Number(amount));
  }

  /** A line for each measure of each row that had an occasion. `key` gives the columns that name the row. */
  table<Key extends Row>(counted: Counted, key: (row: number) => Key): (Key & { measure: Measure } & Rate)[] {
    const measures = Object.keys(this.columns) as Measure[];
    return rateRows(counted, this.name, (row, place) => ({ ...key(row), measure: measures[place] }));
  }
}

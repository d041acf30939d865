import type { Dice } from '../dice/dice.js';
import { FormulaError } from '../formula/formula.js';
import type { Block, Game, Narrator } from '../kit/game.js';
import { NO_COLUMN, type Reading } from '../scenario/columns.js';
import type { Moments } from '../stats/estimate.js';
import { LARGEST_VALUE } from '../stats/sums.js';
import { messageOf } from '../text/problem.js';
import { addUp, type Sheet, workOutMeasures } from './add-up.js';
import { type Adder, adderFor } from './adder.js';
import { BLOCK, type ReadyCell, wantedOf } from './group.js';
import { guardedBlock } from './guarded-block.js';
import { sheetFor, widthOf } from './sheet.js';

/** Why a career could not be played. It crosses threads as plain data. */
export interface Failure {
  reason: string;
  career: number;
  cell: string;
  /** The origin of a scenario's formula, if that is to blame and not the game. */
  formula?: string;
  advice?: string;
}

export class CareerError extends Error {
  constructor(readonly failure: Failure) {
    super(`${failure.reason}, in career ${failure.career} of ${failure.cell}`);
  }
}

/** Plays blocks of one cell's careers, and holds the latest block's values: a row a career. */
export class BlockValues {
  readonly width: number;
  readonly values: Float64Array;
  readonly sheet: Sheet;
  private readonly adder: Adder | undefined;
  /** One career's metrics, as a game writes them, and the same as the game is given them. */
  private readonly row: Float64Array;
  private readonly metrics: Float64Array;
  /** V8 copies faster than it fills. */
  private readonly zeros: Float64Array;
  private readonly measuresRoll: boolean;
  first = 0;
  count = 0;
  /** Whether a write outside the metrics or a tally is an error. */
  isGuarded = false;
  /** Whether the next block to be played anywhere will be this cell's too. */
  isFollowed = false;

  constructor(
    private readonly game: Game,
    readonly cell: ReadyCell,
    room: Float64Array = new Float64Array(BlockValues.size(cell)),
  ) {
    this.width = widthOf(cell);
    this.values = room;
    this.sheet = sheetFor(cell, room);
    this.adder = adderFor(cell);
    this.row = new Float64Array(cell.columns.played.length);
    // So that `metrics.gold = 1` throws.
    this.metrics = Object.preventExtensions(this.row.subarray());
    this.zeros = this.row.slice();
    this.measuresRoll = this.sheet.derived.some(({ formula }) => formula.reads.includes('chance'));
  }

  static size(cell: ReadyCell): number {
    return BLOCK * widthOf(cell);
  }

  /** `first` is numbered from 1. */
  play(dice: Dice, first: number, count: number, tallies: Record<string, Float64Array>, narrator?: Narrator): void {
    const { values, width, sheet, row, zeros, measuresRoll } = this;
    const adder = this.adder?.takes(this.cell, count) ? this.adder : undefined;
    const measuresWait = adder?.measures === true;
    let done = -1;
    const record = (own: Float64Array): void => {
      values.set(own, done * width);
      // Back to session 0, so that a measure's chance() does not depend on how long the career lasted.
      if (measuresRoll) dice.startSession(0);
      if (!measuresWait) workOutMeasures(sheet, done * width, dice);
    };
    const nextFrom = (own: Float64Array): boolean => {
      if (done === count) return false;
      if (done >= 0) record(own);
      if (++done === count) return false;
      block.career = first + done;
      if (measuresRoll || own === row) dice.startCareer(block.career);
      return true;
    };
    const next = (): boolean => {
      const isAnother = nextFrom(row);
      row.set(zeros);
      return isAnother;
    };
    const wanted = wantedOf(this.cell);
    const block = {
      next: Object.assign(next, { shortcut: { next: nextFrom, wanted } }),
      career: first,
      dice,
      metrics: this.metrics,
      tallies,
      isTallied: this.cell.tallied === true,
      isFollowed: this.isFollowed,
      narrator,
    } satisfies Block;
    this.first = first;
    this.count = count;
    try {
      this.game.play(this.cell.live, this.isGuarded ? guardedBlock(block) : block);
      if (done < count) throw new Error('it stopped before block.next() gave false');
    } catch (error) {
      if (measuresWait) this.measure(done);
      this.checkMetrics(row, 0, block.career);
      this.blame(error, block.career);
    }
    // Whether a measure was ever negative is counted by the block.
    sheet.least.fill(Infinity, row.length, width);
    if (!adder?.run(sheet, count)) {
      if (measuresWait) this.measure(count);
      addUp(sheet, count);
    }
    this.checkSums();
  }

  /** Works out the measures of the block's first careers, as written. */
  private measure(careers: number): void {
    for (let index = 0; index < careers; index++) {
      try {
        workOutMeasures(this.sheet, index * this.width);
      } catch (error) {
        this.checkMetrics(this.values, index * this.width, this.first + index);
        this.blame(error, this.first + index);
      }
    }
  }

  private blame(error: unknown, career: number): never {
    if (error instanceof FormulaError) this.fail(error.message, career, error.origin, error.advice);
    this.fail(`the game "${this.game.name}" failed: ${messageOf(error)}`, career);
  }

  private fail(reason: string, career: number, formula?: string, advice?: string): never {
    throw new CareerError({ reason, career, cell: this.cell.label, formula, advice });
  }

  private checkMetrics(values: Float64Array, start: number, career: number): void {
    this.cell.columns.played.forEach(({ name, kind }, column) => {
      const value = values[start + column];
      if (kind === 'share' ? value === 0 || value === 1 : Math.abs(value) <= LARGEST_VALUE) return;
      this.fail(
        `the game "${this.game.name}" gave ${value} for ${name}, which must be ${kind === 'share' ? '1 or 0' : 'a finite number'}`,
        career,
      );
    });
  }

  private checkSums(): void {
    const { values, width, count, sheet } = this;
    const { played, derived } = this.cell.columns;
    for (const column of sheet.columns) {
      const [sum, square] = [sheet.sums[column], sheet.squares[column]];
      if (column < played.length && played[column].kind === 'share' ? sum === square : square <= LARGEST_VALUE ** 2)
        continue;
      for (let index = 0; index < count; index++) {
        this.checkMetrics(values, index * width, this.first + index);
        if (Math.abs(values[index * width + column]) <= LARGEST_VALUE) continue;
        const { text, origin } = derived[column - played.length].formula;
        this.fail(`the formula "${text}" gave a number too large to add up`, this.first + index, origin);
      }
    }
  }

  /** A column's sum. NO_COLUMN stands for a column of ones. */
  sum(column: number): number {
    return column === NO_COLUMN ? this.count : this.sheet.sums[column];
  }

  /** The sum of products of one of this sheet's columns and one of another's. */
  product(column: number, other: BlockValues, otherColumn: number): number {
    if (column === NO_COLUMN) return other.sum(otherColumn);
    if (otherColumn === NO_COLUMN) return this.sum(column);
    if (other === this && otherColumn === column) return this.sheet.squares[column];
    if (this.sheet.squares[column] === 0 || other.sheet.squares[otherColumn] === 0) return 0;
    const { values, width } = this;
    const { values: others, width: otherWidth } = other;
    let sum = 0;
    for (
      let at = column, otherAt = otherColumn, end = this.count * width;
      at < end;
      at += width, otherAt += otherWidth
    ) {
      sum += values[at] * others[otherAt];
    }
    return sum;
  }

  /** The block's sums for one of its cell's readings. */
  moments(reading: Reading): Moments {
    const { y, x, given } = reading;
    const [yy, xx] = [this.product(y, this, y), this.product(x, this, x)];
    const xy = this.sum(x === NO_COLUMN ? y : this.width + this.cell.readings.indexOf(reading));
    return { n: this.sum(given), y: this.sum(y), yy, x: this.sum(x), xx, xy };
  }

  /** Whether a column that the game has not declared an amount or a share holds a negative value. */
  hasNegative(column: number): boolean {
    if (column === NO_COLUMN || column < this.cell.columns.played.length) return this.sum(column) < 0;
    return this.sheet.least[column] < 0;
  }

  /** One career's value of a reading; null where it is not defined. */
  reading(index: number, { y, x }: { y: number; x: number }): number | null {
    const start = index * this.width;
    if (x === NO_COLUMN) return this.values[start + y];
    return this.values[start + x] === 0 ? null : this.values[start + y] / this.values[start + x];
  }
}

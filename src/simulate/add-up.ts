import type { Dice } from '../dice/dice.js';
import { asFraction, inside } from '../dice/hints.js';
import { type Derived, NO_COLUMN } from '../scenario/columns.js';

/** Works out a block's measures, and adds up its columns. Like a rule, it can be compiled. */

/** A reading that is one column over another. */
export interface Ratio {
  y: number;
  x: number;
  given: number;
  /** Its place in the figures, after the columns'. */
  place: number;
}

/** What is to be done with each block. A row of `values` is one career's. */
export interface Sheet {
  readonly width: number;
  readonly derived: readonly (Derived & { column: number })[];
  readonly columns: readonly number[];
  readonly ratios: readonly Ratio[];
  readonly values: Float64Array;
  /** Each column's sum, and sum of squares. A ratio has its sum of products. */
  readonly sums: Float64Array;
  readonly squares: Float64Array;
  /**
   * Each column's lowest and highest value, and those of a ratio's residuals. They run on from block to block, as a
   * processor guesses wrongly at each new record.
   */
  readonly least: Float64Array;
  readonly most: Float64Array;
}

/** `start` is where the career's row does. Dice are wanted only by measures that roll. */
export function workOutMeasures({ derived, values }: Sheet, start: number, dice?: Dice): void {
  const subject = { dice: dice as Dice, seat: 0, values, start };
  for (const { formula, given, column } of derived)
    values[start + column] = given === NO_COLUMN || values[start + given] !== 0 ? Number(formula(subject)) : 0;
}

function addColumn(sheet: Sheet, column: number, end: number): void {
  const { values, width } = sheet;
  let sum = asFraction(0);
  let square = asFraction(0);
  let least = sheet.least[column];
  let most = sheet.most[column];
  for (let at = column; at < end; at += width) {
    const value = values[inside(at)];
    sum += value;
    square += value * value;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  sheet.sums[column] = sum;
  sheet.squares[column] = square;
  sheet.least[column] = least;
  sheet.most[column] = most;
}

/** Residuals are taken from the block's own ratio, as the final one is not yet known. A mean of some careers has none. */
function addRatio(sheet: Sheet, { y, x, given, place }: Ratio, end: number): void {
  const { values, width, sums } = sheet;
  const slope = x === given || sums[x] === 0 ? 0 : sums[y] / sums[x];
  let products = asFraction(0);
  let least = sheet.least[place];
  let most = sheet.most[place];
  for (let row = 0; row < end; row += width) {
    if (given !== NO_COLUMN && values[inside(row + given)] === 0) continue;
    const [top, bottom] = [values[inside(row + y)], values[inside(row + x)]];
    const residual = top - slope * bottom;
    products += bottom * top;
    if (residual < least) least = residual;
    if (residual > most) most = residual;
  }
  sums[place] = products;
  sheet.least[place] = least;
  sheet.most[place] = most;
}

export function addUp(sheet: Sheet, careers: number): void {
  const end = careers * sheet.width;
  for (const column of sheet.columns) addColumn(sheet, column, end);
  for (const ratio of sheet.ratios) addRatio(sheet, ratio, end);
}

export function measureAndAddUp(sheet: Sheet, careers: number): void {
  for (let career = 0; career < careers; career++) workOutMeasures(sheet, career * sheet.width);
  addUp(sheet, careers);
}

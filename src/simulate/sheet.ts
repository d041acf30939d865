import { NO_COLUMN } from '../scenario/columns.js';
import type { Sheet } from './add-up.js';
import type { ReadyCell } from './group.js';

/** Lays out what is to be added up for a cell. */

export const FIGURES = ['sums', 'squares', 'least', 'most'] as const;

export const widthOf = ({ columns }: ReadyCell): number => columns.played.length + columns.derived.length;

/** A ratio's figures follow the columns', in the order of the readings. */
export function sheetFor(cell: ReadyCell, values: Float64Array): Sheet {
  const { played, derived } = cell.columns;
  const width = widthOf(cell);
  const columns = cell.needed ?? Array.from({ length: width }, (_, column) => column);
  const [sums, squares, least, most] = FIGURES.map(() => new Float64Array(width + cell.readings.length));
  return {
    ...{ width, columns, values, sums, squares, least: least.fill(Infinity), most: most.fill(-Infinity) },
    derived: columns.flatMap((column) =>
      column < played.length ? [] : { ...derived[column - played.length], column },
    ),
    ratios: cell.readings.flatMap(({ y, x, given }, at) => (x === NO_COLUMN ? [] : { y, x, given, place: width + at })),
  };
}

import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { type Data, sameData } from '../../scenario/edit/data.js';
import { putAt } from '../../scenario/edit/paths.js';
import { findName, quote, unknownName } from '../../text/names.js';
import { InputError, messageOf } from '../../text/problem.js';
import type { Edit } from '../state/session.js';
import { type Column, controlsOf, type Group, valueText } from './control.js';
import { inTurn, setting } from './edits.js';
import { typedValue } from './typed-value.js';

/** A table's rows to and from the cells of a spreadsheet. */

/** A blank cell is left out. */
export interface Row {
  name: string;
  cells: [Column, Data][];
}

const columnsOf = (table: Group): Column[] => table.table?.columns ?? [];
const headingOf = ({ path }: Column): string => path.join('.') || 'value';

function cellsOf(table: Group): string[][] {
  return table.items.map((row) => {
    const controls = controlsOf([row]);
    const cell = (column: Column): string => {
      const control = controls.find(({ path }) => path.slice(row.path.length).join('.') === column.path.join('.'));
      return valueText(control?.value, column.kind);
    };
    return [String(row.path.at(-1)), ...columnsOf(table).map(cell)];
  });
}

/** With tabs between the cells, which is what a spreadsheet takes from the clipboard. */
export function tableText(table: Group): string {
  return stringify([['name', ...columnsOf(table).map(headingOf)], ...cellsOf(table)], { delimiter: '\t' });
}

function rowOf([name, ...cells]: string[], columns: Column[]): Row {
  const cell = (column: Column, place: number): Row['cells'] => {
    try {
      return cells[place] ? [[column, typedValue(cells[place], column)]] : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`row ${quote(name)}, ${headingOf(column)}: ${error.reason}`);
    }
  };
  if (cells.slice(columns.length).some(Boolean))
    throw new InputError(`row ${quote(name)} has more cells than there are columns.`);
  return { name, cells: columns.flatMap(cell) };
}

function parsed(text: string): string[][] {
  const [first] = text.trim().split('\n');
  const delimiter = ['\t', ';'].find((sign) => first.includes(sign)) ?? ',';
  try {
    const options = { delimiter, bom: true, relax_column_count: true, relax_quotes: true };
    return parse(text, options)
      .map((row) => row.map((cell) => cell.trim()))
      .filter((row) => row.some(Boolean));
  } catch (error) {
    throw new InputError(`these cells cannot be read: ${messageOf(error)}`);
  }
}

/** The first cell of a row is its name. Without a row of headings, the columns are the table's own, in order. */
export function pastedRows(text: string, table: Group): Row[] {
  const lines = parsed(text);
  const all = columnsOf(table);
  const columnOf = (heading: string): Column | undefined =>
    all.find((column) => findName(heading, [headingOf(column), column.label]));
  const [, ...headings] = lines[0] ?? [];
  while (headings.at(-1) === '') headings.pop();
  const headed = headings.some(columnOf) || /^name$/i.test(lines[0]?.[0]);
  const named = (heading: string): Column => {
    const column = columnOf(heading);
    if (!column) throw new InputError(unknownName('column', heading, all.map(headingOf)));
    return column;
  };
  const rows = lines.slice(headed ? 1 : 0).map((line) => rowOf(line, headed ? headings.map(named) : all));
  if (rows.length === 0) throw new InputError('paste at least one row.');
  const names = rows.map(({ name }) => name);
  const twice = names.find((name, place) => findName(name, names.slice(0, place)));
  if (twice !== undefined) throw new InputError(`there are two rows called ${quote(twice)}. Keep one.`);
  return rows;
}

/** A new row starts as a copy of the last, and after it where the rows have an order. */
export function copiedRow(name: string, table: Group): Row {
  const [, ...cells] = cellsOf(table).at(-1) ?? ['', ...columnsOf(table).map(({ legal }) => (legal ? '0' : ''))];
  const later = (cell: string, place: number): string =>
    headingOf(columnsOf(table)[place]) === table.table?.orderedBy ? String(Number(cell) + 1) : cell;
  return rowOf([name, ...cells.map(later)], columnsOf(table));
}

/** `replace` removes the other rows, and clears blank cells. Unless a row goes, only the cells that differ are written. */
export function rowsEdit(table: Group, rows: Row[], replace: boolean): Edit {
  const names = rows.map(({ name }) => name);
  if (names.some((name) => name === '' || name.includes('.')))
    throw new InputError('each row needs a name in its first cell, with no dot in it.');
  const present = cellsOf(table).map((cells) => rowOf(cells, columnsOf(table)));
  const known = present.map(({ name }) => name);
  const write = ({ name, cells }: Row): Edit => {
    const old = present.find((row) => row.name === findName(name, known));
    const blank = (old && replace ? old.cells : []).filter(([column]) => !cells.some(([each]) => each === column));
    const values = [
      ...cells.filter(([column, value]) => !old?.cells.some(([each, was]) => each === column && sameData(value, was))),
      ...blank.map(([column]): [Column, Data] => [column, null]),
    ];
    const path = [...table.path, old?.name ?? name];
    const whole = new Map(values.map(([column, value]) => [column.path.join('.'), value]));
    // A new row is written on one line. If a row of its name was removed, that one's cells must not come back.
    if (!old && !whole.has(''))
      return (text, ground) => {
        const left = columnsOf(table).filter(
          (column) => !whole.has(headingOf(column)) && ground.has(text, [...path, ...column.path]),
        );
        const cleared = left.map((column): [string, Data] => [headingOf(column), null]);
        return putAt(text, [], path, new Map([...whole, ...cleared]), 1);
      };
    return inTurn(...values.map(([column, value]) => setting([...path, ...column.path], value)));
  };
  if (!replace || known.every((name) => findName(name, names))) return inTurn(...rows.map(write));
  const listed = ({ name, cells }: Row): Data =>
    new Map([['name', name], ...cells.map(([column, value]): [string, Data] => [headingOf(column), value])]);
  return setting(table.path, rows.map(listed));
}

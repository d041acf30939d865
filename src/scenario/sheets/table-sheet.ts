import type { Game } from '../../kit/game.js';
import { valueAt } from '../../kit/paths.js';
import type { Fields, LeafSetting, Setting, TableSetting } from '../../kit/settings.js';
import { sum } from '../../kit/tables.js';
import { type CsvValue, csvText } from '../../text/csv.js';
import { findName, quote, unknownName } from '../../text/names.js';
import { tidy } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import { type Input, refuse } from '../input.js';
import type { Plain } from '../merge.js';
import type { PlainSetup } from '../setup.js';
import { readChoice, readText } from '../values.js';
import { plainHeading, plainNumber, readSheet, refuseUnheaded, type SheetCell } from './sheet.js';

/** A table of the rules as a spreadsheet holds it: a column for the name, and one for each setting of a row. */

/** The one column of a table whose rows are single values. */
export const VALUE = 'value';

interface Column {
  /** The dotted path within a row. */
  heading: string;
  setting: LeafSetting;
}

function columnsOf(setting: Setting, path: string[] = []): Column[] {
  if (setting.kind === 'table') return [];
  if (setting.kind !== 'group') return [{ heading: path.join('.') || VALUE, setting }];
  return Object.entries(setting.fields).flatMap(([key, field]) => columnsOf(field, [...path, key]));
}

/** Every table among these settings, by its path. */
export function tablesIn(fields: Fields, path = 'rules'): [path: string, TableSetting][] {
  return Object.entries(fields).flatMap(([key, setting]): [string, TableSetting][] => {
    if (setting.kind === 'group') return tablesIn(setting.fields, `${path}.${key}`);
    return setting.kind === 'table' ? [[`${path}.${key}`, setting]] : [];
  });
}

function tableCsv({ row }: TableSetting, rows: Plain): string {
  const columns = columnsOf(row);
  const cell = (values: unknown, { heading }: Column): CsvValue => {
    const value = row.kind === 'group' ? valueAt(values, heading) : values;
    return typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as CsvValue);
  };
  return csvText([
    ['name', ...columns.map(({ heading }) => heading)],
    ...Object.entries(rows).map(([name, values]) => [name, ...columns.map((column) => cell(values, column))]),
  ]);
}

/** A table may be called by its path, with or without "rules.", or by the path's last step. */
export function namedTableCsv(game: Game, setup: PlainSetup, name: Input): string {
  const tables = new Map(tablesIn(game.rules).map(([path, setting]) => [path.replace('rules.', ''), setting]));
  const typed = readText(name).replace(/^rules\./i, '');
  const ending = [...tables.keys()].filter((path) => findName(typed, [path.replace(/.*\./, '')]));
  const path = ending.length === 1 ? ending[0] : readChoice({ ...name, value: typed }, 'table', [...tables.keys()]);
  return tableCsv(tables.get(path) as TableSetting, valueAt(setup.rules, path) as Plain);
}

const TOTAL = /^((grand |sub)?totals?|sum):?$/i;
const PART_OF_TOTAL = /total|totaal|sum|somm|gesamt/i;

/** Whether the last of several rows holds only the sums of its columns. */
function addsUpTheRest(rows: SheetCell[][], nameAt: number): boolean {
  const number = ({ value }: SheetCell): number => Number(value.replace(',', '.'));
  const [rest, last] = [rows.slice(0, -1), rows[rows.length - 1]];
  const filled = [...last.keys()].filter((at) => at !== nameAt && last[at].value !== '');
  const isSum = (at: number): boolean => tidy(sum(rest.map((row) => number(row[at])))) === number(last[at]);
  return rest.length > 1 && filled.some((at) => number(last[at]) > 0) && filled.every(isSum);
}

/** The file as the list of rows that a scenario could have given, with each value placed in its cell. */
export function rowsInSheet(text: string, file: string, table: TableSetting, warn: (warning: string) => void): Input[] {
  const all = columnsOf(table.row);
  const names = ['name', ...all.map(({ heading }) => heading)];
  const columnOf = (cell: string): Column | undefined => {
    const [exact] = all.filter(({ heading }) => plainHeading(heading) === plainHeading(cell));
    const ending = all.filter(({ heading }) => plainHeading(heading.replace(/.*\./, '')) === plainHeading(cell));
    return exact ?? (ending.length === 1 ? ending[0] : undefined);
  };
  const isName = (cell: string): boolean => plainHeading(cell) === 'name';
  const isHeading = (cell: string): boolean => isName(cell) || columnOf(cell) !== undefined;
  const sheet = readSheet(text, file, isHeading, `Start it with: ${names.join(', ')}.`);
  const { headings, rows } = sheet;

  // A first column that is no setting holds the names, whatever it is headed.
  const nameAt = Math.max(
    0,
    headings.findIndex(({ value }) => isName(value)),
  );
  if (columnOf(headings[nameAt].value) && !isName(headings[nameAt].value))
    refuse(headings[0], 'each row needs a name. Add a column headed "name".');
  const columns = headings.map((cell, at): Column | undefined => {
    if (at === nameAt) return undefined;
    if (cell.value === '') return void refuseUnheaded(sheet, at);
    const column = columnOf(cell.value);
    if (isName(cell.value) || headings.slice(0, at).some(({ value }) => column && columnOf(value) === column))
      refuse(cell, `there are two columns for ${quote(cell.value)}. Keep one.`);
    return column ?? refuse(cell, `${unknownName('column', cell.value, names)} A column headed "notes" is ignored.`);
  });
  if (rows.length === 0) throw new InputError('this table has headings, but no rows. Add some.', headings[0].place);

  return rows.map((cells) => {
    const name = cells[nameAt];
    if (name.value === '') refuse(name, 'this row has no name. Give it one, or delete the row.');
    const addsUp = !table.orderedBy && cells === rows.at(-1) && addsUpTheRest(rows, nameAt);
    const looks = `${quote(name.value)} looks like the sum of the other rows.`;
    if (TOTAL.test(name.value) || (addsUp && PART_OF_TOTAL.test(name.value)))
      refuse(name, `${looks} Delete this row, or rename it.`);
    if (addsUp) warn(`${file}, ${name.place.key}: ${looks} If it is, delete it.`);
    const entries = columns.flatMap((column, at): [string, Input][] => {
      if (!column || cells[at].value === '') return [];
      const { place } = cells[at];
      const cell: SheetCell = { ...cells[at], place: { ...place, key: `${place.key} (${column.heading})` } };
      const { setting } = column;
      return [
        [column.heading, valueIn(setting.kind === 'number' ? plainNumber(cell, sheet, setting.whole) : cell, column)],
      ];
    });
    return { value: new Map([['name', name], ...entries]), place: { ...name.place, key: `row ${quote(name.value)}` } };
  });
}

/** Several numbers share a cell as "[1, 2]" or "1 2". */
function valueIn(cell: SheetCell, { setting }: Column): Input {
  if (setting.kind !== 'list' && !(setting.kind === 'span' && cell.value.startsWith('['))) return cell;
  return { ...cell, value: (cell.value.match(/[^\s,;[\]]+/g) ?? []).map((value) => ({ ...cell, value })) };
}

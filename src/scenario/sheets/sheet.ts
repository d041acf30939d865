import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../text/problem.js';
import { type Input, refuse, shown } from '../input.js';

/** Reads a CSV file as spreadsheets and people save it. Tables and logs both come through here. */

/** Its place names it as a spreadsheet would: "cell C4". */
export interface SheetCell extends Input {
  value: string;
}

export interface Sheet {
  /** Columns that are wholly blank, or are headed as notes, are left out. */
  headings: SheetCell[];
  /** Each has a cell for every heading, and at least one that is not blank. */
  rows: SheetCell[][];
  delimiter: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the headings are looked for. */
const TOP_ROWS = 40;
const MOST_COLUMNS = 200;
/** "# of cards" is a number of cards, and no note. */
const NOTES = /^(#(?!\s*of\b).*|notes?|comments?|remarks?|description)$/i;

export const isCsvName = (text: unknown): text is string => typeof text === 'string' && /\.[ct]sv$/i.test(text.trim());

/** A heading without its letter case, spaces and signs, so that "Take with partner" is `takeWithPartner`. */
export function plainHeading(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function columnLetters(column: number): string {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** Undoes the apostrophe that keeps a spreadsheet from running a text. */
const cleaned = (cell: string): string => cell.trim().replace(/^'(?=[-=+@])/, '');

interface Parsed {
  records: { cells: string[]; line: number }[];
  /** Where a quotation mark opens and is never closed. */
  brokenAt?: number;
}

function parsed(text: string, delimiter: string, firstLine: number): Parsed {
  const records: Parsed['records'] = [];
  let line = firstLine;
  const keep = (record: string[], { lines }: { lines: number }): undefined => {
    records.push({ cells: record.map(cleaned), line });
    line = firstLine + lines;
  };
  try {
    parse(text, { delimiter, ltrim: true, relax_column_count: true, relax_quotes: true, on_record: keep });
    return { records };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records, brokenAt: line };
  }
}

/**
 * The headings are the row with the most cells that `isHeading` knows, under whichever delimiter gives the most.
 * What is above them is a title. `wanted` says what they should be.
 */
export function readSheet(text: string, file: string, isHeading: (cell: string) => boolean, wanted: string): Sheet {
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [hint = '', hinted] = /^"?sep=(.)"?[^\n]*\n/i.exec(source) ?? [];
  const readings = (hinted ? [hinted] : DELIMITERS).map((delimiter) => {
    const { records, brokenAt } = parsed(source.slice(hint.length), delimiter, hint ? 2 : 1);
    const scores = records.slice(0, TOP_ROWS).map(({ cells }) => cells.slice(0, MOST_COLUMNS).filter(isHeading).length);
    const score = Math.max(0, ...scores);
    return { delimiter, records, brokenAt, score, top: scores.indexOf(score) };
  });
  const [{ delimiter, records, brokenAt, score, top }] = readings.sort((a, b) => b.score - a.score);
  if (brokenAt !== undefined)
    throw new InputError('a quotation mark opens in this row and is never closed. Close it.', { file, line: brokenAt });
  if (score === 0) throw new InputError(`this file has no row of headings. ${wanted}`, { file, line: 1 });

  const filled = records.flatMap((record, row) => (row >= top && record.cells.some(Boolean) ? { ...record, row } : []));
  const widths = filled.map(({ cells }) => cells.findLastIndex(Boolean) + 1);
  const wide = widths.findIndex((width) => width > MOST_COLUMNS);
  if (wide >= 0) throw new InputError(`a sheet may have ${MOST_COLUMNS} columns.`, { file, line: filled[wide].line });
  const columns = [...Array(widths.reduce((a, b) => Math.max(a, b))).keys()].filter(
    (column) => !NOTES.test(filled[0].cells[column] ?? '') && filled.some(({ cells }) => cells[column]),
  );
  const [headings, ...rows] = filled.map(({ cells, line, row }) =>
    columns.map((column) => ({
      value: cells[column] ?? '',
      place: { file, line, key: `cell ${columnLetters(column)}${row + 1}` },
    })),
  );
  const isRepeat = (row: SheetCell[]): boolean => row.every(({ value }, at) => value === headings[at].value);
  return { headings, rows: rows.filter((row) => row.some(({ value }) => value) && !isRepeat(row)), delimiter };
}

/** Refuses the first value in a column that has no heading. */
export function refuseUnheaded({ rows, delimiter }: Sheet, column: number): void {
  const stray = rows.map((row) => row[column]).find(({ value }) => value);
  const hint = delimiter === ',' ? ' If a value in this row holds a comma, put that value in quotes.' : '';
  if (stray) refuse(stray, `${shown(stray)} has no heading above it. Head its column "notes" to ignore it.${hint}`);
}

/** The cell with its number as a scenario would write it: a dot for decimals, and nothing between thousands. */
export function plainNumber(cell: SheetCell, sheet: Sheet, isWhole: boolean): SheetCell {
  const [, share] = /^(.*\d)\s*%$/.exec(cell.value) ?? [];
  if (share) return { ...cell, value: `${plainNumber({ ...cell, value: share }, sheet, false).value}%` };
  const { delimiter } = sheet;
  const text = cell.value.replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '');
  const [, sign, whole, mark, rest] = /^([+−–-]?)([\d.,]*)([.,])(\d+)$/.exec(text) ?? [];
  const as = (value: string): SheetCell => ({ ...cell, value });
  if (mark === undefined) return as(text);
  const digits = whole.replace(/\D/g, '');
  if (whole.includes(mark)) return /^\d{1,3}([.,]\d{3})+$/.test(whole + mark + rest) ? as(sign + digits + rest) : cell;
  if (digits !== whole && !/^\d{1,3}([.,]\d{3})+$/.test(whole)) return cell;
  const mayBeThousands = /^[1-9]\d{0,2}$/.test(whole) && rest.length === 3;
  // Commas between cells tell of a dot for decimals. Other files are written both ways.
  if (mayBeThousands && (delimiter !== ',' || mark === ',')) {
    const [small, large] = [Number(`${whole}.${rest}`), whole + rest];
    if (delimiter === ',' && isWhole) return as(sign + large);
    refuse(cell, `${shown(cell)} could mean ${small} or ${large}. Write whichever you mean in that form.`);
  }
  return as(`${sign}${digits}.${rest}`);
}

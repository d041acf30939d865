import { stringify } from 'csv-stringify/sync';

export type CsvValue = string | number | boolean | null | undefined;

/** As `String`, which would keep each of millions of texts in V8's cache of numbers until a full collection. */
export function numberText(value: number): string {
  return Number.isFinite(value) ? JSON.stringify(value) : String(value);
}

/** Text that a spreadsheet would run gets a leading apostrophe. Numbers stay numbers, negative ones too. */
const OPTIONS = { escape_formulas: true, cast: { boolean: String, number: numberText } };

export function csvText(rows: CsvValue[][]): string {
  return stringify(rows, OPTIONS);
}

/** One row, without its line ending. */
export function csvCells(row: CsvValue[]): string {
  return csvText([row]).slice(0, -1);
}

/** Rows as objects. The header is every key that any row has, in the order first met. */
export function csvTable(rows: readonly Record<string, CsvValue>[], first: readonly string[] = []): string {
  const columns = new Set(first);
  for (const row of rows) for (const key in row) columns.add(key);
  const header = [...columns];
  return csvText([header, ...rows.map((row) => header.map((key) => row[key]))]);
}

import { fixed } from '../dice/hints.js';
import { findName, unknownName } from '../text/names.js';
import type { Objection } from './game.js';

/** Tables with a `from` column, of which age brackets are the chief: a character depends on present age alone. */

/** `word` is the name as formulas compare it. */
export type Named<Row> = Row & { name: string; word: string; index: number };

/** `layOut` gives each row the form that play looks it up in. */
export function namedRows<Given, Row = Given>(
  rows: Record<string, Given>,
  layOut: (row: Given, name: string) => Row = (row) => row as never,
): Named<Row>[] {
  return Object.entries(rows).map(([name, row], index) =>
    fixed({ name, word: name.toLowerCase(), index, ...layOut(row, name) }, 'index', 'name', 'word'),
  );
}

/** The row with the highest `from` not above the value. The rows are sorted, and the first covers the value. */
export function rowAt<Row extends { from: number }>(rows: readonly Row[], value: number): Row {
  let found = rows[0];
  for (const row of rows) if (row.from <= value) found = row;
  return found;
}

/** Objects if the table at `path` has no row for its lowest possible value, which `causes` may have set. */
export function uncovered(
  path: string,
  rows: Record<string, { from: number }>,
  lowest: number,
  what: string,
  causes: string[] = [],
): Objection[] {
  const [first] = Object.keys(rows);
  if (first && rows[first].from <= lowest) return [];
  const fix = first
    ? `Its first row, ${first}, starts at ${rows[first].from}: lower that "from", or add a row.`
    : 'Add one.';
  const cover = first ? `${path}.${first}.from` : path;
  return [{ paths: [...causes, cover, path], reason: `${path} has no row for ${what} of ${lowest}. ${fix}` }];
}

/** Objects if no row of the table at `path` has any weight. `orElse` is another way to mend it. */
export function undrawable(path: string, rows: Record<string, number | { weight: number }>, orElse = ''): Objection[] {
  if (Object.values(rows).some((row) => (typeof row === 'number' ? row : row.weight) > 0)) return [];
  const fix = `Give one a weight above 0${orElse && `, or ${orElse}`}.`;
  return [{ paths: [path], reason: `no row of ${path} can be drawn. ${fix}` }];
}

/** What a map by the names of a table's rows holds for one of them, in whatever letter case it was typed. */
export function entryFor<T>(map: Record<string, T>, row: string): T | undefined {
  const key = findName(row, Object.keys(map));
  return key === undefined ? undefined : map[key];
}

/** Objects to each key of the map at `path` that names no row of a table. `what` is the word for a row. */
export function unknownRows(path: string, map: object, what: string, tablePath: string, table: object): Objection[] {
  const rows = Object.keys(table);
  return Object.keys(map)
    .filter((key) => !findName(key, rows))
    .map((key) => ({ reason: unknownName(what, key, rows), paths: [`${path}.${key}`, `${tablePath}.${key}`] }));
}

/** "24–25", or "38+" for the last row. */
export function bracketLabel(rows: readonly { from: number }[], index: number): string {
  const { from } = rows[index];
  if (index === rows.length - 1) return `${from}+`;
  const to = rows[index + 1].from - 1;
  return to === from ? String(from) : `${from}–${to}`;
}

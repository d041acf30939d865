import type { CellResult, Result } from '../../analysis/result.js';
import type { Estimate } from '../../stats/estimate.js';
import { type CsvValue, csvText } from '../../text/csv.js';
import { logTables } from '../log/chart.js';

/** A result as tidy CSVs. Every row starts with its variant and its swept values. */

const ESTIMATE_COLUMNS = ['n', 'mean', 'sd', 'se', 'low', 'high'] as const;

export function cellColumns({ sweep }: Pick<Result, 'sweep'>): string[] {
  return ['variant', ...sweep.map((axis) => axis.path)];
}

function* estimateParts(
  result: Result,
  of: (cell: CellResult) => Record<string, Estimate> | undefined,
): Generator<string> {
  yield csvText([[...cellColumns(result), 'metric', ...ESTIMATE_COLUMNS]]);
  for (const cell of result.cells) {
    const start = [cell.variant, ...Object.values(cell.point)];
    yield csvText(
      Object.entries(of(cell) ?? {}).map(([metric, estimate]) => [
        ...start,
        metric,
        ...ESTIMATE_COLUMNS.map((column) => estimate[column]),
      ]),
    );
  }
}

/** The header is every key that any row has, in the order first met. */
function* gameTableParts(result: Result, name: string): Generator<string> {
  const columns = new Set(cellColumns(result));
  for (const { tables } of result.cells)
    for (const row of tables?.[name] ?? []) for (const key in row) columns.add(key);
  const header = [...columns];
  yield csvText([header]);
  for (const { variant, point, tables } of result.cells) {
    const start: Record<string, CsvValue> = { variant, ...point };
    if (tables?.[name])
      yield csvText(tables[name].map((row) => header.map((key) => (key in row ? row[key] : start[key]))));
  }
}

/** Each CSV's name without its ending, and a function that writes it a cell at a time. */
export function runTableParts(result: Result): Record<string, () => Iterable<string>> {
  const names = new Set(result.cells.flatMap((cell) => Object.keys(cell.tables ?? {})));
  return {
    ...Object.fromEntries([...names].map((name) => [name, () => gameTableParts(result, name)])),
    ...logTables(result),
    summary: () => estimateParts(result, (cell) => cell.estimates),
    differences: () => estimateParts(result, (cell) => cell.differences),
  };
}

/** The same, each as one text. */
export function runTables(result: Result): Record<string, () => string> {
  return Object.fromEntries(
    Object.entries(runTableParts(result)).map(([name, parts]) => [name, () => [...parts()].join('')]),
  );
}

export function summaryCsv(result: Result): string {
  return runTables(result).summary();
}

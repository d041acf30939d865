import type { CellResult, Result } from '../../analysis/result.js';
import type { Estimate } from '../../stats/estimate.js';
import { type CsvValue, csvTable, csvText } from '../../text/csv.js';

/** A result as tidy CSVs. Every row starts with its variant and its swept values. */

const ESTIMATE_COLUMNS = ['n', 'mean', 'sd', 'se', 'low', 'high'] as const;

export function cellColumns({ sweep }: Pick<Result, 'sweep'>): string[] {
  return ['variant', ...sweep.map((axis) => axis.path)];
}

function estimatesCsv(result: Result, of: (cell: CellResult) => Record<string, Estimate> | undefined): string {
  const header = csvText([[...cellColumns(result), 'metric', ...ESTIMATE_COLUMNS]]);
  const rowsOf = (cell: CellResult): CsvValue[][] =>
    Object.entries(of(cell) ?? {}).map(([metric, estimate]) => [
      cell.variant,
      ...Object.values(cell.point),
      metric,
      ...ESTIMATE_COLUMNS.map((column) => estimate[column]),
    ]);
  return header + result.cells.map((cell) => csvText(rowsOf(cell))).join('');
}

export function summaryCsv(result: Result): string {
  return estimatesCsv(result, (cell) => cell.estimates);
}

/** Each CSV's name without its ending, and a function that writes it. */
export function runTables(result: Result): Record<string, () => string> {
  const names = new Set(result.cells.flatMap((cell) => Object.keys(cell.tables ?? {})));
  const gameTable = (name: string): string =>
    csvTable(
      result.cells.flatMap(({ variant, point, tables }) =>
        (tables?.[name] ?? []).map((row) => ({ variant, ...point, ...row })),
      ),
      cellColumns(result),
    );
  return {
    ...Object.fromEntries([...names].map((name) => [name, (): string => gameTable(name)])),
    summary: () => summaryCsv(result),
    differences: () => estimatesCsv(result, (cell) => cell.differences),
  };
}

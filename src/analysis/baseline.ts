import { CsvError, parse } from 'csv-parse/sync';
import { cellLabel, type Point, type PointValue } from '../scenario/cells.js';
import { ROOTS } from '../scenario/draft.js';
import type { Scenario } from '../scenario/scenario.js';
import { readChoice, readNumber } from '../scenario/values.js';
import type { GroupResults } from '../simulate/simulation.js';
import type { Estimate, MetricKind } from '../stats/estimate.js';
import { csvText } from '../text/csv.js';
import { quote } from '../text/names.js';
import { counted, tidy } from '../text/numbers.js';
import { InputError } from '../text/problem.js';

/** Reads and writes NAME.baseline.csv. */

export const BASELINE_FORMAT = 1;
export const LARGEST_BASELINE = 200_000_000;

export type Figures = Pick<Estimate, 'kind' | 'n' | 'mean' | 'se'>;

export interface BaselineCell {
  variant: string;
  point: Point;
  metrics: Map<string, Figures>;
}

/** Cells by their `cellKey`. */
export type Baseline = Map<string, BaselineCell>;

const FIXED = ['format', 'variant', 'metric', 'kind', 'n', 'mean', 'se'];
const KINDS: MetricKind[] = ['share', 'amount', 'number'];

/** A name that a spreadsheet would run as a formula is saved behind an apostrophe, and so is one that only looks so. */
const GUARDED = /^'+[-=+@\t\r＝＋－＠]/;
const guarded = (value: PointValue): PointValue => (GUARDED.test(String(value)) ? `'${value}` : value);
const unguarded = (text: string): string => (GUARDED.test(text) ? text.slice(1) : text);

/** Text as it is after any spreadsheet has had its way: in one case, unguarded, with numbers in one form. */
function loosely(value: PointValue): string {
  const text = String(value).normalize().trim().replace(/^'+/, '').toLowerCase();
  return text !== '' && Number.isFinite(Number(text)) ? String(Number(text)) : text;
}

function cellKey(
  { variant, point }: Omit<BaselineCell, 'metrics'>,
  form: (value: PointValue) => string = String,
): string {
  const swept = Object.entries(point).map(([path, value]) => `${form(path)}=${form(value)}`);
  return JSON.stringify([form(variant), ...swept.sort()]);
}

/**
 * The saved cells under today's keys. Names are text, so "1.1" is not "1.10". But a spreadsheet may have rewritten one,
 * so a cell with no exact match takes the only one left over that reads alike.
 */
export function matched(saved: Baseline, today: Baseline): Baseline {
  const leftOver = (from: Baseline, other: Baseline): Map<string, string[]> => {
    const keys = new Map<string, string[]>();
    for (const [key, cell] of from) {
      const loose = cellKey(cell, loosely);
      if (!other.has(key)) keys.set(loose, [...(keys.get(loose) ?? []), key]);
    }
    return keys;
  };
  const wanted = leftOver(today, saved);
  const renamed = new Map<string, string>();
  for (const [loose, keys] of leftOver(saved, today)) {
    const matches = wanted.get(loose) ?? [];
    if (keys.length === 1 && matches.length === 1) renamed.set(keys[0], matches[0]);
  }
  return new Map([...saved].map(([key, cell]) => [renamed.get(key) ?? key, cell]));
}

/** Today's figures, rounded as the file holds them. */
export function baselineOf({ cells, variants }: Scenario, groups: GroupResults[]): Baseline {
  return new Map(
    cells.map(({ variant, point }, index) => {
      const group = groups[Math.floor(index / variants.length)];
      const place = index % variants.length;
      const metrics = group.layout[place].readings.map(({ name }): [string, Figures] => {
        const { kind, n, mean, se } = group.estimate(place, name);
        return [name, { kind, n, mean: mean && tidy(mean, 8), se: se && tidy(se, 3) }];
      });
      return [cellKey({ variant, point }), { variant, point, metrics: new Map(metrics) }];
    }),
  );
}

export function baselineText(baseline: Baseline): string {
  const cells = [...baseline.values()];
  const header = csvText([['format', 'variant', ...Object.keys(cells[0].point), ...FIXED.slice(2)]]);
  const rows = ({ variant, point, metrics }: BaselineCell): string =>
    csvText(
      [...metrics].map(([metric, { kind, n, mean, se }]) => [
        BASELINE_FORMAT,
        ...[variant, ...Object.values(point)].map(guarded),
        metric,
        kind,
        n,
        mean,
        se,
      ]),
    );
  return header + cells.map(rows).join('');
}

const ADVICE = 'Restore the file, or delete it and run check --update.';

function records(text: string, file: string): { record: string[]; info: { lines: number } }[] {
  try {
    return parse(text, {
      bom: true,
      trim: true,
      info: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      relax_column_count: true,
      record_delimiter: ['\r\n', '\n', '\r'],
    }) as never;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`this baseline is not valid CSV (${error.code}). ${ADVICE}`, {
      file,
      line: Number(error.lines),
    });
  }
}

export function readBaseline(text: string, file: string): Baseline {
  const [head, ...rows] = records(text, file);
  const refuse = (reason: string, line?: number): never => {
    throw new InputError(`${reason} ${ADVICE}`, { file, line });
  };
  if (rows.length === 0) refuse('this baseline has no figures.');
  const columns = head.record.map((name) => name.toLowerCase());
  const format = Number(rows[0].record[columns.indexOf('format')]);
  if (format > BASELINE_FORMAT) {
    throw new InputError(
      `this baseline has format ${format}, from a newer hopesim. This one reads format ${BASELINE_FORMAT}. Upgrade hopesim.`,
      { file, line: rows[0].info.lines },
    );
  }
  if (columns.length === 1 && /[;\t]/.test(columns[0]))
    refuse('this baseline was saved with semicolons or tabs, and needs commas.', head.info.lines);
  const missing = FIXED.filter((name) => !columns.includes(name));
  if (missing.length > 0) refuse(`this baseline's header lacks ${missing.join(', ')}.`, head.info.lines);
  const swept = columns.flatMap((name, column) => (FIXED.includes(name) || name === '' ? [] : [column]));
  const stray = swept.find((column) => !ROOTS.includes(columns[column].split('.')[0]));
  if (stray !== undefined)
    refuse(
      `the column ${quote(head.record[stray])} is not a swept path, and a baseline has no others.`,
      head.info.lines,
    );

  const baseline: Baseline = new Map();
  for (const { record, info } of rows) {
    const line = info.lines;
    if (record.length < columns.length || record.slice(columns.length).some(Boolean))
      refuse(`this row has ${counted(record.length, 'value')}, and the header has ${columns.length}.`, line);
    const given = (key: string): { value: string; place: { file: string; line: number; key: string } } => ({
      value: record[columns.indexOf(key)],
      place: { file, line, key },
    });
    const optional = (key: string, bounds?: [number, number]): number | null =>
      given(key).value === '' ? null : readNumber(given(key), bounds);
    readNumber(given('format'), [1, BASELINE_FORMAT], true);
    const kind = readChoice(given('kind'), 'kind', KINDS) as MetricKind;
    const figures = {
      kind,
      n: readNumber(given('n'), [0, 1e15], true),
      mean: optional('mean', [kind === 'number' ? -1e100 : 0, kind === 'share' ? 1 : 1e100]),
      se: optional('se', [0, 1e100]),
    };
    if (
      (figures.se === null && figures.mean !== null && figures.n > 1) ||
      (figures.mean === null && figures.se !== null)
    )
      refuse('this row has lost its mean or its se.', line);
    const variant = unguarded(given('variant').value);
    const point = Object.fromEntries(swept.map((column) => [head.record[column], unguarded(record[column])]));
    const key = cellKey({ variant, point });
    const cell = baseline.get(key) ?? { variant, point, metrics: new Map() };
    const metric = given('metric').value;
    if (cell.metrics.has(metric)) refuse(`${metric} of ${cellLabel(cell)} is here twice.`, line);
    baseline.set(key, cell);
    cell.metrics.set(metric, figures);
  }
  return baseline;
}

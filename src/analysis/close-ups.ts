import type { Row } from '../kit/game.js';
import { QUANTILES, sum } from '../kit/tables.js';
import { EXACT_BELOW, UNDEFINED_KEY } from '../simulate/close-ups.js';
import type { CloseUp } from '../simulate/group.js';
import type { GroupResults } from '../simulate/simulation.js';
import { estimate, type MetricKind, type Moments, pairedDifference } from '../stats/estimate.js';
import { keyedRows } from '../stats/keyed-sums.js';
import { tidy } from '../text/numbers.js';

/** The tables behind the spread, breakdown, gap and decided charts. */

type Keyed = ReturnType<typeof keyedRows>;

export const CLOSE_UP_TABLES = new Map([
  ['spread', ['spread', 'quantiles']],
  ['breakdown', ['breakdown']],
  ['gap', ['gap']],
  ['decided', ['decided']],
]);

/** Overlaid lines need wider bins than one histogram does, or they tangle. */
const [MOST_BINS, MOST_OVERLAID_BINS] = [60, 30];
/** Bins are even between these quantiles. What lies beyond each is one row. */
const TAIL = 0.002;
const MOST_SINGLE_GROUPS = 12;
const GROUPS = 8;

const isDefined = ({ key }: Keyed[number]): boolean => key !== UNDEFINED_KEY;
const momentsOf = ([n, y, yy, x, xx, xy]: number[]): Moments => ({ n, y, yy, x, xx, xy });

/** The lowest value with at least this share of the careers at or below it. */
function quantile(counts: Keyed, share: number): number {
  let left = share * sum(counts.map(({ row }) => row[0])) - 1e-9;
  for (const { key, row } of counts) {
    left -= row[0];
    if (left <= 0) return key;
  }
  return counts[counts.length - 1].key;
}

/** Even bins of a round width that suit all these variants, so that they can be overlaid. */
function binsFor(variants: Keyed[]): { width: number; low: number; high: number; isWhole: boolean } {
  const low = Math.min(...variants.map((counts) => quantile(counts, TAIL)));
  const high = Math.max(...variants.map((counts) => quantile(counts, 1 - TAIL)));
  const isWhole = variants.every((counts) => counts.every(({ key }) => Number.isInteger(key)));
  const size = Math.max(-low, high);
  // No bin is narrower than the four figures to which values are kept.
  const least =
    Math.max(
      (high - low) / (variants.length > 1 ? MOST_OVERLAID_BINS : MOST_BINS),
      size < EXACT_BELOW && !isWhole ? size / 1000 : 0,
      isWhole ? 1 : 0,
    ) || 1;
  const unit = Number(`1e${least.toExponential().split('e')[1]}`);
  const width = tidy(unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10));
  return { width, low, high, isWhole };
}

function spreadTables(metric: string, all: Keyed, variants: Keyed[]): Record<string, Row[]> {
  const counts = all.filter(isDefined);
  if (counts.length === 0) return {};
  const n = sum(counts.map(({ row }) => row[0]));
  const { width, low, high, isWhole } = binsFor(variants);
  const binOf = (value: number): number => Math.floor(tidy(value / width));
  const [first, last] = [binOf(low), binOf(high)];
  const [lowest, highest] = [counts[0].key, counts[counts.length - 1].key];
  const careers = new Array<number>(last - first + 3).fill(0);
  for (const { key, row } of counts) careers[Math.min(last + 1, Math.max(first - 1, binOf(key))) - first + 1] += row[0];
  const spread = careers.flatMap((count, at) => {
    const bin = first - 1 + at;
    if (count === 0 && (bin < first || bin > last)) return [];
    const from = bin < first ? null : tidy(bin * width);
    const below = bin > last ? null : tidy((bin + 1) * width);
    return [{ metric, from, below, careers: count, share: tidy(count / n) }];
  });
  const parts = Object.entries(QUANTILES).map(([name, share]) => [name, quantile(counts, share)]);
  const leftOut = sum(all.map(({ row }) => row[0])) - n;
  const whole = Number(isWhole);
  return { spread, quantiles: [{ metric, n, leftOut, whole, lowest, ...Object.fromEntries(parts), highest }] };
}

/** A few values are a group each. Many are cut into groups of about equal size, which never part equal values. */
function grouped(values: Keyed): Keyed[] {
  if (values.length <= MOST_SINGLE_GROUPS) return values.map((value) => [value]);
  const careers = sum(values.map(({ row }) => row[6]));
  const groups = new Map<number, Keyed>();
  let below = 0;
  for (const value of values) {
    const place = Math.floor((GROUPS * (below + value.row[6] / 2)) / careers);
    if (!groups.get(place)?.push(value)) groups.set(place, [value]);
    below += value.row[6];
  }
  return [...groups.values()];
}

function breakdownRows({ metric, by = '' }: CloseUp, all: Keyed, kind: MetricKind): Row[] {
  const groups = [...grouped(all.filter(isDefined)), ...all.filter((each) => !isDefined(each)).map((each) => [each])];
  return groups.map((values) => {
    const sums = values[0].row.map((_, column) => sum(values.map(({ row }) => row[column])));
    const { n, mean, low, high } = estimate(momentsOf(sums), kind);
    const [from, to] = [values[0], values[values.length - 1]].map((each) => (isDefined(each) ? each.key : null));
    return { metric, by, from, to, careers: sums[6], n, mean, low, high };
  });
}

/** Chance can put an estimate below 0, where no share can be. */
function decidedRows(metric: string, all: Keyed): Row[] {
  const settled = (open: number | null): number | null => (open === null ? null : tidy(Math.max(0, 1 - open)));
  return all.map(({ key, row }) => {
    const { n, mean, low, high } = estimate(momentsOf(row), 'amount');
    return { metric, session: key, n, settled: settled(mean), low: settled(high), high: settled(low) };
  });
}

/** A variant's figure had its careers stopped after each session, and its lead over its twin, if it has one. */
function gapRows(metric: string, all: Keyed, twins: Keyed, kind: MetricKind, careers: number): Row[] {
  return all.map(({ key, row }, at) => {
    const { n, mean, se } = estimate(momentsOf(row), kind);
    const [yy, yx, xy, xx] = row.slice(6);
    // No one twin's gap is taken to stand out, unless the metric is a share, whose gaps are known to be at most 1.
    const gaps = kind === 'share' ? 'shares' : { least: 0, most: 0, residuals: true };
    const lead =
      twins[at] && pairedDifference(momentsOf(row), momentsOf(twins[at].row), { yy, yx, xy, xx }, careers, gaps);
    const [low, high] = [lead?.low, lead?.high].map((end) => end ?? lead?.mean ?? null);
    return { metric, session: key, n, mean, se, lead: lead?.mean ?? null, leadSe: lead?.se ?? null, low, high };
  });
}

function rowsOf({ group, totals }: GroupResults, place: number, wanted: CloseUp): Keyed {
  const at = group.cells[place].closeUps?.findIndex((each) => JSON.stringify(each) === JSON.stringify(wanted)) ?? -1;
  const sums = totals.cells[place].closeUps?.[at];
  return sums ? keyedRows(sums) : [];
}

const spreads = new WeakMap<GroupResults, Map<string, Keyed[]>>();

/** Each variant's counts of a metric. Every cell of a group asks for them, so they are kept until more are played. */
function spreadsOf(results: GroupResults, closeUp: CloseUp): Keyed[] {
  const key = `${results.careers} ${closeUp.metric}`;
  const known = spreads.get(results) ?? new Map<string, Keyed[]>();
  const all =
    known.get(key) ??
    results.group.cells.map((_, at) => rowsOf(results, at, closeUp).filter(isDefined)).filter(({ length }) => length);
  for (const old of known.keys()) if (!old.startsWith(`${results.careers} `)) known.delete(old);
  spreads.set(results, known.set(key, all));
  return all;
}

function tablesOf(results: GroupResults, place: number, closeUp: CloseUp): Record<string, Row[]> {
  const { chart, metric } = closeUp;
  const rows = rowsOf(results, place, closeUp);
  if (chart === 'spread')
    return spreadTables(metric, rows, closeUp.alone ? [rows.filter(isDefined)] : spreadsOf(results, closeUp));
  if (chart === 'decided') return { decided: decidedRows(metric, rows) };
  const { kind } = results.estimate(place, metric);
  if (chart === 'breakdown') return { breakdown: breakdownRows(closeUp, rows, kind) };
  const [[, versus]] = results.group.pairs;
  return {
    gap: gapRows(metric, rows, place === versus ? [] : rowsOf(results, versus, closeUp), kind, results.careers),
  };
}

/** A game's own tables, with those of the cell's close-ups. */
export function withCloseUps(
  own: Record<string, Row[]> | undefined,
  results: GroupResults,
  place: number,
): Record<string, Row[]> | undefined {
  const { closeUps } = results.group.cells[place];
  if (!closeUps) return own;
  const tables: Record<string, Row[]> = {};
  for (const [name, rows] of closeUps.flatMap((closeUp) => Object.entries(tablesOf(results, place, closeUp))))
    tables[name] = [...(tables[name] ?? []), ...rows];
  return { ...tables, ...own };
}

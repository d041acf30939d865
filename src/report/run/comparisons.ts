import type { CellResult, Result } from '../../analysis/result.js';
import { rowChart } from '../../kit/charts/bars.js';
import {
  BAD,
  COLOURS,
  type Figure,
  GOOD,
  NEITHER,
  PALETTE,
  panels,
  type Scale,
  type Spec,
} from '../../kit/charts/figure.js';
import { heatMap } from '../../kit/charts/heat.js';
import { lineChart } from '../../kit/charts/lines.js';
import type { Metric } from '../../kit/game.js';
import type { ChartChoice } from '../../scenario/report-plan.js';
import type { Estimate } from '../../stats/estimate.js';
import { listed } from '../../text/names.js';
import { marked } from '../answer.js';
import type { Chart } from '../document.js';
import { changeScale, changeText, differenceText, estimateText, isClear, valueText } from '../phrases.js';
import { changes, crossings, ranking, strongest, trend } from './captions.js';
import { type CellNames, namesOf, type Worded } from './names.js';

/** Charts that set variants or a sweep's cells side by side, for any game. */

/** More rows than this are too many to read. The CSV holds them all. */
const MOST_ROWS = 60;

export type Scoped = Figure & Pick<Chart, 'scope'>;

export function metricNamed({ metrics }: Pick<Result, 'metrics'>, name: string): Metric {
  const metric = metrics.find((each) => each.name === name) ?? { name, label: name, kind: 'number' };
  return metric.percent ? { ...metric, kind: 'share' } : metric;
}

export function cellsAt({ cells, variants }: Result, point: number): CellResult[] {
  return cells.slice(point * variants.length, (point + 1) * variants.length);
}

export const scopeText = (...parts: (string | false)[]): string | undefined =>
  parts.some(Boolean) ? `Shown ${parts.filter(Boolean).join(', ')}` : undefined;

export const colourOf = ({ better }: Metric): string => (better ? { more: GOOD, less: BAD }[better] : NEITHER);

const scaleOf = (metric: Metric, title = ''): Scale => ({ title, percent: metric.kind === 'share' });
const defined = (cells: CellResult[], { name }: Metric): CellResult[] =>
  cells.filter((cell) => cell.estimates[name]?.mean != null);

/** A panel for each chosen metric that has something to show. */
function perMetric(
  result: Result,
  { metrics }: ChartChoice,
  draw: (metric: Metric) => Spec | undefined,
  columns = 2,
): { spec: Spec; first: Metric } | undefined {
  const drawn = metrics.flatMap((name) => {
    const metric = metricNamed(result, name);
    const spec = draw(metric);
    return spec ? [{ title: metric.label, spec, metric }] : [];
  });
  return drawn.length === 0 ? undefined : { spec: panels(drawn, columns), first: drawn[0].metric };
}

export function variantsFigure(result: Worded, choice: ChartChoice): Scoped | undefined {
  const names = namesOf(result);
  const cells = cellsAt(result, choice.point).slice(0, MOST_ROWS);
  const drawn = perMetric(result, choice, (metric) => {
    const bars = defined(cells, metric).map(({ variant, estimates }) => {
      const label = names.variant(variant);
      return {
        ...marked(estimates[metric.name]),
        label,
        tip: `${label}: ${estimateText(estimates[metric.name], metric)}`,
      };
    });
    const colour = colourOf(metric);
    return bars.length > 0 ? rowChart(bars, { x: scaleOf(metric), series: { [metric.label]: colour } }) : undefined;
  });
  if (!drawn) return undefined;
  const ranked = defined(cells, drawn.first);
  const usual = ranked.find(({ variant }) => variant === result.versus);
  return {
    title: 'How do the variants compare?',
    caption: ranking(ranked, drawn.first, (cell) => `"${names.variant(cell.variant)}"`, usual),
    scope: scopeText(names.point(cells[0].point)),
    table: 'summary',
    spec: drawn.spec,
  };
}

const CLEAR = 'A clear change';
const NEWS = { Better: GOOD, Worse: BAD, [CLEAR]: NEITHER, 'No clear change': COLOURS.grey };

function news(change: Estimate, { better }: Metric): keyof typeof NEWS {
  if (!isClear(change)) return 'No clear change';
  if (!better) return CLEAR;
  return (change.mean ?? 0) > 0 === (better === 'more') ? 'Better' : 'Worse';
}

export function differencesFigure(result: Worded, choice: ChartChoice): Scoped | undefined {
  const names = namesOf(result);
  const cells = cellsAt(result, choice.point).filter((cell, at) => at <= MOST_ROWS || !cell.differences);
  const usual = `"${names.variant(result.versus)}"`;
  // A legend would have nothing to tell apart.
  const isPlain = choice.metrics.every((name) =>
    cells.every(
      ({ differences: { [name]: change } = {} }) => !change || news(change, metricNamed(result, name)) === CLEAR,
    ),
  );
  const series = isPlain ? { [CLEAR]: NEITHER } : NEWS;
  const drawn = perMetric(result, choice, (metric) => {
    const bars = cells.flatMap(({ variant, estimates, differences }) => {
      const change = differences?.[metric.name];
      if (change?.mean == null) return [];
      const label = names.variant(variant);
      const note = `${valueText(estimates[metric.name].mean, metric)} (${changeText(change.mean, metric)})`;
      const words = { note, tip: `${label}: ${differenceText(change, metric)}` };
      return [{ ...marked(change, metric.kind === 'share' ? 100 : 1), label, series: news(change, metric), ...words }];
    });
    return bars.length > 0
      ? rowChart(bars, { x: changeScale(metric, `Change from ${usual}`), series, dots: true })
      : undefined;
  });
  if (!drawn) return undefined;
  return {
    title: `What does each variant change, against ${usual}?`,
    caption: `${changes(defined(cells, drawn.first), drawn.first, result.versus, names)} Each dot is a change, and any line through it is its 95% interval.`,
    scope: scopeText(names.point(cells[0].point)),
    table: 'differences',
    spec: drawn.spec,
  };
}

const isNumbered = (cells: CellResult[], path: string): boolean =>
  cells.every(({ point }) => typeof point[path] === 'number');

function oneSetting(cells: CellResult[], path: string, metric: Metric, names: CellNames): Spec {
  const marks = cells.map(({ variant, point, estimates }) => {
    const series = names.variant(variant);
    const tip = `${series}, at ${point[path]}: ${estimateText(estimates[metric.name], metric)}`;
    return { ...marked(estimates[metric.name]), at: point[path], series, tip };
  });
  if (!isNumbered(cells, path)) {
    const bars = marks.slice(0, MOST_ROWS).map(({ at, ...mark }) => ({ ...mark, label: String(at) }));
    return rowChart(bars, { x: scaleOf(metric) });
  }
  const points = marks.map(({ at, value, ...mark }) => ({ ...mark, x: Number(at), y: value }));
  const x = { title: names.axis(path), whole: points.every((point) => Number.isInteger(point.x)) };
  return lineChart(points, { x, y: scaleOf(metric), dots: points.length <= 100, height: 190 });
}

function twoSettings(cells: CellResult[], [x, y]: string[], metric: Metric, names: CellNames): Spec {
  const tiles = cells.map(({ point, estimates }) => ({
    ...marked(estimates[metric.name]),
    x: String(point[x]),
    y: String(point[y]),
  }));
  return heatMap(tiles, { x: names.axis(x), y: names.axis(y), value: scaleOf(metric) });
}

function sweepFinding(result: Worded, cells: CellResult[], paths: string[], metric: Metric): string {
  const names = namesOf(result);
  const [path] = paths;
  const several = cells.some(({ variant }) => variant !== cells[0].variant);
  if (paths.length > 1) return strongest(cells, metric, paths, names);
  if (cells.length > 1 && isNumbered(cells, path)) {
    const line = cells.toSorted((a, b) => Number(a.point[path]) - Number(b.point[path]));
    return several ? crossings(line, metric, path, result.versus, names) : trend(line, metric, path, names);
  }
  const name = ({ variant, point }: CellResult): string => {
    return `${several ? `"${names.variant(variant)}"` : 'the game'} ${names.point({ [path]: point[path] })}`;
  };
  return ranking(cells, metric, name);
}

/** A line for one swept setting, and a heat map for two. Any further ones are held at the chosen point. */
export function sweepFigure(result: Worded, choice: ChartChoice): Scoped | undefined {
  const names = namesOf(result);
  const paths = result.sweep.slice(0, 2).map((axis) => axis.path);
  const isLine = paths.length === 1;
  const held = Object.entries(cellsAt(result, choice.point)[0].point).slice(2);
  // Lines come in sets of as many as can be told apart.
  const set = Math.floor(result.variants.indexOf(choice.variant) / PALETTE.length) * PALETTE.length;
  const variants = isLine ? result.variants.slice(set, set + PALETTE.length) : [choice.variant];
  const cells = result.cells.filter(
    (cell) => variants.includes(cell.variant) && held.every(([path, value]) => cell.point[path] === value),
  );
  const draw = (metric: Metric): Spec | undefined => {
    const drawn = defined(cells, metric);
    if (drawn.length === 0) return undefined;
    return isLine ? oneSetting(drawn, paths[0], metric, names) : twoSettings(drawn, paths, metric, names);
  };
  const drawn = perMetric(result, choice, draw, isLine ? 2 : 1);
  if (!drawn) return undefined;
  const whose = listed(variants.map((variant) => `"${names.variant(variant)}"`));
  return {
    title: `What happens as ${listed(paths.map((path) => `"${names.axis(path)}"`))} ${isLine ? 'changes' : 'change'}?`,
    caption: sweepFinding(result, defined(cells, drawn.first), paths, drawn.first),
    scope: scopeText(variants.length < result.variants.length && `for ${whose}`, names.point(Object.fromEntries(held))),
    table: 'summary',
    spec: drawn.spec,
  };
}

/** What the variants or the sweep do to the first headline metric, if the result has either. */
export function plainestFinding(result: Worded): string | undefined {
  const names = namesOf(result);
  const metric = metricNamed(result, result.report.headline[0]);
  if (result.sweep.length > 0) {
    const paths = result.sweep.map(({ path }) => path);
    const cells = defined(result.cells, metric).filter(
      ({ variant }) => paths.length === 1 || variant === result.versus,
    );
    return cells.length > 0 ? sweepFinding(result, cells, paths, metric) : undefined;
  }
  return result.variants.length > 1 ? changes(defined(result.cells, metric), metric, result.versus, names) : undefined;
}

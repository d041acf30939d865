import type { CellResult, Result } from '../../analysis/result.js';
import { rowChart } from '../../kit/charts/bars.js';
import { COLOURS, type Figure, PALETTE, panels, type Scale, type Spec } from '../../kit/charts/figure.js';
import { heatMap } from '../../kit/charts/heat.js';
import { lineChart } from '../../kit/charts/lines.js';
import type { Metric } from '../../kit/game.js';
import type { ChartChoice } from '../../scenario/report-plan.js';
import type { Estimate } from '../../stats/estimate.js';
import { listed } from '../../text/names.js';
import { changeText, differenceText, estimateText, isClear, pointText, valueText } from '../phrases.js';

/** Charts that set variants or a sweep's cells side by side, for any game. */

/** More rows than this are too many to read. The CSV holds them all. */
const MOST_ROWS = 60;

export function metricNamed({ metrics }: Pick<Result, 'metrics'>, name: string): Metric {
  return metrics.find((metric) => metric.name === name) ?? { name, label: name, kind: 'number' };
}

export function cellsAt({ cells, variants }: Result, point: number): CellResult[] {
  return cells.slice(point * variants.length, (point + 1) * variants.length);
}

const scaleOf = (metric: Metric, title = ''): Scale => ({ title, percent: metric.kind === 'share' });
const meanOf = (cell: CellResult, { name }: Metric): number => cell.estimates[name].mean ?? 0;
const defined = (cells: CellResult[], { name }: Metric): CellResult[] =>
  cells.filter((cell) => cell.estimates[name]?.mean != null);
const atPoint = (cell: CellResult): string => pointText(cell.point) && ` This is with ${pointText(cell.point)}.`;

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

function extremes(cells: CellResult[], metric: Metric, name: (cell: CellResult) => string): string {
  const sorted = defined(cells, metric).sort((a, b) => meanOf(b, metric) - meanOf(a, metric));
  const [most, least] = [sorted[0], sorted[sorted.length - 1]];
  const told = (cell: CellResult): string => `${valueText(meanOf(cell, metric), metric)} with ${name(cell)}`;
  if (meanOf(most, metric) === meanOf(least, metric))
    return `${metric.label}: ${valueText(meanOf(most, metric), metric)} throughout.`;
  return `${metric.label}: from ${told(least)}, to ${told(most)}.`;
}

export function variantsFigure(result: Result, choice: ChartChoice): Figure | undefined {
  const cells = cellsAt(result, choice.point).slice(0, MOST_ROWS);
  const drawn = perMetric(result, choice, (metric) => {
    const bars = defined(cells, metric).map((cell) => {
      const estimate = cell.estimates[metric.name];
      return {
        label: cell.variant,
        value: meanOf(cell, metric),
        low: estimate.low,
        high: estimate.high,
        tip: `${cell.variant}: ${estimateText(estimate, metric)}`,
      };
    });
    return bars.length > 0 ? rowChart(bars, { x: scaleOf(metric) }) : undefined;
  });
  if (!drawn) return undefined;
  const caption = extremes(cells, drawn.first, (cell) => `"${cell.variant}"`) + atPoint(cells[0]);
  return { title: 'How do the variants compare?', caption, table: 'summary', spec: drawn.spec };
}

const DIRECTIONS = { Higher: COLOURS.blue, Lower: COLOURS.red, 'No clear difference': COLOURS.grey };

export function differencesFigure(result: Result, choice: ChartChoice): Figure | undefined {
  const cells = cellsAt(result, choice.point).slice(0, MOST_ROWS + 1);
  const changes = (metric: Metric): (Estimate & { variant: string; mean: number })[] =>
    cells.flatMap(({ variant, differences }) => {
      const change = differences?.[metric.name];
      return change?.mean == null ? [] : [{ ...change, variant, mean: change.mean }];
    });
  const drawn = perMetric(result, choice, (metric) => {
    const unit = metric.kind === 'share' ? 100 : 1;
    const bars = changes(metric).map((change) => ({
      label: change.variant,
      value: change.mean * unit,
      low: change.low && change.low * unit,
      high: change.high && change.high * unit,
      series: isClear(change) ? (change.mean > 0 ? 'Higher' : 'Lower') : 'No clear difference',
      note: changeText(change.mean, metric),
      tip: `${change.variant}: ${differenceText(change, metric)}`,
    }));
    return bars.length > 0
      ? rowChart(bars, {
          x: { title: unit === 1 ? 'Difference' : 'Difference, in points' },
          series: DIRECTIONS,
          dots: true,
        })
      : undefined;
  });
  if (!drawn) return undefined;
  const { first } = drawn;
  const clear = changes(first)
    .filter(isClear)
    .sort((a, b) => Math.abs(b.mean) - Math.abs(a.mean));
  const named = listed(clear.slice(0, 3).map((change) => `${changeText(change.mean, first)} with "${change.variant}"`));
  return {
    title: `What does each variant change, against ${result.versus}?`,
    caption:
      `${first.label}: ${clear.length === 0 ? 'no variant makes a clear difference' : named}${clear.length > 3 ? ', among the largest changes' : ''}. ` +
      `Each career is compared with its twin on the same dice. A line is a 95% interval, and one that crosses 0 may be chance.${atPoint(cells[0])}`,
    table: 'differences',
    spec: drawn.spec,
  };
}

function oneSetting(cells: CellResult[], path: string, metric: Metric): Spec | undefined {
  const marks = defined(cells, metric).map((cell) => {
    const estimate = cell.estimates[metric.name];
    const tip = `${cell.variant}, ${path} = ${cell.point[path]}: ${estimateText(estimate, metric)}`;
    return {
      at: cell.point[path],
      value: meanOf(cell, metric),
      low: estimate.low,
      high: estimate.high,
      series: cell.variant,
      tip,
    };
  });
  if (marks.length === 0) return undefined;
  if (marks.some(({ at }) => typeof at === 'string')) {
    return rowChart(
      marks.slice(0, MOST_ROWS).map(({ at, ...mark }) => ({ ...mark, label: String(at) })),
      { x: scaleOf(metric) },
    );
  }
  const points = marks.map(({ at, value, ...mark }) => ({ ...mark, x: Number(at), y: value }));
  const x = { title: path, whole: points.every((point) => Number.isInteger(point.x)) };
  return lineChart(points, { x, y: scaleOf(metric), dots: points.length <= 100, height: 190 });
}

/** A line for one swept setting, and a heat map for two. Any further ones are held at the chosen point. */
export function sweepFigure(result: Result, choice: ChartChoice): Figure | undefined {
  const paths = result.sweep.map((axis) => axis.path);
  const [x, y] = paths;
  const held = Object.entries(cellsAt(result, choice.point)[0].point).slice(2);
  const variants = y === undefined ? result.variants.slice(0, PALETTE.length) : [choice.variant];
  const cells = result.cells.filter(
    (cell) => variants.includes(cell.variant) && held.every(([path, value]) => cell.point[path] === value),
  );
  const grid = (metric: Metric): Spec | undefined => {
    const tiles = defined(cells, metric).map((cell) => {
      const { low, high } = cell.estimates[metric.name];
      return { x: String(cell.point[x]), y: String(cell.point[y]), value: meanOf(cell, metric), low, high };
    });
    return tiles.length > 0 ? heatMap(tiles, { x, y, value: scaleOf(metric) }) : undefined;
  };
  const drawn = perMetric(
    result,
    choice,
    (metric) => (y === undefined ? oneSetting(cells, x, metric) : grid(metric)),
    y === undefined ? 2 : 1,
  );
  if (!drawn) return undefined;
  const name = (cell: CellResult): string =>
    (variants.length > 1 ? `${cell.variant} at ` : '') +
    pointText(Object.fromEntries(Object.entries(cell.point).slice(0, 2)));
  const scope = [
    variants.length < result.variants.length && `This shows ${listed(variants)}.`,
    held.length > 0 && `It holds ${pointText(Object.fromEntries(held))}.`,
  ];
  return {
    title: `What happens as ${listed(paths.slice(0, 2))} ${y === undefined ? 'changes' : 'change'}?`,
    caption: [extremes(cells, drawn.first, name), ...scope].filter(Boolean).join(' '),
    table: 'summary',
    spec: drawn.spec,
  };
}

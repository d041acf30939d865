import { capitalised } from '../../text/names.js';
import { QUANTILES } from '../tables.js';
import { COLOURS, data, quantity, type Scale, type Spec, TOOLTIP, WIDTH } from './figure.js';

/** The quantiles of something at one time, as `quantileColumns` gives them. */
export interface FanPoint {
  /** The heading of the panel that it is drawn in. */
  panel: string;
  x: number;
  p5: number;
  p25: number;
  median: number;
  p75: number;
  p95: number;
  /** One real value, to set beside the range. */
  actual?: number | null;
  tip: string;
}

export interface FanOptions {
  x: Scale;
  y: Scale;
  height?: number;
  /** What the points' real values are called, if they have any. */
  actual?: string;
  /** Whether each panel has a vertical scale of its own. */
  ownScales?: boolean;
}

const ONE_TIME_WIDTH = 60;
const ONE_TIME_LINE = { type: 'tick', orient: 'horizontal', size: ONE_TIME_WIDTH, thickness: 2, opacity: 1 };

const PERCENTILES = { p5: '5th percentile', p25: '25th percentile', p75: '75th percentile', p95: '95th percentile' };

/** For a caption. Which shading is darker depends on the page's colours, so it is not said. */
export const fanKey = (ofWhat: string): string =>
  `The line is the median, the inner shading holds half of the ${ofWhat}, and the outer nine in ten.`;

/** A point from a row that has `quantileColumns`, under any `prefix`. `unit` is what `x` counts, and `note` ends its tip. */
export function fanPoint(
  row: Record<string, unknown>,
  { panel, unit, x, note, prefix = '' }: { panel: string; unit: string; x: number; note: string; prefix?: string },
): FanPoint {
  const [p5, p25, median, p75, p95] = Object.keys(QUANTILES).map((part) => row[prefix + part] as number);
  const tip = `${capitalised(unit)} ${x}: median ${median}, half hold ${p25} to ${p75} (${note})`;
  return { panel, x, p5, p25, median, p75, p95, tip };
}

/** A median over time, inside bands that hold half of the values and nine in ten. Panels go two to a row. */
export function fanChart(points: readonly FanPoint[], options: FanOptions): Spec {
  const x = quantity('x', options.x, { scale: { zero: false, nice: false } });
  const y = quantity('median', options.y);
  // An area or a line needs two points to be seen.
  const isOneTime = points.every((point) => point.x === points[0].x);
  const band = (low: string, high: string, opacity: number): object => ({
    mark: { ...(isOneTime ? { type: 'bar', size: ONE_TIME_WIDTH } : { type: 'area' }), color: COLOURS.blue, opacity },
    encoding: { x, y: { ...y, field: low }, y2: { field: high } },
  });
  const layer = [
    band('p5', 'p95', 0.18),
    band('p25', 'p75', 0.3),
    { mark: { ...(isOneTime ? ONE_TIME_LINE : { type: 'line' }), color: COLOURS.blue }, encoding: { x, y } },
    ...(options.actual
      ? [
          {
            mark: { type: 'line', color: COLOURS.red, point: { color: COLOURS.red, size: 45 } },
            encoding: { x, y: { ...y, field: 'actual' } },
          },
        ]
      : []),
    { mark: { type: 'circle', size: 150, opacity: 0 }, encoding: { x, y, ...TOOLTIP } },
  ];
  const panels = [...new Set(points.map((point) => point.panel))];
  return {
    data: data(points.map((point) => Object.assign({}, point, { order: panels.indexOf(point.panel) }))),
    facet: { field: 'panel', sort: { field: 'order', op: 'min' }, title: null },
    columns: Math.min(2, panels.length),
    spec: { width: WIDTH, height: options.height ?? 130, layer },
    ...(options.ownScales && { resolve: { scale: { y: 'independent' } } }),
    usermeta: {
      columns: {
        panel: 'Panel',
        x: options.x.title,
        median: `Median ${options.y.title}`,
        ...PERCENTILES,
        ...(options.actual && { actual: options.actual }),
      },
    },
  } as Spec;
}

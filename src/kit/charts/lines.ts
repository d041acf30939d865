import {
  capped,
  colouring,
  formatted,
  heading,
  layered,
  type Marked,
  quantity,
  ruleAt,
  type Scale,
  type Series,
  type Spec,
  seriesNames,
  TOOLTIP,
  valueColumns,
  withInterval,
} from './figure.js';

export interface LinePoint extends Marked {
  x: number;
  y: number;
}

export interface LineOptions {
  x: Scale;
  y: Scale;
  series?: Series;
  /** Marks each point, where there are few enough to tell apart. */
  dots?: boolean;
  /** Holds each value until the next, as a count does. */
  steps?: boolean;
  height?: number;
}

function withTips(points: readonly LinePoint[], { x, y, series }: LineOptions): object[] {
  const names = seriesNames(series, points);
  const shown = points.map((point) => capped(point, point.y, y));
  return shown.map((point) => ({
    ...point,
    order: names.indexOf(point.series ?? ''),
    tip:
      point.tip ??
      `${point.series ? `${point.series}. ` : ''}${x.title} ${formatted(point.x, x)}: ${withInterval(point.y, point, y)}`,
  }));
}

const across = (scale: Scale): object => quantity('x', scale, { scale: { zero: false, nice: false } });

/** Lines this near, as a share of the chart's height, look like one. */
const TOUCHING = 0.012;

/** Each series that runs along an earlier one for part of its length, with that one. */
export function coinciding(points: readonly LinePoint[]): Map<string, string> {
  const heights = points.map((point) => point.y);
  const gap = TOUCHING * (Math.max(0, ...heights) - Math.min(0, ...heights));
  const lines = seriesNames(undefined, points).map((name) => ({
    name,
    at: new Map(points.filter((point) => point.series === name).map(({ x, y }) => [x, y])),
  }));
  return new Map(
    lines.flatMap(({ name, at }, index) => {
      const under = lines.slice(0, index).find((earlier) => {
        const touches = [...at].filter(([x, y]) => Math.abs(y - (earlier.at.get(x) ?? Infinity)) <= gap);
        // Lines that only set out together from 0 hide nothing.
        return touches.length > at.size / 2 || touches.filter(([, y]) => Math.abs(y) > gap).length > 4;
      });
      return under ? [[name, under.name]] : [];
    }),
  );
}

/** A line for each series, inside a band where the points have intervals. */
export function lineChart(points: readonly LinePoint[], options: LineOptions): Spec {
  const x = across(options.x);
  const y = quantity('y', options.y);
  const color = colouring(options.series, points);
  const interpolate = options.steps ? 'step-after' : 'linear';
  // A line that would hide another is dashed, with small dots, and drawn over it.
  const over = coinciding(points);
  const strokes = [false, ...(over.size > 0 ? [true] : [])].flatMap((dashed) => {
    const only = over.size > 0 && { transform: [{ filter: { field: 'dashed', equal: dashed } }] };
    const dot = options.dots ? { size: dashed ? 14 : 46, opacity: 1 } : { size: 120, opacity: 0 };
    return [
      {
        ...only,
        mark: { type: 'line', interpolate, ...(dashed && { strokeDash: [5, 6] }) },
        encoding: { x, y, color },
      },
      { ...only, mark: { type: 'circle', ...dot }, encoding: { x, y, color, ...TOOLTIP } },
    ];
  });
  return layered(
    withTips(points, options).map((point, at) =>
      over.size > 0 ? { ...point, dashed: over.has(points[at].series ?? '') } : point,
    ),
    [
      points.some((point) => point.y < 0) && ruleAt('y', 0),
      points.some((point) => point.low != null) && {
        mark: { type: 'area', opacity: 0.2, interpolate },
        encoding: { x, y: { ...y, field: 'low' }, y2: { field: 'high' }, color },
      },
      ...strokes,
    ],
    options.height,
    { x: heading(options.x), ...valueColumns('y', options.y) },
  );
}

/** Series piled on one another, the first at the bottom. */
export function areaChart(points: readonly LinePoint[], options: LineOptions): Spec {
  const y = quantity('y', options.y, { stack: 'zero', ...(options.y.percent && { scale: { domain: [0, 1] } }) });
  const encoding = { x: across(options.x), y, color: colouring(options.series, points), order: { field: 'order' } };
  return layered(
    withTips(points, options),
    [
      { mark: { type: 'area', opacity: 0.9 }, encoding },
      // Unseen, to be pointed at: a strip through each area, and a dot for one that is too thin for that.
      { mark: { type: 'rule', strokeWidth: 24, opacity: 0 }, encoding: { ...encoding, ...TOOLTIP } },
      { mark: { type: 'circle', size: 200, opacity: 0 }, encoding: { ...encoding, ...TOOLTIP } },
    ],
    options.height,
    { x: heading(options.x), ...valueColumns('y', options.y) },
  );
}

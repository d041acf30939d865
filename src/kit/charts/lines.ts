import {
  colouring,
  formatted,
  layered,
  type Marked,
  quantity,
  ruleAt,
  type Scale,
  type Series,
  type Spec,
  seriesNames,
  TOOLTIP,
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
  return points.map((point) => ({
    ...point,
    order: names.indexOf(point.series ?? ''),
    tip:
      point.tip ??
      `${point.series ? `${point.series}. ` : ''}${x.title} ${formatted(point.x, x)}: ${withInterval(point.y, point, y)}`,
  }));
}

const across = (scale: Scale): object => quantity('x', scale, { scale: { zero: false, nice: false } });

/** A line for each series, inside a band where the points have intervals. */
export function lineChart(points: readonly LinePoint[], options: LineOptions): Spec {
  const x = across(options.x);
  const y = quantity('y', options.y);
  const color = colouring(options.series, points);
  const interpolate = options.steps ? 'step-after' : 'linear';
  return layered(
    withTips(points, options),
    [
      points.some((point) => point.y < 0) && ruleAt('y', 0),
      points.some((point) => point.low != null) && {
        mark: { type: 'area', opacity: 0.2, interpolate },
        encoding: { x, y: { ...y, field: 'low' }, y2: { field: 'high' }, color },
      },
      { mark: { type: 'line', interpolate }, encoding: { x, y, color } },
      {
        mark: { type: 'circle', size: options.dots ? 40 : 120, opacity: options.dots ? 1 : 0 },
        encoding: { x, y, color, ...TOOLTIP },
      },
    ],
    options.height,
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
      { mark: { type: 'circle', size: 200, opacity: 0 }, encoding: { ...encoding, ...TOOLTIP } },
    ],
    options.height,
  );
}

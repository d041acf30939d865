import { wrapped } from '../../text/wrap.js';
import {
  capped,
  colouring,
  formatted,
  GRID,
  INK,
  layered,
  type Marked,
  MUTED,
  quantity,
  ruleAt,
  type Scale,
  type Series,
  type Spec,
  seriesNames,
  TOOLTIP,
  valueColumns,
  WIDTH,
  withInterval,
} from './figure.js';

export interface Bar extends Marked {
  label: string;
  value: number;
}

export interface ColumnOptions {
  /** The title under the labels. */
  x: string;
  y: Scale;
  series?: Series;
  /** Bars with one label stand side by side, and are not piled up. */
  grouped?: boolean;
  height?: number;
}

function withTips<B extends Bar>(
  bars: readonly B[],
  scale: Scale,
  series: Series | undefined,
): (B & { order: number })[] {
  const names = seriesNames(series, bars);
  const shown = bars.map((bar) => capped(bar, bar.value, scale));
  return shown.map((bar) => ({
    ...bar,
    order: names.indexOf(bar.series ?? ''),
    tip: bar.tip ?? `${bar.label}${bar.series ? `, ${bar.series}` : ''}: ${withInterval(bar.value, bar, scale)}`,
  }));
}

/** Upright bars over short labels, in the order given. Intervals are drawn unless bars are piled up. */
export function columnChart(bars: readonly Bar[], options: ColumnOptions): Spec {
  const labels = [...new Set(bars.map((bar) => bar.label))];
  const piled = !options.grouped && labels.length < bars.length;
  const x = {
    field: 'label',
    type: 'ordinal',
    scale: { domain: labels },
    axis: { title: options.x, labelAngle: 0, labelOverlap: 'parity' },
  };
  const y = quantity('value', options.y);
  const beside = options.grouped && { xOffset: { field: 'order', type: 'ordinal' } };
  return layered(
    withTips(bars, options.y, options.series),
    [
      {
        mark: 'bar',
        encoding: { x, y, ...beside, color: colouring(options.series, bars), order: { field: 'order' }, ...TOOLTIP },
      },
      !piled &&
        bars.some((bar) => bar.low != null) && {
          mark: { type: 'rule', color: INK },
          encoding: { x, ...beside, y: { ...y, field: 'low' }, y2: { field: 'high' } },
        },
      bars.some((bar) => bar.value < 0) && ruleAt('y', 0),
    ],
    options.height,
    { label: options.x, ...valueColumns('value', options.y) },
  );
}

export interface Bin extends Marked {
  from: number;
  /** Where the next bin starts. */
  to: number;
  value: number;
  /** Where the bar starts, if it is piled on another. Either every bin has one, or none. */
  base?: number;
}

/** Bars that each cover a stretch of a number line. */
export function histogram(bins: readonly Bin[], options: { x: Scale; y: Scale; series?: Series }): Spec {
  const encoding = {
    x: quantity('from', options.x, { scale: { nice: false } }),
    x2: { field: 'to' },
    y: quantity('value', options.y),
    y2: bins[0]?.base === undefined ? { datum: 0 } : { field: 'base' },
    color: colouring(options.series, bins),
    ...TOOLTIP,
  };
  const columns = { from: `${options.x.title}, from`, to: 'Below', ...valueColumns('value', options.y) };
  return layered(bins, [{ mark: { type: 'rect', x2Offset: -0.5 }, encoding }], undefined, columns);
}

export interface RowBar extends Bar {
  /** Follows the label. By default, the value. Bars that share a label show the first one's. */
  note?: string;
}

export interface RowOptions {
  x: Scale;
  series?: Series;
  /** Dots on their intervals, in place of bars. */
  dots?: boolean;
}

const LINE_HEIGHT = 14;
const BAR_HEIGHT = 12;
const ROW_GAP = 7;

/** Gives each row its place, under its heading wrapped to fit. A page does this again for each width. */
export function placeRows<Row extends { heading?: unknown }>(
  rows: readonly Row[],
  room: number,
): { rows: Row[]; height: number } {
  // A long path has no spaces to break at.
  const longWords = new RegExp(`\\S{${Math.floor(room / 9)}}(?=\\S)`, 'gu');
  let height = 0;
  const placed = rows.map((row, index) => {
    const text = row.heading ? wrapped(String(row.heading).replace(longWords, '$& '), room) : [];
    const top = height + (row.heading && index > 0 ? ROW_GAP : 0);
    height = top + (row.heading ? text.length * LINE_HEIGHT + 2 : 0) + BAR_HEIGHT;
    return { ...row, top, at: height - BAR_HEIGHT / 2, text };
  });
  return { rows: placed, height: height + ROW_GAP };
}

/**
 * Level bars or dots, in the order given. Each label stands above its marks, not beside them, so that long names
 * fit on a phone.
 */
export function rowChart(bars: readonly RowBar[], options: RowOptions): Spec {
  const headed = withTips(bars, options.x, options.series).map((bar, index) => {
    const opens = bars[index - 1]?.label !== bar.label;
    const note = bar.note ?? (bars[index + 1]?.label === bar.label ? '' : formatted(bar.value, options.x));
    return { ...bar, note: undefined, heading: opens ? [bar.label, note].filter(Boolean).join(': ') : undefined };
  });
  const { rows, height } = placeRows(headed, WIDTH);
  const y = { field: 'at', type: 'quantitative', scale: null, axis: null };
  const scaled = quantity('value', options.x, { stack: null }) as { axis: object };
  // Grid lines would run through the labels.
  const x = { ...scaled, axis: { ...scaled.axis, grid: false } };
  const color = colouring(options.series, bars);
  const interval = { y, x: { ...x, field: 'low' }, x2: { field: 'high' } };
  const spec = layered(
    rows,
    [
      options.dots && { mark: { type: 'rule', color: GRID, x: 0, x2: 'width' }, encoding: { y } },
      (options.dots || bars.some((bar) => bar.value < 0)) && {
        mark: { type: 'tick', orient: 'vertical', color: MUTED, size: BAR_HEIGHT + 2, thickness: 1.5, opacity: 1 },
        encoding: { y, x: { datum: 0, type: 'quantitative' } },
      },
      !options.dots && {
        mark: { type: 'bar', orient: 'horizontal', height: BAR_HEIGHT - 1 },
        encoding: { y, x, x2: { datum: 0 }, color, ...TOOLTIP },
      },
      bars.some((bar) => bar.low != null) && {
        mark: { type: 'rule', strokeWidth: options.dots ? 3 : 1, color: INK },
        encoding: options.dots ? { ...interval, color } : interval,
      },
      options.dots && { mark: { type: 'circle', size: 70, opacity: 1 }, encoding: { y, x, color, ...TOOLTIP } },
      {
        mark: { type: 'text', align: 'left', baseline: 'top', x: 0, lineHeight: LINE_HEIGHT, style: 'row-label' },
        encoding: { y: { ...y, field: 'top' }, text: { field: 'text' } },
      },
    ],
    height,
    { label: 'Row', ...valueColumns('value', options.x) },
  );
  return { ...spec, usermeta: { ...spec.usermeta, rows: true } };
}

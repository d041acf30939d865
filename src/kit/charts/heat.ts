import {
  formatted,
  layered,
  type Marked,
  type Scale,
  type Spec,
  TOOLTIP,
  valueColumns,
  withInterval,
} from './figure.js';

export interface Tile extends Marked {
  x: string;
  y: string;
  value: number;
}

/** Every shade is light enough for dark figures, whatever scale a page puts it on. */
const LIGHT = '#f0f7fc';
const DARK = '#2f94d1';
/** For what is below 0, if anything is above it. */
const OPPOSITE = '#e5762b';

/** A grid shaded from 0, so that small differences look small, with its columns and rows in the order given. Small grids print their values. */
export function heatMap(
  tiles: readonly Tile[],
  options: { x: string; y: string; value: Scale; columns?: string[]; rows?: string[] },
): Spec {
  const columns = options.columns ?? [...new Set(tiles.map((tile) => tile.x))];
  const rows = options.rows ?? [...new Set(tiles.map((tile) => tile.y))];
  const values = tiles.map((tile) => tile.value);
  const [least, most] = [Math.min(0, ...values), Math.max(...values)];
  const reach = Math.max(most, -least);
  const isTwoSided = least < 0 && most > 0;
  const printed = columns.length <= 8 && rows.length <= 20;
  const axis = { labelAngle: 0, labelOverlap: 'parity', labelLimit: 110, domain: false, ticks: false };
  const position = {
    x: { field: 'x', type: 'ordinal', scale: { domain: columns }, axis: { ...axis, title: options.x } },
    y: { field: 'y', type: 'ordinal', scale: { domain: rows }, axis: { ...axis, title: options.y } },
  };
  const legend = printed
    ? null
    : {
        title: options.value.title,
        format: options.value.percent ? '~%' : ',~r',
        titleLimit: 300,
        gradientLength: 200,
      };
  const color = {
    field: 'value',
    type: 'quantitative',
    scale: isTwoSided
      ? { domain: [-reach, reach], range: [OPPOSITE, '#f4f4f4', DARK], interpolate: 'rgb' }
      : { domain: [least, most > least ? most : least + 1], range: [LIGHT, DARK] },
    legend,
  };
  return layered(
    tiles.map((tile) => ({
      ...tile,
      text: formatted(tile.value, options.value),
      tip:
        tile.tip ?? `${options.x} ${tile.x}, ${options.y} ${tile.y}: ${withInterval(tile.value, tile, options.value)}`,
    })),
    [
      { mark: 'rect', encoding: { ...position, color, ...TOOLTIP } },
      printed && {
        mark: { type: 'text', fontSize: 11, color: '#111111' },
        encoding: {
          ...position,
          text: { field: 'text' },
          ...TOOLTIP,
        },
      },
    ],
    Math.min(420, rows.length * 34),
    { x: options.x, y: options.y, ...valueColumns('value', options.value) },
  );
}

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

/** The page shows through, so that 0 is faint on a dark page too, and figures can be read on every shade. */
const shade = (red: number, green: number, blue: number) => (opacity: number) =>
  `rgba(${red}, ${green}, ${blue}, ${opacity})`;
const blue = shade(47, 148, 209);
/** For what is below 0, if anything is above it. */
const orange = shade(229, 118, 43);
const [FAINT, FULL] = [0.07, 0.75];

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
      ? { domain: [-reach, reach], range: [orange(FULL), shade(140, 140, 140)(FAINT), blue(FULL)], interpolate: 'rgb' }
      : { domain: [least, most > least ? most : least + 1], range: [blue(FAINT), blue(FULL)], interpolate: 'rgb' },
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
        mark: { type: 'text', fontSize: 11 },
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

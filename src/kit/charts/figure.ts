import type { TopLevelSpec } from 'vega-lite';
import { figure, percent, withinWhole } from '../../text/numbers.js';

export type Spec = TopLevelSpec;

/** A chart that answers one question. */
export interface Figure {
  /** The designer's question. */
  title: string;
  /** The answer, computed from the data. */
  caption: string;
  /** What the picture would mislead without. It goes under the title, in saved images too. */
  caveat?: string;
  /** The table behind it, which becomes TABLE.csv. */
  table: string;
  spec: Spec;
  /** Set if it is worked out from the rules, and not counted from careers. It then knows nothing of mechanics. */
  isExact?: boolean;
  /** What a mechanic may do that it cannot count: at these moments or else any, changes to these names or else any. */
  blindTo?: { at?: string[]; changes?: string[] };
}

/** Okabe and Ito's colours, which readers with any kind of colour blindness can tell apart. */
export const COLOURS = {
  blue: '#0072b2',
  orange: '#e69f00',
  green: '#009e73',
  red: '#d55e00',
  sky: '#56b4e9',
  pink: '#cc79a7',
  grey: '#8c959f',
  olive: '#9a8f00',
};
export const PALETTE = Object.values(COLOURS);
/** For when those are used up. They are harder to tell apart, but better than the same colour twice. */
export const FURTHER_COLOURS = ['#8c510a', '#f0e442', '#882255', '#80cdc1', '#117733', '#ffaabb', '#aa4499', '#bbcc33'];
const ALL_COLOURS = [...PALETTE, ...FURTHER_COLOURS];

/** One of many series. Grey is left for whatever is none of them. */
export function brightColour(place: number): string {
  const bright = ALL_COLOURS.filter((colour) => colour !== COLOURS.grey);
  return bright[place % bright.length];
}

/** Colour follows good and bad news, and never up and down. */
export const [GOOD, BAD, NEITHER] = [COLOURS.blue, COLOURS.red, '#7b68b5'];

/** Pages swap these three for their dark-mode twins. */
export const INK = '#24292f';
export const MUTED = '#59636e';
export const GRID = '#e3e6ea';

export const WIDTH = 680;
export const HEIGHT = 240;

export interface Scale {
  title: string;
  /** The values are shares, shown as percentages. */
  percent?: boolean;
  /** Ticks fall on whole numbers only. */
  whole?: boolean;
}

/** A value with its 95% interval, if it has one. */
export interface Marked {
  low?: number | null;
  high?: number | null;
  series?: string;
  /** Replaces the usual tooltip. */
  tip?: string;
}

/** Series names, in the legend's order, each with its colour. Names alone take the palette's. */
export type Series = readonly string[] | Readonly<Record<string, string>>;

/**
 * Users' text goes into specs only as data values and scale domains, and tooltips are ready-made text.
 * Vega-Lite builds expressions out of field names and encoding titles, so text there would not stay text.
 */
export const TOOLTIP = { tooltip: { field: 'tip' } } as const;

export function formatted(value: number, scale: Pick<Scale, 'percent'>): string {
  return scale.percent ? percent(value, 1) : figure(value);
}

export function withInterval(value: number, { low, high }: Marked, scale: Pick<Scale, 'percent'>): string {
  const interval =
    low == null || high == null || low === high ? '' : ` (${formatted(low, scale)} to ${formatted(high, scale)})`;
  return formatted(value, scale) + interval;
}

/** A mark whose interval stops at 100%, if its scale is of shares. */
export function capped<Mark extends Marked>(mark: Mark, value: number, scale: Scale): Mark {
  return scale.percent ? { ...mark, high: withinWhole(value, mark.high) } : mark;
}

/** Rounds a spec's numbers to more than a picture can show, which keeps the files small. */
export function data<Row extends object>(rows: readonly Row[]): { values: object[] } {
  const short = (value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(5)) : value;
  const kept = (row: Row): [string, unknown][] => Object.entries(row).filter(([, value]) => value !== undefined);
  return { values: rows.map((row) => Object.fromEntries(kept(row).map(([key, value]) => [key, short(value)]))) };
}

export function quantity(field: string, scale: Scale, more: object = {}): object {
  const format = scale.percent ? '~%' : scale.whole ? ',d' : ',~r';
  return {
    field,
    type: 'quantitative',
    axis: { title: scale.title || null, format, ...(scale.whole && { tickMinStep: 1 }) },
    ...more,
  };
}

/** In the order given, or else the order in which the marks first name them. */
export function seriesNames(series: Series | undefined, marks: readonly Marked[]): string[] {
  if (!series) return [...new Set(marks.map((mark) => mark.series ?? ''))];
  return Array.isArray(series) ? [...series] : Object.keys(series);
}

/** Colours marks by their `series`. One series, or none, needs no legend. */
export function colouring(series: Series | undefined, marks: readonly Marked[]): object {
  const names = seriesNames(series, marks);
  const range = series && !Array.isArray(series) ? Object.values(series) : ALL_COLOURS;
  if (names.length <= 1) return { value: range[0] };
  const used = names.flatMap((name, index) => (marks.some((mark) => mark.series === name) ? [index] : []));
  const scale = { domain: used.map((index) => names[index]), range: used.map((index) => range[index % range.length]) };
  return { field: 'series', type: 'nominal', scale, legend: { title: null } };
}

/** A line at 0, or at another value that matters. */
export function ruleAt(channel: 'x' | 'y', value: number): object {
  return {
    data: { values: [{}] },
    mark: { type: 'rule', color: MUTED },
    encoding: { [channel]: { datum: value, type: 'quantitative' } },
  };
}

/** At most about `most` evenly spaced items, always with the last. */
export function thinned<T>(items: readonly T[], most = 120): T[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0 || index === items.length - 1);
}

/** The headings of a plotted value and its interval, as a download gives them. */
export function valueColumns(field: string, scale: Scale): Record<string, string> {
  return { series: 'Series', [field]: heading(scale), low: '95% low', high: '95% high' };
}

export function heading({ title, percent }: Scale): string {
  return percent ? `${title || 'Share'} (0 to 1)` : title || 'Value';
}

/** `columns` are the fields that it plots, each with its heading in a download. */
export function layered(
  rows: readonly object[],
  layer: (object | false | undefined)[],
  height: number | undefined,
  columns: Record<string, string>,
): Spec {
  const drawn = { width: WIDTH, height: height ?? HEIGHT, data: data(rows), layer: layer.filter(Boolean) };
  return { ...drawn, usermeta: { columns } } as Spec;
}

interface ColourScale {
  type?: string;
  scale?: { domain: unknown[]; range: string[] };
}

function colourScales(spec: Spec): ColourScale[] {
  const { layer = [] } = spec as { layer?: { encoding?: { color?: ColourScale } }[] };
  return layer.flatMap(({ encoding }) => (encoding?.color?.scale ? [encoding.color] : []));
}

/** Charts side by side, two to a row, each under its own heading. Series share one legend; shadings do not. */
export function panels(charts: { title: string; spec: Spec }[], columns = 2): Spec {
  const concat = charts.map(({ title, spec }) => structuredClone({ ...spec, title }) as Spec);
  if (concat.length === 1) return concat[0];
  const colours = concat.flatMap(colourScales);
  if (colours.some(({ type }) => type === 'quantitative'))
    return { concat, columns, resolve: { scale: { color: 'independent' } } } as Spec;
  // Vega-Lite would join the panels' series but keep only the first panel's colours.
  const joined = new Map(
    colours.flatMap(({ scale }) => scale?.domain.map((name, index) => [name, scale.range[index]] as const) ?? []),
  );
  for (const colour of colours) colour.scale = { domain: [...joined.keys()], range: [...joined.values()] };
  return { concat, columns } as Spec;
}

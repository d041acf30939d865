import type { Spec } from './figure.js';
import type { FlowNames } from './flow-layout.js';

/** Looks inside specs, to put several charts on the same scales. */

type Datum = Record<string, unknown>;

interface Channel {
  field?: string;
  datum?: unknown;
  type?: string;
  stack?: string | null;
  scale?: { domain?: unknown[]; zero?: boolean; nice?: boolean } | null;
}

interface Layer {
  mark?: string | { type: string; style?: string };
  encoding?: Record<string, Channel | undefined>;
}

/** A part of a chart that has data of its own. */
export interface Plot {
  title?: unknown;
  height?: number;
  data?: { values?: Datum[] };
  layer?: Layer[];
  /** What each facet draws. */
  spec?: { layer?: Layer[] };
  /** Each is the largest of something, which sets the size of the rest. */
  params?: { name: string; value: number }[];
  usermeta?: {
    /** The fields that it plots, each with a heading for readers. */
    columns?: Record<string, string>;
    /** Its rows are laid out afresh for each width. */
    rows?: boolean;
    /** So is a flow chart, with these names. */
    flow?: FlowNames;
  };
}

export function plotsOf(spec: Spec): Plot[] {
  const { concat, vconcat, hconcat } = spec as Partial<Record<'concat' | 'vconcat' | 'hconcat', Spec[]>>;
  return (concat ?? vconcat ?? hconcat)?.flatMap(plotsOf) ?? [spec as Plot];
}

/** Only the kit's own. Another spec may aggregate or transform its data, so its reach cannot be read from its rows. */
const kitPlots = (spec: Spec): Plot[] => plotsOf(spec).filter(({ usermeta }) => usermeta?.columns);

/** A plot's data, if it is given as rows. */
export function rowsIn({ data }: Plot): Datum[] {
  return Array.isArray(data?.values) ? data.values.filter((row) => typeof row === 'object' && row !== null) : [];
}

/** The highest and lowest that piled bars reach, at each of their places. */
function piles(rows: Datum[], field: string, place = ''): number[] {
  const sums = new Map<string, number>();
  for (const row of rows) {
    const key = `${Number(row[field]) < 0} ${row[place]}`;
    sums.set(key, (sums.get(key) ?? 0) + Number(row[field]));
  }
  return [...sums.values()];
}

/** Every value that a layer puts on one of its scales. */
function reached({ mark, encoding = {} }: Layer, name: string, rows: Datum[]): unknown[] {
  const { field = '', scale, stack, type } = encoding[name] as Channel;
  if (scale?.domain) return scale.domain;
  const end = encoding[`${name}2`];
  const isBar = (typeof mark === 'string' ? mark : mark?.type) === 'bar';
  if (type === 'quantitative' && (stack || (isBar && stack !== null && !end && !encoding.xOffset)))
    return [0, ...piles(rows, field, encoding[name === 'x' ? 'y' : 'x']?.field)];
  const zero = type === 'quantitative' && scale?.zero !== false ? [0] : [];
  return [...zero, ...rows.flatMap((row) => [row[field], row[end?.field ?? '']])].filter((value) => value != null);
}

/** Labels keep their order, and a new one follows the one before it in its own chart. */
function joined(known: unknown[], more: unknown[]): unknown[] {
  const all = [...known];
  more.forEach((label, at) => {
    if (!all.includes(label)) all.splice(all.indexOf(more[at - 1]) + 1, 0, label);
  });
  return all;
}

function widened(known: unknown[], more: unknown[]): unknown[] {
  const values = [...known, ...more] as number[];
  return values.length > 0 ? [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))] : [];
}

/** Calls `visit` for each channel with a scale that can be shared. Its key is the same in every spec of one chart. */
function eachScale(spec: Spec, visit: (key: string, channel: Channel, values: () => unknown[]) => void): void {
  kitPlots(spec).forEach((plot, at) => {
    for (const layer of plot.layer ?? plot.spec?.layer ?? []) {
      for (const name of ['x', 'y', 'color']) {
        const channel = layer.encoding?.[name];
        if (!channel?.field || channel.scale === null || channel.type === 'nominal') continue;
        const values = (): unknown[] => reached(layer, name, rowsIn(plot));
        visit(`${plot.title ?? at} ${name} ${channel.type}`, channel, values);
      }
    }
  });
}

/** Gives a function that copies any of these specs onto scales that hold them all. */
export function sharedScales(specs: Spec[]): (spec: Spec) => Spec {
  const domains = new Map<string, unknown[]>();
  for (const spec of specs)
    eachScale(spec, (key, { type }, values) =>
      domains.set(key, (type === 'quantitative' ? widened : joined)(domains.get(key) ?? [], values())),
    );
  const params = specs.flatMap(kitPlots).flatMap((plot) => plot.params ?? []);
  return (spec) => {
    // Layers share their channels, so the copy is made through JSON, which parts them.
    const copy: Spec = JSON.parse(JSON.stringify(spec));
    eachScale(copy, (key, channel) => {
      const rounded = channel.type === 'quantitative' && !channel.scale?.domain && { nice: true };
      channel.scale = { ...rounded, ...channel.scale, domain: domains.get(key) };
    });
    for (const param of kitPlots(copy).flatMap((plot) => plot.params ?? []))
      param.value = Math.max(...params.filter(({ name }) => name === param.name).map(({ value }) => value));
    return copy;
  };
}

import { placeRows } from '../../kit/charts/bars.js';
import { GRID, HEIGHT, INK, MUTED, type Spec, WIDTH } from '../../kit/charts/figure.js';
import { type Flow, flowLayers } from '../../kit/charts/flow-layout.js';
import type { Plot } from '../../kit/charts/plots.js';
import { textWidth, wrapped } from '../../text/wrap.js';

export const FONT = "'Helvetica Neue', Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";

/** Below this width, panels stand one above another. */
const NARROW = 520;
/** What a panel's axis and the gap beside it take. */
const PANEL_MARGIN = 62;
const ROWS_MARGIN = 30;
const PADDING = { left: 2, right: 12, top: 6, bottom: 2 };

function config(width: number, panelWidth: number, widestSeries: number): object {
  const heading = { fontSize: 13, fontWeight: 600 };
  return {
    font: FONT,
    background: null,
    // Vega-Lite would build each mark's description as an expression, out of titles. Pages describe whole charts.
    aria: false,
    padding: PADDING,
    view: { stroke: null },
    title: { ...heading, color: INK, anchor: 'start', frame: 'group' },
    header: {
      labelFontSize: 13,
      labelFontWeight: 600,
      labelColor: INK,
      labelAnchor: 'start',
      labelAlign: 'left',
      labelPadding: 4,
      labelLimit: panelWidth,
    },
    axis: {
      labelFontSize: 12,
      labelColor: MUTED,
      titleFontSize: 12,
      titleFontWeight: 400,
      titleColor: MUTED,
      gridColor: GRID,
      domainColor: GRID,
      tickColor: GRID,
      labelSeparation: 6,
    },
    axisXQuantitative: { tickCount: Math.max(3, Math.round(panelWidth / 80)) },
    axisYQuantitative: { tickCount: 5, domain: false },
    legend: {
      orient: 'top',
      columns: Math.max(1, Math.floor((width - PANEL_MARGIN) / (widestSeries + 26))),
      labelFontSize: 12,
      labelColor: INK,
      titleColor: MUTED,
      labelLimit: width - PANEL_MARGIN - 20,
      symbolOpacity: 1,
      symbolType: 'square',
      offset: 10,
    },
    text: { fontSize: 12, color: INK },
    line: { strokeWidth: 2 },
    style: { 'row-label': { limit: panelWidth + 14 } },
    concat: { spacing: 24 },
    facet: { spacing: 18 },
  };
}

interface Layout extends Pick<Plot, 'data' | 'height' | 'params' | 'usermeta'> {
  width?: number;
  columns?: number;
  layer?: { mark?: { style?: string }; encoding?: { y?: Part & { type?: string } } }[];
  spec?: Layout;
  concat?: Layout[];
  vconcat?: Layout[];
}

/** Level bars have their labels above them. A heat map's are beside it, and take more room than numbers do. */
function sideMargin({ layer }: Layout): number {
  if (layer?.some(({ mark }) => mark?.style === 'row-label')) return ROWS_MARGIN;
  const y = layer?.[0]?.encoding?.y;
  const names = y?.type === 'ordinal' ? (y.scale?.domain ?? []) : [];
  return Math.max(PANEL_MARGIN, ...names.map((name) => Math.min(110, textWidth(String(name))) + 44));
}

/** Gives the spec laid out for a total width, and the width of its narrowest panel. */
function laidOut(spec: Layout, width: number, beside: Layout[] = [spec]): [Layout, number] {
  const columns = width < NARROW ? 1 : (spec.columns ?? 1);
  const inner = (parts: Layout[]): [Layout[], number] => {
    const fitted = parts.map((part) => laidOut(part, width / columns, parts));
    return [fitted.map(([part]) => part), Math.min(...fitted.map(([, panel]) => panel))];
  };
  for (const key of ['concat', 'vconcat'] as const) {
    const parts = spec[key];
    if (!parts) continue;
    const [fitted, panel] = inner(parts);
    return [{ ...spec, [key]: fitted, ...(key === 'concat' && { columns }) }, panel];
  }
  // Panels line up, so each leaves the margin of the one that needs most.
  const own = Math.round(width - Math.max(...beside.map(sideMargin)));
  const { usermeta, ...plot } = spec;
  if (usermeta?.flow) {
    const { params, data, ...rest } = plot;
    const room = width - PADDING.left - PADDING.right;
    const drawn = flowLayers(data?.values as unknown as Flow[], usermeta.flow, room, params?.[0].value ?? 1);
    return [{ ...rest, ...drawn, width: room }, room];
  }
  if (usermeta?.rows) {
    const { rows, height } = placeRows(plot.data?.values ?? [], own);
    return [{ ...plot, data: { values: rows }, height, width: own }, own];
  }
  if (!spec.spec) return [{ ...plot, width: own }, own];
  const panel = Math.round((width - PANEL_MARGIN - 18 * (columns - 1)) / columns);
  return [{ ...plot, columns, spec: { ...spec.spec, width: panel } }, panel];
}

interface Part {
  title?: unknown;
  axis?: { title?: unknown };
  scale?: { domain?: unknown[] };
}

/** Makes the text safe in each part of a spec, and then shows `see` that part. JSON's own reviver is far slower. */
function eachPart(part: object, key: string, see: (part: Part, key: string) => void): void {
  const fields = part as Record<string, unknown>;
  for (const name of Object.keys(fields)) {
    const value = fields[name];
    // Vega keys plain objects by labels, so a member called "constructor" would break it. A trailing space does not show.
    if (typeof value === 'string' && value in Object.prototype) fields[name] = `${value} `;
    else if (typeof value === 'object' && value !== null) eachPart(value, name, see);
  }
  see(part, key);
}

/** A complete Vega-Lite spec in the reports' style, about this many pixels wide. */
export function themed(spec: Spec, width = WIDTH): Spec {
  const [laid, panel] = laidOut(spec as Layout, width);
  let widestSeries = 0;
  const wrapTitle = (part: Part | undefined, room: number): void => {
    if (typeof part?.title === 'string') part.title = wrapped(part.title, room);
  };
  const layout: Layout = JSON.parse(JSON.stringify(laid));
  eachPart(layout, '', (part, key) => {
    if (key === 'x' || key === 'y') wrapTitle(part.axis, key === 'x' ? panel : HEIGHT);
    if (key === 'color')
      widestSeries = Math.max(widestSeries, ...(part.scale?.domain ?? []).map((name) => textWidth(String(name))));
    // Headings are bold and a size larger.
    if (Object.hasOwn(part, 'layer')) wrapTitle(part, panel * 0.9);
  });
  const single = layout.width !== undefined && { width, autosize: { type: 'fit-x', contains: 'padding' } };
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    ...layout,
    ...single,
    config: config(width, panel, widestSeries),
  } as Spec;
}

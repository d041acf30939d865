import { histogram, placeRows } from '../../kit/charts/bars.js';
import {
  colouring,
  formatted,
  INK,
  layered,
  quantity,
  type Scale,
  type Spec,
  TOOLTIP,
  WIDTH,
} from '../../kit/charts/figure.js';
import { lineChart } from '../../kit/charts/lines.js';
import { extremes } from '../../kit/charts/shown.js';
import { listed } from '../../text/names.js';
import { counted, figure, percent } from '../../text/numbers.js';
import type { Scoped } from '../run/comparisons.js';
import { rowsAbout, type Subject } from './subject.js';

/** How a metric is distributed over the careers. */

type Quantiles = Record<'n' | 'leftOut' | 'whole' | 'p5' | 'p25' | 'median' | 'p75' | 'p95', number>;
interface Bin {
  from: number | null;
  below: number | null;
  share: number;
}
interface Spread extends Quantiles {
  name: string;
  bins: Bin[];
}

const span = (from: number, to: number, scale: Scale): string =>
  from === to ? `at ${formatted(from, scale)}` : `from ${formatted(from, scale)} to ${formatted(to, scale)}`;

function onAxis(spec: Spec, domain: number[]): Spec {
  const { layer } = spec as { layer: { encoding?: { x?: { field?: string } } }[] };
  const scale = { domain, nice: false, zero: false };
  return {
    ...spec,
    layer: layer.map((each) =>
      each.encoding?.x?.field ? { ...each, encoding: { ...each.encoding, x: { ...each.encoding.x, scale } } } : each,
    ),
  } as Spec;
}

/** A row for each variant: a dot at its median, on a bar that holds half of its careers and a line that holds nine in ten. */
function ranges(spreads: Spread[], scale: Scale, series: Subject['colours']): Spec {
  const headed = spreads.map(({ name, p5, p25, median, p75, p95 }) => ({
    ...{ series: name, p5, p25, median, p75, p95 },
    heading: `${spreads.length > 1 ? `${name}: median` : 'Median'} ${formatted(median, scale)}`,
    tip: `The middle half lie ${span(p25, p75, scale)}, and the middle nine tenths ${span(p5, p95, scale)}`,
  }));
  const { rows, height } = placeRows(headed, WIDTH);
  const y = { field: 'at', type: 'quantitative', scale: null, axis: null };
  const x = (field: string): object => {
    const scaled = quantity(field, scale) as { axis: object };
    return { ...scaled, axis: { ...scaled.axis, grid: false } };
  };
  const color = colouring(series, headed);
  const stretch = (from: string, to: string, strokeWidth: number): object => ({
    mark: { type: 'rule', strokeWidth },
    encoding: { y, x: x(from), x2: { field: to }, color, ...TOOLTIP },
  });
  const spec = layered(
    rows,
    [
      stretch('p5', 'p95', 2),
      stretch('p25', 'p75', 10),
      { mark: { type: 'circle', size: 45, opacity: 1, color: INK }, encoding: { y, x: x('median'), ...TOOLTIP } },
      {
        mark: { type: 'text', align: 'left', baseline: 'top', x: 0, lineHeight: 14, style: 'row-label' },
        encoding: { y: { ...y, field: 'top' }, text: { field: 'text' } },
      },
    ],
    height,
    {
      ...{ series: 'Series', p5: '5th percentile', p25: '25th percentile' },
      ...{ median: 'Median', p75: '75th percentile', p95: '95th percentile' },
    },
  );
  return { ...spec, usermeta: { ...spec.usermeta, rows: true } };
}

function drawing(spreads: Spread[], scale: Scale, series: Subject['colours']): Spec {
  // A whole number's bar stands over it, and not beside it. A spec has no digit to spare for that beside a large one.
  const shift = scale.whole && spreads.every(({ median }) => Math.abs(median) < 1000) ? 0.5 : 0;
  const bins = spreads.flatMap(({ name, bins }) =>
    bins.flatMap(({ from, below, share }, at) => {
      // A line comes down to 0 at each end, and does not run on along the axis.
      const isWithin = [bins.slice(0, at + 2), bins.slice(Math.max(0, at - 1))].every((side) =>
        side.some((bin) => bin.share > 0),
      );
      if (from === null || below === null || !isWithin) return [];
      const where = span(from, scale.whole ? below - 1 : below, scale);
      const tip = `${spreads.length > 1 ? `${name}: ` : ''}${percent(share, 1)} of careers lie ${where}`;
      return [{ from: from - shift, to: below - shift, value: share, series: name, tip }];
    }),
  );
  const domain = [Math.min(...bins.map(({ from }) => from)), Math.max(...bins.map(({ to }) => to))];
  const options = { x: { ...scale, title: '' }, y: { title: 'Share of careers', percent: true }, series };
  const middles = bins.map(({ from, to, value, ...rest }) => ({ ...rest, x: (from + to) / 2, y: value }));
  const isCoarse = bins.length <= 15 * spreads.length;
  const shares =
    spreads.length > 1
      ? lineChart(middles, { ...options, dots: isCoarse, height: 200 })
      : { ...histogram(bins, options), height: 200 };
  return { vconcat: [shares, ranges(spreads, scale, series)].map((spec) => onAxis(spec as Spec, domain)) } as Spec;
}

function caption(spreads: Spread[], scale: Scale): string {
  const [first] = spreads;
  const { median, p5, p25, p75, p95 } = first;
  const whose = spreads.length > 1 ? `For "${first.name}", the` : 'The';
  const lying =
    p5 === p95
      ? 'At least nine careers in ten give just that.'
      : `The middle half of the careers lie ${span(p25, p75, scale)}, and the middle nine tenths ${span(p5, p95, scale)}.`;
  const sentences = [`${whose} median of "${scale.title}" is ${formatted(median, scale)}. ${lying}`];
  if (spreads.length > 1) {
    const [most, least] = extremes(spreads, (each) => each.median);
    const told = (each: Spread): string => `"${each.name}" (${formatted(each.median, scale)})`;
    const others = [most !== first && `highest for ${told(most)}`, least !== first && `lowest for ${told(least)}`];
    sentences.push(
      most === least ? 'Every variant has that median.' : `The median is ${others.filter(Boolean).join(', and ')}.`,
    );
  }
  const [fewest, mostLeft] = extremes(spreads, (each) => -each.leftOut).map((each) => each.leftOut);
  if (mostLeft > 0) {
    const count = `${fewest < mostLeft ? `${figure(fewest)} to ` : ''}${figure(mostLeft)}`;
    const each = spreads.length > 1 ? ' in each variant drawn' : '';
    sentences.push(
      `This leaves out ${count} of ${counted(first.n + first.leftOut, 'career')}${each}, for which it is not defined.`,
    );
  }
  sentences.push('Below, the dot is the median, the bar the middle half, and its line the middle nine tenths.');
  return sentences.join(' ');
}

export function spreadFigure({ drawn, metric, colours, scope }: Subject): Scoped | undefined {
  const spreads = drawn.flatMap(({ name, cell }) =>
    rowsAbout<Quantiles>(cell, 'quantiles', metric).map((row) => ({
      ...row,
      name,
      bins: rowsAbout<Bin>(cell, 'spread', metric),
    })),
  );
  if (spreads.length === 0) return undefined;
  const undrawn = drawn.flatMap(({ name, cell }) => (cell.estimates[metric.name]?.n === 0 ? `"${name}"` : []));
  const scale = { title: metric.label, percent: metric.kind === 'share', whole: spreads.every(({ whole }) => whole) };
  return {
    title: `How much does "${metric.label}" vary from career to career?`,
    caption: caption(spreads, scale) + (undrawn.length > 0 ? ` No career of ${listed(undrawn, 'or')} defines it.` : ''),
    scope,
    table: 'spread',
    spec: drawing(spreads, scale, colours),
  };
}

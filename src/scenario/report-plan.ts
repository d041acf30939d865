import type { Game, Measure } from '../kit/game.js';
import { findName } from '../text/names.js';
import { BASE } from './cells.js';
import { type Known, pointsOf, readWhere } from './claims.js';
import { CLOSE_UPS, isCloseUp, readCloseUp } from './close-ups.js';
import { entriesOf, type Input, oneOrMore, refuse } from './input.js';
import { compileSetup } from './setup.js';
import { readChoice, readFields, readName, readText } from './values.js';

/** What a scenario wants its report to show. */
export interface ReportPlan {
  /** What the report calls the variant `base`. */
  base?: string;
  headline: string[];
  cards: CardChoice[];
  charts: ChartChoice[];
  /** Whether the scenario lists its charts, in place of the usual ones. */
  listsCharts?: true;
}

/** One of the few numbers that a report opens with. */
export interface CardChoice {
  metric: string;
  variant: string;
  point: number;
  /** Replaces the metric's own label. */
  label?: string;
}

export interface ChartChoice {
  chart: string;
  /** Replaces the chart's own question. */
  title?: string;
  /** Whose results a game's chart shows: a variant, and a point by its place in the sweep's order. */
  variant: string;
  point: number;
  /** What a comparison compares, or the one that a close-up is of. */
  metrics: string[];
  /** What a breakdown groups careers by. */
  by?: string;
  /** A close-up shows its own variant, and overlays no others. */
  alone?: true;
  /** A close-up for which careers are played again many times, and so only in the cells that it draws. */
  replayed?: true;
  /** The variant that a gap chart measures leads from. By default, the one that differences are from. */
  against?: string;
  /** What a flow chart follows. By default, the game's first. */
  resource?: string;
}

/** The charts that set variants or a sweep's cells side by side, in any game. */
export const COMPARISONS = ['variants', 'differences', 'sweep'];

export const FLOW = 'flow';
/** The chart of a table's own notes over the model's range. */
export const LOG = 'log';

/** The charts of one variant: the flow of a resource, if the game declares any, and then its own. */
export function gameCharts({ resources, figures = {} }: Game): string[] {
  return [...new Set([...(resources ? [FLOW] : []), ...Object.keys(figures)])];
}

function readResource(input: Input, game: Game, { cells }: Known): string {
  const names = game.resources?.(compileSetup(game, cells[0].setup)).map(({ name }) => name);
  return readChoice(input, 'resource', names ?? []);
}

type Measured = Known & { measures: Measure[]; log?: unknown };
type Warn = (warning: string) => void;

/** A chart or a card shows one point of the sweep. */
function readPoint(where: Input | undefined, known: Known, warn: Warn): number {
  const [first, ...others] = readWhere(where, known);
  const values = where && entriesOf(where).find(([, { value }]) => Array.isArray(value));
  const points = pointsOf(known);
  const path = values && findName(values[0], Object.keys(points[first]));
  if (path && others.some((other) => points[other][path] !== points[first][path]))
    warn(`${values[1].place.key} lists several values, and only ${points[first][path]} is shown.`);
  return first;
}

function readChart(item: Input, game: Game, known: Measured, headline: string[], warn: Warn): ChartChoice {
  const fields =
    item.value instanceof Map
      ? readFields(item, ['chart', 'title', 'variant', 'where', 'metrics', 'metric', 'by', 'resource'])
      : { chart: item };
  const names = [...new Set([...gameCharts(game), ...COMPARISONS, ...CLOSE_UPS, LOG])];
  const chart = readChoice(fields.chart ?? refuse(item, 'say which "chart".'), 'chart', names);
  if (chart === LOG && !known.log && !game.figures?.[LOG]) refuse(item, 'this chart needs a "log".');
  if (chart === 'sweep' && known.sweep.length === 0) refuse(item, 'this chart needs a sweep.');
  if (COMPARISONS.includes(chart) && chart !== 'sweep' && known.variants.length === 1)
    refuse(item, 'this chart needs variants.');
  const isClose = isCloseUp(game, chart);
  if (fields.metrics && isClose) refuse(fields.metrics, 'this chart takes one "metric". List it again for another.');
  if (fields.metric && !isClose)
    refuse(
      fields.metric,
      COMPARISONS.includes(chart) ? 'this chart takes "metrics".' : 'this chart takes no "metric".',
    );
  if (fields.by && !(isClose && chart === 'breakdown')) refuse(fields.by, 'only breakdown takes "by".');
  if (fields.metrics && !COMPARISONS.includes(chart))
    refuse(fields.metrics, `only ${COMPARISONS.join(', ')} take "metrics".`);
  if (fields.resource && chart !== FLOW) refuse(fields.resource, `only ${FLOW} takes a "resource".`);
  if (fields.variant && COMPARISONS.includes(chart) && (chart !== 'sweep' || known.sweep.length === 1))
    warn(`${fields.variant.place.key} does nothing, because this chart shows every variant.`);
  const choice = {
    chart,
    title: fields.title && readText(fields.title),
    variant: fields.variant ? readChoice(fields.variant, 'variant', known.variants) : BASE,
    point: readPoint(fields.where, known, warn),
    metrics: fields.metrics ? readMetrics(fields.metrics, known) : headline,
    resource: fields.resource && readResource(fields.resource, game, known),
  };
  return isClose ? readCloseUp(item, fields, choice, game, known) : choice;
}

function readCard(item: Input, known: Known, warn: Warn): CardChoice {
  const fields =
    item.value instanceof Map ? readFields(item, ['metric', 'label', 'variant', 'where']) : { metric: item };
  return {
    metric: readChoice(fields.metric ?? refuse(item, 'say which "metric".'), 'metric', known.metrics),
    variant: fields.variant ? readChoice(fields.variant, 'variant', known.variants) : BASE,
    point: readPoint(fields.where, known, warn),
    label: fields.label && readText(fields.label),
  };
}

function readMetrics(input: Input, known: Known): string[] {
  const metrics = oneOrMore(input).map((item) => readChoice(item, 'metric', known.metrics));
  if (metrics.length === 0 || metrics.length > 12) refuse(input, 'list 1 to 12 metrics.');
  return [...new Set(metrics)];
}

export function readReportPlan(
  input: Input | undefined,
  game: Game,
  known: Measured & Pick<Game, 'headline'>,
  warn: Warn,
): ReportPlan {
  const fields = input ? readFields(input, ['base', 'headline', 'cards', 'charts']) : {};
  const base = fields.base && readName(fields.base);
  if (fields.base && base !== BASE && known.variants.includes(base ?? ''))
    refuse(fields.base, 'a variant has this name. Choose another.');
  const headline = fields.headline
    ? readMetrics(fields.headline, known)
    : known.headline.filter((name) => known.metrics.includes(name));
  const cards = fields.cards
    ? oneOrMore(fields.cards).map((item) => readCard(item, known, warn))
    : headline.map((metric) => ({ metric, variant: BASE, point: 0 }));
  if (fields.cards && cards.length > 12) refuse(fields.cards, 'a report may open with 12 cards.');
  if (fields.charts) {
    const items = oneOrMore(fields.charts);
    if (items.length > 100) refuse(fields.charts, 'a report may have 100 charts.');
    const charts = items.map((item) => readChart(item, game, known, headline, warn));
    return { base, headline, cards, charts, listsCharts: true };
  }
  const usual = [
    ...(known.log ? [LOG] : []),
    ...(known.sweep.length > 0 ? ['sweep'] : []),
    ...(known.variants.length > 1 ? ['differences'] : []),
    ...gameCharts(game),
  ];
  return {
    base,
    headline,
    cards,
    charts: usual.map((chart) => ({ chart, variant: BASE, point: 0, metrics: headline })),
  };
}

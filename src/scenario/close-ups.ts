import { KIT_OF } from '../kit/assemble.js';
import type { Counted, Game, Measure, Setup } from '../kit/game.js';
import { emptySums } from '../stats/sums.js';
import { CountTally, RATE_SLOTS, RateTally } from '../stats/tallies.js';
import { listed } from '../text/names.js';
import { BASE, type Cell } from './cells.js';
import type { Known } from './claims.js';
import { columnsOf, NO_COLUMN } from './columns.js';
import { endingCurves } from './ending-curves.js';
import { type Input, refuse } from './input.js';
import type { ChartChoice } from './report-plan.js';
import { compileSetup } from './setup.js';
import { readChoice } from './values.js';

/** The charts that show more of one metric than its mean, in any game. */

export const CLOSE_UPS = ['spread', 'breakdown', 'gap', 'decided'];

/** A chart overlays no more variants than it has colours. */
const MOST_OVERLAID = 8;

/** A game's own chart keeps its name. */
export function isCloseUp({ figures = {} }: Game, chart: string): boolean {
  return CLOSE_UPS.includes(chart) && !Object.hasOwn(figures, chart);
}

/** The variants that a chart draws: its own, and unless it is of that one alone, those around it. */
export function overlaid({ variant, alone }: ChartChoice, variants: string[]): string[] {
  const first = Math.floor(variants.indexOf(variant) / MOST_OVERLAID) * MOST_OVERLAID;
  return alone ? [variant] : variants.slice(first, first + MOST_OVERLAID);
}

/** A gap chart also needs the variant that it measures leads from, which is at the place `versus`. */
export function playedFor(choice: ChartChoice, variants: string[], versus: number): string[] {
  return [...overlaid(choice, variants), ...(choice.chart === 'gap' ? [variants[versus]] : [])];
}

/** A game names its endings only by making its tables, so they are made of no careers. */
function endingsOf(game: Game, setup: Setup): string[] {
  const shapes = game.tallies?.(setup) ?? {};
  const blank = (name: string): ConstructorParameters<typeof CountTally> => {
    const { rows, columns } = shapes[name];
    return [emptySums(rows * columns * RATE_SLOTS), rows, columns];
  };
  const nothing: Counted = {
    careers: 0,
    estimate: () => ({ kind: 'number', n: 0, mean: null, sd: null, se: null, low: null, high: null }),
    counts: (name) => new CountTally(...blank(name)),
    rates: (name) => new RateTally(...blank(name)),
  };
  return [...endingCurves(game.tables?.(setup, nothing), setup).curves.keys()];
}

/** Whether the table of endings shows a metric's course. If not, careers must be stopped early to see it. */
function isTabled(game: Game, cell: Cell, metric: string): boolean {
  const isEnding = KIT_OF.get(game)?.declarations.endings.some(({ name }) => name === metric) ?? true;
  return isEnding && metric !== game.outOfTime && endingsOf(game, compileSetup(game, cell.setup)).includes(metric);
}

interface Wanted {
  /** What the metric must be. */
  rule: string;
  fits: string[];
}

function wantedBy(chart: string, game: Game, known: Known & { measures: Measure[] }, place: number): Wanted {
  const cell = known.cells[place];
  const metrics = known.metricsOf.get(cell) ?? [];
  const setup = compileSetup(game, cell.setup);
  if (chart === 'gap' && !KIT_OF.get(game)) {
    const fits = endingsOf(game, setup).filter((name) => metrics.includes(name));
    const choice = fits.length > 0 ? `such as ${listed(fits.slice(0, 4), 'or')}` : 'and this game tables none';
    return { rule: `follows an ending, ${choice}. For anything else, sweep the campaign's length`, fits };
  }
  if (chart === 'decided') {
    const { readings } = columnsOf(game, setup, known.measures);
    return {
      rule: 'needs a value from every career, so it cannot take a rate or a measure that leaves careers out',
      fits: readings.filter(({ x }) => x === NO_COLUMN).map(({ name }) => name),
    };
  }
  if (chart !== 'spread') return { rule: 'needs a metric that its variant has', fits: metrics };
  return {
    rule: 'needs a number, as a yes or no has no spread to draw',
    fits: known.metrics.filter((name) => !known.shares.has(name)),
  };
}

type Fields = Partial<Record<'metric' | 'by' | 'variant', Input>>;

/** `choice` is the chart as any other would be read, with the report's headline as its metrics. */
export function readCloseUp(
  item: Input,
  fields: Fields,
  choice: ChartChoice,
  game: Game,
  known: Known & { measures: Measure[] },
): ChartChoice {
  const { chart, variant, point } = choice;
  if (chart === 'gap' && known.variants.length === 1) refuse(item, 'this chart needs variants.');
  const place = point * known.variants.length + known.variants.indexOf(variant);
  if (chart === 'gap' && fields.variant && variant === BASE)
    refuse(fields.variant, 'leads are measured from base. Name another variant, or leave this out to draw them all.');
  const { rule, fits } = wantedBy(chart, game, known, place);
  const fitting = (input: Input): string => {
    const name = readChoice(input, 'metric', known.metrics);
    return fits.includes(name) ? name : refuse(input, `"${name}" will not do. This chart ${rule}.`);
  };
  const metric = fields.metric
    ? fitting(fields.metric)
    : (choice.metrics.find((name) => fits.includes(name)) ?? refuse(item, `say which "metric". This chart ${rule}.`));
  const replayed = chart === 'decided' || (chart === 'gap' && !isTabled(game, known.cells[place], metric));
  if (chart !== 'breakdown')
    return { ...choice, metrics: [metric], ...(fields.variant && { alone: true }), ...(replayed && { replayed }) };
  const by = fitting(fields.by ?? refuse(item, 'say what to group the careers "by", as in by: sessions.'));
  if (by === metric) refuse(fields.by as Input, `this groups ${metric} by itself. Name another metric.`);
  return { ...choice, metrics: [metric], by, alone: true };
}

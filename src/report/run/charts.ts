import type { Result } from '../../analysis/result.js';
import { flowFigure } from '../../kit/charts/flow.js';
import { sharedScales } from '../../kit/charts/plots.js';
import type { Game, Row, Setup } from '../../kit/game.js';
import { isCloseUp, overlaid } from '../../scenario/close-ups.js';
import { type ChartChoice, FLOW, LOG } from '../../scenario/report-plan.js';
import { compileSetup } from '../../scenario/setup.js';
import { BLOCK } from '../../simulate/group.js';
import { NOT_DEFINED } from '../../simulate/simulation.js';
import { FEWEST_BATCHES } from '../../stats/tallies.js';
import { withNouns } from '../../text/nouns.js';
import { closeUpFigure, withGapChart } from '../close-ups/charts.js';
import type { Chart, ChartView, Prose } from '../document.js';
import { logFigure } from '../log/chart.js';
import { cellsAt, differencesFigure, type Scoped, scopeText, sweepFigure, variantsFigure } from './comparisons.js';
import { namesOf, type Worded, worded } from './names.js';

/** The charts of a run's report, and the other variants and swept values that a reader can turn each to. */

const COMPARISONS: Record<string, (result: Worded, choice: ChartChoice) => Scoped | undefined> = {
  variants: variantsFigure,
  differences: differencesFigure,
  sweep: sweepFigure,
};

/** Each view travels in the page, at up to 30 kB for a chart. */
export const MOST_VIEWS = 100;

const NOTHING = 'This chart has nothing to show for this choice.';
const UNTABLED = 'The run kept no tables for this choice, to save memory. Name it under report.charts to have them.';

const NO_RANGES = 'With so few careers it has no ranges, so allow for luck.';

const setups = new WeakMap<object, Setup>();

function figureOf(result: Worded, game: Game, choice: ChartChoice): Scoped | undefined {
  const { chart, point, variant } = choice;
  if (Object.hasOwn(COMPARISONS, chart)) return COMPARISONS[chart](result, choice);
  if (isCloseUp(game, chart)) return closeUpFigure(result, game, choice);
  const cell = cellsAt(result, point)[result.variants.indexOf(variant)];
  if (chart === LOG && result.log) {
    const logged = logFigure(result, point * result.variants.length + result.variants.indexOf(variant));
    return logged && { ...logged, scope: scopeText(namesOf(result).cell(cell)) };
  }
  const setup = setups.get(cell.setup) ?? compileSetup(game, cell.setup);
  setups.set(cell.setup, setup);
  const estimate = (metric: string): typeof NOT_DEFINED => cell.estimates[metric] ?? NOT_DEFINED;
  const resources = game.resources?.(setup) ?? [];
  const resource = resources.find(({ name }) => name === (choice.resource ?? resources[0].name));
  const figure =
    game.figures?.[chart] || chart !== FLOW
      ? cell.tables && game.figures?.[chart]?.({ setup, tables: cell.tables, resources, estimate })
      : resource && flowFigure(resource, { estimate }, game.wording);
  if (!figure) return undefined;
  const caption = figure.caption + (lacksRanges(result, cell.tables?.[figure.table]) ? ` ${NO_RANGES}` : '');
  const caveat = figure.caveat && withNouns(figure.caveat, game.wording?.nouns);
  const scope = [scopeText(namesOf(result).cell(cell)), caveat].filter(Boolean).join('. ');
  return { ...figure, caption, caveat, scope: scope || undefined };
}

/** A rate's interval comes from how blocks of careers differ, and so takes several blocks. */
function lacksRanges({ careers }: Result, rows: Row[] = []): boolean {
  const rates = rows.filter(({ mean }) => mean);
  return careers <= (FEWEST_BATCHES - 1) * BLOCK && rates.length > 0 && rates.every(({ low }) => low === null);
}

/** The chart that the report's plan has at this place, unless it has nothing to show. */
function chartAt(result: Worded, game: Game, place: number): Chart | undefined {
  const { charts } = result.report;
  const choice = charts[place];
  const figure = figureOf(result, game, choice);
  const earlier = charts.slice(0, place).filter(({ chart }) => chart === choice.chart).length;
  return (
    figure && {
      ...figure,
      title: choice.title ?? figure.title,
      name: earlier > 0 ? `${choice.chart}-${earlier + 1}` : choice.chart,
    }
  );
}

/** The plan's charts, with no other views. */
export function plainCharts(played: Result, game: Game): Chart[] {
  const result = withGapChart(worded(played, game), game);
  return result.report.charts.flatMap((_, place) => chartAt(result, game, place) ?? []);
}

/** What a reader would pick to see a cell in this chart: all that the chart does not already set side by side. */
function picksFor(result: Worded, game: Game, choice: ChartChoice, at: number): Record<string, string> {
  const { chart } = choice;
  const names = namesOf(result);
  const { variant, point } = result.cells[at];
  const isSweep = chart === 'sweep';
  const isOverlaid = isCloseUp(game, chart) && overlaid(choice, result.variants).length === result.variants.length;
  const allVariants = isSweep ? result.sweep.length === 1 : isOverlaid || Object.hasOwn(COMPARISONS, chart);
  const axes = result.sweep.slice(isSweep ? 2 : 0).filter(({ values }) => values.length > 1);
  const isUnique = (path: string): boolean =>
    axes.filter((axis) => names.axis(axis.path) === names.axis(path)).length < 2;
  return Object.fromEntries([
    ...(allVariants || result.variants.length === 1 ? [] : [['Variant', names.variant(variant)]]),
    ...axes.map(({ path }) => [isUnique(path) ? names.axis(path) : path, String(point[path])]),
  ]);
}

function* viewsOf(result: Worded, game: Game, choice: ChartChoice, own: Chart): Generator<ChartView> {
  const { variants, cells } = result;
  const most = choice.replayed ? 0 : MOST_VIEWS;
  const ownPlace = choice.point * variants.length + variants.indexOf(choice.variant);
  const ownKey = JSON.stringify(picksFor(result, game, choice, ownPlace));
  const offered = new Set<string>();
  for (const at of cells.keys()) {
    const picks = picksFor(result, game, choice, at);
    const key = JSON.stringify(picks);
    const opens = key === ownKey;
    if (offered.has(key) || (offered.size >= most && !opens)) continue;
    const turned = { ...choice, variant: cells[at].variant, point: Math.floor(at / variants.length) };
    // An author's title speaks of the variant that they chose, so the others have the chart's own.
    const { title, caption, scope, spec } =
      (opens ? own : figureOf(result, game, turned)) ??
      ({
        title: 'Nothing to draw',
        caption: cells[at].tables || !game.tables ? NOTHING : UNTABLED,
      } as Partial<Scoped> & Pick<Scoped, 'title' | 'caption'>);
    offered.add(key);
    yield { picks, title, caption, scope, spec, ...(opens && { opens }) };
  }
}

/** Some of the usual charts are often empty, and nobody misses those. */
function undrawnSection(result: Worded, empty: ChartChoice[]): Prose | undefined {
  if (!result.report.listsCharts || empty.length === 0) return undefined;
  const paragraphs = empty.map(({ chart, title, variant, point }) => {
    const whose = Object.hasOwn(COMPARISONS, chart)
      ? ''
      : namesOf(result).cell(cellsAt(result, point)[result.variants.indexOf(variant)]);
    return `The chart "${title ?? chart}" has nothing to show${whose && ` ${whose}`}.`;
  });
  const why = 'That happens if a chart does not suit the scenario, or if what it counts came up seldom or never.';
  return { heading: 'Charts that were not drawn', paragraphs: [...paragraphs, why] };
}

/** Charts that the plan repeats, for other variants or swept values, share their scales. */
export function runCharts(planned: Worded, game: Game): { charts: Chart[]; undrawn: Prose | undefined } {
  const result = withGapChart(planned, game);
  const kindOf = ({ chart, resource, metrics, by }: ChartChoice): string =>
    JSON.stringify([chart, resource, isCloseUp(game, chart) && [metrics, by]]);
  const drawn = result.report.charts.flatMap((choice, place) => {
    const chart = chartAt(result, game, place);
    return chart ? [{ choice, chart }] : [];
  });
  const charts = drawn.map(({ choice, chart }) => {
    const kin = drawn.filter((other) => kindOf(other.choice) === kindOf(choice)).map((other) => other.chart.spec);
    const own = kin.length > 1 ? { ...chart, spec: sharedScales(kin)(chart.spec) } : chart;
    return { ...own, views: () => viewsOf(result, game, choice, own) };
  });
  const empty = planned.report.charts.filter((choice) => !drawn.some((each) => each.choice === choice));
  return { charts, undrawn: undrawnSection(planned, empty) };
}

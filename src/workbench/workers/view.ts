import type { Result } from '../../analysis/result.js';
import type { Game, Metric } from '../../kit/game.js';
import { metricNamed } from '../../report/run/comparisons.js';
import { namesOf, worded } from '../../report/run/names.js';
import { headlineCards } from '../../report/run/report.js';
import { presented } from '../../report/wording.js';
import { BASE } from '../../scenario/cells.js';
import { type CardChoice, type ChartChoice, gameCharts, LOG, type ReportPlan } from '../../scenario/report-plan.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Curves, FigureCard, NamedMetric, View } from './messages.js';

/** What the reader is looking at, out of all that a run has found. */

export function placeOf(
  { variants }: Pick<Scenario, 'variants'>,
  { point, variant }: Omit<CardChoice, 'metric'>,
): number {
  return point * variants.length + variants.indexOf(variant);
}

export function viewedCell({ cells }: Scenario, { cell }: View): number {
  return cell < cells.length ? cell : 0;
}

/** The place of `base`, at the viewed point of the sweep. */
export function viewedBase(scenario: Scenario, view: View): number {
  const place = viewedCell(scenario, view);
  return place - (place % scenario.variants.length);
}

/** The game's own charts in a view, turned to its base. */
export function basePlanFor(scenario: Scenario, view: View): ReportPlan {
  const plan = planFor(scenario, { ...view, cell: viewedBase(scenario, view) });
  const own = view.besideBase ? gameCharts(scenario.game) : [];
  return { ...plan, charts: plan.charts.filter(({ chart }) => own.includes(chart)) };
}

export function unplannedCharts({ game, report }: Scenario): string[] {
  return gameCharts(game).filter((name) => !report.charts.some(({ chart }) => chart === name));
}

/** The scenario's own plan, turned to the viewed cell. A sweep or a variant always gets a chart. */
export function planFor(scenario: Scenario, view: View): ReportPlan {
  const { report, variants, sweep, game } = scenario;
  const place = viewedCell(scenario, view);
  const cell = { variant: variants[place % variants.length], point: Math.floor(place / variants.length) };
  const lacks = (...names: string[]): boolean => !report.charts.some(({ chart }) => names.includes(chart));
  const usual = (chart: string): ChartChoice => ({ chart, variant: BASE, point: 0, metrics: report.headline });
  const charts = [
    ...(scenario.log && lacks(LOG) ? [usual(LOG)] : []),
    ...(sweep.length > 0 && lacks('sweep', 'variants', 'differences') ? [usual('sweep')] : []),
    ...(variants.length > 1 && lacks('sweep', 'variants', 'differences') ? [usual('differences')] : []),
    ...report.charts,
    ...(view.everyChart ? unplannedCharts(scenario).map(usual) : []),
  ];
  if (place === 0 && !view.besideBase) return { ...report, charts };
  const isOwn = ({ chart }: ChartChoice): boolean => gameCharts(game).includes(chart);
  // An author's title speaks of the cell that they chose. The game's charts come first, as they are what has changed.
  const turned = charts
    .filter(
      (choice, at) =>
        !isOwn(choice) ||
        charts.findIndex(({ chart, resource }) => chart === choice.chart && resource === choice.resource) === at,
    )
    .map((choice) => ({ ...choice, ...cell, title: undefined }))
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const cards = place === 0 ? report.cards : report.headline.map((metric) => ({ metric, ...cell }));
  return { ...report, charts: turned, cards };
}

export function namedMetric(metric: Metric, game: Game): NamedMetric {
  const { name, label, kind } = presented(metric, game);
  return { name, label, percent: kind === 'share', isShare: metric.kind === 'share' };
}

type PinNotes = (place: number, metric: string) => string;

/** Cards that are all of the viewed cell need not say whose they are. */
export function figureCards(result: Result, scenario: Scenario, viewed: number, pinned?: PinNotes): FigureCard[] {
  const { game, claims } = scenario;
  const shown = worded(result, game);
  const isMixed = result.report.cards.some((choice) => placeOf(result, choice) !== viewed);
  return result.report.cards.flatMap((choice) => {
    const { metric, variant } = choice;
    const label = choice.label ?? metricNamed(result, metric).label;
    const [card] = headlineCards({ ...shown, report: { ...result.report, cards: [{ ...choice, label }] } });
    if (!card) return [];
    const place = placeOf(result, choice);
    const { point, estimates } = result.cells[place];
    const whose = isMixed && !choice.label && namesOf(shown).cell({ variant, point });
    const note = [pinned?.(place, metric) ?? card.note, whose].filter(Boolean).join('\n');
    const verdicts = claims.flatMap((claim, at) =>
      claim.metric === metric &&
      claim.variant === variant &&
      !claim.versus &&
      String(claim.points) === String(choice.point)
        ? result.claims[at].verdict
        : [],
    );
    return {
      ...card,
      metric: namedMetric(metricNamed(result, metric), game),
      variant,
      point,
      note,
      mean: estimates[metric].mean,
      verdicts,
    };
  });
}

/** One for each swept number, with the variant and all else held as in the viewed cell. */
export function curvesOf(result: Result, game: Game, place: number): Curves[] {
  const viewed = result.cells[place];
  return result.sweep.flatMap(({ path, values }) => {
    if (values.length < 2 || !values.every((value) => typeof value === 'number')) return [];
    const cells = result.cells.filter(
      ({ variant, point }) =>
        variant === viewed.variant &&
        Object.keys(point).every((key) => key === path || point[key] === viewed.point[key]),
    );
    const metrics = result.report.headline.map((name) => ({
      ...namedMetric(metricNamed(result, name), game),
      estimates: cells.map(({ estimates }) => {
        const { mean = null, low = null, high = null } = estimates[name] ?? {};
        return { mean, low, high };
      }),
    }));
    return { path, values, metrics };
  });
}

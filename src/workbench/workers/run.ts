import { type Result, resultOf } from '../../analysis/result.js';
import { isChart, type Report } from '../../report/document.js';
import { assumptions } from '../../report/run/assumptions.js';
import { plainCharts } from '../../report/run/charts.js';
import { metricNamed } from '../../report/run/comparisons.js';
import { namesOf, worded } from '../../report/run/names.js';
import { runReport, runSummary } from '../../report/run/report.js';
import { runTables } from '../../report/run/tables.js';
import type { Scenario } from '../../scenario/scenario.js';
import { closeUpsFor } from '../../simulate/close-ups.js';
import type { Executor } from '../../simulate/executor.js';
import { BLOCK } from '../../simulate/group.js';
import { planGroups } from '../../simulate/plan.js';
import { type GroupResults, type Playing, playTo } from '../../simulate/simulation.js';
import { InputError } from '../../text/problem.js';
import type { Work } from '../storage/work.js';
import { toldCareer } from './career.js';
import type { CareerChoice, NamedMetric, News, Progress, Stage, ToldCareer, View, WholeReport } from './messages.js';
import { Pinned } from './pinned.js';
import {
  basePlanFor,
  curvesOf,
  figureCards,
  namedMetric,
  placeOf,
  planFor,
  unplannedCharts,
  viewedBase,
  viewedCell,
} from './view.js';

/** Careers over all cells before the first charts: few enough to feel instant, enough to show a shape. */
const FIRST_STAGE = 1000;
const GROWTH = 8;
/** Drawing takes time from playing, so a long run is redrawn only this often. */
const STAGE_SECONDS = 2;
const PROGRESS_MILLISECONDS = 100;
/** The workers rest this long after the first stage, which leaves the page a core to draw its first chart on. */
const REST_MILLISECONDS = 80;

/** Functions cannot be sent to the page, so all that a report would make on demand is made now. */
export function sendable({ tables, sections, ...report }: Report): WholeReport {
  return {
    report: { ...report, sections: sections.map((section) => ({ ...section, views: undefined })) },
    views: new Map(sections.filter(isChart).flatMap(({ name, views }) => (views ? [[name, [...views()]]] : []))),
    csvs: new Map(Object.entries(tables).map(([name, write]) => [name, write()])),
  };
}

/** One run of the work on the bench, in stages that each give a whole report. */
export class Run {
  private readonly pinned: Pinned | undefined;
  private readonly groups: GroupResults[];
  private latest: { result: Result; pairs: Map<number, Result> } | undefined;

  constructor(
    readonly scenario: Scenario,
    private readonly work: Work,
    private view: View,
    private readonly job: number,
  ) {
    const { pinned } = work;
    this.view = this.possible(view, pinned !== undefined);
    const charted = this.view.besideBase ? viewedCell(scenario, view) : undefined;
    this.pinned = pinned && new Pinned(scenario, pinned, this.comparedPlaces(this.view), charted);
    const charts = [
      ...scenario.report.charts,
      ...planFor(scenario, this.view).charts,
      ...basePlanFor(scenario, this.view).charts,
    ];
    this.groups = planGroups({ ...scenario, report: { ...scenario.report, charts } });
  }

  private possible(view: View, isPinned = this.pinned !== undefined): View {
    const isVariant = viewedCell(this.scenario, view) !== viewedBase(this.scenario, view);
    return { ...view, besideBase: view.besideBase && (isPinned || isVariant) };
  }

  private comparedPlaces(view: View): number[] {
    const { scenario } = this;
    return [
      ...new Set([viewedCell(scenario, view), ...planFor(scenario, view).cards.map((card) => placeOf(scenario, card))]),
    ];
  }

  /** Whether all that this view needs is being played. */
  canShow(view: View): boolean {
    const { scenario, pinned } = this;
    const place = viewedCell(scenario, view);
    const { length } = scenario.variants;
    const { cells } = this.groups[Math.floor(place / length)].group;
    const { tallied, closeUps = [] } = cells[place % length];
    const needed = closeUpsFor({ ...scenario, report: planFor(scenario, view) }, place) ?? [];
    if (!tallied || (view.besideBase && !cells[0].tallied) || needed.length > closeUps.length) return false;
    return (
      !pinned ||
      (this.comparedPlaces(view).every((each) => pinned.places.includes(each)) &&
        (!view.besideBase || pinned.charted === place))
    );
  }

  show(view: View): Stage | undefined {
    this.view = this.possible(view);
    return this.latest && this.stage();
  }

  /** Stages end on whole blocks, so the last gives the same bytes as the command. */
  async play(executor: Executor, signal: AbortSignal, tell: (news: News) => void): Promise<void> {
    const { scenario, pinned } = this;
    const pinnedGroups = [...(pinned?.groups.values() ?? [])];
    const cells = [...this.groups, ...pinnedGroups].reduce((sum, { group }) => sum + group.cells.length, 0);
    const start = performance.now();
    let [played, reported] = [0, start];
    const perSecond = (): number => (played * 1000) / (performance.now() - start);
    const progress = (state: Progress['state']): void => {
      reported = performance.now();
      tell({
        progress: { played: Math.floor(played / cells), wanted: scenario.careers, perSecond: perSecond(), state },
      });
    };
    const onProgress = (careers: number): void => {
      played += careers;
      if (performance.now() > reported + PROGRESS_MILLISECONDS) progress('playing');
    };
    for (let careers = 0; careers < scenario.careers; ) {
      const first = careers === 0;
      const more = first ? FIRST_STAGE : Math.min(played * GROWTH, perSecond() * STAGE_SECONDS);
      careers = Math.min(scenario.careers, careers + Math.ceil(more / cells / BLOCK) * BLOCK);
      const playing = { executor, signal, onProgress };
      await Promise.all([
        playTo(scenario, this.groups, careers, playing),
        pinned && playTo(pinned.player, pinnedGroups, careers, playing),
      ]);
      signal.throwIfAborted();
      const result = resultOf(scenario, this.groups);
      this.latest = { result, pairs: pinned?.results(result) ?? new Map() };
      tell({ stage: this.stage() });
      progress(careers < scenario.careers ? 'playing' : 'done');
      if (first) await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
    }
  }

  private get played(): NonNullable<typeof this.latest> {
    if (!this.latest) throw new InputError('nothing has been played yet.');
    return this.latest;
  }

  private stage(): Stage {
    const { scenario, view, pinned } = this;
    const { game, cells } = scenario;
    const { pairs } = this.played;
    const place = viewedCell(scenario, view);
    const result = { ...this.played.result, report: planFor(scenario, view) };
    const { tables: _, cards: __, answer, ...summary } = runSummary(result, game);
    const pair = view.besideBase ? pairs.get(place) : undefined;
    const isBesideVariant = !pairs.has(place) && place !== viewedBase(scenario, view);
    const baseCharts = isBesideVariant
      ? plainCharts({ ...result, report: basePlanFor(scenario, view) }, game)
      : (pair && pinned?.charts(pair, result.report)) || [];
    const charts = plainCharts(result, game).map((chart) =>
      pair && baseCharts.some(({ name }) => name === chart.name)
        ? { ...chart, scope: ['Now', chart.scope ?? []].flat().join('. ') }
        : chart,
    );
    const names = namesOf(worded(result, game));
    const named = (name: string): NamedMetric => namedMetric(metricNamed(result, name), game);
    const isCompared = pinned !== undefined && pairs.size > 0;
    const cards = figureCards(
      result,
      scenario,
      place,
      isCompared ? (at, metric) => pinned.note(pairs.get(at), at, metric) : undefined,
    );
    return {
      subject: JSON.stringify([this.job, view]),
      report: {
        ...summary,
        // Of one cell, the plainest answer only repeats the cards.
        answer:
          scenario.question.kind === 'run' && (scenario.answer || scenario.log || cells.length > 1)
            ? answer
            : undefined,
        description:
          summary.description ||
          (cells.length === 1 && !pinned && !scenario.log ? game.introduction?.about : undefined),
        // A chart comes before the tables, so that one is in sight while a control moves.
        sections: [
          ...charts.slice(0, 1),
          ...summary.sections,
          ...charts.slice(1),
          ...assumptions(game, cells[0], cells),
        ],
        footer: [...summary.footer, game.credit],
      },
      cards,
      pin: pinned && { ...pinned.changes(viewedBase(scenario, view)), isCompared, isPaired: pinned.isPaired },
      beside: isBesideVariant ? 'the base' : pinned && 'the pinned base',
      baseCharts,
      hasMoreCharts: unplannedCharts(scenario).length > 0,
      curves: curvesOf(result, game, place),
      verdicts: result.claims.map(({ verdict }) => verdict),
      headline: result.report.headline.map(named),
      metrics: [...new Set([...result.report.headline, ...result.metrics.map(({ name }) => name)])].map(named),
      tables: Object.keys(this.tables()),
      cells: cells.map(({ variant, point }) =>
        [scenario.variants.length > 1 && names.variant(variant), names.point(point)].filter(Boolean).join(', '),
      ),
      careers: result.careers,
    };
  }

  private tables(): Record<string, () => string> {
    const { pinned } = this;
    const { result, pairs } = this.played;
    const { summary, differences, ...own } = runTables(result);
    return {
      summary,
      ...(result.variants.length > 1 && { differences }),
      ...(pinned && pairs.size > 0 && { pinned: () => pinned.csv(result, pairs) }),
      ...own,
    };
  }

  /** A table from an unfinished run says so in its name. */
  csv(table: string): { name: string; text: string } {
    const { careers } = this.played.result;
    const text = this.tables()[table]?.();
    if (text === undefined) throw new InputError(`this run has no ${table}.csv.`);
    return { name: `${table}${careers === this.scenario.careers ? '' : `-first-${careers}-careers`}.csv`, text };
  }

  wholeReport(): WholeReport {
    const report = planFor(this.scenario, { ...this.view, cell: 0, besideBase: false });
    return sendable(runReport({ ...this.played.result, report }, this.scenario.game));
  }

  career(choice: CareerChoice, playing: Playing): Promise<ToldCareer> {
    const { scenario, work, pinned } = this;
    const place = viewedCell(scenario, this.view);
    return toldCareer(
      { scenario, file: work.file, result: this.played.result, place, pair: pinned?.pair(place) },
      choice,
      playing,
    );
  }
}

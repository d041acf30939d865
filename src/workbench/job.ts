import { replayCareer } from '../analysis/replay.js';
import { type Result, resultOf } from '../analysis/result.js';
import { replayReport } from '../report/replay/report.js';
import { assumptions } from '../report/run/assumptions.js';
import { plainCharts } from '../report/run/charts.js';
import { runSummary } from '../report/run/report.js';
import { runTables } from '../report/run/tables.js';
import { cellLabel } from '../scenario/cells.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Executor } from '../simulate/executor.js';
import { BLOCK } from '../simulate/group.js';
import { planGroups } from '../simulate/plan.js';
import { type GroupResults, playTo } from '../simulate/simulation.js';
import type { CareerChoice, News, Progress, Shown, Stage } from './messages.js';
import { type Effect, Pinned } from './pinned.js';
import { readScenarioFile, type Work } from './scenario-file.js';

/** Careers over all cells before the first charts: few enough to feel instant, enough to show a shape. */
const FIRST_STAGE = 1000;
const GROWTH = 8;
/** Drawing takes time from playing, so a long run is redrawn only this often. */
const STAGE_SECONDS = 2;
const PROGRESS_MILLISECONDS = 100;
/** The workers rest this long after the first stage, which leaves the page a core to draw its first chart on. */
const REST_MILLISECONDS = 80;

/** One run of the work on the bench, in stages that each give a whole report. */
export class Job {
  readonly scenario: Scenario;
  private readonly pinned: Pinned | undefined;
  private readonly groups: GroupResults[];
  private latest: { result: Result; effect?: Effect } | undefined;

  constructor({ file, pinned }: Work) {
    this.scenario = readScenarioFile(file);
    this.pinned = pinned && new Pinned(this.scenario, pinned);
    this.groups = planGroups(this.scenario);
  }

  /** Stages end on whole blocks, so the last gives the same bytes as the command. */
  async play(executor: Executor, signal: AbortSignal, tell: (news: News) => void): Promise<void> {
    const { scenario, pinned } = this;
    const groups = [...this.groups, ...(pinned?.groups.values() ?? [])];
    const cells = groups.reduce((sum, { group }) => sum + group.cells.length, 0);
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
      await playTo(scenario, groups, careers, { executor, signal, onProgress });
      signal.throwIfAborted();
      const result = resultOf(scenario, this.groups);
      this.latest = { result, effect: pinned?.effect(result) };
      tell({ stage: this.stage(result, this.latest.effect) });
      progress(careers < scenario.careers ? 'playing' : 'done');
      if (first) await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
    }
  }

  private stage(result: Result, effect: Effect | undefined): Stage {
    const { game, cells } = this.scenario;
    const { tables: _, ...summary } = runSummary(result, game);
    const charts = plainCharts(result, game);
    // A chart comes before the tables, so that one is in sight while a control moves.
    const sections = [...charts.slice(0, 1), ...summary.sections, ...charts.slice(1)];
    const report = {
      ...summary,
      ...(effect && { description: effect.description, cards: effect.cards }),
      sections: [...sections, ...assumptions(game, cells[0].setup, cells)],
      footer: [...summary.footer, game.credit],
    };
    return { report, tables: Object.keys(this.tables()), cells: cells.map(cellLabel), careers: result.careers };
  }

  private tables(): Record<string, () => string> {
    const { result, effect } = this.latest ?? {};
    if (!result) return {};
    const { summary, differences, ...own } = runTables(result);
    return {
      summary,
      ...(result.variants.length > 1 && { differences }),
      ...(effect?.csv && { pinned: effect.csv }),
      ...own,
    };
  }

  /** A table from an unfinished run says so in its name. */
  csv(table: string): { name: string; text: string } | undefined {
    const text = this.tables()[table]?.();
    const careers = this.latest?.result.careers;
    const part = careers === this.scenario.careers ? '' : `-first-${careers}-careers`;
    return text === undefined ? undefined : { name: `${table}${part}.csv`, text };
  }

  /** Gives nothing until the first stage has named the notable careers. */
  career({ career, cell, versus }: CareerChoice): { number: number; report: Shown } | undefined {
    const { scenario, pinned } = this;
    const result = this.latest?.result;
    if (!result) return undefined;
    const place = cell < result.cells.length ? cell : 0;
    const { variant, point, notable } = result.cells[place];
    const number = typeof career === 'number' ? career : notable[career];
    const twin = scenario.variants.find((name) => name === versus && name !== variant);
    const pair = versus === true && pinned?.pair(place);
    const replay = pair
      ? replayCareer(pair, { career: number, variant: 'now', versus: 'pinned' })
      : replayCareer(scenario, { career: number, variant, where: point, versus: twin });
    const headline = result.metrics.filter(({ name }) => result.report.headline.includes(name));
    const { tables: _, ...report } = replayReport(replay, scenario.game, headline);
    const whose = result.cells.length > 1 ? ` of ${cellLabel({ variant, point })}` : '';
    return { number, report: { ...report, title: `Career ${number}${whose}` } };
  }
}

import { type Result, resultOf } from '../../analysis/result.js';
import type { Chart } from '../../report/document.js';
import { changeText, differenceText, isClear, valueText } from '../../report/phrases.js';
import { differenceOf } from '../../report/run/cast.js';
import { plainCharts } from '../../report/run/charts.js';
import { metricNamed } from '../../report/run/comparisons.js';
import { runTables } from '../../report/run/tables.js';
import { presented } from '../../report/wording.js';
import { BASE, type Cell, cellLabel } from '../../scenario/cells.js';
import { gameCharts, type ReportPlan } from '../../scenario/report-plan.js';
import { readScenario, type Scenario } from '../../scenario/scenario.js';
import { type PlainSetup, playAlike } from '../../scenario/setup.js';
import { GroupResults } from '../../simulate/simulation.js';
import { InputError, messageOf } from '../../text/problem.js';
import { readingOptions, type ScenarioFile } from '../storage/work.js';

import { renamings } from './variant.js';

const MOST_VARIANTS_TOLD = 5;
const namesIn = ({ members }: PlainSetup): string[] => members.map(({ name }) => name);

/** Plays some cells beside the same cells as they were pinned, on the present dice. */
export class Pinned {
  /** By the cell's place, for those that have changed. */
  readonly groups = new Map<number, GroupResults>();
  private readonly pinned: Scenario;
  private readonly renamed: Map<string, string>;

  /** `charted` is the place of the cell whose pinned charts are wanted too. */
  constructor(
    private readonly now: Scenario,
    file: ScenarioFile,
    readonly places: number[],
    readonly charted: number | undefined,
  ) {
    try {
      this.pinned = readScenario(file.text, readingOptions(file));
    } catch (error) {
      throw new InputError(`the pinned base cannot be read, so unpin it. ${messageOf(error)}`);
    }
    if (this.pinned.game.name !== now.game.name)
      throw new InputError(`the pinned base is a ${this.pinned.game.title} scenario. Unpin it to play another game.`);
    this.renamed = new Map(renamings(namesIn(this.pinned.cells[0].setup), namesIn(now.cells[0].setup)));
    for (const place of places) {
      const cells = this.pair(place)?.cells.map(({ variant, setup }, at) => ({
        setup,
        label: variant,
        tallied: at === 0 && place === charted,
      }));
      if (!cells || playAlike(cells[0].setup, cells[1].setup)) continue;
      this.groups.set(place, new GroupResults(now, { seed: now.seed, measures: now.measures, cells, pairs: [[1, 0]] }));
    }
  }

  /** With the members' present names, since a name changes nothing. If nothing was swept then, any point will do. */
  private asPinned(cell: Cell): PlainSetup | undefined {
    const { cells, sweep } = this.pinned;
    const twin = cells.find((each) =>
      sweep.length === 0 ? each.variant === cell.variant : cellLabel(each) === cellLabel(cell),
    );
    const members = twin?.setup.members.map((member) => ({
      ...member,
      name: this.renamed.get(member.name) ?? member.name,
    }));
    return twin && members && { ...twin.setup, members };
  }

  /** A cell then and now as two variants of one scenario, so that results and replays treat them as any other pair. */
  pair(place: number): Scenario | undefined {
    const now = this.now.cells[place];
    const pinned = this.asPinned(now);
    if (!pinned) return undefined;
    const cells = Object.entries({ pinned, now: now.setup }).map(([variant, setup]) => ({ variant, point: {}, setup }));
    return { ...this.now, variants: ['pinned', 'now'], cells, sweep: [], claims: [], answer: undefined };
  }

  results(): Map<number, Result> {
    return new Map([...this.groups].map(([place, group]) => [place, resultOf(this.pair(place) as Scenario, [group])]));
  }

  /** A variant is told of only if it differs from its base otherwise than it did. */
  changes(): { words: string; baseChanged: boolean } {
    const { game, cells, variants } = this.now;
    const [base, then] = [cells[0].setup, this.asPinned(cells[0])];
    if (!then)
      return {
        words: 'The sweep has changed since the pin, so nothing can be compared. Pin again.',
        baseChanged: false,
      };
    const own = differenceOf(game, then, base);
    const changed = cells.slice(1, variants.length).flatMap((cell) => {
      const old = this.asPinned(cell);
      if (
        !old ||
        differenceOf(game, then, old).typed === differenceOf(game, base, cell.setup).typed ||
        playAlike(old, cell.setup)
      )
        return [];
      return `In "${cell.variant}": ${differenceOf(game, old, cell.setup).words}`;
    });
    const words = [
      ...[...this.renamed].map(([from, to]) => `${from} is now called ${to}.`),
      ...(own.typed ? [own.words] : []),
      ...changed.slice(0, MOST_VARIANTS_TOLD),
    ];
    if (words.length === 0)
      return {
        words: 'Pinned as the base. Change a rule or a player to see exactly what that does.',
        baseChanged: false,
      };
    return { words: `Since the pin: ${words.join(' ')}`, baseChanged: own.typed !== '' };
  }

  /** The change, its 95% interval and the old figure, a line each. */
  note(pair: Result | undefined, place: number, name: string): string {
    if (!pair) return this.pair(place) ? 'No change' : 'New since the pin';
    const [before, now] = pair.cells;
    const metric = presented(metricNamed(pair, name), this.now.game);
    const change = now.differences?.[name];
    if (change?.mean == null) return 'Cannot be compared';
    if (change.mean === 0 && !change.se) return 'No change';
    const size = changeText(change.mean, metric);
    const whole = differenceText(change, metric);
    const lines = isClear(change) ? [size, whole.slice(size.length).trim()] : ['No clear change', whole];
    return [...lines, `was ${valueText(before.estimates[name].mean, metric)}`].filter(Boolean).join('\n');
  }

  /** The game's own charts in a plan, as they were pinned. */
  charts(pair: Result, plan: ReportPlan): Chart[] {
    const { game } = this.now;
    const charts = plan.charts
      .filter(({ chart }) => gameCharts(game).includes(chart))
      .map((choice) => ({ ...choice, variant: BASE, point: 0 }));
    const alone = {
      ...pair,
      variants: [BASE],
      cells: [{ ...pair.cells[0], variant: BASE }],
      report: { ...plan, charts },
    };
    return plainCharts(alone, game).map((chart) => ({ ...chart, scope: 'As pinned' }));
  }

  csv(result: Result, pairs: Map<number, Result>): string {
    const cells = [...pairs].map(([place, pair]) => ({
      ...result.cells[place],
      differences: pair.cells[1].differences,
    }));
    return runTables({ ...result, cells }).differences();
  }
}

import { type CellResult, type Result, resultOf } from '../../analysis/result.js';
import type { Measure } from '../../kit/game.js';
import type { Chart } from '../../report/document.js';
import { changeText, differenceText, isClear, valueText } from '../../report/phrases.js';
import { differenceOf } from '../../report/run/cast.js';
import { plainCharts } from '../../report/run/charts.js';
import { metricNamed } from '../../report/run/comparisons.js';
import { runTables } from '../../report/run/tables.js';
import { presented } from '../../report/wording.js';
import { BASE, type Cell, cellLabel } from '../../scenario/cells.js';
import { memberMetric } from '../../scenario/columns.js';
import { toData } from '../../scenario/edit/data.js';
import { gameCharts, type ReportPlan } from '../../scenario/report-plan.js';
import { readScenario, type Scenario } from '../../scenario/scenario.js';
import { memberMetrics, namesOf } from '../../scenario/seats.js';
import { type PlainSetup, playAlike } from '../../scenario/setup.js';
import { GroupResults } from '../../simulate/simulation.js';
import { unpairedDifference } from '../../stats/unpaired.js';
import { spoken } from '../../text/names.js';
import { InputError, messageOf } from '../../text/problem.js';
import { readingOptions, type ScenarioFile } from '../storage/work.js';
import { gameForBoth, inGameForBoth, isReordered, mechanicChanges, withNewSettings } from './pinned-game.js';
import { renamings } from './renamings.js';

const MOST_VARIANTS_TOLD = 5;

/** A cell's estimates, with each seat's also under the name of whoever sits there. */
function withMembers(cell: CellResult, names: string[]): CellResult {
  const { estimates } = cell;
  const own = [...memberMetrics(Object.keys(estimates), names)].map(([name, seat]) => [name, estimates[seat]]);
  return { ...cell, estimates: { ...estimates, ...Object.fromEntries(own) } };
}

/** Plays some cells beside the same cells as they were pinned, on the present dice. */
export class Pinned {
  /** By the cell's place, for those that have changed. */
  readonly groups = new Map<number, GroupResults>();
  private readonly pinned: Scenario;
  /** Whether one game can play both, so that each career is compared with its twin. */
  readonly isPaired: boolean;
  /** The scenario whose game plays the groups. */
  readonly player: Scenario;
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
    const game = gameForBoth(now.game, this.pinned.game);
    this.isPaired = game !== undefined;
    this.player = game ? { ...now, game } : this.pinned;
    const [before, after] = [this.pinned, now].map(({ cells }) => cells[0].setup.members.map(toData));
    this.renamed = new Map(renamings(before, after));
    const { seed } = now;
    for (const place of places) {
      // The pinned scenario's own measures know the members by their old names.
      const setup = this.isPaired ? this.asPinned(now.cells[place]) : this.twinOf(now.cells[place]);
      if (!setup) continue;
      const present = this.alike(now.cells[place].setup);
      const pinned = { setup, label: 'pinned', tallied: place === charted };
      if (!this.isPaired)
        this.groups.set(
          place,
          new GroupResults(this.pinned, { seed, measures: this.pinned.measures, cells: [pinned], pairs: [] }),
        );
      else if (!playAlike(setup, present))
        this.groups.set(
          place,
          new GroupResults(this.player, {
            seed,
            measures: this.measures(place),
            cells: [pinned, { setup: present, label: 'now' }],
            pairs: [[1, 0]],
          }),
        );
    }
  }

  /** If nothing was swept then, any point will do. */
  private twinOf(cell: Cell): PlainSetup | undefined {
    const { cells, sweep } = this.pinned;
    return cells.find((each) =>
      sweep.length === 0 ? each.variant === cell.variant : cellLabel(each) === cellLabel(cell),
    )?.setup;
  }

  /** A setup of either scenario, in a form in which it can be compared with the other's. */
  private alike(setup: PlainSetup): PlainSetup {
    return this.isPaired ? inGameForBoth(setup, this.player.game) : withNewSettings(setup, this.now.game);
  }

  /** With the members' present names, since a name changes nothing. */
  private asPinned(cell: Cell): PlainSetup | undefined {
    const twin = this.twinOf(cell);
    const members = twin?.members.map((member) => ({ ...member, name: this.renamed.get(member.name) ?? member.name }));
    return twin && members && this.alike({ ...twin, members });
  }

  /** A seat's card bears its holder's name, so if they sat elsewhere when pinned, it is they who are compared. */
  private followed(place: number, metric: string): string {
    const cell = this.now.cells[place];
    const [before, now] = [this.asPinned(cell) ?? cell.setup, cell.setup].map(
      (setup) => [...memberMetrics([metric], namesOf(setup)).keys()][0],
    );
    return now === undefined || now === before ? metric : now;
  }

  private measures(place: number): Measure[] {
    const { measures, metrics } = this.now;
    const moved = metrics.map((metric) => this.followed(place, metric)).filter((name) => !metrics.includes(name));
    return [...measures, ...moved.map(memberMetric)];
  }

  /** A cell then and now as two variants of one scenario, so that results and replays treat them as any other pair. */
  pair(place: number): Scenario | undefined {
    const now = this.now.cells[place];
    const pinned = this.asPinned(now);
    if (!pinned || !this.isPaired) return undefined;
    const cells = Object.entries({ pinned, now: this.alike(now.setup) }).map(([variant, setup]) => ({
      variant,
      point: {},
      setup,
    }));
    return {
      ...this.player,
      variants: ['pinned', 'now'],
      cells,
      sweep: [],
      claims: [],
      answer: undefined,
      log: undefined,
    };
  }

  /** For each place, a result whose cells are the pinned one and the present one. `now` holds all the present cells. */
  results(now: Result): Map<number, Result> {
    const apart = (place: number, group: GroupResults): Result => {
      const cells = [{ variant: 'pinned', point: {}, setup: group.group.cells[0].setup }];
      const [played] = resultOf(
        { ...this.pinned, variants: ['pinned'], cells, sweep: [], claims: [], log: undefined },
        [group],
      ).cells;
      const before = withMembers(played, namesOf(this.asPinned(now.cells[place]) ?? played.setup));
      const cell = withMembers(now.cells[place], namesOf(now.cells[place].setup));
      const differences = Object.entries(cell.estimates).map(([name, each]) => [
        name,
        unpairedDifference(each, before.estimates[name]),
      ]);
      return {
        ...now,
        sweep: [],
        claims: [],
        cells: [before, { ...cell, differences: Object.fromEntries(differences) }],
      };
    };
    return new Map(
      [...this.groups].map(([place, group]) => [
        place,
        this.isPaired ? resultOf(this.pair(place) as Scenario, [group]) : apart(place, group),
      ]),
    );
  }

  /**
   * `place` is that of the base at the viewed point of the sweep. A variant is told of only if it differs from its base
   * otherwise than it did.
   */
  changes(place: number): { words: string; baseChanged: boolean } {
    const { cells, game, variants, sweep } = this.now;
    const [base, then] = [cells[place].setup, this.asPinned(cells[place])];
    if (!then)
      return {
        words: 'The sweep has changed since the pin, so these figures cannot be compared. Pin again.',
        baseChanged: false,
      };
    const own = differenceOf(game, then, base);
    const changed = cells.slice(place + 1, place + variants.length).flatMap((cell) => {
      const old = this.asPinned(cell);
      if (
        !old ||
        differenceOf(game, then, old).typed === differenceOf(game, base, cell.setup).typed ||
        playAlike(old, this.alike(cell.setup))
      )
        return [];
      return `In "${cell.variant}": ${differenceOf(game, old, cell.setup).words}`;
    });
    const { added, rewritten, retuned, removed } = mechanicChanges(this.pinned.game, this.now.game);
    const words = [
      // In paired careers a new rule was switched off at the pin, so it is told among the settings.
      ...Object.entries({ added: this.isPaired ? [] : added, rewritten, removed }).flatMap(([how, names]) =>
        names.map((name) => `The ${spoken(name)} rule is ${how}.`),
      ),
      ...(isReordered(this.pinned.game, game) ? ['The rules take their steps in another order.'] : []),
      ...[...this.renamed].map(([from, to]) => `${from} is now called ${to}.`),
      ...(own.typed ? [own.words] : []),
      ...changed.slice(0, MOST_VARIANTS_TOLD),
      ...(this.isPaired
        ? []
        : ['As the steps of a rule differ, careers cannot be paired, and the intervals are wider.']),
    ];
    if (words.length === 0)
      return {
        words: 'Pinned as the base. Change a rule or a player to see exactly what that does.',
        baseChanged: false,
      };
    // A variant may change a table's rows, with their actions, but not a mechanic's own text, nor what is swept.
    const isUnswept = (typed: string): boolean =>
      typed !== '' && !sweep.some(({ path }) => typed.startsWith(`${path}:`));
    const baseChanged = this.isPaired && retuned.length + removed.length === 0 && own.typed.split('; ').some(isUnswept);
    return { words: `Since the pin: ${words.join(' ')}`, baseChanged };
  }

  /** The change, its 95% interval and the old figure, a line each. */
  note(pair: Result | undefined, place: number, shown: string): string {
    if (!pair) return this.asPinned(this.now.cells[place]) ? 'No change' : 'New since the pin';
    const [before, now] = pair.cells;
    const metric = presented(metricNamed(pair, shown), this.now.game);
    const name = this.followed(place, shown);
    const change = now.differences?.[name];
    if (change?.mean == null) return before.estimates[name] ? 'Cannot be compared' : 'New since the pin';
    if (change.mean === 0 && !change.se) return 'No change';
    const size = changeText(change.mean, metric);
    const whole = differenceText(change, metric);
    const lines = isClear(change) ? [size, whole.slice(size.length).trim()] : ['No clear change', whole];
    const outOf = metric.ofMembers ? ` of ${before.setup.members.length}` : '';
    return [...lines, `was ${valueText(before.estimates[name].mean, metric)}${outOf}`].filter(Boolean).join('\n');
  }

  /** The game's own charts in a plan, as they were pinned. */
  charts(pair: Result, plan: ReportPlan): Chart[] {
    const { game } = this.player;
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

  /** As on the cards, a member who has changed seats is compared with themselves, and a newcomer with nobody. */
  csv(result: Result, pairs: Map<number, Result>): string {
    const cells = [...pairs].map(([place, { cells }]) => {
      const { differences = {} } = cells[1];
      const names = new Set(Object.keys(differences).map((metric) => this.followed(place, metric)));
      const own = [...names].flatMap((name) => (cells[0].estimates[name] ? [[name, differences[name]]] : []));
      return { ...result.cells[place], differences: Object.fromEntries(own) };
    });
    return runTables({ ...result, cells }).differences();
  }
}

import type { Counted } from '../kit/game.js';
import { NO_COLUMN } from '../scenario/columns.js';
import type { Scenario } from '../scenario/scenario.js';
import type { PlainSetup } from '../scenario/setup.js';
import { type Estimate, estimate, type Moments, pairedDifference } from '../stats/estimate.js';
import { total } from '../stats/sums.js';
import { CountTally, RateTally } from '../stats/tallies.js';
import { InputError } from '../text/problem.js';
import { CareerError } from './block-values.js';
import { careersIn, type Executor, type PlayChoices } from './executor.js';
import { extremesOf } from './extremes.js';
import { type Group, type ReadyGroup, ready } from './group.js';
import {
  type CellLayout,
  CROSS_MOMENTS,
  emptyTotals,
  layoutOf,
  MOMENTS,
  Moment,
  mergeTotals,
  type Totals,
} from './totals.js';

/** What every kind of work is given to play careers with. */
export interface Playing {
  executor: Executor;
  /** Aborting it rejects the work with the signal's reason. */
  signal?: AbortSignal;
  /** Told of each piece finished, and of what is left of the present stage, in careers over all cells. */
  onProgress?(played: number, left: number): void;
}

export const NOT_DEFINED: Estimate = { kind: 'number', n: 0, mean: null, sd: null, se: null, low: null, high: null };

/** Playing the same career again would fail the same way. */
export class Unplayable extends InputError {
  /** What went wrong, with no word of where. */
  fault = this.reason;
}

/** A career that could not be played, as the user's error, pointing at the formula if one is to blame. */
export function explained(error: unknown, scenario: Scenario): unknown {
  if (!(error instanceof CareerError)) return error;
  const { formula, advice = '', reason } = error.failure;
  const place = (formula !== undefined && scenario.origins.get(formula)) || { file: scenario.file };
  return Object.assign(new Unplayable(`${error.message}.${advice}`, place), { fault: reason });
}

/** The estimates from one group's careers so far. */
export class GroupResults {
  private held: Totals | undefined;
  private readied: ReadyGroup | undefined;
  private laidOut: CellLayout[] | undefined;
  private hasRested = false;

  constructor(
    private readonly scenario: Scenario,
    readonly group: Group,
  ) {}

  get ready(): ReadyGroup {
    this.readied ??= ready(this.scenario.game, this.group);
    return this.readied;
  }

  /** Each cell's readings and tallies. Unlike `ready`, this is small. */
  get layout(): CellLayout[] {
    this.laidOut ??= layoutOf(this.ready);
    return this.laidOut;
  }

  /**
   * Lets go of the readied rules, which take several times the room of the totals. Most groups are never played
   * again, and one that is keeps them from then on. So does one that has tables to make.
   */
  rest(): void {
    if (!this.hasRested && !this.layout.some(({ tallied }) => tallied)) this.readied = undefined;
    this.hasRested = true;
  }

  get totals(): Totals {
    this.held ??= emptyTotals({ cells: this.layout, pairs: this.group.pairs });
    return this.held;
  }

  get careers(): number {
    return this.held?.careers ?? 0;
  }

  /** `layout` is that of the totals, if it is at hand, and saves readying the group. */
  add(totals: Totals, layout?: CellLayout[]): void {
    this.laidOut ??= layout;
    mergeTotals(this.totals, totals);
  }

  private indexOf(cell: number, metric: string): number {
    return this.layout[cell].readings.findIndex(({ name }) => name === metric);
  }

  private moments(cell: number, index: number): Moments & { negative: boolean } {
    const sum = (moment: Moment): number => total(this.totals.cells[cell].moments, index * MOMENTS + moment);
    return {
      n: sum(Moment.N),
      y: sum(Moment.Y),
      yy: sum(Moment.YY),
      x: sum(Moment.X),
      xx: sum(Moment.XX),
      xy: sum(Moment.XY),
      negative: sum(Moment.Negatives) > 0,
    };
  }

  estimate(cell: number, metric: string): Estimate {
    const index = this.indexOf(cell, metric);
    if (index < 0) return NOT_DEFINED;
    const moments = this.moments(cell, index);
    const reading = this.layout[cell].readings[index];
    const extremes = extremesOf(this.totals.cells[cell].extremes, index, reading);
    return estimate(moments, moments.negative ? 'number' : reading.kind, extremes);
  }

  private pairOf(first: number, second: number): number {
    return this.group.pairs.findIndex(([a, b]) => a === first && b === second);
  }

  /** Cell `first` less cell `second`, career by career. They must be one of the group's pairs. */
  difference(first: number, second: number, metric: string): Estimate {
    const pair = this.pairOf(first, second);
    const [index, twin] = [this.indexOf(first, metric), this.indexOf(second, metric)];
    if (index < 0 || twin < 0) return NOT_DEFINED;
    const [yy, yx, xy, xx] = [0, 1, 2, 3].map((slot) => total(this.totals.pairs[pair], index * CROSS_MOMENTS + slot));
    const reading = this.layout[first].readings[index];
    const gaps = reading.kind === 'share' ? 'shares' : extremesOf(this.totals.gaps[pair], index, reading);
    const [a, b] = [this.moments(first, index), this.moments(second, twin)];
    const ofSides = a.n === b.n ? [] : [first, second].map((cell) => this.estimate(cell, metric).support);
    return pairedDifference(a, b, { yy, yx, xy, xx }, this.careers, gaps, ofSides);
  }

  /** For a share of all careers: the pairs of twins in which only the first has it, and in which only the second does. */
  disagreements(first: number, second: number, metric: string): number[] | undefined {
    const sides = [first, second].map((cell) => ({ cell, index: this.indexOf(cell, metric) }));
    const readings = sides.map(({ cell, index }) => this.layout[cell].readings[index]);
    if (!readings.every((reading) => reading?.kind === 'share' && reading.x === NO_COLUMN)) return undefined;
    const both = total(this.totals.pairs[this.pairOf(first, second)], sides[0].index * CROSS_MOMENTS);
    return sides.map(({ cell, index }) => this.moments(cell, index).y - both);
  }

  counted(cell: number): Counted {
    const { shapes } = this.ready.cells[cell];
    const { tallies } = this.totals.cells[cell];
    return {
      careers: this.careers,
      estimate: (metric) => this.estimate(cell, metric),
      counts: (name) => new CountTally(tallies[name], shapes[name].rows, shapes[name].columns),
      rates: (name) => new RateTally(tallies[name], shapes[name].rows, shapes[name].columns),
    };
  }
}

/** When more cells than this are played together, each group rests as it finishes. */
export const MOST_READY_CELLS = 100;

export interface PlayOptions extends Playing, PlayChoices {
  /** Called after each piece is added, with its CSV rows if the groups ask for them. */
  onPiece?(rows: Uint8Array | undefined): void | Promise<void>;
}

/** Plays each group on from where it stands. `span` gives the careers that it should hold: `from` + 1 to `to`. */
export async function playSpans(
  scenario: Scenario,
  groups: GroupResults[],
  span: (index: number) => [from: number, to: number],
  { executor, signal, onProgress, onPiece, chore }: PlayOptions,
): Promise<void> {
  const stretches = groups.map((results, index) => ({
    group: results.group,
    ready: () => results.ready,
    from: span(index)[0] + results.careers,
    to: span(index)[1],
  }));
  const places = new Map(groups.map(({ group }, index) => [group, index]));
  const isCrowded = groups.reduce((sum, { group }) => sum + group.cells.length, 0) > MOST_READY_CELLS;
  let left = stretches.reduce((sum, stretch) => sum + careersIn(stretch), 0);
  try {
    await executor.play(
      scenario.game,
      stretches,
      async ({ totals, rows }, piece, layout) => {
        const place = places.get(piece.group) as number;
        groups[place].add(totals, layout);
        if (isCrowded && piece.to === stretches[place].to) groups[place].rest();
        await onPiece?.(rows);
        left -= careersIn(piece);
        onProgress?.(careersIn(piece), left);
      },
      { signal, chore },
    );
  } catch (error) {
    throw explained(error, scenario);
  }
}

/** Plays each group on until it holds this many careers. */
export function playTo(
  scenario: Scenario,
  groups: GroupResults[],
  careers: number,
  options: PlayOptions,
): Promise<void> {
  return playSpans(scenario, groups, () => [0, careers], options);
}

/** Setups to play side by side for an analysis, which needs only some metrics and no charts. */
export function trial(
  scenario: Scenario,
  cells: { setup: PlainSetup; label: string }[],
  {
    metrics,
    pairs = [],
    seed = scenario.seed,
    tried,
  }: { metrics: string[] } & Partial<Pick<Group, 'pairs' | 'seed' | 'tried'>>,
): GroupResults {
  return new GroupResults(scenario, { seed, measures: scenario.measures, cells, pairs, only: metrics, tried });
}

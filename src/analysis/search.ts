import type { Metric } from '../kit/game.js';
import { mechanicsIn } from '../mechanics/extend.js';
import { type Cell, cellLabel } from '../scenario/cells.js';
import { metricIn } from '../scenario/columns.js';
import type { Scenario } from '../scenario/scenario.js';
import { compileSetup, type PlainSetup } from '../scenario/setup.js';
import { readChoice } from '../scenario/values.js';
import type { PlayChoices } from '../simulate/executor.js';
import { BLOCK, type Group } from '../simulate/group.js';
import { type GroupResults, type Playing, playSpans, trial, Unplayable } from '../simulate/simulation.js';
import type { Tried } from '../simulate/tried.js';
import type { Estimate } from '../stats/estimate.js';
import { decisiveInterval } from '../stats/support.js';
import { InputError } from '../text/problem.js';
import { VERSION } from '../text/version.js';
import { affordableCareers } from './search-size.js';

/** What `sensitivity`, `audit` and `tune` share: they play in stages, count their careers, and can stop early. */

export interface SearchOptions {
  /** Told what the search is doing, as that changes. */
  onStage?(label: string): void;
  /** An aborted search gives what it has so far, marked `interrupted`, and does not reject. */
  bestSoFar?: boolean;
}

export interface SizeChoice {
  /** If given, the scenario's careers were asked for, and the search keeps to them however long that takes. */
  careers?: number | string;
}

export type Searching = Playing & SearchOptions;

/** How every answer opens. */
export interface Answer {
  version: string;
  game: string;
  title: string;
  description: string;
  seed: string;
  /** Careers played in all. */
  played: number;
  /** The careers that every part of the search was sized by, and whether they are fewer than the scenario's. */
  size: { careers: number; reduced: boolean };
  /** If so, the answer is the best so far, and unconfirmed. */
  interrupted: boolean;
  /** Changes that the search would have tried, but that stop play. Only if there are any. */
  unplayable?: { change: string; reason: string }[];
}

type TryOut = Partial<Pick<Group, 'measures' | 'tried'>>;

const FEWEST_CAREERS = 50;
const SMALLEST_SIZE = 500;
const TRIED_OUT = 200;

export class Search {
  played = 0;
  /** Every part of a search plays some share or multiple of this. */
  careers: number;
  /** About as many careers as the search should play in all. */
  readonly affordable: number;
  /** The claims, by their places, whose figures had seldom varied even at `maxCareers`. */
  readonly seldomVarying = new Set<number>();
  /** The careers that went on seeing whether a figure that had seldom varied hid a rare exception. */
  waited = 0;
  /** Answers that its trials will give, if they are known beforehand. */
  tried: Tried | undefined;
  private expected = 0;
  private interrupted = false;
  private readonly unplayable = new Map<string, string>();

  constructor(
    readonly scenario: Scenario,
    private readonly options: Searching,
    cell: Cell,
    private readonly choice: SizeChoice,
  ) {
    this.careers = scenario.careers;
    this.affordable = affordableCareers(scenario, cell);
    // Else the first variant would be compiled alone, and all the rest compiled again.
    const live = compileSetup(scenario.game, cell.setup);
    scenario.game.expect?.([live, live]);
  }

  /**
   * Takes the largest `careers` at which the search is affordable. `cost` says about how many it would play at the
   * present size. False if even the smallest size is too dear.
   */
  fit(cost: () => number): boolean {
    if (this.choice.careers !== undefined) return true;
    this.careers = this.scenario.careers;
    while (cost() > this.affordable) {
      if (this.careers <= SMALLEST_SIZE) return false;
      this.careers = Math.max(SMALLEST_SIZE, Math.floor((0.9 * this.careers) / BLOCK) * BLOCK);
    }
    return true;
  }

  /** The careers at which a claim is first judged, where many changes are tried. */
  get firstLook(): number {
    return Math.min(BLOCK, this.share(1 / 40));
  }

  /** A rough count of the careers still to play, for the progress bar. */
  expect(careers: number): void {
    this.expected = this.played + careers;
  }

  stage(label: string): void {
    this.options.onStage?.(label);
  }

  /** Dice that share nothing with the scenario's, or with those of another purpose. */
  dice(purpose: string): string {
    return `${this.scenario.seed} / ${purpose}`;
  }

  /** A share of `careers`, in round numbers. */
  share(share: number): number {
    const careers = this.careers * share;
    const unit = careers < BLOCK ? FEWEST_CAREERS : BLOCK;
    return Math.max(1, Math.round(careers / unit)) * unit;
  }

  /** Plays each group on until it has reached career number `careers`. A new group may start after career `from`. */
  play(groups: GroupResults[], careers: number, from = 0, chore?: PlayChoices['chore']): Promise<void> {
    const { executor, signal } = this.options;
    for (const { group } of groups) group.tried ??= this.tried;
    const onProgress = (played: number, left: number): void => {
      this.played += played;
      this.options.onProgress?.(played, Math.max(left, this.expected - this.played));
    };
    return playSpans(this.scenario, groups, () => [from, careers], { executor, signal, onProgress, chore });
  }

  /** A game's own rules take every legal value. A scenario's may divide by one, or loop for ever on it. */
  isOfMechanic(path: string): boolean {
    return mechanicsIn(this.scenario.game).some(({ name }) => `.${path}`.includes(`.${name}.`));
  }

  /** Plays a few careers, which throws if one cannot be played. */
  tryOut(
    setup: PlainSetup,
    cell: Cell,
    metric: string,
    { measures = this.scenario.measures, tried }: TryOut = {},
  ): Promise<void> {
    const cells = [{ setup, label: cellLabel(cell) }];
    const options = { metrics: [metric], seed: this.dice('trying out'), tried };
    return this.play([trial({ ...this.scenario, measures }, cells, options)], TRIED_OUT);
  }

  /** If not, the answer will say that this change was left out, and why. */
  async canPlay(setup: PlainSetup, cell: Cell, metric: string, change: string, more?: TryOut): Promise<boolean> {
    try {
      await this.tryOut(setup, cell, metric, more);
      return true;
    } catch (error) {
      if (!(error instanceof Unplayable)) throw error;
      this.leaveOut(change, error);
      return false;
    }
  }

  leaveOut(change: string, { fault }: Unplayable): void {
    this.unplayable.set(change, fault);
  }

  /** Runs work that keeps its findings as it goes, and gives the answer's opening. */
  async run(work: () => Promise<void>): Promise<Answer> {
    const { signal, bestSoFar } = this.options;
    try {
      await work();
    } catch (error) {
      if (!(bestSoFar && signal?.aborted && error === signal.reason)) throw error;
      this.interrupted = true;
    }
    const { game, title, description, seed } = this.scenario;
    const { played, careers, interrupted } = this;
    const size = { careers, reduced: careers < this.scenario.careers };
    const answer = { version: VERSION, game: game.name, title, description, seed, played, size, interrupted };
    const unplayable = [...this.unplayable].map(([change, reason]) => ({ change, reason }));
    return unplayable.length > 0 ? { ...answer, unplayable } : answer;
  }
}

/** Undefined if the game would not allow it. */
export function ifLegal<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Whether a paired difference is beyond chance, wrongly so with chance `alpha` at most. */
export function isDetected(difference: Estimate, alpha: number): boolean {
  const [low, high] = decisiveInterval(difference, alpha, true);
  return low > 0 || high < 0;
}

/** The name, label and kind of one of a trial's metrics. */
export function metricOf(group: GroupResults, name: string): Metric | undefined {
  const reading = group.layout[0].readings.find((each) => each.name === name);
  return reading && metricIn(reading);
}

/** The metric that an option names, which the cell must have. */
export function readMetric(scenario: Scenario, cell: Cell, typed: string, option: string): Metric {
  const place = { file: option };
  const name = readChoice({ value: typed, place }, 'metric', scenario.metrics);
  const metric = metricOf(trial(scenario, [{ setup: cell.setup, label: '' }], { metrics: [name] }), name);
  if (!metric) throw new InputError(`there is no ${name} in ${cellLabel(cell)}.`, place);
  return metric;
}

export function batches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

import type { Metric } from '../kit/game.js';
import { metricIn } from '../scenario/columns.js';
import type { Scenario } from '../scenario/scenario.js';
import { BLOCK } from '../simulate/group.js';
import { type GroupResults, type Playing, playTo } from '../simulate/simulation.js';
import type { Estimate } from '../stats/estimate.js';
import { decisiveInterval } from '../stats/support.js';
import { InputError } from '../text/problem.js';
import { VERSION } from '../text/version.js';

/** What `sensitivity`, `audit` and `tune` share: they play in stages, count their careers, and can stop early. */

export interface SearchOptions {
  /** Told what the search is doing, as that changes. */
  onStage?(label: string): void;
  /** An aborted search gives what it has so far, marked `interrupted`, and does not reject. */
  bestSoFar?: boolean;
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
  /** If so, the answer is the best so far, and unconfirmed. */
  interrupted: boolean;
}

const FEWEST_CAREERS = 50;

export class Search {
  played = 0;
  /** The claims, by their places, whose figures had seldom varied even at `maxCareers`. */
  readonly seldomVarying = new Set<number>();
  private expected = 0;
  private interrupted = false;

  constructor(
    readonly scenario: Scenario,
    private readonly options: Searching,
  ) {}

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

  /** A share of the scenario's `careers`, in round numbers. */
  share(share: number): number {
    const careers = this.scenario.careers * share;
    const unit = careers < BLOCK ? FEWEST_CAREERS : BLOCK;
    return Math.max(1, Math.round(careers / unit)) * unit;
  }

  play(groups: GroupResults[], careers: number): Promise<void> {
    const { executor, signal } = this.options;
    const onProgress = (played: number, left: number): void => {
      this.played += played;
      this.options.onProgress?.(played, Math.max(left, this.expected - this.played));
    };
    return playTo(this.scenario, groups, careers, { executor, signal, onProgress });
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
    const { played, interrupted } = this;
    return { version: VERSION, game: game.name, title, description, seed, played, interrupted };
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
  const reading = group.ready.cells[0].readings.find((each) => each.name === name);
  return reading && metricIn(reading);
}

export function batches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

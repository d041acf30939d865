import type { PointValue } from '../../scenario/cells.js';
import type { Estimate } from '../../stats/estimate.js';
import { decisiveInterval } from '../../stats/support.js';
import { changedCell } from '../claim-trial.js';
import { looks } from '../claims.js';
import { Comparison, playComparisons } from '../comparison.js';
import type { Search } from '../search.js';
import type { Candidate } from './candidate.js';
import type { Goal } from './goal.js';
import type { Combination, Grid, SettingChange } from './grid.js';
import { type Contender, Shortlist } from './shortlist.js';
import type { Tuner } from './tuner.js';

/** The values that are best for the goal, among those that meet every claim. */

export interface Tie {
  changes: SettingChange[];
  difference: Estimate;
  /** The interval that failed to tell them apart, which is wider than the difference's 95%. An endless end is null. */
  interval: [low: number | null, high: number | null];
}

export interface GoalResult extends Goal {
  /** The metric as written and with the answer, and the second less the first. All are from fresh dice. */
  before: Estimate;
  after: Estimate;
  gain: Estimate;
  /** Other values that seem to meet the claims and were not shown to be worse, with their metric less the answer's. */
  ties: Tie[];
  /** The metric for each combination that was scored. The better had more careers, and the best is flattered by luck. */
  scores: { values: PointValue[]; estimate: Estimate }[];
}

export interface Optimised {
  goal: GoalResult;
  /** Combinations that were never scored. */
  untried: number;
  /** Those that may be better, but whose claims were too close to call. */
  undecided: Combination[];
}

/** For each look at a pair of finalists. */
const DROPPING = 0.005;
/** The share of the allowance that is kept for measuring the answer. */
const MEASURING = 0.2;

/** Plays the finalists against each other, career by career, dropping each as a confirmed leader clearly beats it. */
class Final {
  /** The best first. */
  field: Contender[];
  /** The careers that each of them has had. */
  careers = 0;
  private readonly comparisons: Comparison[];
  private readonly confirmed: Map<Contender, Candidate>;

  /** The first finalist is the tuner's solution so far. */
  constructor(
    private readonly search: Search,
    private readonly grid: Grid,
    private readonly tuner: Tuner,
    private readonly goal: Goal,
    finalists: Contender[],
  ) {
    this.field = [...finalists];
    this.confirmed = new Map([[finalists[0], tuner.solution as Candidate]]);
    this.comparisons = finalists.flatMap((first, at) =>
      finalists
        .map((second) => new Comparison(search, [first.cell, second.cell], goal.metric.name, search.dice('final')))
        .filter((_, other) => other !== at),
    );
  }

  /** The first less the second. */
  difference(first: Contender, second: Contender): Estimate {
    const found = this.comparisons.find(({ cells }) => cells[0] === first.cell && cells[1] === second.cell);
    return (found as Comparison).difference;
  }

  isBetter(first: Contender, second: Contender, alpha: number): boolean {
    const [low, high] = decisiveInterval(this.difference(first, second), alpha, true);
    return this.goal.direction === 'maximise' ? low > 0 : high < 0;
  }

  private score({ cell }: Contender): number {
    const mean = this.comparisons
      .find(({ cells, results }) => cells[0] === cell && results.careers === this.careers)
      ?.estimate(0).mean;
    return mean == null ? -Number.MAX_VALUE : this.goal.direction === 'maximise' ? mean : -mean;
  }

  /** A leader whose claims do not pass on fresh dice gives way to the next. */
  private async confirmLeader(): Promise<void> {
    const { tuner, confirmed } = this;
    while (!confirmed.has(this.field[0])) {
      const fresh = await tuner.judgeAfresh(this.field[0].combination);
      tuner.note(fresh);
      if (fresh.verdict === 'pass') confirmed.set(this.field[0], fresh);
      else this.field.shift();
    }
    tuner.solution = confirmed.get(this.field[0]);
  }

  async play(until: number): Promise<void> {
    const { search, grid } = this;
    for (const careers of looks(search.careers, Math.max(search.careers, until))) {
      const cost = (careers - this.careers) * this.field.length;
      if (this.field.length === 1 || (this.careers > 0 && search.played + cost > until)) return;
      const live = new Set(this.field.map(({ cell }) => cell));
      await playComparisons(
        search,
        [this.comparisons.filter(({ cells }) => cells.every((cell) => live.has(cell)))],
        careers,
      );
      this.careers = careers;
      this.field.sort((a, b) => this.score(b) - this.score(a) || grid.size(a.combination) - grid.size(b.combination));
      await this.confirmLeader();
      const [leader, ...others] = this.field;
      this.field = [leader, ...others.filter((each) => !this.isBetter(leader, each, DROPPING))];
      if (this.field.slice(1).every((each) => this.difference(each, leader).se === 0)) return;
    }
  }
}

/** Improves on the tuner's solution, which it replaces as it goes. */
export async function optimise(
  search: Search,
  grid: Grid,
  tuner: Tuner,
  goal: Goal,
  allowance: number,
): Promise<Optimised> {
  const smallest = tuner.solution as Candidate;
  const until = search.played + (1 - MEASURING) * allowance;
  const shortlist = new Shortlist(search, grid, tuner, goal, (1 - MEASURING) * allowance);
  const finalists = await shortlist.narrow(smallest.combination);
  search.stage('Comparing the best few');
  const final = new Final(search, grid, tuner, goal, finalists);
  await final.play(until);

  // A larger change is not worth making for a lead that may be luck.
  const [[first], [leader]] = [finalists, final.field];
  const isBeaten = (): boolean =>
    final.field.some((each) => each !== first && final.isBetter(each, first, each === leader ? 0.05 : DROPPING));
  const chosen = final.field.includes(first) && !isBeaten() ? first : leader;
  if (chosen === first) tuner.solution = smallest;

  const written = changedCell(search.scenario, goal.cell, {});
  const fresh = new Comparison(search, [chosen.cell, written], goal.metric.name, search.dice('answer'));
  const careers = Math.max(search.careers, Math.min(final.careers, Math.round((MEASURING * allowance) / 2)));
  await playComparisons(search, [[fresh]], careers);
  const ties = final.field
    .filter((each) => each !== chosen && !final.isBetter(chosen, each, DROPPING))
    .map((each): Tie => {
      const difference = final.difference(each, chosen);
      const [low, high] = decisiveInterval(difference, DROPPING, true).map((end) =>
        Number.isFinite(end) ? end : null,
      );
      return { changes: grid.told(each.combination), difference, interval: [low, high] };
    });
  const scores = [...shortlist.scored.values()].map(({ combination, estimate }) => ({
    values: grid.values(combination),
    estimate,
  }));
  return {
    goal: { ...goal, before: fresh.estimate(1), after: fresh.estimate(0), gain: fresh.difference, ties, scores },
    untried: shortlist.untried,
    undecided: await shortlist.undecidedAbove(chosen),
  };
}

import type { PointValue } from '../../scenario/cells.js';
import type { Estimate } from '../../stats/estimate.js';
import { decisiveInterval } from '../../stats/support.js';
import { changedCell } from '../claim-trial.js';
import { Comparison, playComparisons } from '../comparison.js';
import type { Search } from '../search.js';
import type { Candidate } from './candidate.js';
import { DROPPING, Final } from './final.js';
import type { Goal } from './goal.js';
import type { Combination, Grid, SettingChange } from './grid.js';
import { Shortlist } from './shortlist.js';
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
  /** The limit came before the leader had been set against the values around it. */
  cutShort?: true;
}

export interface Optimised {
  goal: GoalResult;
  /** Combinations that were never scored. */
  untried: number;
  /** Those that may be better, but whose claims were too close to call. */
  undecided: Combination[];
}

/** The share of the allowance that is kept for measuring the answer. */
const MEASURING = 0.2;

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
  const final = new Final(search, grid, tuner, goal, shortlist, finalists);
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
  await shortlist.evenOut();
  const scores = [...shortlist.scored.values()].map(({ combination, estimate }) => ({
    values: grid.values(combination),
    estimate,
  }));
  return {
    goal: {
      ...goal,
      before: fresh.estimate(1),
      after: fresh.estimate(0),
      gain: fresh.difference,
      ties,
      scores,
      ...(final.awaitsChallenge && { cutShort: true }),
    },
    untried: shortlist.untried,
    undecided: await shortlist.undecidedAbove(chosen),
  };
}

import type { Metric } from '../../kit/game.js';
import { baseOf } from '../../mechanics/extend.js';
import type { Cell, PointValue } from '../../scenario/cells.js';
import { changesOf, groundOf, withChanges, withFilesRenamed } from '../../scenario/edit/changes.js';
import { readScenario, type Scenario, type ScenarioOptions } from '../../scenario/scenario.js';
import { playAlike } from '../../scenario/setup.js';
import { readNumber } from '../../scenario/values.js';
import { InputError } from '../../text/problem.js';
import { type Changes, subjectsOf } from '../claim-trial.js';
import type { ClaimResult, Verdict } from '../claims.js';
import { type Answer, ifLegal, Search, type Searching, type SizeChoice } from '../search.js';
import type { Candidate } from './candidate.js';
import { findConflict } from './conflict.js';
import { type Goal, type GoalChoices, readGoal } from './goal.js';
import { Grid, type SettingChange, tunedFormulas } from './grid.js';
import { findLeeway, type Leeway } from './leeway.js';
import { type GoalResult, type Optimised, optimise } from './optimise.js';
import { findSideEffects, type SideEffects } from './side-effects.js';
import { MOST_CONFIRMING, type Tried, Tuner } from './tuner.js';

/** The smallest change to the `tune` settings that meets every claim, or the best one for a goal. */

export interface TuneChoices extends Pick<ScenarioOptions, 'set' | 'seed'>, GoalChoices, SizeChoice {
  /** The careers after which the search takes no new combination. */
  limit?: number | string;
}

/** The scenario as it was given, from which the tuned one is written. */
export interface Original extends Pick<ScenarioOptions, 'readFile'> {
  source: string | object;
  /** The files beside it, with the names by which the tuned scenario will find them. */
  renamed?: Record<string, string>;
}

export interface Proposal {
  changes: SettingChange[];
  claims: ClaimResult[];
}

export interface Tuning extends Answer {
  /** The first cell, as it was written. */
  cell: Cell;
  /** Whether `proposal` meets every claim on fresh dice. */
  solved: boolean;
  /** The solution, or else the nearest miss. */
  proposal?: Proposal;
  /** The solution's values by path, as `set` takes them. */
  changes: Changes;
  /** With a solution: the whole scenario with the changes in it, in its own layout, unless its layout defeats that. */
  scenario?: string;
  /** With a solution to `maximise` or `minimise`. */
  goal?: GoalResult;
  /** What the proposal does to every metric. */
  sideEffects?: SideEffects;
  /** The claims under the rules as written. */
  before: ClaimResult[];
  /** For each claim. */
  metrics: Metric[];
  leeway: Leeway[];
  /** Without a solution: claims that no combination tried meets together, by their places from 0. */
  conflict: number[];
  paths: string[];
  combinations: number;
  illegal: number;
  /** Smaller changes than the solution, or any if there is a goal or no solution, that the limit left no careers for. */
  untried: number;
  /** How many `closeCalls` there are. */
  undecided: number;
  /** Combinations that might have been the answer, but were too close to call on these claims. The likeliest first. */
  closeCalls: { changes: SettingChange[]; claims: number[]; cutShort?: true }[];
  /** Combinations that might have been the answer, and passed only afterwards, among the values that still work. */
  passedLater: SettingChange[][];
  /** The careers that the limit allowed. A value that is `cutShort` would have been played on under a higher one. */
  limit: number;
  tried: { values: PointValue[]; verdict: Verdict; unmet: number[] }[];
}

export const USUAL_LIMIT = 1_200_000;
/** Shares of the careers that the search can afford: to meet the claims, to confirm answers, and to pursue a goal. */
const [MEETING, CONFIRMING, PURSUING] = [0.2, 0.3, 0.5];
/** Confirmations that `CONFIRMING` should pay for, if each were a close call. */
const CLOSE_CALLS = 2;

/**
 * The tuned scenario also holds what `--set` and `--seed` said, as the claims were met under them. It is read back,
 * and is undefined if it would play otherwise than what was confirmed.
 */
export function tunedText(scenario: Scenario, choices: TuneChoices & Original, changes: Changes): string | undefined {
  const { game, cells } = scenario;
  const { source, renamed = {}, readFile, set, seed } = choices;
  const reading = { game: baseOf(game), readFile };
  return ifLegal(() => {
    const all = [...changesOf({ set, seed }), ...changesOf({ set: changes })];
    const tuned = withChanges(source, groundOf(game, reading), all);
    const read = readScenario(tuned.text, reading);
    const faithful = cells.every((cell, at) => playAlike(scenario.rebase(cell, changes), read.cells[at].setup));
    return faithful ? withFilesRenamed(tuned, renamed).text : undefined;
  });
}

function requireAim({ claims, tune, file }: Scenario, goal: Goal | undefined): void {
  if (claims.length === 0 && !goal)
    throw new InputError(
      'there are no "claims" to meet. Add one, as in { metric: NAME, min: 0.5 }, or give --maximise METRIC.',
      { file },
    );
  if (tune.length === 0)
    throw new InputError('there is no "tune" section. List what may change, as in rules.PATH: { from: 1, to: 5 }.', {
      file,
    });
}

export async function findTuning(
  scenario: Scenario,
  choices: TuneChoices & Original,
  searching: Searching,
): Promise<Tuning> {
  const goal = readGoal(scenario, choices);
  requireAim(scenario, goal);
  const place = { file: '--limit' };
  const asked =
    choices.limit === undefined ? undefined : readNumber({ value: String(choices.limit), place }, [1000, 1e10], true);
  const subjects = subjectsOf(scenario);
  const judged = subjects.flatMap(({ cells }) => cells);
  const cells = goal ? [goal.cell, ...judged] : judged;
  const search = new Search(scenario, searching, cells[0], choices);
  search.fit(() => (CLOSE_CALLS * MOST_CONFIRMING * search.careers * Math.max(1, judged.length)) / CONFIRMING);
  const limit = asked ?? Math.min(USUAL_LIMIT, MEETING * search.affordable);
  const pursuit = goal ? (asked ?? PURSUING * search.affordable) : 0;
  const grid = new Grid(scenario, cells);
  search.tried = tunedFormulas(scenario, cells);
  const tuner = new Tuner(search, subjects, grid, limit);
  let start: Candidate | undefined;
  let optimised: Optimised | undefined;
  let sideEffects: SideEffects | undefined;
  let leeway: Leeway[] = [];
  let conflict: number[] = [];
  const answer = await search.run(async () => {
    search.expect(limit + pursuit);
    search.stage('Trying the smallest changes first');
    start = await tuner.start();
    await tuner.find();
    // The rules as written have had their fresh dice, and more would give them a second set of figures.
    if (!tuner.solution && tuner.closest !== start) await tuner.measureClosest();
    if (goal && tuner.solution) {
      search.expect(pursuit);
      search.stage(`Looking for the ${goal.direction === 'maximise' ? 'highest' : 'lowest'} ${goal.metric.name}`);
      optimised = await optimise(search, grid, tuner, goal, pursuit);
    }
    search.expect(0);
    search.stage('Confirming');
    if (!tuner.solution) conflict = await findConflict(search, subjects, grid, [...tuner.tried.values()], limit / 2);
    else if (subjects.length > 0) leeway = await findLeeway(search, grid, tuner, tuner.solution.combination, limit / 2);
    const { combination } = (tuner.solution ?? tuner.closest) as Candidate;
    const watched = [goal?.cell ?? scenario.cells[0], ...judged];
    sideEffects = await findSideEffects(search, watched, grid.changes(combination));
  });

  const { solution } = tuner;
  const best = solution ?? tuner.closest;
  const tried = [...tuner.tried.values()];
  const rivals = optimised
    ? optimised.undecided.map((combination) => tuner.tried.get(String(combination)) as Tried)
    : tried.filter(({ combination }) => !solution || grid.size(combination) < grid.size(solution.combination));
  const closeCalls = rivals
    .filter(({ verdict }) => verdict === 'undecided')
    .sort((a, b) => a.shortfall - b.shortfall)
    .map(({ combination, unmet, cutShort }) => ({
      changes: grid.told(combination),
      claims: [...new Set(unmet)],
      ...(cutShort && { cutShort }),
    }));
  const trials = start?.trials ?? [];
  return {
    ...answer,
    cell: scenario.cells[0],
    solved: solution !== undefined,
    proposal: best && {
      changes: grid.told(best.combination),
      claims: best.results,
    },
    scenario: solution && tunedText(scenario, choices, grid.changes(solution.combination)),
    changes: solution ? grid.changes(solution.combination) : {},
    goal: optimised?.goal,
    sideEffects,
    before: start?.results ?? [],
    metrics: scenario.claims.flatMap(
      (_, claim) => trials.find(({ subject }) => subject.claims.includes(claim))?.metric(claim) ?? [],
    ),
    leeway,
    conflict,
    paths: grid.settings.map(({ path }) => path),
    combinations: grid.combinations.length,
    illegal: tuner.illegal.size,
    untried: (optimised ?? tuner).untried,
    undecided: closeCalls.length,
    closeCalls,
    passedLater: rivals
      .filter(({ verdict }) => verdict === 'pass' && !answer.interrupted)
      .map(({ combination }) => grid.told(combination)),
    limit: Math.round(solution ? Math.max(limit, pursuit) : limit),
    tried: tried.map(({ combination, verdict, unmet }) => ({
      values: grid.values(combination),
      verdict,
      unmet: verdict === 'pass' ? [] : [...new Set(unmet)],
    })),
  };
}

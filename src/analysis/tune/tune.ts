import type { Metric } from '../../kit/game.js';
import type { PointValue } from '../../scenario/cells.js';
import { changesOf, groundOf, withChanges, withFilesRenamed } from '../../scenario/edit/changes.js';
import { readScenario, type Scenario, type ScenarioOptions } from '../../scenario/scenario.js';
import { type PlainSetup, playAlike } from '../../scenario/setup.js';
import { readNumber } from '../../scenario/values.js';
import { InputError } from '../../text/problem.js';
import { type Changes, subjectsOf } from '../claim-trial.js';
import type { ClaimResult, Verdict } from '../claims.js';
import { type Answer, ifLegal, Search, type Searching } from '../search.js';
import type { Candidate } from './candidate.js';
import { findConflict } from './conflict.js';
import { Grid } from './grid.js';
import { findLeeway, type Leeway } from './leeway.js';
import { Tuner } from './tuner.js';

/** The smallest change to the `tune` settings that meets every claim. */

export interface TuneChoices extends Pick<ScenarioOptions, 'set' | 'seed'> {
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
  changes: { path: string; from: PointValue; to: PointValue }[];
  claims: ClaimResult[];
  /** The first cell, with the changes. */
  setup: PlainSetup;
}

export interface Tuning extends Answer {
  /** Whether `proposal` meets every claim on fresh dice. */
  solved: boolean;
  /** The solution, or else the nearest miss. */
  proposal?: Proposal;
  /** The solution's values by path, as `set` takes them. */
  changes: Changes;
  /** With a solution: the whole scenario with the changes in it, in its own layout, unless its layout defeats that. */
  scenario?: string;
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
  /** Smaller changes than the solution, or any if there is none, that the limit left no careers for. */
  untried: number;
  /** The same, for those that were tried but were too close to call. */
  undecided: number;
  tried: { values: PointValue[]; verdict: Verdict; unmet: number[] }[];
}

export const USUAL_LIMIT = 1_200_000;

/**
 * The tuned scenario also holds what `--set` and `--seed` said, as the claims were met under them. It is read back,
 * and is undefined if it would play otherwise than what was confirmed.
 */
export function tunedText(scenario: Scenario, choices: TuneChoices & Original, changes: Changes): string | undefined {
  const { game, cells } = scenario;
  const { source, renamed = {}, readFile, set, seed } = choices;
  return ifLegal(() => {
    const all = [...changesOf({ set, seed }), ...changesOf({ set: changes })];
    const tuned = withChanges(source, groundOf(game, { game, readFile }), all);
    const read = readScenario(tuned.text, { game, readFile });
    const faithful = cells.every((cell, at) => playAlike(scenario.rebase(cell, changes), read.cells[at].setup));
    return faithful ? withFilesRenamed(tuned, renamed).text : undefined;
  });
}

function requireGoal({ claims, tune, file }: Scenario): void {
  if (claims.length === 0)
    throw new InputError('there are no "claims" to meet. Add one, as in { metric: NAME, min: 0.5 }.', { file });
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
  requireGoal(scenario);
  const limit = readNumber(
    { value: String(choices.limit ?? USUAL_LIMIT), place: { file: '--limit' } },
    [1000, 1e10],
    true,
  );
  const search = new Search(scenario, searching);
  const subjects = subjectsOf(scenario);
  const grid = new Grid(scenario, subjects);
  const tuner = new Tuner(search, subjects, grid, limit);
  let start: Candidate | undefined;
  let leeway: Leeway[] = [];
  let conflict: number[] = [];
  const answer = await search.run(async () => {
    search.expect(limit);
    search.stage('Trying the smallest changes first');
    start = await tuner.start();
    await tuner.find();
    search.expect(0);
    search.stage('Confirming');
    if (tuner.solution) leeway = await findLeeway(search, grid, tuner, tuner.solution.combination, limit / 2);
    else if (tuner.closest) {
      conflict = await findConflict(search, subjects, grid, [...tuner.tried.values()], limit / 2);
      tuner.closest = await tuner.measure(tuner.closest.combination);
    }
  });

  const { solution } = tuner;
  const best = solution ?? tuner.closest;
  const tried = [...tuner.tried.values()];
  const smaller = tried.filter(
    ({ combination }) => !solution || grid.size(combination) < grid.size(solution.combination),
  );
  const changes = ({ combination }: Candidate): Proposal['changes'] =>
    grid.settings.flatMap(({ path, values, unchanged }, setting) =>
      combination[setting] === unchanged ? [] : [{ path, from: values[unchanged], to: values[combination[setting]] }],
    );
  const trials = start?.trials ?? [];
  return {
    ...answer,
    solved: solution !== undefined,
    proposal: best && {
      changes: changes(best),
      claims: best.results,
      setup: scenario.rebase(scenario.cells[0], grid.changes(best.combination)),
    },
    scenario: solution && tunedText(scenario, choices, grid.changes(solution.combination)),
    changes: solution ? grid.changes(solution.combination) : {},
    before: start?.results ?? [],
    metrics: scenario.claims.flatMap(
      (_, claim) => trials.find(({ subject }) => subject.claims.includes(claim))?.metric(claim) ?? [],
    ),
    leeway,
    conflict,
    paths: grid.settings.map(({ path }) => path),
    combinations: grid.combinations.length,
    illegal: tuner.illegal.size,
    untried: tuner.untried,
    undecided: smaller.filter(({ verdict }) => verdict === 'undecided').length,
    tried: tried.map(({ combination, verdict, unmet }) => ({
      values: grid.settings.map(({ values }, setting) => values[combination[setting]]),
      verdict,
      unmet: verdict === 'pass' ? [] : [...new Set(unmet)],
    })),
  };
}

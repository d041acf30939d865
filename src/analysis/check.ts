import type { Metric } from '../kit/game.js';
import type { Scenario } from '../scenario/scenario.js';
import { labelledFor } from '../scenario/seats.js';
import { planGroups } from '../simulate/plan.js';
import { type GroupResults, type Playing, playTo } from '../simulate/simulation.js';
import { FEWEST_COUNTED } from '../stats/support.js';
import { type Baseline, baselineOf } from './baseline.js';
import { ClaimTrial, type Subject, subjectsOf } from './claim-trial.js';
import {
  type ClaimResult,
  claimResult,
  claimTests,
  FALSE_ALARMS,
  type Judgement,
  judge,
  judgeIn,
  looks,
  type Verdict,
  worstVerdict,
} from './claims.js';
import { careersOf, comparisons, type Movement, movement } from './movement.js';

export interface Checked {
  scenario: Scenario;
  /** What was saved, if anything. */
  baseline?: Baseline;
}

export interface CheckChoices {
  /** The chance of any false alarm, over all the scenarios together. */
  budget?: number;
  /** The baselines are about to be replaced, so what has moved or is missing does not fail. */
  update?: boolean;
}

export interface FileCheck {
  file: string | undefined;
  title: string;
  verdict: Verdict;
  /** For each cell, before any further looks for claims. */
  careers: number;
  metrics: Metric[];
  claims: ClaimResult[];
  /** "off" if the scenario says `baseline: false`. */
  baseline: Movement | 'missing' | 'off';
  baselineVerdict: Verdict;
}

export interface CheckResult {
  verdict: Verdict;
  budget: number;
  files: FileCheck[];
}

const fails = ({ verdict }: Judgement): boolean => verdict === 'fail';
const looksOf = ({ careers, maxCareers }: Scenario): number[] => looks(careers, maxCareers);

/**
 * Plays on, look by look, only where a claim is still open, and after the first look only the cells that it is about.
 * A claim that has failed anywhere is closed.
 */
async function decideClaims(
  scenario: Scenario,
  groups: GroupResults[],
  alpha: number,
  playing: Playing,
): Promise<ClaimResult[]> {
  const { claims, maxCareers, seed } = scenario;
  const [first, ...later] = looksOf(scenario);
  await playTo(scenario, [...new Set(claims.flatMap(({ points }) => points.map((at) => groups[at])))], first, playing);
  const judgements = claims.map(
    (claim) => new Map(claim.points.map((point) => [point, judgeIn(scenario, claim, groups[point], alpha)])),
  );
  const failed = new Set(judgements.flatMap((each, claim) => ([...each.values()].some(fails) ? [claim] : [])));
  const openClaims = ({ claims, point }: Subject): number[] =>
    claims.filter((claim) => !failed.has(claim) && judgements[claim].get(point)?.verdict === 'undecided');
  const isOpen = (subject: Subject): boolean => openClaims(subject).length > 0;
  let trials = subjectsOf(scenario)
    .filter(isOpen)
    .map((subject) => new ClaimTrial(scenario, subject, {}, seed));
  for (const careers of later) {
    await playTo(
      scenario,
      trials.map(({ group }) => group),
      careers,
      playing,
    );
    const open = trials.flatMap((trial) => openClaims(trial.subject).map((claim) => ({ trial, claim })));
    for (const { trial, claim } of open) {
      const judgement = judge(claims[claim], trial.estimate(claim), alpha, careers >= maxCareers);
      judgements[claim].set(trial.subject.point, judgement);
      if (fails(judgement)) failed.add(claim);
    }
    trials = trials.filter(({ subject }) => isOpen(subject));
  }
  return claims.map((claim, index) => claimResult(scenario, claim, [...judgements[index].values()]));
}

/**
 * Judges claims and compares baselines. The budget is halved between the two, and each half is shared equally among
 * all its tests (Bonferroni), with every look at a claim counted as a test. Also gives each scenario's figures today.
 */
export async function checkScenarios(
  all: Checked[],
  { budget = FALSE_ALARMS, update = false }: CheckChoices,
  playing: Playing,
): Promise<{ result: CheckResult; today: (Baseline | undefined)[] }> {
  const claimLooks = all.reduce((count, { scenario }) => count + claimTests(scenario) * looksOf(scenario).length, 0);
  const figures = all.reduce(
    (count, { scenario, baseline }) => count + (scenario.baseline && baseline ? comparisons(baseline) : 0),
    0,
  );
  const share = claimLooks > 0 && figures > 0 ? budget / 2 : budget;
  const files: FileCheck[] = [];
  const today: (Baseline | undefined)[] = [];

  for (const { scenario, baseline: saved } of all) {
    const { file, title, careers, baseline: rule, report } = scenario;
    const groups = planGroups(scenario, { tallies: false });
    const needed = rule && (saved || update);
    if (needed) await playTo(scenario, groups, careers, playing);
    const now = needed ? baselineOf(scenario, groups) : undefined;
    const baseline = !rule
      ? 'off'
      : saved && now
        ? movement(saved, now, rule.tolerance, report.headline, share / figures)
        : 'missing';
    const broken =
      baseline === 'missing' ||
      (baseline !== 'off' && [baseline.moved, baseline.vanished, baseline.unsaved].some(({ length }) => length > 0));
    const [firstSaved] = saved?.values() ?? [];
    const fewest = Math.min(careers, firstSaved ? careersOf(firstSaved) : careers);
    const blind = typeof baseline === 'object' && !baseline.identical && fewest < FEWEST_COUNTED;
    const baselineVerdict = update ? 'pass' : broken ? 'fail' : blind ? 'undecided' : 'pass';
    const claims = await decideClaims(scenario, groups, share / claimLooks, playing);
    const named = new Set([...report.headline, ...claims.map((claim) => claim.metric)]);
    const readings = groups[0].layout.flatMap((cell) => cell.readings);
    const metrics = [...named]
      .flatMap((metric) => readings.find(({ name }) => name === metric) ?? [])
      .map(({ name, label, kind }) => ({ name, label, kind }));
    const verdict = worstVerdict([baselineVerdict, ...claims.map((claim) => claim.verdict)]);
    files.push({
      file,
      title,
      verdict,
      careers,
      metrics: labelledFor(scenario.game, scenario.cells, metrics),
      claims,
      baseline,
      baselineVerdict,
    });
    today.push(update ? now : undefined);
  }
  return { result: { verdict: worstVerdict(files.map((file) => file.verdict)), budget, files }, today };
}

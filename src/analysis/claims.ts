import type { Point } from '../scenario/cells.js';
import type { Claim } from '../scenario/claims.js';
import type { Scenario } from '../scenario/scenario.js';
import type { GroupResults } from '../simulate/simulation.js';
import type { Estimate } from '../stats/estimate.js';
import { decisiveInterval, hasSeldomVaried } from '../stats/support.js';
import { tidy } from '../text/numbers.js';

/** The chance that one command raises any false alarm. */
export const FALSE_ALARMS = 0.01;

export type Verdict = 'pass' | 'fail' | 'undecided';

/** A claim in one cell. */
export interface Judgement {
  verdict: Verdict;
  estimate: Estimate;
  /** The interval that decided, which is wider than the estimate's 95%. It, or its upper end, is null if endless. */
  interval: [low: number, high: number | null] | null;
  /** The figure has seldom or never varied. It has an upper end only if it was taken as seen, at `maxCareers`. */
  seldomVaried?: true;
  /** How far inside its bounds the mean lies; negative if outside. */
  margin: number | null;
}

/** A claim over all its cells, shown by the worst of them. */
export interface ClaimResult extends Omit<Claim, 'points'>, Judgement {
  cells: number;
  point: Point;
}

/** `alpha` is the chance that the interval misses. `asSeen` is for the look at `maxCareers`. */
export function judge(
  { min = -Infinity, max = Infinity }: Pick<Claim, 'min' | 'max'>,
  estimate: Estimate,
  alpha: number,
  asSeen = false,
): Judgement {
  const [low, high] = decisiveInterval(estimate, alpha, asSeen).map((end) => tidy(end));
  const { mean } = estimate;
  return {
    verdict: low >= min && high <= max ? 'pass' : high < min || low > max ? 'fail' : 'undecided',
    estimate,
    interval: Number.isFinite(low) ? [low, Number.isFinite(high) ? high : null] : null,
    ...(hasSeldomVaried(estimate) && { seldomVaried: true }),
    margin: mean === null ? null : tidy(Math.min(mean - min, max - mean)),
  };
}

/** What a claim is about, in a group that holds every variant of the scenario. */
function claimed({ variants }: Scenario, { metric, variant, versus }: Claim, group: GroupResults): Estimate {
  const cell = variants.indexOf(variant);
  return versus === undefined ? group.estimate(cell, metric) : group.difference(cell, variants.indexOf(versus), metric);
}

export function judgeIn(scenario: Scenario, claim: Claim, group: GroupResults, alpha: number): Judgement {
  return judge(claim, claimed(scenario, claim, group), alpha, group.careers >= scenario.maxCareers);
}

const SEVERITY: Record<Verdict, number> = { pass: 0, undecided: 1, fail: 2 };

export function worstVerdict(verdicts: readonly Verdict[]): Verdict {
  return verdicts.reduce((worst, verdict) => (SEVERITY[verdict] > SEVERITY[worst] ? verdict : worst), 'pass');
}

/** `judgements` are in the order of the claim's points. */
export function claimResult(scenario: Scenario, { points, ...claim }: Claim, judgements: Judgement[]): ClaimResult {
  const verdict = worstVerdict(judgements.map((each) => each.verdict));
  const [worst] = judgements
    .filter((each) => each.verdict === verdict)
    .sort((a, b) => (a.margin ?? -1e300) - (b.margin ?? -1e300));
  const { point } = scenario.cells[points[judgements.indexOf(worst)] * scenario.variants.length];
  return { ...claim, cells: points.length, point, ...worst };
}

export function claimTests(scenario: Scenario): number {
  return scenario.claims.reduce((tests, claim) => tests + claim.points.length, 0);
}

/** Judges every claim once, on the careers already played. */
export function judgeClaims(scenario: Scenario, groups: GroupResults[], budget = FALSE_ALARMS): ClaimResult[] {
  const alpha = budget / claimTests(scenario);
  return scenario.claims.map((claim) =>
    claimResult(
      scenario,
      claim,
      claim.points.map((point) => judgeIn(scenario, claim, groups[point], alpha)),
    ),
  );
}

/** The numbers of careers at which to look, fixed beforehand: each is twice the last, up to the limit. */
export function looks(first: number, most: number): number[] {
  const all = [first];
  for (let careers = first; careers < most; all.push(careers)) careers = Math.min(2 * careers, most);
  return all;
}

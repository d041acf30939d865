import type { Scenario } from '../../scenario/scenario.js';
import { type Changes, ClaimTrial, evenRisks, type Subject, settle, settleConstants } from '../claim-trial.js';
import { type ClaimResult, claimResult, type Judgement, type Verdict, worstVerdict } from '../claims.js';
import type { Search } from '../search.js';
import type { Combination } from './grid.js';

export type Failures = [claim: number, judgement: Judgement][][];

/** One combination of values, judged against every claim on one set of dice. */
export class Candidate {
  readonly trials: ClaimTrial[];

  /** Throws an InputError if the values are not legal together, in any cell. */
  constructor(
    private readonly scenario: Scenario,
    subjects: Subject[],
    readonly combination: Combination,
    changes: Changes,
    seed: string,
  ) {
    this.trials = subjects.map((subject) => new ClaimTrial(scenario, subject, changes, seed));
    const judged = new Set(subjects.flatMap(({ cells }) => cells));
    for (const cell of scenario.cells) if (!judged.has(cell)) scenario.rebase(cell, changes);
  }

  /** The claims that have this verdict in any cell. */
  claimsThat(verdict: Verdict): number[] {
    return this.trials.flatMap((trial) => trial.subject.claims.filter((claim) => trial.verdict(claim) === verdict));
  }

  get verdict(): Verdict {
    return worstVerdict(this.trials.flatMap((trial) => trial.subject.claims.map((claim) => trial.verdict(claim))));
  }

  /** Whether every claim's mean is within its bounds, even if chance could explain that. */
  get seemsToPass(): boolean {
    return this.misses.every((miss) => miss === 0);
  }

  /** The most that any of its trials has had. */
  get careers(): number {
    return Math.max(0, ...this.trials.map(({ group }) => group.careers));
  }

  /** Whether a claim was left open before it had had so many careers. */
  stoppedShortOf(careers: number): boolean {
    const isShort = ({ undecided, group }: ClaimTrial): boolean => undecided.length > 0 && group.careers < careers;
    return this.verdict === 'undecided' && this.trials.some(isShort);
  }

  get hasSeenLittle(): boolean {
    return this.trials.some((trial) => trial.hasSeenLittle);
  }

  /** How far each claim's mean lies outside its bounds, by subject and then by claim. */
  get misses(): number[] {
    return this.trials.flatMap(({ subject, judgements }) =>
      subject.claims.map((claim) => Math.max(0, -(judgements.get(claim)?.margin ?? -Infinity))),
    );
  }

  /** For each trial, the claims that it failed. */
  get failures(): Failures {
    return this.trials.map(({ judgements }) => [...judgements].filter(([, { verdict }]) => verdict === 'fail'));
  }

  /** A claim that these values failed on other dice is not made open again by dice that cannot tell. */
  keep(failures: Failures): void {
    this.trials.forEach((trial, at) => {
      for (const [claim, judgement] of failures[at])
        if (trial.verdict(claim) === 'undecided') trial.judgements.set(claim, judgement);
    });
  }

  get results(): ClaimResult[] {
    return this.scenario.claims.map((claim, place) => {
      const judgementAt = (point: number): Judgement => {
        const trial = this.trials.find(({ subject }) => subject.point === point && subject.claims.includes(place));
        return trial?.judgements.get(place) as Judgement;
      };
      return claimResult(this.scenario, claim, claim.points.map(judgementAt));
    });
  }
}

/** Plays on the candidates that are open, and seem constant. */
export function judgeConstants(search: Search, candidates: Candidate[], alpha: number): Promise<void> {
  const open = candidates.filter(({ verdict }) => verdict === 'undecided').flatMap(({ trials }) => trials);
  return settleConstants(search, open, alpha);
}

/**
 * Judges candidates at fixed looks. Each plays on only while `wanted`, which by default is until a claim fails.
 * A close call is given up at `patience` times the first look.
 */
export function judgeAll(
  search: Search,
  candidates: Candidate[],
  looks: number[],
  alpha: number,
  wanted = (candidate: Candidate): boolean => candidate.verdict !== 'fail',
  patience = Infinity,
): Promise<void> {
  return settle(
    search,
    candidates.flatMap(({ trials }) => trials),
    looks,
    () => evenRisks(alpha),
    (open, look) => {
      const live = new Set(candidates.filter(wanted).flatMap(({ trials }) => trials));
      return open.filter((trial) => live.has(trial) && trial.isWorthPlayingTo(look, looks[0], patience));
    },
  );
}

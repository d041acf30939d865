import type { Metric } from '../kit/game.js';
import { type Cell, cellLabel } from '../scenario/cells.js';
import type { Scenario } from '../scenario/scenario.js';
import type { GroupCell } from '../simulate/group.js';
import { type GroupResults, trial } from '../simulate/simulation.js';
import type { Estimate } from '../stats/estimate.js';
import { hasNeverVaried } from '../stats/support.js';
import { type Judgement, judge, looks, type Verdict } from './claims.js';
import { metricOf, readMetric, type Search } from './search.js';

/** Judges a scenario's claims as if its file had said something else, playing only the cells that they need. */

export type Changes = Record<string, unknown>;

/** A cell as it would be had the file held these changes. Throws an InputError if they are not legal. */
export function changedCell(scenario: Scenario, cell: Cell, changes: Changes): GroupCell {
  const told = Object.entries(changes).map(([path, value]) => `, with ${path} = ${value}`);
  return { setup: scenario.rebase(cell, changes), label: cellLabel(cell) + told.join('') };
}

/** Claims that are about the same variant, or the same two, at one point of the sweep. */
export interface Subject {
  /** The claims' variant, then their `versus` if they have one. */
  cells: Cell[];
  point: number;
  /** By their places in the scenario. */
  claims: number[];
}

export function subjectsOf({ claims, cells, variants }: Scenario): Subject[] {
  const subjects = new Map<string, Subject>();
  claims.forEach(({ variant, versus, points }, claim) => {
    for (const point of points) {
      const places = [variant, versus ?? []].flat().map((name) => point * variants.length + variants.indexOf(name));
      const subject = subjects.get(places.join()) ?? { cells: places.map((place) => cells[place]), point, claims: [] };
      subject.claims.push(claim);
      subjects.set(places.join(), subject);
    }
  });
  return [...subjects.values()];
}

/**
 * The careers at which to judge a change first. A few hundred may hold no rare prize or loss, which only a share's
 * interval allows for. So other claims wait for as many as so many `changes` can each have of these `careers`.
 */
export function firstLookAt(search: Search, subjects: Subject[], changes: number, careers: number): number {
  const { scenario, firstLook } = search;
  const areShares = subjects.every(({ cells, claims }) =>
    claims.every((claim) => readMetric(scenario, cells[0], scenario.claims[claim].metric, 'claims').kind === 'share'),
  );
  const each = careers / changes / subjects.flatMap(({ cells }) => cells).length;
  const longest = looks(firstLook, search.share(1 / 4)).findLast((look) => look <= each);
  return areShares ? firstLook : (longest ?? firstLook);
}

/** The chance, at one look, of wrongly giving each verdict. */
export type Risks = Record<Exclude<Verdict, 'undecided'>, number>;

export const evenRisks = (alpha: number): Risks => ({ pass: alpha, fail: alpha });

export class ClaimTrial {
  readonly group: GroupResults;
  /** By the claim's place in the scenario. A verdict stands once it is reached. */
  readonly judgements = new Map<number, Judgement>();
  /** The careers at the last look that left a claim open because its figure had seldom varied. */
  private sawLittleAt = 0;

  /** Throws an InputError if the changes are not legal. */
  constructor(
    private readonly scenario: Scenario,
    readonly subject: Subject,
    changes: Changes,
    seed: string,
  ) {
    this.group = trial(
      scenario,
      subject.cells.map((cell) => changedCell(scenario, cell, changes)),
      {
        metrics: subject.claims.map((claim) => scenario.claims[claim].metric),
        pairs: subject.cells.length > 1 ? [[0, 1]] : [],
        seed,
      },
    );
  }

  verdict(claim: number): Verdict {
    return this.judgements.get(claim)?.verdict ?? 'undecided';
  }

  get undecided(): number[] {
    return this.subject.claims.filter((claim) => this.verdict(claim) === 'undecided');
  }

  /** On all the careers so far, which may be more than its verdict needed. */
  estimate(claim: number): Estimate {
    const { metric, versus } = this.scenario.claims[claim];
    return versus === undefined ? this.group.estimate(0, metric) : this.group.difference(0, 1, metric);
  }

  metric(claim: number): Metric {
    const { metric } = this.scenario.claims[claim];
    return metricOf(this.group, metric) ?? { name: metric, label: metric, kind: 'number' };
  }

  /** The careers that it takes to reach this look. */
  cost(look: number): number {
    return Math.max(0, look - this.group.careers) * this.subject.cells.length;
  }

  /** Whether a claim is still open because its figure has seldom varied, and not because it is close. */
  get hasSeenLittle(): boolean {
    return this.undecided.some((claim) => this.judgements.get(claim)?.seldomVaried);
  }

  /** Whether a claim is still open because its figure has been the same in every career. */
  get seemsConstant(): boolean {
    return this.undecided.some((claim) => hasNeverVaried(this.estimate(claim)));
  }

  look(risks: (claim: number) => Risks, asSeen: (claim: number) => boolean): void {
    for (const claim of this.undecided) {
      const [bounds, estimate] = [this.scenario.claims[claim], this.estimate(claim)];
      const inside = (judge(bounds, estimate, 0.5).margin ?? 0) >= 0;
      this.judgements.set(claim, judge(bounds, estimate, risks(claim)[inside ? 'pass' : 'fail'], asSeen(claim)));
    }
    if (this.hasSeenLittle) this.sawLittleAt = this.group.careers;
  }

  /** A close call is given up at `times` the usual careers, or as many times those that it took to see enough. */
  isWorthPlayingTo(look: number, usual: number, times: number): boolean {
    return look <= times * Math.max(usual, this.sawLittleAt);
  }
}

/**
 * At each look, plays on the trials that `pick` chooses from those still undecided. A figure that has seldom varied is
 * taken as seen only at `maxCareers`, or at the last look if the search has already found it so at `maxCareers`.
 */
export async function settle(
  search: Search,
  trials: ClaimTrial[],
  looks: number[],
  risks: (claim: number, trial: ClaimTrial) => Risks,
  pick: (open: ClaimTrial[], look: number) => ClaimTrial[] = (open) => open,
): Promise<void> {
  for (const look of looks) {
    const open = pick(
      trials.filter((each) => each.undecided.length > 0),
      look,
    );
    await search.play(
      open.map(({ group }) => group),
      look,
    );
    const isLimit = look >= search.scenario.maxCareers;
    const asSeen = (claim: number): boolean => isLimit || (look === looks.at(-1) && search.seldomVarying.has(claim));
    for (const each of open) {
      each.look((claim) => risks(claim, each), asSeen);
      if (!isLimit) continue;
      for (const [claim, { seldomVaried }] of each.judgements) if (seldomVaried) search.seldomVarying.add(claim);
    }
  }
}

/**
 * A search's own looks end too soon to take a figure as constant, so this plays such trials on as `check` does. That is
 * dear, so they go one at a time, while the search can afford it. `alpha` is for all of a trial's further looks.
 */
export async function settleConstants(search: Search, trials: ClaimTrial[], alpha: number): Promise<void> {
  const { maxCareers } = search.scenario;
  for (const each of trials.filter(({ seemsConstant }) => seemsConstant)) {
    if (search.waited >= search.affordable) return;
    const later = looks(each.group.careers, maxCareers).slice(1);
    const risks = evenRisks(alpha / later.length);
    for (const look of later) {
      if (!each.hasSeenLittle) break;
      search.waited += each.cost(look);
      await search.play([each.group], look);
      each.look(
        () => risks,
        () => look >= maxCareers,
      );
    }
  }
}

/** The first trials, as many as can reach this look within so many careers. Every trial gets its first look. */
export function affordable(trials: ClaimTrial[], look: number, careers: number): ClaimTrial[] {
  let left = careers;
  return trials.filter((each) => {
    left -= each.cost(look);
    return left >= 0 || each.group.careers === 0;
  });
}

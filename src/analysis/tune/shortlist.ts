import { shuffle } from 'simple-statistics';
import { generator } from '../../dice/dice.js';
import type { GroupCell } from '../../simulate/group.js';
import { type GroupResults, trial } from '../../simulate/simulation.js';
import type { Estimate } from '../../stats/estimate.js';
import { changedCell } from '../claim-trial.js';
import { batches, type Search } from '../search.js';
import { type Candidate, judgeAll, judgeConstants } from './candidate.js';
import { type Goal, meritOf } from './goal.js';
import type { Combination, Grid } from './grid.js';
import { AT_ONCE, ROUGH, type Tuner } from './tuner.js';

/**
 * Narrows the combinations to a few that may be best for the goal, by successive halving on shared dice. A combination's
 * claims are judged only once its score has earned it a place in the next round.
 */

export interface Contender {
  combination: Combination;
  /** The goal's cell, with its values. */
  cell: GroupCell;
  claims: Candidate;
  scores: GroupResults;
}

const FINALISTS = 6;
/** Each needs its own setups, which take longer to make than a first look takes to play. */
const MOST_SAMPLED = 1500;
/** Shares of the allowance: for the first round, for following its leaders through a larger grid, and in all. */
const [FIRST_ROUND, EXPLORING, NARROWING] = [0.12, 0.3, 0.55];

export class Shortlist {
  /** The goal's metric for each combination, on all the careers that it got. */
  readonly scored = new Map<string, { combination: Combination; estimate: Estimate }>();
  /** The best first. Those that went further come before those that were dropped sooner. */
  private ranked: Contender[] = [];
  private readonly seen = new Set<string>();
  private readonly start: number;
  /** The most that any has been scored on. */
  private careers = 0;
  /** Whether some that were dropped have since been scored on more careers than their neighbours. */
  private isUneven = false;

  constructor(
    private readonly search: Search,
    private readonly grid: Grid,
    private readonly tuner: Tuner,
    private readonly goal: Goal,
    private readonly allowance: number,
  ) {
    this.start = search.played;
  }

  get untried(): number {
    return this.grid.combinations.filter((each) => !this.seen.has(String(each)) && this.mayWork(each)).length;
  }

  /** Higher is better. */
  score({ scores }: Contender): number {
    return meritOf(this.goal, scores.estimate(0, this.goal.metric.name).mean);
  }

  private hasSpent(share: number): boolean {
    return this.search.played - this.start >= share * this.allowance;
  }

  private mayWork(combination: Combination): boolean {
    const { tried, illegal } = this.tuner;
    return !illegal.has(String(combination)) && tried.get(String(combination))?.verdict !== 'fail';
  }

  /** Those that are new, legal and not known to fail. */
  private admit(combinations: Combination[]): Contender[] {
    const { search, grid, tuner, goal } = this;
    return combinations.flatMap((combination) => {
      if (this.seen.has(String(combination)) || !this.mayWork(combination)) return [];
      this.seen.add(String(combination));
      const claims = tuner.candidate(combination, 'search');
      if (!claims) {
        tuner.illegal.add(String(combination));
        return [];
      }
      const cell = changedCell(search.scenario, goal.cell, grid.changes(combination));
      const scores = trial(search.scenario, [cell], { metrics: [goal.metric.name], seed: search.dice('goal') });
      return [{ combination, cell, claims, scores }];
    });
  }

  /** Plays these to the same count, and puts them in order at the head of the ranking. Ties go to the smaller change. */
  private async rank(field: Contender[], careers: number): Promise<void> {
    this.careers = Math.max(this.careers, careers);
    await this.search.play(
      field.map(({ scores }) => scores),
      careers,
    );
    for (const { combination, scores } of field)
      this.scored.set(String(combination), { combination, estimate: scores.estimate(0, this.goal.metric.name) });
    const keys = new Map(field.map((each) => [each, [this.score(each), this.grid.size(each.combination)]]));
    const sorted = [...keys].sort(([, a], [, b]) => b[0] - a[0] || a[1] - b[1]).map(([each]) => each);
    this.ranked = [...sorted, ...this.ranked.filter((each) => !keys.has(each))];
  }

  /** Goes down the ranking, judging claims on up to so many careers, until `count` are `wanted`. Gives all that stand. */
  private async leaders(
    count: number,
    careers: number,
    wanted = ({ claims }: Contender): boolean => claims.verdict !== 'fail',
  ): Promise<Contender[]> {
    const { search, tuner } = this;
    const looks = tuner.looks.filter((look, at) => at === 0 || look <= careers);
    const standing: Contender[] = [];
    let found = 0;
    for (const batch of batches(this.ranked, Math.min(count, AT_ONCE))) {
      if (found >= count) break;
      const open = batch.map(({ claims }) => claims).filter((each) => each.careers < looks[looks.length - 1]);
      if (!this.hasSpent(1)) await judgeAll(search, open, looks, ROUGH);
      for (const each of batch) {
        if (each.claims.verdict === 'fail') tuner.note(each.claims);
        else if (found < count) standing.push(each);
        if (wanted(each)) found++;
      }
    }
    this.ranked = this.ranked.filter(({ claims }) => claims.verdict !== 'fail');
    return standing;
  }

  /** In a grid too large to score whole, scores the neighbours of the best that work, until they have none that is new. */
  private async explore(careers: number): Promise<void> {
    const { grid } = this;
    while (!this.hasSpent(EXPLORING)) {
      const best = await this.leaders(2, Infinity, passes);
      const near = best.flatMap(({ combination }) => [...grid.neighbours(combination), ...grid.diagonals(combination)]);
      const room = Math.ceil((FIRST_ROUND * this.allowance) / careers);
      const fresh = this.admit(near.filter((each) => !this.seen.has(String(each))).slice(0, room));
      if (fresh.length === 0) return;
      await this.rank([...this.ranked, ...fresh], careers);
    }
  }

  /** `known` meets the claims, and is always the first of those given back. */
  async narrow(known: Combination): Promise<Contender[]> {
    const { search, grid, tuner } = this;
    const room = FIRST_ROUND * this.allowance;
    const count = Math.min(grid.combinations.length, MOST_SAMPLED, Math.ceil(room / search.firstLook));
    const isWhole = count === grid.combinations.length;
    const sample = isWhole ? grid.combinations : shuffle(grid.combinations, generator(search.dice('sample')));
    let careers = Math.max(search.firstLook, Math.min(search.share(1 / 4), Math.floor(room / count)));
    let field = this.admit([known, ...sample.slice(0, count)]);
    const [first] = field;
    await this.rank(field, careers);
    if (!isWhole) await this.explore(careers);

    for (field = this.ranked; field.length > 2 * FINALISTS && !this.hasSpent(NARROWING); ) {
      careers *= 2;
      field = await this.leaders(Math.ceil(field.length / 2.5), careers);
      await this.rank(field, careers);
    }
    const standing = (await this.leaders(FINALISTS, Infinity, passes)).filter(
      (each) => passes(each) || each.claims.careers > 0,
    );
    for (const { claims } of standing)
      if (!tuner.tried.has(String(claims.combination)))
        tuner.note(claims, this.hasSpent(1) && claims.stoppedShortOf(search.share(1)));
    // One that is too close to call here may still pass on more careers, if its means are within the bounds.
    const hopeful = standing.filter((each) => !passes(each) && each.claims.seemsToPass);
    return [...new Set([first, ...standing.filter(passes), ...hopeful.slice(0, FINALISTS / 2)])];
  }

  /** Those near and far along each of this one's settings that are not known to fail, however they scored. */
  async around({ combination }: Contender): Promise<Contender[]> {
    const strides = this.grid.strides(combination).filter((each) => this.mayWork(each));
    await this.rank(this.admit(strides), this.search.firstLook);
    const keys = new Set(strides.map(String));
    return this.ranked.filter((each) => keys.has(String(each.combination)));
  }

  /** The first few of these that seem to meet the claims. */
  async readmit(rivals: Contender[]): Promise<Contender[]> {
    const { search, tuner } = this;
    const hopeful: Contender[] = [];
    for (const each of rivals) {
      if (hopeful.length >= FINALISTS / 2) break;
      const later = tuner.looks.filter((look) => look > each.claims.careers);
      await judgeAll(search, [each.claims], later, ROUGH);
      tuner.note(each.claims);
      if (passes(each) || (each.claims.verdict !== 'fail' && each.claims.seemsToPass)) hopeful.push(each);
    }
    this.isUneven ||= hopeful.some(({ scores }) => scores.careers < this.careers);
    await this.rank(hopeful, this.careers);
    return hopeful;
  }

  /** One setting's scores are drawn as a line, in which those that were let back in would stand out as spikes. */
  async evenOut(): Promise<void> {
    const isAffordable = this.ranked.length * this.careers <= this.allowance / 2;
    if (this.isUneven && this.grid.settings.length === 1 && isAffordable) await this.rank(this.ranked, this.careers);
  }

  /** Those that scored better than this one, as far as they were played, and were left too close to call. */
  async undecidedAbove(chosen: Contender): Promise<Combination[]> {
    const { search, tuner } = this;
    const isOpen = ({ combination }: Candidate): boolean =>
      tuner.tried.get(String(combination))?.verdict === 'undecided';
    const above = this.ranked.filter((each) => this.score(each) > this.score(chosen)).map(({ claims }) => claims);
    const unlikely = above.filter((each) => isOpen(each) && !each.seemsToPass);
    await judgeConstants(search, unlikely, ROUGH);
    for (const each of unlikely) if (each.verdict === 'fail') tuner.note(each);
    return above.filter(isOpen).map(({ combination }) => combination);
  }
}

const passes = ({ claims }: Contender): boolean => claims.verdict === 'pass';

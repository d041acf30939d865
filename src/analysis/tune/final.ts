import type { Estimate } from '../../stats/estimate.js';
import { decisiveInterval } from '../../stats/support.js';
import { looks } from '../claims.js';
import { Comparison, playComparisons } from '../comparison.js';
import type { Search } from '../search.js';
import type { Candidate } from './candidate.js';
import { type Goal, meritOf } from './goal.js';
import type { Grid } from './grid.js';
import type { Contender, Shortlist } from './shortlist.js';
import type { Tuner } from './tuner.js';

/** For each look at a pair of finalists. */
export const DROPPING = 0.005;

/** Plays the finalists against each other, career by career, dropping each as a confirmed leader clearly beats it. */
export class Final {
  /** The best first. */
  field: Contender[] = [];
  /** The careers that each of them has had. */
  careers = 0;
  private comparisons: Comparison[] = [];
  private readonly confirmed: Map<Contender, Candidate>;
  /** Those that have been finalists, or have clearly lost to a leader. */
  private readonly heard = new Set<Contender>();
  /** Leaders that have seen off their challengers. */
  private readonly upheld = new Set<Contender>();

  /** The first finalist is the tuner's solution so far. */
  constructor(
    private readonly search: Search,
    private readonly grid: Grid,
    private readonly tuner: Tuner,
    private readonly goal: Goal,
    private readonly shortlist: Shortlist,
    finalists: Contender[],
  ) {
    this.confirmed = new Map([[finalists[0], tuner.solution as Candidate]]);
    this.admit(finalists);
  }

  private compare(first: Contender, second: Contender): Comparison {
    return new Comparison(this.search, [first.cell, second.cell], this.goal.metric.name, this.search.dice('final'));
  }

  /** All start again, as comparisons are played together. */
  private admit(newcomers: Contender[]): void {
    for (const each of newcomers) this.heard.add(each);
    const field = [...this.field, ...newcomers];
    this.field = field;
    this.comparisons = field.flatMap((first) =>
      field.flatMap((second) => (second === first ? [] : this.compare(first, second))),
    );
  }

  /** The first less the second. */
  difference(first: Contender, second: Contender): Estimate {
    const found = this.comparisons.find(({ cells }) => cells[0] === first.cell && cells[1] === second.cell);
    return (found as Comparison).difference;
  }

  isBetter(first: Contender, second: Contender, alpha: number): boolean {
    return this.clearSide(this.difference(first, second), alpha) > 0;
  }

  /** 1 if a difference is clearly for the better, −1 if it is clearly for the worse, and otherwise 0. */
  private clearSide(difference: Estimate, alpha: number): number {
    const [low, high] = decisiveInterval(difference, alpha, true);
    return meritOf(this.goal, Number(low > 0) - Number(high < 0));
  }

  private score({ cell }: Contender): number {
    const own = this.comparisons.find(({ cells, results }) => cells[0] === cell && results.careers === this.careers);
    return meritOf(this.goal, own?.estimate(0).mean);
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

  private async look(careers: number): Promise<void> {
    const { search, grid } = this;
    this.careers = careers;
    if (this.field.length === 1) return;
    const live = new Set(this.field.map(({ cell }) => cell));
    const open = this.comparisons.filter(({ cells }) => cells.every((cell) => live.has(cell)));
    await playComparisons(search, [open], careers);
    this.field.sort((a, b) => this.score(b) - this.score(a) || grid.size(a.combination) - grid.size(b.combination));
    await this.confirmLeader();
    const [leader, ...others] = this.field;
    this.field = [leader, ...others.filter((each) => !this.isBetter(leader, each, DROPPING))];
  }

  /**
   * All share their dice, so one unlucky round can drop a whole range of values, and the leader is then only the edge
   * of what was left. This gives those around it that are ahead of it on the final's dice, the best first.
   */
  private async challengers(leader: Contender): Promise<Contender[]> {
    const rivals = (await this.shortlist.around(leader)).filter((each) => !this.heard.has(each));
    const duels = new Map(rivals.map((rival) => [rival, this.compare(rival, leader)]));
    for (const careers of looks(this.search.careers, this.careers)) {
      if (duels.size > 0) await playComparisons(this.search, [[...duels.values()]], careers);
      for (const [rival, { difference }] of duels) {
        if (this.clearSide(difference, DROPPING) >= 0) continue;
        this.heard.add(rival);
        duels.delete(rival);
      }
    }
    const lead = (rival: Contender): number => meritOf(this.goal, duels.get(rival)?.difference.mean);
    return [...duels.keys()].filter((rival) => lead(rival) > 0).sort((a, b) => lead(b) - lead(a));
  }

  /** Whether the leader has yet to see off its challengers. */
  get awaitsChallenge(): boolean {
    return !this.upheld.has(this.field[0]);
  }

  private async challenge(until: number): Promise<void> {
    while (this.search.played < until && this.awaitsChallenge) {
      const newcomers = await this.shortlist.readmit(await this.challengers(this.field[0]));
      if (newcomers.length === 0) this.upheld.add(this.field[0]);
      else {
        this.admit(newcomers);
        await this.look(this.careers);
      }
    }
  }

  async play(until: number): Promise<void> {
    const { search } = this;
    for (const careers of looks(search.careers, Math.max(search.careers, until))) {
      if (this.careers > 0 && search.played + (careers - this.careers) * this.field.length > until) return;
      await this.look(careers);
      await this.challenge(until);
      const [leader, ...others] = this.field;
      if (others.every((each) => this.difference(each, leader).se === 0)) return;
    }
  }
}

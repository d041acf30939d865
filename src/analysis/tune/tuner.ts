import { firstLookAt, type Subject } from '../claim-trial.js';
import { claimTests, FALSE_ALARMS, looks, type Verdict } from '../claims.js';
import { batches, ifLegal, type Search } from '../search.js';
import { Candidate, type Failures, judgeAll } from './candidate.js';
import type { Combination, Grid } from './grid.js';

/** Tries combinations from the smallest change up. If they are too many, it follows the most promising. */

/** What is kept of a combination once it is judged. */
export interface Tried {
  combination: Combination;
  verdict: Verdict;
  /** The claims that it failed, or else those that it left undecided. */
  unmet: number[];
  failures: Failures;
  shortfall: number;
  /** It is undecided, and would have been played on but for the limit. */
  cutShort: boolean;
}

export const AT_ONCE = 12;
/** The search's own verdicts are rough: a pass is always confirmed, and a wrong failure only loses a candidate. */
export const ROUGH = 0.002;
/** The share of the limit for trying combinations in order, if it cannot reach them all. */
const IN_ORDER = 0.5;
/** For a close call, in multiples of the search's `careers`. */
export const MOST_CONFIRMING = 8;

export class Tuner {
  readonly tried = new Map<string, Tried>();
  readonly illegal = new Set<string>();
  /** The smallest change so far that has passed on fresh dice. */
  solution: Candidate | undefined;
  /** The one whose means come nearest to meeting every claim. */
  closest: Candidate | undefined;
  private confirmations = 0;
  private spreads: number[] = [];
  readonly looks: number[];
  private readonly freshLooks: number[];

  constructor(
    private readonly search: Search,
    readonly subjects: Subject[],
    private readonly grid: Grid,
    private limit: number,
  ) {
    this.looks = looks(firstLookAt(search, subjects, grid.combinations.length, limit / 4), search.share(1));
    this.freshLooks = looks(search.careers, search.scenario.maxCareers);
  }

  candidate(combination: Combination, dice: string): Candidate | undefined {
    const { search, subjects, grid } = this;
    return ifLegal(
      () => new Candidate(search.scenario, subjects, combination, grid.changes(combination), search.dice(dice)),
    );
  }

  /** As strict as `check`. Each attempt has a smaller share of the false alarms, so that together they keep within it. */
  async judgeAfresh(combination: Combination, wanted?: () => boolean): Promise<Candidate> {
    const { search } = this;
    const attempt = ++this.confirmations;
    const candidate = this.candidate(combination, `confirmation ${attempt}`) as Candidate;
    const tests = claimTests(search.scenario) * this.freshLooks.length;
    const alpha = FALSE_ALARMS / (attempt * (attempt + 1)) / tests;
    const [played, known] = [search.played, search.seldomVarying.size];
    await judgeAll(search, [candidate], this.freshLooks, alpha, wanted, MOST_CONFIRMING);
    // A figure that never varies takes `maxCareers` to judge, which must not use up the search's own careers.
    if (search.seldomVarying.size > known) this.limit += search.played - played;
    return candidate;
  }

  /** Gives the nearest miss figures for every claim on fresh dice, which may show that it is no miss at all. */
  async measureClosest(): Promise<void> {
    const { search } = this;
    const { combination } = this.closest as Candidate;
    let fresh = this.candidate(combination, 'nearest miss') as Candidate;
    await judgeAll(search, [fresh], [search.careers], FALSE_ALARMS / claimTests(search.scenario));
    if (fresh.verdict === 'pass') fresh = await this.judgeAfresh(combination);
    this.reconcile(fresh);
    this.closest = fresh;
    if (fresh.verdict === 'pass') this.solution = fresh;
  }

  /** Makes a later look at a combination and the search's own record of it agree, so that it has one verdict. */
  reconcile(later: Candidate): void {
    const earlier = this.tried.get(String(later.combination));
    if (!earlier) return;
    later.keep(earlier.failures);
    const { verdict, failures } = later;
    const cutShort = earlier.cutShort && verdict === 'undecided';
    Object.assign(earlier, { verdict, unmet: later.claimsThat(verdict), failures, cutShort });
  }

  private isNew(combination: Combination): boolean {
    return !this.tried.has(String(combination)) && !this.illegal.has(String(combination));
  }

  private improves(combination: Combination): boolean {
    return !this.solution || this.grid.size(combination) < this.grid.size(this.solution.combination);
  }

  /** Whether it is not yet judged, and would be a smaller change than the solution. */
  private readonly isWanted = (combination: Combination): boolean =>
    this.isNew(combination) && this.improves(combination);

  get untried(): number {
    return this.grid.combinations.filter(this.isWanted).length;
  }

  /** Claims are in different units, so each miss is counted in its metric's spread under the rules as written. */
  private shortfall({ misses }: Candidate): number {
    return misses.reduce((sum, miss, at) => sum + miss / this.spreads[at], 0);
  }

  note(candidate: Candidate, cutShort = false): void {
    const { combination, verdict, failures } = candidate;
    const shortfall = this.shortfall(candidate);
    const unmet = candidate.claimsThat(verdict);
    this.tried.set(String(combination), { combination, verdict, unmet, failures, shortfall, cutShort });
    if (!this.closest || shortfall < this.shortfall(this.closest)) this.closest = candidate;
  }

  /** Judges the rules as written. */
  async start(): Promise<Candidate> {
    const written = await this.judgeAfresh(this.grid.combinations[0], () => true);
    this.spreads = written.trials.flatMap((trial) =>
      trial.subject.claims.map((claim) => trial.estimate(claim).sd || Math.abs(trial.estimate(claim).mean ?? 0) || 1),
    );
    this.note(written);
    if (written.verdict === 'pass') this.solution = written;
    return written;
  }

  /** `combinations` come smallest first. It stops once this share of the limit has been played. */
  private async tryAll(combinations: Combination[], share: number): Promise<void> {
    const { search } = this;
    for (const batch of batches(combinations, AT_ONCE)) {
      if (search.played >= share * this.limit || !this.improves(batch[0])) return;
      const candidates = batch.flatMap((combination) => {
        const candidate = this.candidate(combination, 'search');
        if (!candidate) this.illegal.add(String(combination));
        return candidate ?? [];
      });
      // Once one passes, the larger ones after it can wait.
      const waits = (candidate: Candidate): boolean =>
        candidates.slice(0, candidates.indexOf(candidate)).some(({ verdict }) => verdict === 'pass');
      await judgeAll(search, candidates, this.looks, ROUGH, (each) => each.verdict !== 'fail' && !waits(each));
      for (const candidate of candidates) {
        if (!this.improves(candidate.combination)) return;
        // One that waited for a pass that was not confirmed has not had its turn.
        if (candidate.verdict === 'undecided' && waits(candidate)) continue;
        // One before it may since have shown that the figure is constant.
        if (candidate.hasSeenLittle && candidate.careers === search.share(1))
          await judgeAll(search, [candidate], this.looks.slice(-1), ROUGH);
        const isHopeful = candidate.verdict !== 'fail' && (candidate.seemsToPass || candidate.hasSeenLittle);
        const cutShort = isHopeful && candidate.verdict === 'undecided' && search.played >= this.limit;
        this.note(candidate, cutShort);
        if (!isHopeful || cutShort) continue;
        const fresh = await this.judgeAfresh(candidate.combination);
        this.note(fresh);
        if (fresh.verdict === 'pass') this.solution = fresh;
      }
    }
  }

  private nextAround(combinations: Combination[]): Combination[] {
    const { grid } = this;
    for (const combination of combinations) {
      const near = grid.neighbours(combination).filter(this.isWanted);
      if (near.length > 0) return near.sort((a, b) => grid.size(a) - grid.size(b));
    }
    return [];
  }

  async find(): Promise<void> {
    const { search, grid } = this;
    const remaining = (): Combination[] => grid.combinations.filter(this.isWanted);
    await this.tryAll(remaining(), IN_ORDER);
    while (search.played < this.limit && grid.combinations.some(this.isWanted)) {
      const promising = [...this.tried.values()]
        .sort((a, b) => a.shortfall - b.shortfall)
        .map(({ combination }) => combination);
      const next = this.nextAround(this.solution ? [this.solution.combination] : promising);
      await this.tryAll(next.length > 0 ? next : remaining(), 1);
    }
  }
}

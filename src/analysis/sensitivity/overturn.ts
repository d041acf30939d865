import { sum } from 'simple-statistics';
import type { Metric } from '../../kit/game.js';
import { highest } from '../../kit/play/lists.js';
import type { Cell } from '../../scenario/cells.js';
import { playAlike } from '../../scenario/setup.js';
import type { Value } from '../../scenario/values.js';
import type { Estimate } from '../../stats/estimate.js';
import { InputError } from '../../text/problem.js';
import {
  affordable,
  ClaimTrial,
  evenRisks,
  firstLookAt,
  type Subject,
  settle,
  settleConstants,
  subjectsOf,
} from '../claim-trial.js';
import { type ClaimResult, claimResult, FALSE_ALARMS, type Judgement, looks, type Verdict } from '../claims.js';
import { ifLegal, type Search } from '../search.js';
import { allMovable, isGuess, laddersOf, type Movable, type Named, named, stretchOf } from './movable.js';
import type { Playable } from './playable.js';

/** Which single assumed setting or reading, anywhere in its plausible range, would reverse each claim's verdict. */

export interface Overturn extends Named {
  /** The nearest value found to do it. */
  to: Value;
  /** How far that is towards the end of the plausible range, up to 1. Another reading counts as 0. */
  stretch: number;
  estimate: Estimate;
}

/** A claim at one point of the sweep. */
export interface ClaimFooting {
  claim: ClaimResult;
  metric: Metric;
  /** How many settings were tried. None is, while the claim itself is undecided. */
  tried: number;
  /** The nearest first. */
  overturnedBy: Overturn[];
  /** Changes that seem to overturn it, but not beyond chance. */
  doubtful: Overturn[];
  /** How many changes seem not to, but not beyond chance, and which. */
  unsettled: number;
  unsettledBy: Overturn[];
}

/** One setting, pushed one way under one subject. */
interface Push {
  movable: Movable;
  rungs: Value[];
  subject: Subject;
  trials: Map<number, ClaimTrial | undefined>;
  /** The furthest rung that is legal. */
  end: number;
}

export const MOST_SUBJECTS = 24;
/** In multiples of the search's `careers`. */
const ALLOWANCE = 40;
const CLOSE_CALL = 4;
/** A change is let go on less evidence than it takes to blame one. */
const LETTING_GO = 0.05;
/** A designer's own setting often has a best value inside its range, as a price does, which the ends would miss. */
const FEWEST_OWN_RUNGS = 4;

export class Overturner {
  private readonly subjects: Subject[];
  private readonly unchanged = new Map<Subject, ClaimTrial>();
  private readonly pushes: Push[] = [];
  private readonly settings: number;
  private limit = 0;
  private looks: number[] = [];

  /** `only` narrows the settings to these. */
  constructor(
    private readonly search: Search,
    private readonly playable: Playable,
    private readonly only?: Movable[],
  ) {
    this.subjects = subjectsOf(search.scenario);
    this.settings = only?.length ?? this.guesses(search.scenario.cells[0]).length;
    if (this.subjects.length > MOST_SUBJECTS) {
      throw new InputError(
        `the claims are about ${this.subjects.length} different cells or pairs, and the limit is ${MOST_SUBJECTS}. Narrow them with "where", or give --no-claims.`,
        { file: search.scenario.file },
      );
    }
  }

  /** About how many careers `test` plays. Each cell has its own claims to judge, and a first look at every setting. */
  get cost(): number {
    const { search, subjects } = this;
    const cells = sum(subjects.map((subject) => subject.cells.length));
    const perCell = search.careers + 2 * this.settings * search.firstLook;
    return cells > 0 ? Math.max(search.share(ALLOWANCE), search.share(0.6 * ALLOWANCE) + cells * perCell) : 0;
  }

  async test(): Promise<void> {
    const { search, subjects } = this;
    const { scenario } = search;
    search.stage('Testing the claims');
    for (const subject of subjects) this.unchanged.set(subject, new ClaimTrial(scenario, subject, {}, scenario.seed));
    const claims = sum(subjects.map((subject) => subject.claims.length));
    const own = looks(search.careers, scenario.maxCareers);
    await settle(
      search,
      [...this.unchanged.values()],
      own,
      () => evenRisks(FALSE_ALARMS / 4 / claims / own.length),
      (open, look) => open.filter((trial) => trial.isWorthPlayingTo(look, search.careers, CLOSE_CALL)),
    );

    for (const subject of subjects) this.addPushes(subject);
    // Every push gets a first look, whatever that costs, and some careers are always kept for the later ones.
    const allowance = search.share(ALLOWANCE);
    const rungs = sum(this.pushes.map(({ end }) => end + 1)) / subjects.length;
    this.looks = looks(firstLookAt(search, subjects, rungs, allowance * 0.2), search.share(1));
    const firstLooks = (trials: (ClaimTrial | undefined)[]): number =>
      sum(trials.map((trial) => trial?.cost(this.looks[0]) ?? 0));
    const ends = this.pushes.map((push) => this.trialAt(push, push.end));
    const first = firstLooks(ends);
    this.limit = search.played + Math.max(allowance * 0.8, first + allowance * 0.4);
    await this.decide(ends);
    const inside = this.onTheWay(Math.floor((allowance * 0.2) / first));
    this.limit += 2 * firstLooks(inside);
    await this.decide(inside);
    this.limit += allowance * 0.2;
    search.stage('Finding the nearest values that overturn them');
    for (let next = this.halfways(); next.length > 0; next = this.halfways()) await this.decide(next);
  }

  private was(subject: Subject, claim: number): Verdict {
    return this.unchanged.get(subject)?.verdict(claim) ?? 'undecided';
  }

  private guesses({ setup }: Cell): Movable[] {
    const { only } = this;
    const guesses = allMovable(this.search.scenario.game, setup).movables.filter(isGuess);
    const wanted = guesses.flatMap((each) => {
      const chosen = only?.find(({ path }) => path === each.path);
      if (chosen?.hasGivenRange) return { ...each, scale: chosen.scale };
      return chosen || !only ? each : [];
    });
    return this.playable.narrowed(wanted);
  }

  private addPushes(whole: Subject): void {
    const subject = { ...whole, claims: whole.claims.filter((claim) => this.was(whole, claim) !== 'undecided') };
    if (subject.claims.length === 0) return;
    this.unchanged.set(subject, this.unchanged.get(whole) as ClaimTrial);
    for (const movable of this.guesses(whole.cells[whole.cells.length - 1])) {
      for (const { rungs } of laddersOf(movable)) {
        const push: Push = { movable, rungs, subject, trials: new Map(), end: rungs.length - 1 };
        while (push.end >= 0 && !this.trialAt(push, push.end)) push.end--;
        if (push.end >= 0 && this.isFelt(push)) this.pushes.push(push);
      }
    }
  }

  /** A variant or a sweep that gives the setting, even at its usual value, would undo the push. */
  private isFelt({ subject, trials, end }: Push): boolean {
    const { cells } = (trials.get(end) as ClaimTrial).group.group;
    return cells.some(({ setup }, at) => !playAlike(setup, subject.cells[at].setup));
  }

  private trialAt({ movable, rungs, subject, trials }: Push, rung: number): ClaimTrial | undefined {
    const { scenario } = this.search;
    const make = (): ClaimTrial => new ClaimTrial(scenario, subject, { [movable.path]: rungs[rung] }, scenario.seed);
    if (!trials.has(rung)) trials.set(rung, ifLegal(make));
    return trials.get(rung);
  }

  /** How many standard errors a trial leans towards reversing a claim's verdict. */
  private lean(trial: ClaimTrial, claim: number): number {
    const { margin, estimate } = trial.judgements.get(claim) ?? {};
    const sign = this.was(trial.subject, claim) === 'pass' ? -1 : 1;
    return margin == null ? -Infinity : (sign * margin) / (estimate?.se || 1e-12);
  }

  private overturns(trial: ClaimTrial | undefined, claim: number): boolean {
    return trial !== undefined && !['undecided', this.was(trial.subject, claim)].includes(trial.verdict(claim));
  }

  private async decide(wanted: (ClaimTrial | undefined)[]): Promise<void> {
    const { search } = this;
    const trials = wanted.filter((trial) => trial !== undefined);
    const tests = sum(this.pushes.map(({ subject, end }) => subject.claims.length * (end + 1)));
    const strict = FALSE_ALARMS / 4 / tests / this.looks.length;
    const lean = (trial: ClaimTrial): number => Math.max(...trial.undecided.map((claim) => this.lean(trial, claim)));
    const likeliestFirst = (open: ClaimTrial[]): ClaimTrial[] => open.toSorted((a, b) => lean(b) - lean(a) || 0);
    await settle(
      search,
      trials,
      this.looks,
      (claim, { subject }) => ({ ...evenRisks(strict), [this.was(subject, claim)]: LETTING_GO }),
      // A look may take half of what is left, for the likeliest, so that the later looks are never starved.
      (open, look) => affordable(likeliestFirst(open), look, (this.limit - search.played + search.waited) / 2),
    );
    // Only a constant that would overturn a claim is worth so many careers.
    await settleConstants(search, likeliestFirst(trials.filter((trial) => lean(trial) > 0)), strict);
  }

  private nearest(push: Push, claim: number): number | undefined {
    return [...push.trials.keys()].sort((a, b) => a - b).find((rung) => this.overturns(push.trials.get(rung), claim));
  }

  /** An effect may turn back, so a push whose end has left a claim standing is tried short of it too. */
  private onTheWay(affordableRungs: number): (ClaimTrial | undefined)[] {
    return this.pushes.flatMap((push) => {
      if (push.subject.claims.every((claim) => this.nearest(push, claim) !== undefined)) return [];
      const fewest = this.search.isOfMechanic(push.movable.path) ? FEWEST_OWN_RUNGS : 1;
      const count = Math.min(Math.max(fewest, affordableRungs), push.end + 1);
      const rungs = Array.from({ length: count - 1 }, (_, at) => Math.round(((at + 1) * (push.end + 1)) / count) - 1);
      return rungs.map((rung) => this.trialAt(push, rung));
    });
  }

  /** Bisects between each rung that overturns a claim and the furthest below it that has been tried. */
  private halfways(): (ClaimTrial | undefined)[] {
    const wanted = this.pushes.flatMap((push) =>
      push.subject.claims.flatMap((claim) => {
        const high = this.nearest(push, claim) ?? 0;
        const low = Math.max(-1, ...[...push.trials.keys()].filter((rung) => rung < high));
        return high - low > 1 ? [{ push, rung: (low + high) >> 1 }] : [];
      }),
    );
    return [...new Set(wanted.map(({ push, rung }) => this.trialAt(push, rung)))];
  }

  private footing(subject: Subject, claim: number, own: ClaimTrial, judgement: Judgement): ClaimFooting {
    const { scenario } = this.search;
    const pushes = this.pushes.filter(
      (push) =>
        push.subject.cells === subject.cells &&
        push.subject.claims.includes(claim) &&
        push.trials.get(push.end)?.judgements.has(claim),
    );
    const at = (push: Push, rung: number): ClaimTrial => push.trials.get(rung) as ClaimTrial;
    const told = (push: Push, rung: number): Overturn => ({
      ...named(push.movable),
      to: push.rungs[rung],
      stretch: stretchOf(push.movable, push.rungs, rung),
      estimate: at(push, rung).estimate(claim),
    });
    const open = pushes.flatMap((push) => {
      const rungs = [...push.trials.keys()].filter(
        (rung) => push.trials.get(rung)?.judgements.get(claim)?.verdict === 'undecided',
      );
      if (rungs.length === 0 || this.nearest(push, claim) !== undefined) return [];
      const rung = highest(rungs, (each) => this.lean(at(push, each), claim));
      return { change: told(push, rung), isDoubtful: this.lean(at(push, rung), claim) > 0 };
    });
    const [doubtful, unsettledBy] = [true, false].map((wanted) =>
      open.filter(({ isDoubtful }) => isDoubtful === wanted).map(({ change }) => change),
    );
    const shift = ({ estimate }: Overturn): number => Math.abs((estimate.mean ?? 0) - (judgement.estimate.mean ?? 0));
    return {
      claim: claimResult(scenario, { ...scenario.claims[claim], points: [subject.point] }, [judgement]),
      metric: own.metric(claim),
      tried: new Set(pushes.map(({ movable }) => movable)).size,
      overturnedBy: pushes
        .flatMap((push) => {
          const rung = this.nearest(push, claim);
          return rung === undefined ? [] : [told(push, rung)];
        })
        .sort((a, b) => a.stretch - b.stretch || shift(b) - shift(a)),
      doubtful: doubtful.sort((a, b) => shift(b) - shift(a)),
      unsettled: unsettledBy.length,
      unsettledBy,
    };
  }

  /** In the order of the claims, as far as they have been judged. */
  get footings(): ClaimFooting[] {
    return this.search.scenario.claims.flatMap((_, claim) =>
      this.subjects.flatMap((subject) => {
        const own = this.unchanged.get(subject);
        const judgement = own?.judgements.get(claim);
        return own && judgement ? [this.footing(subject, claim, own, judgement)] : [];
      }),
    );
  }
}

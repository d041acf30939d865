import type { Game } from '../../kit/game.js';
import { highest } from '../../kit/play/lists.js';
import type { PlainSetup } from '../../scenario/setup.js';
import type { Estimate } from '../../stats/estimate.js';
import { isDetected } from '../search.js';
import { differences, type Play, policyDifferences, type Table, withAnswers } from './plays.js';
import type { Described } from './repertoire.js';
import { ALPHA, cooperate, type Effect, Responder, type Settling } from './responses.js';
import type { TableTrials } from './table-trials.js';

/** What the whole table gets: when it is selfish, when it cooperates, when it free-rides, and under each variant. */

/** A way for the whole table to play, and what each gets from it. */
export interface Outcome {
  plays: Described[];
  /** For each seat, the answers that differ from the scenario's. */
  switched: Play[];
  /** What they decide together, where it differs from the scenario, by its path under `policy`. */
  policy: Play;
  own: Estimate[];
  shared: Estimate;
}

export interface FreeRiding {
  /** For each seat, when it alone gives nothing at the written table. */
  alone: (Effect & { pays: boolean })[];
  /** The shared payoff when nobody gives anything. */
  everyone: Estimate;
}

/** A variant less the audited one, in the shared payoff. */
export interface VariantEffect {
  variant: string;
  /** With both played as written. */
  fixed: Estimate;
  /** With each played as its own selfish players end up playing it. */
  adapted: Estimate;
  outcome: Settling['outcome'];
  members: string[];
  plays: Described[];
  /** Whether it differs from the audited variant in nothing but how they play. */
  isOnlyPlay: boolean;
  /** The members who, once they adapt, no longer play as this variant has them play. */
  abandoned: string[];
}

export interface TablesCompared {
  tables?: Record<'written' | 'selfish' | 'cooperative', Outcome>;
  /** The shared payoff at the selfish table, less that at the cooperative one. */
  selfishness?: Estimate;
  /** If cooperation changes the policy: its shared payoff, less that of the same plays under the written policy. */
  policyGain?: Estimate;
  /** Numbers of that policy that the search followed as far as it may. Further on may pay more. */
  furthestPolicy?: Play;
}

export async function freeRiding(trials: TableTrials): Promise<FreeRiding | undefined> {
  const { written, freeRide } = trials.repertoire;
  const { own, shared } = trials.payoffs;
  const seats = [...written.plays.keys()];
  if (!freeRide || seats.length < 2) return undefined;
  const riders = [...seats.map((seat) => [seat]), seats];
  const tables = [written, ...riders.map((some) => withAnswers(written, some, freeRide))];
  const { estimate, difference } = await trials.measure(tables, 'free rides', 0.4);
  const alone = own.map(({ name }, seat) => {
    const gain = difference(seat + 1, 0, name);
    return {
      own: gain,
      shared: difference(seat + 1, 0, shared.name),
      pays: isDetected(gain, ALPHA) && (gain.mean ?? 0) > 0,
    };
  });
  return { alone, everyone: estimate(tables.length - 1, shared.name) };
}

export async function compareTables(trials: TableTrials, selfish: Table): Promise<TablesCompared> {
  const { repertoire, payoffs } = trials;
  const shared = payoffs.shared.name;
  const found = await cooperate(trials);
  const { written } = repertoire;
  const plain = { ...found, policy: written.policy };
  const candidates = [plain, found, selfish, written];
  const heat = await trials.confirm(candidates, 'best table', shared);
  const leads = candidates.map((_, at) => heat.difference(at, 0, shared));
  // A new policy stays only if it helps on fresh dice too. And the search may have gone past a better table for all.
  const helps = (leads[1].low ?? leads[1].mean ?? 0) > 0;
  const best = candidates[highest(helps ? [1, 2, 3] : [0, 2, 3], (at) => leads[at].mean ?? 0)];
  const tables = [written, selfish, best, { ...best, policy: written.policy }];
  const { estimate, difference } = await trials.measure(tables, 'tables', 1, [
    [1, 2],
    [2, 3],
  ]);
  const outcome = (at: number): Outcome => ({
    plays: tables[at].plays.map((play) => repertoire.describe(play)),
    switched: tables[at].plays.map((play, seat) => differences(play, written.plays[seat])),
    policy: differences(tables[at].policy, written.policy),
    own: payoffs.own.map(({ name }) => estimate(at, name)),
    shared: estimate(at, shared),
  });
  const furthest = repertoire.furthest([policyDifferences(best.policy, written.policy)]);
  return {
    tables: { written: outcome(0), selfish: outcome(1), cooperative: outcome(2) },
    selfishness: difference(1, 2, shared),
    policyGain: Object.keys(outcome(2).policy).length > 0 ? difference(2, 3, shared) : undefined,
    furthestPolicy: Object.keys(furthest).length > 0 ? furthest : undefined,
  };
}

/** All of a setup but how its members play. */
function allButPlay({ members, strategies: _, ...rest }: PlainSetup, { decisions }: Game): string {
  const isPlay = (key: string): boolean => key === 'strategy' || Object.hasOwn(decisions, key);
  return JSON.stringify([rest, members.map((member) => Object.entries(member).filter(([key]) => !isPlay(key)))]);
}

export async function adapt(trials: TableTrials, selfish: Table, other: TableTrials): Promise<VariantEffect> {
  const { repertoire } = other;
  const { variant, setup } = repertoire.cell;
  const { settling, table } = await new Responder(other).settle();
  const tables = [trials.repertoire.written, setup, selfish, repertoire.setup(table)];
  const { difference } = await trials.measure(tables, 'variants', 1, [
    [1, 0],
    [3, 2],
  ]);
  const { name } = trials.payoffs.shared;
  const { game } = trials.search.scenario;
  const hasStopped = (member: { name: string }, seat: number): boolean => {
    const { cell, written } = trials.repertoire;
    const usual = written.plays[cell.setup.members.findIndex((each) => each.name === member.name)];
    const own = usual ? differences(repertoire.written.plays[seat], usual) : {};
    return Object.keys(differences(own, table.plays[seat])).length > 0;
  };
  return {
    variant,
    fixed: difference(1, 0, name),
    adapted: difference(3, 2, name),
    outcome: settling.outcome,
    members: setup.members.map((member) => member.name),
    plays: table.plays.map((play) => repertoire.describe(play)),
    isOnlyPlay: allButPlay(trials.repertoire.cell.setup, game) === allButPlay(setup, game),
    abandoned: setup.members.filter(hasStopped).map((member) => member.name),
  };
}

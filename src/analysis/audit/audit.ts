import { sum } from 'simple-statistics';
import type { Game, Metric } from '../../kit/game.js';
import { highest } from '../../kit/play/lists.js';
import type { Cell } from '../../scenario/cells.js';
import { type CellChoice, pickCell } from '../../scenario/pick.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { PlainSetup } from '../../scenario/setup.js';
import { readNumber } from '../../scenario/values.js';
import type { Estimate } from '../../stats/estimate.js';
import { tidy } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import { type Answer, isDetected, Search, type Searching, type SizeChoice } from '../search.js';
import { auditOptions, type OptionAudit } from './options.js';
import { type PayoffChoices, payoffTexts, readPayoffs } from './payoffs.js';
import { screenAnswers } from './playable.js';
import {
  type Described,
  differences,
  type Play,
  policyDifferences,
  Repertoire,
  type Table,
  withAnswers,
} from './repertoire.js';
import { ALPHA, cooperate, type Effect, Responder, type Response, type Settling } from './responses.js';
import { TableTrials } from './table-trials.js';

/** What self-interested players would do, and which of their options are real choices. */

export interface AuditChoices extends CellChoice, PayoffChoices, SizeChoice {
  /** The smallest change in their own payoff that a player would care about. */
  margin?: number | string;
  /** False leaves the other variants out. True keeps them all, even in a game too slow to afford them. */
  variants?: boolean;
}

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

/** The audit of one cell. Parts are missing only if the search was interrupted. */
export interface CellAudit {
  cell: Cell;
  own: Metric[];
  shared: Metric;
  /** If that is a metric with a minus sign: the metric. */
  negated?: Metric;
  /** For each seat. */
  margins: number[];
  /** For each seat, against the others as written. */
  responses: Response[];
  settling?: Settling;
  tables?: Record<'written' | 'selfish' | 'cooperative', Outcome>;
  /** The shared payoff at the selfish table, less that at the cooperative one. */
  selfishness?: Estimate;
  /** If cooperation changes the policy: its shared payoff, less that of the same plays under the written policy. */
  policyGain?: Estimate;
  /** Numbers of that policy that the search followed as far as it may. Further on may pay more. */
  furthestPolicy?: Play;
  /** Written formulas whose numbers the search left alone, as others might stop play. */
  unvaried?: string[];
  freeRiding?: FreeRiding;
  options: OptionAudit[];
  variants: VariantEffect[];
}

export interface Audit extends Answer, Required<PayoffChoices> {
  /** One for each point of the sweep, unless `where` picks one. */
  audits: CellAudit[];
  /** The variants that the players did not adapt to, as that would have taken too long. */
  leftOut: string[];
  /** The scenario's. */
  variants: string[];
}

export const MOST_AUDITED_POINTS = 4;
export const MOST_ADAPTED_CELLS = 24;
/** Two points of a share; for other payoffs, the same part of their spread as that is of an even share's. */
const SHARE_MARGIN = 0.02;
/**
 * About how many careers one point takes, as measured on the built-in games. Most go to races, each of which tries
 * every answer: so many for each seat's response, for each option, and for each variant.
 */
function costOf([{ search, repertoire }, ...others]: TableTrials[]): number {
  const { written, answers, options } = repertoire;
  const race = (share: number): number => Object.values(answers).flat().length * search.share(share);
  const perSeat = (20 + 12 * others.length) * race(1 / 40) + 3 * options.length * race(1 / 80);
  return written.plays.length * (perSeat + search.share(8 + 3 * others.length));
}

async function setMargins(trials: TableTrials, chosen: number | undefined): Promise<void> {
  const { own, shared } = trials.payoffs;
  const { estimate } = await trials.measure([trials.repertoire.written], 'spread', 0.1);
  const missing = [shared, ...own].find(({ name }) => estimate(0, name).mean === null);
  if (missing)
    throw new InputError(`no career counted towards the payoff "${missing.label}". Choose one that every career has.`);
  for (const { name, kind } of [shared, ...own])
    trials.margins.set(name, kind === 'share' ? SHARE_MARGIN : tidy(2 * SHARE_MARGIN * (estimate(0, name).sd ?? 0), 2));
  if (chosen !== undefined) for (const { name } of own) trials.margins.set(name, chosen);
}

async function freeRiding(trials: TableTrials): Promise<FreeRiding | undefined> {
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

async function compareTables(
  trials: TableTrials,
  selfish: Table,
): Promise<Pick<CellAudit, 'tables' | 'selfishness' | 'policyGain' | 'furthestPolicy'>> {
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
function groundOf({ members, strategies: _, ...rest }: PlainSetup, { decisions }: Game): string {
  const isPlay = (key: string): boolean => key === 'strategy' || Object.hasOwn(decisions, key);
  return JSON.stringify([rest, members.map((member) => Object.entries(member).filter(([key]) => !isPlay(key)))]);
}

async function adapt(trials: TableTrials, selfish: Table, other: TableTrials): Promise<VariantEffect> {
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
    isOnlyPlay: groundOf(trials.repertoire.cell.setup, game) === groundOf(setup, game),
    abandoned: setup.members.filter(hasStopped).map((member) => member.name),
  };
}

/** Fills `audits` in as it goes, so that an interrupt loses nothing. */
async function auditCell(
  [trials, ...others]: TableTrials[],
  margin: number | undefined,
  audits: CellAudit[],
): Promise<void> {
  const { search, repertoire, payoffs } = trials;
  const { cell, written } = repertoire;
  const { own, shared, negated } = payoffs;
  await setMargins(trials, margin);
  await screenAnswers(trials);
  const margins = own.map(({ name }) => trials.margin(name));
  const audit: CellAudit = { cell, own, shared, negated, margins, responses: [], options: [], variants: [] };
  if (repertoire.unvaried.length > 0) audit.unvaried = repertoire.unvaried;
  audits.push(audit);

  let responder = new Responder(trials);
  async function respond(): Promise<Table[]> {
    search.stage("Finding each seat's best response");
    const bests: Table[] = [];
    for (const seat of written.plays.keys()) {
      const { response, table } = await responder.respond(written, seat);
      audit.responses[seat] = response;
      bests.push(table);
    }
    return bests;
  }
  const bests = await respond();
  search.stage('Banning and forcing options');
  audit.options = await auditOptions(trials, bests);
  // What the options taught goes into every later search, and may improve the responses.
  if (repertoire.combinations.length > 0) {
    for (const other of others) for (const changes of repertoire.combinations) other.repertoire.learn(changes);
    responder = new Responder(trials);
    await respond();
  }
  search.stage('Letting the players adapt');
  const { settling, table: selfish } = await responder.settle();
  audit.settling = settling;
  search.stage('Finding the best cooperative play');
  Object.assign(audit, await compareTables(trials, selfish));
  audit.freeRiding = await freeRiding(trials);
  for (const other of others) {
    search.stage(`Adapting to ${other.repertoire.cell.variant}`);
    await setMargins(other, margin);
    await screenAnswers(other);
    audit.variants.push(await adapt(trials, selfish, other));
  }
}

/** For each point: the audited cell, then the other variants. */
function cellsToAudit(scenario: Scenario, choices: AuditChoices): Cell[][] {
  const { cells, file } = scenario;
  const picked = pickCell(scenario, choices);
  const audited =
    Object.keys(choices.where ?? []).length > 0 ? [picked] : cells.filter(({ variant }) => variant === picked.variant);
  const others = (own: Cell): Cell[] => cells.filter((cell) => cell.point === own.point && cell !== own);
  const all = audited.map((cell) => [cell, ...(choices.variants === false ? [] : others(cell))]);
  if (all.length > MOST_AUDITED_POINTS) {
    throw new InputError(
      `the sweep has ${all.length} points, and the limit for an audit is ${MOST_AUDITED_POINTS}. Pick one with --where.`,
      { file },
    );
  }
  if (all.flat().length > MOST_ADAPTED_CELLS) {
    throw new InputError(
      `players would adapt to ${all.flat().length} cells, and the limit is ${MOST_ADAPTED_CELLS}. Remove variants, or give --no-variants.`,
      { file },
    );
  }
  return all;
}

export async function findAudit(scenario: Scenario, choices: AuditChoices, searching: Searching): Promise<Audit> {
  const audited = cellsToAudit(scenario, choices);
  const search = new Search(scenario, searching, audited[0][0], choices);
  const margin =
    choices.margin === undefined
      ? undefined
      : readNumber({ value: String(choices.margin), place: { file: '--margin' } }, [0, Infinity]);
  const points = audited.map((cells) =>
    cells.map(
      (cell) =>
        new TableTrials(search, new Repertoire(scenario, cell), readPayoffs(scenario, cell, choices), new Map()),
    ),
  );
  const leftOut: string[] = [];
  while (!search.fit(() => sum(points.map(costOf))) && points[0].length > 1 && choices.variants !== true) {
    const [last] = points.flatMap((cellTrials) => cellTrials.splice(-1));
    leftOut.unshift(last.repertoire.cell.variant);
  }
  const audits: CellAudit[] = [];
  const answer = await search.run(async () => {
    for (const [at, cellTrials] of points.entries()) {
      search.expect(sum(points.slice(at).map(costOf)));
      await auditCell(cellTrials, margin, audits);
    }
  });
  return { ...answer, ...payoffTexts(scenario, choices), leftOut, audits, variants: scenario.variants };
}

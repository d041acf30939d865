import { sum } from 'simple-statistics';
import type { Metric } from '../../kit/game.js';
import type { Cell } from '../../scenario/cells.js';
import { type CellChoice, pickCell } from '../../scenario/pick.js';
import type { Scenario } from '../../scenario/scenario.js';
import { readNumber } from '../../scenario/values.js';
import { Unplayable } from '../../simulate/simulation.js';
import { tidy } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import { type Answer, Search, type Searching, type SizeChoice } from '../search.js';
import { isPartlyVaried, isTooFrail } from './answers.js';
import { auditOptions, type OptionAudit } from './options.js';
import {
  adapt,
  compareTables,
  type FreeRiding,
  freeRiding,
  type TablesCompared,
  type VariantEffect,
} from './outcomes.js';
import { type PayoffChoices, payoffTexts, readPayoffs } from './payoffs.js';
import { screenAnswers } from './playable.js';
import type { Play, Table } from './plays.js';
import { Repertoire } from './repertoire.js';
import { Responder, type Response, type Settling } from './responses.js';
import { TableTrials } from './table-trials.js';
import { scoutThresholds } from './thresholds.js';

/** What self-interested players would do, and which of their options are real choices. */

export interface AuditChoices extends CellChoice, PayoffChoices, SizeChoice {
  /** The smallest change in their own payoff that a player would care about. */
  margin?: number | string;
  /** False leaves the other variants out. True keeps them all, even in a game too slow to afford them. */
  variants?: boolean;
}

/** The audit of one cell. Parts are missing only if the search was interrupted. */
export interface CellAudit extends TablesCompared {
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
  /** Written formulas whose numbers the search left alone, as others might stop play. */
  unvaried?: string[];
  /** Written formulas with more numbers than the search varies. */
  partlyVaried?: string[];
  /** Thresholds that still lost to a plain answer, but were gaining on it, when the search gave them up. */
  cutShort?: Play;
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

interface Approach {
  margin: number | undefined;
  scouts: boolean;
}

async function prepare(trials: TableTrials, { margin, scouts }: Approach): Promise<void> {
  await setMargins(trials, margin);
  await screenAnswers(trials);
  if (scouts) await scoutThresholds(trials);
}

/** Fills `audits` in as it goes, so that an interrupt loses nothing. */
async function auditCell([trials, ...others]: TableTrials[], approach: Approach, audits: CellAudit[]): Promise<void> {
  const { search, repertoire, payoffs } = trials;
  const { cell, written } = repertoire;
  const { own, shared, negated } = payoffs;
  await prepare(trials, approach);
  const margins = own.map(({ name }) => trials.margin(name));
  const audit: CellAudit = { cell, own, shared, negated, margins, responses: [], options: [], variants: [] };
  const [unvaried, partlyVaried] = [isTooFrail, isPartlyVaried].map((test) => repertoire.writtenFormulas(test));
  if (unvaried.length > 0) audit.unvaried = unvaried;
  if (partlyVaried.length > 0) audit.partlyVaried = partlyVaried;
  if (Object.keys(repertoire.cutShort).length > 0) audit.cutShort = repertoire.cutShort;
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
    await prepare(other, approach);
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
  const trialsFor = (cell: Cell): TableTrials =>
    new TableTrials(search, new Repertoire(scenario, cell), readPayoffs(scenario, cell, choices), new Map());
  const points = audited.map((cells) => cells.map(trialsFor));
  const leftOut: string[] = [];
  while (!search.fit(() => sum(points.map(costOf))) && points[0].length > 1 && choices.variants !== true) {
    const [last] = points.flatMap((cellTrials) => cellTrials.splice(-1));
    leftOut.unshift(last.repertoire.cell.variant);
  }
  const audits: CellAudit[] = [];
  const answer = await search.run(async () => {
    for (const [at, cellTrials] of points.entries()) {
      search.expect(sum(points.slice(at).map(costOf)));
      try {
        await auditCell(cellTrials, { margin, scouts: true }, audits);
      } catch (error) {
        // A far threshold may stop play too seldom for a short trial to have seen it.
        if (!(error instanceof Unplayable) || cellTrials.every(({ repertoire }) => repertoire.scouted.size === 0))
          throw error;
        search.leaveOut('Thresholds far from those written', error);
        audits.length = at;
        const afresh = cellTrials.map(({ repertoire }) => trialsFor(repertoire.cell));
        await auditCell(afresh, { margin, scouts: false }, audits);
      }
    }
  });
  return { ...answer, ...payoffTexts(scenario, choices), leftOut, audits, variants: scenario.variants };
}

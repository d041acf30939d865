import { cellLabel } from '../../scenario/cells.js';
import { valueText } from '../../scenario/listing.js';
import type { PlainSetup } from '../../scenario/setup.js';
import type { Value } from '../../scenario/values.js';
import type { GroupCell } from '../../simulate/group.js';
import { type GroupResults, trial } from '../../simulate/simulation.js';
import type { Estimate } from '../../stats/estimate.js';
import { hasSeldomVaried } from '../../stats/support.js';
import { listed } from '../../text/names.js';
import type { Search } from '../search.js';
import type { Payoffs } from './payoffs.js';
import { addNear } from './playable.js';
import { differences, distinct, keyOf, type Play, policyDifferences, type Table, withAnswers } from './plays.js';
import type { Repertoire } from './repertoire.js';
import { sizeOf, withoutSpecks } from './rounding.js';

/** Plays tables against each other in one cell: races to find the best, and fresh dice to measure it. */

/** A search for better play by some seats, who all change alike. */
export interface Climb {
  table: Table;
  seats: number[];
  metric: string;
  /** Names the dice. Races on the same dice share their careers. */
  dice: string;
  /** The careers that every candidate gets, as a share of the search's. */
  effort: number;
  /** The only answers allowed for one decision. */
  only?: { decision: string; answers: Value[] };
  /** Whether what the band decides together may change too. */
  withPolicy?: boolean;
}

export interface BestFound {
  table: Table;
  /** The next best of the last race that changed anything, or else of the first. */
  rivals: Table[];
  /** The worst of the first race. If even that is no worse, nothing that these seats do matters. */
  worst: Table;
  tried: number;
}

/** A table's careers on one set of dice, and its mean at each look. */
interface Entrant {
  table: Table;
  group: GroupResults;
  means: Map<number, number>;
}

/** Each look doubles the careers, and keeps this share of the field. */
const KEPT = 1 / 3;
const LOOKS = 4;
const FINALISTS = 3;
const MOST_CHANGES = 6;
const MOST_RESTRICTED_CHANGES = 2;
/** In shares of the search's `careers`. */
export const CONFIRMATION = 0.4;
const LONG_LOOK = 4;
/** Sums over many careers are right to about this share of their size. */
const SPECK = 1e-11;

const againstFirst = (tables: unknown[]): [number, number][] => tables.map((_, index) => [index, 0]);

export class TableTrials {
  private entrants = new Map<string, Entrant>();
  private dice = '';

  /** `margins` gives, for each payoff, the smallest change that a player would care about. */
  constructor(
    readonly search: Search,
    readonly repertoire: Repertoire,
    readonly payoffs: Payoffs,
    readonly margins: Map<string, number>,
  ) {}

  margin(metric: string): number {
    return this.margins.get(metric) ?? 0;
  }

  /** A setup may stand for a table of another cell. */
  private cellFor(table: Table | PlainSetup): GroupCell {
    const { cell, written } = this.repertoire;
    if (!('plays' in table)) return { setup: table, label: `a variant beside ${cellLabel(cell)}` };
    const told = (whose: string, changes: Play): string[] =>
      Object.entries(changes).map(([path, answer]) => `${whose}.${path} = ${valueText(answer)}`);
    const changes = [
      ...table.plays.flatMap((play, seat) =>
        told(cell.setup.members[seat].name, differences(play, written.plays[seat])),
      ),
      ...told('policy', differences(table.policy, written.policy)),
    ];
    const label = cellLabel(cell) + (changes.length > 0 ? `, where the audit tries ${listed(changes)}` : '');
    return { setup: this.repertoire.setup(table), label };
  }

  private trial(cells: GroupCell[], metrics: string[], dice: string, pairs: [number, number][] = []): GroupResults {
    const { search, payoffs } = this;
    const { tried } = this.repertoire;
    return trial({ ...search.scenario, measures: payoffs.measures }, cells, {
      metrics,
      pairs,
      seed: search.dice(dice),
      tried,
    });
  }

  /** Plays tables side by side on dice that no race has used. */
  async measure(
    tables: (Table | PlainSetup)[],
    dice: string,
    effort: number,
    pairs = againstFirst(tables),
  ): Promise<Measured> {
    const cells = tables.map((table) => this.cellFor(table));
    const keys = cells.map(({ setup }) => JSON.stringify(setup));
    const played = [...new Set(keys)];
    const places = keys.map((key) => played.indexOf(key));
    const wanted = pairs.map((pair) => pair.map((index) => places[index]));
    const { own, shared } = this.payoffs;
    const group = this.trial(
      played.map((key) => cells[keys.indexOf(key)]),
      [shared, ...own].map(({ name }) => name),
      `measure ${dice}`,
      distinct(wanted) as [number, number][],
    );
    await this.search.play([group], this.search.share(effort));
    // A zero-sum total is nothing but specks, so the size is that of all the payoffs.
    const size = sizeOf(played.flatMap((_, at) => [shared, ...own].map(({ name }) => group.estimate(at, name))));
    const clean = (found: Estimate, metric: string): Estimate =>
      withoutSpecks(
        found,
        [shared, ...own].some(({ name, kind }) => name === metric && kind === 'share') ? SPECK : SPECK * size,
      );
    return {
      estimate: (table, metric) => clean(group.estimate(places[table], metric), metric),
      difference: (first, second, metric) => clean(group.difference(places[first], places[second], metric), metric),
    };
  }

  /** A small, steady gain may hide a rare loss, as when a player drops their insurance, so it gets a longer look. */
  async confirm(
    tables: Table[],
    dice: string,
    metric: string,
    pairs = againstFirst(tables),
    effort = CONFIRMATION,
  ): Promise<Measured> {
    const { search } = this;
    const measured = await this.measure(tables, dice, effort, pairs);
    const gaps = pairs.map(([first, second]) => measured.difference(first, second, metric));
    if (!gaps.some((gap) => gap.mean && hasSeldomVaried(gap)) || search.waited >= search.affordable / 4)
      return measured;
    search.waited += search.share(LONG_LOOK) * distinct(tables).length;
    return this.measure(tables, dice, LONG_LOOK, pairs);
  }

  private entrant(table: Table, { dice, metric }: Climb): Entrant {
    if (this.dice !== `${dice} ${metric}`) this.entrants = new Map();
    this.dice = `${dice} ${metric}`;
    const entrant = this.entrants.get(keyOf(table)) ?? {
      table,
      group: this.trial([this.cellFor(table)], [metric], `race ${dice}`),
      means: new Map(),
    };
    this.entrants.set(keyOf(table), entrant);
    return entrant;
  }

  /** Successive halving on shared dice. The first table is never dropped, and wins ties. */
  async race(tables: Table[], climb: Climb): Promise<{ ranked: Table[]; worst: Table; lead: number }> {
    let field = tables.map((table) => this.entrant(table, climb));
    const [holder] = field;
    let [worst, lead] = [holder, 0];
    for (let look = 0, careers = this.search.share(climb.effort); look < LOOKS; look++, careers *= 2) {
      if (look > 0) {
        const kept = Math.max(FINALISTS, Math.ceil(field.length * KEPT));
        field = field.filter((entrant, place) => place < kept || entrant === holder);
      }
      const behind = field.filter(({ means }) => !means.has(careers));
      await this.search.play(
        behind.map(({ group }) => group),
        careers,
      );
      for (const { group, means } of behind)
        means.set(careers, group.estimate(0, climb.metric).mean ?? -Number.MAX_VALUE);
      const mean = ({ means }: Entrant): number => means.get(careers) as number;
      field.sort((a, b) => mean(b) - mean(a) || Number(b === holder) - Number(a === holder));
      if (look === 0) worst = field[field.length - 1];
      lead = mean(field[0]) - mean(holder);
      // The last look costs the most, and only chooses between improvements.
      if (look === LOOKS - 2 && (climb.only || lead <= this.margin(climb.metric) / 4)) break;
    }
    return { ranked: field.map(({ table }) => table), worst: worst.table, lead };
  }

  /** The best of these tables, if on fresh dice it clearly leads the climb's own, by half the margin or more. */
  async better(tables: Table[], climb: Climb): Promise<Table | undefined> {
    const { table, metric, dice } = climb;
    const { ranked, lead } = await this.race(distinct([table, ...tables]), climb);
    if (lead <= this.margin(metric) / 2) return undefined;
    const { mean, low } = (await this.confirm([table, ranked[0]], dice, metric)).difference(1, 0, metric);
    return (low ?? mean ?? 0) > 0 && (mean ?? 0) > this.margin(metric) / 2 ? ranked[0] : undefined;
  }

  /** Takes the best strategy or single change of answer, then the best change to another decision, and so on. */
  async climb(climb: Climb): Promise<BestFound> {
    const { seats, only } = climb;
    const { strategies, answers, combinations } = this.repertoire;
    const found: BestFound = { table: climb.table, rivals: [], worst: climb.table, tried: 0 };
    if (only && !only.answers.includes(found.table.plays[seats[0]][only.decision])) {
      const allowed = only.answers.map((answer) => withAnswers(found.table, seats, { [only.decision]: answer }));
      [found.table] = allowed.length > 1 ? (await this.race(allowed, climb)).ranked : allowed;
    }
    let settled = only ? [only.decision] : [];
    let passes = only ? MOST_RESTRICTED_CHANGES : MOST_CHANGES;
    for (let pass = 0; pass < passes; pass++) {
      const from = found.table;
      const singles = Object.entries(answers).flatMap(([decision, all]) => {
        if (settled.includes(decision)) return [];
        return (decision === only?.decision ? only.answers : all).map((answer) => ({ [decision]: answer }));
      });
      const changes = only ? singles : [...singles, ...combinations, ...(pass === 0 ? strategies.values() : [])];
      const policies = climb.withPolicy ? this.repertoire.otherPolicies(from, settled) : [];
      const tables = distinct([from, ...changes.map((each) => withAnswers(from, seats, each)), ...policies]);
      if (tables.length === 1) break;
      const { ranked, worst, lead } = await this.race(tables, climb);
      found.tried += tables.length - 1;
      if (pass === 0) Object.assign(found, { worst, rivals: ranked });
      // A lead this small is more likely luck than skill, and would clutter the strategy with needless changes.
      // Restricted searches are many and short, so they need a longer one.
      if (lead <= this.margin(climb.metric) / (only ? 2 : 4)) break;
      Object.assign(found, { table: ranked[0], rivals: ranked });
      const won: Play = Object.assign(
        {},
        ...seats.map((seat) => differences(ranked[0].plays[seat], from.plays[seat])),
        policyDifferences(ranked[0].policy, from.policy),
      );
      const moved = Object.keys(won);
      settled = moved.length === 1 ? moved : [];
      for (const [decision, answer] of only ? [] : Object.entries(won)) {
        if (!(await addNear(this, decision, answer))) continue;
        settled = [];
        // A number is followed to its end, or the first seat would stop short of where the next one starts.
        passes++;
      }
    }
    return { ...found, rivals: found.rivals.filter((table) => keyOf(table) !== keyOf(found.table)) };
  }
}

export interface Measured {
  estimate(table: number, metric: string): Estimate;
  difference(first: number, second: number, metric: string): Estimate;
}

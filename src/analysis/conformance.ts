import { Dice } from '../dice/dice.js';
import { HAIR } from '../dice/rounding.js';
import type { Game, Narrator } from '../kit/game.js';
import { imbalance } from '../kit/ledger.js';
import { cellLabel } from '../scenario/cells.js';
import { readScenario, type Scenario } from '../scenario/scenario.js';
import { BlockValues } from '../simulate/block-values.js';
import { BLOCK, type ReadyCell } from '../simulate/group.js';
import { GroupResults } from '../simulate/simulation.js';
import { playTask } from '../simulate/task.js';
import { InputError, messageOf } from '../text/problem.js';
import { declarationFault } from './declarations.js';
import { WatchedDice } from './watched-dice.js';

/** Tests the promises that a game makes to the toolkit. Threads, shards, paired variants and replays rest on them. */

/** A later check would only repeat the fault that an earlier one found, so a cell stops at its first. */
const CHECKS = [
  'plays',
  'writes',
  'dice',
  'books',
  'repeatable',
  'independent',
  'tallies',
  'replay',
  'figures',
] as const;

export type Promised = 'declarations' | (typeof CHECKS)[number];

export interface Fault {
  check: Promised;
  /** What was seen, where, and what usually causes it. */
  message: string;
}

export interface ConformanceOptions {
  /** Every variant and cell of it is checked. By default, each ruleset and each built-in strategy is. */
  scenario?: string | object;
  /** For each cell. By default, 100. */
  careers?: number;
}

type Tallies = Record<string, Float64Array>;

interface Outcome {
  /** A row of metrics for each career. */
  rows: Float64Array[];
  tallies: Tallies;
}

interface Changes {
  narrator?: Narrator;
  sheet?: BlockValues;
  dice?: Dice;
}

const DEAF: Narrator = { chapter() {}, say() {}, plot() {} };

/** One cell of a scenario, under test. Each check gives a message if it finds a fault. */
class Trial {
  private readonly cell: ReadyCell;
  private readonly sheet: BlockValues;
  private readonly batch: Outcome;
  private readonly watched: WatchedDice;

  constructor(
    private readonly scenario: Scenario,
    private readonly results: GroupResults,
    private readonly careers: number,
  ) {
    this.cell = results.ready.cells[0];
    this.sheet = new BlockValues(scenario.game, this.cell);
    this.watched = new WatchedDice(scenario.seed, scenario.game);
    this.batch = this.play(1, careers);
  }

  private play(first: number, count: number, changes: Changes = {}): Outcome {
    const { cell } = this;
    const { narrator, sheet = this.sheet, dice = new Dice(this.scenario.seed) } = changes;
    const shapes = Object.entries(cell.shapes);
    const tallies = Object.fromEntries(
      shapes.map(([name, { rows, columns }]) => [name, new Float64Array(rows * columns)]),
    );
    const rows: Float64Array[] = [];
    while (rows.length < count) {
      sheet.play(dice, first + rows.length, Math.min(BLOCK, count - rows.length), tallies, narrator);
      for (let index = 0; index < sheet.count; index++) {
        rows.push(sheet.values.slice(index * sheet.width, index * sheet.width + cell.columns.played.length));
      }
    }
    return { rows, tallies };
  }

  /** How a career's metrics differ from those that it had in the first batch. */
  private difference(index: number, row: Float64Array): string | undefined {
    const before = this.batch.rows[index];
    const column = row.findIndex((value, at) => value !== before[at]);
    if (column < 0) return undefined;
    return `career ${index + 1} gave ${before[column]} for ${this.cell.columns.played[column].name}, and then ${row[column]}`;
  }

  private tallyDifference(tallies: Tallies): string | undefined {
    return Object.keys(tallies).find((name) =>
      tallies[name].some((count, at) => count !== this.batch.tallies[name][at]),
    );
  }

  plays(): string | undefined {
    for (const [index, row] of this.batch.rows.entries()) {
      const metric = this.cell.columns.played.find(({ kind }, column) => kind === 'amount' && row[column] < 0);
      if (metric) return `career ${index + 1} gave a negative ${metric.name}. Declare it with signed, not amount.`;
    }
    return undefined;
  }

  /** With watched dice, a compiled game is played as written. The next check reads what they saw. */
  writes(): undefined {
    const sheet = new BlockValues(this.scenario.game, this.cell);
    sheet.isGuarded = true;
    this.play(1, this.careers, { sheet, dice: this.watched });
  }

  dice(): string | undefined {
    return this.watched.repeat;
  }

  books(): string | undefined {
    const { live, columns } = this.cell;
    const places = new Map(columns.played.map(({ name }, column) => [name, column]));
    for (const resource of this.scenario.game.resources?.(live) ?? []) {
      for (const [index, row] of this.batch.rows.entries()) {
        const gap = imbalance(resource, (name) => row[places.get(name) ?? -1]);
        if (Math.abs(gap) > HAIR)
          return `the books of ${resource.label} are out by ${Math.abs(gap)} in career ${index + 1}. Change it only through its lines.`;
      }
    }
    return undefined;
  }

  repeatable(): string | undefined {
    const { rows } = this.play(1, this.careers);
    const seen = rows.map((row, index) => this.difference(index, row)).find(Boolean);
    return seen && `${seen} when played again. Draw only from the game's dice, and keep nothing outside its state.`;
  }

  independent(): string | undefined {
    for (let index = this.careers - 1; index >= 0; index--) {
      const seen = this.difference(index, this.play(index + 1, 1).rows[0]);
      if (seen)
        return `${seen} when played alone. Declare all state, or on the plain interface reset it after each block.next().`;
    }
    return undefined;
  }

  tallies(): string | undefined {
    const [broken] = Object.entries(this.batch.tallies).find(([, counts]) => !counts.every(Number.isInteger)) ?? [];
    if (broken) return `the tally "${broken}" holds something other than whole numbers.`;
    const { tallies: merged } = this.play(1, 1);
    for (let career = 2; career <= this.careers; career++) {
      for (const [name, counts] of Object.entries(this.play(career, 1).tallies)) {
        for (let at = 0; at < counts.length; at++) merged[name][at] += counts[at];
      }
    }
    const name = this.tallyDifference(merged);
    return name && `the tally "${name}" is not the sum of its careers' counts. Only add to a tally, and never read it.`;
  }

  replay(): string | undefined {
    for (let index = 0; index < Math.min(this.careers, MOST_NARRATED); index++) {
      const seen = this.difference(index, this.play(index + 1, 1, { narrator: DEAF }).rows[0]);
      if (seen) return `${seen} when narrated. Telling a career must not change it.`;
    }
    return undefined;
  }

  figures(): string | undefined {
    const { results, cell } = this;
    const { game } = this.scenario;
    results.add(playTask(results.ready, 0, this.careers).totals);
    const counted = results.counted(0);
    const tables = game.tables?.(cell.live, counted) ?? {};
    for (const [name, draw] of Object.entries(game.figures ?? {})) {
      const figure = draw({
        setup: cell.live,
        tables,
        resources: game.resources?.(cell.live) ?? [],
        estimate: counted.estimate,
      });
      if (!figure) continue;
      if (!figure.title || !figure.caption || !figure.spec)
        return `the figure "${name}" needs a title, a caption and a spec.`;
      if (!Object.hasOwn(tables, figure.table) && figure.table !== 'summary') {
        return `the figure "${name}" names the table "${figure.table}", which tables() does not give.`;
      }
      if (/\b(NaN|undefined|Infinity)\b/.test(figure.caption))
        return `the figure "${name}" has a gap in its caption: ${figure.caption}`;
    }
    return undefined;
  }
}

const MOST_NARRATED = 20;

function cellFault(scenario: Scenario, index: number, careers: number): Fault | undefined {
  const { seed, measures, cells } = scenario;
  const label = cellLabel(cells[index]);
  const group = { seed, measures, pairs: [], cells: [{ setup: cells[index].setup, label, tallied: true }] };
  let check: Promised = 'plays';
  try {
    const trial = new Trial(scenario, new GroupResults(scenario, group), careers);
    for (check of CHECKS) {
      const seen = trial[check]();
      if (seen) return { check, message: `In ${label}, ${seen}` };
    }
  } catch (error) {
    return { check, message: `In ${label}, ${messageOf(error)}` };
  }
  return undefined;
}

/** A variant for each ruleset and strategy besides the defaults. */
function everyPreset({ rulesets, strategies }: Game): object {
  const others = (presets: object): string[] => Object.keys(presets).slice(1);
  const variants = [
    ...others(rulesets).map((name) => [`ruleset ${name}`, { ruleset: name }]),
    ...others(strategies).map((name) => [`strategy ${name}`, { 'members.*.strategy': name }]),
  ];
  return { variants: Object.fromEntries(variants) };
}

/** Plays a game in several ways that must agree, and gives the first fault of each kind. None means that it conforms. */
export function checkGame(game: Game, { scenario: input, careers = 100 }: ConformanceOptions = {}): Fault[] {
  if (!Number.isInteger(careers) || careers < 2) throw new InputError('careers must be a whole number, 2 or more.');
  const message = declarationFault(game);
  if (message) return [{ check: 'declarations', message }];
  let scenario: Scenario;
  try {
    scenario = readScenario(input ?? everyPreset(game), { game });
  } catch (error) {
    if (input !== undefined) throw error;
    return [{ check: 'declarations', message: messageOf(error) }];
  }
  const faults = scenario.cells.flatMap((_, index) => cellFault(scenario, index, careers) ?? []);
  return faults.filter((fault, index) => faults.findIndex(({ check }) => check === fault.check) === index);
}

import type { Game, Measure, Setup, TallyShape } from '../kit/game.js';
import { type Columns, columnsOf, neededFor, type Reading } from '../scenario/columns.js';
import type { PlainSetup } from '../scenario/setup.js';
import { liveSetup } from './recurring.js';
import { expectTried, type Tried } from './tried.js';

/** Careers are played in blocks of this many, cut at the same places however the work is shared out. */
export const BLOCK = 250;

/** Variants that are played side by side, so that any two can be compared career by career. Plain data. */
export interface Group {
  seed: string;
  measures: Measure[];
  cells: GroupCell[];
  /** Each compares its first cell with its second. */
  pairs: [number, number][];
  /** If given, only these metrics are summed. */
  only?: string[];
  tried?: Tried;
  /** If given, each career is also written as a CSV row of these metrics. */
  rowMetrics?: string[];
}

/** What a chart needs gathered of one metric, beyond its mean. */
export interface CloseUp {
  chart: 'spread' | 'breakdown' | 'gap' | 'decided';
  metric: string;
  by?: string;
  /** No chart overlays this spread on other variants', so its bins need not suit them. */
  alone?: true;
}

export interface GroupCell {
  setup: PlainSetup;
  /** Names the cell in an error. */
  label: string;
  /** Whether the game's tallies are kept. */
  tallied?: boolean;
  closeUps?: CloseUp[];
  /** What its CSV rows start with. */
  rowStart?: string;
  /** Names a setup that will come again in other groups, so that each thread readies it once. */
  key?: number;
}

export interface ReadyCell extends GroupCell {
  live: Setup;
  columns: Columns;
  /** The readings that are summed. */
  readings: Reading[];
  /** If the group wants only some metrics, the columns that they rest on. */
  needed?: number[];
  shapes: Record<string, TallyShape>;
}

/** A group with its formulas compiled and its columns laid out. */
export interface ReadyGroup extends Group {
  game: Game;
  cells: ReadyCell[];
}

/** The game's own metrics that a cell needs, if it is not all of them. */
export function wantedOf({ tallied, needed, columns }: ReadyCell): number[] | undefined {
  return tallied ? undefined : needed?.filter((column) => column < columns.played.length);
}

export function ready(game: Game, group: Group): ReadyGroup {
  if (group.tried) expectTried(game, group.cells[0].setup, group.tried);
  const cells = group.cells.map((cell) => {
    const live = liveSetup(game, group, cell);
    const columns = columnsOf(game, live, group.measures);
    const readings = columns.readings.filter(({ name }) => group.only?.includes(name) ?? true);
    const read = readings.flatMap(({ y, x, given }) => [y, x, given]);
    const needed = readings.length < columns.readings.length ? neededFor(columns, read) : undefined;
    return { ...cell, live, columns, readings, needed, shapes: game.tallies?.(live) ?? {} };
  });
  game.expect?.(cells.map(({ live }) => live));
  return { ...group, game, cells };
}

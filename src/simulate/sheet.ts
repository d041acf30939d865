import { sourceOf, TooLarge } from '../compile/form.js';
import { Program } from '../compile/program.js';
import { state } from '../dice/hints.js';
import { type Columns, NO_COLUMN } from '../scenario/columns.js';
import { measureAndAddUp, type Sheet } from './add-up.js';
import { BLOCK, type ReadyCell } from './group.js';

/** Lays out what is to be added up for a cell, and compiles the adding once there has been enough of it to pay. */

const FIGURES = ['sums', 'squares', 'least', 'most'] as const;
const CAREERS_BEFORE_COMPILING = 25_000;
const MOST_KEPT = 8;

export const widthOf = ({ columns }: ReadyCell): number => columns.played.length + columns.derived.length;

/** A ratio's figures follow the columns', in the order of the readings. */
export function sheetFor(cell: ReadyCell, values: Float64Array): Sheet {
  const { played, derived } = cell.columns;
  const width = widthOf(cell);
  const columns = cell.needed ?? Array.from({ length: width }, (_, column) => column);
  const [sums, squares, least, most] = FIGURES.map(() => new Float64Array(width + cell.readings.length));
  return {
    ...{ width, columns, values, sums, squares, least, most },
    derived: columns.flatMap((column) =>
      column < played.length ? [] : { ...derived[column - played.length], column },
    ),
    ratios: cell.readings.flatMap(({ y, x, given }, at) => (x === NO_COLUMN ? [] : { y, x, given, place: width + at })),
  };
}

function compiled(cell: ReadyCell): Program<Sheet> | undefined {
  const root = sheetFor(cell, new Float64Array(BLOCK * widthOf(cell)));
  for (const name of ['values', ...FIGURES] as const) state(root[name]);
  try {
    const program = new Program(measureAndAddUp, root, false);
    program.load(program.image(root) as Uint8Array);
    return program;
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}

/** Cells with the same columns and readings share one. */
export class Adder {
  private careers = 0;
  private program: Program<Sheet> | undefined;

  constructor(
    readonly columns: Columns,
    readonly key: string,
  ) {}

  /** Whether a block of so many careers can be left to `run`. */
  takes(cell: ReadyCell, careers: number): boolean {
    const isDue = this.careers < CAREERS_BEFORE_COMPILING;
    this.careers += careers;
    if (isDue && this.careers >= CAREERS_BEFORE_COMPILING) this.program = compiled(cell);
    return this.program !== undefined;
  }

  /** False if a measure stopped it. Working them out as written then says why. */
  run(sheet: Sheet, careers: number): boolean {
    const program = this.program as Program<Sheet>;
    const values = program.view(program.root.values, careers * sheet.width) as Float64Array;
    values.set(sheet.values.subarray(0, values.length));
    try {
      program.play(careers);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) return false;
      throw error;
    }
    for (const { column } of sheet.derived)
      for (let at = column; at < values.length; at += sheet.width) sheet.values[at] = values[at];
    for (const name of FIGURES) sheet[name].set(program.view(program.root[name]) as Float64Array);
    return true;
  }
}

let adders: Adder[] = [];

/** None where a measure must be worked out as each career ends: one that rolls dice, or that some careers leave undefined. */
export function adderFor({ columns, readings }: ReadyCell, { derived }: Sheet): Adder | undefined {
  const isPlain = derived.every(({ formula, saysIfDefined }) => !saysIfDefined && !formula.reads.includes('chance'));
  if (!isPlain || !sourceOf(measureAndAddUp) || readings.length === 0) return undefined;
  const key = readings.length === columns.readings.length ? '' : JSON.stringify(readings.map(({ name }) => name));
  const adder = adders.find((each) => each.columns === columns && each.key === key) ?? new Adder(columns, key);
  adders = [adder, ...adders.filter((other) => other !== adder)].slice(0, MOST_KEPT);
  return adder;
}

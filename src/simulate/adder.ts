import { sourceOf, TooLarge } from '../compile/form.js';
import { type Compiled, Instance } from '../compile/instance.js';
import { hasCompiled, Program } from '../compile/program.js';
import { state } from '../dice/hints.js';
import type { Columns } from '../scenario/columns.js';
import { measureAndAddUp, type Sheet } from './add-up.js';
import { BLOCK, type ReadyCell } from './group.js';
import { FIGURES, sheetFor, widthOf } from './sheet.js';

/** Compiles the adding up of a cell's blocks, once there has been enough of it to pay. */

/** The compiler is several times slower the first time that a thread runs it. */
const CAREERS_BEFORE = { firstCompile: 25_000, laterCompile: 1000 };
const MOST_KEPT = 8;
const ARRAYS = ['values', ...FIGURES] as const;

/** The compiled adding, in a form that another thread can use too. */
export interface AdderLoan {
  compiled: Compiled;
  image: Uint8Array;
  addresses: Record<string, number>;
}

/** A measure that rolls dice, or that some careers leave undefined, must be worked out as each career ends. */
const canWait = ({ formula, saysIfDefined }: Sheet['derived'][number]): boolean =>
  !saysIfDefined && !formula.reads.includes('chance');

/** Cells with the same columns and readings share one. */
export class Adder {
  /** Whether it works out the measures too. */
  readonly measures: boolean;
  private careers = 0;
  private isTooLarge = false;
  private ready: { instance: Instance; loan: AdderLoan } | undefined;

  constructor(
    readonly columns: Columns,
    readonly key: string,
    cell: ReadyCell,
  ) {
    this.measures = sheetFor(cell, new Float64Array()).derived.every(canWait);
  }

  /** Whether a block of so many careers can be left to `run`. */
  takes(cell: ReadyCell, careers: number): boolean {
    this.careers += careers;
    if (this.careers >= (hasCompiled() ? CAREERS_BEFORE.laterCompile : CAREERS_BEFORE.firstCompile)) this.lend(cell);
    return this.ready !== undefined;
  }

  lend(cell: ReadyCell): AdderLoan | undefined {
    if (!this.ready && !this.isTooLarge) this.compile(cell);
    return this.ready?.loan;
  }

  borrow(loan: AdderLoan): void {
    this.ready ??= { instance: new Instance(loan.compiled), loan };
  }

  private compile(cell: ReadyCell): void {
    const sheet = sheetFor(cell, new Float64Array(BLOCK * widthOf(cell)));
    const root = this.measures ? sheet : { ...sheet, derived: [] };
    for (const name of ARRAYS) state(root[name]);
    try {
      const program = new Program(measureAndAddUp, root, false);
      const addresses = Object.fromEntries(ARRAYS.map((name) => [name, program.addressOf(root[name]) as number]));
      const loan = { compiled: program.compiled, image: program.image(root) as Uint8Array, addresses };
      this.ready = { instance: program, loan };
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      this.isTooLarge = true;
    }
  }

  /** False if a measure stopped it. Working them out as written then says why. */
  run(sheet: Sheet, careers: number): boolean {
    const { instance, loan } = this.ready as NonNullable<Adder['ready']>;
    const own = (name: string, length: number): Float64Array =>
      new Float64Array(instance.memory, loan.addresses[name], length);
    const values = own('values', careers * sheet.width);
    instance.load(loan.image);
    values.set(sheet.values.subarray(0, values.length));
    try {
      instance.play(careers);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) return false;
      throw error;
    }
    for (const { column } of this.measures ? sheet.derived : [])
      for (let at = column; at < values.length; at += sheet.width) sheet.values[at] = values[at];
    for (const name of FIGURES) sheet[name].set(own(name, sheet[name].length));
    return true;
  }
}

let adders: Adder[] = [];

export function adderFor(cell: ReadyCell): Adder | undefined {
  const { columns, readings } = cell;
  if (!sourceOf(measureAndAddUp) || readings.length === 0) return undefined;
  const key = readings.length === columns.readings.length ? '' : JSON.stringify(readings.map(({ name }) => name));
  const adder = adders.find((each) => each.columns === columns && each.key === key) ?? new Adder(columns, key, cell);
  adders = [adder, ...adders.filter((other) => other !== adder)].slice(0, MOST_KEPT);
  return adder;
}

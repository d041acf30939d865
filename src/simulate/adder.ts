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
  places: [name: string, address: number, length: number][];
}

interface Ready {
  instance: Instance;
  loan: AdderLoan;
  arrays: Record<string, Float64Array>;
}

function readied(instance: Instance, loan: AdderLoan): Ready {
  instance.load(loan.image);
  const arrays = loan.places.map(([name, address, length]) => [
    name,
    new Float64Array(instance.memory, address, length),
  ]);
  return { instance, loan, arrays: Object.fromEntries(arrays) };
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
  private ready: Ready | undefined;
  /** A second instance, so that other sheets that are added up during a task cannot write over its careers. */
  private forTask: Ready | undefined;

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
    this.ready ??= readied(new Instance(loan.compiled), loan);
  }

  private compile(cell: ReadyCell): void {
    const sheet = sheetFor(cell, new Float64Array(BLOCK * widthOf(cell)));
    const root = this.measures ? sheet : { ...sheet, derived: [] };
    for (const name of ARRAYS) state(root[name]);
    try {
      const program = new Program(measureAndAddUp, root, false);
      this.ready = readied(program, {
        compiled: program.compiled,
        image: program.image(root) as Uint8Array,
        places: ARRAYS.map((name) => [name, program.addressOf(root[name]) as number, root[name].length]),
      });
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      this.isTooLarge = true;
    }
  }

  /** Once it is compiled: room for one task's blocks, from which they need not be copied to be added up. */
  room(): Float64Array | undefined {
    const { ready } = this;
    this.forTask ??= ready && readied(new Instance(ready.loan.compiled), ready.loan);
    return this.forTask?.arrays.values;
  }

  /** False if a measure stopped it. Working them out as written then says why. */
  run(sheet: Sheet, careers: number): boolean {
    const isApart = sheet.values !== this.forTask?.arrays.values;
    const { instance, arrays } = (isApart ? this.ready : this.forTask) as Ready;
    const { values } = arrays;
    const end = careers * sheet.width;
    if (isApart) values.set(sheet.values.subarray(0, end));
    arrays.least.set(sheet.least);
    arrays.most.set(sheet.most);
    try {
      instance.play(careers);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) return false;
      throw error;
    }
    for (const { column } of isApart && this.measures ? sheet.derived : [])
      for (let at = column; at < end; at += sheet.width) sheet.values[at] = values[at];
    for (const name of FIGURES) sheet[name].set(arrays[name]);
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

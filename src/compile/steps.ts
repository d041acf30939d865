/** What the specialiser makes and the passes improve: typed steps, in nested blocks as WebAssembly has them. */

export type Machine = 'i32' | 'i64' | 'f64';

/** Given its value once. */
export interface Temp {
  readonly machine: Machine;
  readonly id: number;
  readonly constant?: undefined;
}
export interface Constant {
  readonly machine: Machine;
  readonly id?: undefined;
  readonly constant: number;
}
export type Operand = Temp | Constant;

/** A variable, or a stretch of memory. No two regions overlap, so a store to one cannot change another. */
export interface Region {
  readonly id: number;
  readonly name: string;
  readonly machine: Machine;
  /** The bytes of one value in memory. A variable has none. */
  readonly width?: 1 | 2 | 4 | 8;
  /** For memory that holds the state of play: whether it is a yes-or-no, or anything else. */
  readonly changes?: 'yesNo' | 'other';
  /** Whether only the program can read it. */
  readonly isPrivate?: boolean;
}

export interface Place {
  readonly region: Region;
  readonly offset: number;
  /** Added to the offset. */
  readonly address?: Operand;
}

export interface Label {
  readonly id: number;
}

export type Step =
  /** `op` is a WebAssembly instruction's name. */
  | { kind: 'compute'; op: string; args: Operand[]; result: Temp }
  | { kind: 'load'; place: Place; result: Temp }
  | { kind: 'store'; place: Place; value: Operand }
  | { kind: 'call'; routine: Routine; args: Operand[]; result?: Temp }
  /** A predictable test is better left as a branch. */
  | { kind: 'if'; test: Operand; yes: Step[]; no: Step[]; predictable?: boolean }
  /** A jump goes to the end of a block, or back to the start of a loop. */
  | { kind: 'block' | 'loop'; label: Label; body: Step[] }
  | { kind: 'jump'; label: Label }
  | { kind: 'trap' };

export type Compute = Step & { kind: 'compute' };
export type Branch = Step & { kind: 'if' };

/** One function of the program. */
export interface Routine {
  name: string;
  params: Temp[];
  body: Step[];
  result?: Operand;
}

let lastId = 0;

/** Ids are kept small, so that a pass can hold what it knows in an array. Nothing made earlier may be used afterwards. */
export function restartIds(): void {
  lastId = 0;
}

export const temp = (machine: Machine): Temp => ({ machine, id: ++lastId, constant: undefined });
export const constant = (machine: Machine, value: number): Constant => ({ machine, id: undefined, constant: value });
export const label = (): Label => ({ id: ++lastId });
export const region = (
  name: string,
  machine: Machine,
  width?: Region['width'],
  changes?: Region['changes'],
  isPrivate?: boolean,
): Region => ({
  id: ++lastId,
  name,
  machine,
  width,
  changes,
  isPrivate,
});
/** Everything that is made from now on has an id of this or more. */
export const nextId = (): number => lastId + 1;

export function operandsOf(step: Step): Operand[] {
  switch (step.kind) {
    case 'compute':
    case 'call':
      return step.args;
    case 'load':
      return step.place.address ? [step.place.address] : [];
    case 'store':
      return step.place.address ? [step.place.address, step.value] : [step.value];
    case 'if':
      return [step.test];
    default:
      return [];
  }
}

/** Every step, each before those within it. */
export function visit(steps: readonly Step[], see: (step: Step) => void): void {
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at];
    see(step);
    if (step.kind === 'if') {
      visit(step.yes, see);
      visit(step.no, see);
    } else if (step.kind === 'block' || step.kind === 'loop') visit(step.body, see);
  }
}

/** Whether an instruction stops the program on some values, so that it may not be run in case it is wanted. */
export function mayTrap({ op, args }: Compute): boolean {
  return op === 'i64.trunc_f64_s' || ((op === 'i64.div_s' || op === 'i64.rem_s') && !((args[1].constant ?? 0) > 0));
}

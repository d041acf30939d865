import type { Label, Operand, Place, Region, Routine, Step, Temp } from '../steps.js';
import { assignLocals, type Locals } from './locals.js';
import { EXPORTS, FUNCTION_TYPE, HEADER, NO_RESULT, OPCODES, PAGE, SECTIONS, VALUE_TYPES } from './opcodes.js';

/** Writes a WebAssembly module. It imports nothing, and exports its first function as `play` and its `memory`. */

/** LEB128. Division is used, as a value may have more than 32 bits. */
function put(bytes: number[], value: number, isSigned = false): number[] {
  for (let left = value; ; ) {
    const rest = Math.floor(left / 128);
    const low = left - rest * 128;
    const isLast = rest === (isSigned && low >= 64 ? -1 : 0);
    bytes.push(isLast ? low : low + 128);
    if (isLast) return bytes;
    left = rest;
  }
}

const sized = (bytes: number[]): number[] => put([], bytes.length).concat(bytes);
const listed = (items: number[][]): number[] => put([], items.length).concat(...items);
const text = (name: string): number[] => sized([...new TextEncoder().encode(name)]);

class Body {
  readonly bytes: number[];
  private readonly locals: Locals;
  /** The blocks that are open, innermost last. An `if` is one too. */
  private readonly open: (Label | undefined)[] = [];

  constructor(
    routine: Routine,
    private readonly routines: Routine[],
  ) {
    this.locals = assignLocals(routine);
    this.bytes = listed(this.locals.machines.slice(routine.params.length).map((machine) => [1, VALUE_TYPES[machine]]));
    for (const step of routine.body) this.step(step);
    if (routine.result) this.push(routine.result);
    this.op('end');
  }

  private op(name: string, ...immediates: number[]): void {
    this.bytes.push(OPCODES[name]);
    for (const immediate of immediates) put(this.bytes, immediate);
  }

  private local(op: 'get' | 'set', holder: Temp | Region): void {
    this.op(`local.${op}`, this.locals.indexOf.get(holder) as number);
  }

  private push(operand: Operand): void {
    if (operand.id !== undefined) {
      this.local('get', operand);
      return;
    }
    this.op(`${operand.machine}.const`);
    if (operand.machine !== 'f64') put(this.bytes, operand.constant, true);
    else {
      const view = new DataView(new ArrayBuffer(8));
      view.setFloat64(0, operand.constant, true);
      this.bytes.push(...new Uint8Array(view.buffer));
    }
  }

  private access({ region, offset, address }: Place, value?: Operand): void {
    const { machine, width } = region;
    if (width) this.push(address ?? { machine: 'i32', constant: 0 });
    if (value) this.push(value);
    if (!width) this.local(value ? 'set' : 'get', region);
    else if (value) this.op(`${machine}.store${width === 1 ? '8' : ''}`, 0, offset);
    else this.op(`${machine}.load${width === 1 ? '8_s' : ''}`, 0, offset);
  }

  private nested(op: string, label: Label | undefined, body: Step[], otherwise: Step[] = []): void {
    this.op(op, NO_RESULT);
    this.open.push(label);
    for (const step of body) this.step(step);
    if (otherwise.length > 0) this.op('else');
    for (const step of otherwise) this.step(step);
    this.open.pop();
    this.op('end');
  }

  private step(step: Step): void {
    if (step.kind === 'compute' || step.kind === 'call') for (const arg of step.args) this.push(arg);
    if (step.kind === 'if') this.push(step.test);

    if (step.kind === 'compute') this.op(step.op);
    else if (step.kind === 'call') this.op('call', this.routines.indexOf(step.routine));
    else if (step.kind === 'load') this.access(step.place);
    else if (step.kind === 'store') this.access(step.place, step.value);
    else if (step.kind === 'if') this.nested('if', undefined, step.yes, step.no);
    else if (step.kind === 'jump') this.op('br', this.open.length - 1 - this.open.lastIndexOf(step.label));
    else if (step.kind === 'trap') this.op('unreachable');
    else this.nested(step.kind, step.label, step.body);

    if ('result' in step && step.result) this.local('set', step.result);
  }
}

export function encode(routines: Routine[], memoryBytes: number): Uint8Array<ArrayBuffer> {
  const section = (id: number, items: number[][]): number[] => [id].concat(sized(listed(items)));
  const types = (operands: Operand[]): number[] => sized(operands.map(({ machine }) => VALUE_TYPES[machine]));
  const pages = Math.ceil(memoryBytes / PAGE);
  return new Uint8Array(
    HEADER.concat(
      section(
        SECTIONS.types,
        routines.map(({ params, result }) => [FUNCTION_TYPE, ...types(params), ...types(result ? [result] : [])]),
      ),
      section(
        SECTIONS.functions,
        routines.map((_, index) => put([], index)),
      ),
      // A memory that cannot grow has a most as well as a least.
      section(SECTIONS.memory, [put(put([1], pages), pages)]),
      section(SECTIONS.exports, [
        [...text('play'), EXPORTS.function, 0],
        [...text('memory'), EXPORTS.memory, 0],
      ]),
      section(
        SECTIONS.code,
        routines.map((routine) => sized(new Body(routine, routines).bytes)),
      ),
    ),
  );
}

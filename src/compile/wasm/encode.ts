import {
  constant,
  type Label,
  type Operand,
  type Place,
  type Region,
  type Routine,
  type Step,
  type Temp,
} from '../steps.js';
import { assignLocals, type Locals } from './locals.js';
import {
  EXPORTS,
  FUNCTION_TYPE,
  HEADER,
  NO_RESULT,
  OF_MACHINE,
  OPCODES,
  PAGE,
  SECTIONS,
  VALUE_TYPES,
} from './opcodes.js';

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

const ZERO = constant('i32', 0);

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
    routine.body.forEach(this.step);
    if (routine.result) this.push(routine.result);
    this.op('end');
  }

  private op(name: string, immediate?: number): void {
    if (immediate === undefined) this.bytes.push(OPCODES[name]);
    else if (immediate < 128) this.bytes.push(OPCODES[name], immediate);
    else this.bytes.push(OPCODES[name], ...put([], immediate));
  }

  private local(op: 'local.get' | 'local.set', { id }: Temp | Region): void {
    this.op(op, this.locals.indexOf.get(id));
  }

  private readonly push = (operand: Operand): void => {
    if (operand.id !== undefined) {
      this.local('local.get', operand);
      return;
    }
    this.op(OF_MACHINE[operand.machine].constant);
    if (operand.machine !== 'f64') put(this.bytes, operand.constant, true);
    else {
      const view = new DataView(new ArrayBuffer(8));
      view.setFloat64(0, operand.constant, true);
      this.bytes.push(...new Uint8Array(view.buffer));
    }
  };

  private access({ region, offset, address }: Place, value?: Operand): void {
    const { machine, width } = region;
    if (width) this.push(address ?? ZERO);
    if (value) this.push(value);
    if (!width) {
      this.local(value ? 'local.set' : 'local.get', region);
      return;
    }
    const ops = OF_MACHINE[width === 1 ? 'byte' : width === 2 ? 'short' : machine];
    // The 0 promises nothing of how the address is aligned.
    this.op(value ? ops.store : ops.load, 0);
    put(this.bytes, offset);
  }

  private nested(op: string, label: Label | undefined, body: Step[], otherwise?: Step[]): void {
    this.op(op, NO_RESULT);
    this.open.push(label);
    body.forEach(this.step);
    if (otherwise?.length) this.op('else');
    otherwise?.forEach(this.step);
    this.open.pop();
    this.op('end');
  }

  private readonly step = (step: Step): void => {
    switch (step.kind) {
      case 'compute':
      case 'call':
        step.args.forEach(this.push);
        if (step.kind === 'compute') this.op(step.op);
        else this.op('call', this.routines.indexOf(step.routine));
        if (step.result) this.local('local.set', step.result);
        break;
      case 'load':
        this.access(step.place);
        this.local('local.set', step.result);
        break;
      case 'store':
        this.access(step.place, step.value);
        break;
      case 'if':
        this.push(step.test);
        this.nested('if', undefined, step.yes, step.no);
        break;
      case 'jump':
        this.op('br', this.open.length - 1 - this.open.lastIndexOf(step.label));
        break;
      case 'trap':
        this.op('unreachable');
        break;
      default:
        this.nested(step.kind, step.label, step.body);
    }
  };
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

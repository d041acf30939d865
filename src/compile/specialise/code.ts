import { CompileError, TooLarge } from '../form.js';
import type { Layout } from '../layout.js';
import { constant, type Machine, type Operand, type Place, region, type Step, type Temp, temp } from '../steps.js';
import { described, join, machineOf, NO_NUMBER, type Type, WHOLE, YES_NO } from '../types.js';
import { type Computed, computed, type Value, type Variable } from './values.js';

const MOST_STEPS = 400_000;

const isOptional = (type: Type): boolean => type.kind === 'whole' && !!type.optional;

/** One way through some code, and the value that it gives. */
export interface Way {
  steps: Step[];
  value: Value;
}

/** Writes steps, and turns values into the operands that hold them. */
export class Code {
  steps: Step[] = [];
  /** All steps written so far, as a measure of size. */
  written = 0;
  /** Those that change the state. */
  stores = 0;

  constructor(readonly layout: Layout) {}

  add(step: Step): void {
    if (++this.written > MOST_STEPS) throw new TooLarge('the program is too long');
    if (step.kind === 'store' && step.place.region.changes) this.stores++;
    this.steps.push(step);
  }

  /** Runs `work` so that what it writes goes to `steps`. */
  into<T>(steps: Step[], work: () => T): T {
    const outer = this.steps;
    this.steps = steps;
    try {
      return work();
    } finally {
      this.steps = outer;
    }
  }

  compute(machine: Machine, op: string, ...args: Operand[]): Temp {
    const result = temp(machine);
    this.add({ kind: 'compute', op, args, result });
    return result;
  }

  load(place: Place): Temp {
    const result = temp(place.region.machine);
    this.add({ kind: 'load', place, result });
    return result;
  }

  trapIf(test: Operand): void {
    this.add({ kind: 'if', test, yes: [{ kind: 'trap' }], no: [] });
  }

  typeOf(value: Value): Type {
    if (value.kind === 'computed') return value.type;
    if (value.kind === 'known') return this.layout.typeOf(value.value);
    throw new CompileError('a function, object or list that is made during play cannot be stored or chosen.');
  }

  /** The same value, with an operand. */
  held(value: Value): Computed {
    if (value.kind === 'computed') return value;
    const type = this.typeOf(value);
    const operand = this.operand(value, type);
    return computed(type, operand, operand.constant, operand.constant);
  }

  /** A whole number that may be missing stops the program if it is, as nothing can stand for it in arithmetic. */
  present<V extends Value>(value: V): V {
    if (value.kind !== 'computed' || !isOptional(value.type)) return value;
    this.trapIf((this.isNothing(value) as Computed).operand);
    return { ...value, type: WHOLE };
  }

  /** The operand that holds a value in a place of this type. */
  operand(given: Value, type: Type): Operand {
    const value = isOptional(type) ? given : this.present(given);
    const own = this.typeOf(value);
    const isRounded = type.kind === 'whole' && own.kind === 'fraction' && own.rounded && value.kind === 'computed';
    if (!isRounded && join(type, own) !== type && !this.isSame(type, own)) {
      const hint = type.kind === 'whole' && own.kind === 'fraction' ? ' Round it, or declare a fraction.' : '';
      const what = value.kind === 'known' && typeof value.value === 'number' ? String(value.value) : described(own);
      throw new CompileError(`${what} is stored where ${described(type)} is kept.${hint}`);
    }
    if (value.kind === 'computed') return this.converted(value.operand, machineOf(type), value.low >= 0);
    return constant(machineOf(type), this.layout.encode(value.kind === 'known' && value.value, type) as number);
  }

  /** A missing word or object needs no type of its own. */
  private isSame(type: Type, own: Type): boolean {
    return own.kind === 'nothing' && (type.kind === 'word' || type.kind === 'object');
  }

  /** Keeps the value, except that `i32` keeps only the lowest 32 bits. */
  converted(operand: Operand, machine: Machine, isPositive = false): Operand {
    if (operand.machine === machine) return operand;
    if (operand.constant !== undefined && Number.isSafeInteger(operand.constant)) {
      return constant(machine, machine === 'i32' ? operand.constant | 0 : operand.constant);
    }
    if (machine === 'f64') return this.compute(machine, `f64.convert_${operand.machine}_s`, operand);
    if (machine === 'i32') return this.compute(machine, 'i32.wrap_i64', this.converted(operand, 'i64'));
    return this.compute(
      machine,
      operand.machine === 'i32' ? `i64.extend_i32_${isPositive ? 'u' : 's'}` : 'i64.trunc_f64_s',
      operand,
    );
  }

  variable(name: string, type: Type): Variable {
    return { kind: 'variable', name, type, place: { region: region(name, machineOf(type)), offset: 0 } };
  }

  read({ type, place }: Variable): Value {
    if (type.kind === 'nothing') return { kind: 'known', value: undefined };
    const reach = type.kind === 'fraction' ? Infinity : undefined;
    return computed(type, this.load(place), reach && -reach, reach);
  }

  write({ type, place }: Variable, value: Value): void {
    if (type.kind !== 'nothing') this.add({ kind: 'store', place, value: this.operand(value, type) });
  }

  /** The value of whichever way was taken. Each way's steps are added to. */
  merge(ways: Way[]): Value {
    const [{ value: first }] = ways;
    const isFirst = ({ value }: Way): boolean =>
      value === first || (value.kind === 'known' && first.kind === 'known' && Object.is(value.value, first.value));
    if (ways.every(isFirst)) return first;
    const type = ways
      .map(({ value }) => this.typeOf(value))
      .reduce((a, b) => {
        const both = join(a, b);
        if (!both) throw new CompileError(`this gives ${described(a)} one way, and ${described(b)} another.`);
        return both;
      });
    const variable = this.variable('result', type);
    for (const { steps, value } of ways) this.into(steps, () => this.write(variable, value));
    const held = ways.map(({ value }) => this.held(value));
    const [low, high] = [Math.min(...held.map((each) => each.low)), Math.max(...held.map((each) => each.high))];
    return computed(type, this.load(variable.place), low, high);
  }

  yesNo(operand: Operand, steady?: boolean): Computed {
    return { kind: 'computed', type: YES_NO, operand, low: 0, high: 1, steady };
  }

  isNothing({ type, operand, steady }: Computed): Value {
    if (type.kind === 'word' || type.kind === 'object')
      return this.yesNo(this.compute('i32', 'i32.eqz', operand), steady);
    if (!isOptional(type)) return { kind: 'known', value: false };
    return this.yesNo(this.compute('i32', 'i64.eq', operand, constant('i64', NO_NUMBER)), steady);
  }
}

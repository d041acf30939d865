import { CompileError } from '../form.js';
import { constant, type Machine, type Operand } from '../steps.js';
import { described, FRACTION, ROUNDED, type Type, WHOLE } from '../types.js';
import type { Code } from './code.js';
import { type Computed, computed, EXACT, known, refuseMessage, type Value } from './values.js';

/** JavaScript's operators, each on the narrowest machine type that gives JavaScript's answer. */

// biome-ignore lint/suspicious/noExplicitAny: the operands are whatever the rules as written would give the operator
type Plain = (a: any, b: any) => unknown;

const AS_WRITTEN: Record<string, Plain> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >>> b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '===': (a, b) => a === b,
  '!==': (a, b) => a !== b,
};
const ARITHMETIC: Record<string, string> = { '+': 'add', '-': 'sub', '*': 'mul' };
const ORDER: Record<string, string> = { '<': 'lt', '<=': 'le', '>': 'gt', '>=': 'ge', '===': 'eq' };
const BITWISE: Record<string, string> = {
  '&': 'and',
  '|': 'or',
  '^': 'xor',
  '<<': 'shl',
  '>>': 'shr_s',
  '>>>': 'shr_u',
};

export const [LEAST_I32, MOST_I32] = [-(2 ** 31), 2 ** 31 - 1];

const isNumber = ({ kind }: Type): boolean => kind === 'whole' || kind === 'fraction';
const isRound = ({ type }: Computed): boolean => type.kind === 'whole' || (type.kind === 'fraction' && !!type.rounded);
const fits = (low: number, high: number): boolean => low >= LEAST_I32 && high <= MOST_I32;
const isShort = ({ operand, low, high }: Computed): boolean =>
  operand.machine === 'i32' || (operand.constant !== undefined && fits(low, high));

export class Operators {
  constructor(private readonly code: Code) {}

  number(value: Value): Computed {
    const held = this.code.present(this.code.held(value));
    if (isNumber(held.type)) return held;
    if (held.type.kind === 'yesNo')
      return { ...held, type: WHOLE, low: Math.max(0, held.low), high: Math.min(1, held.high) };
    throw new CompileError(`${described(held.type)} is used as a number.`);
  }

  /** The machine type in which both can be compared. */
  common(a: Computed, b: Computed): Machine {
    if (a.type.kind === 'fraction' || b.type.kind === 'fraction') return 'f64';
    return isShort(a) && isShort(b) ? 'i32' : 'i64';
  }

  on(machine: Machine, op: string, result: Machine, a: Computed, b?: Computed): Operand {
    const { code } = this;
    const first = code.converted(a.operand, machine, a.low >= 0);
    if (!b) return code.compute(result, `${machine}.${op}`, first);
    return code.compute(result, `${machine}.${op}`, first, code.converted(b.operand, machine, b.low >= 0));
  }

  /** A result in floating point. If it is round and cannot be infinite, it goes back to being a whole number. */
  floating(operand: Operand, round: boolean, low: number, high: number): Computed {
    if (!(low > -Infinity && high < Infinity)) {
      return computed(
        round ? ROUNDED : FRACTION,
        operand,
        low || low === 0 ? low : -Infinity,
        high || high === 0 ? high : Infinity,
      );
    }
    return round
      ? computed(WHOLE, this.code.converted(operand, 'i64'), low, high)
      : computed(FRACTION, operand, low, high);
  }

  /** JavaScript's ToInt32. */
  bits(value: Value): Operand {
    if (value.kind === 'known') return constant('i32', (value.value as number) | 0);
    const number = this.number(value);
    return number.bits ?? this.code.converted(number.operand, 'i32');
  }

  truth(value: Value): Value {
    refuseMessage(value);
    if (value.kind !== 'computed') return known(value.kind !== 'known' || Boolean(value.value));
    const { code } = this;
    const { type, operand, steady } = value;
    if (type.kind === 'yesNo') return value;
    const { machine } = operand;
    const size = machine === 'f64' ? code.compute(machine, 'f64.abs', operand) : operand;
    // Doubling a missing whole number gives 0.
    const tested = type.kind === 'whole' && type.optional ? code.compute(machine, 'i64.add', size, size) : size;
    const op = machine === 'f64' ? 'f64.gt' : type.kind === 'word' ? 'i32.gt_s' : `${machine}.ne`;
    const test = code.compute('i32', op, tested, constant(machine, type.kind === 'word' ? 1 : 0));
    return { ...code.yesNo(test, steady), isLikely: type.kind === 'object' };
  }

  not(value: Value): Value {
    const truth = this.truth(value);
    if (truth.kind !== 'computed') return known(truth.kind === 'known' && !truth.value);
    return this.code.yesNo(this.code.compute('i32', 'i32.eqz', truth.operand), truth.steady);
  }

  unary(operator: string, arg: Value): Value {
    if (operator === '!') return this.not(arg);
    if (operator === '~') return this.binary('^', arg, known(-1));
    if (operator === '-') return this.binary('*', arg, known(-1));
    if (operator === '+') return arg.kind === 'known' ? known(Number(arg.value)) : this.number(arg);
    if (operator === 'typeof' && arg.kind === 'known') return known(typeof arg.value);
    throw new CompileError(`the compiler cannot follow "${operator}".`);
  }

  binary(operator: string, left: Value, right: Value): Value {
    refuseMessage(left);
    refuseMessage(right);
    if (left.kind === 'known' && right.kind === 'known' && AS_WRITTEN[operator]) {
      return known(AS_WRITTEN[operator](left.value, right.value));
    }
    if (operator === '===') return this.equal(left, right);
    if (operator === '!==') return this.not(this.equal(left, right));
    const a = this.number(left);
    const b = this.number(right);
    const result = this.numeric(operator, a, b);
    if (result.kind === 'computed' && result !== a && result !== b) result.steady = a.steady && b.steady;
    return result;
  }

  private numeric(operator: string, a: Computed, b: Computed): Value {
    if (operator in ARITHMETIC) return this.arithmetic(operator, a, b);
    if (operator in ORDER) return this.order(operator, a, b);
    if (operator in BITWISE) return this.bitwise(operator, a, b);
    if (operator === '/') return this.quotient(a, b);
    if (operator === '%' && [a, b].every(({ type }) => type.kind !== 'fraction' || type.rounded)) {
      const most = Math.max(-b.low, b.high) - 1;
      return computed(WHOLE, this.on('i64', 'rem_s', 'i64', a, b), a.low < 0 ? -most : 0, most);
    }
    throw new CompileError(`the compiler cannot follow "${operator}"${operator === '%' ? ' on fractions' : ''}.`);
  }

  private equal(left: Value, right: Value): Value {
    const { code } = this;
    if (left.kind !== 'computed') return right.kind === 'computed' ? this.equal(right, left) : known(left === right);
    if (right.kind === 'known' && right.value === undefined) return code.isNothing(left);
    if (right.kind === 'closure' || right.kind === 'made') return known(false);
    const other = code.held(right);
    const steady = left.steady && other.steady;
    if (isNumber(left.type) && isNumber(other.type)) return this.numeric('===', left, other);
    const [a, b] = [left.type, other.type];
    if (a.kind === b.kind && (a.kind !== 'object' || a.family === (b as typeof a).family)) {
      return code.yesNo(this.on('i32', 'eq', 'i32', left, other), steady);
    }
    // Values of different kinds are equal only if both are missing.
    return this.truth(
      this.binary('&', code.isNothing(left), right.kind === 'known' ? known(0) : code.isNothing(other)),
    );
  }

  private order(operator: string, a: Computed, b: Computed): Value {
    const limit = b.type.kind === 'fraction' ? b.operand.constant : undefined;
    if (a.type.kind === 'whole' && operator !== '===' && limit !== undefined && Math.abs(limit) < EXACT) {
      const rounded = operator === '<' || operator === '>=' ? Math.ceil(limit) : Math.floor(limit);
      return this.order(operator, a, this.number(known(rounded + 0)));
    }
    const machine = this.common(a, b);
    const holds = AS_WRITTEN[operator];
    if (machine !== 'f64' && operator !== '===' && holds(a.low, b.high) === holds(a.high, b.low)) {
      return known(holds(a.low, b.high));
    }
    if (operator === '>' && a.sizeOf && machine !== 'f64' && b.low === b.high && b.low <= EXACT / 4) {
      // Moved up by the limit, whatever was below the range is negative, and so huge once its sign is ignored.
      const moved = this.on('i64', 'add', 'i64', a.sizeOf, b);
      return this.code.yesNo(this.code.compute('i32', 'i64.gt_u', moved, constant('i64', 2 * b.low)), a.steady);
    }
    const op = machine === 'f64' || operator === '===' ? ORDER[operator] : `${ORDER[operator]}_s`;
    return this.code.yesNo(this.on(machine, op, 'i32', a, b), a.steady && b.steady);
  }

  private arithmetic(operator: string, a: Computed, b: Computed): Value {
    const work = AS_WRITTEN[operator] as (a: number, b: number) => number;
    const corners = [work(a.low, b.low), work(a.low, b.high), work(a.high, b.low), work(a.high, b.high)];
    const low = Math.min(...corners);
    const high = Math.max(...corners);
    const op = ARITHMETIC[operator];
    const machine = this.common(a, b);
    if (machine === 'f64') {
      const result = this.floating(this.on(machine, op, machine, a, b), isRound(a) && isRound(b), low, high);
      return operator === '+' && a.type.kind === 'whole' && b.low >= 0 && b.high < 0.5
        ? { ...result, below: a }
        : result;
    }
    if (b.operand.constant === (operator === '*' ? 1 : 0)) return a;
    if (operator !== '-' && a.operand.constant === (operator === '*' ? 1 : 0)) return b;
    if (low === high) return known(low + 0);
    // A constant is added last, where it may become part of an address.
    if (operator === '+' && b.sum) return this.binary('+', this.binary('+', a, b.sum[0]), known(b.sum[1]));
    const sum: Computed['sum'] = operator === '+' && b.operand.constant ? [a, b.operand.constant] : undefined;
    const within = machine === 'i32' && fits(low, high) ? machine : 'i64';
    const result = computed(WHOLE, this.on(within, op, within, a, b), low, high);
    result.sum = sum;
    if (within === 'i64' && operator !== '*' && (isShort(a) || a.bits) && (isShort(b) || b.bits)) {
      result.bits = this.code.compute('i32', `i32.${op}`, this.bits(a), this.bits(b));
    }
    return result;
  }

  private quotient(a: Computed, b: Computed): Computed {
    const least = b.low > 0 ? b.low : b.high < 0 ? -b.high : 0;
    const most = Math.max(-a.low, a.high) / least;
    const result = this.floating(this.on('f64', 'div', 'f64', a, b), false, a.low >= 0 && b.low > 0 ? 0 : -most, most);
    return this.common(a, b) !== 'f64' && b.low >= 1 ? { ...result, quotient: [a, b] } : result;
  }

  private bitwise(operator: string, a: Computed, b: Computed): Computed {
    const by = b.operand.constant;
    const isWithin = (most: number): boolean => a.type.kind === 'whole' && a.low >= 0 && a.high <= most;
    if (operator === '>>>' && by === 0 && isWithin(2 ** 32 - 1)) return a;
    if (operator === '&' && by !== undefined && by < MOST_I32 && (by & (by + 1)) === 0 && isWithin(by)) return a;
    const bits =
      by === 0 && operator !== '&'
        ? this.bits(a)
        : this.code.compute('i32', `i32.${BITWISE[operator]}`, this.bits(a), this.bits(b));
    const shift = by === undefined ? 0 : by & 31;
    if (operator === '>>>' && shift === 0) {
      return { ...computed(WHOLE, this.code.compute('i64', 'i64.extend_i32_u', bits), 0, 2 ** 32 - 1), bits };
    }
    const [low, high] = fits(a.low, a.high) && a.type.kind === 'whole' ? [a.low, a.high] : [LEAST_I32, MOST_I32];
    if (operator === '>>>') return computed(WHOLE, bits, 0, (low < 0 ? -1 : high) >>> shift);
    if (operator === '>>' && by !== undefined) return computed(WHOLE, bits, low >> shift, high >> shift);
    if (operator === '&' && b.low >= 0 && fits(0, b.high)) return computed(WHOLE, bits, 0, b.high);
    return operator === '|' && by === 0 ? computed(WHOLE, bits, low, high) : computed(WHOLE, bits, LEAST_I32, MOST_I32);
  }
}

import { asFraction, asWhole, inside, isBelow, seldom } from '../../dice/hints.js';
import { CompileError } from '../form.js';
import { constant } from '../steps.js';
import { FRACTION, ROUNDED, WHOLE } from '../types.js';
import type { Code } from './code.js';
import { LEAST_I32, MOST_I32, type Operators } from './operators.js';
import { type Computed, computed, known, type Value } from './values.js';

/** The built-in functions of numbers that rules may call. Each is the same to the last bit in every engine. */

interface Tools {
  code: Code;
  operators: Operators;
}
type Maths = (tools: Tools, args: Computed[]) => Value;

const isRound = ({ type }: Computed): boolean => type.kind !== 'fraction' || !!type.rounded;

const extreme =
  (op: 'min' | 'max'): Maths =>
  ({ code, operators }, args) =>
    args.reduce((a, b) => {
      const [low, high] = [Math[op](a.low, b.low), Math[op](a.high, b.high)];
      const machine = operators.common(a, b);
      if (machine === 'f64')
        return operators.floating(operators.on(machine, op, machine, a, b), isRound(a) && isRound(b), low, high);
      const first = operators.binary(op === 'min' ? '<' : '>', a, b);
      if (first.kind !== 'computed') return first.kind === 'known' && first.value ? a : b;
      if (op === 'min' ? a.high <= b.low : a.low >= b.high) return a;
      const sides = [a, b].map(({ operand }) => code.converted(operand, machine));
      const chosen = code.compute(machine, 'select', ...sides, first.operand);
      return { ...computed(WHOLE, chosen, low, high), steady: a.steady && b.steady };
    });

const rounding =
  (op: 'floor' | 'ceil' | 'trunc'): Maths =>
  ({ operators }, [value]) => {
    if (isRound(value)) return value;
    return operators.floating(operators.on('f64', op, 'f64', value), true, Math[op](value.low), Math[op](value.high));
  };

/** Whole-number division rounds toward 0, so a negative number is first moved down. */
const floor: Maths = (tools, [value]) => {
  if (value.below) return value.below;
  if (!value.quotient) return rounding('floor')(tools, [value]);
  const { code, operators } = tools;
  const [a, b] = value.quotient;
  const [top, bottom] = [a, b].map(({ operand }) => code.converted(operand, 'i64'));
  const sign = code.compute('i64', 'i64.shr_s', top, constant('i64', 63));
  const less = code.converted(operators.number(operators.binary('-', b, known(1))).operand, 'i64');
  const moved = a.low >= 0 ? top : code.compute('i64', 'i64.sub', top, code.compute('i64', 'i64.and', sign, less));
  const power = Math.round(Math.log2(bottom.constant ?? 1));
  const whole =
    2 ** power === bottom.constant
      ? code.compute('i64', 'i64.shr_s', top, constant('i64', power))
      : code.compute('i64', 'i64.div_s', moved, bottom);
  return computed(WHOLE, whole, Math.floor(value.low), Math.floor(value.high));
};

/** Halves go up. Adding a half first would be wrong just below one. */
const round: Maths = (tools, [value]) => {
  if (isRound(value)) return value;
  const { operators } = tools;
  const down = rounding('floor')(tools, [value]);
  return operators.binary('+', down, operators.binary('>=', operators.binary('-', value, down), known(0.5)));
};

const abs: Maths = (tools, [value]) => {
  const { operators } = tools;
  const most = Math.max(-value.low, value.high);
  if (value.type.kind === 'fraction') return computed(value.type, operators.on('f64', 'abs', 'f64', value), 0, most);
  return {
    ...(extreme('max')(tools, [value, operators.number(operators.unary('-', value))]) as Computed),
    low: 0,
    sizeOf: value,
  };
};

const isInteger: Maths = ({ operators }, [value]) => {
  if (value.type.kind === 'whole') return known(true);
  const down = computed(FRACTION, operators.on('f64', 'floor', 'f64', value), -Infinity, Infinity);
  return operators.binary('===', operators.binary('-', value, down), known(0));
};

/** A negative number is huge once its sign is ignored. */
const below: Maths = ({ code, operators }, [value, limit]) => {
  if (value.low >= 0 && value.high < limit.low) return known(true);
  const machine = operators.common(value, limit);
  if (machine === 'f64') throw new CompileError('a fraction is used as a place in a list. Round it.');
  return code.yesNo(operators.on(machine, 'lt_u', 'i32', value, limit), true);
};

export const MATHS = new Map<unknown, Maths>([
  [Math.min, extreme('min')],
  [Math.max, extreme('max')],
  [Math.floor, floor],
  [Math.ceil, rounding('ceil')],
  [Math.trunc, rounding('trunc')],
  [Math.round, round],
  [Math.abs, abs],
  [
    Math.sqrt,
    ({ operators }, [a]) => operators.floating(operators.on('f64', 'sqrt', 'f64', a), false, 0, Math.max(1, a.high)),
  ],
  [
    Math.imul,
    ({ code, operators }, [a, b]) =>
      computed(WHOLE, code.compute('i32', 'i32.mul', operators.bits(a), operators.bits(b)), LEAST_I32, MOST_I32),
  ],
  [Math.clz32, ({ code, operators }, [a]) => computed(WHOLE, code.compute('i32', 'i32.clz', operators.bits(a)), 0, 32)],
  [Number, (_, [a]) => a],
  [Number.isInteger, isInteger],
  [Number.isNaN, ({ operators }, [a]) => (a.type.kind === 'whole' ? known(false) : operators.binary('!==', a, a))],
  [
    asFraction,
    ({ code }, [a]) => computed(isRound(a) ? ROUNDED : FRACTION, code.converted(a.operand, 'f64'), -Infinity, Infinity),
  ],
  [asWhole, ({ code }, [a]) => (a.type.kind === 'whole' ? a : computed(WHOLE, code.operand(a, WHOLE)))],
  [isBelow, below],
  [inside, (_, [a]) => ({ ...a, isInside: true })],
  [seldom, ({ code }, [a]) => ({ ...code.yesNo(a.operand, true), isSeldom: true })],
]);

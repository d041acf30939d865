import { constant, type Operand, type Step } from '../steps.js';

/** Works out the instructions whose answer is plain once a variable's value is known. */

const OF_CONSTANTS: Record<string, (a: number, b: number) => number | boolean> = {
  eqz: (a) => a === 0,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt_s: (a, b) => a < b,
  le_s: (a, b) => a <= b,
  gt_s: (a, b) => a > b,
  ge_s: (a, b) => a >= b,
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  wrap_i64: (a) => a,
  extend_i32_s: (a) => a,
};

/** Sums and products of these fit in 32 bits. */
const SMALL = 2 ** 15;

/** An operand that can stand for the step's result, if there is one. */
export function folded({ op, args, result }: Step & { kind: 'compute' }): Operand | undefined {
  const [a, b, test] = args;
  if (op === 'select') {
    if (test.constant !== undefined) return test.constant === 0 ? b : a;
    return a === b || (a.constant !== undefined && Object.is(a.constant, b.constant)) ? a : undefined;
  }
  if (op.startsWith('f64') || a.machine === 'f64') return undefined;
  const name = op.slice('i32.'.length);
  if (name === 'add' && (a.constant === 0 || b.constant === 0)) return a.constant === 0 ? b : a;
  if (name === 'sub' && b.constant === 0) return a;
  const areSmall = args.every((arg) => arg.constant !== undefined && Math.abs(arg.constant) < SMALL);
  const work = areSmall && OF_CONSTANTS[name];
  return work ? constant(result.machine, Number(work(a.constant as number, b?.constant as number)) + 0) : undefined;
}

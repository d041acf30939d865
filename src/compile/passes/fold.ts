import { type Compute, constant, type Operand } from '../steps.js';

/** Works out the instructions whose answer is plain once a variable's value is known, and simplifies tests. */

/** Gives the step that computes an operand, if one does. */
export type MakerOf = (operand: Operand) => Compute | undefined;

const OF_CONSTANTS: Record<string, (a: number, b: number) => number | boolean> = {
  eqz: (a) => a === 0,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt_s: (a, b) => a < b,
  le_s: (a, b) => a <= b,
  gt_s: (a, b) => a > b,
  ge_s: (a, b) => a >= b,
  lt_u: (a, b) => a >>> 0 < b >>> 0,
  ge_u: (a, b) => a >>> 0 >= b >>> 0,
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  wrap_i64: (a) => a,
  extend_i32_s: (a) => a,
  extend_i32_u: (a) => a >>> 0,
};

/** These keep the lowest 32 bits, and so take any constants. */
const OF_WORDS: Record<string, (a: number, b: number) => number> = {
  'i32.add': (a, b) => (a + b) | 0,
  'i32.mul': Math.imul,
  'i32.and': (a, b) => a & b,
  'i32.or': (a, b) => a | b,
  'i32.xor': (a, b) => a ^ b,
  'i32.shr_u': (a, b) => (a >>> b) | 0,
};

/** Sums and products of these fit in 32 bits. */
const SMALL = 2 ** 15;
const TEST = /\.(eqz?|ne|[lg][te](_[su])?)$/;

/** Any word but 0 counts as yes, so a test of whether one is 0 can give way to the word itself. */
export function plainTest(test: Operand, makerOf: MakerOf): { test: Operand; isReversed: boolean } {
  const { op, args } = makerOf(test) ?? {};
  const isOfZero = op === 'i32.eqz' || ((op === 'i32.eq' || op === 'i32.ne') && args?.[1].constant === 0);
  if (!isOfZero || !args) return { test, isReversed: false };
  const inner = plainTest(args[0], makerOf);
  return { test: inner.test, isReversed: inner.isReversed === (op === 'i32.ne') };
}

/** It may change the step into a simpler one. */
function foldedSelect(step: Compute, makerOf: MakerOf): Operand | undefined {
  const [yes, no, given] = step.args;
  if (given.constant !== undefined) return given.constant === 0 ? no : yes;
  const isOneOrZero = TEST.test(makerOf(given)?.op ?? '');
  if (yes.machine === 'i32' && yes.constant === 1 && no.constant === 0 && isOneOrZero) return given;
  const { test, isReversed } = plainTest(given, makerOf);
  const [a, b] = (isReversed ? [no, yes] : [yes, no]).map((side, place) => {
    const inner = makerOf(side);
    return inner?.op === 'select' && inner.args[2] === test ? inner.args[place] : side;
  });
  step.args = [a, b, test];
  return a === b || (a.constant !== undefined && Object.is(a.constant, b.constant)) ? a : undefined;
}

/** An operand that can stand for the step's result, if there is one. */
export function folded(step: Compute, makerOf: MakerOf): Operand | undefined {
  const { op, args, result } = step;
  const [a, b] = args;
  if (op === 'select') return foldedSelect(step, makerOf);
  if (op.startsWith('f64') || a.machine === 'f64') return undefined;
  const name = op.slice('i32.'.length);
  if (name === 'wrap_i64' && makerOf(a)?.op.startsWith('i64.extend')) return makerOf(a)?.args[0];
  if (name === 'add' && (a.constant === 0 || b.constant === 0)) return a.constant === 0 ? b : a;
  if (name === 'sub' && b.constant === 0) return a;
  if (name === 'sub' && makerOf(a)?.op === `${a.machine}.add` && makerOf(a)?.args[0] === b) return makerOf(a)?.args[1];
  if (a.constant === undefined || (b && b.constant === undefined)) return undefined;
  const areSmall = args.every((arg) => Math.abs(arg.constant as number) < SMALL);
  const work = OF_WORDS[op] ?? (areSmall && OF_CONSTANTS[name]);
  return work ? constant(result.machine, Number(work(a.constant, b?.constant as number)) + 0) : undefined;
}

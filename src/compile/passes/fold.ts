import { type Compute, constant, type Operand } from '../steps.js';

/** Works out the instructions whose answer is plain once a variable's value is known, and simplifies tests. */

/** Gives the step that computes an operand, if one does. */
export type MakerOf = (operand: Operand) => Compute | undefined;

/** Adds a step that gives an `i32`. */
export type Computer = (op: string, ...args: Operand[]) => Operand;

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
  const maker = makerOf(test);
  if (!maker) return { test, isReversed: false };
  const { op, args } = maker;
  if (op === 'select' && args[0].constant === 1 && args[1].constant === 0) return plainTest(args[2], makerOf);
  const isOfZero = op === 'i32.eqz' || ((op === 'i32.eq' || op === 'i32.ne') && args[1].constant === 0);
  if (!isOfZero) return { test, isReversed: false };
  const inner = plainTest(args[0], makerOf);
  return { test: inner.test, isReversed: inner.isReversed === (op === 'i32.ne') };
}

const isComparison = (operand: Operand, makerOf: MakerOf): boolean => TEST.test(makerOf(operand)?.op ?? '');

/** Whether it is a select that gives only 1 or 0, as far as a short look can tell. */
function isChosenYesNo(operand: Operand, makerOf: MakerOf, depth = 4): boolean {
  const maker = makerOf(operand);
  const isYesNo = (side: Operand): boolean =>
    side.constant === 0 ||
    side.constant === 1 ||
    isComparison(side, makerOf) ||
    isChosenYesNo(side, makerOf, depth - 1);
  return depth > 0 && maker?.op === 'select' && isYesNo(maker.args[0]) && isYesNo(maker.args[1]);
}

/** It may change the step into a simpler one. */
function foldedSelect(step: Compute, makerOf: MakerOf): Operand | undefined {
  const { 0: yes, 1: no, 2: given } = step.args;
  if (given.constant !== undefined) return given.constant === 0 ? no : yes;
  if (yes.machine === 'i32' && yes.constant === 1 && no.constant === 0 && isComparison(given, makerOf)) return given;
  const { test, isReversed } = plainTest(given, makerOf);
  const within = (side: Operand, place: number): Operand => {
    const inner = makerOf(side);
    return inner?.op === 'select' && inner.args[2] === test ? inner.args[place] : side;
  };
  const a = within(isReversed ? no : yes, 0);
  const b = within(isReversed ? yes : no, 1);
  step.args = [a, b, test];
  // In an `or` or an `and`, a bare comparison is best as the test, since it then need never be made a number.
  const side = a.constant === 1 ? 1 : b.constant === 0 ? 0 : undefined;
  if (side !== undefined && isChosenYesNo(test, makerOf) && isComparison(step.args[side], makerOf))
    [step.args[side], step.args[2]] = [test, step.args[side]];
  return a === b || (a.constant !== undefined && Object.is(a.constant, b.constant)) ? a : undefined;
}

/** What a step multiplies, and by what, if that is a constant. */
function multiple(step: Compute | undefined): { of: Operand; by: number } | undefined {
  const by = step?.args[1]?.constant;
  if (!step || by === undefined) return undefined;
  if (step.op === 'i32.shl') return { of: step.args[0], by: 1 << by };
  return step.op === 'i32.mul' || step.op === 'i64.mul' ? { of: step.args[0], by: by | 0 } : undefined;
}

/** An address is scaled last of all. To scale its parts, where they are multiples anyway, brings its load sooner. */
export function scaledEarly(step: Compute, makerOf: MakerOf, compute: Computer): Operand | undefined {
  const outer = step.op === 'i32.mul' && multiple(step);
  const inner = outer && makerOf(outer.of);
  if (!inner) return undefined;
  const times = (operand: Operand, by: number): Operand =>
    compute('i32.mul', operand, constant('i32', Math.imul(by, outer.by)));
  const isWrapped = inner.op === 'i32.wrap_i64';
  const part = multiple(isWrapped ? makerOf(inner.args[0]) : inner);
  if (part) return times(isWrapped ? compute('i32.wrap_i64', part.of) : part.of, part.by);
  if (inner.op !== 'i32.add' || !inner.args.some((arg) => multiple(makerOf(arg)))) return undefined;
  return compute('i32.add', times(inner.args[0], 1), times(inner.args[1], 1));
}

/** An operand that can stand for the step's result, if there is one. */
export function folded(step: Compute, makerOf: MakerOf): Operand | undefined {
  const { op, args, result } = step;
  if (op === 'select') return foldedSelect(step, makerOf);
  const { 0: a, 1: b } = args;
  if (a.machine === 'f64' || result.machine === 'f64') return undefined;
  const inner = makerOf(a);
  if (op === 'i32.wrap_i64' && inner?.op.startsWith('i64.extend')) return inner.args[0];
  if (op === 'i64.add' || op === 'i32.add') {
    if (a.constant === 0 || b.constant === 0) return a.constant === 0 ? b : a;
  } else if (op === 'i64.sub' || op === 'i32.sub') {
    if (b.constant === 0) return a;
    if (inner?.op === `${a.machine}.add` && inner.args[0] === b) return inner.args[1];
  }
  if (a.constant === undefined || (b && b.constant === undefined)) return undefined;
  const name = op.slice('i32.'.length);
  const areSmall = args.every((arg) => Math.abs(arg.constant as number) < SMALL);
  const work = OF_WORDS[op] ?? (areSmall && OF_CONSTANTS[name]);
  return work ? constant(result.machine, Number(work(a.constant, b?.constant as number)) + 0) : undefined;
}

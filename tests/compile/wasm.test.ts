import { describe, expect, test } from 'vitest';
import { encode } from '../../src/compile/wasm/encode.js';
import { assignLocals } from '../../src/compile/wasm/locals.js';
import { routineOf } from './listing.js';

function run(routines, ...args) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(encode(routines, 70_000)));
  return { result: exports.play(...args), memory: new DataView(exports.memory.buffer) };
}
const resultOf = (step) => run([routineOf(`play()\n  t1 = ${step}\n  give t1`)]).result;

/** Adds `t3` to a sum, `t1` times. After its last mention in the loop, `t3` is still wanted for the next turn. */
const LOOP = `
  play(t1, t2)
    t3 = i32.mul t2, 2
    sum = 0
    left = t1
    block 1
      loop 2
        t4 = left
        t5 = i32.eqz t4
        if t5
          jump 1
        t6 = sum
        t7 = i32.add t6, t3
        sum = t7
        t8 = i32.sub t4, 1
        t9 = i32.add t8, 0
        left = t9
        jump 2
    t10 = sum
    give t10`;

describe('locals', () => {
  test('are shared by temps that are not wanted at once, if they are of one type', () => {
    const chain = Array.from({ length: 50 }, (_, at) => `  t${at + 2} = i32.add t${at + 1}, 1`).join('\n');
    expect(assignLocals(routineOf(`play(t1)\n${chain}\n  t99 = i64.add 1, 2`)).machines).toEqual(['i32', 'i32', 'i64']);
  });

  test('keep the parameters first and in order, even one that is not used', () => {
    const routine = routineOf('play(t1, t2)\n  t3 = i32.add t2, 1\n  give t3');
    expect(routine.params.map((param) => assignLocals(routine).indexOf.get(param.id))).toEqual([0, 1]);
  });

  test('keep what was made before a loop to its end', () => {
    const routine = routineOf(LOOP);
    const { indexOf } = assignLocals(routine);
    const inLoop = routine.body[3].body[0].body.flatMap(({ result }) => result ?? []);
    expect(inLoop).toHaveLength(6);
    expect(inLoop.map((temp) => indexOf.get(temp.id))).not.toContain(indexOf.get(routine.body[0].result.id));
  });
});

describe('encode', () => {
  test.each([0, 63, 64, -64, -65, 127, 128, 8191, 8192, 2 ** 31 - 1, -(2 ** 31)])('the constant %i', (value) => {
    expect(resultOf(`i32.add ${value}, 0`)).toBe(value);
  });

  test.each([
    [`i64.add ${2 ** 53 - 1}, ${-(2 ** 63)}`, 2n ** 53n - 1n - 2n ** 63n],
    ['i64.mul 4294967296, -3', -3n * 2n ** 32n],
    ['i64.div_s -7, 2', -3n],
    ['i64.rem_s -7, 2', -1n],
    ['i64.shr_s -7, 1', -4n],
    ['i64.extend_i32_u -1', 2n ** 32n - 1n],
    ['i64.extend_i32_s -1', -1n],
    ['i64.trunc_f64_s -2.7', -2n],
    ['i32.wrap_i64 4294967301', 5],
    ['i32.shr_u -1, 28', 15],
    ['i32.clz 1', 31],
    ['i32.xor 6, 3', 5],
    ['i32.ge_u -1, 1', 1],
    ['i64.ge_s -1, 1', 0],
    ['select 4, 5, 0', 5],
    ['f64.add 0.1, 0.2', 0.1 + 0.2],
    ['f64.div 1, 0', Infinity],
    ['f64.min NaN, 1', NaN],
    ['f64.ceil -2.5', -2],
    ['f64.sqrt 2', Math.SQRT2],
    ['f64.convert_i64_s -4294967296', -(2 ** 32)],
  ])('%s gives %s', (step, result) => {
    expect(resultOf(step)).toBe(result);
  });

  test('loops, jumps and variables', () => {
    expect([0, 1, 5].map((turns) => run([routineOf(LOOP)], turns, 7).result)).toEqual([0, 14, 70]);
  });

  test('memory of each width, in as many pages as are needed', () => {
    const steps =
      'play(t1)\n  words @69000+t1 = -2\n  bytes @3 = 200\n  fractions @8 = 0.5\n  t2 = bytes @3\n  give t2';
    const { result, memory } = run([routineOf(steps)], 4);
    expect([result, memory.getInt32(69_004, true), memory.getFloat64(8, true)]).toEqual([-56, -2, 0.5]);
    expect(memory.byteLength).toBe(2 * 65_536);
  });

  test('calls, and traps', () => {
    const less = routineOf(
      'less(t1, t2)\n  if t2\n    t4 = i32.add 0, 0\n  else\n    trap\n  t3 = i32.sub t1, t2\n  give t3',
    );
    const routines = [routineOf('play(t1)\n  t2 = less(10, t1)\n  give t2', { less }), less];
    expect(run(routines, 3).result).toBe(7);
    expect(() => run(routines, 0)).toThrow(WebAssembly.RuntimeError);
  });
});

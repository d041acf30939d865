/** The instructions that the compiler uses, numbered as in the WebAssembly core specification's binary format. */

function numbered(first: number, prefix: string, names: string): [string, number][] {
  return names.split(' ').map((name, index) => [prefix + name, first + index]);
}

const TESTS = 'eqz eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u';
const ARITHMETIC = 'clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u';

export const OPCODES: Record<string, number> = Object.fromEntries([
  ...numbered(0x00, '', 'unreachable nop block loop if else'),
  ...numbered(0x0b, '', 'end br'),
  ['call', 0x10],
  ['select', 0x1b],
  ...numbered(0x20, 'local.', 'get set'),
  ...numbered(0x28, '', 'i32.load i64.load f32.load f64.load i32.load8_s i32.load8_u i32.load16_s'),
  ...numbered(0x36, '', 'i32.store i64.store f32.store f64.store i32.store8 i32.store16'),
  ...numbered(0x41, '', 'i32.const i64.const f32.const f64.const'),
  ...numbered(0x45, 'i32.', TESTS),
  ...numbered(0x50, 'i64.', TESTS),
  ...numbered(0x61, 'f64.', 'eq ne lt gt le ge'),
  ...numbered(0x67, 'i32.', ARITHMETIC),
  ...numbered(0x79, 'i64.', ARITHMETIC),
  ...numbered(0x99, 'f64.', 'abs neg ceil floor trunc nearest sqrt add sub mul div min max'),
  ['i32.wrap_i64', 0xa7],
  ...numbered(0xac, 'i64.', 'extend_i32_s extend_i32_u trunc_f32_s trunc_f32_u trunc_f64_s'),
  ...numbered(0xb7, 'f64.', 'convert_i32_s convert_i32_u convert_i64_s'),
]);

const opsOf = (machine: string): Record<'constant' | 'load' | 'store', string> => ({
  constant: `${machine}.const`,
  load: `${machine}.load`,
  store: `${machine}.store`,
});
export const OF_MACHINE = {
  i32: opsOf('i32'),
  i64: opsOf('i64'),
  f64: opsOf('f64'),
  short: { load: 'i32.load16_s', store: 'i32.store16' },
  byte: { load: 'i32.load8_s', store: 'i32.store8' },
};

export const VALUE_TYPES = { i32: 0x7f, i64: 0x7e, f64: 0x7c };
export const NO_RESULT = 0x40;
export const FUNCTION_TYPE = 0x60;
export const SECTIONS = { types: 1, functions: 3, memory: 5, exports: 7, code: 10 };
export const EXPORTS = { function: 0, memory: 2 };
export const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
export const PAGE = 2 ** 16;

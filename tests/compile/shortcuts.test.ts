import { describe, expect, test } from 'vitest';
import { listing } from '../../src/compile/program.js';
import { fixed, state } from '../../src/dice/hints.js';
import { Pile } from '../../src/kit/play/pile.js';
import { asWritten, compiled, rulesOf, withOut } from './rules.js';

/** Ways in which the specialiser spares work. Each must be taken where it is safe, and change no answer. */

function rootOf() {
  const rows = [0.25, 0.5, 1.25].map((scale, index) => ({ scale, index }));
  const pile = new Pile(Array(4).fill(rows[0]));
  return fixed(withOut({ rows, pile, tries: 0, counts: state([3, 5, 7]) }), 'rows', 'pile', 'counts');
}

const NUMBERS = [0, 1, 2, 3, 7, 7, 11, 511, 512, 513, 4000, 2, 1];
const listed = (text) => listing(rulesOf(text), rootOf(), false);
function expectSameAnswers(text) {
  const expected = asWritten(text, rootOf(), { numbers: NUMBERS });
  for (const general of [false, true])
    expect(compiled(text, rootOf(), { numbers: NUMBERS, general })).toEqual(expected);
}

describe('a table of remembered answers', () => {
  const tables = (text) => listed(text).match(/= remembered @/g)?.length ?? 0;
  const looped = (call, more = '') => `${more}
    function scaled(total, row) { return Math.floor(total * row.scale + 1e-9); }
    function play({ rows, out, counts }, n) {
      for (let turn = 0; turn < 3; turn++) out[turn] = (Math.floor(out[turn]) * 3 + ${call}) % 1000003;
    }`;

  test.each([
    ['serves a whole number and a row', 'scaled(n + 1, rows[turn])', '', 1],
    ['serves answers below 0 too', 'scaled(5 - n, rows[turn])', '', 1],
    [
      'is kept only for the outermost call',
      'twice(n + 1, rows[turn])',
      'function twice(a, row) { return scaled(a, row) * scaled(a * 2, row); }',
      1,
    ],
    [
      'is not kept for two whole numbers',
      'both(n + 1, turn)',
      'function both(a, b) { return Math.floor(a * 0.3 + b * 0.7); }',
      0,
    ],
  ])('%s', (_, call, more, count) => {
    expect(tables(looped(call, more))).toBe(count);
    expectSameAnswers(looped(call, more));
  });
});

test("a row's index gives a place in a list without being loaded", () => {
  const text = 'function play({ rows, counts, out }, n) { out[0] = out[0] * 2 + counts[rows[n % 3].index]++; }';
  expect(listed(text)).not.toContain('.index');
  expectSameAnswers(text);
});

test('a whole number is compared with a constant fraction in whole numbers', () => {
  const tests = ['<', '<=', '>', '>='].flatMap((sign) => [2.5, -0.5, 1e-9].map((limit) => `n - 1 ${sign} ${limit}`));
  const sum = tests.map((each, at) => `(${each} ? ${2 ** at} : 0)`).join(' + ');
  const text = `function play({ counts, out }, n) { counts[0] = ${sum}; out[0] = (out[0] * 3 + counts[0]) / 2; }`;
  expect(listed(text)).not.toMatch(/f64\.[lg][te]/);
  expectSameAnswers(text);
});

describe('a constant that is added to a place', () => {
  const bumping = (place) =>
    `function play({ counts, out }, n) { counts[n & 1] += n; counts[${place}] *= 2; out[0] = counts[0]; out[1] = counts[1]; out[2] = counts[2]; }`;

  test('becomes part of the address, if the place is sure to be in its list', () => {
    expect(listed(bumping('(n & 1) + 1'))).not.toContain('i32.add');
    expectSameAnswers(bumping('(n & 1) + 1'));
  });

  test('does not if either part may be negative', () => {
    for (const place of ['(n & 1) - 1 + 1', '(n & 1) + 2 + -1']) expectSameAnswers(bumping(place));
  });

  test('leaves the check of a place that may be past the end', () => {
    expect(() => compiled(bumping('(n & 1) + 2'), rootOf(), { numbers: [1] })).toThrow(WebAssembly.RuntimeError);
  });
});

test("a missing row's index touches nothing else, though its store is made in case", () => {
  expectSameAnswers(`function play(root, n) {
    const { rows, counts, out } = root;
    const row = n > 5 ? rows[n & 1] : undefined;
    out[1] = row ? row.index : -1;
    out[0] = root.tries;
    if (row) counts[row.index]++;
    root.tries += 10;
    if (row) counts[row.index]++;
    out[2] = counts[0];
  }`);
});

test.each([Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER])('state may hold %d', (extreme) => {
  expectSameAnswers(`function play(root, n) {
    root.out[0] = Number(root.tries < ${Number.MAX_SAFE_INTEGER}) + 2 * Number(root.tries > ${Number.MIN_SAFE_INTEGER});
    root.tries = ${extreme};
  }`);
});

describe('work that is done in case it is wanted', () => {
  const isDone = (work) => {
    const text = `function play(root, n) { let own = 0; root.out[0] = inCase(() => { ${work}; return 1; }) ?? 2; root.out[1] = own; }`;
    const [done, ...rest] = compiled(text, rootOf(), { numbers: [1] });
    expect(rest).toEqual([0, 0, 0]);
    return done === 1;
  };

  test.each(['root.rows[n & 1].scale', 'let count = n; count++', 'if (n > 5) return 3'])('may be %s', (work) => {
    expect(isDone(work)).toBe(true);
  });

  test.each([
    'root.out[2] = 1',
    'own++',
    'root.counts[n + 9]',
    'if (n === 1) throw new Error()',
    '5 % (n - 1)',
    'for (let at = n; at !== 0; ) at += 2',
    'stop()',
  ])('is never %s', (work) => {
    expect(isDone(work)).toBe(false);
  });

  test.each([
    ['changes nothing', ''],
    ['counts its tries', 'root.tries++;'],
  ])('lets a pile find its first item by a test that %s', (_, effect) => {
    expectSameAnswers(`function play(root, n) {
      const { pile, rows, out } = root;
      for (let length = 0; length <= 4; length++) {
        for (let wanted = 0; wanted < 16; wanted++) {
          pile.length = 0;
          for (let place = 0; place < length; place++) pile.add(rows[(n + place) % 3]);
          const found = pile.find((_, place) => { ${effect} return ((wanted >> place) & 1) === 1; });
          out[0] = (Math.floor(out[0]) * 5 + (found ? found.index + 1 : 0)) % 1000003;
        }
      }
      out[1] = root.tries;
    }`);
  });
});

test('an Int16Array keeps the lowest 16 bits, with their sign', () => {
  const text =
    'function play({ shorts, out }, n) { shorts[1] = n; shorts[0] = -1; out[0] = shorts[1]; out[1] = shorts[2]; }';
  const root = fixed(withOut({ shorts: state(new Int16Array(3)) }, 2), 'shorts');
  expect(compiled(text, root, { numbers: [2 ** 16 + 2 ** 15 + 5] })).toEqual([5 - 2 ** 15, 0]);
});

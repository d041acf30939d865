import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, emptySums, mergeSums, total } from '../../src/stats/sums.js';

function sumOf(values) {
  const sums = emptySums(1);
  for (const value of values) add(sums, 0, value);
  return sums;
}

test('keeps what floating point would lose', () => {
  expect(1e16 + 1 - 1e16).not.toBe(1);
  expect(total(sumOf([1e16, 1, -1e16]), 0)).toBe(1);
  expect(total(sumOf(Array(10).fill(0.1)), 0)).toBe(1);
});

test('gives the same bits in any order and any grouping', () => {
  const value = fc
    .tuple(fc.integer(), fc.integer({ min: -30, max: 30 }))
    .map(([digits, power]) => digits * 10 ** power);
  fc.assert(
    fc.property(fc.array(value, { maxLength: 40 }), fc.nat(40), (values, cut) => {
      const merged = sumOf(values.slice(cut).reverse());
      mergeSums(merged, sumOf(values.slice(0, cut)));
      expect(total(merged, 0)).toBe(total(sumOf(values), 0));
    }),
    { seed: 1, numRuns: 500 },
  );
});

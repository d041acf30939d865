import { expect, test } from 'vitest';
import { generator } from '../../src/dice/dice.js';
import { scrambledHalton } from '../../src/stats/halton.js';
import { sobolIndices } from '../../src/stats/sobol.js';

test('the intervals cover the true indices about 95 times in 100', () => {
  // For x × y on the unit square, the variance is 7/144, and each input alone gives 3/144.
  const exact = { first: 3 / 7, total: 4 / 7 };
  const sure = (mean) => ({ mean, noise: 0 });
  const row = ([x, y, u, v]) => ({ a: sure(x * y), b: sure(u * v), changes: [sure((u - x) * y), sure(x * (v - y))] });
  const random = generator('coverage');
  const found = Array.from({ length: 300 }, () =>
    sobolIndices(Array.from({ length: 8 }, () => scrambledHalton(24, 4, random).map(row))),
  );
  for (const [index, value] of Object.entries(exact)) {
    const covered = found.filter(({ inputs }) => inputs[0][index].low <= value && value <= inputs[0][index].high);
    expect(covered.length / found.length).toBeGreaterThan(0.9);
    expect(covered.length / found.length).toBeLessThan(0.99);
  }
});

test('a share alone is never above the share with the others, and those alone never add up to more than all', () => {
  // For 3x + y on whole numbers nothing acts together, so the raw estimates cross about half the time.
  const sure = (mean) => ({ mean, noise: 0 });
  const row = (point) => {
    const [x, y, u, v] = point.map((share) => Math.floor(share * 3));
    return { a: sure(3 * x + y), b: sure(3 * u + v), changes: [sure(3 * (u - x)), sure(v - y)] };
  };
  const random = generator('order');
  for (let round = 0; round < 100; round++) {
    const { inputs } = sobolIndices(Array.from({ length: 8 }, () => scrambledHalton(16, 4, random).map(row)));
    for (const { first, total } of inputs) {
      for (const key of ['low', 'mean', 'high']) expect(first[key]).toBeLessThanOrEqual(total[key]);
      for (const { low, mean, high } of [first, total]) expect(low <= mean && mean <= high).toBe(true);
    }
    expect(inputs[0].first.mean + inputs[1].first.mean).toBeLessThan(1.00001);
    expect(inputs[0].first.mean).toBeGreaterThan(0.7);
  }
});

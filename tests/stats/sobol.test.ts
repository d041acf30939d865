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

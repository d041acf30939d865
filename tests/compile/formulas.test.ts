import { expect, test } from 'vitest';
import { tryFormula } from './formula-trial.js';

/** `RUNS=100` tries a hundred times as many formulas. */
const COUNT = 150 * Number(process.env.RUNS ?? 1);

test('a random formula, compiled, gives the same answer or stops at the same values', { timeout: 1200 * COUNT }, () => {
  const outcomes = Array.from({ length: COUNT }, (_, seed) => tryFormula(seed)).flat();
  expect(outcomes.filter((outcome) => outcome === 'same').length).toBeGreaterThan(10 * COUNT);
  expect(outcomes).toContain('both stop');
});

import { expect, test } from 'vitest';
import { tryProgram } from './trial.js';

/** `RUNS=100` tries a hundred times as many programs. */
const COUNT = 100 * Number(process.env.RUNS ?? 1);

test('a random program gives what JavaScript gives, or is refused at a line', { timeout: 1800 * COUNT }, () => {
  const outcomes = Array.from({ length: COUNT }, (_, seed) => tryProgram(seed)).flat();
  // Most must have been compared, or the test would show nothing.
  for (const kind of ['same', 'same for another']) {
    expect(outcomes.filter((outcome) => outcome === kind).length).toBeGreaterThan(COUNT);
  }
});

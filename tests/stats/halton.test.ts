import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generator } from '../../src/dice/dice.js';
import { scrambledHalton } from '../../src/stats/halton.js';

test('however it is scrambled, 4 × 3 × 5 points put one in each box of that grid', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const boxes = scrambledHalton(60, 3, generator(seed)).map(([x, y, z]) => [x * 4, y * 3, z * 5].map(Math.floor));
      expect(new Set(boxes.map(String)).size).toBe(60);
      expect(boxes.every(([x, y, z]) => x < 4 && y < 3 && z < 5)).toBe(true);
    }),
    { seed: 1, numRuns: 30 },
  );
});

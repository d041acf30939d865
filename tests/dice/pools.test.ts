import { describe, expect, test } from 'vitest';
import { poolLaw } from '../../src/dice/binomial.js';
import { Dice } from '../../src/dice/dice.js';
import { successes as ofOddWord } from '../../src/dice/pools.js';
import { misfit, TOO_FAR } from './chi-square.js';
import { exactLaw } from './exact-law.js';

const successes = (dice, tn, word) => ofOddWord(dice, tn, word | 1);

describe('poolLaw', () => {
  test.each([0, 1, 2, 10, 63, 200, 1500])('is the binomial law of %i dice', (dice) => {
    for (const tn of [1, 9, 13, 19]) {
      const { first, chances } = poolLaw(dice, tn);
      const errors = exactLaw(dice, tn).map((chance, count) => Math.abs(chance - (chances[count - first] ?? 0)));
      expect(Math.max(...errors)).toBeLessThan(1e-13);
    }
  });

  test("matches icepool's figures", () => {
    const atLeast = (dice, tn, count) => {
      const { first, chances } = poolLaw(dice, tn);
      return chances.slice(count - first).reduce((sum, chance) => sum + chance);
    };
    expect(atLeast(10, 9, 5)).toBeCloseTo(0.495595408347, 11);
    expect(atLeast(200, 13, 150)).toBeCloseTo(0.0015419137029, 12);
  });
});

describe('a pool', () => {
  const WORDS = [0, 1, 2 ** 31 - 1, -(2 ** 31), -1];

  test.each([0, 1, 63, 64, 1024, 1025, 8_000_008, 1e9])(
    'of %i dice never succeeds at TN 0, and always does at 20',
    (dice) => {
      for (const word of WORDS) {
        for (const tn of [0, -1, -64, -2e7]) expect(successes(dice, tn, word)).toBe(0);
        for (const tn of [20, 21, 31, 32, 64, 2e7]) expect(successes(dice, tn, word)).toBe(dice);
      }
    },
  );

  test.each([0, 1, 2, 3, 7, 20, 63, 64, 65, 300, 1023])(
    'of %i dice gives each count its exact share of all words',
    (dice) => {
      for (let tn = 1; tn < 20; tn++) {
        let below = 0;
        for (const [count, chance] of exactLaw(dice, tn).entries()) {
          const [low, high] = [Math.ceil(below * 2 ** 32) + 1, Math.floor((below + chance) * 2 ** 32) - 2];
          below += chance;
          if (low > high) continue;
          const words = [0, 0.25, 0.5, 0.75, 1].map((share) => (low + share * (high - low)) | 0);
          expect(words.map((word) => successes(dice, tn, word))).toEqual(words.map(() => count));
        }
      }
    },
  );

  test('that is small rises with the word, at both ends of every slice of the words', () => {
    const words = Array.from({ length: 256 }, (_, slice) =>
      [0, 1, 2 ** 24 - 2, 2 ** 24 - 1].map((at) => slice * 2 ** 24 + at),
    ).flat();
    const wrong = [];
    for (let dice = 0; dice < 64; dice++) {
      for (const tn of [-33, -32, -1, 0, 1, 5, 10, 15, 19]) {
        const law = exactLaw(dice, Math.max(0, tn));
        const ends = law.map((_, count) => law.slice(0, count + 1).reduce((sum, chance) => sum + chance) * 2 ** 32);
        // A draw has 31 bits, so a count may end up to two words away from its exact share.
        const countAt = (word) => ends.filter((end) => end <= Math.max(0.5, Math.min(2 ** 32 - 0.5, word))).length;
        for (const word of words) {
          const count = successes(dice, tn, word | 0);
          const isFirstOrLast = word < 2 || word >= 2 ** 32 - 2;
          const isNear = isFirstOrLast ? law[count] > 0 : count >= countAt(word - 2) && count <= countAt(word + 2);
          if (!isNear) wrong.push({ dice, tn, word, count });
        }
      }
    }
    expect(wrong.slice(0, 5)).toEqual([]);
  });

  test.each([
    [7, 11],
    [100, 1],
    [1024, 10],
    [1025, 19],
    [3071, 7],
    [8191, 13],
  ])('of %i dice at TN %i is rolled by the binomial law', (size, tn) => {
    const dice = new Dice('pools');
    const counts = Array(size + 1).fill(0);
    for (let career = 1; career <= 100_000; career++) {
      dice.startCareer(career);
      counts[dice.pool(size, tn, 0, 0)]++;
    }
    const law = exactLaw(size, tn);
    expect(misfit(counts, (count) => law[count])).toBeLessThan(TOO_FAR);
  });

  test('of millions has the mean and variance of the binomial law', () => {
    const [dice, size, rolls] = [new Dice('millions'), 7_654_321, 20_000];
    let [sum, squares] = [0, 0];
    for (let career = 1; career <= rolls; career++) {
      dice.startCareer(career);
      const score = (dice.pool(size, 5, 0, 0) - size / 4) / Math.sqrt((size * 3) / 16);
      sum += score;
      squares += score ** 2;
    }
    expect(Math.abs(sum) / Math.sqrt(rolls)).toBeLessThan(TOO_FAR);
    expect(Math.abs(squares - rolls) / Math.sqrt(2 * rolls)).toBeLessThan(TOO_FAR);
  });

  test('never does worse on the same draw with another die or a higher TN', () => {
    const dice = new Dice('pairs');
    for (let career = 1; career <= 2000; career++) {
      dice.startCareer(career);
      const [size, tn] = [career % 90, career % 21];
      const rolled = dice.pool(size, tn, 0, 0);
      expect(Math.min(dice.pool(size + 1, tn, 0, 0), dice.pool(size, tn + 1, 0, 0))).toBeGreaterThanOrEqual(rolled);
    }
  });
});

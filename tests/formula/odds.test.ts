import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/dice/dice.js';
import { compileFormula, FormulaError } from '../../src/formula/formula.js';
import { formulaOdds } from '../../src/formula/odds/odds.js';
import { misfit, TOO_FAR } from '../dice/chi-square.js';

const chanceOf = (text, wanted) => formulaOdds(text).distribution.find(({ value }) => value === wanted)?.p ?? 0;
const rounded = (value) => Number(value.toFixed(9)) + 0;

/** Plays the formula on every way that its dice can fall, one die at a time. A chance must be in quarters. */
function bruteForce(text) {
  const formula = compileFormula(text, {}, 'number');
  const chances = new Map();
  const explore = (faces, p) => {
    const die = (address, sides) => {
      if (address in faces) return faces[address];
      throw { address, sides };
    };
    const dice = {
      pick: (sides, ...address) => die(address, sides),
      uniform: (...address) => die(address, 4) / 4,
      // The TNs here are multiples of 10.
      pool: (count, tn, ...address) =>
        Array.from({ length: count }, (_, nth) => die([address, nth], 2)).filter((half) => 10 * half < tn).length,
    };
    try {
      const value = rounded(formula({ dice, seat: 0 }));
      chances.set(value, (chances.get(value) ?? 0) + p);
    } catch (wanted) {
      if (wanted instanceof Error) throw wanted;
      for (let face = 0; face < wanted.sides; face++) explore({ ...faces, [wanted.address]: face }, p / wanted.sides);
    }
  };
  explore({}, 1);
  return [...chances].sort(([a], [b]) => a - b);
}

function expectBruteForce(text) {
  const found = formulaOdds(text).distribution.map(({ value, p }) => [rounded(value), p]);
  expect(found, text).toEqual(bruteForce(text).map(([value, p]) => [value, expect.closeTo(p, 12)]));
}

describe('agrees with brute force', () => {
  test.each([
    ...['7', 'd6', '3D4', '0d6', '4d6kh3 + 2', '4d4kl2', '5d3kh1', '3d3kh3', '3d3kh0', '3d1kh2', 'd6 - d6'],
    ...['roll(d3 - 1, d3 + 1)', 'pool(d4, 10 * (d3 - 1))', 'chance(d6 / 4 - 0.25)', 'chance(0) + chance(1)'],
    ...['large(d3, d4, 2d2, d3)', 'large(2, d3, 2, d3, d2 / 2)', 'max(d4, d3, 2, 2d2, d2)', 'MIN(d4, d4, d4)'],
    ...['d4 * 0.1 + d4 * 0.2', 'floor(d6 / 2 + d2)', 'min(3, 1 / (d2 - 1))', "if(d2 == 1, 'a', 'b') == 'a'"],
  ])('%s', expectBruteForce);

  test('a random formula', () => {
    const leaf = fc.constantFrom('d2', 'd3', '2d2', '3d2kh2', '2d3kl1', 'chance(25%)', 'pool(2, 10)', '0', '2', '0.5');
    const grown = (part) =>
      fc.oneof(
        fc
          .tuple(part, fc.constantFrom(...'+ - * / % < >= == != and or'.split(' ')), part)
          .map((all) => `(${all.join(' ')})`),
        fc.tuple(fc.constantFrom('floor', 'ceil', 'round', 'abs', '-'), part).map(([name, arg]) => `${name}(${arg})`),
        fc
          .tuple(fc.constantFrom('if(', 'min(', 'max(', 'large(2, '), leaf, part, leaf)
          .map(([name, ...args]) => `${name}${args})`),
      );
    const agrees = (text) => {
      try {
        bruteForce(text);
      } catch (error) {
        if (error instanceof FormulaError || /division by zero/.test(error.message))
          return void expect(() => formulaOdds(text), text).toThrow(/gave (no|an infinite) number/);
      }
      expectBruteForce(text);
    };
    fc.assert(fc.property(grown(fc.oneof(leaf, grown(leaf))), agrees), { seed: 1, numRuns: 100 });
  });
});

test.each([
  '30d6kh10 - 10d8kl4',
  'pool(3d20, 2d10) * 2 + roll(d10, 12)',
  'if(chance(d100 / 150), large(3, d20, d20, 2d10, 3d6, d20, d20), max(d100, d100, d100) / 4)',
])('%s agrees with rolling it', (text) => {
  const { distribution } = formulaOdds(text);
  const places = new Map(distribution.map(({ value }, place) => [value, place]));
  const counts = distribution.map(() => 0);
  const [formula, dice] = [compileFormula(text, {}, 'number'), new Dice('odds')];
  for (let career = 1; career <= 10_000; career++) {
    dice.startCareer(career);
    counts[places.get(formula({ dice, seat: 0 }))]++;
  }
  expect(Object.keys(counts)).toHaveLength(distribution.length);
  expect(misfit(counts, (place) => distribution[place].p)).toBeLessThan(TOO_FAR);
});

test('large handfuls and far tails are exact', () => {
  expect(formulaOdds('1000d6').mean).toBeCloseTo(3500, 7);
  expect(formulaOdds('100d100').mean).toBeCloseTo(5050, 7);
  expect(chanceOf('100d6', 600) * 6 ** 100).toBeCloseTo(1, 10);
  expect(chanceOf('1000d20kh1', 19) / (0.95 ** 1000 - 0.9 ** 1000)).toBeCloseTo(1, 10);
  expect(chanceOf(`max(${Array(100).fill('d20')})`, 1) * 20 ** 100).toBeCloseTo(1, 10);
  expect(chanceOf(`large(30, ${Array(30).fill('d20')})`, 20) * 20 ** 30).toBeCloseTo(1, 10);
  expect(formulaOdds('pool(1000000, 5)').mean).toBeCloseTo(250_000, 4);
});

test.each([
  ['1000d1000', 'too large to work out exactly'],
  ['d1000000', 'over 100,000 values'],
  ['1000d100kh500', 'too large'],
  ['d100000 * d100000', 'too large'],
  ['d50000 > d50000', 'too many ways'],
  ['roll(d1000, d1000)', 'too large'],
  ['pool(d100000, d20)', 'too large'],
  ['large(2, d50000, d50000, d50000)', 'too large'],
  ['hope + d6', '"hope" is none of them'],
  ['6 / (d6 - 1)', 'for some rolls, the formula "6 / (d6 - 1)" gave an infinite number'],
  ['large(d3, 1, 2)', 'asks for place 3 of 2 values'],
  ['roll(2, d2 - 1)', 'dice of 0 sides'],
  ['1001d6', 'the limit is 1000'],
  ["'love'", 'stands where a number is needed'],
])('%s is refused', (text, reason) => {
  expect(() => formulaOdds(text)).toThrow(reason);
});

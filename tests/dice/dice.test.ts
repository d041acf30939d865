import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/dice/dice.js';
import { Weights } from '../../src/dice/weights.js';
import { misfit, TOO_FAR } from './chi-square.js';

const DRAWS = 100_000;

/** Counts the outcomes of `draw` in the first session of many careers. */
function tally(cells, draw) {
  const dice = new Dice('1');
  const counts = Array(cells).fill(0);
  for (let career = 1; career <= DRAWS; career++) {
    dice.startCareer(career);
    dice.startSession(1);
    counts[draw(dice, career)]++;
  }
  expect(Object.keys(counts)).toHaveLength(cells);
  return counts;
}

function at(dice, career, session, purpose, seat) {
  dice.startCareer(career);
  dice.startSession(session);
  return dice.d20(purpose, seat) - 1;
}

describe('draws are even', () => {
  test.each([
    ['d20', 20, (dice) => dice.d20(3, 1) - 1],
    ['pick', 7, (dice) => dice.pick(7, 0, 0)],
    ['between', 13, (dice) => dice.between([18, 30], 0, 0) - 18],
    ['uniform', 1000, (dice) => Math.floor(dice.uniform(255, 4095) * 1000)],
    ['the last digits of a large pick', 256, (dice) => dice.pick(2 ** 30, 0, 0) % 256],
    ["uniform's later digits", 256, (dice) => Math.floor(dice.uniform(1, 1) * 2 ** 24) % 256],
  ])('%s', (_, cells, draw) => {
    expect(misfit(tally(cells, draw))).toBeLessThan(TOO_FAR);
  });

  test('weighted follows the weights, and never gives a row of weight 0', () => {
    const rows = [0, 5, 0.25, 0, 3, 0.01, 0];
    const weights = new Weights(rows);
    const counts = tally(rows.length, (dice) => dice.weighted(weights, 0, 0));
    expect([counts[0], counts[3], counts[6]]).toEqual([0, 0, 0]);
    expect(misfit(counts, (row) => rows[row] / 8.26)).toBeLessThan(TOO_FAR);
  });
});

describe('three draws are independent across', () => {
  test.each([
    ['careers', (dice, n, k) => at(dice, 3 * n + k, 1, 0, 0)],
    ['distant careers', (dice, n, k) => at(dice, n + k * 2 ** 29, 1, 0, 0)],
    ['sessions', (dice, n, k) => at(dice, n, k, 0, 0)],
    ['purposes', (dice, _, k) => dice.d20(k, 0) - 1],
    ['seats', (dice, _, k) => dice.d20(18, k) - 1],
    ['a career traded for a session', (dice, n, k) => at(dice, 3 * n + k, 3 - k, 0, 0)],
    ['a session traded for a seat', (dice, n, k) => at(dice, n, 3 - k, 0, k)],
  ])('%s', (_, draw) => {
    const counts = tally(8000, (dice, n) => draw(dice, n, 0) * 400 + draw(dice, n, 1) * 20 + draw(dice, n, 2));
    expect(misfit(counts)).toBeLessThan(TOO_FAR);
  });

  test('seeds 1, 2 and 11', () => {
    const seeds = ['1', '2', '11'].map((seed) => new Dice(seed));
    const counts = tally(8000, (_, n) => seeds.reduce((cell, dice) => cell * 20 + at(dice, n, 1, 0, 0), 0));
    expect(misfit(counts)).toBeLessThan(TOO_FAR);
  });
});

test("every pair of a session's addresses is independent", () => {
  const dice = new Dice('pairs');
  const draws = Array.from({ length: 20 * 4 }, () => new Uint8Array(20_000));
  for (let career = 0; career < 20_000; career++) {
    dice.startCareer(career + 1);
    for (const [address, rolls] of draws.entries()) rolls[career] = dice.d20(address >> 2, address & 3) - 1;
  }
  const misfits = draws.flatMap((first, index) =>
    draws.slice(0, index).map((second) => {
      const counts = new Int32Array(400);
      for (let career = 0; career < first.length; career++) counts[first[career] * 20 + second[career]]++;
      return misfit(counts);
    }),
  );
  // The worst of 3,160 passes 5 by chance about once in 500 tries.
  expect(Math.max(...misfits)).toBeLessThan(5);
});

test('the last digits of two large picks are independent', () => {
  const last = (dice, seat) => dice.pick(2 ** 31, 0, seat) % 16;
  expect(misfit(tally(256, (dice) => 16 * last(dice, 0) + last(dice, 1)))).toBeLessThan(TOO_FAR);
});

test('a draw depends on its address alone', () => {
  const [used, fresh] = [new Dice('7'), new Dice('7')];
  for (let career = 1; career < 9; career++) at(used, career, career, 1, 2);
  const draws = (dice) => Array.from({ length: 30 }, (_, seat) => at(dice, 5, 3, 2, seat));
  expect(draws(used)).toEqual(draws(fresh));
  expect(draws(used)).not.toEqual(draws(new Dice('8')));
});

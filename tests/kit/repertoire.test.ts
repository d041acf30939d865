import { afterEach, expect, test, vi } from 'vitest';
import { run, tune } from '../../src/index.js';
import { blank } from '../mechanics/play.js';

/** Many formulas for one decision share a few programs. */

const options = { careers: 100, threads: 1 };
const numbers = (count) => Array.from({ length: count }, (_, at) => at);

function countPrograms() {
  const counted = { programs: 0 };
  const { Module } = WebAssembly;
  vi.spyOn(WebAssembly, 'Module').mockImplementation(
    class {
      constructor(bytes) {
        counted.programs++;
        // biome-ignore lint/correctness/noConstructorReturn: it stands in for the real class
        return new Module(bytes);
      }
    },
  );
  return counted;
}

afterEach(() => vi.restoreAllMocks());

const bidding = (whose, more) =>
  blank({ counters: { shared: { score: 0 } }, [whose]: { bid: 0 }, when: { turn: 'score = bid' } }, more);

test.each([
  ['decisions', 'members.*.m.bid'],
  ['policy', 'policy.m.bid'],
])('each cell of a sweep of 400 formulas for %s plays its own', async (whose, path) => {
  const counted = countPrograms();
  const sweep = { [path]: { formula: '3 * n + session', n: numbers(400) } };
  const { cells } = await run(bidding(whose, { sweep }), options);
  expect(cells.map(({ estimates }) => estimates['m.score'].mean)).toEqual(numbers(400).map((n) => 3 * n + 1));
  expect(counted.programs).toBeGreaterThan(0);
  expect(counted.programs).toBeLessThan(25);
});

test('tune comes back to a formula without compiling it again', async () => {
  const counted = countPrograms();
  const formulas = { 'members.*.m.bid': { formula: 'session - abs(n - 70)', n: numbers(100) } };
  const { changes } = await tune(bidding('decisions', { tune: formulas }), { ...options, maximise: 'm.score' });
  expect(changes).toEqual({ 'members.*.m.bid': 'session - abs(70 - 70)' });
  expect(counted.programs).toBeLessThan(25);
});

test('swept values of house rules share a program, and each plays as it does alone', async () => {
  const house = (maxStake, grindDice) => ({ 'rules.house.maxStake': maxStake, 'rules.house.grindDice': grindDice });
  const [stakes, dice] = [
    [1, 2, 'hope / 4', 'd3'],
    [3, '2 + hope / 5', '2d4'],
  ];
  const counted = countPrograms();
  const { cells } = await run({ sweep: house(stakes, dice) }, options);
  expect(counted.programs).toBeLessThan(4);
  for (const { point, estimates } of cells) {
    const [maxStake, grindDice] = Object.values(point);
    const [alone] = (await run({ rules: { house: { maxStake, grindDice } } }, options)).cells;
    expect(estimates).toEqual(alone.estimates);
  }
});

test('a swept formula that could have been a word plays as it does alone', async () => {
  const targets = ['richest', 'mate.hope - 2 * mate.age', '-mate.hope', 'mate.seat'];
  const thieves = (more) => ({ members: { '*.nasty': true, ...more } });
  const { cells } = await run({ ...thieves(), sweep: { 'members.*.target': targets } }, options);
  for (const [at, target] of targets.entries()) {
    const [alone] = (await run(thieves({ '*.target': target }), options)).cells;
    expect(cells[at].estimates['seat1.hope.stolen']).toEqual(alone.estimates['seat1.hope.stolen']);
  }
  expect(new Set(cells.map(({ estimates }) => estimates['seat1.hope.stolen'].mean)).size).toBe(4);
});

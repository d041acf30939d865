import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, tune } from '../../src/index.js';
import { ROOT } from '../support/command.js';

const textOf = (name) => readFileSync(join(ROOT, 'scenarios', `blank-${name}.yaml`), 'utf8');
const sum = (values) => values.reduce((total, value) => total + value, 0);
const FACES = [1, 2, 3, 4, 5, 6];

function remembered(work) {
  const known = new Map();
  return (...args) => known.get(String(args)) ?? known.set(String(args), work(...args)).get(String(args));
}

const pig = remembered((hold, points = 0) =>
  points >= hold ? points : sum(FACES.slice(1).map((face) => pig(hold, points + face))) / 6,
);
/** The chance that whoever is to move gets to 30 first. */
const race = remembered(
  (own, other) => sum(FACES.map((face) => (own + face >= 30 ? 1 : 1 - race(other, own + face)))) / 6,
);
/** Gambler's ruin, from half way to a goal that is twice this many bets. */
const ruin = (bets) => 1 / (1 + (20 / 18) ** bets);
/** The ways to throw each point, of 36. A point then stands against the 6 ways to throw a 7. */
const POINTS = [3, 4, 5, 5, 4, 3];
const crapsWins = 8 / 36 + sum(POINTS.map((ways) => (ways / 36) * (ways / (ways + 6))));
const crapsThrows = 1 + sum(POINTS.map((ways) => ways / (ways + 6)));

test.each([
  ['pig', ['base', 'pig.points', pig(20), '8.1418'], ['hold at 10', 'pig.points', pig(10)]],
  ['craps', ['base', 'ended.win', crapsWins, '49.29%'], ['base', 'sessions', crapsThrows, '3.376']],
  ['ruin', ['base', 'ended.rich', ruin(10), '25.85%'], ['everything', 'ended.rich', ruin(1), '47.37%']],
  ['race', ['base', 'firstWins', race(0, 0), '59.76%'], ['a head start of 2', 'firstWins', race(0, 2), '48.65%']],
])('%s plays to its exact figures, and quotes them rightly', async (name, ...figures) => {
  const { cells, description } = await run(textOf(name), { careers: 20_000, threads: 1 });
  for (const [variant, metric, exact, quoted] of figures) {
    const { mean, se } = cells.find((cell) => cell.variant === variant).estimates[metric];
    expect(Math.abs(mean - exact)).toBeLessThan(4 * se);
    if (!quoted) continue;
    const [, decimals, sign] = /\.(\d+)(%?)/.exec(quoted);
    expect((exact * (sign ? 100 : 1)).toFixed(decimals.length) + sign).toBe(quoted);
    expect(description).toContain(quoted);
  }
});

test('tune finds the best hold for one turn of Pig, from a poor one', async () => {
  const scenario = textOf('pig')
    .replace('default: 20', 'default: 12')
    .replace(/^variants:[\s\S]*?\n\n|^answer:[\s\S]*/gm, '');
  const { changes, goal } = await tune(scenario, { maximise: 'pig.points', careers: 20_000, threads: 1 });
  const hold = changes['rules.pig.hold'];
  expect([20, 21]).toContain(hold);
  expect(pig(hold)).toBeCloseTo(8.14, 2);
  expect(Math.abs(goal.after.mean - 8.1418)).toBeLessThan(4 * goal.after.se);
});

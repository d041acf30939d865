import { expect, test } from 'vitest';
import { affordableCareers } from '../../src/analysis/search-size.js';
import { audit, sensitivity } from '../../src/library/questions.js';
import { sensitivityReport } from '../../src/report/sensitivity/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { dials, duel, shop } from './games.js';

const affordable = (source) => ((scenario) => affordableCareers(scenario, scenario.cells[0]))(readScenario(source));

test('a search affords fewer careers of a slower game, or of longer careers', () => {
  const usual = affordable({ ruleset: 'revised' });
  expect(affordable({ game: 'story' })).toBeLessThan(usual / 4);
  const unsigned = (years) =>
    affordable({ rules: { 'career.years': years, 'hope.grindDice': 0 }, policy: { demo: false } });
  expect(unsigned(20)).toBeLessThan(unsigned(5) / 2);
});

test('a search shrinks to what it can afford and says so, unless its careers were asked for', async () => {
  const game = { ...shop(dials(30)), slowness: 20 };
  const sized = await sensitivity({}, { game, threads: 1 });
  expect(sized.size.reduced).toBe(true);
  // It may play 7,000,000 careers of a game 20 times as quick.
  expect(sized.played).toBeLessThan(7_000_000 / 20);
  expect(sensitivityReport(sized, game).footer.join()).toContain('sized as for 1,500 careers');
  expect((await sensitivity({}, { game, threads: 1, careers: 5000 })).size).toEqual({ careers: 5000, reduced: false });
});

test('an audit that cannot afford every variant names those that it left out, unless asked for them all', async () => {
  const game = { ...duel({ hat: ['red', 'blue'] }, ({ hat }) => Number(hat === 'red')), slowness: 400 };
  const variants = Object.fromEntries(['a', 'b', 'c'].map((name) => [name, { 'members.Ann.hat': 'blue' }]));
  const { audits, leftOut } = await audit({ variants }, { game, threads: 1 });
  expect(leftOut).toContain('c');
  expect([...audits[0].variants.map(({ variant }) => variant), ...leftOut]).toEqual(['a', 'b', 'c']);
  expect((await audit({ variants }, { game, threads: 1, variants: true })).leftOut).toEqual([]);
});

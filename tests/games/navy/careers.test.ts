import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { checkGame } from '../../../src/analysis/conformance.js';
import { Program } from '../../../src/compile/program.js';
import { navy } from '../../../src/games/navy/index.js';
import { assemble, KIT_OF } from '../../../src/kit/assemble.js';
import { imbalance } from '../../../src/kit/ledger.js';
import { run } from '../../../src/library/runs.js';
import { readScenario } from '../../../src/scenario/scenario.js';
import { compileSetup } from '../../../src/scenario/setup.js';
import { playBlock } from '../../support/block.js';
import { career } from './service.js';

const play = (scenario) => run({ game: 'navy', ...scenario }, { threads: 1 });

/** Mostly sensible values, and now and then one at the very limit. */
const whole = (usual, max, min = 0) =>
  fc.oneof(
    { weight: 6, arbitrary: fc.integer({ min: Math.max(min, -usual), max: usual }) },
    { weight: 1, arbitrary: fc.constantFrom(min, max) },
  );
const modifier = whole(5, 100, -100);
const chance = fc.constantFrom(0, 0.3, 1);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const rows = (table, fields) =>
  some(Object.fromEntries(Object.keys(navy.rules[table].default).map((name) => [name, some(fields)])));
const everything = Object.entries(navy.decisions.risk.variables)
  .flatMap(([name, { type }]) => (type === 'word' ? [] : [name]))
  .join(' + ');
const answers = fc.constantFrom('0', '1', '1e9', 'chance(0.5) * 3', `(${everything}) % 4`);

const scenarios = fc.record({
  rules: some({
    career: some({ years: whole(12, 60, 1), tasksPerYear: fc.integer({ min: 1, max: 5 }) }),
    attributes: some({ strength: whole(15, 100, 1), charisma: whole(15, 100, 1) }),
    skills: some({ pointsPerYear: whole(2, 5), fromAge: whole(20, 100), schooling: whole(4, 100), unfamiliar: chance }),
    ages: rows('ages', { physical: modifier, aptitude: whole(5, 100) }),
    ranks: some({ captain: some({ from: fc.constantFrom(51, 1e6) }), lieutenant: some({ authority: modifier }) }),
    difficulties: rows('difficulties', {
      ...{ follow: whole(3, 100), needs: whole(4, 100), tn: modifier },
      ...{ win: whole(30, 1e6), lose: whole(9, 1e6), danger: whole(6, 100) },
    }),
    conditions: rows('conditions', { tn: modifier, weight: whole(5, 1e6, 1) }),
    command: some({ tn: modifier, dictated: chance }),
    reputation: some({
      ...{ sum: whole(12, 100), swing: whole(3, 100), dilemma: chance, addsTo: fc.constantFrom('tn', 'dice') },
      ...{ honourableTn: modifier, practicalTn: modifier },
    }),
    life: some({
      ...{ multiplier: fc.constantFrom(0.25, 1.5, 100), heal: whole(9, 1e6), woundDie: whole(20, 1000, 1) },
      ...{ hitOnSuccess: whole(5, 20), hitOnFailure: whole(9, 20) },
    }),
  }),
  members: fc.array(
    fc.record(
      {
        ...{ age: fc.constantFrom(12, 20, 34, 100, [12, 60]), rank: fc.constantFrom('lieutenant', 'commander') },
        ...{ risk: answers, lead: answers, honourable: answers },
      },
      { requiredKeys: ['age'] },
    ),
    { minLength: 1, maxLength: 8, size: 'max' },
  ),
});

it('balances every ledger, and keeps the sum of Honor and Practicality, under any legal settings', () => {
  const property = fc.property(scenarios, fc.integer({ min: 1, max: 1e6 }), (scenario, number) => {
    const { metrics, events } = career(scenario, number);
    const seats = scenario.members.map((_, seat) => `seat${seat + 1}.`);
    for (const whose of ['', ...seats]) {
      const total = (...names) => names.reduce((sum, name) => sum + metrics[whose + name], 0);
      expect(total('notice.start', 'notice.won')).toBe(total('notice.failures', 'notice.refusals', 'notice.end'));
      expect(total('life.start', 'life.healed', 'life.growth')).toBe(total('life.wounds', 'life.ageing', 'life.end'));
      expect(total('honor.start', 'honor.gained')).toBe(total('honor.lost', 'honor.end'));
      expect(total('captain', 'killed', 'passedOver')).toBe(whose ? 1 : seats.length);
    }
    expect(metrics.tasks).toBe(events.filter(({ event }) => event === 'seeks').length);
    const sum = scenario.rules.reputation?.sum ?? 8;
    const unsound = ({ officer, honor, practicality, notice, life, lifePool }) =>
      officer &&
      !(honor + practicality === sum && Math.min(honor, practicality, notice, life) >= 0 && life <= lifePool);
    expect(events.find(unsound)).toBeUndefined();
  });
  fc.assert(property, { seed: 1805, numRuns: 120 });
});

it('conforms, and draws every chart, under any legal settings', () => {
  const property = fc.property(scenarios, (scenario) => {
    expect(checkGame(navy, { scenario, careers: 3 })).toEqual([]);
  });
  fc.assert(property, { seed: 1798, numRuns: 8 });
});

it.each([
  ['with its numbers built in', false],
  ['with its numbers loaded', true],
])('plays compiled, %s, as it does as written, in every metric and tally', (_, isGeneral) => {
  const { blueprint, declarations } = KIT_OF.get(navy);
  const loads = vi.spyOn(Program.prototype, 'load');
  const property = fc.property(scenarios, (scenario) => {
    const game = assemble(blueprint, declarations);
    const setup = compileSetup(game, readScenario({ game: 'navy', ...scenario }).cells[0].setup);
    if (isGeneral) game.expect([setup, setup]);
    loads.mockClear();
    const [compiled, written] = [false, true].map((asWritten) => playBlock(game, setup, { count: 30, asWritten }));
    expect(loads.mock.contexts.map(({ general }) => general)).toEqual([isGeneral]);
    expect([compiled.careers, compiled.tallies]).toEqual([written.careers, written.tallies]);
    for (const career of compiled.careers)
      for (const resource of navy.resources()) expect(imbalance(resource, (name) => career[name])).toBe(0);
  });
  fc.assert(property, { seed: isGeneral ? 1801 : 1794, numRuns: 8 });
});

it('gives exact odds that agree with arithmetic and with play', async () => {
  const { cells } = await play({
    careers: 40_000,
    members: [{ name: 'Kit', age: 30, honor: 6, rank: 'lieutenant', strategy: 'bold' }],
    rules: {
      career: { years: 1, tasksPerYear: 1 },
      reputation: { dilemma: 0 },
      command: { dictated: 0.5 },
      life: { multiplier: 2 },
    },
  });
  const [{ tables, estimates }] = cells;
  // Two successes from 8 dice: Leadership at TN 9 − 6 + 1 + 6, and Discipline at TN 9 − 6 + 1 + 2.
  const [leadership, discipline] = [0.5, 0.3].map((p) => 1 - (1 - p) ** 8 - 8 * p * (1 - p) ** 7);
  const row = tables.command.find(({ honor, difficulty }) => honor === 6 && difficulty === 'daring');
  expect(row.leadership).toBeCloseTo(leadership, 7);
  expect(row.discipline).toBeCloseTo(discipline, 7);
  expect(row.overall).toBeCloseTo(0.75 * leadership + 0.25 * discipline, 7);

  const exact = tables.ages.find(({ age, difficulty }) => age === 30 && difficulty === 'daring');
  for (const [column, metric] of Object.entries({
    follow: 'followed',
    success: 'success',
    notice: 'notice',
    wounds: 'wounds',
  })) {
    const { mean, se } = estimates[`rate.${metric}`];
    expect(Math.abs(mean - exact[column]), column).toBeLessThan(4.5 * se);
  }
});

it('plays Leadership and Discipline as mirror images, career by career', async () => {
  const { cells } = await play({
    careers: 300,
    members: [{ name: 'Kit', age: 20, strategy: 'gentleman' }],
    variants: { martinet: { 'members.Kit.strategy': 'martinet' } },
  });
  expect(cells[1].differences['notice.end']).toMatchObject({ mean: 0, se: 0 });
  expect(cells[1].estimates.led.mean).toBe(0);
  expect(cells[0].estimates.led.mean).toBe(cells[0].estimates.tasks.mean);
});

it('has no outcome near certain for the default cast, and tables that agree with the summary', async () => {
  const [{ estimates, tables }] = (await play({ careers: 3000 })).cells;
  navy.cast.forEach(({ name }, seat) => {
    const mean = (metric) => estimates[`seat${seat + 1}.${metric}`].mean;
    const rowsOf = (table) => tables[table].filter(({ officer }) => officer === name);
    for (const ending of ['captain', 'killed']) {
      expect(mean(ending)).toBeGreaterThan(0.05);
      expect(mean(ending)).toBeLessThan(0.9);
    }
    for (const row of rowsOf('endings').slice(-3)) expect(row.mean).toBeCloseTo(mean(row.ending), 8);
    for (const row of rowsOf('ledger')) expect(row.perCareer).toBeCloseTo(mean(`${row.account}.${row.line}`), 6);
    expect(
      rowsOf('timeline')
        .map(({ serving }) => serving)
        .filter((_, year) => year % 10 === 0),
    ).toEqual([3000, 0]);
  });
});

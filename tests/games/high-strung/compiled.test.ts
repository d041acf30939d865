import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Program } from '../../../src/compile/program.js';
import { FormulaError } from '../../../src/formula/formula.js';
import { highStrung } from '../../../src/games/high-strung/index.js';
import { assemble, KIT_OF } from '../../../src/kit/assemble.js';
import { readScenario } from '../../../src/scenario/scenario.js';
import { compileSetup } from '../../../src/scenario/setup.js';
import { ready, wantedOf } from '../../../src/simulate/group.js';
import { borrow, loansFor } from '../../../src/simulate/protocol.js';
import { trial } from '../../../src/simulate/simulation.js';
import { playTask } from '../../../src/simulate/task.js';
import { playBlock } from '../../support/block.js';
import { scenarios } from './scenarios.js';

/** The rules as written are the definition. `RUNS=50` tries fifty times as many scenarios. */

const RUNS = Number(process.env.RUNS ?? 1);
const loads = vi.spyOn(Program.prototype, 'load');
afterEach(() => loads.mockClear());

/** The game with an engine that has compiled nothing yet. */
function freshGame() {
  const { blueprint, declarations } = KIT_OF.get(highStrung);
  return assemble(blueprint, declarations);
}

const setupOf = (game, scenario) => compileSetup(game, readScenario(scenario).cells[0].setup);
const counted = ({ careers, tallies }) => ({
  careers,
  tallies: Object.entries(tallies).flatMap(([name, counts]) =>
    Array.from(counts.keys()).flatMap((at) => (counts[at] === 0 ? [] : [[name, at, counts[at]]])),
  ),
});

/** A mechanic may take an extreme setting past its limit, which must stop both ways of playing. */
function outcome(game, setup, block) {
  try {
    return counted(playBlock(game, setup, block));
  } catch (error) {
    if (error instanceof FormulaError) return error.message;
    throw error;
  }
}

/** Gives the program that played. Career 17 is in the sample behind the costlier charts. */
function expectSame(game, setup, isTallied) {
  const block = { first: 14, count: 6, isTallied };
  loads.mockClear();
  expect(outcome(game, setup, block)).toEqual(outcome(game, setup, { ...block, asWritten: true }));
  expect(loads).toHaveBeenCalledOnce();
  return loads.mock.contexts[0];
}

test('a lone variant, with its numbers compiled in, plays as written', () => {
  const agrees = (scenario, isTallied) => {
    const game = freshGame();
    expect(expectSame(game, setupOf(game, scenario), isTallied).general).toBe(false);
  };
  fc.assert(fc.property(scenarios, fc.boolean(), agrees), { seed: 3, numRuns: 12 * RUNS, endOnFailure: true });
});

test('variants one after another, with their numbers loaded, play as written', () => {
  const game = freshGame();
  const agrees = (scenario, isTallied) => void expectSame(game, setupOf(game, scenario), isTallied);
  fc.assert(fc.property(scenarios, fc.boolean(), agrees), { seed: 4, numRuns: 12 * RUNS, endOnFailure: true });
});

test('variants that differ in one part of their rules, and so may share a program, play as written', () => {
  const agrees = (base, others, isTallied) => {
    const game = freshGame();
    const changed = others.flatMap(({ rules }) => Object.entries(rules).filter(([key]) => key !== 'house'));
    const variants = [base, ...changed.map(([key, value]) => ({ ...base, rules: { ...base.rules, [key]: value } }))];
    const setups = variants.map((variant) => setupOf(game, variant));
    for (const setup of [...setups, setups[0]]) expectSame(game, setup, isTallied);
  };
  const property = fc.property(scenarios, fc.array(scenarios, { minLength: 2, maxLength: 2 }), fc.boolean(), agrees);
  fc.assert(property, { seed: 5, numRuns: 2 * RUNS, endOnFailure: true });
});

test('a sweep over numbers and strategies compiles once', () => {
  const game = freshGame();
  const setups = [5, 7, 9].flatMap((grindDice) =>
    ['bold', 'matcher'].map((strategy) =>
      setupOf(game, {
        rules: { hope: { grindDice }, ages: { lifer: { hope: grindDice } } },
        members: [
          { name: 'A', part: 'riff', age: 4 * grindDice, strategy },
          { name: 'B', part: 'vocal', age: 30 },
        ],
      }),
    ),
  );
  game.expect(setups);
  expect(new Set(setups.map((setup) => expectSame(game, setup, true))).size).toBe(1);
});

test.each([
  ['part', ['vocal', 'riff', 'bottom', 'rhythm']],
  ['hooked', ['love', 'booze', 'drugs']],
  ['attributes', [{ CUTE: 4 }, { CUTE: 7 }, { CUTE: 10 }]],
])("a sweep over the second founder's %s compiles once", (key, values) => {
  const game = freshGame();
  const members = (value) => [
    { name: 'A', part: 'riff', age: 20 },
    { name: 'B', part: 'vocal', age: 30, [key]: value },
  ];
  const setups = values.map((value) => setupOf(game, { members: members(value) }));
  game.expect(setups);
  expect(new Set(setups.map((setup) => expectSame(game, setup, true))).size).toBe(1);
});

test('the posted mechanics, in any company, play as written', () => {
  const agrees = (scenario, names, isTallied) => {
    const mechanics = Object.fromEntries(names.map((name) => [name, 'builtin']));
    const { game, cells } = readScenario({ ...scenario, mechanics });
    expectSame(game, compileSetup(game, cells[0].setup), isTallied);
  };
  const names = fc.subarray(['agent', 'manager', 'critic', 'dayJob'], { minLength: 2 });
  fc.assert(fc.property(scenarios, names, fc.boolean(), agrees), { seed: 6, numRuns: 4 * RUNS, endOnFailure: true });
});

test('variants that are lent to another thread play there as written, with nothing compiled', () => {
  const [lender, borrower] = [freshGame(), freshGame()];
  const setups = [5, 9].map((grindDice) => setupOf(lender, { ruleset: 'revised', rules: { hope: { grindDice } } }));
  lender.expect(setups);
  const loans = structuredClone(setups.map((setup) => KIT_OF.get(lender).engine.lend(setup)));
  const { engine } = KIT_OF.get(borrower);
  for (const [at, setup] of setups.entries()) engine.borrow(setup, loans[at]);
  const block = { first: 14, count: 6 };
  for (const setup of [...setups, ...setups])
    expect(outcome(borrower, setup, block)).toEqual(outcome(lender, setup, { ...block, asWritten: true }));
  expect(engine.programs).toEqual([]);
});

test("a search's variants are lent with only its metrics, and one program is set up once", () => {
  const [lender, borrower] = [freshGame(), freshGame()];
  const scenario = readScenario({ ruleset: 'revised' });
  const engineOf = (game, cell) => KIT_OF.get(game).engineFor(wantedOf(cell), false);
  const engines = [5, 9].map((grindDice) => {
    const cells = [{ setup: scenario.vary(scenario.cells[0], { 'rules.hope.grindDice': grindDice }), label: '' }];
    const { group } = trial(scenario, [...cells, ...cells], { metrics: ['sessions'] });
    const [lent, borrowed] = [lender, borrower].map((game) => ready(game, group));
    borrow(borrowed, structuredClone(loansFor(lent)));
    expect(playTask(borrowed, 0, 20)).toEqual(playTask(lent, 0, 20));
    return engineOf(borrower, borrowed.cells[0]);
  });
  expect([engines[1].programs.length, engines[1].borrowed.size]).toEqual([0, 1]);
});

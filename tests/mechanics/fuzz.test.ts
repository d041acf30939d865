import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { FormulaError } from '../../src/formula/formula.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { compileSetup } from '../../src/scenario/setup.js';
import { InputError } from '../../src/text/problem.js';
import { playBlock } from '../support/block.js';
import { scenarioFor, spoiled } from './generator.js';
import { unbalanced } from './play.js';

// FUZZ_CASES=100000 FUZZ_SEED=2 npx vitest run tests/mechanics/fuzz.test.ts tries more. Add -t NAME for one test.
const SEED = process.env.FUZZ_SEED ?? '1';
const NO_LIMIT = 2 ** 31 - 1;
const INHERITED = Object.getOwnPropertyNames(Object.prototype).join();
const GAMES = ['blank', 'blank', 'blank', 'high-strung', 'blank', 'high-strung', 'blank', 'story', 'blank', 'navy'];

/** Each case is sound, or is refused in words that say where. */
function fuzz(usualCases, gameOf, spoiledShare, attempt) {
  const outcomes = { sound: 0, refused: 0, stopped: 0 };
  const cases = Number(process.env.FUZZ_CASES ?? usualCases);
  for (let index = 0; index < cases; index++) {
    const random = seedrandom.alea(`${SEED} ${index}`);
    const made = scenarioFor(gameOf(index), random);
    const source = random() < spoiledShare ? spoiled(made, random) : made;
    try {
      attempt(source, index);
      outcomes.sound++;
    } catch (error) {
      if (error instanceof FormulaError) outcomes.stopped++;
      else if (error instanceof InputError && error.place.key) outcomes.refused++;
      else throw new Error(`case ${index}: ${JSON.stringify(source)}`, { cause: error });
    }
  }
  if (process.env.FUZZ_CASES) console.log(outcomes);
  expect([Object.getOwnPropertyNames(Object.prototype).join(), globalThis.executed]).toEqual([INHERITED, undefined]);
  // A generator whose cases were all refused would test nothing.
  expect(outcomes.sound).toBeGreaterThan(((1 - spoiledShare) * cases * 3) / 4);
}

const anyGame = (index) => GAMES[index % GAMES.length];

test('the reader', { timeout: NO_LIMIT }, () => {
  const gameOf = (index) => (index % 20 === 0 ? anyGame(index / 20) : 'blank');
  fuzz(400, gameOf, 1, (source) => readScenario(source));
});

test('play as written, with and without a narrator', { timeout: NO_LIMIT }, () => {
  const narrator = { chapter() {}, say() {}, plot() {} };
  fuzz(100, anyGame, 0.3, (source) => {
    const { game, cells } = readScenario({ ...source, variants: {} });
    const setup = compileSetup(game, cells[0].setup);
    const { careers } = playBlock(game, setup, { asWritten: true, isTallied: false });
    expect(Object.values(careers[0]).every(Number.isFinite)).toBe(true);
    expect(unbalanced(game, setup, careers)).toEqual([]);
    expect(playBlock(game, setup, { narrator, isTallied: false }).careers).toEqual(careers);
  });
});

test('compiled play equals play as written', { timeout: NO_LIMIT }, () => {
  fuzz(10, anyGame, 0, (source, index) => {
    const { game, cells } = readScenario(source);
    const setups = cells.slice(0, index % 3 === 0 ? 1 : 2).map(({ setup }) => compileSetup(game, setup));
    game.expect(setups);
    for (const setup of setups) {
      const [compiled, written] = [false, true].map((asWritten) => {
        try {
          const { careers, tallies } = playBlock(game, setup, { count: 4, asWritten });
          // JSON does not tell 0 from −0, and nor does any report.
          return JSON.stringify([careers, Object.values(tallies).map((tally) => tally.join())]);
        } catch (error) {
          if (error instanceof FormulaError) return error.message;
          throw error;
        }
      });
      expect(compiled).toBe(written);
    }
  });
});

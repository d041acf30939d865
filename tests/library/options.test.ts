import { expect, test } from 'vitest';
import {
  audit,
  check,
  InputError,
  loadGame,
  odds,
  replay,
  run,
  sensitivity,
  tune,
  validate,
  writeReport,
} from '../../src/index.js';

test.each([
  ['a budget as text', () => check({}, { budget: '1%' }), 'budget: expected a number'],
  ['a budget of NaN', () => check({}, { budget: Number.NaN }), 'budget: expected a number'],
  ['a baseline as bytes', () => check({}, { baseline: Buffer.from('') }), 'baseline: expected text'],
  ['update as text', () => check({}, { update: 'no' }), 'expected true or false'],
  ['a promise', () => run(Promise.resolve({})), 'Await it first'],
  ['a promise inside', () => run({ rules: Promise.resolve({}) }), 'rules: expected plain data'],
  ['a URL', () => run(new URL('file:///band.yaml')), 'type URL'],
  ['bytes', () => run(Buffer.from('careers: 5')), 'type Uint8Array'],
  ['no scenario', () => run(undefined), 'there is no scenario'],
  ["a file's name", () => run('band.yaml'), 'the name of a file'],
  ['a misspelt option', () => run({}, { carers: 5 }), 'Did you mean "careers"?'],
  ["another function's option", () => tune({}, { metric: 'signed' }), 'metric: unknown option'],
  ['options that are a number', () => run({}, 5000), 'an object of options'],
  ['no threads', () => run({}, { threads: 0 }), 'from 1 to'],
  ['a game not awaited', () => run({}, { game: Promise.resolve() }), 'an awaited loadGame'],
  ['PNGs with no folder', () => audit({}, { png: true }), 'needs an "out" folder'],
  ['careers with precision', () => run({}, { careers: 5, precision: { signed: 0.1 } }), 'Leave out careers'],
  ['one setting for a list', () => sensitivity({}, { settings: 'songs' }), 'a list of texts'],
  ['an async readFile', () => validate({ ruleset: 'a.yaml' }, { readFile: async () => '{}' }), 'not a promise'],
  ['a misspelt variant option', () => replay({}, { career: 1, varient: 'a' }), '"variant"'],
  ['a game by its URL', () => loadGame(new URL('file:///game.js')), 'as text'],
  ['a result not awaited', () => writeReport(Promise.resolve(), 'out'), 'expected a result'],
  ["another question's option", () => odds.pool({ dice: 1, tn: 1, gigs: 3 }), 'gigs: unknown option'],
])('%s is an InputError', async (_, call, message) => {
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringContaining(message)]);
});

test('odds names each setting that did not change its answer', () => {
  const warnings = [];
  const set = ['rules.life.hookedAt=15', 'rules.hope.grindDice=3'];
  odds.life({ gigs: 5, tn: 10, set, onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual([expect.stringContaining('without --set rules.hope.grindDice=3')]);
});

test('a baseline may spell an accent either way, and a column added to it is named', async () => {
  const scenario = { careers: 200, variants: { Zoë: { 'rules.demo.gap': 3 } } };
  const { newBaseline } = await check(scenario, { update: true });
  expect((await check(scenario, { baseline: newBaseline.normalize('NFD') })).verdict).toBe('pass');
  await expect(check(scenario, { baseline: newBaseline.replaceAll('\n', ',notes\n') })).rejects.toThrow(
    'column "notes"',
  );
});

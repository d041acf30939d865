import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readBaseline } from '../src/analysis/baseline.js';
import { tell } from '../src/analysis/replay.js';
import { Dice } from '../src/dice/dice.js';
import { compileFormula, FormulaError } from '../src/formula/formula.js';
import { GAMES } from '../src/games/index.js';
import { check, InputError, readResult, run } from '../src/index.js';
import { listRules, standardSetup } from '../src/scenario/listing.js';
import { readScenario } from '../src/scenario/scenario.js';

// FUZZ_CASES=200000 FUZZ_SEED=2 npx vitest run tests/fuzz.test.ts tries that many cases for each reader.
const SETTINGS = { numRuns: Number(process.env.FUZZ_CASES ?? 400), seed: Number(process.env.FUZZ_SEED ?? 1) };
const NO_LIMIT = 2 ** 31 - 1;
const INHERITED = Object.getOwnPropertyNames(Object.prototype).join();

/** Every case gives a result or an InputError that passes `located`, and touches nothing else. Some must give each. */
function fuzz(cases, read, located = () => true) {
  const outcomes = new Set();
  fc.assert(
    fc.property(cases, (input) => {
      try {
        read(input);
        outcomes.add('result');
      } catch (error) {
        if (!(error instanceof InputError && located(error))) throw error;
        outcomes.add('error');
      }
      expect([Object.getOwnPropertyNames(Object.prototype).join(), globalThis.executed]).toEqual([
        INHERITED,
        undefined,
      ]);
    }),
    SETTINGS,
  );
  expect([...outcomes].sort()).toEqual(['error', 'result']);
}

const HOSTILE = [
  '__proto__',
  'constructor',
  'prototype',
  'toString',
  'globalThis.executed=1',
  '`+(executed=1)+`',
  '");executed=1;("',
  '*',
  '',
  '\u0000',
  '\ud800',
  '<<',
  '.',
];
const NUMBERS = [
  '0',
  '1',
  '2',
  '7',
  '20',
  '64',
  '999',
  '1000',
  '1e6',
  '-1',
  '-1e6',
  '0.5',
  '1e99',
  '1e999',
  'NaN',
  '1,5',
];
const WORDS = [
  ...'hope age size session hooked lastStake matesStake signed sessions min max if round chance not and or true ( ( ) ) , + - * / % < >= == = !'.split(
    ' ',
  ),
  ...NUMBERS,
];
const soup = fc.array(fc.constantFrom(...WORDS, ...HOSTILE), { maxLength: 9 }).map((words) => words.join(' '));
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('hope', 'age', 'size', 'session', 'hooked', 'lastStake', 'matesStake', ...NUMBERS.slice(0, 13)),
    fc
      .tuple(tie('formula'), fc.constantFrom('+', '-', '*', '/', '%', '<', '==', 'and'), tie('formula'))
      .map((parts) => `(${parts.join(' ')})`),
    fc
      .tuple(fc.constantFrom('min', 'round', 'chance', 'abs'), tie('formula'))
      .map(([name, inner]) => `${name}(${inner})`),
  ),
}));

/** The text with a few stretches replaced. */
const damaged = (text, pieces) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.nat(6),
        fc.oneof(fc.constantFrom(...pieces, ...HOSTILE, ...NUMBERS), fc.string({ maxLength: 2 })),
      ),
      { maxLength: 3 },
    )
    .map((edits) => edits.reduce((so, [at, length, piece]) => so.slice(0, at) + piece + so.slice(at + length), text));

/** The value with a few parts replaced or removed. */
const mangled = (value) =>
  fc
    .array(
      fc.tuple(
        fc.array(fc.nat(), { minLength: 1, maxLength: 7 }),
        fc.oneof(fc.constantFrom(undefined, ...HOSTILE, -1, 0, 1e9, 1e300), fc.jsonValue({ maxDepth: 1 })),
      ),
      { maxLength: 2 },
    )
    .map((edits) => {
      const replaced = (node, [step, ...steps], part) => {
        const keys = node && typeof node === 'object' ? Object.keys(node) : [];
        if (step === undefined || keys.length === 0) return part;
        const key = keys[step % keys.length];
        return Array.isArray(node)
          ? node.with(key, replaced(node[key], steps, part))
          : { ...node, [key]: replaced(node[key], steps, part) };
      };
      return edits.reduce((so, [steps, part]) => replaced(so, steps, part), value);
    });

const SCENARIO = {
  title: 'A band',
  ruleset: 'revised',
  rules: {
    hope: { grindDice: 6 },
    ages: { kid: { from: 10, hope: 9, skill: 1, grind: 9 } },
    house: { mayDraw: 'age >= 30' },
  },
  strategies: { miser: { extends: 'saint', invest: 'min(1, hope - 6)' } },
  members: [
    { name: 'A', part: 'vocal', age: [18, 34], strategy: 'miser' },
    { name: 'B', part: 'riff', age: 19, attributes: { FNGR: 12 } },
  ],
  policy: { dump: 'freeRides >= 3', recruit: 'miser' },
  measures: { quick: 'signed and sessions <= 12', rate: { value: 'hope.grind', per: 'sessions' } },
  variants: { v: { 'members.B.strategy': 'parasite' } },
  sweep: { 'rules.demo.gap': { from: 1, to: 2, step: 1 } },
  claims: [{ metric: 'quick', variant: 'v', versus: 'base', max: 0.2, where: { 'rules.demo.gap': 1 } }],
  baseline: { tolerance: { signed: 0.01 } },
  tune: { 'rules.hope.cap': [50, 60] },
  report: {
    headline: ['quick'],
    cards: [{ metric: 'quick', variant: 'v' }],
    charts: ['endings', { chart: 'differences', metrics: ['signed'] }],
  },
};

/** Whatever is accepted plays with balanced books, or stops on a named formula. */
function readAndPlay(text, set) {
  const scenario = readScenario(text, { file: 'f.yaml', set });
  let metrics = {};
  try {
    ({ metrics } = tell(scenario, scenario.cells.at(-1), 1));
  } catch (error) {
    expect(error.message).toMatch(/the formula ".*in career 1/s);
    return;
  }
  if (scenario.game !== GAMES[0]) return;
  const total = (lines) => lines.split(' ').reduce((sum, line) => sum + metrics[`hope.${line}`], 0);
  expect(total('start recruit gig premiere life refund')).toBe(total('invest grind overflow dumped end'));
}

test(
  'the scenario reader',
  () => {
    const texts = fc.oneof(
      damaged(stringify(SCENARIO), ['\n', ': ', '- ', '&a ', '*a', '!', '{', '[', '"', '\t', '#', 'null']),
      mangled(SCENARIO).map((value) => JSON.stringify(value)),
    );
    fuzz(texts, readAndPlay, ({ place }) => place.file === 'f.yaml' && place.line >= 1);
  },
  NO_LIMIT,
);

test(
  'the path syntax',
  () => {
    const change = (game) => {
      const setup = standardSetup(game);
      const own = ['*', setup.members[0].name].flatMap((name) =>
        ['', '.strategy', ...Object.keys({ ...game.member, ...game.decisions }).map((key) => `.${key}`)].map(
          (key) => `members.${name}${key}`,
        ),
      );
      const paths = [
        ...listRules(game, setup).map(({ path }) => path),
        ...Object.keys(game.policy).map((key) => `policy.${key}`),
        ...own,
        'ruleset',
        'strategies.x.extends',
      ];
      const path = fc
        .constantFrom(...paths)
        .chain((whole) =>
          fc.oneof(
            { arbitrary: fc.constant(whole), weight: 6 },
            damaged(whole, ['.']),
            fc.constant(whole.replace(/\.[^.]*$/, '')),
          ),
        );
      return fc
        .tuple(
          path,
          fc.oneof(
            { arbitrary: fc.constantFrom(...NUMBERS), weight: 4 },
            formula,
            fc.constantFrom('null', '[1, 9]', '{}', '{ from: 3 }', 'bold', 'own', ...HOSTILE),
          ),
        )
        .map((parts) => parts.join('='));
    };
    const cases = fc.oneof(
      ...GAMES.map((game) =>
        fc.tuple(fc.constant(`game: ${game.name}`), fc.array(change(game), { minLength: 1, maxLength: 3 })),
      ),
    );
    fuzz(
      cases,
      ([text, set]) => readAndPlay(text, set),
      ({ place }) => place.file === '--set',
    );
  },
  NO_LIMIT,
);

test(
  'the formula compiler',
  () => {
    const variables = Object.fromEntries(
      ['hope', 'age', 'size', 'session', 'hooked', 'lastStake', 'matesStake'].map((name, value) => [
        name,
        { meaning: name, read: () => value },
      ]),
    );
    const subject = { seat: 0, dice: new Dice('fuzz') };
    fuzz(fc.oneof(soup, formula, fc.string({ unit: 'binary', maxLength: 8 })), (text) => {
      try {
        expect(Number.isFinite(compileFormula(text, variables, 'number')(subject))).toBe(true);
      } catch (error) {
        if (!(error instanceof FormulaError)) throw error;
      }
    });
  },
  NO_LIMIT,
);

test(
  'the baseline reader',
  async () => {
    const { newBaseline } = await check({ careers: 50, sweep: { ruleset: ['draft'] } }, { update: true });
    const text = newBaseline.split('\n').slice(0, 8).join('\n');
    fuzz(
      damaged(text, ['\n', ',', '"', ';', '\r']),
      (input) => readBaseline(input, 'b.csv'),
      ({ place }) => place.file === 'b.csv',
    );
  },
  NO_LIMIT,
);

test(
  'the result.json reader',
  async () => {
    const result = JSON.parse(
      JSON.stringify(
        await run({
          careers: 40,
          rules: { career: { years: 1 } },
          members: SCENARIO.members.slice(1),
          claims: [{ metric: 'signed', min: 0 }],
        }),
      ),
    );
    const texts = fc.oneof(damaged(JSON.stringify(result), ['"', '{', ']', 'null']), {
      arbitrary: mangled(result).map((value) => JSON.stringify(value) ?? ''),
      weight: 4,
    });
    fuzz(
      texts,
      (input) => readResult(input, 'r.json'),
      ({ place }) => place.file === 'r.json',
    );
  },
  NO_LIMIT,
);

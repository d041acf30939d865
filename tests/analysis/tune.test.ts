import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tunedText } from '../../src/analysis/tune/tune.js';
import { tune } from '../../src/library/questions.js';
import { run } from '../../src/library/runs.js';
import { tuneReport } from '../../src/report/tune/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { shop } from './games.js';

// gold = 10 × wage + bonus − 2 × tax, and toil = wage + tax. As written, wage and bonus are 5, and tax is 0.
const options = { game: shop(), threads: 1, careers: 1000 };
const dial = { from: 0, to: 10 };
const knobs = { 'rules.wage': dial, 'rules.bonus': dial, 'rules.tax': dial };
const gold = (min, max) => ({ says: 'gold', metric: 'gold', min, max });
const toil = (max) => ({ says: 'toil', metric: 'toil', max });

describe('the search', () => {
  test('finds a planted solution, and the range of each setting that still works', async () => {
    // Toil holds the wage to 7 at most, so gold from 77.5 to 80.5 needs wage 7 and a bonus of 8 to 10.
    const result = await tune({ tune: knobs, claims: [gold(77.5, 80.5), toil(7.5)] }, options);
    expect(result).toMatchObject({ solved: true, untried: 0, undecided: 0, conflict: [] });
    expect(result.changes).toEqual({ 'rules.wage': 7, 'rules.bonus': 8 });
    expect(result.leeway.map(({ range }) => range)).toEqual([
      [7, 7],
      [8, 10],
      [0, 0],
    ]);
    expect(result.leeway[2].values.at(-1).verdict).toBe('illegal');
    const again = await run(result.scenario, options);
    expect(again.claims.map(({ verdict }) => verdict)).toEqual(['pass', 'pass']);
  });

  test('agrees with a brute-force search for the smallest change', async () => {
    const all = Array.from({ length: 11 * 11 }, (_, at) => [at % 11, Math.floor(at / 11)]);
    const size = ([wage, bonus]) => 100 * (wage !== 5) + 100 * (bonus !== 5) + Math.abs(wage - 5) + Math.abs(bonus - 5);
    const agrees = async (low, width) => {
      const working = all.filter(([wage, bonus]) => low <= 10 * wage + bonus && 10 * wage + bonus <= low + width);
      const scenario = {
        tune: { 'rules.wage': dial, 'rules.bonus': dial },
        claims: [gold(low - 0.5, low + width + 0.5)],
      };
      const { changes } = await tune(scenario, options);
      const found = [changes['rules.wage'] ?? 5, changes['rules.bonus'] ?? 5];
      expect(working).toContainEqual(found);
      expect(size(found)).toBe(Math.min(...working.map(size)));
    };
    await fc.assert(fc.asyncProperty(fc.nat(110), fc.nat(6), agrees), { seed: 1, numRuns: 15 });
  });

  test('does not call a change too close to call once it has been seen to fail', async () => {
    // A wage of 6 gives 65 gold. The search cannot tell that from these bounds, but the longer look for room often can.
    let failed = 0;
    for (const min of [65.06, 65.08, 65.1, 65.12]) {
      const { leeway, closeCalls } = await tune({ tune: { 'rules.wage': [6, 7] }, claims: [gold(min)] }, options);
      if (leeway[0].values.find(({ value }) => value === 6).verdict !== 'fail') continue;
      failed++;
      expect(closeCalls).toEqual([]);
    }
    expect(failed).toBeGreaterThan(0);
  });

  test('changes nothing if the claims already hold', async () => {
    const { solved, changes } = await tune({ tune: knobs, claims: [gold(50, 60)] }, options);
    expect([solved, changes]).toEqual([true, {}]);
  });

  test('names the claims in conflict, and leaves out the innocent', async () => {
    const result = await tune({ tune: knobs, claims: [toil(30), gold(95), toil(6.5)] }, options);
    expect(result).toMatchObject({ solved: false, conflict: [1, 2], untried: 0, scenario: undefined });
    expect(result.tried.length + result.illegal).toBe(11 ** 3);
  });

  test('names a claim that is out of reach by itself', async () => {
    const result = await tune({ tune: { 'rules.wage': dial }, claims: [toil(6.5), gold(200)] }, options);
    expect(result.conflict).toEqual([1]);
  });

  test('does not blame a claim only because it failed sooner than the one at fault', async () => {
    // Tax 1 with bonus 7 gives 55 gold, a near miss that takes many careers to show, and fails the toil at once.
    const scenario = { tune: { 'rules.tax': [1], 'rules.bonus': [7] }, claims: [gold(55.05, 55.5), toil(5.5)] };
    const { conflict, tried } = await tune(scenario, { ...options, careers: 16_000 });
    expect([conflict, tried.at(-1).unmet]).toEqual([[0], [1]]);
  });

  test('follows the most promising combinations when it cannot try them all, and says so', async () => {
    const wide = { ...knobs, 'rules.unread': dial, 'rules.luck': ['plain', 'double'] };
    const result = await tune({ tune: wide, claims: [gold(219)] }, { ...options, limit: 60_000 });
    expect(result.changes).toEqual({ 'rules.wage': 10, 'rules.bonus': 10, 'rules.luck': 'double' });
    expect(result.untried).toBeGreaterThan(1000);
  });

  test('changes go under the variants and hold at every point of the sweep', async () => {
    // Rich less base is 10 × (9 − wage). Gold of 30 at a tax of 4 needs wage 4.
    const scenario = {
      variants: { rich: { 'rules.wage': 9 } },
      sweep: { 'rules.tax': [0, 4] },
      tune: { 'rules.wage': dial },
      claims: [{ ...gold(45), variant: 'rich', versus: 'base' }, gold(30)],
    };
    const { changes, leeway } = await tune(scenario, options);
    expect([changes, leeway[0].range]).toEqual([{ 'rules.wage': 4 }, [4, 4]]);
  });

  test('a claim whose bound is the true mean is not passed by luck', async () => {
    const result = await tune({ tune: { 'rules.shuffle': dial, 'rules.unread': [1] }, claims: [gold(55)] }, options);
    expect(result.solved).toBe(false);
    expect(result.undecided).toBeGreaterThan(15);
  });

  test('a claim that is too close to call as written is not counted with those that fail', async () => {
    // As written, gold is exactly 55 on average and toil is 5. A wage of 6 settles both.
    const claims = [gold(55), { says: 'toil', metric: 'toil', min: 5.5 }];
    const result = await tune({ tune: { 'rules.wage': dial }, claims }, options);
    expect(tuneReport(result, options.game).answer).toMatch(/as written meet 0 of 2, with 1 more too close to call\.$/);
  });

  test('the tuned scenario holds what was set beside it', async () => {
    const result = await tune(
      { tune: { 'rules.wage': dial }, claims: [gold(125, 135)] },
      { ...options, set: ['rules.luck=double'] },
    );
    expect(readScenario(result.scenario, options).cells[0].setup.rules).toMatchObject({ wage: 6, luck: 'double' });
  });
});

test.each([
  ['a member with decisions of their own', 'members: { Joey: { invest: 0 } }', 'members: { Joey: { strategy: bold } }'],
  [
    'no-break spaces',
    'members:\n\u00a0\u00a0Joey.strategy:\u00a0parasite',
    'members:\n\u00a0\u00a0Joey.strategy:\u00a0bold',
  ],
])('the tuned text is written for %s', (_, before, after) => {
  expect(tunedText(readScenario(before), { source: before }, { 'members.Joey.strategy': 'bold' })).toBe(after);
});

describe('a value that is too close to call', () => {
  // A wage of 6 gives 65 gold, with a spread of 4 / √12. The 0.07 to spare is two standard errors at the search's
  // 1,000 careers, and over five at the 8,000 that may confirm it.
  // On this seed, the nearest miss's own 1,000 careers do not settle it either.
  const source = { seed: 1, tune: { 'rules.wage': [0, 1, 2, 3, 4, 6] }, claims: [gold(64.93)] };
  const textUnder = (result, wanted) =>
    tuneReport(result, options.game)
      .sections.find(({ heading }) => heading === wanted)
      .paragraphs.join(' ');
  const ADVICE = "The search's limit of 2,200 careers left too few for it. Run it again with a higher --limit.";

  test('is put down to the limit if that stopped it, and a higher limit then settles it', async () => {
    const cut = await tune(source, { ...options, limit: 2200 });
    expect(cut.closeCalls).toMatchObject([{ changes: [{ to: 6 }], cutShort: true }]);
    expect(textUnder(cut, 'Too close to call')).toContain(ADVICE);
    expect(textUnder(cut, 'Nothing tried is shown to meet every claim')).toContain(ADVICE);
    expect((await tune(source, { ...options, limit: 100_000 })).changes).toEqual({ 'rules.wage': 6 });
  });

  test('is put down to the limit among the values that still work, but not if it had all its careers', async () => {
    // A wage of 7 meets the claim as written, and 6 is exactly on its bound.
    const beside = { rules: { wage: 7 }, tune: { 'rules.wage': [6] }, claims: [gold(65)] };
    const [cut, whole] = await Promise.all([2200, 100_000].map((limit) => tune(beside, { ...options, limit })));
    expect(textUnder(cut, 'Values that still work')).toBe(`1 value is too close to call. ${ADVICE}`);
    expect(whole.leeway[0].values[0].verdict).toBe('undecided');
    expect(textUnder(whole, 'Values that still work')).toBe('');
  });
});

describe('a combination that is judged twice has one verdict', () => {
  // A wage of 6 gives 65 gold, with a standard error of 0.037 at 1,000 careers. These bounds are up to four of those
  // either way, where two sets of dice often disagree.
  const bounds = Array.from({ length: 31 }, (_, step) => (6485 + step) / 100);
  const each = (wages, more = {}) =>
    Promise.all(
      bounds.flatMap((min) =>
        [1, 2, 3].map((seed) =>
          tune({ tune: { 'rules.wage': wages }, claims: [gold(min)] }, { ...options, seed, ...more }),
        ),
      ),
    );
  const verdictOfSix = ({ tried }) => tried.find(({ values }) => values[0] === 6).verdict;

  test('as the nearest miss, which is the answer if it then passes', async () => {
    const results = await each([6], { limit: 2100 });
    expect(new Set(results.map(verdictOfSix)).size).toBe(3);
    for (const result of results) {
      const { verdict } = result.proposal.claims[0];
      expect([verdictOfSix(result), result.solved]).toEqual([verdict, verdict === 'pass']);
      expect(result.closeCalls).toHaveLength(verdict === 'undecided' ? 1 : 0);
    }
  });

  test('among the values that still work, and is named if it passes only there', async () => {
    const results = await each([6, 7]);
    for (const result of results) {
      const { verdict } = result.leeway[0].values.find(({ value }) => value === 6);
      expect(verdictOfSix(result)).toBe(verdict);
      const isLate = verdict === 'pass' && result.changes['rules.wage'] === 7;
      const words = JSON.stringify(tuneReport(result, options.game).sections);
      expect(words.includes('A smaller change also meets every claim')).toBe(isLate);
      if (isLate) expect(words).not.toContain('fewer steps');
    }
    expect(results.some(({ passedLater }) => passedLater.length > 0)).toBe(true);
  });

  test('and the rules as written have one figure, when they are the nearest miss', async () => {
    const { before, proposal } = await tune({ tune: { 'rules.wage': [4] }, claims: [gold(60)] }, options);
    expect(proposal.claims).toEqual(before);
  });
});

test('a search that stops at its limit advises a higher one first, and blames a claim only once all is tried', async () => {
  // The rules as written take all of 1,000 careers, which leaves the other 10 wages. None gives over 105 gold.
  const told = async (min, limit) => {
    const result = await tune({ tune: { 'rules.wage': dial }, claims: [gold(min)] }, { ...options, limit });
    const { answer, sections } = tuneReport(result, options.game);
    return { answer, advice: sections[0].paragraphs.join(' ') };
  };
  const [cut, close, whole] = await Promise.all([told(200, 1000), told(55, 1000), told(200)]);
  expect(cut.answer).toContain('10 of 11 combinations untried, so run it again with a higher --limit');
  for (const { advice } of [cut, close]) {
    expect(advice).toMatch(/^First raise --limit above 1,000/);
    expect(advice).not.toMatch(/out of reach|Play more careers/);
  }
  expect(whole.advice).toMatch(/^This claim is out of reach/);
  expect(whole.answer + whole.advice).not.toContain('--limit');
});

import { describe, expect, test } from 'vitest';
import { check, run, sensitivity, tune } from '../../src/index.js';
import { evidenceText } from '../../src/report/phrases.js';
import { trustSection } from '../../src/report/sensitivity/footings.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { blank } from '../mechanics/play.js';
import { coin } from '../support/coin.js';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const options = (seed) => ({ game: coin, threads: 1, seed });
const RARE = { careers: 250, maxCareers: 200_000, baseline: false, rules: { p: 0.001 } };
const FIGURE = { name: 'figure', label: 'Figure', kind: 'number' };

// Heads come up once in 1,000 careers, so most first looks see none. Each mean is worked out by hand.
describe.each([
  ['a rare prize', '900 * heads', 0.9],
  ['a rare loss', '10 - 900 * heads', 9.1],
  ['a rare shortfall', 'if(heads, 0, 1000)', 999],
  ['a mean that few careers count towards', { value: 'if(chance(0.2), 13, 40)', given: 'heads' }, 34.6],
  ['a ratio with a rare numerator', { value: '900 * heads', per: 'if(chance(0.5), 1, 3)' }, 0.45],
  ['a ratio with a rare denominator', { value: 'if(chance(0.5), 1, 3)', per: 'heads' }, 2000],
  ['a rare difference', '900 * heads', 0.9, { variant: 'luckier', versus: 'base' }],
])('%s', (_, figure, truth, subject) => {
  test('never fails a true claim, or passes a false one', async () => {
    const [below, above] = [truth * 0.9999, truth * 1.0001];
    const bounds = [{ min: below, max: above }, { max: below }, { min: above }, { min: truth / 4, max: truth * 4 }];
    const claims = bounds.map((each) => ({ metric: 'figure', ...subject, ...each }));
    const variants = subject && { luckier: { 'rules.p': 0.002 } };
    for (const seed of SEEDS) {
      // So small a budget that no seed's luck can fail this test.
      const checked = await check(
        { ...RARE, measures: { figure }, variants, claims },
        { ...options(seed), budget: 1e-4 },
      );
      const [exact, tooLow, tooHigh, loose] = checked.claims.map(({ verdict }) => verdict);
      expect([exact, tooLow, tooHigh, loose]).toEqual([
        'undecided',
        expect.not.stringMatching('pass'),
        expect.not.stringMatching('pass'),
        'pass',
      ]);
    }
  });
});

describe('a figure that has never varied', () => {
  const constant = { careers: 250, maxCareers: 4000, baseline: false, measures: { figure: '40 + 0 * heads' } };
  const claims = [{ metric: 'figure', max: 41 }];

  test('has no range and no verdict in a run', async () => {
    const result = await run({ ...constant, claims }, options(1));
    expect(result.cells[0].estimates.figure).toMatchObject({ mean: 40, low: null, high: null });
    expect(result.claims[0].verdict).toBe('undecided');
  });

  test('is taken as constant only at maxCareers, and the output says so', async () => {
    const [claim] = (await check({ ...constant, claims }, options(1))).claims;
    expect([claim.verdict, claim.estimate.n]).toEqual(['pass', 4000]);
    expect(evidenceText(claim, FIGURE)).toContain('40 (it has never varied, and is taken as constant)');

    const warnings = [];
    const onWarning = (text) => warnings.push(text);
    const { careers } = await run(constant, { ...options(1), precision: { figure: 1 }, onWarning });
    expect([careers, warnings]).toEqual([4000, [expect.stringContaining('never varied')]]);
  });

  test('is not taken as constant from a handful of careers, even there', async () => {
    const measures = { figure: { value: '40', given: 'heads' } };
    const [claim] = (await check({ ...constant, rules: { p: 0.002 }, measures, claims }, options(1))).claims;
    expect(claim.verdict).toBe('undecided');
  });
});

test('--precision does not stop before a rare prize has been seen', async () => {
  const scenario = { ...RARE, rules: { p: 0.0003 }, maxCareers: 1e6, measures: { figure: '3000 * heads' } };
  for (const seed of SEEDS.slice(0, 4)) {
    const { cells } = await run(scenario, { ...options(seed), precision: { figure: 0.3 } });
    expect(Math.abs(cells[0].estimates.figure.mean - 0.9)).toBeLessThan(0.6);
  }
});

test('a share that has not yet differed between twins has a range, if anything else has', async () => {
  const scenario = { careers: 1000, measures: { never: 'heads > 1' }, variants: { other: { 'rules.p': 0.6 } } };
  const { low, high } = (await run(scenario, options(1))).cells[1].differences.never;
  // No events in 1,000 allow a rate of −ln(0.025) / 1,000.
  expect([low, high]).toEqual([expect.closeTo(-0.00369, 4), expect.closeTo(0.00369, 4)]);
});

test('tune and sensitivity wait for a rare loss too', async () => {
  // The mean is 10 − 10,000 p, so the claim needs p to be at most 0.0005.
  const scenario = { ...RARE, measures: { figure: '10 - 10000 * heads' }, claims: [{ metric: 'figure', min: 5 }] };
  for (const seed of SEEDS.slice(0, 4)) {
    const tuned = await tune({ ...scenario, tune: { 'rules.p': [0.0009, 0.0001] } }, options(seed));
    expect(tuned.changes).toEqual({ 'rules.p': 0.0001 });
    expect((await sensitivity(scenario, options(seed))).claims[0].claim.verdict).not.toBe('pass');
  }
});

test('the range beside a verdict never disagrees with it', async () => {
  const bounds = Array.from({ length: 200 }, (_, step) => ({ metric: 'heads', min: (4400 + 6 * step) / 10_000 }));
  const { claims } = await run({ careers: 2000, claims: bounds }, options(1));
  expect(new Set(claims.map(({ verdict }) => verdict)).size).toBe(3);
  for (const claim of claims) {
    const text = evidenceText(claim, { name: 'heads', label: 'Heads', kind: 'share' });
    const [, low, high, min] = text.match(/\(([\d.]+)% to ([\d.]+)%\).* ([\d.]+)%/).map(Number);
    expect(low >= min ? 'pass' : high < min ? 'fail' : 'undecided').toBe(claim.verdict);
  }
});

describe('a change that leaves a figure at 0 in every career', () => {
  // The score is a d6 times the prize over 3, so its mean is 0 below a prize of 3, then 3.5 below 6, and then 7.
  const prizes = (prize, more) => ({
    ...blank({
      counters: { member: { score: 0 } },
      settings: { prize: { default: prize, range: [0, 6] } },
      when: { turn: 'score = floor(prize / 3) * d6' },
    }),
    ...{ careers: 500, maxCareers: 20_000, baseline: false, claims: [{ metric: 'm.score', min: 2 }] },
    ...more,
  });
  const tuning = { tune: { 'rules.m.prize': { from: 0, to: 6 } } };
  const seeded = { threads: 1, seed: 1 };

  test('overturns a claim in sensitivity, on as many careers as check plays', async () => {
    const [checked] = (await check(prizes(2), seeded)).claims;
    expect([checked.verdict, checked.estimate.n]).toEqual(['fail', 20_000]);
    const [footing] = (await sensitivity(prizes(4), { ...seeded, metric: 'm.score' })).claims;
    expect(footing).toMatchObject({ overturnedBy: [{ to: 2, estimate: { mean: 0, n: 20_000 } }], doubtful: [] });
  });

  test('is not called close there, if it is far inside the claim', async () => {
    const source = prizes(4, { claims: [{ metric: 'm.score', max: 50 }] });
    const { claims } = await sensitivity(source, { ...seeded, metric: 'm.score', settings: ['m.prize'] });
    expect(trustSection(claims, readScenario(source).game, true).table.rows[0][2]).toBe(
      'The one setting tried does not overturn it. With 1 change the figure never varied, though a rare exception may have been missed.',
    );
  });

  test('is not blamed there if a rare prize makes up for it', async () => {
    // The mean is 10,000 at any rarity. At a rarity of 5,000, the first 500 careers see no prize 9 times in 10.
    const lottery = blank({
      counters: { member: { score: 0 } },
      settings: { rarity: { default: 2, range: [2, 5000] } },
      when: { turn: 'score = 10000 * rarity * chance(1 / rarity)' },
    });
    const source = { ...lottery, careers: 500, maxCareers: 100_000, claims: [{ metric: 'm.score', min: 2 }] };
    const [footing] = (await sensitivity(source, { ...seeded, metric: 'm.score' })).claims;
    expect(footing).toMatchObject({ claim: { verdict: 'pass' }, overturnedBy: [], doubtful: [] });
  });

  test("fails among tune's values that still work", async () => {
    const [{ values }] = (await tune(prizes(4, tuning), seeded)).leeway;
    expect(values.map(({ verdict }) => verdict)).toEqual(['fail', 'fail', 'fail', 'pass', 'pass', 'pass', 'pass']);
  });

  test("fails in tune's search, without using up the limit", async () => {
    const source = prizes(3, { ...tuning, claims: [{ metric: 'm.score', min: 5 }] });
    const tuned = await tune(source, { ...seeded, limit: 10_000 });
    expect(tuned).toMatchObject({ changes: { 'rules.m.prize': 6 }, closeCalls: [], untried: 0 });
  });

  test('is no rival to the best values', async () => {
    const tuned = await tune(prizes(6, tuning), { ...seeded, minimise: 'm.score' });
    expect([tuned.goal.after.mean, tuned.closeCalls]).toEqual([expect.closeTo(3.5, 0), []]);
  });
});

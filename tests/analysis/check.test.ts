import { describe, expect, test } from 'vitest';
import { readBaseline } from '../../src/analysis/baseline.js';
import { checkScenarios } from '../../src/analysis/check.js';
import { highStrung } from '../../src/games/high-strung/index.js';
import { check } from '../../src/index.js';
import { junit } from '../../src/report/check/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { coin, onOneThread } from '../support/coin.js';

const judged = async (scenario, options) =>
  (await check({ baseline: false, ...scenario }, { game: coin, threads: 1, ...options })).claims;

describe('claims', () => {
  test('pass, fail, or stay undecided at the limit', async () => {
    const claims = await judged({
      careers: 1000,
      maxCareers: 16_000,
      claims: [
        { metric: 'heads', min: 0.4, max: '60%' },
        { metric: 'heads', max: 0.3 },
        { metric: 'heads', max: 0.5 },
      ],
    });
    expect(claims.map(({ verdict, estimate }) => [verdict, estimate.n])).toEqual([
      ['pass', 1000],
      ['fail', 1000],
      ['undecided', 16_000],
    ]);
  });

  test('do not hold merely because a rare loss has yet to be seen', async () => {
    const claims = [{ metric: 'loss', min: 0 }];
    const [{ verdict }] = await judged({ careers: 50, rules: { p: 0.001 }, measures: { loss: '0 - heads' }, claims });
    expect(verdict).toBe('fail');
  });

  test('play on until a close one is decided', async () => {
    const [{ verdict, estimate }] = await judged({ careers: 1000, claims: [{ metric: 'heads', max: 0.51 }] });
    expect([verdict, estimate.n > 4000]).toEqual(['pass', true]);
  });

  test('must hold in every cell, name their worst, and can pick cells', async () => {
    const sweep = { 'rules.p': [0.1, 0.9, 0.7] };
    const claims = await judged({
      sweep,
      claims: [
        { metric: 'heads', max: 0.5 },
        { metric: 'heads', max: 0.8, where: { 'rules.p': [0.1, '0.70'] } },
      ],
    });
    expect(claims.map(({ verdict, point, cells }) => [verdict, point['rules.p'], cells])).toEqual([
      ['fail', 0.9, 3],
      ['pass', 0.7, 2],
    ]);
  });

  test('in the same words are tests of different names', async () => {
    const claims = [{}, { variant: 'fair' }, { variant: 'fair' }, { says: 'baseline' }].map((more) => ({
      ...{ says: 'Heads come up', metric: 'heads', min: 0.1 },
      ...more,
    }));
    const scenario = readScenario({ careers: 250, variants: { fair: { 'rules.p': 0.4 } }, claims }, { game: coin });
    const xml = junit((await checkScenarios([{ scenario }], {}, onOneThread())).result);
    expect([...xml.matchAll(/<testcase [^>]* name="([^"]*)"/g)].map(([, name]) => name)).toEqual([
      'Heads come up (heads in base)',
      'Heads come up (heads in fair)',
      'Heads come up (heads in fair) (2)',
      'baseline (2)',
      'baseline',
    ]);
  });

  test('compare any two variants on the same dice', async () => {
    const variants = { a: { 'rules.p': 0.6 }, b: { 'rules.p': 0.62 } };
    const [claim] = await judged({
      variants,
      claims: [{ metric: 'heads', variant: 'b', versus: 'a', min: 0.015, max: 0.025 }],
    });
    // Unpaired, this would take about 200,000 careers.
    expect([claim.verdict, claim.estimate.n <= 40_000]).toEqual(['pass', true]);
  });

  test.each([0.5, 0.002])(
    'a true claim right on its bound of %d fails within the budget, under the real stopping rule',
    async (p) => {
      const playing = onOneThread();
      let alarms = 0;
      for (let seed = 0; seed < 400; seed++) {
        const scenario = readScenario(
          {
            seed,
            careers: 250,
            maxCareers: 8000,
            baseline: false,
            rules: { p },
            claims: [{ metric: 'heads', min: p, max: p }],
          },
          { game: coin },
        );
        alarms += (await checkScenarios([{ scenario }], { budget: 0.1 }, playing)).result.verdict === 'fail';
      }
      // Looking six times at 10% each would raise about 130.
      expect(alarms).toBeLessThanOrEqual(40);
    },
  );
});

describe('baselines', async () => {
  const REVISED = { ruleset: 'revised' };
  const { newBaseline: baseline } = await check(REVISED, { update: true });
  const moved = (result) => result.baseline.moved.map(({ metric }) => metric);

  test('with nothing changed the figures are identical, and a new seed is no change', async () => {
    expect(await check(REVISED, { baseline })).toMatchObject({ verdict: 'pass', baseline: { identical: true } });
    expect(await check(REVISED, { baseline, seed: 'another', careers: 5000 })).toMatchObject({
      verdict: 'pass',
      baseline: { identical: false },
    });
  });

  test.each([
    ['rules.ages.lifer.grind=12', 'seat4.burnedOut'],
    ['rules.life.hookedPenalty=2', 'signed'],
    ['rules.nasty.credit.take=3', 'hope.stolen'],
  ])('%s is caught', async (change, metric) => {
    const result = await check(REVISED, { baseline, set: [change] });
    expect([result.verdict, moved(result)]).toEqual(['fail', expect.arrayContaining([metric])]);
  });

  test('a bug in the rules is caught: a partner who is no comfort', async () => {
    const play = (setup, block) =>
      highStrung.play(
        { ...setup, rules: { ...setup.rules, characters: { ...setup.rules.characters, partnerComfort: 0 } } },
        block,
      );
    expect(moved(await check(REVISED, { baseline, game: { ...highStrung, play } }))).toContain('rate.grind');
  });

  const saved = (await check({ variants: { '+1': { 'rules.p': 0.6 } } }, { game: coin, update: true })).newBaseline;
  const against = (scenario, text = saved) =>
    check({ variants: { '+1': { 'rules.p': 0.6 } }, ...scenario }, { game: coin, baseline: text });

  test('a tolerance forgives a change no larger than itself', async () => {
    const verdict = async (heads) =>
      (await against({ rules: { p: 0.55 }, baseline: { tolerance: { heads } } })).verdict;
    expect([await verdict(0.08), await verdict(0.02)]).toEqual(['pass', 'fail']);
  });

  test('what appears is reported, and what vanishes or is missing fails', async () => {
    expect(await against({ measures: { tails: 'not heads' } })).toMatchObject({
      verdict: 'pass',
      baseline: { appeared: ['tails of base', 'tails of +1'] },
    });
    expect(await against({ variants: {} })).toMatchObject({ verdict: 'fail', baseline: { vanished: ['+1'] } });
    expect(await check({}, { game: coin })).toMatchObject({ verdict: 'fail', baseline: 'missing' });
  });

  test('a variant or a swept value that the baseline lacks fails', async () => {
    const variants = { '+1': { 'rules.p': 0.6 }, wrecked: { 'rules.p': 0 } };
    expect(await against({ variants })).toMatchObject({ verdict: 'fail', baseline: { unsaved: ['wrecked'] } });
    const swept = (values, options) =>
      check({ careers: 500, sweep: { 'rules.p': values } }, { game: coin, ...options });
    const { newBaseline } = await swept([0.1, 0.2], { update: true });
    expect((await swept([0.1, 0.2, 0.3], { baseline: newBaseline })).verdict).toBe('fail');
  });

  test.each([
    ['1.1', '1.10'],
    ['01', '1'],
    ['1e3', '1000'],
    ['＋1', '－1'],
    ['=1', "'=1"],
  ])('the names %s and %s are text', async (one, other) => {
    const checked = (p, options) =>
      check(
        { careers: 500, variants: { [one]: { 'rules.p': p }, [other]: { 'rules.p': 0.6 } } },
        { game: coin, ...options },
      );
    const { newBaseline } = await checked(0.4, { update: true });
    expect(await checked(0.4, { baseline: newBaseline })).toMatchObject({ verdict: 'pass', baseline: { compared: 3 } });
    expect((await checked(0.9, { baseline: newBaseline })).baseline.moved).toMatchObject([{ cell: one }]);
  });

  test('a name that a spreadsheet has rewritten is still found, if no other reads alike', async () => {
    const scenario = { careers: 500, variants: { '1.10': { 'rules.p': 0.6 } } };
    const { newBaseline } = await check(scenario, { game: coin, update: true });
    const baseline = newBaseline.replace(',1.10,', ',1.1,');
    expect(await check(scenario, { game: coin, baseline })).toMatchObject({
      verdict: 'pass',
      baseline: { compared: 2 },
    });
  });

  test('a figure that most careers had and now few do has moved', async () => {
    const checked = (odds, options) =>
      check(
        { careers: 1000, measures: { luck: { value: 'heads', given: `chance(${odds})` } } },
        { game: coin, ...options },
      );
    const { newBaseline } = await checked(0.2, { update: true });
    expect(moved(await checked(0.005, { baseline: newBaseline }))).toEqual(['luck']);
  });

  test('too few careers leave a changed baseline undecided', async () => {
    expect((await against({ careers: 20, rules: { p: 0 } })).verdict).toBe('undecided');
  });

  test('a spreadsheet may have saved it', async () => {
    const resaved = `\uFEFF${saved.replace('format,variant', 'Format, Variant').replace("'+1", '"+1"').replaceAll('\n', '\r\n')},,,,,,\r\n\r\n`;
    expect(await against({}, resaved)).toMatchObject({ verdict: 'pass', baseline: { identical: true } });
  });

  test.each([
    ['empty', '', 'no figures'],
    ['newer', saved.replaceAll('\n1,', '\n2,'), 'b.csv:2: this baseline has format 2'],
    ['cut short', saved.slice(0, -22), 'b.csv:3: this row has'],
    ['in semicolons', saved.replaceAll(',', ';'), 'semicolons'],
    ['in a merge conflict', saved.replace('\n', '\n<<<<<<< HEAD\n'), 'b.csv:2'],
    ['given a word for a number', saved.replace('20000', 'many'), 'b.csv:2: n: expected a whole number'],
    ['repeated', saved + saved.split('\n')[1], 'b.csv:4: heads of base is here twice'],
  ])('one that is %s is refused', (_, text, message) => expect(() => readBaseline(text, 'b.csv')).toThrow(message));

  test('format 1 stays readable', () => {
    const [cell] = readBaseline(
      'format,variant,ruleset,metric,kind,n,mean,se\n1,base,draft,signed,share,20000,0.83,0.00266\n',
      'b.csv',
    ).values();
    expect(cell).toEqual({
      variant: 'base',
      point: { ruleset: 'draft' },
      metrics: new Map([['signed', { kind: 'share', n: 20000, mean: 0.83, se: 0.00266 }]]),
    });
  });
});

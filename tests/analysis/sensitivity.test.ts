import { sum } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { globalSensitivity, sensitivity } from '../../src/library/questions.js';
import { sensitivityReport } from '../../src/report/sensitivity/report.js';
import { dials, ishigami, shop, smallGame } from './games.js';

const game = shop();
const options = { game, threads: 1, careers: 1000 };
const stepsOf = ({ settings }, name) => settings.find(({ path }) => path === `rules.${name}`).steps;
const effects = (result, name) => stepsOf(result, name).map(({ value, effect }) => [value, Math.round(effect.mean)]);

describe('one setting at a time', () => {
  test('gives each step its own effect, the largest first', async () => {
    const result = await sensitivity({}, { ...options, metric: 'gold' });
    expect(result.settings.slice(0, 4).map(({ path, source }) => `${path} ${source}`)).toEqual([
      'rules.luck reading',
      'rules.wage assumed',
      'rules.tax assumed',
      'rules.bonus posted',
    ]);
    expect(effects(result, 'wage')).toEqual([
      [4, -10],
      [6, 10],
    ]);
    expect(effects(result, 'luck')).toEqual([['double', 55]]);
    // It starts at the bottom of its range.
    expect(effects(result, 'tax')).toEqual([[1, -2]]);
  });

  test('a setting that is never read, or only changes the dice, shows no effect', async () => {
    const result = await sensitivity({}, options);
    const unread = { detected: false, effect: { mean: 0, se: 0 } };
    expect(stepsOf(result, 'unread')).toMatchObject([unread, unread]);
    expect(stepsOf(result, 'shuffle').map(({ effect, detected }) => [effect.se > 0, detected])).toEqual([
      [true, false],
      [true, false],
    ]);
  });

  test('among many settings, the few that matter are confirmed on the full count', async () => {
    const result = await sensitivity({}, { ...options, game: shop(dials(30)) });
    const detected = result.settings.filter(({ steps }) => steps.some((step) => step.detected));
    expect(detected.map(({ confirmed, steps }) => [confirmed, steps[0].effect.n])).toEqual(Array(4).fill([true, 1000]));
    expect(result.settings).toHaveLength(36);
  });

  test('the ends of a range stop at the last legal value', async () => {
    const result = await sensitivity({}, { ...options, ends: true, settings: ['tax', 'rules.WAGE=3..6'] });
    expect(result.settings).toHaveLength(2);
    expect(effects(result, 'tax')).toEqual([[8, -16]]);
    expect(effects(result, 'wage')).toEqual([
      [3, -20],
      [6, 10],
    ]);
  });

  test('a step that leaves the metric undefined is not said to have no effect', async () => {
    const measures = { modest: { value: 'gold', given: 'gold < 100' } };
    const result = await sensitivity({ measures }, { ...options, metric: 'modest', settings: ['luck', 'unread'] });
    const words = JSON.stringify(sensitivityReport(result, game).sections);
    expect(words).toMatch(/could not be compared with ."Luck." at double/);
    expect(words).toContain('1 setting has no detectable effect');
  });

  test('an abort rejects, unless the best so far is asked for', async () => {
    const stopping = () => {
      const controller = new AbortController();
      return { ...options, signal: controller.signal, onProgress: () => controller.abort(new Error('stop')) };
    };
    await expect(sensitivity({}, stopping())).rejects.toThrow('stop');
    const result = await sensitivity({}, { ...stopping(), bestSoFar: true });
    expect(result.interrupted).toBe(true);
    expect(result.settings[0]).toMatchObject({ path: 'rules.luck', confirmed: false });
  });
});

describe('where the careers go', () => {
  // Each step of a setting changes the chance of a win by its weight, and rolls the dice afresh for one career in five.
  const weights = { none: 0, slight: 0.003, small: 0.015, large: 0.2 };
  const lottery = smallGame({
    rules: { ...dials(22), ...Object.fromEntries(Object.keys(weights).map((name) => [name, dials(1).spare0])) },
    metrics: ['won'],
    score({ rules }, draw) {
      const steps = Object.keys(weights).map((name) => rules[name] - 5);
      const chance = 0.5 + sum(Object.values(weights).map((weight, at) => weight * steps[at]));
      return [Number(draw(steps.some(Boolean) && draw(2) < 0.2 ? 1 : 0) < chance)];
    },
  });
  const game = { ...lottery, metrics: () => [{ name: 'won', label: 'Won', kind: 'share' }] };

  test('no setting that is called without effect hides more than a point, and clear ones get few careers', async () => {
    const result = await sensitivity({}, { game, threads: 1 });
    const steps = result.settings.flatMap((setting) => setting.steps);
    expect(steps.filter(({ detected, negligible }) => !detected && !negligible)).toEqual([]);
    expect(Math.max(...steps.filter(({ negligible }) => negligible).map(({ atMost }) => atMost))).toBeLessThanOrEqual(
      0.01,
    );
    expect(['small', 'large'].flatMap((name) => stepsOf(result, name).map(({ detected }) => detected))).not.toContain(
      false,
    );
    expect(stepsOf(result, 'none').map(({ negligible }) => negligible)).toEqual([true, true]);
    expect(stepsOf(result, 'none')[0].effect.n).toBeGreaterThan(5 * stepsOf(result, 'spare0')[0].effect.n);
  });

  test('a share is judged by the twins that disagree', async () => {
    const disagreeing = smallGame({
      rules: dials(1),
      metrics: ['won'],
      // A step up wins 26 careers that were lost. A step down wins 26 too, but loses 13.
      play({ rules: { spare0 } }, block) {
        while (block.next()) {
          const { career } = block;
          block.metrics[0] = Number(career <= 26 ? spare0 !== 5 : career <= 39 ? spare0 !== 4 : career % 2 === 0);
        }
      },
    });
    const result = await sensitivity(
      {},
      { game: { ...disagreeing, metrics: game.metrics }, threads: 1, careers: 4000 },
    );
    expect(stepsOf(result, 'spare0').map(({ detected, effect }) => [detected, effect.mean * effect.n])).toEqual([
      [false, 13],
      [true, 26],
    ]);
  });

  test('a detected effect is known to within 30%, or to half a point', async () => {
    const result = await sensitivity({}, { game, threads: 1, careers: 500, settings: ['large', 'small'], ends: true });
    const detected = result.settings.flatMap(({ steps }) => steps).filter((step) => step.detected);
    expect(detected).toHaveLength(4);
    for (const { effect } of detected)
      expect(effect.high - effect.mean).toBeLessThanOrEqual(Math.max(0.3 * Math.abs(effect.mean), 0.0051));
  });

  test('with too few careers to tell, a setting is not called without effect', async () => {
    const result = await sensitivity({}, { game, threads: 1, careers: 50, settings: ['small'] });
    expect(stepsOf(result, 'small').map(({ negligible }) => negligible)).toEqual([false, false]);
    const words = JSON.stringify(sensitivityReport(result, game).sections);
    expect([words.includes('1 setting is too close to call'), words.includes('no detectable')]).toEqual([true, false]);
  });
});

describe('claims', () => {
  const overturned = async (scenario) =>
    (await sensitivity(scenario, options)).claims.map(({ overturnedBy }) =>
      overturnedBy.map(({ path, to }) => `${path}=${to}`).sort(),
    );

  test('names the nearest assumed value or reading that overturns each, and no posted one', async () => {
    // Gold is 55. Wage 2 gives 25, and wage 3 gives 35. Tax 2 gives 51; the posted bonus could give 50.
    const claims = [{ min: 30 }, { min: 52 }, { max: 108 }, { min: 1 }].map((bound) => ({ metric: 'gold', ...bound }));
    expect(await overturned({ claims })).toEqual([
      ['rules.wage=2'],
      ['rules.tax=2', 'rules.wage=4'],
      ['rules.luck=double'],
      [],
    ]);
  });

  test('a failing claim gets the changes that would make it hold', async () => {
    expect(await overturned({ claims: [{ metric: 'gold', min: 80 }] })).toEqual([
      ['rules.luck=double', 'rules.wage=8'],
    ]);
  });

  test('a variant keeps its own value of a setting, at each point of the sweep', async () => {
    // Rich less base is 10 × (9 − wage), which is below 15 from wage 8.
    const scenario = {
      variants: { rich: { 'rules.wage': 9 } },
      sweep: { 'rules.tax': [0, 1] },
      claims: [{ metric: 'gold', variant: 'rich', versus: 'base', min: 15 }],
    };
    expect(await overturned(scenario)).toEqual([['rules.wage=8'], ['rules.wage=8']]);
  });
});

describe('a search of named settings', () => {
  // Gold is 55. The tax can take it down to 39, the wage down to 5, and nothing up to 500.
  const claims = [
    { says: 'Enough', metric: 'gold', min: 30 },
    { says: 'Riches', metric: 'gold', min: 500 },
  ];
  const report = async (settings, more = {}) =>
    sensitivityReport(await sensitivity({ claims }, { ...options, settings, ...more }), game);
  const restsOn = ({ sections }) => sections[0].table.rows.map((row) => row[2]);

  test('says so first, and does not vouch for the other assumptions', async () => {
    const named = await report(['tax']);
    expect(named.answer).toMatch(
      /^Only the named setting was moved: "[^"]+"\. 1 of 2 claims survives the changes tried/,
    );
    expect(named.answer).toContain('Another assumption may still overturn it.');
    expect(JSON.stringify(named)).not.toMatch(/every assumption|Each assumed setting|no assumption/);
    expect((await report(['tax', 'wage'], { claims: false })).answer).toMatch(/^Only the named settings were moved/);
    expect((await report([])).answer).toMatch(/^No claim survives every assumption tried/);
  });

  test('says which of them the claims were not tested against', async () => {
    expect((await report(['tax', 'bonus'])).answer).toMatch(/tested against "[^"]+", which is not an assumption/);
  });

  test('does not speak of overturning a claim that already fails', async () => {
    expect(restsOn(await report(['tax']))).toEqual([
      'The one setting tried does not overturn it.',
      'The one setting tried does not make it hold.',
    ]);
    expect(restsOn(await report(['tax', 'unread']))[1]).toBe('None of the 2 settings tried makes it hold.');
  });
});

describe('settings varied together', () => {
  // Ishigami and Homma's closed forms, for a = 7 and b = 0.1.
  const exact = { 'rules.x1': [0.314, 0.558], 'rules.x2': [0.442, 0.442], 'rules.x3': [0, 0.244] };

  test.each([
    ['without dice', 0],
    ['under dice that would add a fifth to the variance', 24],
  ])("Sobol indices match Ishigami's within 0.02, %s", async (_, noise) => {
    const result = await globalSensitivity({}, { game: ishigami(noise), threads: 1, careers: 1000 });
    expect(result.settings.map(({ path }) => path)).toEqual(Object.keys(exact));
    for (const { path, first, total } of result.settings) {
      expect(Math.abs(first.mean - exact[path][0])).toBeLessThan(0.02);
      expect(Math.abs(total.mean - exact[path][1])).toBeLessThan(0.02);
    }
  });

  test('a setting that is never read has no share', async () => {
    const result = await globalSensitivity({}, { ...options, settings: ['wage', 'unread'], samples: 256 });
    expect(result.settings[0].total.mean).toBeGreaterThan(0.9);
    expect(result.settings[1]).toMatchObject({ path: 'rules.unread', first: { high: 0 }, total: { high: 0 } });
  });

  test('with only dice to vary it, there is nothing to share out', async () => {
    const result = await globalSensitivity({}, { ...options, settings: ['shuffle', 'unread'], samples: 256 });
    expect(result.settings.map(({ total }) => total)).toEqual([null, null]);
  });

  test('ranges that are largely illegal are refused', async () => {
    await expect(globalSensitivity({}, { ...options, settings: ['tax=7..10'] })).rejects.toThrow('the tax is too high');
  });
});

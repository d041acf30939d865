import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { goesBeyond } from '../../src/analysis/audit/formula-numbers.js';
import { audit, globalSensitivity, run, sensitivity, tune } from '../../src/index.js';
import { adapting, choices, costOfSelfishness } from '../../src/report/audit/captions.js';
import { strategiesYaml } from '../../src/report/audit/paste.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { blank, seats } from './play.js';

/** Small games on which a search's short cuts could give a wrong verdict. */

const options = { careers: 1000, threads: 1 };
const scoring = (mechanic, more) => blank({ counters: { member: { score: 0 } }, ...mechanic }, more);

describe('sensitivity', () => {
  test('overturns a claim with a value inside the range, where both ends keep it', async () => {
    // The mean is 3.5 + price * (11 - price): 13.5 at each end, 21.5 at 2 and 27.5 at 3.
    const source = scoring(
      { settings: { price: { default: 2, range: [1, 10] } }, when: { turn: 'score = d6 + price * (11 - price)' } },
      { claims: [{ metric: 'm.score', max: 26 }] },
    );
    const { claims } = await sensitivity(source, options);
    expect(claims[0].overturnedBy.map(({ path, to }) => [path, to])).toEqual([['rules.m.price', 3]]);
  });

  test.each([
    ['m.pay', []],
    ['m.pay=2..20', [9]],
    ['m.pay=15..20', [15]],
  ])('tests a claim over the range that it is given: %s', async (setting, values) => {
    const source = scoring(
      { settings: { pay: 4 }, when: { turn: 'score = d6 + pay' } },
      { claims: [{ metric: 'm.score', max: 12 }] },
    );
    const { claims } = await sensitivity(source, { ...options, settings: [setting] });
    expect(claims[0].overturnedBy.map(({ to }) => to)).toEqual(values);
  });

  test('on a range of a thousand steps, still names a value near the nearest', async () => {
    // The claim fails from a pay of 9.
    const source = scoring(
      { settings: { pay: { default: 4, range: [0, 1000] } }, when: { turn: 'score = d6 + pay' } },
      { claims: [{ metric: 'm.score', max: 12 }] },
    );
    const { claims } = await sensitivity(source, options);
    expect([9, 10, 11]).toContain(claims[0].overturnedBy[0].to);
  });

  test('finds a narrow weak spot at the far end of a wide range', async () => {
    const source = scoring(
      {
        settings: { pay: { default: 5, range: [0, 100] } },
        when: { turn: 'score = d6 + 9 * (pay > 93 and pay < 100)' },
      },
      { claims: [{ metric: 'm.score', max: 6 }] },
    );
    expect((await sensitivity(source, options)).claims[0].overturnedBy).toHaveLength(1);
  });

  test.each(['9..12', '8..12'])('keeps to the range %s, past a value that stops play', async (range) => {
    const source = scoring({ settings: { parts: 4 }, when: { turn: 'score = floor(12 / (parts - 8))' } });
    const asked = { ...options, metric: 'm.score', settings: [`m.parts=${range}`], samples: 64 };
    expect((await globalSensitivity(source, asked)).settings[0].range).toEqual([9, 12]);
  });

  test('does not clear a change before its rare loss can come up', async () => {
    // At a risk of 3, the loss averages 3.
    const source = scoring(
      { settings: { risk: { default: 0, range: [0, 3] } }, when: { turn: 'score = d6 - 1000 * chance(risk * 0.1%)' } },
      { claims: [{ metric: 'm.score', min: 3 }] },
    );
    for (let seed = 0; seed < 6; seed++) {
      const { claims } = await sensitivity({ ...source, seed }, { threads: 1, settings: ['m.risk'] });
      expect(claims[0].overturnedBy).toHaveLength(1);
    }
  });

  test('takes a multiplier of 1.0 both ways, and a chance no higher than 1', async () => {
    const source = scoring({
      settings: { times: '1.0', odds: 0.8, saves: '100%' },
      when: { turn: 'score = round(100 * times + 10 * odds) + chance(saves) + chance(0.3 * times)' },
    });
    const found = await sensitivity(source, { ...options, metric: 'm.score', ends: true, settings: ['m'] });
    const values = found.settings.map(({ steps }) => steps.map(({ value }) => value));
    expect([values, found.unplayable]).toEqual([[[0.5, 1.5], [0.4, 1], [0.5]], undefined]);
  });

  test.each([
    [9, 0],
    [14, 9],
  ])('of %d settings together says that it holds %d fixed', async (count, held) => {
    const names = [...'abcefghijklnop'].slice(0, count).map((letter) => `${letter}x`);
    const source = scoring({
      settings: Object.fromEntries(names.map((name) => [name, 4])),
      when: { turn: `score = ${names.join(' + ')}` },
    });
    const found = await globalSensitivity(source, { ...options, metric: 'm.score', samples: 64 });
    // The number of sessions is a setting too.
    expect([found.heldFixed.length, found.settings.length]).toEqual([held, count + 1 - held]);
  });
});

describe('tune', () => {
  const best = (source, seed) => tune(source, { maximise: 'm.score', seed, threads: 1 });

  test.each([3, 20])('finds a best value that an unlucky first round dropped, on seed %d', async (seed) => {
    // The mean is 3.5 + stake / 2.
    const source = scoring(
      { settings: { stake: 0 }, when: { turn: 'score = d6 + stake * (d100 - 50)' } },
      { tune: { 'rules.m.stake': { from: 0, to: 40 } } },
    );
    const { changes, goal } = await best(source, seed);
    expect(changes).toEqual({ 'rules.m.stake': 40 });
    // On the same careers, the scores lie on a straight line.
    expect(new Set(goal.scores.map(({ estimate }) => estimate.n)).size).toBe(1);
  });

  test('says if its limit stopped it before the leader was challenged', async () => {
    const source = scoring(
      { settings: { stake: 0 }, when: { turn: 'score = d6 + stake * (d100 - 50)' } },
      { tune: { 'rules.m.stake': { from: 0, to: 40 } } },
    );
    const cut = await tune(source, { maximise: 'm.score', seed: 20, threads: 1, limit: 100_000 });
    expect([cut.goal.cutShort, (await best(source, 20)).goal.cutShort]).toEqual([true, undefined]);
  });

  test.each([
    [100, [5, 17], true],
    [10, [5, 10], undefined],
  ])('owns up to values that it did not try for room, of those up to %d', async (to, range, mayGoFurther) => {
    const source = scoring(
      { settings: { pay: 0 }, when: { turn: 'score = d6 + pay' } },
      { claims: [{ metric: 'm.score', min: 8 }], tune: { 'rules.m.pay': { from: 0, to } } },
    );
    const [room] = (await tune(source, options)).leeway;
    expect([room.range, room.mayGoFurther]).toEqual([range, mayGoFurther]);
  });

  test.each([1, 14])('is not misled by values whose rare cost has yet to come up, on seed %d', async (seed) => {
    // The cost is 3.5 + pay / 100, which is clearly within the limit up to 20, and past it from 35.
    const source = blank(
      {
        settings: { pay: 0 },
        counters: { member: { score: 0, cost: 0 } },
        when: { turn: ['score = d6 + pay', 'cost = d6 + 100 * chance(0.01% * pay)'] },
      },
      { claims: [{ metric: 'm.cost', max: 3.8 }], tune: { 'rules.m.pay': { from: 0, to: 100, step: 5 } } },
    );
    const { changes, leeway } = await best(source, seed);
    expect([20, 25, 30]).toContain(changes['rules.m.pay']);
    expect(leeway[0].values.filter(({ value, verdict }) => value > 30 && verdict === 'pass')).toEqual([]);
  });
});

describe('an audit', () => {
  const working = (turn, more) => scoring({ decisions: { work: true }, when: { turn } }, more);
  const captionOf = async (source, finding) => finding((await audit(source, options)).audits[0]);

  test('does not drop the insurance against a loss that a short look would miss', async () => {
    // The premium is 2, and the loss averages 10.
    const source = working('score = d6 - if(work, 2, 5000 * chance(0.2%))');
    for (let seed = 0; seed < 8; seed++) {
      const [{ tables, options: found }] = (await audit({ ...source, seed }, { ...options, careers: 800 })).audits;
      expect(found[0].label).not.toBe('trap');
      expect([tables.selfish.switched, tables.cooperative.switched]).toEqual([[{}], [{}]]);
    }
  });

  test("of a variant gives a table that, pasted beside the variant's changes, undoes them", async () => {
    const lazy = { 'members.*.m.work': false };
    const source = working('score = 5 * work', { members: seats(1), variants: { lazy } });
    const { selfish } = parse(strategiesYaml(await audit(source, { ...options, variant: 'lazy' }))).variants;
    const { cells } = await run({ ...source, variants: { selfish: { ...lazy, ...selfish } } }, options);
    expect(cells[1].estimates['m.score'].mean).toBe(5);
  });

  test('credits a variant that changes a rule, though its players stop playing as it has them', async () => {
    const source = scoring(
      { settings: { bonus: 0 }, decisions: { work: true }, when: { turn: 'score = d6 + bonus + 5 * work' } },
      { variants: { idle: { 'rules.m.bonus': 2, 'members.*.m.work': false } } },
    );
    expect(await captionOf(source, adapting)).toMatch(/it is \+2 once players adapt. By then, Player stops/);
  });

  test('does not blame an idle option for the insurance that a short race drops', async () => {
    const turn = 'score = d20 - if(insure, 1, 6000 * chance(0.05%)) + 3 * (push and seat == 1)';
    const source = scoring({ decisions: { insure: true, push: false }, when: { turn } }, { members: seats(4) });
    const [{ options: found }] = (await audit(source, { threads: 1 })).audits;
    expect(found[1].seats.map(({ label }) => label)).toEqual(['mandatory', ...Array(3).fill('irrelevant')]);
  });

  test('credits a variant that adds a player', async () => {
    const members = [{ name: 'A', m: { work: false } }, ...seats(3).slice(1)];
    const source = working('score = d6 + 10 + 5 * work', { members: seats(2), variants: { third: { members } } });
    expect(await captionOf(source, adapting)).not.toContain("not the variant's doing");
  });

  test('does not let five seats dilute an option that the sixth needs', async () => {
    const source = working('score = d100 + 5 * work * (seat == 1)', { members: seats(6) });
    expect(await captionOf(source, choices(readScenario(source).game))).toMatch(/worse without .*\(not for B, /);
  });

  test('names the seat for which a trap is none', async () => {
    const source = working('score = d6 - 5 * work * (seat == 1)', { members: seats(2) });
    expect(await captionOf(source, choices(readScenario(source).game))).toMatch(/"M: work" \(not for B\) is a trap/);
  });

  test('says if a policy is part of the cost of selfish play', async () => {
    const source = scoring({ policy: { feast: false }, when: { turn: 'score = d6 + 4 * feast' } });
    expect(await captionOf(source, costOfSelfishness)).toMatch(/ 4 below .* also changes what they decide together$/);
  });

  test.each([
    ['gold < 41', true],
    ['gold < 1', true],
    ['gold < 30', false],
  ])('knows whether %s goes beyond the numbers that it has tried', (answer, isBeyond) => {
    expect(goesBeyond(answer, ['true', 'gold < limit', 'gold < 2', 'gold < 40', 'gold > 99'])).toBe(isBeyond);
  });
});

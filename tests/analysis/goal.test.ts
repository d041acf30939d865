import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defineGame } from '../../src/kit/game.js';
import { formula, whole } from '../../src/kit/settings.js';
import { tune } from '../../src/library/questions.js';
import { tuneReport } from '../../src/report/tune/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { shop } from './games.js';

/** One turn of Pig: roll until the total reaches `holdAt`, or `stop` says so. A 1 scores nothing. */
const pig = defineGame({
  name: 'pig',
  decisions: {
    holdAt: whole({ default: 100, meaning: 'The total at which to hold' }),
    stop: formula({
      default: 'false',
      answer: 'yesNo',
      variables: { total: { meaning: 'The total so far', read: (turn) => turn.total } },
      meaning: 'Whether to hold',
    }),
  },
  metrics: [{ name: 'score', label: 'Score', kind: 'amount' }],
  headline: ['score'],
  play({ members: [{ holdAt, stop }] }, block) {
    const turn = { dice: block.dice, seat: 0, total: 0 };
    while (block.next()) {
      turn.total = 0;
      for (let roll = 1, face = 0; face !== 1 && turn.total < holdAt && !stop(turn); roll++) {
        block.dice.startSession(roll);
        face = 1 + block.dice.pick(6, 0, 0);
        turn.total = face === 1 ? 0 : turn.total + face;
      }
      block.metrics[0] = turn.total;
    }
  },
});

/** The exact mean, by recursion. */
const worth = (holdAt, total = 0) =>
  total >= holdAt ? total : [2, 3, 4, 5, 6].reduce((sum, face) => sum + worth(holdAt, total + face), 0) / 6;

describe('one turn of Pig', () => {
  const options = { game: pig, threads: 1, maximise: 'score', limit: 12_000_000 };
  const player = (mine) => ({ strategies: { mine }, members: { 'Player.strategy': 'mine' } });

  test('is best held at 20 or 21, which is worth 8.14', async () => {
    const scenario = { ...player({ holdAt: 10 }), tune: { 'strategies.mine.holdAt': { from: 2, to: 40 } } };
    const result = await tune(scenario, options);
    const holdAt = result.changes['strategies.mine.holdAt'];
    expect([20, 21]).toContain(holdAt);
    expect(worth(holdAt)).toBeCloseTo(8.14, 2);
    const { before, after, ties } = result.goal;
    expect(Math.abs(after.mean - worth(holdAt))).toBeLessThan(4 * after.se);
    expect(Math.abs(before.mean - worth(10))).toBeLessThan(4 * before.se);
    expect(after.se).toBeLessThan(0.02);
    expect(result.proposal.changes).toEqual([{ path: 'strategies.mine.holdAt', from: 10, to: holdAt }]);
    for (const { changes } of ties) expect(worth(changes[0].to)).toBeGreaterThan(8.05);
    expect(readScenario(result.scenario, options).cells[0].setup.members[0].holdAt).toBe(holdAt);
    expect(tuneReport(result, pig).answer).toMatch(/highest "Score" found: 8\.[12]/);
  });

  test('has the same answer as a number inside a formula', async () => {
    const stop = { formula: 'total >= enough', enough: { from: 10, to: 30, step: 5 } };
    const scenario = { ...player({ stop: 'total >= 5' }), tune: { 'strategies.mine.stop': stop } };
    const { changes } = await tune(scenario, { ...options, limit: 1_000_000 });
    expect(changes).toEqual({ 'strategies.mine.stop': 'total >= 20' });
  });
});

// gold = 10 × wage + bonus − 2 × tax, and toil = wage + tax. As written, wage and bonus are 5, and tax is 0.
describe('a goal', () => {
  const game = shop();
  const options = { game, threads: 1, careers: 1000, limit: 400_000 };
  const range = { from: 0, to: 10 };
  const settings = { 'rules.wage': range, 'rules.bonus': range, 'rules.tax': range };

  test('is pursued only as far as the claims allow, as a brute-force search agrees', async () => {
    const agrees = async (most) => {
      const claims = [{ metric: 'gold', max: most + 0.5 }];
      const values = Array.from({ length: 11 * 11 }, (_, at) => [at % 11, Math.floor(at / 11)]);
      const aim = (wage, bonus) => 7 * wage + bonus;
      const best = Math.max(...values.filter(([w, b]) => 10 * w + b <= most).map((each) => aim(...each)));
      const measures = { aim: 'gold - 3 * toil' };
      const scenario = { measures, claims, tune: { 'rules.wage': range, 'rules.bonus': range } };
      const { changes } = await tune(scenario, { ...options, maximise: 'aim' });
      expect(aim(changes['rules.wage'] ?? 5, changes['rules.bonus'] ?? 5)).toBe(best);
    };
    await fc.assert(fc.asyncProperty(fc.integer({ min: 5, max: 105 }), agrees), { seed: 1, numRuns: 6 });
  });

  test('is found in a grid too large to score whole, and leaves idle settings alone', async () => {
    const scenario = { tune: { ...settings, 'rules.unread': range }, claims: [{ metric: 'toil', min: 9.5 }] };
    const result = await tune(scenario, { ...options, minimise: 'gold' });
    // Tax is at most 8, so a toil of 10 needs a wage of 2.
    expect(result.changes).toEqual({ 'rules.wage': 2, 'rules.bonus': 0, 'rules.tax': 8 });
    expect(result.goal.after.mean).toBeCloseTo(4, 0);
    expect(result.untried).toBeGreaterThan(0);
  });

  test('accounts for every combination', async () => {
    // Gold of 70 takes a wage of 7, which is a larger change than 4 or 6. A tax of 9 is not legal at any of 5 wages.
    const scenario = { tune: { 'rules.wage': [4, 6, 7, 8], 'rules.tax': [9] }, claims: [{ metric: 'gold', min: 70 }] };
    const smallPrint = async (more) => tuneReport(await tune(scenario, { ...options, ...more }), game).footer[0];
    expect(await smallPrint({ maximise: 'gold' })).toContain(
      '2 of 10 combinations were scored. Of the rest, 3 had already failed a claim and 5 were not legal.',
    );
    expect(await smallPrint({})).toContain(
      '4 of 10 combinations were tried. Of the rest, 1 would be no smaller a change than the answer and 5 were not legal.',
    );
  });

  test('says how many combinations the limit left untried', async () => {
    const result = await tune({ tune: settings }, { ...options, maximise: 'gold', limit: 50_000 });
    // There are 11 values of each of three settings, and 2 of the 11 taxes are not legal.
    const { untried, illegal, goal } = result;
    expect(goal.scores.length + illegal + untried).toBe(11 ** 3);
    expect(illegal).toBeLessThanOrEqual(2 * 11 ** 2);
    const { footer, sections } = tuneReport(result, game);
    const count = untried.toLocaleString('en');
    expect(footer[0]).toContain(`${count} were left untried by the limit.`);
    expect(sections[0].paragraphs).toContain(`${count} combinations were not tried. A higher --limit would try more.`);
  });

  test('shows a range that holds 0 for whatever it calls about as good', async () => {
    // The shuffle only changes the dice, so every true gap is 0, and about one 95% interval in 20 leaves that out.
    const ties = [];
    for (let seed = 1; seed <= 30; seed++) {
      const asked = { ...options, seed, maximise: 'gold', limit: 20_000 };
      const result = await tune({ tune: { 'rules.shuffle': range } }, asked);
      ties.push(...result.goal.ties);
      const section = tuneReport(result, game).sections.find(({ heading }) => heading === 'What is about as good?');
      for (const [, gap] of section?.table.rows ?? []) expect(gap).toMatch(/\(−[\d.]+ to \+[\d.]+\)/);
    }
    expect(ties.some(({ difference: { low, high } }) => low > 0 || high < 0)).toBe(true);
  });

  test('changes nothing for the sake of luck', async () => {
    const { changes, goal } = await tune({ tune: { 'rules.unread': range } }, { ...options, maximise: 'gold' });
    expect([changes, goal.gain.mean]).toEqual([{}, 0]);
  });

  test('may be about a variant, and be asked by the scenario', async () => {
    const scenario = {
      question: { tune: { minimise: 'gold', variant: 'lucky' } },
      variants: { lucky: { 'rules.luck': 'double' } },
      tune: { 'rules.wage': [3, 7] },
    };
    expect((await tune(scenario, options)).goal.after.mean).toBeCloseTo(70, 0);
    expect((await tune(scenario, { ...options, maximise: 'gold' })).goal.after.mean).toBeCloseTo(150, 0);
  });

  test('that no values can reach within the claims is not solved', async () => {
    const scenario = { tune: { 'rules.wage': range }, claims: [{ metric: 'gold', min: 500 }] };
    expect(await tune(scenario, { ...options, minimise: 'toil' })).toMatchObject({ solved: false, conflict: [0] });
  });

  test.each([
    [{ maximise: 'gold', minimise: 'toil' }, 'not both'],
    [{ maximise: 'glod' }, 'gold'],
    [{ variant: 'base' }, '--maximise'],
  ])('%j is refused', (more, message) =>
    expect(tune({ tune: settings }, { ...options, ...more })).rejects.toThrow(message),
  );
});

describe('every tune', () => {
  const game = shop();
  const options = { game, threads: 1, careers: 1000 };

  test('shows what else its answer moves', async () => {
    const result = await tune({ tune: { 'rules.wage': [8] }, claims: [{ metric: 'gold', min: 80 }] }, options);
    const toil = result.sideEffects.metrics.find(({ metric }) => metric.name === 'toil');
    expect(toil).toMatchObject({ detected: true, difference: { mean: expect.closeTo(3, 6) } });
    const section = tuneReport(result, game).sections.find(({ heading }) => heading === 'What else does it move?');
    expect(section.table.rows.map(([label, , , change]) => [label, change])).toContainEqual(['toil', '+3']);
  });

  describe('gives a figure once', () => {
    // Gold is 55 as written, and 85 at a wage of 8.
    const source = { tune: { 'rules.wage': [8] }, claims: [{ metric: 'gold', min: 80 }] };
    const under = ({ sections }, start) => sections.find(({ heading }) => heading?.startsWith(start));

    test('with its claim, and not again among what else moves', async () => {
      const report = tuneReport(await tune(source, options), game);
      expect(under(report, 'What else').table.rows.map(([label]) => label)).toEqual(['toil']);
      const { value, note } = report.cards.find(({ label }) => label === 'gold');
      expect([value, note].map(parseFloat).map(Math.round)).toEqual([85, 55]);
      const { table, paragraphs } = under(report, 'The claims');
      expect(table.rows[0][2]).toMatch(new RegExp(`^gold: ${value} .* As written: ${parseFloat(note)}, fails`));
      expect(paragraphs).toEqual([]);
    });

    test.each([
      ['the goal', source, { maximise: 'gold' }],
      ['another claim', { ...source, claims: [...source.claims, { metric: 'gold', min: 70 }] }, {}],
    ])('or says why it differs, if %s is about it too', async (_, scenario, more) => {
      const report = tuneReport(await tune(scenario, { ...options, ...more }), game);
      expect(report.cards.filter(({ label }) => label === 'gold')).toHaveLength(1);
      expect(under(report, 'The claims').paragraphs[0]).toContain('from other careers');
    });
  });

  test('names a smaller change that was too close to call', async () => {
    // A wage of 6 gives exactly 65.
    const claims = [{ says: 'Enough gold', metric: 'gold', min: 65 }];
    const result = await tune({ tune: { 'rules.wage': [6, 7] }, claims }, options);
    expect(result.closeCalls).toEqual([{ changes: [{ path: 'rules.wage', from: 5, to: 6 }], claims: [0] }]);
    const { table } = tuneReport(result, game).sections.find(({ heading }) => heading === 'Too close to call');
    expect(table.rows).toEqual([[expect.stringContaining('to 6'), '"Enough gold"']]);
  });
});

describe('numbers inside a formula', () => {
  const values = (axis) => readScenario({ sweep: { 'members.*.invest': axis } }).sweep[0].values;

  test('are tried in every combination, and leave longer names alone', () => {
    expect(values({ formula: '(hope - h) / parts + bandHope', h: [-1, 4], parts: { from: 2, to: 3 } })).toEqual([
      '(hope - (-1)) / 2 + bandHope',
      '(hope - (-1)) / 3 + bandHope',
      '(hope - 4) / 2 + bandHope',
      '(hope - 4) / 3 + bandHope',
    ]);
  });

  test.each([
    [{ formula: 'hope - keep' }, 'name the numbers'],
    [{ formula: 'hope - keep', kept: [1] }, '"kept" is not in the formula'],
    [{ formula: 'hope - keep', keep: ['many'] }, 'expected a number'],
    [{ formula: 'a - b', a: { from: 1, to: 200 }, b: { from: 1, to: 200 } }, 'which is the limit'],
  ])('%j is refused', (axis, message) => expect(() => values(axis)).toThrow(message));
});

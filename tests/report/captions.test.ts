import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { rowsIn } from '../../src/kit/charts/plots.js';
import { runReport } from '../../src/report/run/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { percent } from '../../src/text/numbers.js';
import { blank, seats } from '../mechanics/play.js';

/** Captions, on games that are simple enough to work out by hand. */

async function reported(source, careers = 1000) {
  const result = await run(source, { careers, threads: 1 });
  const report = runReport(result, readScenario(source).game);
  return { ...report, result, chart: (name) => report.sections.find((section) => section.name === name) };
}

describe('High Strung', () => {
  // Nobody stakes, draws, seeks or plays a gig, and a TN of 20 makes both grind dice count.
  const starved = {
    rules: { 'hope.grindDice': 2, 'booking.need': 99, 'ages.hippie.grind': 20, 'career.sessions': 3 },
    members: [10, 11].map((hope) => ({ part: 'vocal', age: 24, hope, partner: false, invest: 0, nasty: false })),
  };

  test("a session's ledger leaves out the Hope that members start with", async () => {
    const { caption, spec } = (await reported(starved)).chart('ledger');
    expect(caption).toMatch(/^In an average session, a member gains no Hope. They lose 2, /);
    expect(JSON.stringify(spec)).not.toContain('Starting Hope');
  });

  test('it gives the net of what is left', async () => {
    const mechanics = { tips: { when: { 'after grind': 'hope += 1' } } };
    expect((await reported({ ...starved, mechanics })).chart('ledger').caption).toContain('That nets −1.');
  });

  test('seats that hold much the same are given as a range', async () => {
    expect((await reported(starved)).chart('hope').caption).toMatch(
      /^After session 3, a seat typically holds 4 to 5 Hope. The line/,
    );
  });

  test('a career of one session has bars to see, in place of lines of one point', async () => {
    const { spec } = (await reported({ ...starved, rules: { 'career.sessions': 1 } })).chart('hope');
    expect(spec.spec.layer.map(({ mark }) => mark.type)).toEqual(['bar', 'bar', 'tick', 'circle']);
  });

  test('with too few careers for a range, no point is said not to repay its cost', async () => {
    const { caption } = (await reported({}, 400)).chart('stakes');
    expect(caption).toContain('It takes 1,000 careers to tell');
    expect(caption).not.toContain('No point');
  });

  test('a chart that has ranges is not said to have none', async () => {
    const { chart } = await reported({ game: 'story' }, 300);
    expect(JSON.stringify(chart('ledger').spec)).toMatch(/"low":\d/);
    expect(chart('ledger').caption).not.toContain('no ranges');
  });

  test.each([
    [{ 'after premiere': 'successes = successes * 3' }, true],
    [{ 'stakes revealed': 'notice += songStake' }, true],
    [{ 'before premiere': 'tn += 1' }, false],
  ])('the return on a stake owns up to a mechanic that it cannot count: %j', async (when, isMissed) => {
    const { scope } = (await reported({ mechanics: { royalties: { when } } })).chart('stakes');
    expect(scope === 'This does not fully count the royalties rule.').toBe(isMissed);
  });
});

describe('a sweep', () => {
  const scored = (formula, sweep) =>
    blank(
      { settings: { x: 0, y: 0 }, counters: { shared: { score: 0 } }, when: { turn: `score = ${formula}` } },
      { sweep },
    );
  const line = { 'rules.m.x': [0, 1, 2, 4, 8] };

  test.each([
    ['min(x, 2)', 'That rises to 2 at 2, with no clear gain or loss from there to 2 at 8.'],
    ['min(x, 5)', 'That rises to 5 at 8.'],
    ['9 - abs(x - 2)', 'That rises to 9 at 2, then falls to 3 at 8.'],
    ['if(x == 1, 0, if(x == 4, 9, 5))', 'That falls to 0 at 1, then rises to 9 at 4, then falls to 5 at 8.'],
  ])('of %s is told as it goes', async (formula, course) => {
    expect((await reported(scored(formula, line), 50)).answer).toContain(course);
  });

  test('of two settings says where the value that is best on average is not', async () => {
    const both = { 'rules.m.x': [1, 2], 'rules.m.y': [0, 1] };
    const told = async (formula) => (await reported(scored(formula, both), 50)).answer;
    expect(await told('if(y == 0, 50 * x, 9 - x)')).toMatch(
      /gives the highest figure depends on them: .* at 1, it is 8 at 1, against 7 at 2\.$/,
    );
    expect(await told('x + 10 * y')).not.toContain('depends');
  });
});

describe('a blank game', () => {
  test("gives each member's share of wins, and draws no line that could be taken for it", async () => {
    const turn = { if: 'd2 == 1 or seat == 2', do: ['won = 1', { end: 'finish' }] };
    const source = blank({ counters: { member: { won: 0 } }, when: { turn } }, { members: seats(2) });
    const { answer, chart, result } = await reported(source);
    const shares = [1, 2].map((seat) => result.cells[0].estimates[`seat${seat}.m.won`].mean);
    expect(Math.abs(shares[0] - 0.5)).toBeLessThan(0.05);
    expect(answer).toMatch(new RegExp(`^A wins in ${percent(shares[0], 1)} of careers`));
    for (const share of shares) expect(chart('standings').caption).toContain(percent(share, 1));
    expect(chart('standings').caption).toContain('no clear difference');
    expect(chart('counters')).toBeUndefined();
  });

  test.each(['d6', '20 * chance(1%)'])('seldom takes the luckiest of like seats for better: %s', async (gain) => {
    const members = Array.from({ length: 16 }, (_, seat) => ({ name: `P${seat}` }));
    const source = blank({ counters: { member: { gold: 0 } }, when: { turn: `gold += ${gain}` } }, { members });
    const reports = await Promise.all(Array.from({ length: 20 }, (_, seed) => reported({ ...source, seed }, 250)));
    const clear = reports.filter(({ chart }) => !/no clear difference|for each/.test(chart('standings').caption));
    expect(clear.length).toBeLessThanOrEqual(1);
  });

  test('does not take a seat that has yet to win a rare prize for one that cannot', async () => {
    const source = blank(
      { counters: { member: { gold: 0 } }, when: { turn: 'gold += 20 * chance(0.8%) * (seat == 1)' } },
      { members: seats(2) },
    );
    const { result, chart } = await reported(source);
    expect(result.cells[0].estimates['seat1.m.gold'].low).toBeGreaterThan(0);
    expect(chart('standings').caption).toContain('no clear difference');
  });

  test('tells seats apart with the digits that it takes, past any counters that never change', async () => {
    const idle = Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`idle${at}`, 0]));
    const counters = { member: { ...idle, gold: 1504 } };
    const source = blank({ counters, when: { turn: 'gold += seat == 2 and chance(30%)' } }, { members: seats(2) });
    expect((await reported(source)).chart('standings').caption).toMatch(
      /^"Gold" averages 1,504.3 for B, and 1,504 for A\.$/,
    );
  });

  test('opens with its goal, and gives each of many endings its own colour', async () => {
    const words = ['fire', 'flood', 'starved', 'plague', 'war', 'dragon', 'storm', 'frost', 'blight', 'win'];
    const turn = ['let r = d10', ...words.map((end, at) => ({ if: `r == ${at + 1}`, do: { end } }))];
    const { answer, chart } = await reported(blank({ when: { turn } }));
    expect(answer).toMatch(/^[\d.]+% of careers end in 'win'/);
    const [{ range }] = chart('endings').spec.layer.flatMap(({ encoding }) => encoding?.color?.scale ?? []);
    expect(new Set(range).size).toBe(10);
  });

  test('shows a mean with the digits of its range, and no best career where all are alike', async () => {
    const counters = { shared: { fixed: 1, gold: 104 } };
    const { cards, footer } = await reported(blank({ counters, when: { turn: 'gold += chance(30%)' } }));
    expect(cards[1].value).toMatch(/^104\.[23]/);
    expect(footer[1]).not.toContain('best');
  });

  test('a breakdown counts the careers with no figure apart from those in small groups', async () => {
    const source = blank(
      { counters: { shared: { group: 0, kept: 0 } }, when: { turn: ['group = d2', 'kept = group == 1'] } },
      {
        measures: { only: { value: 'sessions', given: 'm.kept' } },
        report: { charts: [{ chart: 'breakdown', metric: 'only', by: 'm.group' }] },
      },
    );
    const { chart, result } = await reported(source);
    const { caption } = chart('breakdown');
    expect(caption).toContain(
      `leaves out ${1000 - result.cells[0].estimates.only.n} careers with no figure for "Only"`,
    );
    expect(caption).not.toContain('too small');
  });
});

test('shares that add up to a hair off 1 read as 100%', () => {
  expect([0.9999999999, 1.0000000001, 0.9995].map((share) => percent(share, 1))).toEqual(['100%', '100%', '99.95%']);
});

describe('a tie names no best and no worst', () => {
  test('where every officer wins every task', async () => {
    const rules = { 'difficulties.routine': { needs: 0, follow: 0 } };
    const { chart } = await reported({ game: 'navy', rules, members: { '*.strategy': 'timid' } }, 100);
    expect(chart('ledger').caption).toMatch(/^Each nets about the same Notice in an average task \(\+2\)/);
  });

  test('where the men never follow', async () => {
    const { chart } = await reported({ game: 'navy', rules: { 'command.tn': -30 } }, 100);
    expect(chart('ages').caption).toContain('has a chance of 0% at every age');
  });
});

test("a seat's balance on Nasty Cards is the sum of its unrounded dealings", async () => {
  const members = seats(8).map((member) => ({ ...member, part: 'riff', age: 20 }));
  const { chart, result } = await reported({ ruleset: 'revised', members });
  const dealt = (side) =>
    result.cells[0].tables.thefts.reduce((sum, row) => sum + (row[side] === 'D' ? row.mean : 0), 0);
  const bar = rowsIn(chart('thefts').spec.concat[0]).find(
    ({ label, series }) => label === 'D' && /newcomers/.test(series),
  );
  expect(bar.value).toBeCloseTo(dealt('winner') - dealt('loser'), 5);
});

import { mean, sampleStandardDeviation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { odds, replay, run } from '../../src/index.js';
import { coin } from '../support/coin.js';
import { project } from '../support/command.js';

const MEASURES = {
  quickWin: 'signed and sessions <= 12',
  timeToSign: { value: 'sessions', given: 'signed' },
  grindRate: { value: 'hope.grind', per: 'sessions' },
  net: 'seat1.hope.taken - seat1.hope.stolen + quickWin / 3',
};

test('the summary is what arithmetic makes of careers.csv', async () => {
  const { path, csv } = project();
  const scenario = { careers: 1234, measures: MEASURES, variants: { bold: { 'members.*.strategy': 'bold' } } };
  const { cells } = await run(scenario, { out: path('out'), perCareer: true, charts: false });
  const column = (name, variant = 'base') =>
    csv('out/careers.csv')
      .filter((row) => row.variant === variant)
      .map((row) => row[name]);
  const numbers = (...args) =>
    column(...args)
      .filter((text) => text !== '')
      .map(Number);
  const { estimates } = cells[0];

  expect(numbers('career')).toEqual(Array.from({ length: 1234 }, (_, index) => index + 1));
  expect(new Set(column('hope.premiere')).size).toBeGreaterThan(100);
  for (const name of ['signed', 'hope.grind', 'quickWin', 'net', 'timeToSign']) {
    const values = numbers(name);
    expect(estimates[name]).toMatchObject({
      n: values.length,
      mean: expect.closeTo(mean(values), 6),
      sd: expect.closeTo(sampleStandardDeviation(values), 2),
    });
  }
  expect(estimates.timeToSign.n).toBe(Math.round(estimates.signed.mean * 1234));
  expect(estimates.grindRate.mean).toBeCloseTo(mean(numbers('hope.grind')) / mean(numbers('sessions')), 7);
  expect([estimates.quickWin.kind, estimates.net.kind]).toEqual(['share', 'number']);
  const bold = numbers('sessions', 'bold');
  const gaps = numbers('sessions').map((base, index) => bold[index] - base);
  expect(cells[1].differences.sessions).toMatchObject({
    mean: expect.closeTo(mean(gaps), 7),
    sd: expect.closeTo(sampleStandardDeviation(gaps), 3),
  });
});

test('a variant that changes nothing differs by exactly 0 ± 0', async () => {
  const { cells } = await run({ careers: 1000, measures: MEASURES, variants: { same: { 'rules.hope.cap': 999 } } });
  for (const { mean, se, low, high } of Object.values(cells[1].differences))
    expect([mean, se, low, high]).toEqual([0, 0, 0, 0]);
});

test('pairing cuts the variance of a small change at least 5 times', async () => {
  const { cells } = await run({ ruleset: 'revised', variants: { harder: { 'rules.ages.lifer.grind': 12 } } });
  const [base, harder] = cells.map((cell) => cell.estimates.signed.se ** 2);
  expect((base + harder) / cells[1].differences.signed.se ** 2).toBeGreaterThan(5);
});

test("the timeline's and the age table's ledgers add up to the summary's", async () => {
  const { cells } = await run({
    ruleset: 'revised',
    careers: 600,
    policy: { dump: 'freeRides >= 2' },
    rules: { hope: { cap: 15 } },
  });
  const [{ estimates, tables }] = cells;
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  for (const line of [
    'start',
    'recruit',
    'gig',
    'premiere',
    'life',
    'invest',
    'grind',
    'stolen',
    'overflow',
    'dumped',
  ]) {
    const wanted = estimates[`hope.${line}`].mean;
    expect(wanted).toBeGreaterThan(0);
    expect(sum(tables.timeline.map((row) => row[`hope.${line}`]))).toBeCloseTo(wanted, 5);
    expect(sum(tables.ages.filter((row) => row.line === line).map((row) => (row.mean * row.n) / 600))).toBeCloseTo(
      wanted,
      4,
    );
  }
  expect(sum(tables.timeline.slice(1).map((row) => row.playing)) / 600).toBeCloseTo(estimates.sessions.mean, 7);
});

test('--precision plays until the interval is that sharp, and no further than the next look', async () => {
  const play = (threads) => run({}, { game: coin, precision: { heads: 0.005 }, threads });
  const result = await play(1);
  const { low, high } = result.cells[0].estimates.heads;
  // A fair coin needs (1.96 × 0.5 / 0.005)² = 38,416 tosses.
  expect(high - low).toBeLessThanOrEqual(0.01);
  expect(result.careers).toBeGreaterThan(38_000);
  expect(result.careers).toBeLessThan(38_416 * 1.26);
  expect(await play(3)).toEqual(result);
});

test('a precision beyond maxCareers is reported', async () => {
  const warnings = [];
  const { careers } = await run(
    { maxCareers: 3000 },
    { game: coin, precision: { heads: 0.001 }, onWarning: (text) => warnings.push(text) },
  );
  expect([careers, warnings]).toEqual([3000, [expect.stringContaining('less precise than asked')]]);
});

test("the simulator agrees with odds on a first premiere, and on a point's return", async () => {
  const stakes = [2, 3, 1, 0];
  const rules = {
    career: { years: 1, sessionsPerYear: 1 },
    booking: { need: 0 },
    house: { mayDraw: false },
    clubs: { 'local.mishapTn': 0, metropolitan: null, regional: null, national: null },
  };
  const members = Object.fromEntries(
    ['Joey', 'Carolann', 'Bison', 'Jonny'].map((name, seat) => [name, { invest: stakes[seat] }]),
  );
  const [{ estimates, tables }] = (
    await run({ careers: 200_000, rules, members, measures: { five: 'seat4.hope.premiere >= 5' } })
  ).cells;
  const exact = odds.song({ stakes });
  const near = ({ mean, se }, truth) => expect(Math.abs(mean - truth)).toBeLessThan(4 * se);
  near(estimates['seat4.hope.premiere'], exact.mean);
  near(
    estimates.five,
    exact.distribution.reduce((p, outcome) => p + (outcome.value >= 5 ? outcome.p : 0), 0),
  );
  for (const { to, mean, low, high } of tables.stakes)
    near({ mean, se: (high - low) / 4 }, exact.members[1].points[0][to === 'band' ? 'toBand' : 'toStaker']);
  expect(tables.stakes).toHaveLength(6);
});

test.each([
  [[]],
  [
    [
      'rules.life.hookedAt=16',
      'rules.life.escapeAt=4',
      'rules.life.deepensOn=range',
      'rules.life.tnLossLasts=untilEscape',
      'rules.life.tnLoss=2',
    ],
  ],
])('the simulator agrees with odds on 30 Life Experiences, with %j', async (set) => {
  const scenario = `
careers: 60000
members: [{ part: vocal, age: 40, seek: drugs, attributes: { SMRT: 9 } }]
policy: { write: false }
rules: { career: { years: 1, sessionsPerYear: 30 }, hope.grindDice: 0, booking.need: 0, clubs: { local.mishapTn: 0, metropolitan: null, regional: null, national: null } }
measures: { stillHooked: hookings - escapes }`;
  const [{ estimates }] = (await run(scenario, { set })).cells;
  // A 40-year-old has SMRT + 1.
  const exact = odds.life({ gigs: 30, tn: 10, set });
  for (const [metric, truth] of [
    ['hope.life', exact.hope],
    ['stillHooked', exact.hooked],
    ['seat1.hooked', exact.everHooked],
  ]) {
    expect(Math.abs(estimates[metric].mean - truth)).toBeLessThan(4 * estimates[metric].se);
  }
});

test('a result names its best and worst careers', async () => {
  const [{ notable }] = (await run({ careers: 600 })).cells;
  const all = Array.from({ length: 600 }, (_, index) => replay({}, { career: index + 1 }).metrics);
  const shortest = (ending) => Math.min(...all.filter((metrics) => metrics[ending]).map((metrics) => metrics.sessions));
  expect(all[notable.best - 1]).toMatchObject({ signed: 1, sessions: shortest('signed') });
  expect(all[notable.worst - 1]).toMatchObject({ brokeUp: 1, sessions: shortest('brokeUp') });
});

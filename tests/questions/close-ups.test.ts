import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Run } from '../../src/analysis/run.js';
import { readResult, run, validate } from '../../src/index.js';
import { loadProgress, restore, saveProgress } from '../../src/node/progress/progress-file.js';
import { progressOf } from '../../src/node/progress/resume.js';
import { endingCourse } from '../../src/report/close-ups/leads.js';
import { isChart } from '../../src/report/document.js';
import { drawSvg } from '../../src/report/render/svg.js';
import { runReport } from '../../src/report/run/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { addRow, emptyKeyed, mergeKeyed, settledKeyed } from '../../src/stats/keyed-sums.js';
import { onOneThread } from '../support/coin.js';
import { project } from '../support/command.js';
import { purses, RUIN, settled } from './ruin.js';

const charted = (text, ...charts) => `${text}\nreport: { charts: [${charts.join(', ')}] }\n`;

async function played(text, options) {
  const result = await run(text, { threads: 1, ...options });
  const report = runReport(result, readScenario(text).game);
  const charts = Object.fromEntries(report.sections.filter(isChart).map((chart) => [chart.name, chart]));
  return { result, report, charts, tables: result.cells[0].tables };
}

test("decided gives the exact shares of a gambler's ruin", async () => {
  const { tables, charts } = await played(charted(RUIN, '{ chart: decided, metric: ended.won }'), { careers: 20_000 });
  expect(tables.decided.slice(0, 3).map(({ session }) => session)).toEqual([0, 1, 2]);
  for (const row of tables.decided) expect(Math.abs(row.settled - settled(row.session))).toBeLessThan(0.02);
  const covering = tables.decided.filter(
    ({ session, low, high }) => low <= settled(session) && settled(session) <= high,
  );
  expect(covering.length).toBeGreaterThan(0.7 * tables.decided.length);
  expect([settled(4) < 0.5, settled(5) > 0.5]).toEqual([true, true]);
  expect(charts.decided.caption).toMatch(/half by session 5/i);
});

test("spread gives the exact shares of a gambler's ruin's lengths", async () => {
  const { tables } = await played(charted(RUIN, '{ chart: spread, metric: sessions }'), { careers: 20_000 });
  const over = (sessions) => purses(sessions)[0] + purses(sessions).at(-1);
  for (const { from, below, share } of tables.spread.filter((row) => row.from !== null && row.below !== null))
    expect(Math.abs(share - (over(below - 1) - over(from - 1)))).toBeLessThan(0.01);
  expect(tables.spread.reduce((sum, { careers }) => sum + careers, 0)).toBe(20_000);
});

test('spread tells apart large values that lie close together', async () => {
  const text = `${RUIN}measures: { late: 1000000 + sessions }`;
  const { tables } = await played(
    charted(text, '{ chart: spread, metric: sessions }', '{ chart: spread, metric: late }'),
    { careers: 500 },
  );
  const [plain, late] = tables.quantiles;
  for (const part of ['lowest', 'p25', 'median', 'p95']) expect(late[part]).toBe(1_000_000 + plain[part]);
});

const BAND = charted(
  `ruleset: revised
careers: 750
rules: { career: { years: 4 } }
variants: { hard: { rules.hope.grindDice: 8 } }
measures: { late: "at(12, notice)", pay: { value: hope.gig, per: sessions } }`,
  '{ chart: spread, metric: late }',
  '{ chart: spread, metric: pay }',
  '{ chart: breakdown, metric: pay, by: late }',
  '{ chart: decided, metric: brokeUp }',
  '{ chart: gap, metric: burnouts }',
);

test('close-ups agree with the rows of every career, and are the same from threads, shards and a kept result', () => {
  const { hopesim, read, csv } = project({ 'band.yaml': BAND });
  const play = (out, ...more) =>
    expect(hopesim('run', 'band.yaml', '--out', out, '--no-report', ...more).status).toBe(0);
  play('whole', '--per-career', '--threads', '1');
  play('a', '--shard', '1/2', '--threads', '2');
  play('b', '--shard', '2/2', '--threads', '1');
  expect(hopesim('merge', 'b', 'a', '--out', 'merged', '--no-report').status).toBe(0);
  expect(read('merged/result.json')).toBe(read('whole/result.json'));

  const { result, game } = readResult(read('whole/result.json'));
  expect(runReport(result, game).sections.filter(isChart)).toHaveLength(5);
  const { quantiles, breakdown } = result.cells[0].tables;
  const careers = csv('whole/careers.csv').filter(({ variant }) => variant === 'base');
  const defined = careers.filter(({ late }) => late !== '');
  const sorted = defined.map(({ late }) => Number(late)).sort((a, b) => a - b);
  const [p5, median] = [0.05, 0.5].map((share) => sorted[Math.ceil(share * sorted.length) - 1]);
  expect(defined.length).toBeLessThan(750);
  expect(quantiles[0]).toMatchObject({ leftOut: 750 - defined.length, p5, median, highest: sorted.at(-1) });
  expect(breakdown.length).toBeGreaterThan(5);
  for (const { from, to, mean, careers: count } of breakdown) {
    const group = careers.filter(({ late }) =>
      from === null ? late === '' : late !== '' && late >= from && late <= to,
    );
    const total = (name) => group.reduce((sum, row) => sum + Number(row[name]), 0);
    expect(count).toBe(group.length);
    expect(mean).toBeCloseTo(total('hope.gig') / total('sessions'), 6);
  }
});

test('each close-up fits a desktop and a phone, and says what it leaves out', async () => {
  const { charts } = await played(BAND, { careers: 250 });
  for (const { spec } of Object.values(charts))
    for (const width of [680, 288])
      expect(await drawSvg(spec, (warning) => expect.fail(warning), width)).not.toContain('…');
  expect(charts.spread.caption).toMatch(/leaves out \d+ to \d+ of 250 careers/);
  expect(charts.breakdown.caption).toMatch(/not cause and effect.*leaves out \d+ careers with no figure for "Late"/);
});

test.each([
  ['ruleset: revised', 'rules.hope.grindDice: 8', 'burnouts', 'rules.career.sessions', 12],
  ['game: story', 'rules.campaign.tasks: 5', 'lost', 'rules.campaign.scenes', 6],
])('a gap after some sessions is that of a campaign so short, in %s', async (game, change, metric, length, most) => {
  const text = `${game}\ncareers: 250\nvariants: { other: { ${change} } }`;
  const whole = await played(charted(text, `{ chart: gap, metric: ${metric} }`), { set: { [length]: most } });
  const short = await played(text, { set: { [length]: most - 2 } });
  const { mean, se } = short.result.cells[1].differences[metric];
  expect(mean).not.toBe(0);
  expect(whole.result.cells[1].tables.gap.find(({ session }) => session === most - 2)).toMatchObject({
    lead: mean,
    leadSe: se,
  });
});

/** The hare wins a fifth of its races at once. The tortoise wins half of its own, in session 4. */
const RACE = `
game: blank
careers: 1000
rules: { sessions: 5 }
mechanics:
  race:
    settings: { day: 1, odds: 4 }
    when: { turn: [{ if: session == day and d20 <= odds, do: { end: won } }] }
variants: { tortoise: { rules.race.day: 4, rules.race.odds: 10 } }
`;

test('a comparison of endings says when its order reverses, and only then', async () => {
  const { charts, report } = await played(`${RACE}report: { headline: ended.won }`, { careers: 4000 });
  const reversal =
    /"tortoise" is (1[7-9]|2[0-3])[.\d]* points below "base" after 1 session, but (2[5-9]|3[0-5])[.\d]* points above after 4\./;
  expect(charts.gap.caption).toMatch(reversal);
  expect(report.answer).toMatch(reversal);
  const steady = await played(RACE, { set: { 'rules.race.day': 4 } });
  expect(Object.keys(steady.charts)).not.toContain('gap');
});

test('a campaign that is over stands as it ended, while a longer one overtakes it', async () => {
  // The hare's campaign stops at session 2, with a fifth won. The tortoise then wins a half.
  const text = `${RACE}report: { headline: ended.won }`.replace('odds: 10', 'odds: 10, rules.sessions: 5');
  const { charts } = await played(text.replace('{ sessions: 5 }', '{ sessions: 2 }'), { careers: 4000 });
  expect(charts.gap.caption).toMatch(/below "base" after 1 session, but (2[5-9]|3[0-5])[.\d]* points above after 4\./);
});

test('a comparison of demo schedules says so too, where neither is base', async () => {
  const { charts } = await played(`ruleset: revised
careers: 3000
rules: { career: { years: 6 } }
variants: { every 5: { rules.demo.gap: 5 }, every 6: { rules.demo.gap: 6 } }
report: { charts: [differences] }`);
  expect(charts.gap.caption).toMatch(/"every 6" is .* below "every 5" after 20 sessions, but .* above after 24/);
});

test('and one of officers, who each meet an ending of their own', async () => {
  const { result } = await played('game: navy\ncareers: 250');
  const [cell] = result.cells;
  for (const name of ['captain', 'seat2.killed'])
    expect([...endingCourse(cell, { name }).points.values()].at(-1).mean).toBeCloseTo(cell.estimates[name].mean, 6);
  expect(endingCourse(cell, { name: 'rate.notice' })).toBeUndefined();
});

test('a run that is stopped and taken up again gives the same close-ups', async () => {
  const text = charted(RACE, 'spread', 'decided', '{ chart: gap, metric: sessions }');
  const [first, second] = [500, 1000].map((careers) => new Run(readScenario(text, { careers })));
  await first.play(onOneThread());
  const file = project().path('checkpoint');
  saveProgress(file, progressOf(first, {}), first);
  restore(second, loadProgress(file));
  await second.play(onOneThread());
  expect(JSON.stringify(second.result())).toBe(JSON.stringify((await played(text)).result));
});

test('a run gathers nothing for close-ups that it does not draw', () => {
  const gathered = (text) =>
    new Run(readScenario(text)).groups.flatMap(({ group }) => group.cells.map(({ closeUps }) => closeUps?.length));
  expect(gathered(RACE)).toEqual([undefined, undefined]);
  expect(gathered(charted(RACE, '{ chart: gap, metric: ended.won }'))).toEqual([undefined, undefined]);
  expect(gathered(charted(RACE, '{ chart: decided, variant: tortoise }'))).toEqual([undefined, 1]);
});

test.each([
  ['{ chart: spread, metric: signed }', 'metric', 'yes or no'],
  ['{ chart: spread, metric: sesions }', 'metric', 'sessions'],
  ['{ chart: spread, metrics: [sessions] }', 'metrics', 'one "metric"'],
  ['{ chart: spread, metric: sessions, by: gigs }', 'by', 'only breakdown'],
  ['{ chart: breakdown, metric: signed }', undefined, '"by"'],
  ['{ chart: breakdown, metric: signed, by: signed }', 'by', 'by itself'],
  ['{ chart: decided, metric: sessionsToSign }', 'metric', 'every career'],
  ['{ chart: gap, metric: signed }', undefined, 'needs variants'],
  ['{ chart: endings, metric: signed }', 'metric', 'no "metric"'],
])('%s is refused at its line', (chart, key, hint) => {
  const place = { line: 2, key: ['report.charts[1]', key ?? []].flat().join('.') };
  expect(() => validate(charted('ruleset: revised', chart))).toThrow(
    expect.objectContaining({ place: expect.objectContaining(place), reason: expect.stringContaining(hint) }),
  );
});

test('keyed sums come to the same bytes however their rows are shared out', () => {
  const row = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.double({ min: -1e6, max: 1e6, noNaN: true }), fc.nat(2));
  const merged = (rows, order) => {
    const parts = [0, 1, 2].map(() => emptyKeyed(1));
    for (const [key, value, part] of rows) addRow(parts[part], key / 2, [Math.round(value * 1e6) / 1e6]);
    const all = emptyKeyed(1);
    for (const part of order) mergeKeyed(all, structuredClone(parts[part]));
    return settledKeyed(all);
  };
  fc.assert(
    fc.property(fc.array(row), (rows) => {
      const together = rows.toReversed().map(([key, value]) => [key, value, 0]);
      expect(merged(rows, [2, 0, 1])).toEqual(merged(together, [0]));
    }),
    { seed: 1 },
  );
});

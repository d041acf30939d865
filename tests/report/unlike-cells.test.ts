import { expect, test } from 'vitest';
import { defineGame, run, share, yesNo } from '../../src/index.js';
import { runReport } from '../../src/report/run/report.js';
import { readScenario } from '../../src/scenario/scenario.js';

/** Cells that differ in shape, and tables unlike the usual ones. */

async function reported(source, options = {}) {
  const result = await run(source, { careers: 2000, threads: 1, ...options });
  const { answer, sections } = runReport(result, readScenario(source, options).game);
  return { result, answer, caption: (name) => sections.find((section) => section.name === name).caption };
}

test.each([
  ['ruleset: revised', 'rules.career.sessions', 'faded', 12],
  ['game: story', 'rules.campaign.scenes', 'finished', 6],
  ['game: blank', 'rules.sessions', 'ended.time', 3],
  ['game: navy\nrules.career.tasksPerYear: 2', 'rules.career.years', 'passedOver', 1],
])('a longer campaign that is stopped early has run out of time too, in %s', async (game, length, metric, short) => {
  const source = `${game.replace(/rules\.(.*)/, 'rules: { $1 }')}
variants: { short: { ${length}: ${short} } }
report: { charts: [{ chart: gap, metric: ${metric} }] }`;
  const { cells } = await run(source, { careers: 250, threads: 1 });
  const early = cells[1].tables.gap.filter(({ session }) => session <= (metric === 'passedOver' ? 2 : short));
  // Until the short one ends they are the same careers, of which most are still going.
  expect(early.length).toBeGreaterThan(2);
  for (const { lead, mean } of early) expect([lead, mean > 0.5]).toEqual([0, true]);
});

test('a change is clear where one variant counts far fewer careers than the other', async () => {
  const { result } = await reported('ruleset: revised\nvariants: { short: { rules.career.sessions: 16 } }');
  const [base, short] = result.cells.map(({ estimates }) => estimates.sessionsToSign);
  const { low, high } = result.cells[1].differences.sessionsToSign;
  expect(short.n).toBeLessThan(base.n / 20);
  // No wider than the two sides' own ranges allow, give or take a session.
  expect(high).toBeLessThan(short.high - base.low + 1);
  expect(low).toBeGreaterThan(short.low - base.high - 1);
});

test('a sweep of two settings averages only over values at which each level is defined', async () => {
  const { answer } = await reported(`game: blank
rules: { sessions: 1 }
mechanics: { m: { settings: { a: 1, b: 1 }, counters: { shared: { x: 0, on: 0 } },
  when: { turn: [x = 100 * a + b, on = a + b < 4] } } }
measures: { score: { value: m.x, given: m.on } }
sweep: { rules.m.a: [1, 2], rules.m.b: [1, 2] }
report: { headline: [score], charts: [sweep] }`);
  // The scores are 101, 102 and 201, and there is none for 2 and 2.
  expect(answer).toMatch(/At 2, .* 201, against 101 at 1\..* from 102 at 2 to 101 at 1\./);
});

test('the ranking of variants goes by twins, as the opening answer does', async () => {
  const { caption } = await reported(`game: blank
rules: { sessions: 1 }
mechanics: { m: { settings: { more: 0 }, counters: { shared: { x: 0 } }, when: { turn: x = d1000 + more } } }
variants: { one: { rules.m.more: 1 }, far: { rules.m.more: 500 } }
report: { headline: [m.x], charts: [variants] }`);
  expect(caption('variants')).toMatch(/The lowest is "base", with [\d.]+\.$/);
});

test('a return that never varies repays its cost', async () => {
  const { caption } = await reported('ruleset: revised\nrules: { house.premiereHope: stake * 2 }');
  // Points 1 to 3 cost 1, and the next two cost 2 and 3.
  expect(caption('stakes')).toContain('Point 3 is the last that clearly repays its cost to the staker');
});

test('every result that signs the band is counted as enough for a deal', async () => {
  const { result, caption } = await reported('rules: { demo.chart.localLabel.deal: national }');
  const { demos } = result.cells[0].tables;
  const enough = demos.filter(({ score }) => score >= 12).reduce((sum, { share }) => sum + share, 0);
  expect(caption('demos')).toContain(`${(100 * enough).toFixed(1)}% of demos get a result that signs`);
});

test("a start in one variant does not cut another's log short", async () => {
  const log = ['session,Joey', ...[14, 15, 14, 16, 15, 17].map((hope, at) => `${at + 1},${hope}`)].join('\n');
  const fits = async (variants) =>
    (await run({ log: 'log.csv', variants }, { careers: 250, threads: 1, readFile: () => log })).log.cells;
  const [alone, beside] = [await fits({}), await fits({ late: { 'start.played': 4 }, later: { 'start.played': 6 } })];
  expect(beside[0]).toEqual(alone[0]);
  expect([beside[1].ranges.map(({ session }) => session), beside[2]]).toEqual([[5, 6], null]);
});

test('a log with Hope over the cap rules that cap out, and not one that it only reaches', async () => {
  const source = { log: 'log.csv', rules: { 'hope.cap': 13 }, variants: { higher: { 'rules.hope.cap': 14 } } };
  const readFile = () => 'session,Carolann\n1,14\n2,12\n3,11';
  const [over, within] = (await run(source, { careers: 250, threads: 1, readFile })).log.cells;
  expect(over).toMatchObject({ worse: 0, oddest: { member: 'Carolann', session: 1 } });
  expect(within.worse).toBeGreaterThan(0);
});

test('the vice of love is known in any letter case', async () => {
  const signed = async (love) => {
    const readFile = () => `name,value\n${love},CUTE\nbooze,ENRG\ndrugs,SMRT\nparty,DANS`;
    const source = { rules: { 'life.vices': 'vices.csv' }, members: { '*': { seek: 'love' } } };
    return (await run(source, { careers: 500, threads: 1, readFile })).cells[0].estimates;
  };
  expect(await signed('Love')).toEqual(await signed('love'));
});

test('a game of your own may have a setting called "new"', async () => {
  const game = defineGame({
    name: 'novice',
    cast: [{ name: 'Wren' }],
    member: { new: yesNo({ default: true, meaning: 'A novice' }) },
    metrics: [share('novice', 'Novice')],
    headline: ['novice'],
    play({ members: [member] }, block) {
      while (block.next()) block.metrics[0] = Number(member.new);
    },
  });
  const { cells } = await run({ members: { Wren: { new: false } } }, { game, careers: 10, threads: 1 });
  expect(cells[0].estimates.novice.mean).toBe(0);
});

import { afterEach, expect, test, vi } from 'vitest';
import { readScenario } from '../../src/scenario/scenario.js';
import { Adder, adderFor } from '../../src/simulate/adder.js';
import { ready } from '../../src/simulate/group.js';
import { playTask } from '../../src/simulate/task.js';

/** A long run compiles its measures and its adding up, and a search compiles only the metrics that it reads. */

const runs = vi.spyOn(Adder.prototype, 'run');
afterEach(() => runs.mockClear());
const wasCompiled = () => runs.mock.calls.length > 0;

function groupOf(content, more = {}) {
  const { game, seed, measures, cells } = readScenario(content);
  const played = cells.map(({ setup }) => ({ setup, label: 'base' }));
  return ready(game, { seed, measures, cells: played, pairs: cells.length > 1 ? [[1, 0]] : [], ...more });
}

const dice = (measures, more) => ({
  game: 'blank',
  rules: { sessions: 2 },
  mechanics: { d: { counters: { shared: { sum: 0, big: 0 } }, when: { turn: ['sum += d6 - 3', 'big = d1000000'] } } },
  measures,
  ...more,
});

test.each([
  ['that can wait for the end of a block', {}],
  ['that only some careers define', { soon: 'first(d.sum > 2)', later: 'soon + third' }],
])('the first careers add up the same before and after the adding is compiled, with measures %s', (_, more) => {
  const measures = {
    third: 'd.sum / 3 - 0.1',
    high: 'd.sum > 2',
    whenHigh: { value: 'third * d.big', given: 'high' },
    ratio: { value: 'd.sum', per: 'd.big % 4' },
    both: { value: 'third', per: 'sessions', given: 'd.big > 900000' },
    never: { value: 'd.sum', given: 'd.sum > 100' },
    ...more,
  };
  const group = groupOf(dice(measures, { variants: { longer: { 'rules.sessions': 3 } } }));
  const asWritten = playTask(group, 0, 410).totals;
  expect(wasCompiled()).toBe(false);
  playTask(group, 0, 2000);
  runs.mockClear();
  expect(playTask(group, 0, 410).totals).toEqual(asWritten);
  expect(wasCompiled()).toBe(true);
});

test('adding that is lent to another thread gives the same sums there, from its first block', () => {
  const [lent, borrowed] = ['a', 'b'].map((label) => groupOf(dice({ half: { value: 'd.sum / 2', label } })));
  const asWritten = playTask(lent, 0, 300).totals;
  expect(wasCompiled()).toBe(false);
  adderFor(borrowed.cells[0]).borrow(structuredClone(adderFor(lent.cells[0]).lend(lent.cells[0])));
  expect(playTask(borrowed, 0, 300).totals).toEqual(asWritten);
  expect(runs.mock.contexts).toEqual([adderFor(borrowed.cells[0]), adderFor(borrowed.cells[0])]);
  expect(adderFor(borrowed.cells[0])).not.toBe(adderFor(lent.cells[0]));
});

test('a measure that fails late in a long run names its career, as it would early in one', () => {
  const failure = (from) => {
    try {
      playTask(groupOf(dice({ odd: `${from} / (d.big % 500000)` })), from, 1e6);
    } catch (error) {
      return error.failure;
    }
  };
  const late = failure(1);
  expect(wasCompiled()).toBe(true);
  runs.mockClear();
  expect(late.reason).toMatch('gave an infinite number');
  expect(failure(late.career - 1).career).toBe(late.career);
  expect(wasCompiled()).toBe(false);
});

test.each([
  ['rolls dice', { lucky: 'd.sum + d6' }],
  ['rolls dice to say who counts', { lucky: { value: 'first(d.sum > 2)', given: 'chance(0.5)' } }],
])('a measure that %s is the same however many careers came before', (_, measures) => {
  const group = groupOf(dice(measures));
  const alone = playTask(group, 250, 500).totals;
  playTask(group, 0, 121_000);
  expect(playTask(group, 250, 500).totals).toEqual(alone);
  const lucky = group.cells[0].readings.findIndex(({ name }) => name === 'lucky');
  expect(alone.cells[0].moments.values[7 * lucky]).toBeGreaterThan(10);
});

test('each metric is the same when it is one of the few that are wanted', () => {
  const band = {
    ruleset: 'revised',
    measures: { hookedAt: 'first(countOf(hooked) > 0)', late: 'hookedAt + hope.grind', mine: 'seat3.hope.invest / 2' },
  };
  const moments = (only) => {
    const group = groupOf(band, { only });
    const { values } = playTask(group, 0, 100).totals.cells[0].moments;
    return Object.fromEntries(group.cells[0].readings.map(({ name }, at) => [name, values.slice(7 * at, 7 * at + 7)]));
  };
  const wanted = [['signed'], ['mine', 'rate.songs'], ['late', 'seat2.burnedOut'], ['sessionsToSign', 'hope.end']];
  const some = Object.assign({}, ...wanted.map(moments));
  const all = moments(undefined);
  expect(some).toEqual(Object.fromEntries(wanted.flat().map((name) => [name, all[name]])));
  expect(Object.values(some).every(([, sum]) => sum > 0)).toBe(true);
});

test("a lone variant's close-ups, which play careers of their own, leave its block as it was", () => {
  const { game, seed, measures, cells } = readScenario(dice({ high: 'd.sum > 2' }));
  const closeUps = ['decided', 'spread'].map((chart) => ({ chart, metric: 'high' }));
  const lone = () =>
    ready(game, { seed, measures, cells: [{ setup: cells[0].setup, label: '', closeUps }], pairs: [] });
  const asWritten = vi.spyOn(Adder.prototype, 'takes').mockReturnValue(false);
  const expected = playTask(lone(), 0, 1000).totals;
  asWritten.mockRestore();
  adderFor(lone().cells[0]).lend(lone().cells[0]);
  expect(playTask(lone(), 0, 1000).totals).toEqual(expected);
  expect(wasCompiled()).toBe(true);
});

import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { readScenario } from '../../src/scenario/scenario.js';
import { Executor } from '../../src/simulate/executor.js';
import { planGroups } from '../../src/simulate/plan.js';
import { serve } from '../../src/simulate/protocol.js';
import { playTo, trial } from '../../src/simulate/simulation.js';

const scenario = readScenario({ game: 'navy' });
const cell = { setup: scenario.cells[0].setup, label: 'base' };
const groupOf = (cells) => trial(scenario, Array(cells).fill(cell), { metrics: [scenario.game.headline[0]] });

afterEach(() => vi.restoreAllMocks());

/** An executor whose workers play on this thread, and a count of them and of the most tasks that they held at once. */
function watched(options) {
  const seen = { workers: 0, inHand: 0, mostInHand: 0, lent: [] };
  const start = (hear, died) => {
    seen.workers++;
    const take = serve((reply) => {
      void setImmediate().then(() => {
        if (reply !== 'ready') seen.inHand--;
        hear(reply);
      });
    }, died);
    const send = (request) => {
      seen.mostInHand = Math.max(seen.mostInHand, ++seen.inHand);
      if (request.work) seen.lent.push(request.work.loans !== undefined);
      take(request);
    };
    return { send, stop: () => {} };
  };
  return { seen, executor: new Executor({ pause: () => setImmediate(), start, ...options }) };
}

test.each([
  ['slow work is left to a worker, so that signals are heard', 1000, 1],
  ['work that is slow only because the machine is busy starts none', 100, 0],
])('%s', async (_, workPerTask, workers) => {
  let [clock, work] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => (clock += 1000));
  const { seen, executor } = watched({ workers: 0, workDone: () => (work += workPerTask) });
  const group = groupOf(1);
  await playTo(scenario, [group], 1000, { executor });
  expect([group.careers, seen.workers]).toEqual([1000, workers]);
});

test('a worker holds one block of very many cells at a time', async () => {
  const { seen, executor } = watched({ workers: 0 });
  const groups = [1, 2, 3].map(() => groupOf(101));
  await playTo(scenario, groups, 2, { executor });
  expect([groups.map(({ careers }) => careers), seen.mostInHand]).toEqual([[2, 2, 2], 1]);
});

test.each([
  ['formulas', { 'members.*.invest': { formula: 'hope - keep', keep: [2, 3, 4, 5, 6, 7] } }, true],
  ['words', { 'members.*.seek': ['best', 'random', 'none', 'love', 'booze', 'party'] }, true],
  ['numbers', { 'rules.hope.grindDice': [4, 5, 6, 7, 8, 9] }, false],
])('a sweep of %s gives the same with a worker as alone', async (_, sweep, isLent) => {
  const swept = readScenario({ sweep });
  const played = async (workers) => {
    const { seen, executor } = watched({ workers });
    executor.hire(Infinity);
    const groups = planGroups(swept);
    await playTo(swept, groups, 500, { executor });
    return { seen, means: groups.map((group) => group.estimate(0, 'sessions').mean) };
  };
  const [alone, shared] = [await played(0), await played(1)];
  expect(shared.means).toEqual(alone.means);
  expect(new Set(shared.seen.lent)).toEqual(new Set([isLent]));
});

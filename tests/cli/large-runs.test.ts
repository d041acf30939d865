import { expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { borrow, dropSpareBuffers, giveBack } from '../../src/simulate/buffers.js';
import { mergeTally, pack } from '../../src/simulate/packed.js';
import { emptySums } from '../../src/stats/sums.js';
import { project } from '../support/command.js';

// Large runs use their buffers again, and let go of each cell's rules once it is played.

test('a buffer that is given back is lent again, to one borrower at a time', () => {
  dropSpareBuffers();
  const [small, large] = [borrow(100), borrow(1000)];
  giveBack([large, small]);
  expect(borrow(50)).toBe(small);
  expect(borrow(50)).toBe(large);
  giveBack([small]);
  expect(borrow(500).byteLength).toBeGreaterThanOrEqual(500);
  expect([small, large].includes(borrow(50))).toBe(false);
});

test('packed tallies merge to the very same counts, however long or large', () => {
  const cases = [
    [5, [1, -3, 2 ** 24]],
    [5, [2 ** 24 + 1, 0.1, 7]],
    [70_000, [1, 2, 3]],
  ];
  const tallies = cases.map(([length, last]) => {
    const sums = emptySums(length);
    sums.values.set(last, length - last.length);
    return sums;
  });
  const { packed } = pack(tallies, false);
  for (const tally of tallies) {
    const merged = emptySums(tally.values.length);
    mergeTally(merged, packed.get(tally));
    expect(Buffer.from(merged.values.buffer).equals(Buffer.from(tally.values.buffer))).toBe(true);
  }
});

test('a sweep of many cells gives the same files on one thread and two', () => {
  const { hopesim, snapshot } = project({
    'wide.yaml': 'careers: 500\nrules: { career.sessions: 3 }\nsweep: { rules.hope.cap: { from: 20, to: 130 } }',
  });
  for (const threads of [1, 2])
    expect(hopesim('run', 'wide.yaml', '--per-career', '--threads', threads, '--out', threads).status).toBe(0);
  expect(snapshot('2')).toEqual(snapshot('1'));
}, 60_000);

test('the last cell of a wide sweep, played on by --precision, is as it would be alone', async () => {
  const scenario = { rules: { 'career.sessions': 1 }, maxCareers: 2500 };
  const options = { precision: { 'hope.end': 1e-6 }, threads: 1 };
  const wide = await run({ ...scenario, sweep: { 'rules.hope.cap': { from: 20, to: 130 } } }, options);
  const alone = await run(scenario, { ...options, set: { 'rules.hope.cap': 130 } });
  expect(wide.careers).toBe(2500);
  expect(wide.cells.at(-1).estimates).toEqual(alone.cells[0].estimates);
}, 60_000);

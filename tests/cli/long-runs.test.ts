import { existsSync, rmSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { project } from '../support/command.js';

const SWEPT = `
careers: 1100
measures: { third: hope.grind / 3 }
variants: { bold: { members.*.strategy: bold } }
sweep: { ruleset: [draft, house.yaml] }
report: { charts: [hope, drift] }
`;
const FILES = { 'band.yaml': SWEPT, 'house.yaml': 'hope: { grindDice: 6 }' };

describe('shards', () => {
  test.each([3, 12])('%d in parallel processes merge, in any order, to the bytes of one plain run', async (count) => {
    const { hopesim, start, snapshot } = project(FILES);
    const shards = Array.from({ length: count }, (_, index) => `shard${index + 1}`);
    const done = await Promise.all(
      shards.map(
        (out, index) =>
          start('run', 'band.yaml', '--per-career', '--shard', `${index + 1}/${count}`, '--out', out).done,
      ),
    );
    expect(done.map(({ status }) => status)).toEqual(shards.map(() => 0));
    hopesim('run', 'band.yaml', '--per-career', '--out', 'plain');
    for (const order of [shards, [shards[1], ...shards.slice(2).reverse(), shards[0]]]) {
      expect(hopesim('merge', ...order, '--out', 'merged').status).toBe(0);
      expect(snapshot('merged')).toEqual(snapshot('plain'));
    }
  });

  test('merge refuses one that is missing, repeated, foreign or damaged', () => {
    const { hopesim, path, write } = project(FILES);
    const shard = (out, part, ...more) => hopesim('run', 'band.yaml', '--shard', part, '--out', out, ...more);
    shard('a', '1/2');
    shard('b', '2/2');
    shard('seed', '2/2', '--seed', 5);
    shard('third', '2/3');
    write('damaged/shard.bin', 'x'.repeat(100));
    for (const [folders, message] of [
      [['a'], 'missing: 2'],
      [['a', 'b', 'a'], 'shard 1/2 again'],
      [['a', 'seed'], 'another run'],
      [['a', 'third'], 'another run'],
      [['a', 'damaged'], 'damaged'],
      [['a', 'nowhere'], 'no finished shard'],
    ]) {
      expect(hopesim('merge', ...folders, '--out', 'merged')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      });
    }
    expect(existsSync(path('merged'))).toBe(false);
  });
});

describe('stopping a run', () => {
  /** A game that crawls while the file "hold" exists, so that the test decides when it is stopped. */
  const SLOW = `
import { appendFileSync, existsSync } from 'node:fs';
const pause = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
const usual = { usual: { meaning: 'As usual', changes: {} } };
export default {
  name: 'slow', title: 'Slow', credit: 'None', rules: {}, rulesets: usual, member: {}, cast: [{ name: 'A' }], seats: [1, 1],
  decisions: {}, strategies: usual, policy: {}, headline: ['draw'], merit: 'draw',
  metrics: () => [{ name: 'draw', label: 'Draw', kind: 'amount' }],
  play(setup, block) {
    appendFileSync('played', block.career + '\\n');
    if (existsSync('hold')) pause(100);
    while (block.next()) block.metrics[0] = block.dice.uniform(0, 0) / 3;
  },
};`;
  const RUN = ['run', 'long.yaml', '--game', 'slow.mjs', '--per-career', '--threads', 1, '--out', 'out'];

  test.each([
    ['SIGINT', 130],
    ['SIGKILL', null],
  ])('after %s the last report is whole, and --resume gives the bytes of one plain run', async (signal, status) => {
    const { hopesim, start, snapshot, path, write, read } = project({
      'long.yaml': 'careers: 200000',
      'slow.mjs': SLOW,
    });
    const report = () =>
      Object.fromEntries(Object.entries(snapshot('out')).filter(([name]) => !name.startsWith('.hopesim-work')));
    hopesim(...RUN, '--seed', 'earlier');
    const earlier = report();

    write('hold', '');
    const { child, done } = start(...RUN);
    await vi.waitFor(() => expect(existsSync(path('out/.hopesim-work/checkpoint'))).toBe(true), 60_000);
    expect(hopesim(...RUN)).toMatchObject({ status: 2, stderr: expect.stringContaining('another run is writing') });
    child.kill(signal);
    expect((await done).status).toBe(status);
    expect(report()).toEqual(earlier);

    rmSync(path('hold'));
    expect(hopesim(...RUN, '--resume', '--seed', 'other')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('another scenario or other options'),
    });
    write('played', '');
    expect(hopesim(...RUN, '--resume').status).toBe(0);
    expect(Number.parseInt(read('played'), 10)).toBeGreaterThan(1);
    hopesim(...RUN.with(-1, 'plain'));
    expect(snapshot('out')).toEqual(snapshot('plain'));
  });

  test('a dead worker ends the run with a message and no report', () => {
    const dying = SLOW.replace(
      "if (existsSync('hold')) pause(100);",
      'if (isMainThread) pause(20); else process.exit(9);',
    );
    const { hopesim, path } = project({
      'long.yaml': 'careers: 400000',
      'slow.mjs': `import { isMainThread } from 'node:worker_threads';${dying}`,
    });
    const { status, stderr } = hopesim(
      'run',
      'long.yaml',
      '--game',
      'slow.mjs',
      '--threads',
      2,
      '--out',
      'out',
      '--quiet',
    );
    expect([status, stderr, existsSync(path('out'))]).toEqual([
      70,
      expect.stringContaining('a worker stopped unexpectedly'),
      false,
    ]);
  });

  test('a large run says first what it will cost', async () => {
    const { child, output, done } = project({ 'big.yaml': 'careers: 50000000' }).start(
      'run',
      'big.yaml',
      '--threads',
      1,
      '--per-career',
    );
    await vi.waitFor(
      () =>
        expect(output.stderr).toMatch(
          /^50,000,000 careers to play: about \d.* on 1 core, and [\d,]+ MB for careers.csv/,
        ),
      60_000,
    );
    child.kill('SIGINT');
    expect((await done).status).toBe(130);
  });
});

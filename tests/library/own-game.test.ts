import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project, ROOT } from '../support/command.js';

const GUIDE = readFileSync(join(ROOT, 'docs/guides/your-own-game.md'), 'utf8');
const FILES = Object.fromEntries(
  [...GUIDE.matchAll(/^```\w+ (\S+)\n(.*?)^```/gms)].map(([, name, text]) => [name, text]),
);

/** An author's folder, outside the checkout, with hopesim installed and the guide's files saved. */
function author(files = {}) {
  const folder = project({ 'package.json': '{ "type": "module" }', ...FILES, ...files });
  mkdirSync(folder.path('node_modules'));
  symlinkSync(ROOT, folder.path('node_modules/hopesim'), 'junction');
  return folder;
}

/**
 * Delve, with this code before each career is recorded. The main thread dawdles until a worker has played, so that
 * one always does, however busy the machine is.
 */
const onWorkers = (code = '') => `
  import { existsSync, writeFileSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  import delve from './delve.js';
  export default { ...delve, play(setup, block) {
    if (!isMainThread) writeFileSync('worker-played', '');
    else if (!existsSync('worker-played')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    delve.play(setup, { __proto__: block, next() { ${code}; return block.next(); } });
  } };`;

describe('the tutorial', () => {
  it('runs each of its commands', () => {
    const { hopesim, read } = author();
    const commands = [...GUIDE.matchAll(/^hopesim (\w+ .*--game .*)$/gm)].map(([, line]) =>
      hopesim(...line.split(' ')),
    );
    expect(commands.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    expect(read('reports/greed/index.html')).toMatch(/\d+% for ("|&quot;)Hunters who come home/);
    expect(commands[2].stdout).toMatch(/Room 1\n.*for traps.*Wren gains [1-6] gold from a chest/s);
    expect(commands[3].stdout).toContain('Rooms in the dungeon');
  });

  it('passes its own conformance check', () => {
    const { status, stdout, stderr } = spawnSync(process.execPath, ['check-delve.js'], {
      cwd: author().folder,
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/brings home \d/);
  });

  it('plays the rules that it describes', () => {
    const { hopesim } = author({ 'short.yaml': 'rules: { health: 1, rooms: 2 }\nmembers: [{ strategy: greedy }]' });
    const { lost, 'gold.end': gold } = JSON.parse(
      hopesim('run', 'short.yaml', '--game', './delve.js', '--no-report', '--json').stdout,
    ).cells[0].estimates;
    // Three dice must all miss, and then two rooms hold 3.5 and 7 gold on average.
    expect(Math.abs(lost.mean - (1 - 0.75 ** 3))).toBeLessThan(4.5 * lost.se);
    expect(Math.abs(gold.mean - 10.5 * 0.75 ** 3)).toBeLessThan(4.5 * gold.se);
  });

  it('gives the same bytes on worker threads', () => {
    const { hopesim, snapshot, path } = author({ 'threads.js': onWorkers() });
    const play = (game, threads) =>
      hopesim(
        'run',
        'greed.yaml',
        '--game',
        game,
        '--careers',
        50_000,
        '--threads',
        threads,
        '--out',
        `on-${threads}`,
        '--no-report',
      ).status;
    expect([play('./delve.js', 1), play('./threads.js', 3)]).toEqual([0, 0]);
    expect(existsSync(path('worker-played'))).toBe(true);
    expect(snapshot('on-3')).toEqual(snapshot('on-1'));
  });
});

describe('a broken game', () => {
  const PLAIN = readFileSync(join(ROOT, 'tests/released/delve/delve.js'), 'utf8');

  function stopped(game, ...args) {
    const { hopesim, path } = author({ 'delve.js': PLAIN, 'broken.js': game, 'plain.yaml': 'careers: 50000' });
    const { status, stderr } = hopesim('run', 'plain.yaml', '--game', './broken.js', '--out', 'out', ...args);
    expect(status).toBe(2);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(existsSync(path('out/summary.csv'))).toBe(false);
    return stderr;
  }
  const delveWith = (code) => PLAIN.replace('metrics[2] = hunter.room;', code);
  const changed = (changes) => `import delve from './delve.js'; export default { ...delve, ${changes} };`;

  it.each([
    [
      "if (block.career === 777) throw new Error('the roof fell in');",
      /"delve" failed: the roof fell in, in career 777 of base/,
    ],
    ['metrics[2] = block.career === 777 ? hunter.rooms : 1;', /"delve" gave NaN for rooms.*in career 777 of base/],
    ["metrics[2] = block.career === 777 ? 'many' : 1;", /"delve" gave NaN for rooms.*in career 777 of base/],
    ['if (block.career === 777) tallies.endings[0] += undefined;', /"delve" added .* "endings", in career 777 of base/],
    ['metrics[2] = 1 / (block.career - 777) ** 2;', /"delve" gave Infinity for rooms.*in career 777 of base/],
  ])('stops the run at: %s', (code, message) => {
    expect(stopped(delveWith(code), '--threads', 1)).toMatch(message);
  });

  it.each([
    [
      "if (!isMainThread) throw new Error('the roof fell in')",
      /"delve" failed: the roof fell in, in career \d+ of base/,
    ],
    ['if (!isMainThread) block.metrics[0] = undefined', /"delve" gave NaN for gold.*in career \d+ of base/],
  ])('stops the run from a worker at: %s', (code, message) => {
    expect(stopped(onWorkers(code), '--threads', 2)).toMatch(message);
  });

  it.each([
    ['export const game = {};', /broken.js: there is no game here/],
    ['export default {', /broken.js: this game could not be loaded: .* run: node .\/broken.js/],
    [changed("headline: ['glod']"), /broken.js: .*Did you mean "gold"/],
    [changed('tables: () => null.rows'), /broken.js: the game "delve" failed in tables/],
    [changed('figures: { odd: () => null.rows }'), /broken.js: the game "delve" failed in figures.odd/],
  ])('is explained: %s', (game, message) => {
    expect(stopped(game, '--careers', 10)).toMatch(message);
  });

  it('is explained when it is missing, or cannot find hopesim', () => {
    const { hopesim } = project({ 'delve.mjs': FILES['delve.js'] });
    expect(hopesim('rules', '--game', './absent.js').stderr).toContain('no such file');
    expect(hopesim('rules', '--game', './delve.mjs').stderr).toContain('hopesim, which is not installed');
  });

  it('is never loaded by a scenario', () => {
    const { hopesim, path } = author({
      'mark.js': "import { writeFileSync } from 'node:fs'; writeFileSync('ran', '');",
      'asks.yaml': 'game: ./mark.js',
    });
    expect(hopesim('run', 'asks.yaml')).toMatchObject({ status: 2, stderr: expect.stringContaining('--game FILE') });
    expect(existsSync(path('ran'))).toBe(false);
  });
});

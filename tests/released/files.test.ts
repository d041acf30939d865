import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readResult } from '../../src/index.js';
import { project, ROOT } from '../support/command.js';

// The first release, 6dff93f, wrote these baselines and this report, and Delve is copied from its guide. They stand
// for what users have stored, so they are never changed or made again.

function copyOf(name) {
  const folder = project({ 'package.json': '{ "type": "module" }' });
  cpSync(join(ROOT, 'tests/released', name), folder.folder, { recursive: true });
  return folder;
}

describe.each([
  ['band', 'rules.hope.grindDice=8'],
  ['story', 'rules.gm.hardest=30'],
  ['navy', 'members.Brand.age=40'],
])('the stored %s scenario', (name, change) => {
  test('passes against its baseline, of which every figure is compared', () => {
    const { hopesim, csv } = copyOf('scenarios');
    const { status, stdout, stderr } = hopesim('check', `${name}.yaml`, '--json', '--threads', 1);
    const [{ baseline }] = JSON.parse(stdout).files;
    expect([status, stderr, baseline.moved, baseline.vanished]).toEqual([0, '', [], []]);
    expect(baseline.compared).toBe(csv(`${name}.baseline.csv`).length);
  });

  test('fails against it once a rule is changed', () => {
    expect(copyOf('scenarios').hopesim('check', `${name}.yaml`, '--set', change, '--threads', 1).status).toBe(1);
  });
});

test('a stored result.json is drawn whole, with the figures that it was written with', () => {
  const { hopesim, read, path } = copyOf('report');
  expect(hopesim('report', 'result.json', '--out', 'again').status).toBe(0);
  expect(read('again/summary.csv')).toBe(read('summary.csv'));
  expect(read('again/README.md')).toMatch(/Holds.*A harsher grind takes more/);
  const charts = 'ages burnouts cards-by-age demos differences endings hope ledger spells stakes thefts tn-lost';
  expect(readdirSync(path('again/charts'))).toEqual(
    expect.arrayContaining(charts.split(' ').map((name) => `${name}.svg`)),
  );
});

test.each([
  ['hope% 4 == 0', 'hope % 4 == 0'],
  ['10 % - 3 > hope', '10 % -3 > hope'],
  ['chance(1.5)', 'chance(1)'],
])('a stored result.json opens with %s, which only that release took', (then, now) => {
  const stored = JSON.parse(readFileSync(join(ROOT, 'tests/released/report/result.json'), 'utf8'));
  stored.cells[0].setup.members[0].nasty = then;
  expect(readResult(JSON.stringify(stored)).result.cells[0].setup.members[0].nasty).toBe(now);
});

test('Delve, as the first guide gave it, runs each of its commands and passes checkGame', () => {
  const { hopesim, read, path, folder, csv } = copyOf('delve');
  mkdirSync(path('node_modules'));
  symlinkSync(ROOT, path('node_modules/hopesim'), 'junction');
  const commands = ['run greed.yaml', 'check greed.yaml', 'replay greed.yaml --career 7', 'rules'];
  const [run, check, replay, rules] = commands.map((line) => hopesim(...line.split(' '), '--game', './delve.js'));
  expect([run, check, replay, rules].map(({ status, stderr }) => [status, stderr])).toEqual(
    commands.map(() => [0, '']),
  );
  expect(read('reports/greed/index.html')).toMatch(/\d+% of hunters come home/);
  expect(replay.stdout).toMatch(/Room 1\n +Wren finds [1-6] gold/);
  expect(rules.stdout).toContain('Rooms in the dungeon');

  // A greedy hunter lives if at most 5 of the 55 dice of ten rooms hurt, each with a chance of a quarter.
  const ways = [1, 55, 1485, 26_235, 341_055, 3_478_761];
  const lives = ways.reduce((sum, count, hurts) => sum + count * 0.25 ** hurts * 0.75 ** (55 - hurts), 0);
  const lost = csv('reports/greed/summary.csv').find(
    ({ variant, metric }) => variant === 'greedy' && metric === 'lost',
  );
  expect(Math.abs(1 - lives - lost.mean)).toBeLessThan(4 * Math.sqrt(lives / lost.n));

  const program = spawnSync(process.execPath, ['check-delve.js'], { cwd: folder, encoding: 'utf8' });
  expect(program).toMatchObject({ status: 0, stdout: expect.stringMatching(/brings home \d/) });
});

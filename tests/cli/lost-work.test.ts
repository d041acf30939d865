import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { answerWrites } from '../../src/node/output/answer-folder.js';
import { AUDIT } from '../../src/report/audit/report.js';
import { SENSITIVITY } from '../../src/report/sensitivity/report.js';
import { TUNE } from '../../src/report/tune/report.js';
import { project } from '../support/command.js';

const refused = (text) => ({ status: 2, stderr: expect.stringContaining(text) });
const TUNABLE =
  'careers: 500\nbaseline: false\nclaims: [{ metric: signed, max: 60% }]\ntune: { rules.hope.grindDice: [7, 12] }';
/** It cannot be played, so any other refusal came before the first career. */
const UNPLAYABLE = 'members: { Joey: { invest: 1 / (hope - hope) } }';

test('a tuned scenario outlives check, tune and odds with its folder as their --out', () => {
  const { hopesim, snapshot, write, read } = project({ 'band.yaml': TUNABLE });
  expect(hopesim('tune', 'band.yaml', '--out', 'K', '--no-report').status).toBe(0);
  const before = snapshot('K');
  expect(Object.keys(before).filter((name) => !answerWrites(TUNE, {})(name))).toEqual(['.hopesim-files']);
  expect(hopesim('check', 'K/tuned.yaml', '--out', 'K')).toMatchObject(refused('holds the output of "tune"'));
  expect(hopesim('odds', 'pool', '--dice', 2, '--tn', 5, '--out', 'K')).toMatchObject(refused('would be lost'));
  expect(hopesim('tune', 'K/tuned.yaml', '--out', 'K')).toMatchObject(refused('is an input'));
  expect(snapshot('K')).toEqual(before);
  write('K/tuned.yaml', `${read('K/tuned.yaml')}# mine\n`);
  expect(hopesim('tune', 'band.yaml', '--out', 'K')).toMatchObject(refused('has been changed'));
  expect(read('K/tuned.yaml')).toContain('# mine');
});

test.each([
  [['run'], 'ledger.csv'],
  [['run'], 'charts/hope.svg'],
  [['run', '--per-career'], 'careers.csv'],
  [['site'], 'band/ledger.csv'],
  [['check'], 'check.md'],
  [['sensitivity'], 'effects.csv'],
  [['replay', '--career', 'best'], 'career.csv'],
])("%j refuses a user's own %s before it plays", ([command, ...options], name) => {
  const { hopesim, snapshot } = project({ 'band.yaml': UNPLAYABLE, [`out/${name}`]: 'mine' });
  expect(hopesim(command, 'band.yaml', ...options, '--out', 'out')).toMatchObject(refused('did not write this file'));
  expect(snapshot('out')).toEqual({ [name]: 'mine' });
});

describe('a report folder', () => {
  const play = (out, options = {}) =>
    run({ careers: 50, report: { charts: 'endings' } }, { out, charts: false, ...options });

  test("may hold a user's other files, and have its line ends changed", async () => {
    const { path, write, read } = project({ 'out/notes.csv': 'mine' });
    await play(path('out'));
    write('out/summary.csv', read('out/summary.csv').replaceAll('\n', '\r\n'));
    await play(path('out'));
    expect([read('out/notes.csv'), read('out/summary.csv').includes('\r')]).toEqual(['mine', false]);
  });

  test('keeps a file that is changed while the run plays', async () => {
    const { path, write, read } = project();
    await play(path('out'));
    await expect(play(path('out'), { onProgress: () => write('out/ledger.csv', 'mine') })).rejects.toThrow('changed');
    expect(read('out/ledger.csv')).toBe('mine');
  });

  test('whose list has no checksums is judged by the times of its files', async () => {
    const { path, write } = project({ 'out/result.json': '{}', 'out/.hopesim-files': 'result.json\n' });
    await play(path('out'));
    write(
      'out/.hopesim-files',
      readdirSync(path('out'))
        .filter((name) => name[0] !== '.')
        .join('\n'),
    );
    utimesSync(path('out/.hopesim-files'), 1000, 1000);
    await expect(play(path('out'))).rejects.toThrow('has been changed');
  });

  test('may keep its charts behind a link', () => {
    const { hopesim, path } = project({ 'band.yaml': 'careers: 50\nreport: { charts: endings }', 'out/notes': '' });
    mkdirSync(path('pictures'));
    symlinkSync(path('pictures'), path('out/charts'), 'junction');
    expect([1, 2].map(() => hopesim('run', 'band.yaml', '--out', 'out').status)).toEqual([0, 0]);
    expect(existsSync(path('pictures/endings.svg'))).toBe(true);
  });

  test('is not blocked by a lock that nobody keeps fresh, but is by one in use', async () => {
    const { path } = project();
    mkdirSync(path('out/.hopesim-work/in-use'), { recursive: true });
    utimesSync(path('out/.hopesim-work/in-use'), 1000, 1000);
    const both = await Promise.allSettled([play(path('out')), play(path('out'))]);
    expect(both.map(({ reason }) => reason?.message)).toEqual([undefined, expect.stringContaining('another run')]);
    expect(existsSync(path('out/.hopesim-work'))).toBe(false);
  });

  test('is drawn again from a result.json that was edited, which stays as it is', () => {
    const { hopesim, write, read } = project({ 'band.yaml': 'title: Old\ncareers: 50\nreport: { charts: [] }' });
    hopesim('run', 'band.yaml', '--out', 'out');
    const edited = JSON.stringify({ ...JSON.parse(read('out/result.json')), title: 'New' }, null, 1);
    write('out/result.json', edited);
    expect(hopesim('report', 'out').status).toBe(0);
    expect([read('out/README.md').split('\n')[0], read('out/result.json')]).toEqual(['# New', edited]);
    expect(hopesim('run', 'band.yaml', '--out', 'out')).toMatchObject(refused('has been changed'));
  });
});

test('--resume tops a finished run up to the bytes of one plain run, or says first why it cannot', () => {
  const game = `
import { appendFileSync } from 'node:fs';
const usual = { usual: { meaning: 'As usual', changes: {} } };
export default {
  name: 'draw', title: 'Draw', credit: 'None', rules: {}, rulesets: usual, member: {}, cast: [{ name: 'A' }], seats: [1, 1],
  decisions: {}, strategies: usual, policy: {}, headline: ['draw'], merit: 'draw',
  metrics: () => [{ name: 'draw', label: 'Draw', kind: 'amount' }],
  play(setup, block) {
    appendFileSync('played', block.career + '\\n');
    while (block.next()) block.metrics[0] = block.dice.uniform(0, 0) / 3;
  },
};`;
  const { hopesim, snapshot, path, read } = project({ 'a.yaml': '{}', 'draw.mjs': game });
  const play = (out, careers, ...more) =>
    hopesim(
      'run',
      'a.yaml',
      '--game',
      'draw.mjs',
      '--no-report',
      '--threads',
      1,
      '--out',
      out,
      '--careers',
      careers,
      ...more,
    );
  play('plain', 150_100);
  play('out', 100_000);
  rmSync(path('played'));
  expect(play('out', 150_100, '--resume').stderr).toContain('Going on from the finished run');
  expect(Number.parseInt(read('played'), 10)).toBe(100_001);
  expect(snapshot('out')).toEqual(snapshot('plain'));
  expect(play('out', 160_000, '--resume').stderr).toContain('not a multiple of 250');
  expect(play('out', 500, '--resume').stderr).toContain('more than 500 careers already');
  expect(play('out', 750, '--resume').stderr).toContain('cannot top up the finished run in out, because only a run of');
});

test('a PNG says which letters no font has', async () => {
  const { pngOf } = await import('../../src/node/output/png.js');
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="30"><text y="20">Zoë Ж − \u{10ff00}</text></svg>';
  expect(pngOf(svg).boxed).toEqual(['\u{10ff00}']);
});

test.each([
  ['audit', [], AUDIT],
  ['sensitivity', ['--setting', 'rules.hope.grindDice'], SENSITIVITY],
  ['tune', ['--maximise', 'signed'], TUNE],
])('every file of %s is known before it plays', (command, more, form) => {
  const { hopesim, snapshot } = project({ 'band.yaml': TUNABLE });
  hopesim(command, 'band.yaml', ...more, '--careers', 100, '--out', 'K', '--no-report');
  expect(Object.keys(snapshot('K')).filter((name) => !answerWrites(form, {})(name))).toEqual(['.hopesim-files']);
});

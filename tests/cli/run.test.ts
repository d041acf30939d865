import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import packageJson from '../../package.json';
import { GAMES } from '../../src/games/index.js';
import { VERSION } from '../../src/index.js';
import { project } from '../support/command.js';

const SCENARIO = `
careers: 8100
measures: { third: hope.grind / 3, timeToSign: { value: sessions / 7, given: signed } }
variants: { bold: { members.*.strategy: bold } }
sweep: { rules.demo.gap: [1, 2, 3] }
report: { charts: [sweep, hope, ages] }
`;

test('the same bytes at 1, 2 and 7 threads', () => {
  const { hopesim, snapshot } = project({ 'band.yaml': SCENARIO });
  const [one, ...others] = [1, 2, 7].map((threads) => {
    expect(hopesim('run', 'band.yaml', '--threads', threads, '--per-career', '--out', threads).status).toBe(0);
    return snapshot(String(threads));
  });
  expect(Object.keys(one)).toEqual(
    expect.arrayContaining([
      'index.html',
      'careers.csv',
      'timeline.csv',
      'ledger.csv',
      'charts/sweep.svg',
      'charts/sweep.vl.json',
    ]),
  );
  for (const other of others) expect(other).toEqual(one);
});

test('writes tidy CSVs to reports/NAME, and only JSON to stdout', () => {
  const { hopesim, read, path } = project({ 'my band.yaml': SCENARIO });
  const { stdout, status } = hopesim(
    'run',
    'my band.yaml',
    '--careers',
    300,
    '--json',
    '--no-report',
    '--versus',
    'Bold',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual(JSON.parse(read('reports/my band/result.json')));
  expect(read('reports/my band/summary.csv')).toMatch(
    /^variant,rules.demo.gap,metric,n,mean,sd,se,low,high\nbase,1,signed,300,0\.\d+,/,
  );
  expect(read('reports/my band/differences.csv')).toMatch(/\nbase,1,signed,300,-0\.\d+,/);
  expect(existsSync(path('reports/my band/index.html'))).toBe(false);
});

test('report draws the same files again from result.json, with PNGs if asked', () => {
  const { hopesim, snapshot, write, read } = project({ 'band.yaml': SCENARIO });
  hopesim('run', 'band.yaml', '--careers', 300, '--out', 'first');
  expect(hopesim('report', 'first', '--out', 'second').status).toBe(0);
  expect(snapshot('second')).toEqual(snapshot('first'));
  hopesim('report', 'first/result.json', '--png');
  expect(snapshot('first')['charts/hope.png'].slice(1, 4)).toBe('PNG');
  write('newer.json', read('first/result.json').replace('"format":1', '"format":2'));
  expect(hopesim('report', 'newer.json', '--out', 'third')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('newer hopesim'),
  });
});

test('a formula that gives no number stops the run, names the career, and leaves the last report whole', () => {
  const { hopesim, snapshot, write } = project({ 'band.yaml': 'careers: 300' });
  hopesim('run', 'band.yaml', '--out', 'out', '--no-report');
  const before = snapshot('out');
  write('band.yaml', 'careers: 60000\nmembers:\n  Joey: { invest: "if(chance(0.00002), 1 / (hope - hope), 2)" }');
  const [one, three] = [1, 3].map((threads) =>
    hopesim('run', 'band.yaml', '--out', 'out', '--per-career', '--threads', threads, '--quiet'),
  );
  expect(one).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(
      /^hopesim: band.yaml:3: members.Joey.invest: the formula "if.* in career \d+ of base/,
    ),
  });
  expect(three.stderr).toBe(one.stderr);
  expect(snapshot('out')).toEqual(before);
  const career = /career (\d+)/.exec(one.stderr)[1];
  expect(hopesim('replay', 'band.yaml', '--career', career).stderr).toBe(one.stderr);
});

test.each([
  [[], 'Commands:'],
  [['run'], 'something is missing'],
  [['rnu', 'band.yaml'], 'Did you mean "run"?'],
  [['run', 'missing.yaml'], 'missing.yaml: there is no such file'],
  [['run', 'other/empty.yaml'], 'this file is empty'],
  [['run', '.'], 'this is a folder'],
  [['run', 'latin1.yaml'], 'Save it as UTF-8'],
  [['run', 'band.yaml', '--carers', 5], 'Did you mean "--careers"?'],
  [['run', 'band.yaml', '--careers', 'lots'], '--careers: expected a whole number'],
  [['run', 'band.yaml', '--careers', 5, '--careers', 6], 'given twice'],
  [['run', 'band.yaml', '--threads', 0], '--threads: 0 is impossible'],
  [['run', 'band.yaml', '--set', 'rules.hope'], 'expected path=value'],
  [['run', 'band.yaml', '--versus', 'nobody'], 'unknown variant'],
  [['run', 'band.yaml', '--precision', 'singed=0.1'], 'Did you mean "signed"?'],
  [['run', 'band.yaml', '--shard', '3/2'], 'expected K/N'],
  [['run', 'band.yaml', '--out', 'band.yaml'], 'a folder is needed'],
  [['run', 'band.yaml', 'other/band.yaml'], 'Rename one'],
  [['replay', 'band.yaml', '--career', 0], '--career: 0 is impossible'],
  [['replay', 'band.yaml', '--career', 301], 'no career 301'],
  [['odds', 'pool', '--dice', 3], '--tn'],
  [['odds', '-d4 +'], 'd4 +'],
  [['odds', 'sog'], 'Did you mean "song"'],
  [['odds', '3d6', '--tn', 3], 'needs no such option'],
  [['odds', '3d6 +'], 'a value is missing'],
  [['odds', 'life', '--dice', 3], 'takes --gigs, --tn'],
  [['validate', 'other/band.yaml'], 'band.yaml:1: carers'],
  [['init', 'band.yaml'], 'exists already'],
])('%j exits 2 with a message and writes nothing', (args, message) => {
  const { hopesim, folder } = project({
    'band.yaml': 'careers: 300',
    'other/band.yaml': 'carers: 3',
    'other/empty.yaml': '\n',
    'latin1.yaml': Buffer.from('title: caf\xe9', 'latin1'),
  });
  const { status, stdout, stderr } = hopesim(...args);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(readdirSync(folder).sort()).toEqual(['band.yaml', 'latin1.yaml', 'other']);
});

test.each(GAMES.map((game) => game.name))('init, rules, run, check and replay work for %s', (game) => {
  const { hopesim } = project();
  const steps = [
    ['init', '--game', game],
    ['rules', 'scenario.yaml'],
    ['run', 'scenario.yaml', '--careers', 300],
    ['check', 'scenario.yaml', '--careers', 300, '--update'],
    ['replay', 'scenario.yaml', '--career', 'best', '--careers', 300, '--out', 'told'],
  ];
  for (const args of steps)
    expect(hopesim(...args)).toMatchObject({ status: 0, stderr: expect.not.stringContaining('warning') });
});

test('a rules file is found beside its scenario', () => {
  const { hopesim } = project({
    'a/band.yaml': 'ruleset: ../house.json',
    'house.json': '{ "hope": { "grindDice": 5 } }',
  });
  const { settings } = JSON.parse(hopesim('rules', 'a/band.yaml', '--json', '--find', 'hope.grindDice').stdout);
  expect(settings).toMatchObject([
    { path: 'rules.hope.grindDice', value: 5, source: 'assumed', changed: true, range: [4, 10] },
  ]);
});

test('odds gives JSON', () => {
  const { stdout } = project().hopesim('odds', 'pool', '--dice', 1, '--tn', 5, '--json');
  expect(JSON.parse(stdout)).toEqual({
    mean: 0.25,
    distribution: [
      { value: 0, p: 0.75 },
      { value: 1, p: 0.25 },
    ],
  });
});

test("the version is the package's", () => {
  expect([VERSION, project().hopesim('--version').stdout.trim()]).toEqual([packageJson.version, packageJson.version]);
});

test("one command's output never replaces another's", () => {
  const { hopesim, snapshot } = project({ 'band.yaml': 'careers: 300' });
  hopesim('run', 'band.yaml', '--per-career', '--no-report', '--out', 'out');
  const before = snapshot('out');
  for (const args of [
    ['replay', 'band.yaml', '--career', 3],
    ['run', 'band.yaml', '--shard', '1/2'],
    ['check', 'band.yaml'],
  ]) {
    expect(hopesim(...args, '--out', 'out')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would be lost'),
    });
  }
  expect(snapshot('out')).toEqual(before);
});

test('a folder of scenarios may hold their rules files, and a failing formula in one is located', () => {
  const { hopesim } = project({
    'all/band.yaml': 'ruleset: house.yaml',
    'all/house.yaml': 'house:\n  maxStake: 1 / reveals',
  });
  expect(hopesim('validate', 'all').status).toBe(0);
  expect(hopesim('run', 'all/band.yaml').stderr).toContain('house.yaml:2: house.maxStake: the formula');
});

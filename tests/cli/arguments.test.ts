import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plainWords } from '../../src/cli/arguments.js';
import { COMMANDS } from '../../src/cli/commands.js';
import { table } from '../../src/cli/terminal.js';
import { project } from '../support/command.js';

const claim = (bound) => `careers: 300\nbaseline: false\nclaims: [{ metric: sessions, ${bound} }]`;
const FILES = { 'ok.yaml': claim('min: 1'), 'failing.yaml': claim('max: 1') };
const words = (line) =>
  plainWords(
    line.split(' '),
    COMMANDS.find(({ usage }) => usage.startsWith(line.split(' ')[0])),
  );

test.each([
  ['run a --png=1 --perCareer=Yes --resume=off', 'run a --png=true --per-career=true --resume=false'],
  ['run a --no-report=yes --quiet=on', 'run a --report=false --quiet=true'],
  ['check a -- b -c.yaml', 'check a b ./-c.yaml'],
])('%s is read as %s', (typed, meant) => {
  expect(words(typed).join(' ')).toBe(meant);
});

test.each([
  ['check -', 'standard input'],
  ['check a --junit -', 'standard input'],
  ['check a --update=maybe', 'expected yes or no'],
  ['check a --files b', 'unknown option "--files"'],
  ['check a --out -- b', 'needs a value'],
  ['run a --png --no-png', 'both yes and no'],
])('%s is refused', (typed, message) => {
  expect(() => words(typed)).toThrow(message);
});

test('the command does what those words mean', () => {
  const { hopesim, path } = project({ ...FILES, 'band.yaml': 'careers: 300' });
  expect(hopesim('check', 'ok.yaml', '--', 'failing.yaml').status).toBe(1);
  expect([hopesim('check', 'band.yaml', '--update=yes').status, existsSync(path('band.baseline.csv'))]).toEqual([
    0,
    true,
  ]);
  expect(hopesim('run', 'ok.yaml', '–careers', 5).stderr).toContain('The – is a dash from a word processor');
  expect(hopesim('validate', 'ok.yaml', '--threads', 'many').status).toBe(2);
});

describe('check of a folder', () => {
  test('names what it passes over, even with --quiet', () => {
    const { hopesim } = project({
      'all/ok.yaml': FILES['ok.yaml'],
      'all/gone.baseline.csv': '',
      'all/more/failing.yaml': FILES['failing.yaml'],
      'all/node_modules/x/package.json': '{}',
    });
    const { status, stderr } = hopesim('check', 'all', '--quiet');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/Left out.*failing\.yaml\. .*\n.*gone\.baseline/)]);
    expect(hopesim('check', 'all', 'all/more')).toMatchObject({
      status: 1,
      stderr: expect.not.stringContaining('failing'),
    });
  });

  test('refuses one whose scenarios are all deeper down', () => {
    expect(project({ 'all/more/ok.yaml': '{}' }).hopesim('check', 'all')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no scenario.*ok\.yaml/),
    });
  });
});

test('a table lines up by the width of its letters', () => {
  const rows = [
    ['少年ナイフ', 'a'],
    ['Zoe\u0308', 'b'],
  ];
  expect(table({ columns: ['', ''], rows }, '')).toBe('少年ナイフ  a\nZoe\u0308         b');
});

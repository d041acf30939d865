import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../support/command.js';

const claim = (bound) =>
  `careers: 1000\nmaxCareers: 2000\nbaseline: false\nclaims: [{ says: "<Bands> & | *signing*", metric: signed, ${bound} }]`;

test('exit codes: a failure outranks an undecided claim', () => {
  // 83% sign under the draft.
  const { hopesim } = project({
    'pass.yaml': claim('min: 0.5'),
    'fail.yaml': claim('max: 0.5'),
    'close.yaml': claim('min: 0.829, max: 0.831'),
  });
  const status = (...files) => hopesim('check', ...files).status;
  expect([
    status('pass.yaml'),
    status('fail.yaml'),
    status('pass.yaml', 'close.yaml'),
    status('close.yaml', 'fail.yaml'),
    status('.'),
  ]).toEqual([0, 1, 3, 1, 1]);
});

test('says what moved, from what to what, and what it could have seen', () => {
  const { hopesim, read } = project({ 'band.yaml': 'careers: 2000' });
  expect(hopesim('check', 'band.yaml')).toMatchObject({ status: 1, stdout: expect.stringContaining('no baseline') });
  expect(hopesim('check', 'band.yaml', '--update').status).toBe(0);
  const saved = read('band.baseline.csv');
  expect(hopesim('check', 'band.yaml')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/identical[\s\S]*could have seen: [\d.]+ points in signed/),
  });
  const changed = ['check', 'band.yaml', '--set', 'rules.songs.payout=own'];
  const moved = expect.stringMatching(/base +signed +8\d\.\d+% +0% +−8\d.* points/);
  expect(hopesim(...changed, '--quiet')).toMatchObject({ status: 1, stdout: moved });
  expect(read('band.baseline.csv')).toBe(saved);
  expect(hopesim(...changed, '--update')).toMatchObject({ status: 0, stdout: moved });
  expect(hopesim(...changed).status).toBe(0);
});

test('JUnit and Markdown keep a claim as text', () => {
  const { hopesim, read } = project({ 'band.yaml': claim('max: 0.5') });
  hopesim('check', 'band.yaml', '--junit', 'ci/results.xml', '--markdown', 'ci/results.md');
  expect(read('ci/results.xml')).toMatch(
    /tests="1" failures="1" errors="0">\n.*name="&lt;Bands&gt; &amp; \| \*signing\*"><failure /,
  );
  expect(read('ci/results.md')).toContain('| Fails | \\<Bands\\> \\& \\| \\*signing\\* |');
});

test('a corrupt baseline exits 2 and nothing is overwritten, even with --update', () => {
  const { hopesim, read, path } = project({
    'a.yaml': 'careers: 300',
    'b.yaml': 'careers: 300',
    'b.baseline.csv': 'what,is\nthis,file\n',
  });
  expect(hopesim('check', 'a.yaml', 'b.yaml', '--update')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('b.baseline.csv:1'),
  });
  expect([read('b.baseline.csv'), existsSync(path('a.baseline.csv'))]).toEqual(['what,is\nthis,file\n', false]);
  expect(hopesim('check', 'a.yaml', '--junit', 'b.yaml').status).toBe(2);
  expect(read('b.yaml')).toBe('careers: 300');
});

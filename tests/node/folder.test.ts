import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { intoFolder } from '../../src/node/output/folder.js';
import { CLI, project } from '../support/command.js';

vi.mock('node:fs', { spy: true });

const fill = (files) => async (folder) => {
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
};
const RUN = { kind: 'run' };
const visible = (files) => Object.fromEntries(Object.entries(files).filter(([name]) => !name.startsWith('.')));

test("replaces its own files, removes its stale ones, and leaves a user's alone", async () => {
  const { path, snapshot, write } = project({ 'out/notes.txt': 'mine' });
  await intoFolder(path('out'), RUN, fill({ 'summary.csv': 'old', 'charts/old.svg': 'old' }));
  write('out/charts/mine.svg', 'mine');
  await intoFolder(path('out'), RUN, fill({ 'summary.csv': 'new' }));
  expect(visible(snapshot('out'))).toEqual({ 'notes.txt': 'mine', 'charts/mine.svg': 'mine', 'summary.csv': 'new' });
});

test('never overwrites a file that it did not write', async () => {
  const { path, snapshot } = project({ 'out/README.md': 'mine' });
  await expect(intoFolder(path('out'), RUN, fill({ 'summary.csv': 'new', 'README.md': 'new' }))).rejects.toThrow(
    'did not write this file',
  );
  expect(snapshot('out')).toEqual({ 'README.md': 'mine' });
});

test('a list of files from elsewhere cannot reach outside the folder', async () => {
  const { path, read, write } = project({ 'precious.txt': 'mine' });
  write('out/.hopesim-files', `../precious.txt\n${path('precious.txt')}\nlink/precious.txt\n`);
  fs.symlinkSync(path('.'), path('out/link'), 'junction');
  await intoFolder(path('out'), RUN, fill({ 'summary.csv': 'new' }));
  expect(read('precious.txt')).toBe('mine');
});

test('stopped at any step of the swap, the folder is whole or does not look it', async () => {
  const report = (text) => ({ 'summary.csv': text, 'charts/a.svg': text, 'result.json': text, 'index.html': text });
  const { renameSync } = await vi.importActual('node:fs');
  for (let allowed = 0; allowed < 6; allowed++) {
    const { path, snapshot } = project();
    await intoFolder(path('out'), RUN, fill(report('old')));
    let left = allowed;
    vi.mocked(fs.renameSync).mockImplementation((from, to) =>
      left-- > 0 ? renameSync(from, to) : expect.fail('killed'),
    );
    await expect(intoFolder(path('out'), RUN, fill(report('new')))).rejects.toThrow('killed');
    vi.mocked(fs.renameSync).mockImplementation(renameSync);
    const files = visible(snapshot('out'));
    if (files['index.html']) expect(files).toEqual(report(files['index.html']));
    if (files['result.json']) expect(files['summary.csv']).toBe(files['result.json']);
    await intoFolder(path('out'), RUN, fill(report('newer')));
    expect(visible(snapshot('out'))).toEqual(report('newer'));
  }
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EACCES', 'permission was denied'],
])('%s is explained, and the last report stays', async (code, message) => {
  const { path, snapshot } = project();
  await intoFolder(path('out'), RUN, fill({ 'summary.csv': 'old' }));
  const before = snapshot('out');
  const failing = async (folder) => {
    vi.mocked(fs.writeFileSync).mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
    folder.write('summary.csv', 'new');
  };
  await expect(intoFolder(path('out'), RUN, failing)).rejects.toThrow(`summary.csv: ${message}`);
  expect(snapshot('out')).toEqual(before);
});

describe('standard output', () => {
  test('a closed pipe does not stop the report or change the exit status', async () => {
    const { start, path } = project({ 'band.yaml': 'careers: 300' });
    const { child, done } = start('run', 'band.yaml', '--no-report', '--json');
    child.stdout.destroy();
    expect(await done).toMatchObject({ status: 0, stderr: '' });
    expect(fs.existsSync(path('reports/band/result.json'))).toBe(true);
  });

  test.runIf(process.platform === 'linux')('a full one is an error', () => {
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'rules'], {
      stdio: ['ignore', fs.openSync('/dev/full', 'w'), 'pipe'],
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining('could not be written')]);
  });
});

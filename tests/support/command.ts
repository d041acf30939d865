import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.cjs');

/** A folder for one test, holding these files, in which the built command runs. */
export function project(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hopesim é '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  const read = (name) => readFileSync(path(name), 'utf8');
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    folder,
    path,
    write,
    read,
    csv: (name) => parse(read(name), { columns: true }),
    /** Every file under a folder, with its content. */
    snapshot: (name) =>
      Object.fromEntries(
        readdirSync(path(name), { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => join(entry.parentPath, entry.name))
          .map((file) => [relative(path(name), file), readFileSync(file, 'latin1')]),
      ),
    hopesim: (...args) =>
      spawnSync(process.execPath, [CLI, ...args.map(String)], { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 }),
    /** Starts the command. `done` gives its status and output. */
    start(...args) {
      const child = spawn(process.execPath, [CLI, ...args.map(String)], { cwd: folder });
      const output = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (output[stream] += text));
      onTestFinished(() => void child.kill('SIGKILL'));
      return {
        child,
        output,
        done: new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output }))),
      };
    },
  };
}

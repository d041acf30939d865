// What the scripts share.
import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.cjs');

const scratchFolders: string[] = [];
process.on('exit', () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that is removed when the script ends. */
export function scratchFolder(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), name));
  scratchFolders.push(folder);
  return folder;
}

export type Word = string | number;

/** Runs a program, and gives its output. Throws unless it exits 0. */
export function execute(program: string, args: Word[], options: SpawnSyncOptions = {}): string {
  const { status, stdout, stderr, error } = spawnSync(program, args.map(String), {
    cwd: ROOT,
    maxBuffer: 2 ** 30,
    ...options,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} exited ${status}\n${error ?? stdout + stderr}`);
  return stdout;
}

export function hopesim(args: Word[], options?: SpawnSyncOptions): string {
  return execute(process.execPath, [CLI, ...args], options);
}

/** The paths of all files under a folder, relative to it. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

/** Makes a folder hold exactly `wanted`, among the files that `covers`. With --check, fails if it does not already. */
export function keepFresh(
  folder: string,
  wanted: Map<string, string>,
  covers: (name: string) => boolean,
  remedy: string,
): void {
  const path = (name: string) => join(ROOT, folder, name);
  const names = new Set([...wanted.keys(), ...filesUnder(path('')).filter(covers)]);
  const stale = [...names].filter(
    (name) => (existsSync(path(name)) ? readFileSync(path(name), 'utf8') : undefined) !== wanted.get(name),
  );
  if (process.argv.includes('--check')) {
    console.log(
      stale.length === 0 ? `${folder} is up to date.` : `Stale in ${folder}: ${stale.join(', ')}\nRun ${remedy}.`,
    );
    if (stale.length > 0) process.exitCode = 1;
    return;
  }
  for (const name of stale) {
    mkdirSync(dirname(path(name)), { recursive: true });
    const text = wanted.get(name);
    if (text === undefined) rmSync(path(name));
    else writeFileSync(path(name), text);
  }
  console.log(`${stale.length} of ${names.size} files in ${folder} changed.`);
}

export function markdownTable(columns: string[], rows: Word[][]): string {
  const line = (cells: Word[]) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(columns), line(columns.map(() => '---')), ...rows.map(line)].join('\n');
}

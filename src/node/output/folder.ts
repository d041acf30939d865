import {
  appendFileSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../text/problem.js';
import { onDisk } from '../files/disk.js';
import { breathe } from '../threads/breathe.js';
import { type Lock, lockFolder } from './lock.js';
import { checksum, type Listed, type Manifest, writeManifest } from './manifest.js';
import { changedByUser, checkPlan, notOurs, type OutputPlan } from './plan.js';

const WORK = '.hopesim-work';
const LOCK = 'in-use';
const MOST_HELD = 1 << 16;
/** A folder looks like a whole report only if it has these, so they go first and come back last. */
const COVERS = ['result.json', 'README.md', 'index.html'];

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds something, which is not ours to remove.
  }
}

/** A linked folder may be on another disk. */
function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    copyFileSync(from, to);
  }
}

function stateOf(file: string): string | undefined {
  const stats = onDisk(file, () => lstatSync(file, { throwIfNoEntry: false }));
  return stats && `${stats.size} ${stats.mtimeMs}`;
}

/**
 * An output folder. Files are made in a work folder inside it, and take their places together at `commit`,
 * so a run that fails leaves the previous report whole.
 */
export class OutputFolder {
  private readonly staged = new Set<string>();
  /** The files that will go, each as it was when the folder was checked. */
  private readonly previous: Map<string, string | undefined>;
  /** Set by the run that has finished what its checkpoint began. */
  checkpointSpent = false;

  constructor(
    readonly path: string,
    private readonly plan: OutputPlan,
    private readonly manifest: Manifest,
    private readonly lock: Lock,
  ) {
    const going = [...manifest.files.keys()].filter((name) => !plan.keep?.includes(name));
    this.previous = new Map(going.map((name) => [name, stateOf(join(path, name))]));
  }

  /** A path for work in progress. */
  work(name: string): string {
    if (this.lock.isLost)
      throw new InputError('another run took this folder over while this one was paused. Choose another --out.', {
        file: this.path,
      });
    return join(this.path, WORK, name);
  }

  /** The path of a file of the previous output, if it had one. */
  earlier(name: string): string | undefined {
    return this.previous.has(name) ? join(this.path, name) : undefined;
  }

  private requireReplaceable(name: string): void {
    const file = join(this.path, name);
    const state = stateOf(file);
    if (state !== undefined && state !== this.previous.get(name))
      throw this.previous.has(name) ? changedByUser(file) : notOurs(file);
  }

  /** Gives the path at which to make a file that will be committed under this name. */
  stage(name: string): string {
    this.requireReplaceable(name);
    this.staged.add(name);
    const file = this.work(join('files', name));
    onDisk(this.path, () => mkdirSync(dirname(file), { recursive: true }));
    return file;
  }

  write(name: string, content: string | Uint8Array): void {
    const file = this.stage(name);
    onDisk(join(this.path, name), () => writeFileSync(file, content));
  }

  /** Writes a file that may be too long to hold at once. Gives its text if that is no longer than `wanted`. */
  async writeParts(name: string, parts: Iterable<string>, wanted = 0): Promise<string | undefined> {
    const file = this.stage(name);
    let held = '';
    let isWhole = true;
    const flush = (): void =>
      onDisk(join(this.path, name), () => (isWhole ? writeFileSync : appendFileSync)(file, held));
    for (const part of parts) {
      held += part;
      if (held.length <= Math.max(wanted, MOST_HELD)) continue;
      flush();
      [held, isWhole] = ['', false];
      await breathe(this.plan.signal);
    }
    flush();
    return isWhole && held.length <= wanted ? held : undefined;
  }

  /** Puts the staged files in place of the previous ones, if there are any. */
  async commit(): Promise<void> {
    const { path, plan, manifest, staged, previous } = this;
    if (staged.size === 0) return;
    const at = (name: string): string => join(path, name);
    const made: [string, Listed][] = [];
    for (const name of staged)
      made.push([name, { checksums: [await checksum(this.work(join('files', name)), plan.signal)] }]);
    for (const name of [...previous.keys(), ...staged]) this.requireReplaceable(name);

    const coversLast = (names: Iterable<string>): string[] =>
      [...names].sort((a, b) => COVERS.indexOf(a) - COVERS.indexOf(b));
    for (const name of staged) onDisk(dirname(at(name)), () => mkdirSync(dirname(at(name)), { recursive: true }));
    writeManifest(path, plan.kind, [...manifest.files, ...made]);
    for (const name of coversLast(previous.keys()).reverse()) onDisk(at(name), () => rmSync(at(name), { force: true }));
    for (const name of coversLast(staged)) onDisk(at(name), () => move(this.work(join('files', name)), at(name)));
    writeManifest(path, plan.kind, [...[...manifest.files].filter(([name]) => !previous.has(name)), ...made]);
    for (const name of [...previous.keys()].sort().reverse()) {
      for (let folder = dirname(name); folder !== '.'; folder = dirname(folder)) removeIfEmpty(at(folder));
    }
    if (this.checkpointSpent) rmSync(this.work('checkpoint'), { force: true });
  }
}

/** Opens a folder, lets `fill` stage files in it, and commits them if it succeeds. */
export async function intoFolder<T>(
  path: string,
  plan: OutputPlan,
  fill: (folder: OutputFolder) => Promise<T>,
): Promise<T> {
  const created = onDisk(path, () => mkdirSync(path, { recursive: true })) !== undefined;
  const work = join(path, WORK);
  const lock = await lockFolder(path, join(work, LOCK), plan.signal);
  try {
    const folder = new OutputFolder(path, plan, await checkPlan(path, plan), lock);
    const made = await fill(folder);
    await folder.commit();
    return made;
  } finally {
    if (!lock.isLost) {
      // Work in progress stays only if there is a checkpoint to resume from.
      const spent = existsSync(join(work, 'checkpoint')) || !existsSync(work) ? [] : readdirSync(work);
      for (const name of spent) if (name !== LOCK) rmSync(join(work, name), { recursive: true, force: true });
      lock.release();
      removeIfEmpty(work);
      if (created) removeIfEmpty(path);
    }
  }
}

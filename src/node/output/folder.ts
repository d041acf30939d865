import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../text/problem.js';
import { onDisk, replaceFile } from '../files/disk.js';

/** Lists the files that hopesim wrote, which are the only ones that it will replace or delete. */
const MANIFEST = '.hopesim-files';
const WORK = '.hopesim-work';
/** A folder looks like a whole report only if it has these, so they go first and come back last. */
const COVERS = ['result.json', 'README.md', 'index.html'];
/** A lock from another machine cannot be checked, so it counts while it is touched this often. */
const LOCK_MILLISECONDS = 60_000;

export const SHARD_FILE = 'shard.bin';

/** One kind of output never replaces another. */
function kindOf(names: string[]): string {
  if (names.includes(SHARD_FILE)) return 'a shard';
  return names.includes('result.json') ? "a run's report" : "another command's pages";
}

const heldHere = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds something, which is not ours to remove.
  }
}

/**
 * An output folder. Files are made in a work folder inside it, and take their places together at `commit`,
 * so a run that fails leaves the previous report whole.
 */
export class OutputFolder {
  private readonly staged = new Set<string>();
  private readonly kept: string[] = [];
  private readonly owned: Set<string>;
  private readonly kind: string;
  /** Set by the run that has finished what its checkpoint began. */
  checkpointSpent = false;
  private readonly created: boolean;
  private readonly identity: string;
  private readonly heartbeat: NodeJS.Timeout;

  /** `planned` are files that will surely be written, so that a clash shows before any work is done. */
  constructor(
    readonly path: string,
    planned: string[] = [],
  ) {
    this.created = onDisk(path, () => mkdirSync(path, { recursive: true })) !== undefined;
    this.identity = `${statSync(path).dev} ${statSync(path).ino}`;
    onDisk(path, () => this.lock());
    this.heartbeat = setInterval(
      () => existsSync(this.work('lock')) && utimesSync(this.work('lock'), new Date(), new Date()),
      LOCK_MILLISECONDS / 6,
    ).unref();
    const manifest = join(path, MANIFEST);
    const listed = existsSync(manifest) ? readFileSync(manifest, 'utf8').split(/\r?\n/) : [];
    this.owned = new Set(listed.filter((name) => this.holds(name)));
    this.kind = kindOf(listed);
    try {
      if (planned.length > 0) this.requireKind(planned);
      for (const name of planned) this.claim(name);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** A path for work in progress. */
  work(name: string): string {
    return join(this.path, WORK, name);
  }

  /** Report folders get passed around, so a listed name must be a file that really lies inside this one. */
  private holds(name: string): boolean {
    const file = join(this.path, name);
    if (!existsSync(file) || lstatSync(file).isDirectory()) return false;
    return (
      join(realpathSync(dirname(file)), basename(file)) === join(realpathSync(this.path), name) &&
      !name.split(/[/\\]/).includes('..')
    );
  }

  private lock(): void {
    const lock = this.work('lock');
    mkdirSync(dirname(lock), { recursive: true });
    const busy = new InputError('another run is writing to this folder. Wait for it, or choose another --out.', {
      file: this.path,
    });
    if (heldHere.has(this.identity)) throw busy;
    if (existsSync(lock)) {
      const [pid, host] = readFileSync(lock, 'utf8').split(' ');
      const age = Date.now() - statSync(lock).mtimeMs;
      // An empty lock is one that is being written, or whose writer was killed just then.
      if (host === hostname() ? isRunning(Number(pid)) : age < (host ? LOCK_MILLISECONDS : 1000)) throw busy;
      rmSync(lock, { force: true });
    }
    try {
      writeFileSync(lock, `${process.pid} ${hostname()}`, { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') throw busy;
      rmSync(dirname(lock), { recursive: true, force: true });
      throw error;
    }
    heldHere.add(this.identity);
  }

  private requireKind(names: Iterable<string>): void {
    if (this.owned.size === 0 || kindOf([...names]) === this.kind) return;
    throw new InputError(`this folder holds ${this.kind}, which would be lost. Choose another --out, or delete it.`, {
      file: this.path,
    });
  }

  private claim(name: string): void {
    const file = join(this.path, name);
    if (!this.owned.has(name) && onDisk(file, () => lstatSync(file, { throwIfNoEntry: false }))) {
      throw new InputError(
        'hopesim did not write this file, and will not replace it. Move it, or choose another --out.',
        { file },
      );
    }
  }

  /** Gives the path at which to make a file that will be committed under this name. */
  stage(name: string): string {
    this.claim(name);
    this.staged.add(name);
    const file = this.work(join('files', name));
    onDisk(this.path, () => mkdirSync(dirname(file), { recursive: true }));
    return file;
  }

  write(name: string, content: string | Uint8Array): void {
    const file = this.stage(name);
    onDisk(join(this.path, name), () => writeFileSync(file, content));
  }

  /** Carries a file of the previous report over, if it had one. */
  keep(name: string): void {
    if (this.owned.delete(name) && existsSync(join(this.path, name))) this.kept.push(name);
  }

  /** Puts the staged files in place of the previous ones. */
  commit(): void {
    this.requireKind(this.staged);
    const at = (name: string): string => join(this.path, name);
    const list = (names: Iterable<string>): void =>
      replaceFile(
        at(MANIFEST),
        [
          '# Written by hopesim, which replaces only these files.',
          ...[...new Set([...names, ...this.kept])].sort(),
          '',
        ].join('\n'),
      );
    const coversLast = (names: Iterable<string>): string[] =>
      [...names].sort((a, b) => COVERS.indexOf(a) - COVERS.indexOf(b));
    for (const name of this.staged) onDisk(dirname(at(name)), () => mkdirSync(dirname(at(name)), { recursive: true }));
    list([...this.owned, ...this.staged]);
    for (const name of coversLast(this.owned).reverse()) onDisk(at(name), () => rmSync(at(name), { force: true }));
    for (const name of coversLast(this.staged))
      onDisk(at(name), () => renameSync(this.work(join('files', name)), at(name)));
    list(this.staged);
    for (const name of [...this.owned].sort().reverse()) {
      for (let folder = dirname(name); folder !== '.'; folder = dirname(folder)) removeIfEmpty(at(folder));
    }
    if (this.checkpointSpent) rmSync(this.work('checkpoint'), { force: true });
  }

  /** Lets go of the folder. Work in progress stays only if there is a checkpoint to resume from. */
  close(): void {
    clearInterval(this.heartbeat);
    heldHere.delete(this.identity);
    rmSync(this.work(existsSync(this.work('checkpoint')) ? 'lock' : ''), { recursive: true, force: true });
    if (this.created) removeIfEmpty(this.path);
  }
}

/** Opens a folder, lets `fill` stage files in it, and commits them if it succeeds. */
export async function intoFolder<T>(
  path: string,
  planned: string[],
  fill: (folder: OutputFolder) => Promise<T>,
): Promise<T> {
  const folder = new OutputFolder(path, planned);
  try {
    const made = await fill(folder);
    folder.commit();
    return made;
  } finally {
    folder.close();
  }
}

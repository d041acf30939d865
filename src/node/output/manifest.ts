import { closeSync, existsSync, lstatSync, openSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { onDisk, replaceFile } from '../files/disk.js';
import { breathe } from '../threads/breathe.js';

/** Lists the files that hopesim wrote in a folder, each with a checksum, so that it knows which it may replace. */
export const MANIFEST = '.hopesim-files';
export const SHARD_FILE = 'shard.bin';

/** The command that wrote a folder, or "shard", or "sobol". */
export type OutputKind = string;

export interface Listed {
  /** Two while the file is being replaced. None in a list from before there were checksums. */
  checksums: string[];
}

export interface Manifest {
  kind: OutputKind | undefined;
  files: Map<string, Listed>;
  writtenAt: number;
}

const PIECE = 1 << 18;
/** Copying a folder gives its files times this far apart. */
const COPYING_MILLISECONDS = 2000;
const CHART_FILE = /(^|\/)charts\/[\w-]+\.(csv|svg|vl\.json|png)$/;
const CHECKSUM = /\t([\da-f]{8})$/;
const CARRIAGE_RETURN = 13;

/** What a list that does not give its kind was written by. */
const TELLTALES = {
  [SHARD_FILE]: 'shard',
  'result.json': 'run',
  'charts.js': 'site',
  'career.csv': 'replay',
  ...Object.fromEntries(['check', 'tune', 'audit', 'sensitivity', 'sobol'].map((kind) => [`${kind}.json`, kind])),
};

export async function checksum(file: string, signal?: AbortSignal, keep?: (byte: number) => boolean): Promise<string> {
  const handle = onDisk(file, () => openSync(file, 'r'));
  const piece = Buffer.allocUnsafe(Math.min(PIECE, statSync(file).size + 1));
  let sum = 0;
  try {
    for (let length = piece.length; length === piece.length; await breathe(signal)) {
      length = readSync(handle, piece);
      const bytes = piece.subarray(0, length);
      sum = crc32(keep ? bytes.filter(keep) : bytes, sum);
    }
  } finally {
    closeSync(handle);
  }
  return sum.toString(16).padStart(8, '0');
}

/** Report folders get passed around, so a listed name must be a file inside this one. Only charts may lie behind a link. */
function holds(folder: string, name: string): boolean {
  const file = join(folder, name);
  if (name.split(/[/\\]/).includes('..') || !existsSync(file) || !lstatSync(file).isFile()) return false;
  return CHART_FILE.test(name) || realpathSync(dirname(file)) === dirname(join(realpathSync(folder), name));
}

/** Gives only the files that are still there. */
export function readManifest(folder: string): Manifest {
  const file = join(folder, MANIFEST);
  if (!existsSync(file)) return { kind: undefined, files: new Map(), writtenAt: 0 };
  const text = onDisk(file, () => readFileSync(file, 'utf8'));
  const lines = text.split(/\r?\n/);
  const files = new Map<string, Listed>();
  for (const line of lines) {
    const [name, sum] = line.split(CHECKSUM);
    if (holds(folder, name))
      files.set(name, { checksums: [...(files.get(name)?.checksums ?? []), ...(sum ? [sum] : [])] });
  }
  const kind =
    /^# Kind: (\w+)/m.exec(text)?.[1] ??
    Object.entries(TELLTALES).find(([name]) => lines.includes(name))?.[1] ??
    'odds';
  return { kind: files.size > 0 ? kind : undefined, files, writtenAt: statSync(file).mtimeMs };
}

export function writeManifest(folder: string, kind: OutputKind, files: [string, Listed][]): void {
  const lines = files.flatMap(([name, { checksums }]) =>
    checksums.length > 0 ? checksums.map((sum) => `${name}\t${sum}`) : [name],
  );
  const head = [
    '# Written by hopesim, which replaces these files only while they are as it wrote them.',
    `# Kind: ${kind}`,
  ];
  replaceFile(join(folder, MANIFEST), [...head, ...[...new Set(lines)].sort(), ''].join('\n'));
}

/** Git may have changed the line ends, which is nobody's work. */
export async function isAsWritten(
  folder: string,
  name: string,
  manifest: Manifest,
  signal?: AbortSignal,
): Promise<boolean> {
  const file = join(folder, name);
  const { checksums = [] } = manifest.files.get(name) ?? {};
  if (checksums.length === 0) return statSync(file).mtimeMs <= manifest.writtenAt + COPYING_MILLISECONDS;
  return (
    checksums.includes(await checksum(file, signal)) ||
    checksums.includes(await checksum(file, signal, (byte) => byte !== CARRIAGE_RETURN))
  );
}

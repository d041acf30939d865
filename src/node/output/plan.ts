import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../text/problem.js';
import { onDisk } from '../files/disk.js';
import { isAsWritten, type Manifest, type OutputKind, readManifest } from './manifest.js';

/** What a command will put in a folder, so that anything it would destroy shows before a career is played. */
export interface OutputPlan {
  kind: OutputKind;
  /** Whether a file of this name may be written. */
  writes?(name: string): boolean;
  /** In a site: the folder of each report. */
  subfolders?: string[];
  /** The files that the command reads. */
  inputs?: (string | undefined)[];
  /** Files of the previous output that stay as they are. */
  keep?: string[];
  signal?: AbortSignal;
}

/** The ways in which a report's files can be asked for. */
export interface ReportForm {
  /** False writes only the CSVs. */
  charts?: boolean;
  png?: boolean;
}

/** Whether a name is that of a report's page, or of one of its charts. */
export function isPageFile(name: string, { charts, png }: ReportForm, isChart = (_: string): boolean => true): boolean {
  const [, chart, ending] = /^charts\/(.+?)\.(csv|svg|vl\.json|png)$/.exec(name) ?? [];
  const isDrawn = chart !== undefined && (ending !== 'png' || !!png) && isChart(chart);
  return charts !== false && (isDrawn || ['index.html', 'README.md', 'charts'].includes(name));
}

export function notOurs(file: string): InputError {
  return new InputError('hopesim did not write this file, and will not replace it. Move it, or choose another --out.', {
    file,
  });
}

export function changedByUser(file: string): InputError {
  const reason =
    'this file has been changed since hopesim wrote it, and would be lost. Move or delete it, or choose another --out.';
  return new InputError(reason, { file });
}

function identity(file: string): string | undefined {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
}

/** The names in the folders that will be written to, but not those folders' own. */
function namesIn(path: string, subfolders: string[]): string[] {
  const isFolder = (name: string): boolean =>
    statSync(join(path, name), { throwIfNoEntry: false })?.isDirectory() ?? false;
  const inside = (name: string): string[] =>
    readdirSync(join(path, name)).flatMap((entry) => {
      const child = name ? `${name}/${entry}` : entry;
      return (entry === 'charts' || subfolders.includes(child)) && isFolder(child) ? inside(child) : [child];
    });
  return isFolder('') ? inside('') : [];
}

const KIND_NAMES: Record<string, string> = {
  run: "a run's report",
  shard: 'a shard',
  site: 'a site',
  sobol: 'the output of "sensitivity --global"',
};

/** Refuses a plan that would lose anything. Gives the folder's list of files. */
export async function checkPlan(path: string, plan: OutputPlan): Promise<Manifest> {
  const { kind, writes, subfolders = [], inputs = [], keep = [], signal } = plan;
  const manifest = readManifest(path);
  if (manifest.kind !== undefined && manifest.kind !== kind) {
    const held = KIND_NAMES[manifest.kind] ?? `the output of "${manifest.kind}"`;
    throw new InputError(`this folder holds ${held}, which would be lost. Choose another --out, or delete it.`, {
      file: path,
    });
  }
  const read = new Set(inputs.flatMap((file) => (file && identity(file)) || []));
  for (const name of manifest.files.keys()) {
    const file = join(path, name);
    if (keep.includes(name)) continue;
    if (read.has(identity(file) ?? ''))
      throw new InputError('this file is an input, and the new output would replace it. Choose another --out.', {
        file,
      });
    if (!(await isAsWritten(path, name, manifest, signal))) throw changedByUser(file);
  }
  const clash = onDisk(path, () => namesIn(path, subfolders)).find(
    (name) => !manifest.files.has(name) && !keep.includes(name) && (subfolders.includes(name) || writes?.(name)),
  );
  if (clash !== undefined) throw notOurs(join(path, clash));
  return manifest;
}

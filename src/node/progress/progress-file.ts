import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Run, RunChoices, Shard } from '../../analysis/run.js';
import type { Purpose } from '../../scenario/purpose.js';
import type { ScenarioOptions } from '../../scenario/scenario.js';
import { gameModules } from '../../simulate/executor.js';
import type { Totals } from '../../simulate/totals.js';
import { InputError } from '../../text/problem.js';
import { VERSION } from '../../text/version.js';
import { onDisk, replaceFile } from '../files/disk.js';

/** All that is needed to read a scenario again, without its files. */
export interface Source extends Pick<ScenarioOptions, 'file' | 'careers' | 'seed' | 'set'> {
  text: string;
  purpose?: Purpose;
  /** The text of each rules file that it names. */
  files: Record<string, string>;
}

/** A run's finished blocks: a checkpoint, or a whole shard. Only the version that wrote one reads it. */
export interface Progress {
  version: string;
  fingerprint: string;
  source: Source;
  choices: RunChoices;
  shard?: Shard;
  /** For each group that has any careers. */
  totals: (Totals | undefined)[];
  /** The length of `careers.csv` so far. */
  rowBytes: number;
}

const digest = (content: string | Uint8Array): Buffer => createHash('sha256').update(content).digest();

/** Equal for two runs only if their blocks can be added together and give the same report. */
export function fingerprint({ scenario, groups }: Run, { precision, versus }: RunChoices): string {
  const { game, careers, maxCareers, title, description, claims, report } = scenario;
  const module = gameModules.get(game);
  const code = module && digest(readFileSync(new URL(module))).toString('hex');
  const work = groups.map(({ group }) => digest(JSON.stringify(group)).toString('hex'));
  return digest(
    JSON.stringify([
      VERSION,
      game.name,
      code,
      careers,
      maxCareers,
      title,
      description,
      claims,
      report,
      precision,
      versus?.toLowerCase(),
      work,
    ]),
  ).toString('hex');
}

export function encodeProgress(progress: Progress): Uint8Array {
  const body = serialize(progress);
  return Buffer.concat([digest(body), body]);
}

export function saveProgress(file: string, progress: Progress): void {
  replaceFile(file, encodeProgress(progress));
}

export function loadProgress(file: string): Progress {
  const bytes = onDisk(file, () => readFileSync(file));
  const body = bytes.subarray(32);
  if (!digest(body).equals(bytes.subarray(0, 32)))
    throw new InputError('this file is damaged or incomplete. Delete it and play that part again.', { file });
  const progress: Progress = deserialize(body);
  if (progress.version !== VERSION) {
    throw new InputError(
      `hopesim ${progress.version} wrote this, and this is ${VERSION}. Use one version throughout.`,
      { file },
    );
  }
  return progress;
}

export function restore(run: Run, { totals }: Progress): void {
  totals.forEach((each, group) => {
    if (each) run.groups[group].add(each);
  });
}

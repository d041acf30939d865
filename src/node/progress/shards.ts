import { appendFileSync, createReadStream, existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../analysis/result.js';
import { Run } from '../../analysis/run.js';
import type { Game } from '../../kit/game.js';
import type { Scenario } from '../../scenario/scenario.js';
import { InputError } from '../../text/problem.js';
import { onDisk } from '../files/disk.js';
import { readSource } from '../files/source.js';
import { intoFolder, SHARD_FILE } from '../output/folder.js';
import type { PublishOptions } from '../output/publish.js';
import { publishResult, ROWS_FILE, reportFiles, rowsHeader } from '../output/run-folder.js';
import { fingerprint, loadProgress, restore } from './progress-file.js';

interface Part {
  folder: string;
  index: number;
  rowBytes: number;
}

export interface Gathered {
  run: Run;
  /** In the shards' order. */
  parts: Part[];
  perCareer: boolean;
}

/** Adds up the shards' totals, one file at a time. Refuses a set with one missing, repeated or foreign. */
export function gatherShards(folders: string[], game?: Game): Gathered {
  let first: { run: Run; fingerprint: string; count: number; perCareer: boolean } | undefined;
  const parts: Part[] = [];
  for (const folder of folders) {
    const refuse = (reason: string): never => {
      throw new InputError(reason, { file: folder });
    };
    if (!existsSync(join(folder, SHARD_FILE)))
      refuse('there is no finished shard here. Give the --out folders of "run --shard K/N".');
    const saved = loadProgress(join(folder, SHARD_FILE));
    const { index, count } = saved.shard ?? refuse('this is not a shard.');
    if (!first) {
      const run = new Run(readSource(saved.source, game), saved.choices);
      first = { run, fingerprint: fingerprint(run, saved.choices), count, perCareer: saved.choices.perCareer ?? false };
    }
    if (saved.fingerprint !== first.fingerprint || count !== first.count) {
      refuse(
        `this shard is from another run than ${parts.length > 0 ? folders[0] : 'the game given'}. All need the same scenario, options and number of shards.`,
      );
    }
    const twin = parts.find((part) => part.index === index);
    if (twin) refuse(`this is shard ${index}/${count} again, which ${twin.folder} already gave. Leave one out.`);
    if (first.perCareer && statSync(join(folder, ROWS_FILE), { throwIfNoEntry: false })?.size !== saved.rowBytes) {
      refuse(`its ${ROWS_FILE} is missing or has changed. Play this shard again.`);
    }
    restore(first.run, saved);
    parts.push({ folder, index, rowBytes: saved.rowBytes });
  }
  if (!first) throw new InputError('give the folders of the shards to merge.');
  const given = new Set(parts.map((part) => part.index));
  const missing = Array.from({ length: first.count }, (_, index) => index + 1).filter((index) => !given.has(index));
  if (missing.length > 0) {
    throw new InputError(
      `of ${first.count} shards, these are missing: ${missing.slice(0, 20).join(', ')}${missing.length > 20 ? ' and more' : ''}. Play them, and give every folder.`,
    );
  }
  return { run: first.run, parts: parts.sort((a, b) => a.index - b.index), perCareer: first.perCareer };
}

async function joinRows(file: string, parts: Part[], scenario: Scenario, signal?: AbortSignal): Promise<void> {
  const header = rowsHeader(scenario);
  onDisk(file, () => writeFileSync(file, header));
  for (const { folder } of parts) {
    for await (const chunk of createReadStream(join(folder, ROWS_FILE), {
      start: Buffer.byteLength(header),
      highWaterMark: 1 << 20,
    })) {
      signal?.throwIfAborted();
      onDisk(file, () => appendFileSync(file, chunk));
    }
  }
}

/** Writes the report that one plain run would have. */
export function mergeToFolder(
  { run, parts, perCareer }: Gathered,
  out: string,
  options: PublishOptions,
): Promise<Result> {
  return intoFolder(out, reportFiles({ ...options, perCareer }), async (folder) => {
    if (perCareer) await joinRows(folder.stage(ROWS_FILE), parts, run.scenario, options.signal);
    const result = run.result();
    await publishResult(folder, result, run.scenario.game, options);
    return result;
  });
}

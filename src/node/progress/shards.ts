import { appendFileSync, createReadStream, existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../analysis/result.js';
import { Run, type RunChoices } from '../../analysis/run.js';
import type { Game } from '../../kit/game.js';
import type { Scenario } from '../../scenario/scenario.js';
import { InputError } from '../../text/problem.js';
import { onDisk } from '../files/disk.js';
import { readSource } from '../files/source.js';
import { intoFolder } from '../output/folder.js';
import { SHARD_FILE } from '../output/manifest.js';
import type { PublishOptions } from '../output/publish.js';
import { publishResult, ROWS_FILE, runWrites } from '../output/result-files.js';
import { rowsHeader } from '../output/run-folder.js';
import { breathe } from '../threads/breathe.js';
import { fingerprint, loadProgress, restore } from './progress-file.js';
import { keepTotals } from './resume.js';

interface Part {
  folder: string;
  index: number;
  rowBytes: number;
}

export interface Gathered {
  run: Run;
  /** In the shards' order. */
  parts: Part[];
  choices: RunChoices;
}

/** Adds up the shards' totals, one file at a time. Refuses a set with one missing, repeated or foreign. */
export function gatherShards(folders: string[], game?: Game): Gathered {
  let first: { run: Run; fingerprint: number; count: number; choices: RunChoices } | undefined;
  const parts: Part[] = [];
  for (const folder of folders) {
    const refuse = (reason: string): never => {
      throw new InputError(reason, { file: folder });
    };
    if (!existsSync(join(folder, SHARD_FILE)))
      refuse('there is no finished shard here. Give the --out folders of "run --shard K/N".');
    const saved = loadProgress(join(folder, SHARD_FILE));
    const { index, count, source, choices } = saved.shard ?? refuse('this is not a shard.');
    if (!first) {
      const run = new Run(readSource(source, game), choices);
      first = { run, fingerprint: fingerprint(run, choices), count, choices };
    }
    if (
      saved.fingerprint !== first.fingerprint ||
      count !== first.count ||
      saved.careers !== first.run.scenario.careers
    ) {
      refuse(
        `this shard is from another run than ${parts.length > 0 ? folders[0] : 'the game given'}. All need the same scenario, options and number of shards.`,
      );
    }
    const twin = parts.find((part) => part.index === index);
    if (twin) refuse(`this is shard ${index}/${count} again, which ${twin.folder} already gave. Leave one out.`);
    if (choices.perCareer && statSync(join(folder, ROWS_FILE), { throwIfNoEntry: false })?.size !== saved.rowBytes) {
      refuse(`its ${ROWS_FILE} is missing or has changed. Play this shard again.`);
    }
    restore(first.run, saved);
    parts.push({ folder, index, rowBytes: saved.rowBytes });
  }
  if (!first) throw new InputError('give the folders of the shards to merge.');
  const present = new Set(parts.map((part) => part.index));
  const missing = Array.from({ length: first.count }, (_, index) => index + 1).filter((index) => !present.has(index));
  if (missing.length > 0) {
    throw new InputError(
      `of ${first.count} shards, these are missing: ${missing.slice(0, 20).join(', ')}${missing.length > 20 ? ' and more' : ''}. Play them, and give every folder.`,
    );
  }
  return { run: first.run, parts: parts.sort((a, b) => a.index - b.index), choices: first.choices };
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
  { run, parts, choices }: Gathered,
  out: string,
  options: PublishOptions,
): Promise<Result> {
  const { perCareer } = choices;
  const plan = { kind: 'run', writes: runWrites(run.scenario, { ...options, perCareer }), signal: options.signal };
  return intoFolder(out, plan, async (folder) => {
    if (perCareer) await joinRows(folder.stage(ROWS_FILE), parts, run.scenario, options.signal);
    const result = await run.resultInSteps(() => breathe(options.signal));
    await publishResult(folder, result, run.scenario.game, options);
    keepTotals(folder, run, choices);
    return result;
  });
}

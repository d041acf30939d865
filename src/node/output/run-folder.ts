import { appendFileSync, existsSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import type { Result } from '../../analysis/result.js';
import { Run, type RunChoices, type Shard } from '../../analysis/run.js';
import type { Game } from '../../kit/game.js';
import { runReport, runSummary } from '../../report/run/report.js';
import { cellColumns } from '../../report/run/tables.js';
import type { Scenario } from '../../scenario/scenario.js';
import { type Playing, Unplayable } from '../../simulate/simulation.js';
import { csvText } from '../../text/csv.js';
import { InputError } from '../../text/problem.js';
import { VERSION } from '../../text/version.js';
import { onDisk } from '../files/disk.js';
import {
  encodeProgress,
  fingerprint,
  loadProgress,
  type Progress,
  restore,
  type Source,
  saveProgress,
} from '../progress/progress-file.js';
import { ChartThread } from '../threads/chart-thread.js';
import { intoFolder, type OutputFolder, SHARD_FILE } from './folder.js';
import { PAGE_FILES, type PublishOptions, publish } from './publish.js';

/** Plays a scenario into a report folder, saving its progress as it goes. */

export const ROWS_FILE = 'careers.csv';
const CHECKPOINT_MILLISECONDS = 1000;

export interface FolderOptions extends RunChoices, Playing, Omit<PublishOptions, 'site'> {
  out: string;
  shard?: Shard;
  resume?: boolean;
  /** Told of things that the user should know, such as a precision not reached. */
  notify?(message: string): void;
}

export function reportFiles({ charts = true, perCareer }: Pick<FolderOptions, 'charts' | 'perCareer'>): string[] {
  return [
    'result.json',
    'summary.csv',
    'differences.csv',
    ...(charts ? PAGE_FILES : []),
    ...(perCareer ? [ROWS_FILE] : []),
  ];
}

export function rowsHeader(scenario: Scenario): string {
  return csvText([[...cellColumns(scenario), 'career', ...scenario.metrics]]);
}

export async function publishResult(
  folder: OutputFolder,
  result: Result,
  game: Game,
  options: PublishOptions,
): Promise<void> {
  await publish(folder, options.charts === false ? runSummary(result, game) : runReport(result, game), options);
  const file = folder.stage(options.site ? `${options.site.folder}/result.json` : 'result.json');
  // A cell at a time, as a large sweep's would be a very long string.
  const { cells, ...rest } = result;
  onDisk(folder.path, () => {
    writeFileSync(file, `${JSON.stringify(rest).slice(0, -1)},"cells":[\n`);
    cells.forEach((cell, index) => {
      appendFileSync(file, `${JSON.stringify(cell)}${index < cells.length - 1 ? ',' : ']}'}\n`);
    });
  });
}

/** Brings a run back to its checkpoint, and gives the length of its rows then. */
function resumed(
  run: Run,
  checkpoint: string,
  { fingerprint: wanted, shard }: Progress,
  rows: string | undefined,
): number {
  const saved = loadProgress(checkpoint);
  if (saved.fingerprint !== wanted || JSON.stringify(saved.shard) !== JSON.stringify(shard)) {
    throw new InputError(
      'the unfinished run here had another scenario or other options. Repeat them exactly, or leave out --resume to start afresh.',
      { file: checkpoint },
    );
  }
  if (rows && (statSync(rows, { throwIfNoEntry: false })?.size ?? 0) < saved.rowBytes) {
    throw new InputError('the unfinished rows are missing. Leave out --resume to start afresh.', { file: rows });
  }
  restore(run, saved);
  return saved.rowBytes;
}

/** Gives the result, or nothing for a shard. */
export function runToFolder(scenario: Scenario, source: Source, options: FolderOptions): Promise<Result | undefined> {
  const { out, shard, versus, precision, perCareer, notify } = options;
  const choices = { versus, precision, perCareer };
  const run = new Run(scenario, choices);
  return intoFolder(out, shard ? [SHARD_FILE] : reportFiles(options), async (folder) => {
    const checkpoint = folder.work('checkpoint');
    const rows = perCareer ? folder.stage(ROWS_FILE) : undefined;
    const header = rowsHeader(scenario);
    let rowBytes = 0;
    let print: string | undefined;
    const progress = (): Progress => {
      print ??= fingerprint(run, choices);
      const totals = run.groups.map((group) => (group.careers > 0 ? group.totals : undefined));
      return { version: VERSION, fingerprint: print, source, choices, shard, totals, rowBytes };
    };

    if (options.resume && existsSync(checkpoint)) rowBytes = resumed(run, checkpoint, progress(), rows);
    else if (options.resume) notify?.(`There is no unfinished run in ${out}, so this one starts from the beginning.`);
    else if (existsSync(checkpoint)) {
      notify?.(`Starting afresh. --resume would have gone on from the unfinished run in ${out}.`);
      rmSync(checkpoint);
    }
    if (rows) onDisk(out, () => (rowBytes > 0 ? truncateSync(rows, rowBytes) : writeFileSync(rows, header)));
    rowBytes ||= Buffer.byteLength(header);

    let due = performance.now() + CHECKPOINT_MILLISECONDS;
    const save = (): void => {
      const start = performance.now();
      saveProgress(checkpoint, progress());
      // Large totals are saved less often, so that saving takes at most a hundredth of the time.
      due = performance.now() + Math.max(CHECKPOINT_MILLISECONDS, 100 * (performance.now() - start));
    };
    const onPiece = (piece: Uint8Array | undefined): void => {
      if (rows && piece) onDisk(out, () => appendFileSync(rows, piece));
      rowBytes += piece?.length ?? 0;
      if (performance.now() > due) save();
    };
    const drawsMuch = options.charts !== false && !shard && scenario.report.charts.length > 3;
    const chartThread = drawsMuch && options.executor.threads > 1 ? new ChartThread() : undefined;
    try {
      await (shard ? run.playShard(shard, { ...options, onPiece }) : run.play({ ...options, onPiece }));
      folder.checkpointSpent = true;
      if (shard) return void folder.write(SHARD_FILE, encodeProgress(progress()));
      for (const warning of run.warnings) notify?.(warning);
      const result = run.result();
      await publishResult(folder, result, scenario.game, { ...options, chartThread });
      return result;
    } catch (error) {
      if (error instanceof Unplayable) rmSync(checkpoint, { force: true });
      else if (options.signal?.aborted) save();
      throw error;
    } finally {
      chartThread?.close();
    }
  });
}

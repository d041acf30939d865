import { appendFileSync, existsSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import type { Result } from '../../analysis/result.js';
import { Run, type RunChoices, type Shard } from '../../analysis/run.js';
import { cellColumns } from '../../report/run/tables.js';
import type { Scenario } from '../../scenario/scenario.js';
import { type Playing, Unplayable } from '../../simulate/simulation.js';
import { csvText } from '../../text/csv.js';
import { onDisk } from '../files/disk.js';
import { inputsOf, type Source } from '../files/source.js';
import { type Progress, saveProgress } from '../progress/progress-file.js';
import { keepTotals, progressOf, resume } from '../progress/resume.js';
import { breathe } from '../threads/breathe.js';
import { ChartThread } from '../threads/chart-thread.js';
import { intoFolder } from './folder.js';
import { SHARD_FILE } from './manifest.js';
import type { OutputPlan } from './plan.js';
import type { PublishOptions } from './publish.js';
import { publishResult, ROWS_FILE, runWrites } from './result-files.js';

/** Plays a scenario into a report folder, saving its progress as it goes. */

const CHECKPOINT_MILLISECONDS = 1000;
const MANY_CELLS = 20;

export interface FolderOptions extends RunChoices, Playing, Omit<PublishOptions, 'site'> {
  out: string;
  shard?: Shard;
  resume?: boolean;
}

export function rowsHeader(scenario: Scenario): string {
  return csvText([[...cellColumns(scenario), 'career', ...scenario.metrics]]);
}

export function runPlan(scenario: Scenario, source: Source, options: FolderOptions): OutputPlan {
  const { shard, perCareer, signal } = options;
  const ofShard = (name: string): boolean => name === SHARD_FILE || (name === ROWS_FILE && !!perCareer);
  const inputs = inputsOf(source);
  return shard
    ? { kind: 'shard', writes: ofShard, inputs, signal }
    : { kind: 'run', writes: runWrites(scenario, options), inputs, signal };
}

/** Gives the result, or nothing for a shard. */
export function runToFolder(scenario: Scenario, source: Source, options: FolderOptions): Promise<Result | undefined> {
  const { out, shard, versus, precision, perCareer, notify, signal } = options;
  const choices = { versus, precision, perCareer };
  const run = new Run(scenario, choices);
  return intoFolder(out, runPlan(scenario, source, options), async (folder) => {
    const checkpoint = (): string => folder.work('checkpoint');
    const rows = perCareer ? folder.stage(ROWS_FILE) : undefined;
    let rowBytes = 0;
    let about: Progress | undefined;
    const progress = (): Progress => {
      about ??= { ...progressOf(run, choices), shard: shard && { ...shard, source, choices } };
      return { ...about, rowBytes };
    };

    if (options.resume) rowBytes = resume(run, folder, progress(), rows, notify);
    else if (existsSync(checkpoint())) {
      notify?.(`Starting afresh. --resume would have gone on from the unfinished run in ${out}.`);
      rmSync(checkpoint());
    }
    if (rows) {
      const header = rowsHeader(scenario);
      onDisk(out, () => (rowBytes > 0 ? truncateSync(rows, rowBytes) : writeFileSync(rows, header)));
      rowBytes ||= Buffer.byteLength(header);
    }

    let due = performance.now() + CHECKPOINT_MILLISECONDS;
    const save = (): void => {
      const start = performance.now();
      saveProgress(checkpoint(), progress(), run);
      // Large totals are saved less often, so that saving takes at most a hundredth of the time.
      due = performance.now() + Math.max(CHECKPOINT_MILLISECONDS, 100 * (performance.now() - start));
    };
    const onPiece = (piece: Uint8Array | undefined): void => {
      if (piece) onDisk(out, () => appendFileSync(folder.work(`files/${ROWS_FILE}`), piece));
      rowBytes += piece?.length ?? 0;
      if (performance.now() > due) save();
    };
    const isLarge = scenario.cells.length > MANY_CELLS;
    const sharesDrawing = options.charts !== false && !shard && options.executor.threads > 1;
    // V8's own compiling keeps a second core busy through a short run, so on two a second Vega pays only for many charts.
    const fewCharts = options.executor.threads > 2 ? 3 : 20;
    const drawsEarly = sharesDrawing && !isLarge && scenario.report.charts.length > fewCharts;
    let chartThread = drawsEarly ? new ChartThread() : undefined;
    try {
      await (shard ? run.playShard(shard, { ...options, onPiece }) : run.play({ ...options, onPiece }));
      folder.checkpointSpent = true;
      // A large result has more use for the workers' memory than the next scenario has for their being warm.
      if (isLarge) options.executor.close();
      if (isLarge && sharesDrawing) chartThread = new ChartThread(true);
      if (shard) return void saveProgress(folder.stage(SHARD_FILE), progress(), run);
      for (const warning of run.warnings) notify?.(warning);
      const result = await run.resultInSteps(() => breathe(signal));
      await publishResult(folder, result, scenario.game, { ...options, chartThread });
      keepTotals(folder, run, choices);
      return result;
    } catch (error) {
      if (error instanceof Unplayable) rmSync(checkpoint(), { force: true });
      else if (signal?.aborted) save();
      throw error;
    } finally {
      chartThread?.close();
    }
  });
}

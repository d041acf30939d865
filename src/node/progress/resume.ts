import { existsSync, statSync } from 'node:fs';
import type { Run, RunChoices } from '../../analysis/run.js';
import { BLOCK } from '../../simulate/group.js';
import { counted, figure } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import { VERSION } from '../../text/version.js';
import type { OutputFolder } from '../output/folder.js';
import { SHARD_FILE } from '../output/manifest.js';
import {
  fingerprint,
  loadProgress,
  type Progress,
  restore,
  type SavedProgress,
  saveProgress,
} from './progress-file.js';

/** What `--resume` goes on from: an unfinished run's checkpoint, or a finished run's totals. */

export const TOTALS_FILE = '.hopesim-totals';
/** A smaller run is quicker to play again than its totals are worth keeping. */
const FEWEST_KEPT = 100_000;

export function progressOf(run: Run, choices: RunChoices): Progress {
  return { version: VERSION, fingerprint: fingerprint(run, choices), careers: run.scenario.careers, rowBytes: 0 };
}

export function keepTotals(folder: OutputFolder, run: Run, choices: RunChoices): void {
  if (run.groups[0].careers >= FEWEST_KEPT && !choices.perCareer)
    saveProgress(folder.stage(TOTALS_FILE), progressOf(run, choices), run);
}

/** Why going on from what was saved would not give the bytes of one plain run, as a clause. */
function obstacle(saved: SavedProgress, wanted: Progress, hasRows: boolean): string | undefined {
  const part = ({ shard }: Progress): string => `${shard?.index}/${shard?.count}`;
  if (saved.fingerprint !== wanted.fingerprint || part(saved) !== part(wanted))
    return 'it had another scenario or other options';
  if (saved.careers === wanted.careers) return undefined;
  const played = saved.totals.map((totals) => totals?.careers ?? 0);
  if (wanted.shard || hasRows) return 'a shard, or a run with --per-career, cannot change its number of careers';
  if (played.some((careers) => careers > wanted.careers))
    return `it has more than ${counted(wanted.careers, 'career')} already`;
  return played.some((careers) => careers % BLOCK > 0) ? `its careers are not a multiple of ${BLOCK}` : undefined;
}

function fromCheckpoint(run: Run, checkpoint: string, wanted: Progress, rows: string | undefined): number {
  const saved = loadProgress(checkpoint);
  const why = obstacle(saved, wanted, rows !== undefined);
  if (why) {
    const advice = 'Repeat its command exactly, or leave out --resume to start afresh.';
    throw new InputError(`the unfinished run here cannot go on, because ${why}. ${advice}`, { file: checkpoint });
  }
  if (rows && (statSync(rows, { throwIfNoEntry: false })?.size ?? 0) < saved.rowBytes)
    throw new InputError('the unfinished rows are missing. Leave out --resume to start afresh.', { file: rows });
  restore(run, saved);
  return saved.rowBytes;
}

/** Gives what to tell the user. */
function fromFinished(run: Run, folder: OutputFolder, wanted: Progress, hasRows: boolean): string {
  const afresh = 'This one starts from the beginning.';
  const kept = folder.earlier(wanted.shard ? SHARD_FILE : TOTALS_FILE);
  if (!kept && !folder.earlier('result.json')) return `There is no run in ${folder.path} to resume. ${afresh}`;
  const cannot = (why: string): string =>
    `--resume cannot top up the finished run in ${folder.path}, because ${why}. ${afresh}`;
  if (hasRows) return cannot('a run with --per-career keeps no totals');
  if (!kept)
    return cannot(`only a run of ${figure(FEWEST_KEPT)} careers or more, without --per-career, keeps its totals`);
  const saved = loadProgress(kept);
  const why = obstacle(saved, wanted, hasRows);
  if (why) return cannot(why);
  restore(run, saved);
  return `Going on from the finished run in ${folder.path}.`;
}

/** Brings a run back to where the folder's last one stopped, and gives the length of its rows then. */
export function resume(
  run: Run,
  folder: OutputFolder,
  wanted: Progress,
  rows: string | undefined,
  notify?: (message: string) => void,
): number {
  const checkpoint = folder.work('checkpoint');
  if (existsSync(checkpoint)) return fromCheckpoint(run, checkpoint, wanted, rows);
  const message = fromFinished(run, folder, wanted, rows !== undefined);
  notify?.(message);
  return 0;
}

import { join } from 'node:path';
import type { Game } from '../kit/game.js';
import type { Span } from '../kit/settings.js';
import { type Loaded, loadGame, loadScenario, scenarioName } from '../node/files/source.js';
import type { PublishOptions } from '../node/output/publish.js';
import { MOST_THREADS, withThreads } from '../node/threads/executor.js';
import type { Report } from '../report/document.js';
import { type MetricOptions, purposeOf } from '../scenario/purpose.js';
import { findGame } from '../scenario/scenario.js';
import { readNumber } from '../scenario/values.js';
import type { Playing } from '../simulate/simulation.js';
import { InputError, Interrupted } from '../text/problem.js';
import type { Args } from './options.js';
import { ProgressBar } from './progress.js';
import { print, printJson, reportText } from './terminal.js';

/** What commands share: reading their scenarios, playing with progress and Ctrl-C, and showing a result. */

export function numberOption(name: string, text: string, bounds: Span, whole = true): number {
  return readNumber({ value: text, place: { file: `--${name}` } }, bounds, whole);
}

export function threadsOf({ threads }: Args): number | undefined {
  return threads === undefined ? undefined : numberOption('threads', threads, [1, MOST_THREADS]);
}

export function warn(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${message}\n`);
}

/** `--game`: a built-in game's name, or the path of a module. */
export async function ownGame({ game }: Pick<Args, 'game'>): Promise<Game | undefined> {
  if (game === undefined) return undefined;
  return /[./\\]/.test(game) ? loadGame(game) : findGame({ value: game, place: { file: '--game' } });
}

/** Reads every file before any is played, so that a mistake in the last shows at once. */
export async function loadAll(args: Args & MetricOptions): Promise<Loaded[]> {
  const { careers, seed, set } = args;
  const game = await ownGame(args);
  const purpose = purposeOf(args._?.[0], args);
  return (args.files ?? [args.file as string]).map((file) => {
    const loaded = loadScenario(file, { careers, seed, set, game, purpose });
    for (const warning of loaded.scenario.warnings) warn(`${file}: warning: ${warning}`);
    return loaded;
  });
}

export function requireDistinctNames(files: string[]): void {
  const names = files.map((file) => scenarioName(file).toLowerCase());
  const repeat = names.findIndex((name, index) => names.indexOf(name) < index);
  if (repeat >= 0) {
    throw new InputError(
      `its report would take the folder of ${files[names.indexOf(names[repeat])]}. Rename one, or run them apart.`,
      { file: files[repeat] },
    );
  }
}

export function outFolder({ out, files = [] }: Args, name: string): string {
  return out !== undefined && files.length <= 1 ? out : join(out ?? 'reports', name);
}

export function publishOptions({ report, png }: Args, signal?: AbortSignal): PublishOptions {
  if (png && report === false) throw new InputError('--png draws charts, and --no-report leaves them out. Choose one.');
  return { charts: report !== false, png, signal, notify: warn };
}

/** The first Ctrl-C asks the work to stop, with an Interrupted as the signal's reason. A second ends the process. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (): void => controller.abort(new Interrupted('Interrupted.'));
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    return await work(controller.signal);
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}

export function playing<T>(
  args: Args,
  work: (playing: Playing & { signal: AbortSignal; bar: ProgressBar }) => Promise<T>,
): Promise<T> {
  const threads = threadsOf(args);
  const bar = new ProgressBar(args.quiet ?? false);
  return interruptible((signal) =>
    withThreads({ threads }, (executor) => work({ executor, signal, onProgress: bar.advance, bar })),
  ).finally(() => bar.clear());
}

/** Prints the result as JSON, or the report as text with where its files are. */
export function show(args: Args, result: unknown, report: Report, out?: string): void {
  if (args.json) printJson(result);
  else if (!args.quiet) print(reportText(report) + (out === undefined ? '' : `\n\n${wrote(args, out)}`));
}

/** What a command that has a folder only if --out names one will put there. */
interface Page {
  kind: string;
  /** Its CSVs, without their endings. */
  tables: string[];
  inputs?: string[];
}

/** Makes a report, writes it to any --out folder, and shows it. */
export async function present(
  args: Args,
  { kind, tables, inputs }: Page,
  make: () => Promise<[unknown, Report]>,
): Promise<void> {
  const { out } = args;
  if (out === undefined) {
    if (args.png || args.report === false)
      throw new InputError(`--${args.png ? 'png' : 'no-report'} needs an --out folder.`);
    return show(args, ...(await make()));
  }
  const [{ intoFolder }, { isPageFile }, { publish }] = await Promise.all([
    import('../node/output/folder.js'),
    import('../node/output/plan.js'),
    import('../node/output/publish.js'),
  ]);
  const made = await interruptible((signal) => {
    const options = publishOptions(args, signal);
    const writes = (name: string): boolean =>
      tables.some((table) => name === `${table}.csv`) || isPageFile(name, options);
    return intoFolder(out, { kind, writes, inputs, signal }, async (folder) => {
      const [result, report] = await make();
      await publish(folder, report, options);
      return [result, report] as const;
    });
  });
  show(args, ...made, out);
}

function wrote({ report }: Args, out: string): string {
  return report === false ? `Data: ${out}` : `Report: ${join(out, 'index.html')}`;
}

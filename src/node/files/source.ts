import { existsSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { declarationFault } from '../../analysis/declarations.js';
import type { Game } from '../../kit/game.js';
import { LARGEST_FILE } from '../../scenario/input.js';
import type { Purpose } from '../../scenario/purpose.js';
import { readScenario, type Scenario, type ScenarioOptions } from '../../scenario/scenario.js';
import { isCsvName } from '../../scenario/sheets/sheet.js';
import { gameModules } from '../../simulate/executor.js';
import { importGame } from '../../simulate/import-game.js';
import { InputError, messageOf } from '../../text/problem.js';
import { readTextFile } from './disk.js';

/** Scenarios and games, from files. */

/** All that is needed to read a scenario again, without its files. */
export interface Source extends Pick<ScenarioOptions, 'file' | 'careers' | 'seed' | 'set'> {
  text: string;
  purpose?: Purpose;
  /** The text of each file that it names. */
  files: Record<string, string>;
}

export interface Loaded {
  scenario: Scenario;
  source: Source;
  /** The file's name without its ending. */
  name: string;
}

export function scenarioName(file: string): string {
  return basename(file, extname(file));
}

/** An empty file is more likely a failed save than a wish for the defaults. */
export function readWritten(file: string): string {
  const text = readTextFile(file, LARGEST_FILE, { keepMark: true });
  const advice = isCsvName(file) ? 'Save it again from your spreadsheet.' : 'To play the defaults, write {} in it.';
  if (text.trim() === '') throw new InputError(`this file is empty. ${advice}`, { file });
  return text;
}

const beside = (file: string, name: string): string => resolve(dirname(file), name.replaceAll('\\', '/'));

/** The files that a scenario was read from. */
export function inputsOf({ file, files }: Source): string[] {
  return file === undefined ? [] : [file, ...Object.keys(files).map((name) => beside(file, name))];
}

export function loadScenario(
  file: string,
  { game, ...options }: Omit<ScenarioOptions, 'file' | 'readFile'> & Pick<Source, 'purpose'> = {},
): Loaded {
  const source: Source = { ...options, file, text: readWritten(file), files: {} };
  const readFile = (name: string): string => {
    source.files[name] = readWritten(beside(file, name));
    return source.files[name];
  };
  return {
    scenario: readScenario(source.text, { ...options, file, game, readFile }),
    source,
    name: scenarioName(file),
  };
}

/** The rules files that a scenario reads, up to its first mistake. */
export function rulesFilesOf(file: string, game?: Game): string[] {
  const read: string[] = [];
  try {
    const text = readWritten(file);
    const readFile = (name: string): string => readWritten(read[read.push(beside(file, name)) - 1]);
    if (/\.(ya?ml|json)\b/i.test(text)) readScenario(text, { game, readFile });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return read;
}

export function readSource({ text, files, ...options }: Source, game?: Game): Scenario {
  return readScenario(text, { ...options, game, readFile: (name) => files[name] });
}

/** A game's own mistakes outside a career are its author's to put right, and not internal errors. */
function blamed(game: Game, file: string): Game {
  const guarded =
    <Args extends unknown[], Result>(part: string, call: (...args: Args) => Result) =>
    (...args: Args): Result => {
      try {
        return call.apply(game, args);
      } catch (error) {
        throw new InputError(`the game "${game.name}" failed in ${part}: ${messageOf(error)}`, { file });
      }
    };
  const { metrics, measures, tallies, tables, objections, figures = {} } = game;
  return {
    ...game,
    metrics: guarded('metrics', metrics),
    measures: measures && guarded('measures', measures),
    tallies: tallies && guarded('tallies', tallies),
    tables: tables && guarded('tables', tables),
    objections: objections && guarded('objections', objections),
    figures: Object.fromEntries(
      Object.entries(figures).map(([name, draw]) => [name, guarded(`figures.${name}`, draw)]),
    ),
  };
}

function whyNotLoaded(file: string, error: unknown): string {
  if (!existsSync(file)) return 'there is no such file.';
  const reason = messageOf(error).split('\n')[0];
  if (/Cannot find (package|module) 'hopesim'/.test(reason)) {
    return 'this game imports hopesim, which is not installed in its folder. Install it there with npm.';
  }
  return `this game could not be loaded: ${reason}${error instanceof SyntaxError ? `. To find the line, run: node ${file}` : ''}`;
}

/** Runs a module whose default export is a game. The game that this gives also plays on worker threads. */
export async function loadGame(file: string): Promise<Game> {
  if (typeof file !== 'string') throw new InputError("loadGame takes the path of the game's module, as text.");
  const url = pathToFileURL(resolve(file)).href;
  const declared = await importGame(url).catch((error) => {
    throw new InputError(whyNotLoaded(file, error), { file });
  });
  const fault = declarationFault(declared);
  if (fault) throw new InputError(fault, { file });
  const game = blamed(declared, file);
  gameModules.set(game, url);
  return game;
}

import { basename, dirname, extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Game } from '../games/game.js';
import { LARGEST_FILE } from '../scenario/given.js';
import { readScenario, type Scenario, type ScenarioOptions } from '../scenario/scenario.js';
import { gameModules } from '../simulate/executor.js';
import { InputError, messageOf } from '../text/problem.js';
import { readTextFile } from './disk.js';
import type { Source } from './progress-file.js';

/** Scenarios and games, from files. */

export interface Loaded {
  scenario: Scenario;
  source: Source;
  /** The file's name without its ending. */
  name: string;
}

export function scenarioName(file: string): string {
  return basename(file, extname(file));
}

export function loadScenario(
  file: string,
  { game, ...options }: Omit<ScenarioOptions, 'file' | 'readFile'> = {},
): Loaded {
  const source: Source = { ...options, file, text: readTextFile(file, LARGEST_FILE), files: {} };
  const readFile = (name: string): string => {
    source.files[name] = readTextFile(resolve(dirname(file), name.replaceAll('\\', '/')), LARGEST_FILE);
    return source.files[name];
  };
  return {
    scenario: readScenario(source.text, { ...options, file, game, readFile }),
    source,
    name: scenarioName(file),
  };
}

export function readSource({ text, files, ...options }: Source, game?: Game): Scenario {
  return readScenario(text, { ...options, game, readFile: (name) => files[name] });
}

const NEEDED = [
  'name',
  'title',
  'credit',
  'rules',
  'rulesets',
  'member',
  'cast',
  'seats',
  'decisions',
  'strategies',
  'policy',
  'metrics',
  'play',
  'headline',
  'merit',
];

/** Runs a module whose default export is a game. Loaded this way, it also plays on worker threads. */
export async function loadGame(file: string): Promise<Game> {
  const url = pathToFileURL(resolve(file)).href;
  const module = await import(url).catch((error) => {
    throw new InputError(`this game could not be loaded: ${messageOf(error)}`, { file });
  });
  const missing = NEEDED.filter((key) => module.default?.[key] === undefined);
  if (missing.length > 0) {
    throw new InputError(
      `its default export is not a game: it lacks ${missing.join(', ')}. Write "export default defineGame({ ... })".`,
      { file },
    );
  }
  gameModules.set(module.default, url);
  return module.default;
}

import type { Game } from '../games/game.js';
import { readTextFile } from '../report/disk.js';
import { loadGame } from '../report/source.js';
import { LARGEST_FILE } from '../scenario/given.js';
import { findGame } from '../scenario/scenario.js';

/** `--game` where there may be no scenario to name one: a built-in game's name, or a module's path. */
export async function chosenGame(typed: string | undefined): Promise<Game | undefined> {
  if (typed === undefined) return undefined;
  return /[./\\]/.test(typed) ? loadGame(typed) : findGame({ value: typed, place: { file: '--game' } });
}

/** Reads the rules file that `--ruleset` names, from the current folder. */
export function rulesFile(name: string): string {
  return readTextFile(name, LARGEST_FILE);
}

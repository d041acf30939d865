import type { Game } from '../games/game.js';
import { loadGame } from '../report/source.js';
import { findGame } from '../scenario/scenario.js';

/** `--game` where there may be no scenario to name one: a built-in game's name, or a module's path. */
export async function chosenGame(typed: string | undefined): Promise<Game | undefined> {
  if (typed === undefined) return undefined;
  return /[./\\]/.test(typed) ? loadGame(typed) : findGame({ value: typed, place: { file: '--game' } });
}

import type { Game } from '../kit/game.js';

/** The build keeps this in a file of its own, as code that is loaded from saved bytecode cannot import. */
export async function importGame(url: string): Promise<Game> {
  return (await import(url)).default;
}

import type { Game } from '../../kit/game.js';
import { compileSetup, type PlainSetup } from '../../scenario/setup.js';
import { InputError } from '../../text/problem.js';

/** Version 0.1.0 read every % as a remainder, and any chance above 1 as certain. Its results hold such formulas. */

function respelt(formula: string): string {
  return formula
    .replace(/\s*%\s*([-+]?)\s*/g, ' % $1')
    .replace(/\bchance\s*\(\s*([\d.]+)\s*\)/gi, (call, p) => (Number(p) > 1 ? 'chance(1)' : call));
}

/** The setup as it is if that can be read, or else with its formulas spelt so that they mean what they did. */
export function inTodaysSpelling(game: Game, setup: PlainSetup): PlainSetup {
  try {
    compileSetup(game, setup);
    return setup;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return JSON.parse(JSON.stringify(setup), (key, value) =>
      typeof value === 'string' && key !== 'name' ? respelt(value) : value,
    );
  }
}

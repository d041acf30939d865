import { parseFormula } from '../../formula/parse.js';
import { KIT_OF } from '../../kit/assemble.js';
import type { Game } from '../../kit/game.js';
import { refuseAt, type Written } from '../../mechanics/mechanic.js';
import type { Cell } from '../cells.js';
import { compileSetup } from '../setup.js';

/** Refuses an `at` whose session no career of any cell can reach. */
export function checkWatchedSessions(game: Game, cells: Cell[], watches: Written[]): void {
  const blueprint = KIT_OF.get(game)?.blueprint;
  for (const { text, at } of watches) {
    const call = parseFormula(text);
    if (!blueprint || call.kind !== 'call' || call.name !== 'at' || call.args[0].kind !== 'number') continue;
    const { value } = call.args[0];
    const lastOf = ({ setup }: Cell): number =>
      blueprint.lastSession(blueprint.rulebook(compileSetup(game, setup) as never) as never);
    if (cells.some((cell) => lastOf(cell) >= value)) continue;
    const last = cells.reduce((most, cell) => Math.max(most, lastOf(cell)), 0);
    const { session } = blueprint;
    refuseAt(at, `no career reaches ${session} ${value}, as the last is ${last}. Ask about an earlier ${session}.`);
  }
}

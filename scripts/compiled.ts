// What the build and `npm run program` ask of the compiler. It must be loaded with `importLowered`.
import { Dice } from '../src/dice/dice.js';
import { GAMES } from '../src/games/index.js';
import { assemble, KIT_OF, type Makings } from '../src/kit/assemble.js';
import type { Game } from '../src/kit/game.js';
import { loadScenario } from '../src/node/files/source.js';
import { readScenario } from '../src/scenario/scenario.js';
import { compileSetup } from '../src/scenario/setup.js';
import { BlockValues } from '../src/simulate/block-values.js';
import { BLOCK, ready } from '../src/simulate/group.js';
import { messageOf } from '../src/text/problem.js';

/** The kit compiles only for the usual dice, so with these it plays the rules as written. */
class SameDice extends Dice {}

type Numbers = Map<string, ArrayLike<number>>;

/** Plays a block of the default scenario on an engine that has compiled nothing yet. */
function played({ blueprint, declarations }: Makings, dice: Dice, general = false): Numbers {
  const game: Game = assemble(blueprint, declarations);
  const { seed, cells } = readScenario({}, { game });
  const cell = { setup: cells[0].setup, label: 'the default scenario', tallied: true };
  const [readied] = ready(game, { seed, measures: [], pairs: [], cells: [cell] }).cells;
  if (general) game.expect?.([readied.live, readied.live]);
  const tallies = Object.entries(readied.shapes).map(
    ([name, { rows, columns }]) => [name, new Float64Array(rows * columns)] as const,
  );
  const block = new BlockValues(game, readied);
  block.play(dice, 1, BLOCK, Object.fromEntries(tallies));
  const metrics = readied.columns.played.map(
    ({ name }, column) => [`the metric ${name}`, block.values.filter((_, at) => at % block.width === column)] as const,
  );
  return new Map([...metrics, ...tallies.map(([name, counts]) => [`the tally "${name}"`, counts] as const)]);
}

function difference(compiled: Numbers, written: Numbers): string | undefined {
  for (const [name, values] of written) {
    const others = compiled.get(name) ?? [];
    const at = Array.from(values).findIndex((value, place) => value !== others[place]);
    if (at >= 0) return `${name} has ${others[at]} at place ${at + 1}, and as written it has ${values[at]}`;
  }
  return undefined;
}

/** Why some built-in game does not compile, or how its compiled careers differ from those as written. */
export function compiledFault(): string | undefined {
  for (const game of GAMES) {
    const makings = KIT_OF.get(game) as Makings;
    try {
      const written = played(makings, new SameDice('build'));
      for (const general of [false, true]) {
        const seen = difference(played(makings, new Dice('build'), general), written);
        if (seen) return `${game.name}, with its numbers ${general ? 'loaded' : 'compiled in'}: ${seen}.`;
      }
    } catch (error) {
      return messageOf(error);
    }
  }
  return undefined;
}

/** The program for a scenario's first variant. A `general` one serves the others too, where it can. */
export function listingOf(file: string, general: boolean): string {
  const { game, cells } = loadScenario(file, {}).scenario;
  const setups = cells.map(({ setup }) => compileSetup(game, setup));
  if (general) game.expect?.(setups);
  return (KIT_OF.get(game) as Makings).engine.listing(setups[0], general);
}

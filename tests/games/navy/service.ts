import { replayCareer } from '../../../src/analysis/replay.js';
import { navy } from '../../../src/games/navy/index.js';
import { assemble, KIT_OF } from '../../../src/kit/assemble.js';
import { readScenario } from '../../../src/scenario/scenario.js';
import { compileSetup } from '../../../src/scenario/setup.js';

/** One career as told, for a lone officer aged 20 unless the scenario says otherwise. */
export function career({ officer = {}, ...scenario } = {}, number = 1) {
  const read = readScenario({ game: 'navy', members: [{ name: 'Kit', age: 20, ...officer }], ...scenario });
  const { chapters, metrics } = replayCareer(read, { career: number });
  const events = chapters.flatMap((chapter) => chapter.events);
  const of = (kind) => events.filter(({ event }) => event === kind);
  /** What moved a resource on one line, or on any but the start. */
  const changes = (resource, line) => of(resource).filter(({ cause }) => (line ? cause === line : cause !== 'start'));
  return { events, metrics, of, changes };
}

/** Rules in which every task is the one difficulty given: by default a certain, harmless success worth nothing. */
export function only(difficulty = {}, rules = {}) {
  const routine = { follow: 0, needs: 0, win: 0, lose: 0, danger: 0, ...difficulty };
  return { difficulties: { routine, demanding: null, daring: null, extraordinary: null }, ...rules };
}

/** Plays 40 careers on an engine that has compiled nothing yet. One that expects two variants loads its numbers. */
export function playCareers(scenario, dice, isGeneral) {
  const { blueprint, declarations } = KIT_OF.get(navy);
  const game = assemble(blueprint, declarations);
  const setup = compileSetup(game, readScenario({ game: 'navy', ...scenario }).cells[0].setup);
  if (isGeneral) game.expect([setup, setup]);
  const names = game.metrics(setup).map(({ name }) => name);
  const tallies = Object.fromEntries(
    Object.entries(game.tallies(setup)).map(([name, { rows, columns }]) => [name, new Float64Array(rows * columns)]),
  );
  const careers = [];
  const metrics = new Float64Array(names.length);
  const block = { career: 0, dice, metrics, tallies, next };
  function next() {
    if (block.career > 0) careers.push(Object.fromEntries(names.map((name, index) => [name, metrics[index]])));
    return ++block.career <= 40;
  }
  game.play(setup, block);
  return { careers, tallies };
}

import { tell } from '../../src/analysis/replay.js';
import { imbalance } from '../../src/kit/ledger.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { compileSetup } from '../../src/scenario/setup.js';
import { playBlock } from '../support/block.js';

/** Each career's metrics, with the rules as written unless the options say otherwise. */
export function careersOf(source, count = 1, options = {}) {
  const { game, cells } = readScenario(source);
  return playBlock(game, compileSetup(game, cells[0].setup), { count, asWritten: true, ...options }).careers;
}

/** A blank game of one mechanic, `m`. */
export const blank = (mechanic, more = {}) => ({
  game: 'blank',
  rules: { sessions: 1 },
  mechanics: { m: mechanic },
  ...more,
});

export const seats = (count) => Array.from({ length: count }, (_, seat) => ({ name: 'ABCDEFGH'[seat] }));

export function eventsOf(source, career = 1) {
  const scenario = readScenario(source);
  return tell(scenario, scenario.cells[0], career).chapters.flatMap(({ events }) => events);
}

export const sayings = (source, career) =>
  eventsOf(source, career).flatMap(({ event, text }) => (event === 'say' ? [text] : []));

export const mean = (careers, name) => careers.reduce((sum, career) => sum + career[name], 0) / careers.length;

/** How many standard errors a metric's mean is from a figure that is known to within `se`. */
export function errorsFrom(careers, name, expected, se = 0) {
  const found = mean(careers, name);
  const variance = careers.reduce((sum, career) => sum + (career[name] - found) ** 2, 0) / (careers.length - 1);
  return Math.abs(found - expected) / Math.sqrt(variance / careers.length + se ** 2);
}

/** The resources whose books do not balance in some career. */
export function unbalanced(game, setup, careers) {
  return game
    .resources(setup)
    .filter((resource) => careers.some((career) => imbalance(resource, (name) => career[name]) !== 0))
    .map(({ name }) => name);
}

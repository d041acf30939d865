import { Dice } from '../../src/dice/dice.js';

/** The kit compiles only for the usual dice, so with these it plays the rules as written. */
class SameDice extends Dice {}

/** Plays some careers of a variant. Gives each one's metrics by name, and the tallies of all. */
export function playBlock(game, setup, options = {}) {
  const { first = 1, count = 1, asWritten = false, isTallied = true, isFollowed, narrator } = options;
  const dice = options.dice ?? new (asWritten ? SameDice : Dice)('test');
  const names = game.metrics(setup).map(({ name }) => name);
  const shapes = game.tallies(setup);
  const tallies = Object.fromEntries(
    Object.entries(shapes).map(([name, { rows, columns }]) => [name, new Float64Array(rows * columns)]),
  );
  const careers = [];
  const metrics = new Float64Array(names.length);
  const block = { career: first - 1, dice, metrics, tallies, isTallied, isFollowed, narrator, next };
  function next() {
    if (block.career >= first) careers.push(Object.fromEntries(names.map((name, index) => [name, metrics[index]])));
    metrics.fill(0);
    if (careers.length === count) return false;
    dice.startCareer(++block.career);
    return true;
  }
  game.play(setup, block);
  const row = (name, index) => [...tallies[name].subarray(index * shapes[name].columns).slice(0, shapes[name].columns)];
  return { careers, tallies, shapes, row };
}

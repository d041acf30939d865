import { expect, test } from 'vitest';
import { Program } from '../../src/compile/program.js';
import { Dice } from '../../src/dice/dice.js';
import { fixed } from '../../src/dice/hints.js';
import { Weights } from '../../src/dice/weights.js';
import { plain, played, rulesOf, withOut } from '../compile/rules.js';
import { viewOf } from '../support/view.js';
import { misfit, TOO_FAR } from './chi-square.js';
import { exactLaw } from './exact-law.js';

/** A compiled program has tables of its own, which it makes as it plays. */

const DRAWS = rulesOf(`function play({ dice, size, tn, weights, out }, career) {
  dice.startCareer(career);
  dice.startSession(career % 5, career % 3);
  out[0] = dice.pool(size, tn, 0, 0);
  out[1] = dice.d20(1, career);
  out[2] = dice.between([-tn, size + 40], 2, 0);
  out[3] = dice.uniform(size, 0);
  out[4] = dice.weighted(weights, 4, 0);
  out[5] = dice.uniform(5, career & 3) + dice.uniform(5, (career & 3) - 2) + dice.uniform(5, career & 511);
}`);
const rootOf = (size, tn) =>
  fixed(withOut({ size, tn, dice: new Dice('compiled'), weights: new Weights([3, 0, 0.01, 1]) }, 6), 'dice', 'weights');
const program = new Program(DRAWS, rootOf(1, 1), false);

function expectSame(root, careers) {
  viewOf(program, program.root.dice.key).set(root.dice.key);
  for (const career of careers) {
    DRAWS(root, career);
    expect([root.size, root.tn, career, played(program, [career], root)]).toEqual([
      root.size,
      root.tn,
      career,
      plain(root.out),
    ]);
  }
}

test.each([0, 1, 7, 63, 64, 65, 1023, 1024, 1025, 70_000, 1e6])('every draw is as written, with %i dice', (size) => {
  for (const tn of [-40, -1, 0, 1, 9, 19, 20, 31, 32, 1e6].filter((tn) => tn >= -size - 40)) {
    expectSame(rootOf(size, tn), [1, 2, 3, 4, 5, 2 ** 31 - 1]);
  }
});

test('and on a fork', () => {
  const root = rootOf(9, 9);
  root.dice.fork(2, 5);
  expectSame(root, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test('and after so many kinds of pool that the tables have been forgotten', () => {
  const sweep = rulesOf(`function play({ dice, out }, career) {
    dice.startCareer(career);
    for (let size = 1; size < 1024; size++) for (let tn = 2; tn < 19; tn++) out[tn & 3] += size * dice.pool(size, tn, tn, size);
    // These tables alone need more room than there is.
    for (let tn = 2; tn < 19; tn++) out[tn & 3] += dice.pool(1073741823, tn, tn, 0);
  }`);
  const root = rootOf(0, 0);
  const sweeping = new Program(sweep, root, false);
  viewOf(sweeping, root.dice.key).set(root.dice.key);
  const out = played(sweeping, [1, 2]);
  for (const career of [1, 2]) sweep(root, career);
  expect(out).toEqual(plain(root.out));
});

test.each([
  [7, 11],
  [200, 2],
  [1025, 19],
  [5000, 7],
])('a compiled pool of %i dice at TN %i follows the binomial law', (size, tn) => {
  program.load(program.image(rootOf(size, tn)));
  const [out, counts, law] = [viewOf(program, program.root.out), Array(size + 1).fill(0), exactLaw(size, tn)];
  for (let career = 1; career <= 100_000; career++) {
    program.play(career);
    counts[out[0]]++;
  }
  expect(misfit(counts, (count) => law[count])).toBeLessThan(TOO_FAR);
});

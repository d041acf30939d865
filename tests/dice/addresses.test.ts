import { describe, expect, test } from 'vitest';
import { Dice, purposeOf } from '../../src/dice/dice.js';
import { misfit, TOO_FAR } from './chi-square.js';
import { linearRelations } from './relations.js';

const grid = (purposes, seats) => purposes.flatMap((purpose) => seats.map((seat) => [purpose, seat]));
const upTo = (count) => [...Array(count).keys()];

/** How unevenly three d20s fall together, over many careers. */
function misfitOfThree(roll, careers = 100_000) {
  const dice = new Dice('three');
  const counts = Array(8000).fill(0);
  for (let career = 1; career <= careers; career++) {
    counts[[0, 1, 2].reduce((cell, nth) => cell * 20 + roll(dice, career, nth) - 1, 0)]++;
  }
  return misfit(counts);
}

describe("no small linear equation ties three or four of a session's draws", () => {
  test.each([
    ['numbered purposes', grid(upTo(16), upTo(4))],
    ['many seats', grid([0], upTo(64))],
    ['powers of two', grid([0, 1, 2, 4, 8, 16, 64, 255], [0, 1, 2, 4, 16, 32, 1024, 4095])],
    [
      'named rolls',
      grid(['gig', 'grind', 'life', 'booking', 'card', 'demo'].map(purposeOf), [0, 1, 2, 3, 16, 17, 32, 48]),
    ],
  ])('%s', (_, addresses) => {
    for (const draw of ['word', 'stirred']) expect(linearRelations(new Dice('relations'), addresses, draw)).toEqual([]);
  });

  test('and the search finds one that is planted', () => {
    class Tied extends Dice {
      word(purpose, seat) {
        return purpose === 3
          ? 3 * super.word(2, 0) - 2 * super.word(1, 0) + super.word(0, 0) + 99
          : super.word(purpose, seat);
      }
    }
    expect(linearRelations(new Tied('relations'), grid(upTo(4), [0]))).toContain(
      '-2·(1,0) + 1·(0,0) = 1·(3,0) + -3·(2,0)',
    );
  });

  test('so d20(1, 0), d20(2, 1) and d20(4, 3) all show 20 once in 8,000', () => {
    const [dice, careers] = [new Dice('1'), 2_000_000];
    let seen = 0;
    for (let career = 1; career <= careers; career++) {
      dice.startCareer(career);
      if (dice.d20(1, 0) + dice.d20(2, 1) + dice.d20(4, 3) === 60) seen++;
    }
    const due = careers / 8000;
    expect(Math.abs(seen - due) / Math.sqrt(due)).toBeLessThan(TOO_FAR);
  });
});

function rolled(dice, { career = 1, session = 1, turn = 0, purpose = 0, seat = 0 }) {
  dice.startCareer(career);
  dice.startSession(session, turn);
  return dice.d20(purpose, seat);
}
const hand = (dice, place) => upTo(20).map((seat) => rolled(dice, { ...place, seat }));

describe('turns', () => {
  test('turn 0 is the session itself, and a turn is the same whatever came before it', () => {
    const dice = new Dice('turns');
    const [first, third] = [0, 2].map((turn) => hand(dice, { turn }));
    dice.startSession(1);
    expect(upTo(20).map((seat) => dice.d20(0, seat))).toEqual(first);
    expect(hand(new Dice('turns'), { turn: 2 })).toEqual(third);
    expect(third).not.toEqual(first);
  });

  test.each([
    ['turns', (nth) => ({ turn: nth })],
    ['turns before and after', (nth) => ({ turn: 16 * (nth - 1) })],
    ['a session traded for a turn', (nth) => ({ session: 3 - nth, turn: nth })],
    ['a seat traded for a turn', (nth) => ({ seat: 3 - nth, turn: nth })],
  ])('three draws are independent across %s', (_, place) => {
    expect(misfitOfThree((dice, career, nth) => rolled(dice, { career, ...place(nth) }))).toBeLessThan(TOO_FAR);
  });
});

describe('a fork', () => {
  const sessions = (lastKept, branch) => {
    const dice = new Dice('fork');
    if (lastKept !== undefined) dice.fork(lastKept, branch);
    return upTo(5).map((session) => String([0, 1].map((turn) => hand(dice, { session, turn }))));
  };
  const alike = (one, other) => one.map((rolls, session) => rolls === other[session]);

  test('keeps every draw up to the end of its session, and none after', () => {
    expect(alike(sessions(2, 1), sessions())).toEqual([true, true, true, false, false]);
    expect(alike(sessions(2, 1), sessions(2, 2))).toEqual([true, true, true, false, false]);
    expect(alike(sessions(0, 7), sessions())).toEqual([true, false, false, false, false]);
  });

  test('has the usual dice on branch 0', () => {
    expect(sessions(2, 0)).toEqual(sessions());
  });

  test.each([
    ['branches', (nth) => [nth, {}]],
    ['a branch traded for a session', (nth) => [nth, { session: 3 - nth }]],
    ['a branch traded for a turn', (nth) => [nth, { turn: 2 - nth }]],
  ])('gives three independent draws across %s', (_, way) => {
    const roll = (dice, career, nth) => {
      const [branch, place] = way(nth);
      dice.fork(0, branch);
      return rolled(dice, { career, ...place });
    };
    expect(misfitOfThree(roll)).toBeLessThan(TOO_FAR);
  });
});

test.each([
  ['a word for a purpose', (dice) => dice.d20('attack', 0)],
  ['a fraction for a purpose', (dice) => dice.uniform(0.5, 0)],
  ['no seat', (dice) => dice.pick(6, 0)],
  ['a fraction of a die', (dice) => dice.pool(2.5, 9, 0, 0)],
  ['a fraction of a thing', (dice) => dice.pick(2.5, 0, 0)],
  ['a word for a session', (dice) => dice.startSession('one')],
])('%s is an error', (_, draw) => {
  expect(() => draw(new Dice(''))).toThrow(/whole number/);
});

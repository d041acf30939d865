import { describe, expect, test } from 'vitest';
import { checkGame } from '../../src/analysis/conformance.js';
import { gameKit } from '../../src/kit/index.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { compileSetup } from '../../src/scenario/setup.js';
import { playCareers } from '../games/high-strung/table.js';
import { playBlock } from '../support/block.js';

const bandOf = (invest) => ({ members: [...'ABCD'].map((name) => ({ name, part: 'riff', age: 20, invest })) });

describe('a formula that fails in a compiled career says why', () => {
  test.each([
    ['hope / (session - 3)', 'gave an infinite number'],
    ['if(session == 3 and seat == 2, 0 / (seat - 2), 1)', 'gave no number'],
    ['if(session == 3, roll(hope * 1000, 6), 1)', 'and the limit is 1000'],
    ['large(min(session, 3), 1, 2)', 'asks for place 3 of 2 values'],
  ])('%s', (invest, reason) => {
    expect(() => playCareers(bandOf(invest), { count: 20 })).toThrow(reason);
  });

  test('and its program then plays other careers as if it had not', () => {
    const scenario = bandOf('if(d20 == 1 and session == 2, hope / (session - 2), 2)');
    const outcome = (first, asWritten) => {
      try {
        return playCareers(scenario, { first, asWritten }).careers;
      } catch (error) {
        return error.message;
      }
    };
    const [compiled, written] = [false, true].map((asWritten) =>
      Array.from({ length: 20 }, (_, at) => outcome(at + 1, asWritten)),
    );
    expect(new Set(written.map((each) => typeof each))).toEqual(new Set(['object', 'string']));
    expect(compiled).toEqual(written);
  });
});

describe('a census counts past what 16 bits hold', () => {
  const { game, cells } = readScenario({
    members: [{ name: 'A', part: 'riff', age: 20, invest: 0, hope: 999 }],
    rules: { career: { sessions: 1 }, hope: { grindDice: 0 } },
  });
  const setup = compileSetup(game, cells[0].setup);
  const counted = (options) => playBlock(game, setup, options).tallies['hope by seat'].filter((count) => count !== 0);

  test('in one block', () => expect(counted({ count: 70_000 })).toEqual(Float64Array.of(70_000)));

  test('in blocks that take turns with those of another program', () => {
    const counts = [true, true, true, false].flatMap((isFollowed) => {
      const own = counted({ count: 9999, isFollowed });
      playBlock(game, setup, { isTallied: false });
      return [...own];
    });
    expect(counts.reduce((sum, count) => sum + count)).toBe(4 * 9999);
  });
});

describe('a roll that is made twice in a session', () => {
  function twice(declare, nth) {
    const game = gameKit({ name: 'twice', lastSession: () => 2 });
    const [roll, add] = [game[declare]('attack'), game.count('hits', 'Hits')];
    return game.finish({
      headline: ['hits'],
      playSession: (career) => add(career, roll.d20(career) + roll.d20(career, nth)),
    });
  }

  test('is a fault, unless it says which time it is or is shared', () => {
    expect(checkGame(twice('roll', 0))).toEqual([
      { check: 'dice', message: expect.stringMatching(/"attack" twice .* session 1/) },
    ]);
    expect([checkGame(twice('roll', 1)), checkGame(twice('sharedRoll', 0))]).toEqual([[], []]);
  });
});

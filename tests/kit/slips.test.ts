import { expect, test } from 'vitest';
import {
  asks,
  closeSession,
  count,
  gain,
  gameKit,
  loss,
  openSession,
  resetAfter,
  run,
  startCareer,
} from '../../src/index.js';

/** A game of three sessions, with a slip in each session or in the shape of the career. */
function gameWith({ session = () => {}, omit }) {
  const game = gameKit({
    name: 'purse',
    shared: { days: count('Days') },
    decisions: { bet: asks({ default: 'true', answer: 'yesNo', meaning: 'Whether to bet' }) },
  });
  const coins = game.resource('coins', 'coins', { timeline: true, lines: { won: gain('Won'), lost: loss('Lost') } });
  const luck = game.roll('luck');
  const steps = Object.fromEntries(
    Object.entries({ startCareer, openSession, closeSession }).map(([name, step]) => [
      name,
      name === omit ? () => {} : step,
    ]),
  );
  function career(table) {
    steps.startCareer(table);
    for (let day = 0; day < 3; day++) {
      steps.openSession(table);
      session({ table, member: table.members[0], coins, luck, ask: game.ask });
      steps.closeSession(table);
    }
  }
  return game.finish({ headline: ['coins.end'], career });
}

const played = (slip) => run({ careers: 50 }, { game: gameWith(slip), threads: 1 });

test('a game with no slip plays', async () => {
  const session = ({ table, member, coins, luck, ask }) => {
    table.days++;
    if (luck.chance(member, 1) && ask.bet(member)) coins.won.give(member, luck.between(member, [3, 3], 1));
    coins.lost.take(member, 0);
  };
  expect((await played({ session })).cells[0].estimates['coins.end'].mean).toBe(9);
});

test.each([
  ['"won" takes a whole number of 0 or more, and was given 0.5', ({ coins, member }) => coins.won.give(member, 0.5)],
  ['"lost" takes a whole number of 0 or more, and was given -1', ({ coins, member }) => coins.lost.take(member, -1)],
  ['"won" is a member\'s', ({ coins, table }) => coins.won.give(table, 1)],
  ['"bet" is a member\'s', ({ ask, table }) => ask.bet(table)],
  ['has a chance of 30', ({ luck, member }) => luck.chance(member, 30)],
  ['has a chance of undefined', ({ luck, member }) => luck.chance(member, member.rules.odds)],
  ['is between 6,1', ({ luck, member }) => luck.between(member, [6, 1])],
  ['the count "days" holds 0.5', ({ table }) => (table.days += 0.5)],
])('a run stops, to say %s', async (reason, session) => {
  await expect(played({ session })).rejects.toThrow(reason);
});

test.each(['startCareer', 'openSession', 'closeSession'])(
  'a career that leaves out %s is told to call it',
  async (omit) => {
    await expect(played({ omit })).rejects.toThrow(`Call ${omit}`);
  },
);

test('a warning for a moment that the game does not have is refused', () => {
  const shared = { mood: count({ meaning: 'Mood', changes: true, tooLate: [resetAfter('sesion ends')] }) };
  const finish = () => gameKit({ name: 'moody', shared }).finish({ headline: [], playSession() {} });
  expect(finish).toThrow('"sesion ends", which is no moment');
});

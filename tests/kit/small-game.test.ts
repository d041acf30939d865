import { describe, expect, it } from 'vitest';
import { replayCareer } from '../../src/analysis/replay.js';
import { asks, checkGame, count, gain, gameKit, loss, openSession } from '../../src/library/game-kit.js';
import { run } from '../../src/library/runs.js';
import { readScenario } from '../../src/scenario/scenario.js';

/** Each of two savers earns 3 a day, and the first spends 1. They retire once they have 20 between them. */
function savers(more = () => {}) {
  const game = gameKit({
    name: 'savers',
    session: 'day',
    shared: { days: count({ metric: 'Days' }) },
    decisions: { retire: asks({ default: 'sumOf(coins) >= 20', answer: 'yesNo', meaning: 'Whether to stop' }) },
  });
  const coins = game.resource('coins', 'coins', { timeline: true, lines: { pay: gain('Pay'), rent: loss('Rent') } });
  const retired = game.ending('retired', 'Retire', 'They retire.');
  function playSession(town) {
    const [first] = town.members;
    town.days++;
    for (const member of town.members) coins.pay.give(member, 3);
    coins.rent.take(first, 1);
    more(first);
    if (game.ask.retire(first)) retired.reach(town);
  }
  return game.finish({ cast: [{ name: 'Ann' }, { name: 'Bo' }], headline: ['days'], playSession });
}

const played = async (game, scenario = {}) => (await run({ careers: 600, ...scenario }, { game })).cells[0];

describe('a game that says as little as it can', () => {
  it('conforms, and has the usual charts', () => {
    expect(checkGame(savers())).toEqual([]);
    expect(Object.keys(savers().figures)).toEqual(['endings', 'coins']);
  });

  it('keeps its books, and charts every session up to and including the last', async () => {
    const { estimates, tables } = await played(savers());
    const means = ['days', 'retired', 'coins.pay', 'coins.rent', 'coins.end'].map((name) => estimates[name].mean);
    expect(means).toEqual([4, 1, 24, 4, 20]);
    expect(tables.coins.map(({ member, day, n, median }) => [member, day, n, median])).toEqual([
      ...[1, 2, 3, 4].map((day) => ['Ann', day, 600, 2 * day]),
      ...[1, 2, 3, 4].map((day) => ['Bo', day, 600, 3 * day]),
    ]);
    expect(tables.endings.slice(3, 5).map(({ day, mean }) => [day, mean])).toEqual([
      [3, 0],
      [4, 1],
    ]);
  });

  it('stops after 100 sessions', async () => {
    const { estimates } = await played(savers(), { members: [{ retire: false }, {}] });
    expect([estimates.days.mean, estimates.retired.mean]).toEqual([100, 0]);
  });

  it('tells a replay, and plots its first resource', () => {
    const { chapters } = replayCareer(readScenario({}, { game: savers() }), { career: 1 });
    expect(chapters.at(-1)).toMatchObject({ title: 'Day 4', plotted: { Ann: 8, Bo: 12 } });
    expect(chapters.at(-1).events[0].text).toBe('Ann gains 3 coins (Pay), and has 9.');
  });
});

describe("an author's slip", () => {
  it('is found when a resource is changed outside its lines', () => {
    expect(checkGame(savers((member) => member.coins++))).toEqual([
      { check: 'books', message: expect.stringContaining('books of coins are out by 4 in career 1') },
    ]);
  });

  it('is refused when nothing plays a session', () => {
    expect(() => gameKit({ name: 'idle' }).finish({ headline: ['none'] })).toThrow(/takes either "playSession"/);
  });

  it('stops a career that outlasts its last session', async () => {
    const game = gameKit({ name: 'long', shared: { turns: count({ metric: 'Turns' }) }, lastSession: () => 2 });
    const career = (table) => [1, 2, 3].map(() => openSession(table));
    await expect(played(game.finish({ headline: ['turns'], career }))).rejects.toThrow(/3 sessions.*lastSession is 2/);
  });
});

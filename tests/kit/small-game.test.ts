import { describe, expect, it } from 'vitest';
import { replayCareer } from '../../src/analysis/replay.js';
import {
  asks,
  checkGame,
  closeSession,
  count,
  gain,
  gameKit,
  group,
  ledgerFigure,
  loss,
  openSession,
  perName,
  playerOption,
  rateRows,
  rowNames,
  startCareer,
  table,
  undrawable,
  whole,
  word,
} from '../../src/library/game-kit.js';
import { run } from '../../src/library/runs.js';
import { readScenario } from '../../src/scenario/scenario.js';

/** Each of two savers earns 3 a day, and the first spends 1. They retire once they have 20 between them. */
function savers(more = () => {}, finishing = {}) {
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
  return game.finish({ cast: [{ name: 'Ann' }, { name: 'Bo' }], headline: ['days'], playSession, ...finishing });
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

describe('what a game may add', () => {
  it('picks a career up from a start', async () => {
    const start = { settings: {}, standing: () => ({ start: {}, members: [{}, {}] }) };
    const { estimates } = await played(savers(undefined, { start }), { start: { played: 2, coins: [4, 6] } });
    // They have 10 between them, and gain 5 a day.
    expect([estimates.days.mean, estimates['coins.end'].mean]).toEqual([2, 20]);
  });

  it("tables and draws a resource's ledger", async () => {
    const tables = (_, counted, { ledgers }) => ({ ledger: ledgers[0].perCareer(counted) });
    const words = { resource: 'coins', who: 'the town', span: 'career' };
    const game = savers(undefined, {
      tables,
      figures: { ledger: (shown) => ledgerFigure([['', shown.tables.ledger]], words) },
    });
    expect(checkGame(game)).toEqual([]);
    expect((await played(game)).tables.ledger.map(({ line, direction, mean }) => [line, direction, mean])).toEqual([
      ['pay', 'in', 24],
      ['rent', 'out', 4],
      ['end', 'held', 20],
    ]);
  });

  it('tables the rows of a tally that had an occasion', async () => {
    const game = gameKit({ name: 'steps', shared: { turns: count({ metric: 'Turns' }) }, lastSession: () => 4 });
    const byParity = game.tally('parity', () => ({ rows: 3, columns: 2, rates: true }));
    const playSession = (walk) => {
      byParity.add(walk, walk.session % 2, 0);
      byParity.add(walk, walk.session % 2, 1, walk.session);
    };
    const tables = (_, counted) => ({ parity: rateRows(counted, 'parity', (odd) => ({ odd })) });
    const { parity } = (await played(game.finish({ headline: ['turns'], playSession, tables }))).tables;
    expect(parity).toMatchObject([
      { odd: 0, n: 1200, mean: 3 },
      { odd: 1, n: 1200, mean: 2 },
    ]);
  });

  it('objects to a table with no weight, and to a row that it lacks', () => {
    const weight = whole({ default: 1, meaning: 'How common' });
    const rules = {
      map: group('The map', { roads: table({ meaning: 'Roads', default: { high: 1, low: 0 }, row: weight }) }),
      tolls: group(
        'Tolls',
        perName(['east', 'west'], (_, place) => whole({ default: place, meaning: 'The toll' })),
      ),
      first: word({ default: 'high', choices: rowNames('map.roads'), meaning: 'The first road' }),
    };
    const game = gameKit({ name: 'roads', rules, shared: { turns: count({ metric: 'Turns' }) } }).finish({
      headline: ['turns'],
      playSession() {},
      *objections(setup) {
        yield* undrawable('rules.map.roads', setup.rules.map.roads);
      },
    });
    const read = (changes) => readScenario({ rules: changes }, { game }).cells[0].setup.rules;
    expect(read({ first: 'low' })).toMatchObject({ first: 'low', tolls: { east: 0, west: 1 } });
    expect(() => read({ first: 'middle' })).toThrow(/high.*low/);
    expect(() => read({ map: { roads: { high: 0 } } })).toThrow('no row of rules.map.roads can be drawn');
  });

  it("bans an option by leaving the decision's other answers", () => {
    expect(playerOption('Retiring', 'retire')).toMatchObject({ banned: ['false'], forced: ['true'] });
    expect(playerOption('Going low', 'road', 'b', ['a', 'b', 'c'])).toMatchObject({
      banned: ['a', 'c'],
      forced: ['b'],
    });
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
    const career = (table) => {
      startCareer(table);
      for (let session = 1; session <= 3; session++) {
        openSession(table);
        closeSession(table);
      }
    };
    await expect(played(game.finish({ headline: ['turns'], career }))).rejects.toThrow(/3 sessions.*lastSession is 2/);
  });
});

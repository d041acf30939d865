import { describe, expect, test } from 'vitest';
import { blank, careersOf, errorsFrom, eventsOf, sayings, seats } from './play.js';

const COUNTERS = { shared: { x: 0, y: 0, part: '0.0' }, member: { own: 0 } };
const withTurn = (turn, parts = {}, more = {}) => blank({ counters: COUNTERS, when: { turn }, ...parts }, more);
const once = (actions, parts = {}, members = 3) =>
  blank({ counters: COUNTERS, when: { 'session starts': actions }, ...parts }, { members: seats(members) });

describe('each action does what arithmetic says', () => {
  const each = (where, actions, name = 'p') => ({ each: name, ...(where && { where }), do: actions });
  test.each([
    ['=, += and -=', ['x = 7', 'x += 5', 'x -= 20'], -8],
    ['a test counts as 1 or 0', ['x += 3 > 2', 'x += 3 < 2'], 1],
    ['let may be changed, and outlasts its branch', [{ if: true, do: 'let a = 4' }, 'a += 1', 'x = a * a'], 25],
    ['let may become a fraction', ['let a = 3', 'a = a / 2', 'x = floor(a * 10)'], 15],
    ['let may hold a word', ['let w = "Red"', 'x = w == "red"'], 1],
    ['a fraction counter', ['part += 1 / 4', 'part += 0.5', 'x = round(part * 100)'], 75],
    [
      'if and else',
      [
        { if: 'x > 0', do: 'x = 1', else: 'x = 2' },
        { if: 'x == 2', do: 'x += 10' },
      ],
      12,
    ],
    ['move takes only what is there', ['y = 3', { move: 5, from: 'y', to: 'x' }, 'x = 10 * x + y'], 30],
    ['move takes nothing from a debt', ['y = -3', { move: 5, from: 'y', to: 'x' }, 'x = 10 * x + y'], -3],
    ['move of less than nothing', ['y = 3', { move: -2, from: 'y', to: 'x' }, 'x = 10 * x + y'], 3],
    ['move onto itself', ['x = 3', { move: 2, from: 'x', to: 'x' }], 3],
    ['each goes in seat order', [each('', 'x = 10 * x + p.seat')], 123],
    ['each tests when the turn comes', [each('x < 3', 'x += p.seat')], 3],
    ['each within each', [each('', each('q.seat > p.seat', 'x = 100 * x + 10 * p.seat + q.seat', 'q'))], 121323],
    ['choose takes the highest', [{ choose: 'p', where: 'p.seat < 3', most: 'p.seat', do: 'x = p.seat' }], 2],
    ['choose among scores below 0', [{ choose: 'p', most: '-5 - p.seat', do: 'x = p.seat' }], 1],
    ['choose with nobody', [{ choose: 'p', where: 'p.seat > 3', do: 'x = 1', else: 'x = 9' }], 9],
    ['repeat counts once', ['x = 3', { repeat: 'x', do: 'x += 1' }], 6],
    ['repeat less than once', [{ repeat: -2, do: 'x += 1' }], 0],
    ['while tests before every turn', ['x = 1', { while: 'x < 100', do: 'x = 3 * x' }], 243],
    ['a loop at the limit', [{ repeat: 100000, do: 'x += 1' }], 100000],
    ['end stops at once', ['x = 1', { repeat: 5, do: ['x += 1', { end: 'done' }] }, 'x = 9'], 2],
    ['over the members', [each('', 'p.own = p.seat * p.seat'), 'x = sumOf(own) * 100 + countOf(own > 1)'], 1402],
    ['the most and the least', ['x = 10 * maxOf(seat) + minOf(seat + 1)'], 32],
    ['large', ['x = large(2, 5, 9, 5, 7) * 10 + large(4, 5, 9, 5, 7)'], 75],
    ['numbers do not wrap round', ['x = 3000000', 'x = x * 3000'], 9e9],
  ])('%s', (_, actions, x) => {
    expect(careersOf(once(actions))[0]['m.x']).toBe(x);
  });
});

test('the remainder of a rounded fraction compiles', () => {
  const source = once(['part = -7.5', 'x = floor(part * 3) % 4', 'y = round(0 - part) % 5']);
  expect(careersOf(source, 1, { asWritten: false })[0]).toMatchObject({ 'm.x': -3, 'm.y': 3 });
});

describe('the parts', () => {
  test('a table gives the value at the highest key not above x', () => {
    const tables = { crowd: { 9: 15, 2: -20, 5: 0 } };
    const told = [2, 4.5, 5, 8, 9, 99].map((x) => ({ say: `{crowd(${x})}` }));
    expect(sayings(once(told, { tables }))).toEqual(['−20', '−20', '0', '0', '15', '15']);
  });

  test('a deck gives every card once, and is refilled when empty and for each career', () => {
    const source = once([{ repeat: 8, do: 'x += draw(fate)' }, 'y = draw(fate)'], {
      decks: { fate: [1, 10, 100, 100] },
    });
    const careers = careersOf(source, 400);
    expect(new Set(careers.map((career) => career['m.x']))).toEqual(new Set([422]));
    expect(errorsFrom(careers, 'm.y', 211 / 4)).toBeLessThan(4);
  });

  test('shuffle puts the drawn cards back', () => {
    const source = once(['y = draw(fate)', { shuffle: 'fate' }, 'x = y == draw(fate)'], {
      decks: { fate: [1, 2, 3, 4] },
    });
    expect(errorsFrom(careersOf(source, 2000), 'm.x', 1 / 4)).toBeLessThan(4);
  });

  test('settings are set under rules, and a mechanic is read from another by its name', () => {
    const first = { settings: { price: 3, rate: '50%' }, counters: { shared: { x: 0 } }, when: { turn: 'x += price' } };
    const second = { counters: { shared: { y: 0 } }, when: { turn: 'y = floor(m.x * m.price * m.rate)' } };
    const source = { game: 'blank', rules: { sessions: 2, m: { price: 5 } }, mechanics: { m: first, second } };
    expect(careersOf(source)[0]).toMatchObject({ 'm.x': 10, 'second.y': 25 });
  });

  test("a decision is set on a member or a strategy, and a member's counter is added up", () => {
    const members = [{ name: 'A' }, { name: 'B', m: { bid: 'seat * 10' } }, { name: 'C', strategy: 'high' }];
    const more = { members, strategies: { high: { m: { bid: 300 } } }, policy: { m: { bonus: 1000 } } };
    const source = withTurn('own += bid + bonus', { decisions: { bid: 1 }, policy: { bonus: 0 } }, more);
    expect(careersOf(source)[0]).toMatchObject({ 'seat1.m.own': 1001, 'seat2.m.own': 1020, 'm.own': 3321 });
  });

  test("the blank game's moments come in order, and career ends comes after an end", () => {
    const names = ['career ends', 'session ends', 'turn', 'session starts', 'career starts', 'member arrives'];
    const when = Object.fromEntries(names.map((name) => [name, [{ say: `${name} {session}` }]]));
    when.turn.push({ if: 'session == 2', do: { end: 'early' } });
    const source = blank({ when }, { members: seats(2), rules: { sessions: 5 } });
    expect(sayings(source).join(', ')).toBe(
      'member arrives 0, member arrives 0, career starts 0, session starts 1, turn 1, turn 1, session ends 1, ' +
        'session starts 2, turn 2, career ends 2',
    );
    expect(careersOf(source)[0]).toEqual({ 'ended.time': 0, 'ended.early': 1, sessions: 2 });
  });
});

describe('dice have their exact means', () => {
  test.each([
    ['3d6', 10.5],
    ['4d6kh3', 15869 / 1296],
    ['2d20kl1', 7.175],
    ['roll(1 + 1, 8)', 9],
    ['pool(5, 8)', 2],
    ['d6 == d6', 1 / 6],
    ['maxOf(d6)', 119 / 24],
    ['coin != coin', 1 / 2],
  ])('%s', (formula, expected) => {
    const careers = careersOf(once(`x = ${formula}`, { policy: { coin: 'chance(0.5)' } }), 3000);
    expect(errorsFrom(careers, 'm.x', expected)).toBeLessThan(4);
  });

  test('they are fresh in each turn of a loop, for each member and in each session', () => {
    const turn = { repeat: 2, do: ['let face = d2', 'x += face == 1', 'y = x == 8'] };
    const careers = careersOf(withTurn(turn, {}, { members: seats(2), rules: { sessions: 2 } }), 6000);
    expect(errorsFrom(careers, 'm.y', 1 / 256)).toBeLessThan(4);
  });

  test.each([true, false])('choose ties fractions that a formula calls equal (as written: %s)', (asWritten) => {
    const pick = { choose: 'p', where: 'p.seat < 3', most: 'if(p.seat == 1, 0.1 * 3, 0.3)', do: 'x = p.seat' };
    expect(errorsFrom(careersOf(once([pick]), 1000, { asWritten }), 'm.x', 1.5)).toBeLessThan(4);
  });

  test('a chance that is worked out may rise past certainty', () => {
    expect(careersOf(once(['x = chance(session * 1.5)']))[0]['m.x']).toBe(1);
  });

  test('choose picks evenly among ties, afresh each time', () => {
    const pick = (action) => ({ choose: 'p', most: 'p.seat > 1', do: action });
    const careers = careersOf(once([pick('x = p.seat'), pick('y = x == p.seat')]), 2000);
    expect(errorsFrom(careers, 'm.x', 2.5)).toBeLessThan(4);
    expect(errorsFrom(careers, 'm.y', 0.5)).toBeLessThan(4);
  });
});

test('a replay tells what a number is held to, and not what was asked for', () => {
  const mechanics = { m: { when: { 'career starts': ['notice = 20', 'notice -= 500'] } } };
  expect(eventsOf({ mechanics }).map(({ text }) => text)).toContain('The m rule changes notice from 20 to 0.');
});

test.each(['pos', 'gas', 'crisis', 'bonus', 'stress'])('a replay does not take "%s" for a plural', (name) => {
  const game = blank({ counters: { shared: { [name]: 2 } }, when: { turn: `${name} += 3` } }, { members: seats(1) });
  expect(eventsOf(game)[0].text).toBe(`The ${name} goes from 2 to 5.`);
});

test('a replay tells of counters in words, unless they are quiet', () => {
  const counters = { shared: { pot: 2, note: { start: 0, quiet: true } }, member: { coins: 5, cursed: 0 } };
  const turn = ['note = 4', 'pot += 3', 'coins -= 3', 'coins += 0', 'cursed = 1', 'let face = d1', 'cursed = 0'];
  expect(eventsOf(blank({ counters, when: { turn } }, { members: seats(1) })).map(({ text }) => text)).toEqual([
    'The pot goes from 2 to 5.',
    "A's coins go from 5 to 2.",
    'A is now cursed.',
    'A gets 1 from d1.',
    'A is no longer cursed.',
    'Time runs out.',
  ]);
});

test("a watcher changes nothing by asking a decision that asks a third mechanic's dice", () => {
  const playing = {
    coin: { decisions: { heads: 'chance(50%)' } },
    bet: {
      counters: { member: { wins: 0 } },
      decisions: { lucky: 'coin.heads' },
      when: { turn: 'wins += lucky' },
    },
  };
  const spy = { counters: { member: { seen: 0 } }, when: { turn: 'seen += bet.lucky' } };
  const wins = (mechanics) =>
    careersOf({ game: 'blank', rules: { sessions: 20 }, mechanics }, 20).map((career) => career['bet.wins']);
  expect(new Set(wins(playing)).size).toBeGreaterThan(1);
  expect(wins({ spy, ...playing })).toEqual(wins(playing));
});

test('a decision may give a word: one of its default, or of its choices', () => {
  const mechanic = {
    counters: { member: { steps: 0 } },
    decisions: { pace: { default: "if(seat == 1, 'fast', 'slow')", choices: ['rest'] } },
    when: { turn: ['let now = pace', "steps += if(pace == 'fast', 3, if(now == 'rest', 0, 1))"] },
  };
  const stepsWith = (...paces) => {
    const members = seats(3).map((member, seat) => ({ ...member, ...(paces[seat] && { m: { pace: paces[seat] } }) }));
    const [career] = careersOf(blank(mechanic, { members }));
    return [1, 2, 3].map((seat) => career[`seat${seat}.m.steps`]);
  };
  expect(stepsWith()).toEqual([3, 1, 1]);
  expect(stepsWith("'slow'", 'Fast', 'rest')).toEqual([1, 3, 0]);
  expect(() => stepsWith('fats')).toThrow('unknown word "fats". Did you mean "fast"?');
});

test('a word among the choices may also be the name of a counter', () => {
  const mechanic = {
    counters: { member: { gold: 0, fame: 0 } },
    decisions: { prize: { default: 'gold', choices: ['gold', 'fame'] } },
    when: { turn: { if: "prize == 'gold'", do: 'gold += 1', else: 'fame += 1' } },
  };
  const [career] = careersOf(blank(mechanic, { members: [{ name: 'A' }, { name: 'B', m: { prize: 'fame' } }] }));
  expect(career).toMatchObject({ 'seat1.m.gold': 1, 'seat1.m.fame': 0, 'seat2.m.gold': 0, 'seat2.m.fame': 1 });
});

test('a word among the choices may hold an apostrophe', () => {
  const mechanic = {
    counters: { member: { goes: 0 } },
    decisions: { dare: { default: "don't", choices: ["don't", 'go'] } },
    when: { turn: `goes += if(dare == "don't", 1, 2)` },
  };
  const members = seats(3).map((member, seat) => ({
    ...member,
    ...(seat > 0 && { m: { dare: ['', 'go', "don't"][seat] } }),
  }));
  const [career] = careersOf(blank(mechanic, { members }));
  expect([1, 2, 3].map((seat) => career[`seat${seat}.m.goes`])).toEqual([1, 2, 1]);
});

test('a fraction may be given as a percentage wherever it is set', () => {
  const mechanic = { settings: { cut: '10%' }, counters: { shared: { x: '0.0' } }, when: { turn: 'x = cut' } };
  const cutOf = (more) => careersOf(blank(mechanic, more))[0]['m.x'];
  expect([cutOf({}), cutOf({ rules: { 'm.cut': '29%' } })]).toEqual([0.1, 0.29]);
  expect(() => cutOf({ rules: { sessions: '200%' } })).toThrow('expected a whole number');
});

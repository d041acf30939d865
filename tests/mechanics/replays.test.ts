import { expect, test } from 'vitest';
import { blank, eventsOf, sayings } from './play.js';

const ONE_SESSION = { career: { sessions: 1 } };
const textsOf = (source, kind) => eventsOf(source).flatMap(({ event, text }) => (event === kind ? [text] : []));
const mechanic = (when) => ({ rules: ONE_SESSION, mechanics: { storm: { when } } });

test("a change to a roll or to the game's own state is told", () => {
  const when = { 'session starts': 'calledOff = true', 'before grind': { if: 'seat == 1', do: 'dice += 2' } };
  expect(textsOf(mechanic(when), 'change')).toEqual([
    'The storm rule changes calledOff from no to yes.',
    "The storm rule changes Joey's dice from 7 to 9.",
  ]);
});

test('a change that changes nothing is not told', () => {
  expect(textsOf(mechanic({ 'before grind': 'dice += 0' }), 'change')).toEqual([]);
});

test('the dice of a named value are told', () => {
  expect(textsOf(mechanic({ 'session starts': 'let wind = 3d1' }), 'roll')).toContain('They get 3 from 3d1.');
});

test.each([
  ['say: Scandal!; notice += 5', 'Scandal!'],
  ['notice += 5; say: Scandal!', 'Scandal!'],
  ['notice += 5\nsay: {size} read it: a scandal, at last', '4 read it: a scandal, at last'],
  ['say: "Gossip; lies"; { if: size > 0, do: notice += 5 }', 'Gossip; lies'],
  ['{ if: size > 0, do: [notice += 5] }; say: Scandal!', 'Scandal!'],
  ['{ if: size > 0, do: notice += 5 } ; { if: size > 0, do: { say: "a; b" } }', 'a; b'],
])("a cell's %j is two actions", (cell, sentence) => {
  const rules = { ...ONE_SESSION, demo: { chart: [{ name: 'only', from: 0, do: cell }] } };
  const source = { rules, policy: { demo: true }, start: { setList: Array(3).fill([1, 1, 1, 1]), sinceDemo: 20 } };
  expect(sayings(source)).toEqual([sentence]);
  expect(textsOf(source, 'change')).toEqual([expect.stringContaining('changes notice')]);
});

test('a replay tells each roll that a test, a count or a change makes, and a named roll once', () => {
  const turn = [
    { if: 'd6 + 2d4 >= 9', do: 'high = 1' },
    'let named = d8 + d8',
    { repeat: 'd1', do: 'sum += pool(2 * (1 + 1), 20) + draw(luck)' },
    { if: 'chance(0) and d20 > 1', do: 'sum = 0' },
  ];
  const source = blank({ counters: { member: { high: 0, sum: 0 } }, decks: { luck: [7] }, when: { turn } });
  for (const career of [1, 2, 3, 4, 5, 6]) {
    const events = eventsOf(source, career);
    const rolls = events.filter(({ event }) => event === 'roll');
    expect(rolls.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Player gets [1-6] from d6\.$/),
      expect.stringMatching(/^Player gets [2-8] from 2d4\.$/),
      expect.stringMatching(/^Player gets \d+ from d8 \+ d8\.$/),
      'Player gets 1 from d1.',
      'Player gets 4 from pool(2 * (1 + 1), 20).',
      'Player gets 7 from draw(luck).',
      'Player gets a no from chance(0).',
    ]);
    expect(events.some(({ counter }) => counter === 'm.high')).toBe(rolls[0].value + rolls[1].value >= 9);
  }
});

test("a decision's dice are told, whoever wrote the answer", () => {
  const rule = {
    counters: { shared: { sum: 0 } },
    decisions: { goOn: '3d1 > 2', bet: 1 },
    policy: { stake: '2d1' },
    when: { 'session starts': 'sum += stake', turn: { if: 'goOn', do: 'sum += bet' } },
  };
  expect(textsOf(blank(rule, { members: [{ name: 'Al', m: { bet: '4d1' } }] }), 'roll')).toEqual([
    'They get 2 from 2d1, to decide "stake".',
    'Al gets 3 from 3d1, to decide "go on".',
    'Al gets 4 from 4d1, to decide "bet".',
  ]);
});

test('a sentence may be quoted whole, with its "say"', () => {
  expect(sayings(blank({ when: { turn: ['say: Well, well!', 'end: over'] } }))).toEqual(['Well, well!']);
});

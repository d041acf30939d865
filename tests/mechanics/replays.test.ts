import { expect, test } from 'vitest';
import { eventsOf, sayings } from './play.js';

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
])("a cell's %j is two actions", (cell, sentence) => {
  const rules = { ...ONE_SESSION, demo: { chart: [{ name: 'only', from: 0, do: cell }] } };
  const source = { rules, policy: { demo: true }, start: { setList: Array(3).fill([1, 1, 1, 1]), sinceDemo: 20 } };
  expect(sayings(source)).toEqual([sentence]);
  expect(textsOf(source, 'change')).toEqual([expect.stringContaining('changes notice')]);
});

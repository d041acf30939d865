import { describe, expect, test } from 'vitest';
import { readResult, run, tune } from '../../src/index.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { blank, careersOf, errorsFrom } from './play.js';

const means = ({ cells }, metric) => cells.map(({ estimates }) => estimates[metric].mean);

/** The sum of so many draws. */
const drawing = (deck, draws, settings, more) =>
  blank(
    {
      settings,
      counters: { shared: { x: '0.0' } },
      decks: { cave: deck },
      when: { turn: { repeat: draws, do: 'x += draw(cave)' } },
    },
    more,
  );

test("a map of each card's copies deals as the list of them does", () => {
  expect(careersOf(drawing({ 0: 2, 3: 1, 5: 3 }, 2), 40)).toEqual(careersOf(drawing([0, 0, 3, 5, 5, 5], 2), 40));
});

describe.each([true, false])('as written: %s', (asWritten) => {
  const careers = (source, count) => careersOf(source, count, { asWritten });

  test('a whole deck comes to its cards times their copies', () => {
    const source = drawing({ 10: 'Gems', curse: 2, 1: 'none' }, 'gems + 2', { gems: 3, curse: '-1.5', none: 0 });
    expect(new Set(careers(source, 20).map((career) => career['m.x']))).toEqual(new Set([3 * 10 - 2 * 1.5]));
  });

  test('two draws miss 3 traps among 8 cards in 5 × 4 of 8 × 7 ways', () => {
    const source = drawing({ 1: 'traps', 0: 5 }, 2, { traps: 3 });
    const safe = careers(source, 3000).map((career) => ({ safe: Number(career['m.x'] === 0) }));
    expect(errorsFrom(safe, 'safe', 20 / 56)).toBeLessThan(4);
  });

  test("a table's named rows take their settings, and the others their numbers", () => {
    const source = blank({
      settings: { low: -7, high: '0.25' },
      counters: { shared: { x: '0.0' } },
      tables: { mood: { 0: 'low', 5: 100, 9: 'high' } },
      when: { turn: 'x = mood(4) + mood(5) + mood(50)' },
    });
    expect(careers(source, 1)[0]['m.x']).toBe(93.25);
  });
});

test('a sweep changes a deck, and its result can be read back', async () => {
  const sweep = { 'rules.m.gems': [0, 1, 4], 'rules.m.worth': [1, 2.5] };
  const result = await run(drawing({ worth: 'gems', 0: 1 }, 'gems + 1', { gems: 2, worth: '1.0' }, { sweep }), {
    careers: 50,
    threads: 1,
  });
  expect(means(readResult(JSON.stringify(result)).result, 'm.x')).toEqual([0, 0, 1, 2.5, 4, 10]);
});

test('tune finds how many cards a claim needs, and passes over a deck with none', async () => {
  const asks = {
    careers: 200,
    claims: [{ metric: 'm.x', min: 6.5, max: 9.5 }],
    tune: { 'rules.m.gems': [0, 1, 2, 3, 4] },
  };
  const tuning = await tune(drawing({ 3: 'gems' }, 'gems', { gems: 1 }, asks), { threads: 1 });
  expect([tuning.changes, tuning.illegal]).toEqual([{ 'rules.m.gems': 3 }, 1]);
});

test.each([
  [-1, 'would have -1 copies'],
  [1000, 'would have 1001 cards'],
])('a variant with %i copies is refused at its line', (traps, advice) => {
  const text = `game: blank\nmechanics: { m: { settings: { traps: 1 }, decks: { cave: { 0: traps, 1: 1 } } } }\nvariants:\n  odd: { rules.m.traps: ${traps} }`;
  expect(() => readScenario(text)).toThrow(
    expect.objectContaining({ reason: expect.stringContaining(advice), place: expect.objectContaining({ line: 4 }) }),
  );
});

test('a start cannot have drawn more copies than the variant has', () => {
  const started = (traps) => drawing({ 0: 'traps', 1: 1 }, 1, { traps }, { start: { m: { cave: [2, 0] } } });
  expect(() => readScenario(started(1))).toThrow('up to [1, 1]');
  expect(careersOf(started(2), 10).map((career) => career['m.x'])).toEqual(Array(10).fill(1));
});

test.each([true, false])('a whole deck stays whole beside one with a fraction (as written: %s)', (asWritten) => {
  const source = blank({
    counters: { shared: { x: '0.0', y: 0 } },
    decks: { odd: [2.5, 1], even: [1, 5] },
    when: { turn: { repeat: 2, do: ['x += draw(odd)', 'y += draw(even)', 'y += pool(draw(even), 20)'] } },
  });
  expect(careersOf(source, 1, { asWritten })[0]).toMatchObject({ 'm.x': 3.5, 'm.y': 12 });
});

test("a card's copies are not advised to become a fraction", () => {
  const source = drawing({ 0: 'traps' }, 1, { traps: 2 }, { variants: { odd: { 'rules.m.traps': 2.5 } } });
  expect(() => readScenario(source)).toThrow('expected a whole number');
});

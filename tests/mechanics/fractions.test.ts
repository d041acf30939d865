import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { blank, careersOf, eventsOf, seats } from './play.js';

describe('a counter of fractions', () => {
  const drip = blank(
    { counters: { shared: { risk: '0.0' } }, when: { turn: ['risk += 0.0004', 'risk -= 0.00001'] } },
    { rules: { sessions: 3 } },
  );

  test('is charted whole, however small its moves', async () => {
    const [{ tables }] = (await run(drip, { careers: 5000, threads: 1 })).cells;
    expect(tables.counters.map(({ mean }) => mean)).toEqual([0.00039, 0.00078, 0.00117]);
    expect(tables.moves.map(({ mean }) => mean)).toEqual([0.0012, 0, 0, 0.00003]);
  });

  test.each([
    ['+= and -=', ['level += 0.1', 'level += 0.2', 'level -= 0.3']],
    ['a formula', ['level = 0.1 + 0.2 - 0.3']],
    ['a move', ['level = 0.1 + 0.2', { move: 0.3, from: 'level', to: 'spare' }]],
    ['sumOf', ['level = sumOf(if(seat == 3, -0.3, seat / 10))']],
  ])('comes back to exactly 0 by %s', (_, actions) => {
    const source = blank(
      { counters: { shared: { level: '0.0', spare: '0.0' } }, when: { 'session ends': actions } },
      { members: seats(3) },
    );
    for (const asWritten of [true, false]) expect(careersOf(source, 1, { asWritten })[0]['m.level']).toBe(0);
  });

  test("adds up to exactly 0 over the members, where one's gain is another's loss", () => {
    const source = blank(
      { counters: { member: { won: '0.0' } }, when: { turn: 'won += if(seat == 3, -0.3, seat / 10)' } },
      { members: seats(3) },
    );
    for (const asWritten of [true, false]) expect(careersOf(source, 1, { asWritten })[0]['m.won']).toBe(0);
  });

  test('keeps a sum of numbers that are themselves tiny', () => {
    const turn = ['odds = 1 / 1000000 / 1000000', 'odds += odds', 'odds = odds * 1000000 * 1000000'];
    const source = blank({ counters: { shared: { odds: '0.0' } }, when: { turn } });
    expect(careersOf(source)[0]['m.odds']).toBeCloseTo(2, 9);
  });
});

test.each([
  [99900, 99.9, 1000],
  [1000, 0.1, 10000],
  [123456789, 123456.789, 1000],
])('a bank of %d that pays out %d a turn is empty after exactly %d', (bank, payout, turns) => {
  for (const pay of [`bank -= ${payout}`, `bank = bank - ${payout}`]) {
    const source = blank(
      { counters: { shared: { bank: `${bank}.0` } }, when: { turn: [pay, { if: 'bank <= 0', do: { end: 'broke' } }] } },
      { rules: { sessions: 10000 } },
    );
    for (const asWritten of [true, false])
      expect(careersOf(source, 1, { asWritten })[0]).toMatchObject({ sessions: turns, 'm.bank': 0, 'ended.broke': 1 });
  }
});

test('a fraction is stored as it is, whatever the counter held', () => {
  const turn = ['share = 1000000000', 'share = 1 / 3', 'whole = floor(share * 3)'];
  const source = blank({ counters: { shared: { share: '0.0', whole: 0 } }, when: { turn } });
  expect(careersOf(source)[0]).toMatchObject({ 'm.share': 1 / 3, 'm.whole': 1 });
});

test('a counter that starts at a setting is told where to set it', () => {
  expect(() => careersOf(blank({ settings: { purse: 5 }, counters: { shared: { bank: 'purse' } } }))).toThrow(
    '"career starts"',
  );
});

test('a replay tells a small change to a large counter', () => {
  const source = blank({ counters: { shared: { bank: '1000.0' } }, when: { turn: ['bank -= 0.1', 'bank -= 1 / 3'] } });
  expect(eventsOf(source).flatMap(({ event, text }) => (event === 'counter' ? text : []))).toEqual([
    'The bank goes from 1,000 to 999.9.',
    'The bank goes from 999.9 to 999.57.',
  ]);
});

test.each([
  ['typed decimals', ''],
  ['weighted values', ' * session'],
])('a long sum of %s is the decimal that it spells, and rounds down as that does', (_, weighted) => {
  const thousandths = fc.integer({ min: 0, max: 999_999 });
  const step = fc.record({ sign: fc.constantFrom(1, -1), yes: thousandths, no: thousandths, holds: fc.boolean() });
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 20 }), (steps) => {
      const signed = ({ sign, yes, no, holds }) =>
        `${sign > 0 ? '+' : '-'} if(session ${holds ? '>' : '<'} 0, ${yes / 1000}, max(${no / 1000}, d1 - 1))${weighted}`;
      const sum = `d1 ${steps.map(signed).join(' ')}`;
      const exact = steps.reduce((total, { sign, yes, no, holds }) => total + sign * (holds ? yes : no), 1000);
      const source = blank({
        counters: { shared: { level: '0.0', whole: 0 } },
        when: { turn: [`level = ${sum}`, `whole = floor(${sum})`] },
      });
      for (const asWritten of [true, false])
        expect(careersOf(source, 1, { asWritten })[0]).toMatchObject({
          'm.level': exact / 1000,
          'm.whole': Math.floor(exact / 1000),
        });
    }),
    { seed: 1, numRuns: 25 },
  );
});

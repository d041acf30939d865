import { describe, expect, test } from 'vitest';
import { seat } from './table.js';

// Ada's total is 5, so a difficulty of 5 + n leaves her n short.

const NEVER = Infinity;
const TOUGH = { traits: { physique: 100, will: 100 } };

describe.each([
  ['safe', NEVER, NEVER],
  ['risky', 5, NEVER],
  ['extreme', 4, 15],
  ['insane', 3, 10],
  ['dangerous', 2, 5],
  ['deadly', 1, 3],
])('%s danger', (danger, poolPer, woundPer) => {
  test(`costs a pool point for each full ${poolPer} short, and a wound for each full ${woundPer}`, () => {
    const { ada, face, reset } = seat(TOUGH);
    for (let shortfall = 1; shortfall <= 31; shortfall++) {
      const cost = [Math.floor(shortfall / poolPer), Math.floor(shortfall / woundPer)];
      const costs = { physical: [cost, [0, 0]], mental: [[0, 0], cost], both: [cost, cost] };
      for (const [harm, expected] of Object.entries(costs)) {
        reset();
        face(5 + shortfall, { danger, harm });
        expect([
          [110 - ada.body, ada.corruption],
          [110 - ada.soul, ada.corrosion],
        ]).toEqual(expected);
        expect(ada.complications).toBe(expected[0][1] + expected[1][1]);
      }
    }
  });
});

describe('the first draft', () => {
  const draft = (member = {}) => seat({ ruleset: 'first-draft', ...member });
  const NO = 0.99;

  test.each([
    [2, 0],
    [3, 1],
    [8, 2],
    [9, 3],
  ])('%i short costs %i, whatever the danger', (shortfall, lost) => {
    for (const danger of ['safe', 'deadly']) {
      expect(draft().face(5 + shortfall, { danger, harm: 'both' })).toMatchObject({ poolLost: lost, wounds: 0 });
    }
  });

  test('the player pays from the fuller pool, unless the GM names one', () => {
    const { ada, face } = draft({ traits: { will: 10 } });
    face(11);
    expect([ada.body, ada.soul]).toEqual([15, 18]);
    face(11, { 'chosen pool': NO });
    expect([ada.body, ada.soul]).toEqual([13, 18]);
  });

  test.each([
    [10, 0, 0],
    [11, 0, 1],
    [30, 0, 1],
    [11, NO, 0],
  ])('only a grave task wounds, once, above 10 short (%i, %d)', (shortfall, grave, wounds) => {
    expect(draft().face(5 + shortfall, { grave, harm: 'both' }).wounds).toBe(wounds);
  });
});

test.each([
  ['perPoint', true, 0, 3],
  ['perLoss', true, 0, 1],
  ['perPoint', true, 1, 2],
  ['perLoss', true, 1, 1],
  ['perPoint', true, 3, 0],
  ['perPoint', false, 1, 0],
  ['perPoint', false, 0, 3],
])('an empty pool (%s, spills %s): losing 3 from %i brings %i Corruption', (emptyPool, spills, pool, wounds) => {
  const { ada, face } = seat({ rules: { failure: { emptyPool, spills } } });
  ada.body = pool;
  face(20, { danger: 'risky' });
  expect([ada.body, ada.corruption, ada.complications]).toEqual([0, wounds, wounds]);
});

test.each([
  ['physical', 'corruption', 'died'],
  ['mental', 'corrosion', 'collapsed'],
])("%s harm ends her when %s reaches the realm's value: she has %s", (harm, wounds, ending) => {
  const { ada, face } = seat();
  ada[wounds] = 13;
  face(8, { danger: 'deadly', harm });
  expect(ada.playing).toBe(true);
  face(14, { danger: 'deadly', harm });
  expect([ada[ending], ada[wounds]]).toEqual([true, 15]);
});

test('5 Story points refuse one wound and its complication', () => {
  const { ada, face } = seat({ story: 14, refuse: true });
  face(14, { danger: 'deadly' });
  expect([ada.story, ada.corruption, ada.complications, ada.body]).toEqual([4, 1, 1, 6]);
});

test('a story consequence is counted, and costs nothing', () => {
  const { ada, face } = seat();
  face(5, { consequence: 0 });
  face(9);
  face(9, { consequence: 0 });
  expect([ada.career.consequences, ada.body]).toEqual([1, 15]);
});

test('formulas see what failing would cost', () => {
  // 6 short of a deadly task costs 6 points from a pool of 4: two wounds by danger, and two by the empty pool.
  const spend = 'shortfall == 6 and loss == 6 and wounds == 4 and fatal and not safe and reach == 5 and gain == 5';
  const { ada, face } = seat({ story: 1, spend });
  Object.assign(ada, { body: 4, corruption: 11 });
  expect(face(11, { danger: 'deadly', traits: ['strength', 'wits'] }).total).toBe(10);
});

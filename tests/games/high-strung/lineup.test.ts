import { describe, expect, test } from 'vitest';
import { BY_AGE, bySeat, bySession, LINES, play } from './table.js';

const attributesOf = (text) => [...text.matchAll(/[A-Z]{4} (-?\d+)/g)].map((match) => Number(match[1]));

describe('a new musician', () => {
  test("has the array's first value in their part's attribute, and the rest in any of 120 orders", () => {
    const rules = { ages: { veteran: { adjust: { VOIS: 0, FNGR: 0, SMRT: 0 } } } };
    const deals = Array.from({ length: 120 }, (_, Attributes) => {
      const { told, rolls } = play({ members: [{ part: 'rhythm', attributes: {} }], rules, script: { Attributes } });
      expect(rolls('Attributes')[0].count).toBe(120);
      return attributesOf(told('arrives', 'text')[0]);
    });
    expect(new Set(deals.map(String)).size).toBe(120);
    for (const deal of deals) expect([deal[3], deal.toSorted((a, b) => a - b)]).toEqual([10, [5, 6, 7, 8, 9, 10]]);
  });

  test("starts with their age's Hope, which the cap applies to", () => {
    const members = [20, 21, 25, 26, 37, 90].map((age) => ({ age, hope: undefined }));
    const { hope, metrics } = play({ members, rules: { hope: { cap: 15 } } });
    expect(hope(0)).toEqual([15, 14, 12, 9, 7, 5]);
    expect(metrics).toMatchObject({ 'hope.start': 63, 'hope.overflow': 1 });
  });

  test('has an age picked from their range', () => {
    const { told, rolls } = play({ members: [{ age: [20, 29] }], script: { Age: 9 } });
    expect([rolls('Age')[0].count, told('arrives', 'age')]).toEqual([10, [29]]);
  });

  test('has a partner at partnerTn or less, who eases the grind', () => {
    const { tns } = play({
      members: [{}, {}],
      rules: { characters: { partnerComfort: 3 } },
      script: { Partner: bySeat(10, 11) },
    });
    expect(tns('Grind')).toEqual([8, 11]);
  });
});

describe('ageing', () => {
  const career = (age, years) =>
    play({
      members: [{ age, attributes: {}, invest: 'skill', hope: 900 }],
      rules: { career: { years, sessionsPerYear: 1 } },
      script: { Attributes: 77, Life: 19 },
    });

  test('a member aged in play equals one created at that age', () => {
    const state = ({ dice, tns, told }, session) => [
      ...[dice('Gig', session), tns('Gig', session), tns('Grind', session)],
      ...[told('life', 'text', session), told('stakes', 'stakes', session)],
    ];
    const aged = career(16, 30);
    for (let age = 16; age < 46; age++) expect(state(aged, age - 15)).toEqual(state(career(age, 1), 1));
  });

  test('everyone has a birthday after each year, newcomers too, and it leaves Hope alone', () => {
    const { told, hope, row } = play({
      members: [{ age: 30, invest: 'if(session > 1, age - 30, 0)' }, { invest: 'if(founder, 0, age - 18)' }],
      rules: { career: { years: 2, sessionsPerYear: 2 } },
      policy: { demo: false },
      script: { Grind: bySession(0, bySeat(0, 99)) },
    });
    expect(told('stakes', 'stakes')).toEqual([
      [0, 0],
      [0, 0],
      [1, 1],
      [1, 1],
    ]);
    expect(hope(2)).toEqual([20, 16]);
    // Baby, veteran and lifer.
    const byAge = (column) => [0, 3, 4].map((bracket) => row('hope by group', bracket)[BY_AGE.indexOf(column)]);
    expect(byAge('sessions')).toEqual([2, 4, 2]);
    expect(byAge('invest')).toEqual([2, 0, 2]);
    expect(byAge('burnouts')).toEqual([0, 1, 0]);
    expect([2, 3].map((session) => row('hope by session', session)[LINES.indexOf('recruit')])).toEqual([16, 0]);
  });
});

describe('the daily grind', () => {
  test('costs 1 Hope a success, and only what is there', () => {
    const { dice, metrics, row } = play({ members: [{}, { hope: 2 }], script: { Grind: 5 } });
    expect(dice('Grind')).toEqual([7, 7]);
    expect(metrics['hope.grind']).toBe(7);
    // Hope is sampled before the line-up changes.
    expect([row('hope by seat', 2).indexOf(1), row('hope by seat', 3).indexOf(1)]).toEqual([15, 0]);
  });

  test('house.grindDice is worked out for all before any is rolled', () => {
    const { dice } = play({ members: [{}, {}], rules: { house: { grindDice: 'minHope / 2' } }, script: { Grind: 6 } });
    expect(dice('Grind')).toEqual([10, 10]);
  });

  test("trend is the last session's change in Hope", () => {
    const { told, row } = play({ sessions: 3, members: [{ invest: '0 - trend' }], script: { Grind: bySession(3, 1) } });
    expect(told('stakes', 'stakes')).toEqual([[0], [3], [4]]);
    expect([row('drift', 20), row('drift', 17)]).toEqual([
      [1, -3],
      [1, -4],
    ]);
  });
});

describe('the line-up', () => {
  test("a burnout's seat goes to a clean newcomer, with nothing of the founder's", () => {
    const { told, hope, metrics, tns, rolls } = play({
      sessions: 2,
      members: [{}, { attributes: { FNGR: 19 } }],
      script: { Grind: bySession(bySeat(0, 99)), Life: bySession(20), Age: bySession(3) },
    });
    expect(rolls('Age', 1)[0].count).toBe(13);
    expect(told('arrives', 'age', 1)).toEqual([21]);
    expect(hope(1)).toEqual([20, 14]);
    expect(tns('Gig', 2)).toEqual([10, 11]);
    expect(metrics).toMatchObject({ burnouts: 1, faded: 1, 'hope.recruit': 14, 'hope.end': 34 });
    expect(metrics).toMatchObject({
      'seat1.sessions': 2,
      'seat2.sessions': 1,
      'seat2.burnedOut': 1,
      'seat2.hope.end': 0,
    });
  });

  test('one departure too many breaks the band, and all of them count', () => {
    const { metrics } = play({ sessions: 9, script: { Grind: bySeat(99, 99) } });
    expect(metrics).toMatchObject({ brokeUp: 1, sessions: 2, burnouts: 4, 'hope.recruit': 32, 'hope.end': 40 });
    expect(play({ script: { Grind: bySeat(99, 99, 99) } }).metrics.brokeUp).toBe(0);
  });

  test('the first whom the policy names is dumped, with their Hope, while a replacement remains', () => {
    const { told, metrics } = play({ sessions: 6, policy: { dump: 'founder' } });
    expect(told('dumped', 'seat')).toEqual([1, 2, 3]);
    expect(metrics).toMatchObject({
      dumped: 3,
      'hope.dumped': 60,
      faded: 1,
      'seat2.sessions': 2,
      'seat2.burnedOut': 0,
    });
  });

  test('nobody is dumped in a session with a burnout', () => {
    expect(play({ policy: { dump: true }, script: { Grind: bySeat(0, 99) } }).metrics).toMatchObject({
      burnouts: 1,
      dumped: 0,
    });
  });

  test("a newcomer plays the seat's decisions, or the strategy that the policy names", () => {
    const stakes = (recruit) =>
      play({ sessions: 2, members: [{ invest: 5 }], policy: { recruit }, script: { Grind: bySession(99) } }).told(
        'stakes',
        'stakes',
        2,
      );
    expect([stakes('inherit'), stakes('steady')]).toEqual([[[5]], [[2]]]);
  });

  test('a founder who has left is not there at the signing', () => {
    const { metrics } = play({
      sessions: 2,
      members: [{ invest: 1 }, {}],
      script: { Grind: bySession(bySeat(0, 99)), Demo: 16 },
    });
    expect(metrics).toMatchObject({ signed: 1, 'seat1.signed': 1, 'seat2.signed': 0 });
  });
});

import { expect, test } from 'vitest';
import { odds } from '../../src/index.js';

const atLeast = ({ distribution }, least) =>
  distribution.reduce((sum, { value, p }) => sum + (value >= least ? p : 0), 0);
const exactly = (value) => expect.closeTo(value, 10);
const SONG = {
  stakes: [2, 3, 1, 0],
  checks: [
    [4, 12],
    [3, 10],
    [4, 11],
    [5, 8],
  ].map(([dice, tn]) => ({ dice, tn })),
};

// The long decimals were computed with icepool 2.2.2.
test('pools', () => {
  const ten = odds.pool({ dice: 10, tn: 9 });
  expect([ten.mean, atLeast(ten, 5), atLeast(ten, 10)]).toEqual([4.5, 0.495595408347, 0.00034050628916].map(exactly));
  expect(atLeast(odds.pool({ dice: 3, tn: 15 }), 3)).toEqual(exactly(0.421875));
  expect(atLeast(odds.pool({ dice: 200, tn: 13 }), 150)).toEqual(exactly(0.0015419137029));
  expect([-3, 25].map((tn) => odds.pool({ dice: 4, tn }).distribution)).toEqual([
    [{ value: 0, p: 1 }],
    [{ value: 4, p: 1 }],
  ]);
});

test('a premiere', () => {
  const song = odds.song(SONG);
  expect([song.mean, ...[1, 5, 8].map((least) => atLeast(song, least))]).toEqual(
    [4.05, 0.984626087173, 0.395192261748, 0.0306602510865].map(exactly),
  );
});

test("a point's return follows the rules", () => {
  // The checks average 8.1 successes, so a die succeeds 40.5% of the time.
  const fourth = (options) => odds.song({ ...SONG, ...options }).members[1].points[3];
  expect(fourth({})).toEqual({ point: 4, cost: 1, toStaker: exactly(0.405), toBand: exactly(1.62) });
  expect(fourth({ ruleset: 'revised', set: ['rules.songs.payout=own'] })).toEqual({
    point: 4,
    cost: 2,
    toStaker: exactly(0.405),
    toBand: exactly(0.405),
  });
  expect(fourth({ set: ['rules.house.premiereHope=successes + 2 * ownSuccesses'] })).toMatchObject({
    toStaker: exactly(3 * 0.405),
    toBand: exactly(6 * 0.405),
  });
  expect(() => fourth({ set: ['rules.house.premiereHope=hope'] })).toThrow('cannot follow');
});

test('filler gives nothing, so the first point brings all five dice', () => {
  const filler = odds.song({ ...SONG, stakes: [0, 0, 0, 0] });
  expect([filler.mean, filler.members[0].points[0].toStaker]).toEqual([0, exactly(5 * 0.405)]);
});

test('status can scale a premiere', () => {
  const sure = {
    stakes: [1],
    checks: [{ dice: 10, tn: 20 }],
    ruleset: 'revised',
    status: 'aspiring',
    set: ['rules.songs.scalePremiere=true'],
  };
  expect(odds.song(sure).mean).toEqual(exactly((2 * 7) / 20));
});

test('Life Experiences', () => {
  expect(odds.life({ gigs: 10, tn: 10 })).toMatchObject({
    hooked: exactly(0.334584345402),
    tnLost: exactly(0.510761293253),
    hope: exactly(4.886458324795),
  });
  expect(odds.life({ gigs: 40, tn: 10 })).toMatchObject({
    hooked: exactly(0.627551702407),
    tnLost: exactly(2.335476735945),
    hope: exactly(17.851723733695),
  });
  expect(odds.life({ gigs: 8, tn: 10, set: ['rules.life.hookedAt=21'] })).toMatchObject({
    hooked: 0,
    tnLost: 0,
    hope: exactly(4),
  });
});

test('house.maxStake cuts the stakes, and no further point is offered', () => {
  const cut = (maxStake) => odds.song({ ...SONG, stakes: [5, 5, 5, 0], set: [`rules.house.maxStake=${maxStake}`] });
  expect(cut(1).members.map(({ stake, points }) => [stake, points.length])).toEqual([...Array(3).fill([1, 1]), [0, 1]]);
  expect([cut(1).mean, cut('size / 2').mean]).toEqual([7 * 0.405, 10 * 0.405].map(exactly));
  expect(() => cut('hope / 2')).toThrow('cannot follow a maxStake that uses hope');
});

test('a formula', () => {
  expect(odds.formula('4d6kh3 + 2').mean).toEqual(exactly(15869 / 1296 + 2));
  expect(odds.formula({ formula: '2d6 >= 10' })).toMatchObject({ isTest: true, mean: exactly(6 / 36) });
  expect(() => odds.formula({ formula: 'd6', tn: 3 })).toThrow('unknown option');
});

test.each(['d6 - d6', '2d6 - 7'])('the mean of %s is exactly 0', (formula) => {
  expect(odds.formula({ formula }).mean).toBe(0);
});

import { expect, test } from 'vitest';
import { bySeat, bySession, play } from './table.js';

/** A solo act who rolls these Life Experiences. Booze, love and party are at TN 10, and drugs at 11. */
const living = (rolls, { life = {}, seek = 'booze', script = {}, member = {} } = {}) =>
  play({
    sessions: rolls.length,
    members: [{ seek, ...member }],
    rules: { life },
    script: { Life: bySession(...rolls), ...script },
  });
const vices = ({ told }) => told('life', 'text').map((text) => text.split(' ')[2]);

test('a roll at or under the TN gains Hope', () => {
  expect(living([10, 11, 1, 19], { life: { hope: 3 } }).told('hope', 'session')).toEqual([0, 1, 3]);
  expect(living([10, 11, 1, 19], { life: { hope: 3 } }).metrics).toMatchObject({ 'hope.life': 6, escapes: 0 });
});

test('best is the highest TN, and the first listed on a tie', () => {
  expect(vices(living([15], { seek: 'best' }))).toEqual(['drugs']);
  const after = living([20, 20, 1, 15], { seek: 'best' });
  expect(vices(after)).toEqual(['drugs', 'drugs', 'drugs', 'love']);
  expect(after.told('life', 'tn')).toEqual([11, 10, 9, 10]);
});

test('random picks afresh each session, but not while Hooked', () => {
  const career = living([15, 20, 15], { seek: 'random', script: { Vice: bySession(3, 1, 2) } });
  expect(vices(career)).toEqual(['parties', 'booze', 'booze']);
});

test('a 20 Hooks, gives no Hope even under the TN, and costs TN in the vice and on stage', () => {
  const { metrics, told, tns } = living([20, 15], {
    member: { attributes: { ENRG: 25, VOIS: 10 } },
    life: { tnLoss: 2, hookedPenalty: 3 },
  });
  expect(told('life', 'tn')).toEqual([25, 23]);
  expect(tns('Gig')).toEqual([11, 8]);
  expect(metrics).toMatchObject({ hookings: 1, 'hope.life': 1, 'seat1.hooked': 1, hookedSessions: 1 });
});

test('an escape still pays, and each lowers the Hooked target for good', () => {
  const { told, metrics, row } = living([19, 20, 1, 18, 19, 15, 1, 17, 18]);
  expect(told('hooked', 'session')).toEqual([2, 5, 9]);
  expect(metrics).toMatchObject({ escapes: 2, relapses: 2, spirals: 1, 'hope.life': 2, hookedSessions: 1 + 2 });
  // A column for each length. Row 0 is for spells Hooked, and the others for spells clean after each escape.
  expect(row('spells over', 0).slice(0, 3)).toEqual([0, 1, 1]);
  expect(row('spells cut short', 0).slice(0, 3)).toEqual([1, 0, 0]);
  expect([row('spells over', 1)[2], row('spells over', 2)[2]]).toEqual([1, 1]);
  expect(row('tnLost', 0).slice(0, 5)).toEqual([1, 0, 0, 0, 1]);
});

test('a roll of escapeAt or less never Hooks', () => {
  const { told } = living([3, 4, 3, 3], { life: { hookedAt: 2, escapeAt: 3 } });
  expect([told('hooked', 'session'), told('escape', 'session')]).toEqual([[2], [3]]);
});

test('a Hooked target of 21 never Hooks', () => {
  expect(living([20], { life: { hookedAt: 21 } }).metrics.hookings).toBe(0);
});

test('a habit deepens on a 20, or on the whole range under that reading', () => {
  const tns = (deepensOn) => living([18, 19, 20, 15], { life: { hookedAt: 18, deepensOn } }).told('life', 'tn');
  expect(tns('twenty')).toEqual([10, 9, 9, 8]);
  expect(tns('range')).toEqual([10, 9, 8, 7]);
});

test('a Hooked member gains nothing from a roll in their Hooked range', () => {
  expect(living([5, 5, 4], { life: { hookedAt: 5 } }).metrics['hope.life']).toBe(1);
});

test('lost TN stays lost, or comes back on an escape under that reading', () => {
  const tns = (tnLossLasts) => living([20, 20, 1, 15], { life: { tnLossLasts } }).told('life', 'tn');
  expect(tns('forever')).toEqual([10, 9, 8, 8]);
  expect(tns('untilEscape')).toEqual([10, 9, 8, 10]);
});

test('losing spiralAt TN in one vice is a spiral, counted once', () => {
  expect([2, 3, 5].map((rolls) => living(Array(rolls).fill(20)).metrics.spirals)).toEqual([0, 1, 1]);
});

test('love brings a partner only to the clean, and a love habit ends the affair', () => {
  // A partner takes the grind's TN from 11 to 10.
  expect(living([11, 10, 20, 5, 1, 5], { seek: 'love' }).tns('Grind')).toEqual([11, 10, 11, 11, 11, 10]);
  expect(living([5]).tns('Grind')).toEqual([11]);
  expect(living([20], { script: { Partner: 1 } }).tns('Grind')).toEqual([10]);
});

test('hookedBlocks: all also bars Hope from gigs and premieres', () => {
  const second = (hookedBlocks) =>
    play({
      sessions: 2,
      members: [{}, { invest: 'session - 1' }],
      rules: { life: { hookedBlocks } },
      script: { Life: bySession(bySeat(20), bySeat(5)), Gig: bySession(0, 4), Premiere: 3 },
    }).hope();
  expect(second('vices')).toEqual([20 + 1 + 3 + 1, 19 + 1 + 3]);
  expect(second('all')).toEqual([20 + 1, 19 + 1 + 3]);
});

test('a seek formula names the vice afresh in each session', () => {
  const seek = 'if(session == 1, "Love", if(session == 2, "best", "party"))';
  expect(vices(living([15, 15, 15], { seek }))).toEqual(['love', 'drugs', 'parties']);
  expect(() => living([15], { seek: 'if(hope > 3, "love", "jazz")' })).toThrow(/jazz/);
});

test('with seek: none a clean member makes no roll, but a Hooked one must', () => {
  expect(living([1, 1], { seek: 'none' }).rolls('Life')).toEqual([]);
  const career = living([20, 1, 1], { seek: 'if(session == 1, "party", "none")' });
  expect(vices(career)).toEqual(['parties', 'parties']);
  expect(career.rolls('Life', 3)).toEqual([]);
});

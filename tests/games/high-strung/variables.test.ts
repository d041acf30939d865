import { expect, test } from 'vitest';
import { bySeat, bySession, play } from './table.js';

/** What a formula gives the second member in each session, as their stake shows it. The first always stakes 1. */
function seen(formula, { sessions = 3, member, ...career } = {}) {
  const members = [{ invest: 1 }, { invest: formula, hope: 900, ...member }];
  return play({ sessions, members, ...career })
    .told('stakes', 'stakes')
    .map((stakes) => stakes[1]);
}

test.each([
  ['seat', [2, 2, 2]],
  ['size', [2, 2, 2]],
  ['part == "riff"', [1, 1, 1]],
  ['part == "Vocal"', [0, 0, 0]],
  ['gigs', [0, 1, 2]],
  ['songs', [0, 1, 2]],
  ['demos', [0, 0, 1]],
  ['sumOf(seat)', [3, 3, 3]],
])('%s', (formula, values) => {
  expect(seen(formula)).toEqual(values);
});

test.each([
  ['bestDemo', [0, 15, 15, 15]],
  ['localDeal', [0, 1, 1, 1]],
  // Scores of 8 and 4 bring an interest of 2 and 1, and only the first a bonus.
  ['if(session > 2, interest, 0)', [0, 0, 2, 1]],
  ['if(session > 2, demoBonus, 0)', [0, 0, 1, 0]],
])('%s follows the demos', (formula, values) => {
  expect(seen(formula, { sessions: 4, rules: { demo: { gap: 1 } }, script: { Demo: bySession(15, 8, 4) } })).toEqual(
    values,
  );
});

test.each([
  ['vice == "booze"', [0, 1, 1, 0]],
  ['vice == "none"', [1, 0, 0, 1]],
  ['tnLost', [0, 1, 2, 2]],
  ['escapes', [0, 0, 0, 1]],
])('%s follows a habit', (formula, values) => {
  const script = { Life: bySession(20, 20, 1) };
  expect(seen(formula, { sessions: 4, member: { seek: 'booze' }, script })).toEqual(values);
});

test('an attribute is as their age has made it', () => {
  const career = { member: { age: 37, attributes: { FNGR: 14, CUTE: 8 } } };
  const rules = { career: { years: 2, sessionsPerYear: 1 }, ages: { lifer: { adjust: { FNGR: 3, CUTE: -1 } } } };
  expect(seen('FNGR * 10 + CUTE', { ...career, sessions: 2, rules })[0]).toBe(17 * 10 + 7);
});

test('a newcomer has an id of their own', () => {
  const script = { Grind: bySession(bySeat(0, 999), bySeat(0, 999)) };
  expect(seen('id', { script })).toEqual([2, 3, 4]);
});

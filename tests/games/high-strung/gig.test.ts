import { describe, expect, test } from 'vitest';
import { MISHAPS } from '../../../src/games/high-strung/tables.js';
import { byClub, bySeat, bySession, play, staking } from './table.js';

const aged = (...ages) => ages.map((age) => ({ age }));

describe('Notice', () => {
  test('starts at the second status when half the founders are old enough', () => {
    expect(play({ members: aged(26, 26, 25, 25) }).told('status', 'notice')).toEqual([50]);
    expect(play({ members: aged(40, 25, 25) }).told('status', 'notice')).toEqual([0]);
  });

  test('never falls below 0', () => {
    const { told } = play({ sessions: 3, members: aged(20), script: { Gig: bySession(0, 1) } });
    expect(told('status', 'notice')).toEqual([0, 0, 10]);
  });

  test("sets the status at a session's start, up or down", () => {
    const { dice, tns } = play({
      ruleset: 'revised',
      sessions: 3,
      members: staking(1),
      rules: { demo: { gap: 1 } },
      script: { Gig: bySession(0, 1), DemoCheck: 4 },
    });
    expect(dice('Booking')).toEqual([4, 3, 4]);
    expect(tns('Demo')).toEqual([2, 1, 2]);
  });
});

describe('booking', () => {
  const city = { City: 2, ClubTier: byClub(0, 3, 1, 2) };

  test('picks the number of clubs from the range', () => {
    const { rolls, told } = play({ script: city });
    expect(rolls('City')[0].count).toBe(6);
    expect(told('city', 'clubs')[0]).toHaveLength(2 + 2);
  });

  test('tries the highest Notice first, and plays the first with enough successes', () => {
    const { tns, told } = play({ script: { ...city, Booking: byClub(0, 2, 3, 4) } });
    expect(tns('Booking')).toEqual([5, 9, 13]);
    expect(told('booking', 'booked')).toEqual([false, false, true]);
  });

  test('keeps the order drawn on a tie', () => {
    const clubs = { national: { notice: 10 }, regional: { notice: 10 } };
    expect(play({ rules: { clubs }, script: { ...city, Booking: 0 } }).tns('Booking')).toEqual([13, 15, 5, 9]);
  });

  test.each([
    ['no booking', { script: { Booking: 2 } }],
    ['no clubs', { rules: { booking: { clubs: [0, 0] } } }],
    ['a cancelled gig', { script: { Mishap: 1, MishapKind: Object.keys(MISHAPS).indexOf('calledOff') } }],
  ])('with %s there is no premiere or Life Experience, but still a grind', (_, career) => {
    const { rolls, metrics } = play({ members: staking(1), ...career });
    expect(['Gig', 'Premiere', 'Life', 'Grind'].map((purpose) => rolls(purpose).length)).toEqual([0, 0, 0, 1]);
    expect(metrics.gigs).toBe(0);
  });
});

describe('on stage', () => {
  test("each rolls skill + 1 dice against their part's attribute", () => {
    const { dice, tns } = play({ members: aged(16, 24, 31, 38) });
    expect(dice('Gig')).toEqual([3, 4, 5, 6]);
    expect(tns('Gig')).toEqual([10, 10 + 1, 10 - 1, 10 - 4]);
  });

  test('a hit needs `needs` successes a member', () => {
    const gig = (total) => play({ sessions: 2, members: [{}, {}, {}], script: { ClubTier: 1, Gig: bySeat(total) } });
    // 1.25 × 3 is 3.75.
    expect([gig(4).hope(1), gig(4).told('status', 'notice', 2)]).toEqual([[22, 22, 22], [70]]);
    expect([gig(3).hope(1), gig(3).told('status', 'notice', 2)]).toEqual([[20, 20, 20], [40]]);
  });

  test("a mishap strikes at the club's mishapTn or less, and lasts one session", () => {
    const { tns } = play({ sessions: 2, members: staking(1), script: { Mishap: bySession(7, 8) } });
    expect(tns('Gig')).toEqual([10, 11]);
    expect(tns('PremiereCheck')).toEqual([10, 11]);
  });

  test.each([
    ['chaos', [-2, -2, -2, -2]],
    ['finger', [0, -2, 0, 0]],
    ['noShow', [0, 0, -20, 0]],
    ['drunk', [-3, 0, 0, 0]],
    ['withdrawal', [0, -3, 0, 0]],
    ['rejected', [0, 0, 0, 0]],
  ])('%s hits whom it names', (name, changes) => {
    const { tns } = play({
      sessions: 2,
      members: ['booze', 'drugs', 'booze', 'love'].map((seek) => ({ seek })),
      script: {
        Life: bySession(bySeat(20, 20)),
        Mishap: bySession(20, 1),
        MishapKind: Object.keys(MISHAPS).indexOf(name),
        MishapVictim: 2,
      },
    });
    // The first two are Hooked, at −1.
    expect(tns('Gig', 2)).toEqual([10, 10, 11, 10].map((tn, seat) => tn + changes[seat]));
  });
});

import { describe, expect, test } from 'vitest';
import { buys, stakeCost } from '../../../src/games/high-strung/stakes.js';
import { bySeat, bySession, play, staking } from './table.js';

const EXAMPLE = staking(2, 3, 1, 0);
const NO_DEMOS = { demo: false };

describe('writing a song', () => {
  test("the designer's example: stakes of 2, 3, 1 and 0 roll 3, 4, 2 and 1 dice", () => {
    expect(play({ members: EXAMPLE, rules: { songs: { payout: 'own' } } }).dice('Premiere')).toEqual([3, 4, 2, 1]);
    const pooled = play({ members: EXAMPLE });
    expect(pooled.dice('Premiere')).toEqual([3 + 4 + 2 + 1]);
    expect(pooled.told('dice', 'text').join()).toContain('A 3, B 4, C 2, D 1');
    expect(pooled.hope()).toEqual([18, 17, 19, 20]);
  });

  test.each(['bandHope', 'minHope', 'matesStake + 1', 'reveals + 1', 'freeRides + lastStake + 1'])(
    'no stake can see another through %s',
    (seen) => {
      const stakes = (other) => play({ members: staking(other, `(${seen}) % 7`, other) }).told('stakes', 'stakes')[0];
      expect(stakes(15)[1]).toBe(stakes(0)[1]);
      expect(stakes(15)[1]).toBe(seen.includes('Hope') ? 20 % 7 : 1);
    },
  );

  test('an answer is rounded down, never negative, and leaves 1 Hope', () => {
    const { told, hope } = play({ members: staking(2.9, -3, 500, '0.29 * 100 - 20') });
    expect(told('stakes', 'stakes')).toEqual([[2, 0, 19, 9]]);
    expect(hope()).toEqual([18, 20, 1, 11]);
  });

  test('revised dice past the third cost 2, 3, 4 and so on', () => {
    const { told, hope } = play({ ruleset: 'revised', members: staking(3, 4, 6, 99) });
    expect(told('stakes', 'stakes')).toEqual([[3, 4, 6, 7]]);
    expect(hope()).toEqual([20 - 3, 20 - 5, 20 - 12, 20 - 17]);
  });

  test('a stake costs the sum of its points, and a budget buys all that it can', () => {
    for (const flatDice of [0, 1, 3]) {
      for (const costStep of [0, 1, 7, 1e6]) {
        for (let stake = 0, cost = 0; stake < 200; cost += 1 + costStep * Math.max(0, ++stake - flatDice)) {
          expect(stakeCost({ flatDice, costStep }, stake)).toBe(cost);
          expect(buys({ flatDice, costStep }, cost)).toBe(stake);
          if (stake > 0) expect(buys({ flatDice, costStep }, cost - 1)).toBe(stake - 1);
        }
      }
    }
  });

  test.each([
    ['draft', ['9', '9.9', '0.9', '-4'], [9, 9, 0, 0]],
    // Stakes of 3, 4, 5 and 6 cost 3, 5, 8 and 12.
    ['revised', ['4', '9', '11.9', '12'], [3, 5, 5, 6]],
    ['revised', ['0.9', '-4', '0.29 * 100 - 17', '1e12'], [0, 0, 6, 7]],
  ])('under %s, buys(%s) are the highest stakes within those budgets', (ruleset, budgets, stakes) => {
    const members = staking(...budgets.map((budget) => `buys(${budget})`));
    expect(play({ ruleset, members }).told('stakes', 'stakes')).toEqual([stakes]);
  });

  test('the built-in strategies budget in Hope', () => {
    const members = ['prudent', 'bold', 'skittish'].map((strategy) => ({ strategy, invest: undefined, hope: 28 }));
    // Their budgets are 8, 13 and 8.
    expect(play({ members }).told('stakes', 'stakes')).toEqual([[8, 13, 8]]);
    expect(play({ members, ruleset: 'revised' }).told('stakes', 'stakes')).toEqual([[5, 6, 5]]);
  });

  test('with no stakes the song is filler, and nobody rides free', () => {
    const { metrics, rolls, told } = play({ sessions: 3, policy: { dump: 'freeRides > 0' } });
    expect(told('stakes', 'session')).toEqual([1, 2, 3]);
    expect(rolls('Premiere')).toEqual([]);
    expect(metrics).toMatchObject({ songs: 0, dumped: 0 });
  });

  test('free rides count up while others stake, and a stake resets them', () => {
    const { told } = play({ sessions: 6, members: staking(1, 'if(freeRides == 2, 1, 0)') });
    expect(told('stakes', 'stakes').map((stakes) => stakes[1])).toEqual([0, 0, 1, 0, 0, 1]);
  });

  test('the next song sees the last reveal', () => {
    const { told } = play({ sessions: 2, members: staking(1, 5, 'matesStake', 'lastStake + reveals + 1') });
    expect(told('stakes', 'stakes')[1]).toEqual([1, 5, Math.floor((1 + 5 + 1) / 3), 3]);
  });

  test('nothing is written while a song is unplayed, or when the policy says no', () => {
    const waiting = play({ sessions: 3, members: EXAMPLE, script: { Booking: bySession(0, 3, 3) } });
    expect(waiting.told('stakes', 'session')).toEqual([1, 3]);
    const choosy = play({ sessions: 3, members: EXAMPLE, policy: { write: 'session == 2' } });
    expect(choosy.told('stakes', 'session')).toEqual([2]);
  });

  test('house.maxStake caps every answer', () => {
    const { told } = play({
      members: [{ invest: 9 }, { invest: 9, age: 30 }],
      rules: { house: { maxStake: 'age - 24' } },
    });
    expect(told('stakes', 'stakes')).toEqual([[2, 6]]);
  });
});

describe('the premiere', () => {
  const script = { Gig: 0, PremiereCheck: bySeat(1, 2, 3, 1), Premiere: 6 };

  test("its TN is a fresh total, and everyone gains the band's successes", () => {
    const { tns, hope, told } = play({ sessions: 2, members: EXAMPLE, script, rules: { songs: { notice: 3 } } });
    expect(tns('Premiere', 1)).toEqual([7]);
    expect(hope(1)).toEqual([24, 23, 25, 26]);
    // A head start of 50, a flop of −5, and 3 for each success.
    expect(told('status', 'notice')).toEqual([50, 50 - 5 + 18]);
  });

  test("revised, its TN is the gig's total, scaled only under that reading", () => {
    const revised = (songs) =>
      play({ ruleset: 'revised', members: EXAMPLE, rules: { songs }, script: { Gig: bySeat(4, 3, 1, 1) } });
    expect(revised({}).tns('Premiere')).toEqual([9]);
    expect(revised({}).rolls('PremiereCheck')).toEqual([]);
    expect(revised({ scalePremiere: true }).tns('Premiere')).toEqual([4]);
  });

  test('payout: own pays each their own successes', () => {
    const { hope } = play({
      members: EXAMPLE,
      rules: { songs: { payout: 'own' } },
      script: { Premiere: bySeat(3, 0, 2, 1) },
    });
    expect(hope()).toEqual([21, 17, 21, 21]);
  });

  test('house.premiereHope replaces the gain', () => {
    const house = { premiereHope: '1000 * stake + 100 * ownSuccesses + 10 * songStake + successes' };
    const { hope } = play({
      members: staking(2, 0),
      rules: { house, hope: { cap: 9999 } },
      script: { Premiere: bySeat(3, 1) },
    });
    expect(hope()).toEqual([18 + 2324, 20 + 124]);
  });

  test('house.premiereHope is worked out for all before any is paid', () => {
    expect(play({ members: staking(2, 2), rules: { house: { premiereHope: 'bandHope' } } }).hope()).toEqual([36, 36]);
  });

  test('a gain past the cap is booked in full, and the excess as overflow', () => {
    const { metrics, hope } = play({ members: EXAMPLE, script, rules: { hope: { cap: 24 } } });
    expect(hope()).toEqual([24, 23, 24, 24]);
    expect(metrics).toMatchObject({ 'hope.premiere': 24, 'hope.overflow': 3, 'seat4.hope.overflow': 2 });
  });

  test('a runaway is Hope held at the start of step 7', () => {
    const runaway = (at) =>
      play({ members: EXAMPLE, script: { ...script, Grind: 5 }, rules: { hope: { runaway: at } } });
    expect([runaway(26).metrics.runaway, runaway(27).metrics.runaway]).toEqual([1, 0]);
    expect(play({ members: staking(5), rules: { hope: { runaway: 16 } } }).metrics.runaway).toBe(0);
  });

  test('a full set list drops its weakest song, the oldest on a tie', () => {
    const { told } = play({
      sessions: 8,
      members: staking('if(session == 1, 3, if(session == 4, 2, 1))'),
      rules: { demo: { gap: 1 } },
      policy: { write: 'session <= 4', demo: 'session > 4' },
    });
    expect(told('demo', 'song')).toEqual([1, 4, 3]);
  });

  test('a set list of none keeps nothing to record', () => {
    expect(play({ sessions: 4, members: EXAMPLE, rules: { songs: { keep: 0 } } }).metrics).toMatchObject({
      songs: 4,
      demos: 0,
    });
  });
});

describe('a newcomer', () => {
  /** Songs 1 and 2 hold a stake of 3 from seat 2, who then burns out. An 18-year-old with 16 Hope takes over. */
  const reworking = (invest, { rules, sessions = 5, Grind = bySession(0, bySeat(0, 99)), ...rest } = {}) =>
    play({
      sessions,
      members: staking(1, `if(founder, 3, ${invest})`),
      policy: { write: 'session <= 2', ...NO_DEMOS },
      script: { Grind },
      rules,
      ...rest,
    });

  test('reworks one old song a session, the oldest first, and each once', () => {
    const { told, hope, metrics } = reworking(5);
    expect(told('rework', 'session')).toEqual([3, 4]);
    expect(told('rework', 'song')).toEqual([1, 2]);
    expect(hope()[1]).toBe(16 - 2 - 2);
    expect(metrics).toMatchObject({ revisions: 2, 'hope.invest': 2 + 6 + 4, 'seat2.hope.invest': 6 });
  });

  test('pays the difference in cost, as far as leaves 1 Hope', () => {
    const { told, hope } = reworking(99, { ruleset: 'revised' });
    expect(told('rework', 'stake')).toEqual([7, 3]);
    expect(hope()[1]).toBe(16 - (2 + 3 + 4 + 5));
  });

  test('cannot lower a stake, unless the reading is refund', () => {
    expect(reworking(1).metrics).toMatchObject({ revisions: 0, 'hope.refund': 0 });
    expect(reworking(1, { rules: { songs: { revision: 'refund' } } }).metrics).toMatchObject({
      revisions: 2,
      'hope.refund': 4,
    });
  });

  test('leaves lastStake and reveals alone', () => {
    expect(reworking('3 + lastStake + reveals').told('rework', 'stake')).toEqual([5, 5]);
  });

  test("has a fresh chance at songs that the seat's last newcomer reworked", () => {
    const { told } = reworking(5, { Grind: bySession(0, bySeat(0, 99), bySeat(0, 99)) });
    expect(told('rework', 'song')).toEqual([1, 1, 2]);
    expect(told('rework', 'held')).toEqual([3, 5, 3]);
  });

  test('does not rework songs written since they joined', () => {
    expect(reworking(4, { policy: NO_DEMOS, rules: { songs: { keep: 9 } } }).told('rework', 'song')).toEqual([1, 2]);
  });

  test('reworks the unplayed song, and rolls its new stake', () => {
    const { dice } = play({
      sessions: 2,
      members: staking(1, 'if(founder, 3, 6)'),
      script: { Booking: bySession(0, 3), Grind: bySession(bySeat(0, 99)) },
    });
    expect(dice('Premiere')).toEqual([1 + 6 + 2]);
  });
});

describe('the demo', () => {
  test('waits for the gap, and takes the strongest song, the oldest on a tie', () => {
    const { told, dice } = play({
      sessions: 6,
      members: staking('if(session == 2, 4, 1)'),
      rules: { songs: { keep: 9 } },
    });
    expect(told('demo', 'session')).toEqual([2, 4, 6]);
    expect(told('demo', 'song')).toEqual([2, 1, 3]);
    expect(dice('Demo')).toEqual([5, 2, 2]);
  });

  test("is the policy's choice, which sees the song's stake", () => {
    const { told } = play({ sessions: 4, members: staking('session', 1), policy: { demo: 'songStake >= 4' } });
    expect(told('demo', 'session')).toEqual([3]);
  });

  test('leaves the unplayed song for its premiere', () => {
    const { told, dice } = play({ sessions: 3, members: staking('session'), script: { Booking: bySession(3, 0, 3) } });
    expect(told('demo', 'song')).toEqual([1]);
    expect(dice('Premiere')).toEqual([2, 3]);
  });

  test('scales an off-stage total, then adds the bonus of the last demo alone', () => {
    const { tns, told } = play({
      ruleset: 'revised',
      sessions: 4,
      members: EXAMPLE,
      rules: { demo: { gap: 1 } },
      script: { DemoCheck: bySeat(4, 3, 1, 1), Demo: bySession(8, 4, 0), Mishap: 1 },
    });
    expect(tns('DemoCheck', 1)).toEqual([11, 11, 11, 10]);
    expect(tns('Demo').slice(0, 3)).toEqual([4, 4 + 1, 4]);
    expect(tns('Booking')).toEqual([15, 17, 16, 15]);
    expect(told('status', 'notice')).toEqual([50, 50 - 5 + 20, 65 - 5 + 10, 65]);
  });

  test('pays no Hope, unless the reading says so', () => {
    const demo = (paysHope) => play({ members: EXAMPLE, rules: { demo: { gap: 1, paysHope } }, script: { Demo: 5 } });
    expect([demo(false).metrics['hope.premiere'], demo(true).metrics['hope.premiere']]).toEqual([0, 20]);
  });

  test('a local deal is marked, and a national one ends the career before the grind', () => {
    const { metrics, rolls, row } = play({ sessions: 9, members: EXAMPLE, script: { Demo: bySession(0, 15, 0, 200) } });
    expect(metrics).toMatchObject({
      signed: 1,
      faded: 0,
      localDeal: 1,
      sessions: 4,
      demos: 2,
      bestDemo: 200,
      'seat3.signed': 1,
    });
    expect(rolls('Grind', 4)).toEqual([]);
    expect(row('endings', 4)).toEqual([1, 0, 0]);
    expect(row('demos', 0)[15]).toBe(1);
  });
});

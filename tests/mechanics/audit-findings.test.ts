import { describe, expect, test } from 'vitest';
import { goesBeyond, numbersIn } from '../../src/analysis/audit/formula-numbers.js';
import { audit } from '../../src/index.js';
import { auditReport } from '../../src/report/audit/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { duel } from '../analysis/games.js';
import { blank, seats } from './play.js';

/** What an audit finds in small games whose answers are known exactly, and how it says so. */

const scoring = (mechanic, more) => blank({ counters: { member: { score: 0, cash: 0 } }, ...mechanic }, more);

async function audited(source, options = {}) {
  const found = await audit(source, { careers: 1000, threads: 1, ...options });
  const report = auditReport(found, options.game ?? readScenario(source).game);
  const optionTable = report.sections.find(({ heading }) => heading === 'Each option, banned and forced');
  return { ...found.audits[0], report, text: JSON.stringify(report), rows: optionTable?.table.rows };
}

describe('a threshold', () => {
  /** The mean number of sessions, by carrying the chance of each amount of cash through all six. */
  function exactSessions(threshold: number): number {
    let [chances, sessions] = [new Map([[0, 1]]), 0];
    for (let session = 0; session < 6; session++) {
      const next = new Map<number, number>();
      for (const [cash, chance] of chances) {
        sessions += chance;
        for (const earned of [-3, -2, -1, 0, 1, 2].map((gain) => cash + gain)) {
          const bets = earned < threshold ? [2, 2, -2, -2, -2] : [0];
          for (const left of bets.map((bet) => (earned + bet < 0 ? 1.5 : 1) * (earned + bet)))
            if (left > -6) next.set(left, (next.get(left) ?? 0) + chance / 6 / bets.length);
        }
      }
      chances = next;
    }
    return sessions;
  }
  const turn = [
    'cash += d6 - 4',
    { if: 'gamble', do: 'cash += if(chance(40%), 2, -2)' },
    { if: 'cash < 0', do: 'cash = cash * 1.5' },
    { if: 'cash <= -6', do: { end: 'bankrupt' } },
  ];

  test.each(['cash < 0', 'cash < 1', 'cash < -1', 'cash < floorAt'])('is followed below 0 from %s', async (gamble) => {
    const mechanic = { settings: { floorAt: -1 }, counters: { member: { cash: '0.0' } }, decisions: { gamble } };
    const source = blank({ ...mechanic, when: { turn } }, { rules: { sessions: 6 } });
    const { tables, options } = await audited(source, { careers: 10000 });
    const [best, never] = [exactSessions(-4), exactSessions(-Infinity)];
    expect(best).toBe(Math.max(...Array.from({ length: 20 }, (_, at) => exactSessions(at - 10))));
    expect(tables.selfish.switched).toEqual([{ 'm.gamble': 'cash < -4' }]);
    expect(options[0].label).toBe('viable');
    expect(Math.abs(options[0].banned.mean - (never - best))).toBeLessThan(4 * options[0].banned.se);
  });

  describe.each(['decisions', 'policy'])('under %s', (whose) => {
    const bestOf = async (go, cash, gain) => {
      const when = { turn: [`cash = ${cash}`, `score = go * (${gain})`] };
      const counters = { member: { score: 0 }, shared: { cash: 0, debt: 0 } };
      const { switched, policy } = (await audited(blank({ counters, [whose]: { go }, when }), { careers: 4000 })).tables
        .cooperative;
      return Number(
        String({ ...switched[0], ...policy }['m.go'])
          .replace(/.*(<|debt)/, '')
          .replaceAll(' ', ''),
      );
    };

    test.each(['cash < 0', 'cash < debt + 1'])('crosses a stretch where nothing changes, from %s', async (go) => {
      // Cash is −300, −200 and so on to 200, and going pays only at −300.
      const best = await bestOf(go, '100 * (d6 - 4)', 'if(cash == -300, 5, -5)');
      expect([best > -300, best <= -200]).toEqual([true, true]);
    });

    test('is found between two strides that both lose to a plain no', async () => {
      // Cash is −1 to −8. Below −6 gains 4/8, below −4 loses 2/8, and below −8 is never.
      expect(await bestOf('cash < 0', '0 - d8', 'if(cash < -6, 2, -3)')).toBe(-6);
    });
  });

  test.each([
    ['cash < 0', 'cash < -3'],
    ['cash<-1', 'cash<-3'],
    ['cash < debt + 2', 'cash < debt - 3'],
    ['cash < debt - 2', 'cash < debt + 3'],
    ['if(0 > cash, a, b)', 'if(-3 > cash, a, b)'],
    ['cash < -limit', 'cash < -3'],
    ['chance(0.5) and cash > debt', undefined],
    ['if(cash < debt, 2, b)', undefined],
    ['cash < 2 * debt', undefined],
    ['cash < pool(2, dice)', undefined],
  ])('in %s can go below 0 as %s', (formula, expected) => {
    const [number] = numbersIn(formula, new Map([['limit', 2]]));
    expect(number.isThreshold ? number.with(-3) : undefined).toBe(expected);
  });

  test('goes beyond those tried only if its sign is counted', () => {
    const tried = ['cash < -4', 'cash < -2', 'cash < 9'];
    expect([-5, -1, 10].map((number) => goesBeyond(`cash < ${number}`, tried))).toEqual([true, false, true]);
  });
});

describe("an audit's opening", () => {
  test('says if a number was still improving where the search stopped', async () => {
    const { report } = await audited(scoring({ decisions: { bid: 1 }, when: { turn: 'score = bid' } }));
    expect(report.answer).toContain('There may be better play, as the search goes no further than m.bid = ');
  });

  test('does not say so of a threshold that has become a plain no', async () => {
    // Each turn of the loop costs 1, so the best play is never to start.
    const { report } = await audited(
      scoring({ decisions: { go: 'cash < 200' }, when: { turn: { while: 'go', do: ['cash += 1', 'score -= 1'] } } }),
    );
    expect(report.answer).not.toContain('There may be better play');
  });

  test('says so too if a plain answer was still ahead', async () => {
    // Each doubling of the threshold gains 1, and only a plain yes gains all 30.
    const turn = ['cash = 1', { repeat: 30, do: ['score += go', 'cash = cash * 2'] }];
    const { report, tables } = await audited(scoring({ decisions: { go: 'cash < 2' }, when: { turn } }));
    expect(tables.selfish.shared.mean).toBe(30);
    expect(report.answer).toContain('no further than m.go = cash < ');
  });

  test('says if some numbers were left alone', async () => {
    const go = 'cash > 1 or cash > 2 or cash > 3 or cash > 4';
    const { report } = await audited(scoring({ decisions: { go }, when: { turn: 'score = go' } }));
    expect(report.answer).toContain(`Only the first 3 numbers were varied in "${go}".`);
  });

  test.each([
    [
      '3 * work + 4 * (push and seat == 1)',
      '"M: work", among other changes. With all of their changes together, .* 10 ',
    ],
    ['3 * work', '"M: work". Then .* 6 '],
  ])('credits a change with the result only if it is the only one: %s', async (pay, words) => {
    // Work alone is worth 3 + 3, and A's push is worth 4 more.
    const mechanic = { decisions: { work: false, push: false }, when: { turn: `score = ${pay}` } };
    expect((await audited(scoring(mechanic, { members: seats(2) }))).report.answer).toMatch(new RegExp(words));
  });

  test('names the one answer that free-riding stands for', async () => {
    // Skipping the dues gains 1, and idling loses 1.
    const choices = { work: ['toil', 'idle'], dues: ['pay', 'skip'] };
    const game = duel(choices, ({ work, dues }) => Number(dues === 'skip') - Number(work === 'idle'), {
      audit: { freeRide: { decision: 'work', answer: 'idle' } },
    });
    const { answer } = (await audited({}, { game })).report;
    expect(answer).toContain('Free-riding, in which a player answers "idle" to "work", pays for nobody.');
  });
});

describe('amounts that cancel', () => {
  const counters = { member: { score: '0.0' } };
  const SPECK = /\de-\d/;

  test.each([
    ['between two plays', 'if(go, 0.1 + 0.2, 0.3)', 1],
    ['between seats', 'go * if(seat == 3, -0.3, seat / 10)', 3],
  ])('%s come to 0', async (_, pay, count) => {
    const source = blank({ counters, decisions: { go: false }, when: { turn: `score = ${pay}` } });
    const { options, text } = await audited({ ...source, members: seats(count) });
    expect(options[0].effect.mean).toBe(0);
    expect(text).not.toMatch(SPECK);
  });

  test('move nobody', async () => {
    const when = { turn: 'score = if(go, 0.1 + 0.2, 0.3)' };
    const { settling, options } = await audited(blank({ counters, decisions: { go: false }, when }));
    expect([settling.moves, options[0].label]).toEqual([[], 'irrelevant']);
  });
});

describe('the margin', () => {
  test('leaves no option called irrelevant beside a figure that passes it', async () => {
    // The option is worth 0, with a standard error of 3 × 41 / √200, which is far above the margin.
    const source = scoring({ decisions: { go: true }, when: { turn: 'score = go * (d100 - d100) * 3' } });
    const labels = new Set();
    for (let seed = 0; seed < 4; seed++) {
      const { options, rows } = await audited({ ...source, seed }, { margin: 0.5 });
      const passes = Math.abs(options[0].effect.mean) > 0.5;
      expect([rows[0][1], rows[0][4].endsWith(', may be chance')]).toEqual([
        passes ? 'Unclear' : 'Irrelevant?',
        passes,
      ]);
      labels.add(options[0].label);
    }
    expect(labels).toContain('unclear');
  });

  test('is not told as 0 where the usual play always pays the same', async () => {
    const { text } = await audited(scoring({ decisions: { go: false }, when: { turn: 'score = 3 + go * d6' } }));
    expect(text).toContain('A player takes any gain that is clearly more than chance');
    expect(text).not.toMatch(/(below|than|of) 0[. ]\D/);
  });

  test('is told for each seat, if they differ', async () => {
    // A coin worth 100 has a standard deviation of 50, and 4% of that is 2.
    const when = { turn: 'score = go + 100 * seat * chance(50%)' };
    const { text } = await audited(scoring({ decisions: { go: false }, when }, { members: seats(2) }));
    expect(text).toContain('which is 2 for A and 4 for B.');
    expect(text).toContain('only if it is more than 3,');
  });
});

test.each([
  [{}, 'Give a mechanic some "decisions"'],
  [{ decisions: { bid: 'cash' } }, 'only one answer to m.bid. Write another under "strategies".'],
  [{ policy: { bid: 'size' } }, 'only one answer to policy.m.bid. Write another in a variant.'],
])('an audit of %j says what there is to add', async (mechanic, advice) => {
  const turn = `score = ${Object.keys(mechanic).length > 0 ? 'bid' : 'd6'}`;
  await expect(audited(scoring({ ...mechanic, when: { turn } }))).rejects.toThrow(advice);
});

test('a far threshold that stops play only now and then is left out, and named', async () => {
  // A player who stops betting at −2 never falls below −4. One who bets on may, once in a long while, pass −31.
  const source = blank(
    {
      counters: { member: { cash: 0 } },
      tables: { fee: { '-31': 0 } },
      decisions: { bet: 'if(cash > -2, 1, -1)' },
      when: { turn: 'cash += max(0, min(bet, 1)) * (d6 - 4) - fee(cash)' },
    },
    { rules: { sessions: 20 } },
  );
  const found = await audit(source, {
    careers: 2000,
    seed: 1,
    threads: 1,
    payoff: 'seatN.m.cash',
    sharedPayoff: 'm.cash',
  });
  expect(found.unplayable).toContainEqual({
    change: 'Thresholds far from those written',
    reason: expect.stringContaining('whose first row is for -31'),
  });
  expect(found.audits).toHaveLength(1);
});

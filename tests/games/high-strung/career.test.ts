import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LINES, Line } from '../../../src/games/high-strung/ledger.js';
import { HOPE_LINES } from '../../../src/games/high-strung/metrics.js';
import { scenarios } from './scenarios.js';
import { playCareers } from './table.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const SILENT = { chapter() {}, say() {}, plot() {} };

function expectBalance(career) {
  const balance = (prefix, lines) => sum(lines.map(({ name, sign }) => sign * (career[`${prefix}hope.${name}`] ?? 0)));
  const moved = ({ line }) => line === Line.Stolen || line === Line.Taken;
  expect(
    balance(
      '',
      HOPE_LINES.filter((line) => !moved(line)),
    ),
  ).toBe(career['hope.end']);
  for (let seat = 1; `seat${seat}.signed` in career; seat++) {
    expect(balance(`seat${seat}.`, HOPE_LINES)).toBe(career[`seat${seat}.hope.end`]);
  }
  expect(Object.entries(career).filter(([, value]) => !Number.isSafeInteger(value) || value < 0)).toEqual([]);
  expect(career.signed + career.brokeUp + career.faded).toBe(1);
}

test('under any legal rules the books balance, and the tallies add up to the metrics', () => {
  const balances = (scenario) => {
    const { careers, tallies } = playCareers(scenario, { count: 6 });
    careers.forEach(expectBalance);
    const total = (metric) => sum(careers.map((career) => career[metric]));
    const column = (tally, line) => sum(tallies[tally].filter((_, at) => at % LINES === line));
    for (const { line, name } of HOPE_LINES) {
      const booked = total(`hope.${line === Line.Taken ? 'stolen' : name}`);
      expect([name, column('bySession', line), column('byAge', line)]).toEqual([name, booked, booked]);
    }
    expect(column('byAge', Line.Sessions)).toBe(total('memberSessions'));
    expect(column('byAge', Line.Burnouts)).toBe(total('burnouts'));
    expect(sum(tallies.hope)).toBe(total('memberSessions') - total('signed') * scenario.members.length);
    expect(sum(tallies.demos)).toBe(total('demos'));
    expect(sum(tallies.thefts)).toBe(careers.length + total('hope.stolen'));
  };
  fc.assert(fc.property(scenarios, balances), { seed: 1, numRuns: 300 });
});

test('nothing overflows in the longest, richest career', () => {
  const { careers } = playCareers(
    {
      rules: {
        career: { years: 2000, sessionsPerYear: 1 },
        hope: { cap: 1e6 },
        songs: { notice: 100, keep: 100 },
        clubs: { local: { hope: 1e6, needs: 0 } },
        house: { premiereHope: 1e9 },
        lineup: { replacements: 1e6 },
      },
      members: [...'ABCDEFGH'].map((name) => ({ name, part: 'riff', age: 200, hope: 1e6, strategy: 'all-in' })),
      policy: { demo: false },
    },
    {},
  );
  expectBalance(careers[0]);
  expect(careers[0].faded).toBe(1);
  // Every gig has a premiere, which pays 8 members 1e9 each.
  expect(careers[0]['hope.premiere']).toBe(careers[0].gigs * 8e9);
});

test('a career is the same alone, in a batch and in a replay', () => {
  const repeats = (scenario) => {
    const { careers } = playCareers(scenario, { first: 14, count: 5 });
    // Career 17 is in the sample behind the costlier charts, and 18 is not.
    for (const first of [17, 18]) {
      expect(playCareers(scenario, { first }).careers).toEqual([careers[first - 14]]);
      expect(playCareers(scenario, { first, narrator: SILENT }).careers).toEqual([careers[first - 14]]);
    }
  };
  fc.assert(fc.property(scenarios, repeats), { seed: 2, numRuns: 60 });
});

// Means of 300,000 careers of a separate program that rolls one die at a time.
const METRICS = ['signed', 'sessions', 'hookings', 'revisions', 'hope.premiere', 'hope.stolen', 'hope.invest'];
test.each([
  ['the draft', {}, [0.83123, 14.873353, 2.27364, 0.58296, 383.99336, 5.5239067, 197.83283]],
  [
    'the revised rules',
    { ruleset: 'revised', policy: { dump: 'freeRides >= 3' } },
    [0.51544, 27.73794, 4.0604833, 1.0606867, 635.78192, 9.92573, 436.06396],
  ],
  [
    'a feuding band',
    {
      ruleset: 'revised',
      members: [
        { name: 'Joey', part: 'vocal', age: [18, 34], strategy: 'matcher', target: 'parasite' },
        { name: 'Carolann', part: 'riff', age: 19, strategy: 'bold', seek: 'love' },
        { name: 'Bison', part: 'bottom', age: 40, strategy: 'backstabber', target: 'poorest', seek: 'random' },
        { name: 'Jonny', part: 'rhythm', age: 33, strategy: 'parasite' },
      ],
      policy: { dump: 'founder and freeRides >= 2' },
    },
    [0.00073667, 17.534343, 2.7147933, 2.1074033, 237.65369, 32.454197, 117.45488],
  ],
  [
    'the other readings',
    {
      ruleset: 'revised',
      rules: {
        hope: { grindDice: 3 },
        songs: { payout: 'own', revision: 'refund', scalePremiere: true },
        life: { hookedAt: 18, escapeAt: 3, deepensOn: 'range', tnLossLasts: 'untilEscape', hookedBlocks: 'all' },
      },
    },
    [0, 14.646483, 6.2302733, 2.94391, 18.632437, 22.31585, 73.022157],
  ],
])(
  '%s agrees with an independent simulation',
  (_, scenario, means) => {
    const count = 10_000;
    const { careers } = playCareers(scenario, { count });
    METRICS.forEach((metric, index) => {
      const mean = sum(careers.map((career) => career[metric])) / count;
      const variance = sum(careers.map((career) => (career[metric] - mean) ** 2)) / count;
      const error = Math.sqrt(variance / count + variance / 300_000);
      expect(Math.abs(mean - means[index]), metric).toBeLessThanOrEqual(4 * error);
    });
  },
  60_000,
);

test('shared dice cut the variance of a small difference at least five times', () => {
  const signings = (rules) =>
    playCareers({ ruleset: 'revised', rules }, { count: 10_000 }).careers.map((career) => career.signed);
  const variance = (values) =>
    sum(values.map((value) => value ** 2)) / values.length - (sum(values) / values.length) ** 2;
  const [before, after] = [signings({}), signings({ ages: { lifer: { grind: 12 } } })];
  const paired = variance(after.map((value, index) => value - before[index]));
  expect(paired).toBeGreaterThan(0);
  expect((variance(before) + variance(after)) / paired).toBeGreaterThan(5);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarios } from './scenarios.js';
import { BY_AGE, LINES, playCareers } from './table.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const SILENT = { chapter() {}, say() {}, plot() {} };

const GAINS = ['start', 'gig', 'premiere', 'life'];
const LOSSES = ['invest', 'grind', 'overflow', 'dumped'];

function expectBalance(career) {
  const total = (prefix, lines) => sum(lines.map((line) => career[`${prefix}hope.${line}`]));
  expect(total('', [...GAINS, 'recruit', 'refund']) - total('', LOSSES)).toBe(career['hope.end']);
  for (let seat = 1; `seat${seat}.signed` in career; seat++) {
    const own = `seat${seat}.`;
    expect(total(own, [...GAINS, 'taken']) - total(own, [...LOSSES, 'stolen'])).toBe(career[`${own}hope.end`]);
  }
  const isSound = ([name, value]) => value >= 0 && (Number.isSafeInteger(value) || name.startsWith('rounding.'));
  expect(Object.entries(career).filter((metric) => !isSound(metric))).toEqual([]);
  expect(career.signed + career.brokeUp + career.faded).toBe(1);
}

test('under any legal rules the books balance, and the tallies add up to the metrics', () => {
  const balances = (scenario) => {
    const { careers, tallies } = playCareers(scenario, { count: 6, asWritten: true });
    careers.forEach(expectBalance);
    const total = (metric) => sum(careers.map((career) => career[metric]));
    const column = (tally, names) => (name) => sum(tallies[tally].filter((_, at) => names[at % names.length] === name));
    const [bySession, byAge] = [column('hope by session', LINES), column('hope by group', BY_AGE)];
    for (const line of [...GAINS, ...LOSSES, 'recruit', 'refund', 'taken', 'stolen']) {
      const booked = total(`hope.${line === 'taken' ? 'stolen' : line}`);
      expect([line, bySession(line), byAge(line)]).toEqual([line, booked, booked]);
    }
    expect(byAge('sessions')).toBe(total('memberSessions'));
    expect(byAge('burnouts')).toBe(total('burnouts'));
    expect(sum(tallies['hope by seat'])).toBe(total('memberSessions') - total('signed') * scenario.members.length);
    expect(sum(tallies.demos)).toBe(total('demos'));
    expect(sum(tallies.thefts)).toBe(careers.length * scenario.members.length + total('hope.stolen'));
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
  fc.assert(fc.property(scenarios, repeats), { seed: 2, numRuns: 15 });
});

// Means of 300,000 careers of a separate program that rolls one die at a time.
const METRICS = ['signed', 'sessions', 'hookings', 'revisions', 'hope.premiere', 'hope.stolen', 'hope.invest'];
test.each([
  ['the draft', {}, [0.83123, 14.873353, 2.27364, 0.58296, 383.99336, 5.5239067, 197.83283]],
  [
    'the revised rules',
    { ruleset: 'revised', policy: { dump: 'freeRides >= 3' } },
    [0.49805, 30.314003, 4.3944, 0.79358333, 751.23465, 7.1616233, 490.18816],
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
    [0.00029333, 22.257843, 3.3791, 2.1022067, 322.73151, 38.643117, 146.78528],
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
    [0, 14.82815, 6.2973433, 2.9891867, 18.900603, 22.30287, 72.790807],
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

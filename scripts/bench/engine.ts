import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { parse } from 'yaml';
import { execute, markdownTable, ROOT } from '../support.js';
import { DATA_ONLY, FOLDER, lastResult, scenario, seconds, shown, timeCommand } from './time.js';

const BAND = join(ROOT, 'scripts/bench/band.yaml');
const CAREERS = 1_000_000;

const lastMean = (metric: string): number => lastResult().cells[0].estimates[metric].mean ?? Number.NaN;

/** hopesim beside plain C, as whole processes, in turn. Needs a C compiler as `cc`. */
export function race(): string {
  const plain = join(FOLDER, 'band');
  execute('cc', ['-O3', '-march=native', '-o', plain, join(ROOT, 'scripts/bench/band.c')]);
  const cores = availableParallelism();
  const product = (threads: number) =>
    timeCommand(['run', BAND, '--careers', CAREERS, '--threads', threads, ...DATA_ONLY]).seconds;
  const laps = Array.from({ length: 3 }, () => [seconds(() => execute(plain, [CAREERS])), product(1), product(cores)]);
  const theirs = JSON.parse(execute(plain, [200_000]));
  if (Math.abs(theirs.signed - lastMean('signed')) > 0.005 || Math.abs(theirs.sessions - lastMean('sessions')) > 0.12)
    throw new Error('band.c plays another game.');
  const rows = ['Plain C, one thread', 'hopesim, one thread', `hopesim, ${cores} threads`].map((name, runner) => [
    name,
    shown(CAREERS / median(laps.map((lap) => lap[runner]))),
    median(laps.map((lap) => lap[0] / lap[runner])).toFixed(2),
  ]);
  return markdownTable(['The benchmark band', 'Careers a second', 'Times C'], rows);
}

const band = (size: number, more?: object) =>
  Array.from({ length: size }, (_, seat) => ({
    part: ['vocal', 'riff', 'bottom', 'rhythm'][seat % 4],
    age: 20 + 2 * seat,
    ...more,
  }));
const LONG = `min(hope / 3, 2 + ${Array.from({ length: 12 }, (_, n) => `if(matesStake > ${n} and bandHope > ${2 * n} or trend < -${n}, 0.3, 0.1)`).join(' + ')})`;
const WEIGHED = ['hope', 'matesStake', 'bandHope', 'trend', 'age', 'status', 'session', 'lastStake'];
const WEIGHTED = `min(hope / 3, ${Array.from({ length: 12 }, (_, n) => `${WEIGHED[n % 8]} * 0.0${n + 11}`).join(' + ')})`;
const BENCHMARK = parse(readFileSync(BAND, 'utf8'));
const INPUTS = {
  'The benchmark band': BENCHMARK,
  'With an agent, a manager and a critic': {
    ...BENCHMARK,
    mechanics: { agent: 'builtin', manager: 'builtin', critic: 'builtin' },
  },
  'With none, and a grind that makes careers as short': { ...BENCHMARK, rules: { hope: { grindDice: 9 } } },
  'With five measures that watch': {
    ...BENCHMARK,
    measures: {
      hookedEarly: 'ever(session <= 3 and countOf(hooked) > 0)',
      leanSessions: 'sessionsWith(minHope < 3)',
      firstLocalDeal: 'first(localDeal)',
      noticeAtTen: 'at(10, notice)',
      richest: 'peak(maxOf(hope))',
    },
  },
  'The default band': {},
  'A solo act': { members: band(1), rules: { hope: { grindDice: 2 } } },
  'A band of 8': { ruleset: 'revised', members: band(8), policy: { demo: false } },
  'All-in: careers of two or three sessions': { members: band(4, { strategy: 'all-in' }) },
  'Four strategies, all drawing cards': {
    ruleset: 'revised',
    members: ['matcher', 'skittish', 'bold', 'prudent'].map((strategy, seat) => ({
      ...band(4)[seat],
      strategy,
      nasty: true,
    })),
  },
  'A runaway, with pools of thousands': {
    members: band(4, { strategy: 'bold' }),
    rules: { hope: { cap: 9999 }, demo: { chart: { nationalLabel: { deal: null } } } },
  },
  'A long formula and four house rules': {
    ruleset: 'revised',
    members: band(4, { invest: LONG }),
    rules: {
      house: {
        maxStake: '4 + status',
        mayDraw: 'age >= 24',
        premiereHope: 'successes * 0.7 + ownSuccesses * 1.3',
        grindDice: 'if(hooked, 8, 6)',
      },
    },
  },
  'A stake that weighs twelve values': { ruleset: 'revised', members: band(4, { invest: WEIGHTED }) },
  'Careers of 1,000 sessions': {
    ruleset: 'revised',
    rules: { career: { years: 25, sessionsPerYear: 40 }, lineup: { replacements: 9999 } },
    policy: { demo: false },
  },
};

/** Enough for everything to have been compiled. */
const FEW = 2000;
const ROUNDS = 5;

/** Plays about this many units of work on one thread, and gives the nanoseconds that each took, start-up aside. */
function cost(content: object, unit: string, work: number): number {
  const run = (careers: number) =>
    timeCommand(['run', scenario(content), '--careers', careers, '--threads', 1, ...DATA_ONLY]).seconds;
  const startUp = run(FEW);
  const careers = Math.ceil(work / lastMean(unit));
  return ((run(FEW + careers) - startUp) * 1e9) / (careers * lastMean(unit));
}

/** Each scenario's median cost. They take turns, so that a slow spell of the machine falls on all alike. */
function costs(scenarios: object[], unit: string, work: number): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => scenarios.map((content) => cost(content, unit, work)));
  return scenarios.map((_, at) => median(rounds.map((round) => round[at])));
}

export function inputs(): string {
  const each = costs(Object.values(INPUTS), 'memberSessions', 3e7);
  return markdownTable(
    ['High Strung, one thread', 'ns a member-session', 'Times the benchmark band'],
    Object.keys(INPUTS).map((name, at) => [name, shown(each[at]), (each[at] / each[0]).toFixed(2)]),
  );
}

export function games(): string {
  const scenarios = [{ game: 'story' }, { game: 'navy' }];
  return markdownTable(
    ['Game, one thread', 'Million tasks a second'],
    costs(scenarios, 'tasks', 2e7).map((ns, at) => [scenarios[at].game, shown(1000 / ns)]),
  );
}

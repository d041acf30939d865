import { join } from 'node:path';
import { check, replay, run } from 'hopesim';
import { markdownTable, ROOT, type Word } from '../support.js';
import { DATA_ONLY, scenario, shown, timeCommand } from './time.js';

const variants = (count: number) => ({
  variants: Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`v${n}`, { 'members.Joey.invest': `(hope - ${n / 10}) / 3` }]),
  ),
});
const sweep = (count: number) => ({
  careers: 500,
  sweep: { 'rules.hope.cap': { from: 901, to: 900 + count / 10 }, 'rules.life.hookedAt': { from: 12, to: 21 } },
});
const row = (name: string, args: Word[], rounds?: number): Word[] => {
  const { seconds, megabytes } = timeCommand(args, rounds);
  return [name, shown(seconds), megabytes];
};
const table = (rows: Word[][]): string => markdownTable(['On every core', 'Seconds', 'Peak MB'], rows);

export function commands(): string {
  const plain = scenario({}, 'plain.json');
  const shards = [1, 2].map((shard) => ['run', plain, '--shard', `${shard}/2`, '--out', `shard${shard}`, '--quiet']);
  for (const args of shards) timeCommand(args);
  return table([
    row('`--help`', ['--help'], 5),
    row('`init`', ['init', '--quiet']),
    row('`validate`', ['validate', join(ROOT, 'scenarios/draft-against-revised.yaml')], 5),
    row('`rules`', ['rules'], 5),
    row('`odds pool`', ['odds', 'pool', '--dice', 200, '--tn', 13], 5),
    row('`odds song`', ['odds', 'song', '--stakes', '9,9,9,9'], 5),
    row('`odds life`', ['odds', 'life', '--gigs', 200, '--tn', 10], 5),
    row('`replay`', ['replay', plain, '--career', 7], 5),
    row('`replay --chances`', ['replay', plain, '--career', 7, '--chances', 'signed'], 3),
    row('`run`: 20,000 careers, data only', ['run', plain, ...DATA_ONLY], 5),
    row('`run`: the same, with its report', ['run', plain, '--out', 'out', '--quiet'], 5),
    row('`report`: drawing alone', ['report', 'out', '--quiet'], 3),
    row('`report --png`', ['report', 'out', '--png', '--quiet']),
    row('`merge`, with its report', ['merge', 'shard1', 'shard2', '--out', 'out', '--quiet'], 3),
    row('`check scenarios`', ['check', join(ROOT, 'scenarios'), '--quiet']),
    row('`site` of one scenario', ['site', plain, '--out', 'site', '--quiet']),
  ]);
}

function formulaSweep(count: number): object {
  const invest = { formula: 'max(1, (hope - keep) / 3)', keep: Array.from({ length: count }, (_, at) => at / 10) };
  return { careers: 500, sweep: { 'members.*.invest': invest } };
}

export function scaling(): string {
  const sized = (name: string, sizes: number[], content: (size: number) => object, ...more: string[]) =>
    sizes.map((size) =>
      row(name.replace('N', size.toLocaleString('en')), ['run', scenario(content(size)), ...DATA_ONLY, ...more]),
    );
  return table([
    ...sized('N careers', [200_000, 2_000_000], (careers) => ({ careers })),
    ...sized('N careers, `--per-career`', [200_000, 2_000_000], (careers) => ({ careers }), '--per-career'),
    ...sized('N variants', [5, 50], variants),
    ...sized('N cells of 500 careers', [100, 1000], sweep),
    ...sized('N formulas, of 500 careers each', [10, 100], formulaSweep),
    ...sized('N careers of `story`', [20_000, 200_000], (careers) => ({ game: 'story', careers })),
    ...sized('N careers of `navy`', [20_000, 200_000], (careers) => ({ game: 'navy', careers })),
  ]);
}

export function analyses(): string {
  const revised = scenario({
    ruleset: 'revised',
    claims: [{ metric: 'signed', min: 0.3, max: 0.4 }],
    tune: { 'rules.demo.chart.nationalLabel.from': { from: 13, to: 24 }, 'rules.hope.grindDice': { from: 5, to: 9 } },
  });
  return table(
    [['sensitivity'], ['sensitivity', '--global'], ['audit'], ['tune']].map(([command, ...more]) =>
      row(`\`${[command, ...more].join(' ')}\` under \`revised\``, [
        command,
        revised,
        ...more,
        '--out',
        command + more.length,
        '--quiet',
      ]),
    ),
  );
}

export async function library(): Promise<string> {
  const calls = {
    '`run`, 1,000 careers': () => run({ careers: 1000 }),
    '`run`, 20,000 careers': () => run({}),
    '`run`, 1,000,000 careers': () => run({ careers: 1_000_000 }),
    '`check`': () => check({}, { update: true }),
    '`replay`': () => replay({}, { career: 7 }),
  };
  const rows: Word[][] = [];
  for (const [name, call] of Object.entries(calls)) {
    await call();
    const start = performance.now();
    await call();
    rows.push([name, shown(performance.now() - start)]);
  }
  return markdownTable(['The library, on a second call', 'Milliseconds'], rows);
}

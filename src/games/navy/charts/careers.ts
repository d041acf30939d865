import { columnChart } from '../../../kit/charts/bars.js';
import { type EndingRow, endingsChart } from '../../../kit/charts/endings.js';
import { type FanPoint, fanChart } from '../../../kit/charts/fans.js';
import { COLOURS, type Figure, panels } from '../../../kit/charts/figure.js';
import { highest, type Rate, rowsOf } from '../../../kit/charts/shown.js';
import type { Shown } from '../../../kit/game.js';
import { sum } from '../../../kit/tables.js';
import { listed } from '../../../text/names.js';
import { counted, figure, percent, signedFigure } from '../../../text/numbers.js';
import type { Member, NavySetup } from '../players.js';

/** How the officers' careers went. */

export type NavyShown = Shown<NavySetup>;

const YEAR = { title: 'Years of service', whole: true };

const withAge = ({ name, age }: Member): string => `${name}, from age ${[...new Set(age)].join('–')}`;

export function endings(shown: NavyShown): Figure {
  const { members, rules } = shown.setup;
  const all = rowsOf<EndingRow & { officer: string; year: number }>(shown, 'endings');
  const officers = members.map((member) => {
    const rows = all.filter((row) => row.officer === member.name);
    const [captain, killed] = rows.slice(-3).map((row) => row.mean);
    const spec = endingsChart(rows, {
      time: (row) => row.year,
      x: YEAR,
      y: 'Share of careers',
      endings: { captain: ['Made captain', COLOURS.blue], killed: ['Killed', COLOURS.red] },
      goingOn: 'Still waiting',
    });
    return { name: member.name, captain, killed, title: withAge(member), spec: { ...spec, height: 150 } };
  });
  const best = highest(officers, ({ captain }) => captain);
  const worst = highest(officers, ({ captain }) => -captain);
  const unlucky = highest(officers, ({ killed }) => killed);
  return {
    title: 'Who makes captain, and who is killed trying?',
    caption:
      `Within ${counted(rules.career.years, 'year')}, ${best.name} makes captain in ${percent(best.captain)} of careers` +
      `${best === worst ? '' : `, the most, and ${worst.name} in ${percent(worst.captain)}, the fewest`}. ` +
      `${unlucky.name} is killed in ${percent(unlucky.killed)}${officers.length > 1 ? ', and nobody more often' : ''}. Those still waiting at the end are passed over.`,
    table: 'endings',
    spec: panels(officers),
  };
}

export function notice(shown: NavyShown): Figure {
  const { members, rules } = shown.setup;
  type Year = Omit<FanPoint, 'panel' | 'x' | 'tip'> & { officer: string; year: number; n: number; serving: number };
  const rows = rowsOf<Year>(shown, 'timeline');
  const fans = members.flatMap((member) =>
    rows
      .filter((row) => row.officer === member.name)
      .map(({ year, n, serving, p5, p25, median, p75, p95 }) => ({
        ...{ panel: withAge(member), x: year, p5, p25, median, p75, p95 },
        tip: `Year ${year}: median ${median}, half hold ${p25} to ${p75} (still serving in ${percent(serving / n)} of careers)`,
      })),
  );
  const halfway = Math.ceil(rules.career.years / 2);
  const typical = rows.filter((row) => row.year === halfway).map((row) => `${figure(row.median)} for ${row.officer}`);
  return {
    title: 'How fast does Notice build?',
    caption:
      `After ${counted(halfway, 'year')}, the typical Notice is ${listed(typical)}. The chart stops at the ${Object.values(rules.ranks).at(-1)?.from} that a captain needs, ` +
      'and the dead keep what they had. The line is the median, the dark band holds half of the careers, and the light one nine in ten.',
    table: 'timeline',
    spec: fanChart(fans, { x: YEAR, y: { title: 'Notice', whole: true } }),
  };
}

const NOTICE_LINES: Record<string, [label: string, colour: string]> = {
  won: ['Won by success', COLOURS.blue],
  failures: ['Lost by failing', COLOURS.red],
  refusals: ['Lost when the men refuse', COLOURS.orange],
};

export function ledger(shown: NavyShown): Figure {
  const bars = rowsOf<Rate & { officer: string; account: string; line: string; direction: string }>(shown, 'ledger')
    .filter(({ account, line }) => account === 'notice' && line in NOTICE_LINES)
    .map(({ officer, line, direction, mean }) => ({
      label: officer,
      value: direction === 'in' ? mean : -mean,
      series: NOTICE_LINES[line][0],
    }));
  const nets = shown.setup.members.map(({ name }) => ({
    name,
    net: sum(bars.filter(({ label }) => label === name).map(({ value }) => value)),
  }));
  const [best, worst] = [highest(nets, ({ net }) => net), highest(nets, ({ net }) => -net)];
  const lost = (line: string): number => shown.estimate(`notice.${line}`).mean ?? 0;
  const losses = lost('failures') + lost('refusals');
  return {
    title: 'Where is Notice won and lost?',
    caption:
      `${best.name} nets ${signedFigure(best.net, 2)} Notice a task${best === worst ? '' : `, the most, and ${worst.name} ${signedFigure(worst.net, 2)}, the least`}. ` +
      (losses > 0
        ? `Of all Notice lost, ${percent(lost('refusals') / losses)} goes because the men would not follow.`
        : 'None is ever lost.'),
    table: 'ledger',
    spec: columnChart(bars, {
      x: 'Officer',
      y: { title: 'Notice a task' },
      series: Object.fromEntries(Object.values(NOTICE_LINES)),
    }),
  };
}

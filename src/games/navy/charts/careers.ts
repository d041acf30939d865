import { type EndingRow, endingsFigure } from '../../../kit/charts/endings.js';
import { type FanPoint, fanChart, fanKey } from '../../../kit/charts/fans.js';
import { BAD, type Figure, GOOD } from '../../../kit/charts/figure.js';
import { type LedgerLine, ledgerFigure } from '../../../kit/charts/ledger.js';
import { rowsOf } from '../../../kit/charts/shown.js';
import type { Shown } from '../../../kit/game.js';
import { listed } from '../../../text/names.js';
import { counted, figure, percent } from '../../../text/numbers.js';
import type { Member, NavySetup } from '../players.js';

/** How the officers' careers went. */

export type NavyShown = Shown<NavySetup>;

const YEAR = { title: 'Years of service', whole: true };

const withAge = ({ name, age }: Member): string => `${name} from age ${[...new Set(age)].join('–')}`;

export function endings(shown: NavyShown): Figure {
  const all = rowsOf<EndingRow & { officer: string }>(shown, 'endings');
  return endingsFigure(
    shown.setup.members.map((member) => [withAge(member), all.filter((row) => row.officer === member.name)]),
    {
      title: 'Who makes captain, and who is killed trying?',
      unit: 'year',
      whose: 'officers',
      endings: { captain: ['Made captain', GOOD, 'made captain'], killed: ['Killed', BAD, 'been killed'] },
      goingOn: 'Still waiting',
      more: 'Those still waiting at the end are passed over.',
    },
  );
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
      `and the dead keep what they had. ${fanKey('careers')}`,
    table: 'timeline',
    spec: fanChart(fans, { x: YEAR, y: { title: 'Notice', whole: true } }),
  };
}

export function ledger(shown: NavyShown): Figure | undefined {
  const labels = new Map(shown.resources[0].lines.map(({ name, label }) => [name, label]));
  const lines = rowsOf<LedgerLine & { officer: string; account: string; line: string }>(shown, 'ledger')
    .filter(({ account, line }) => account === 'notice' && !['start', 'end'].includes(line))
    .map((row) => ({ ...row, label: labels.get(row.line) ?? row.line }));
  return ledgerFigure(
    shown.setup.members.map(({ name }) => [name, lines.filter(({ officer }) => officer === name)]),
    { resource: 'Notice', who: 'an officer', span: 'task' },
  );
}

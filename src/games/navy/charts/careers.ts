import { endingsFigure } from '../../../kit/charts/endings.js';
import { fanChart, fanKey, fanPoint } from '../../../kit/charts/fans.js';
import { BAD, type Figure, GOOD } from '../../../kit/charts/figure.js';
import { ledgerFigure } from '../../../kit/charts/ledger.js';
import { counted, figure, listed, percent } from '../../../kit/index.js';
import type { Member } from '../players.js';
import type { NavyShown } from './tables.js';

/** How the officers' careers went. */

const YEAR = { title: 'Years of service', whole: true };

const withAge = ({ name, age }: Member): string => `${name} from age ${[...new Set(age)].join('–')}`;

export function endings({ setup, tables }: NavyShown): Figure {
  return endingsFigure(
    setup.members.map((member) => [withAge(member), tables.endings.filter((row) => row.officer === member.name)]),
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

export function notice({ setup: { members, rules }, tables }: NavyShown): Figure {
  const fans = members.flatMap((member) =>
    tables.timeline
      .filter((row) => row.officer === member.name)
      .map((row) => {
        const note = `still serving in ${percent(row.serving / row.n)} of careers`;
        return fanPoint(row, { panel: withAge(member), unit: 'year', x: row.year, note });
      }),
  );
  const halfway = Math.ceil(rules.career.years / 2);
  const typical = fans
    .filter(({ x }) => x === halfway)
    .map(({ median }, at) => `${figure(median)} for ${members[at].name}`);
  return {
    title: 'How fast does Notice build?',
    caption:
      `After ${counted(halfway, 'year')}, the typical Notice is ${listed(typical)}. The chart stops at the ${Object.values(rules.ranks).at(-1)?.from} that the last rank needs, ` +
      `and the dead keep what they had. ${fanKey('careers')}`,
    table: 'timeline',
    spec: fanChart(fans, { x: YEAR, y: { title: 'Notice', whole: true } }),
  };
}

export function ledger({ setup, tables, resources }: NavyShown): Figure | undefined {
  const labels = new Map(resources[0].lines.map(({ name, label }) => [name, label]));
  const lines = tables.ledger
    .filter(({ account, line }) => account === 'notice' && !['start', 'end'].includes(line))
    .map((row) => ({ ...row, label: labels.get(row.line) ?? row.line }));
  return ledgerFigure(
    setup.members.map(({ name }) => [name, lines.filter(({ officer }) => officer === name)]),
    { resource: 'Notice', who: 'an officer', span: 'task' },
  );
}

import { rowChart } from '../../../kit/charts/bars.js';
import { endingsFigure } from '../../../kit/charts/endings.js';
import { BAD, COLOURS, type Figure, panels } from '../../../kit/charts/figure.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { barOf, measured, pointOf } from '../../../kit/charts/shown.js';
import { counted, figure, highest, percent, sumOf } from '../../../kit/index.js';
import type { TaskMeasure } from '../tallies.js';
import type { StoryShown } from './tables.js';

/** What ends characters. */

export function endings({ tables }: StoryShown): Figure {
  return endingsFigure([['', tables.endings]], {
    title: 'How many characters are lost, and when?',
    unit: 'scene',
    whose: 'characters',
    endings: { died: ['Dead', BAD, 'died'], collapsed: ['Collapsed', COLOURS.orange, 'collapsed'] },
    goingOn: 'Not lost',
  });
}

const WOUNDS = ['corruption', 'corrosion'];

export function dangers({ setup, tables }: StoryShown): Figure | undefined {
  const wounds = measured(tables.dangers, 'wounds');
  if (setup.rules.failure.rule === 'flat' || wounds.length === 0) return undefined;
  const panel = (title: string, measure: TaskMeasure, colour: string) => ({
    title,
    spec: rowChart(
      measured(tables.dangers, measure).map((row) => ({ label: row.danger, ...barOf(row, 100) })),
      { x: { title: 'In 100 tasks' }, series: { [title]: colour } },
    ),
  });
  const worst = highest(wounds, (row) => row.mean);
  const shareOfAll = (count: (row: typeof worst) => number): string => percent(count(worst) / sumOf(wounds, count));
  const finding =
    worst.mean === 0
      ? 'No danger brings any Corruption or Corrosion.'
      : `The worst is ${worst.danger}, with ${figure(worst.mean * 100)} points of Corruption and Corrosion in 100 tasks. ` +
        `It makes up ${shareOfAll((row) => row.n)} of tasks and brings ${shareOfAll((row) => row.n * row.mean)} of those points.`;
  return {
    title: 'What does each danger cost?',
    caption: `${finding} The count is taken after effort and before refusals, and includes losses from an empty pool.`,
    table: 'dangers',
    blindTo: { changes: [...WOUNDS, 'body', 'soul'] },
    spec: panels([
      panel('Corruption and Corrosion', 'wounds', BAD),
      panel('Pool points lost', 'poolLost', COLOURS.orange),
    ]),
  };
}

/** Wounds are rare, so one in fewer tasks would look like a trend. */
const FEWEST_TASKS = 300;

export function spiral({ tables }: StoryShown): Figure | undefined {
  // The table's last row lumps many counts together, so it has no place on an axis.
  const numbered = tables.complications.filter((row) => Number.isInteger(row.complications));
  const rows = numbered.filter(({ n }) => n >= FEWEST_TASKS);
  const [failed, wounds] = [measured(rows, 'failed'), measured(rows, 'wounds')];
  if (failed.length < 2) return undefined;
  const x = { title: 'Complications carried', whole: true };
  const at = Math.floor(failed.length / 2);
  const told = (index: number): string =>
    `With ${counted(Number(failed[index].complications), 'complication')}, a character fails ${percent(failed[index].mean)} of tasks and faces ${figure(wounds[index].mean * 100)} points of Corruption and Corrosion in 100 tasks.`;
  const failures = failed.map((row) => pointOf(Number(row.complications), row));
  const harm = wounds.map((row) => pointOf(Number(row.complications), row, undefined, 100));
  return {
    title: 'Do complications breed more of themselves?',
    caption:
      `${told(0)} ${told(at)} Each such point that is not refused is one more complication. ` +
      'Those who carry many tend to have low pools too: to see what the penalty alone does, compare a variant without it.',
    table: 'complications',
    blindTo: { changes: WOUNDS },
    spec: panels([
      {
        title: 'Tasks failed',
        spec: lineChart(failures, { x, y: { title: '', percent: true }, series: { Failed: BAD }, dots: true }),
      },
      {
        title: 'Corruption and Corrosion in 100 tasks',
        spec: lineChart(harm, { x, y: { title: '' }, series: { Wounds: BAD }, dots: true }),
      },
    ]),
  };
}

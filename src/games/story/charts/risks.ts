import { rowChart } from '../../../kit/charts/bars.js';
import { endingsFigure } from '../../../kit/charts/endings.js';
import { BAD, COLOURS, type Figure, panels, type Spec } from '../../../kit/charts/figure.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { barOf, highest, pointOf, type Rate, rowsOf, solidRows } from '../../../kit/charts/shown.js';
import type { Shown } from '../../../kit/game.js';
import { sum } from '../../../kit/tables.js';
import { counted, figure, percent } from '../../../text/numbers.js';
import type { StorySetup } from '../players.js';
import type { TaskMeasure } from '../tallies.js';

/** What ends characters. */

export type StoryShown = Shown<StorySetup>;
export const SCENE = { title: 'Scene', whole: true };

/** One measure's rows from a table of tasks, where they rest on enough tasks to draw. */
export function taskRows<Key>(shown: StoryShown, table: string, measure: TaskMeasure): (Rate & Key)[] {
  return solidRows<Key & { measure: string }>(shown, table).filter((row) => row.measure === measure);
}

export function endings(shown: StoryShown): Figure {
  return endingsFigure([['', rowsOf(shown, 'endings')]], {
    title: 'How many characters are lost, and when?',
    unit: 'scene',
    whose: 'characters',
    endings: { died: ['Dead', BAD, 'died'], collapsed: ['Collapsed', COLOURS.orange, 'collapsed'] },
    goingOn: 'Still playing',
  });
}

export function dangers(shown: StoryShown): Figure | undefined {
  const rows = (measure: TaskMeasure): (Rate & { danger: string })[] => taskRows(shown, 'dangers', measure);
  const wounds = rows('wounds');
  if (shown.setup.rules.failure.rule === 'flat' || wounds.length === 0) return undefined;
  const panel = (title: string, measure: TaskMeasure, colour: string): { title: string; spec: Spec } => ({
    title,
    spec: rowChart(
      rows(measure).map((row) => ({ label: row.danger, ...barOf(row, 100) })),
      { x: { title: 'In 100 tasks' }, series: { [title]: colour } },
    ),
  });
  const worst = highest(wounds, (row) => row.mean);
  const shareOfAll = (count: (row: Rate) => number): string => percent(count(worst) / sum(wounds.map(count)));
  const finding =
    worst.mean === 0
      ? 'No danger brings any Corruption or Corrosion.'
      : `The worst is ${worst.danger}, with ${figure(worst.mean * 100)} points of Corruption and Corrosion in 100 tasks. ` +
        `It makes up ${shareOfAll((row) => row.n)} of tasks and brings ${shareOfAll((row) => row.n * row.mean)} of those points.`;
  return {
    title: 'What does each danger cost?',
    caption: `${finding} The count is taken after effort and before refusals, and includes losses from an empty pool.`,
    table: 'dangers',
    spec: panels([
      panel('Corruption and Corrosion', 'wounds', BAD),
      panel('Pool points lost', 'poolLost', COLOURS.orange),
    ]),
  };
}

export function spiral(shown: StoryShown): Figure | undefined {
  // The table's last row lumps many counts together, so it has no place on an axis.
  const rows = (measure: TaskMeasure): (Rate & { complications: number })[] =>
    taskRows<{ complications: number }>(shown, 'complications', measure).filter((row) =>
      Number.isInteger(row.complications),
    );
  const [failed, wounds] = [rows('failed'), rows('wounds')];
  if (failed.length < 2) return undefined;
  const x = { title: 'Complications carried', whole: true };
  const at = Math.floor(failed.length / 2);
  const told = (index: number): string =>
    `With ${counted(failed[index].complications, 'complication')}, a character fails ${percent(failed[index].mean)} of tasks and faces ${figure(wounds[index].mean * 100)} points of Corruption and Corrosion in 100 tasks.`;
  const failures = failed.map((row) => pointOf(row.complications, row));
  const harm = wounds.map((row) => pointOf(row.complications, row, undefined, 100));
  return {
    title: 'Do complications breed more of themselves?',
    caption:
      `${told(0)} ${told(at)} Each such point that is not refused is one more complication. ` +
      'Those who carry many tend to have low pools too: to see what the penalty alone does, compare a variant without it.',
    table: 'complications',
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

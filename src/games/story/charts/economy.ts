import { columnChart, rowChart } from '../../../kit/charts/bars.js';
import { COLOURS, type Figure, panels, type Spec, thinned } from '../../../kit/charts/figure.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { FEWEST, highest, type Rate, rowsOf } from '../../../kit/charts/shown.js';
import { sum } from '../../../kit/tables.js';
import { capitalised, listed } from '../../../text/names.js';
import { counted, figure, percent } from '../../../text/numbers.js';
import type { Line } from '../ledgers.js';
import { stepsOf } from '../rulebook.js';
import { SCENE, type StoryShown, taskRows } from './risks.js';
import { meanBonus, type ReserveMeasure } from './tables.js';

/** Points: where they come from, and what they buy. */

type LedgerRow = Rate & Pick<Line, 'label' | 'direction'> & { ledger: string; line: string };

const DIRECTIONS = { in: 'In', out: 'Out', held: 'Left over' };
const DIRECTION_COLOURS = { In: COLOURS.blue, Out: COLOURS.red, 'Left over': COLOURS.grey };

/** A ledger's lines that are not empty, for the average character. */
function linesOf(shown: StoryShown, name: string): LedgerRow[] {
  const each = (value: number): number => value / shown.setup.members.length;
  return rowsOf<LedgerRow>(shown, 'ledger')
    .filter((row) => row.ledger === name && row.mean > 0)
    .map((row) => ({ ...row, mean: each(row.mean), low: row.low && each(row.low), high: row.high && each(row.high) }));
}

function ledgerChart(lines: LedgerRow[], points: string): Spec {
  return rowChart(
    lines.map(({ label, mean, low, high, direction }) => ({
      label,
      value: mean,
      low,
      high,
      series: DIRECTIONS[direction],
    })),
    { x: { title: `${points} points for one character in a campaign` }, series: DIRECTION_COLOURS },
  );
}

export function ledger(shown: StoryShown): Figure | undefined {
  const lines = linesOf(shown, 'story');
  const [income, spending] = ['in', 'out'].map((direction) => lines.filter((row) => row.direction === direction));
  if (income.length === 0) return undefined;
  const earned = sum(income.map((row) => row.mean));
  const largest = (rows: LedgerRow[], what: string): string => {
    const { label, mean } = highest(rows, (row) => row.mean);
    return `The largest ${what} is ${label[0].toLowerCase() + label.slice(1)} (${percent(mean / earned)}).`;
  };
  return {
    title: 'Where do Story points come from, and where do they go?',
    caption: `A character gets ${counted(earned, 'Story point')} in a campaign. ${largest(income, 'source')} ${spending.length > 0 ? largest(spending, 'use') : 'None is spent.'}`,
    table: 'ledger',
    spec: ledgerChart(lines, 'Story'),
  };
}

export function overdraft(shown: StoryShown): Figure | undefined {
  const lines = linesOf(shown, 'tragedy');
  if (lines.length === 0) return undefined;
  const points = (line: string): number => lines.find((row) => row.line === line)?.mean ?? 0;
  const part = (line: string): string => percent(points(line) / points('taken'));
  const tasks = (metric: string): string => figure((shown.estimate(metric).mean ?? 0) / shown.setup.members.length);
  return {
    title: 'How is the Tragedy overdraft paid back?',
    caption:
      `A character takes ${counted(points('taken'), 'Tragedy point')} in a campaign: ${part('shed')} are shed, ${part('called')} are called in, and ${part('end')} are still owed when the character's campaign ends. ` +
      `Besides softening failures, these points turn ${tasks('borrowedRescues')} of them into successes. Paying back throws ${tasks('thrown')} tasks.`,
    table: 'ledger',
    spec: ledgerChart(lines, 'Tragedy'),
  };
}

export function reserves(shown: StoryShown): Figure | undefined {
  const rows = rowsOf<Rate & { scene: number; measure: ReserveMeasure }>(shown, 'timeline').filter(
    (row) => row.n >= FEWEST,
  );
  const of = (measure: ReserveMeasure): typeof rows => thinned(rows.filter((row) => row.measure === measure));
  const playing = of('story');
  if (playing.length < 2) return undefined;
  const [first, last] = [playing[0], playing[playing.length - 1]];
  const atEnd = (measure: ReserveMeasure): string => figure(of(measure)[playing.length - 1].mean, 2);
  const chart = (...measures: ReserveMeasure[]): Spec =>
    lineChart(
      measures.flatMap((measure) =>
        of(measure).map(({ scene, mean, low, high }) => ({
          x: scene,
          y: mean,
          low,
          high,
          series: capitalised(measure),
        })),
      ),
      {
        x: SCENE,
        y: { title: '' },
        height: 150,
        series: { Body: COLOURS.red, Soul: COLOURS.blue, Story: COLOURS.green, Complications: COLOURS.orange },
      },
    );
  const survivors = lineChart(
    playing.map(({ scene, n }) => ({ x: scene, y: n / first.n })),
    { x: SCENE, y: { title: '', percent: true }, height: 150, series: { Playing: COLOURS.grey } },
  );
  return {
    title: 'Do characters wear down, or build up?',
    caption:
      `After scene ${last.scene} and its rest, the average character holds ${listed([`${atEnd('body')} Body`, `${atEnd('soul')} Soul`, `${atEnd('story')} Story points`])}, and carries ${atEnd('complications')} complications. ` +
      `That counts only the ${percent(last.n / first.n)} who are still playing.`,
    table: 'timeline',
    spec: panels([
      { title: 'Points in each pool', spec: chart('body', 'soul') },
      { title: 'Story points', spec: chart('story') },
      { title: 'Complications', spec: chart('complications') },
      { title: 'Characters still playing', spec: survivors },
    ]),
  };
}

const OUTCOMES = { style: 'Style', plain: 'Plain success', rescued: 'Saved by effort', failed: 'Failure' } as const;

export function difficulties(shown: StoryShown): Figure | undefined {
  const rows = (outcome: keyof typeof OUTCOMES): (Rate & { difficulty: number })[] =>
    taskRows(shown, 'difficulties', outcome);
  const style = rows('style');
  if (style.length === 0) return undefined;
  const [easiest] = style;
  const tooHard = rows('failed').find((row) => row.mean > 0.5);
  const bars = Object.entries(OUTCOMES).flatMap(([outcome, series]) =>
    rows(outcome as keyof typeof OUTCOMES).map(({ difficulty, mean }) => ({
      label: String(difficulty),
      value: mean,
      series,
    })),
  );
  return {
    title: 'Which tasks give style, and which need effort?',
    caption:
      `At difficulty ${easiest.difficulty}, ${percent(easiest.mean)} of tasks end in style. ` +
      (tooHard
        ? `Failure is first more likely than not at ${tooHard.difficulty}. `
        : 'No difficulty is failed more often than not. ') +
      'A task saved by effort may earn style too. An accelerated task counts at its final difficulty.',
    table: 'difficulties',
    spec: columnChart(bars, {
      x: 'Difficulty',
      y: { title: 'Share of tasks', percent: true },
      series: {
        Style: COLOURS.blue,
        'Plain success': COLOURS.sky,
        'Saved by effort': COLOURS.orange,
        Failure: COLOURS.grey,
      },
    }),
  };
}

const SPECIALISMS = {
  broad: 'Broad',
  focused: 'Focused',
  tight: 'Tight',
  tightAndBroad: 'Tight and broad',
};

export function specialisms(shown: StoryShown): Figure {
  const rows = rowsOf<{ specialism: keyof typeof SPECIALISMS; focus: number; bonus: number }>(shown, 'specialisms');
  const [broad, , tight] = stepsOf(shown.setup.rules);
  const breakEven = (broad.inside - tight.related) / (tight.inside - tight.related);
  const crossing =
    tight.inside > tight.related && breakEven > 0 && breakEven < 1
      ? `A tight specialism beats a broad one only when more than ${percent(breakEven)} of its field's tasks lie inside its focus. `
      : '';
  return {
    title: 'When does a narrow specialism beat a broad one?',
    caption: `${crossing}With ${percent(tight.focus)} inside, as here, tight averages +${figure(meanBonus(tight, tight.focus))} against broad's +${broad.inside}. These lines are exact.`,
    table: 'specialisms',
    spec: lineChart(
      rows.map(({ specialism, focus, bonus }) => ({ x: focus, y: bonus, series: SPECIALISMS[specialism] })),
      {
        x: { title: "Share of the field's tasks inside the focus", percent: true },
        y: { title: 'Mean bonus' },
        series: Object.values(SPECIALISMS),
      },
    ),
  };
}

import { columnChart } from '../../../kit/charts/bars.js';
import { BAD, COLOURS, type Figure, GOOD, panels, type Spec, thinned } from '../../../kit/charts/figure.js';
import { ledgerFigure } from '../../../kit/charts/ledger.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { barOf, measured, pointOf } from '../../../kit/charts/shown.js';
import { capitalised, counted, figure, listed, percent, sumOf } from '../../../kit/index.js';
import { stepsOf } from '../rulebook.js';
import type { ReserveMeasure } from '../tallies.js';
import { meanBonus, type StoryShown } from './tables.js';

/** Points: where they come from, and what they buy. */

/** A ledger's lines, for the average character. */
function book(shown: StoryShown, name: string, resource: string, isDebt = false): Figure | undefined {
  const lines = shown.tables.ledger
    .filter((row) => row.ledger === name)
    .map((row) => {
      const { value, ...interval } = barOf(row, 1 / shown.setup.members.length);
      return { ...row, mean: value, ...interval };
    });
  return ledgerFigure([['', lines]], { resource, who: 'a character', span: 'campaign', isDebt });
}

export const ledger = (shown: StoryShown): Figure | undefined => book(shown, 'story', 'Story points');

export function overdraft(shown: StoryShown): Figure | undefined {
  const each = (metric: string): number => (shown.estimate(metric).mean ?? 0) / shown.setup.members.length;
  const lines = shown.resources.find(({ name }) => name === 'tragedy')?.lines ?? [];
  const byMechanics = sumOf(lines, ({ kind, metric }) => (kind === 'net' ? each(metric) : 0));
  const total = each('tragedy.taken') + Math.max(0, byMechanics);
  const part = (line: string): string => percent(each(`tragedy.${line}`) / total);
  const given = byMechanics > 0 ? `, ${figure(byMechanics)} of them from the scenario's own rules` : '';
  const forgiven =
    byMechanics < 0 ? `${percent(-byMechanics / total)} are taken away by the scenario's own rules, ` : '';
  const drawn = book(shown, 'tragedy', 'Tragedy points', true);
  if (!drawn) return undefined;
  const caption =
    `A character takes ${counted(total, 'Tragedy point')} in an average campaign${given}: ${forgiven}${part('shed')} are shed by the player, ${part('called')} are called in by the GM, and ${part('end')} are still owed at the end. ` +
    `On average they turn ${counted(each('borrowedRescues'), 'failure')} a campaign into wins, and paying them back loses ${counted(each('thrown'), 'task')}. That leaves out the failures that they only soften, and the tasks won by living longer.`;
  return { ...drawn, title: 'How is the Tragedy overdraft paid back?', caption };
}

const SCENE = { title: 'Scene', whole: true };

export function reserves({ tables }: StoryShown): Figure | undefined {
  const of = (measure: ReserveMeasure) => thinned(measured(tables.timeline, measure));
  const playing = of('story');
  if (playing.length < 2) return undefined;
  const [first, last] = [playing[0], playing[playing.length - 1]];
  const atEnd = (measure: ReserveMeasure): string => figure(of(measure)[playing.length - 1].mean, 2);
  const chart = (...measures: ReserveMeasure[]): Spec =>
    lineChart(
      measures.flatMap((measure) => of(measure).map((row) => pointOf(row.scene, row, capitalised(measure)))),
      {
        x: SCENE,
        y: { title: '' },
        height: 150,
        series: { Body: COLOURS.pink, Soul: COLOURS.sky, Story: COLOURS.green, Complications: COLOURS.orange },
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

export function difficulties({ tables }: StoryShown): Figure | undefined {
  const rows = (outcome: keyof typeof OUTCOMES) => measured(tables.difficulties, outcome);
  const style = rows('style');
  if (style.length === 0) return undefined;
  const [easiest] = style;
  const tooHard = rows('failed').find((row) => row.mean > 0.5);
  const bars = Object.entries(OUTCOMES).flatMap(([outcome, series]) =>
    rows(outcome as keyof typeof OUTCOMES).map((row) => ({ label: String(row.difficulty), value: row.mean, series })),
  );
  return {
    title: 'Which tasks give style, and which need effort?',
    caption:
      `At difficulty ${easiest.difficulty}, ${percent(easiest.mean)} of tasks end in style with no effort needed. ` +
      (tooHard
        ? `Failure is first more likely than not at ${tooHard.difficulty}. `
        : 'No difficulty is failed more often than not. ') +
      'A task saved by effort may earn style too. An accelerated task counts at its final difficulty.',
    table: 'difficulties',
    spec: columnChart(bars, {
      x: 'Difficulty',
      y: { title: 'Share of tasks', percent: true },
      series: { Style: GOOD, 'Plain success': COLOURS.sky, 'Saved by effort': COLOURS.orange, Failure: BAD },
    }),
  };
}

const SPECIALISMS: Record<string, string> = {
  broad: 'Broad',
  focused: 'Focused',
  tight: 'Tight',
  tightAndBroad: 'Tight and broad',
};

export function specialisms({ setup: { rules }, tables }: StoryShown): Figure {
  const [broad, , tight] = stepsOf(rules);
  const { price, narrowPrice, keepPrice } = rules.specialisms;
  const breakEven = (broad.inside - tight.related) / (tight.inside - tight.related);
  const crossing =
    tight.inside > tight.related && breakEven > 0 && breakEven < 1
      ? `A tight specialism beats a broad one only when more than ${percent(breakEven)} of its field's tasks lie inside its focus. `
      : '';
  return {
    title: 'Before its price, what bonus does each specialism give?',
    caption:
      `${crossing}With ${percent(tight.focus)} inside, as here, tight averages +${figure(meanBonus(tight, tight.focus))} against broad's +${broad.inside}. ` +
      `This leaves out the price: two steps of narrowing cost ${2 * narrowPrice} Story points, or ${2 * keepPrice} to keep the old bonus too, and ${price} would buy +${broad.inside} in a whole new field.`,
    table: 'specialisms',
    spec: lineChart(
      tables.specialisms.map(({ specialism, focus, bonus }) => ({
        x: focus,
        y: bonus,
        series: SPECIALISMS[specialism],
      })),
      {
        x: { title: "Share of the field's tasks inside the focus", percent: true },
        y: { title: 'Mean bonus' },
        series: Object.values(SPECIALISMS),
      },
    ),
  };
}

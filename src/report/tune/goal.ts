import type { GoalResult } from '../../analysis/tune/optimise.js';
import type { Tuning } from '../../analysis/tune/tune.js';
import { lineChart } from '../../kit/charts/lines.js';
import type { Game } from '../../kit/game.js';
import { BASE, cellLabel } from '../../scenario/cells.js';
import type { Card, Chart, Prose } from '../document.js';
import { differenceText, estimateText, intervalText, meanText, valueText } from '../phrases.js';
import { presented, settingName } from '../wording.js';
import { changesCell } from './close-calls.js';
import { figureIn, figureLabel } from './figures.js';

/** What `tune --maximise` and `--minimise` add to the report. */

const extreme = ({ direction }: GoalResult): string => (direction === 'maximise' ? 'highest' : 'lowest');

export function goalAnswer({ proposal, before }: Tuning, goal: GoalResult, game: Game): string {
  const metric = presented(goal.metric, game);
  const name = `"${metric.label}"${cellLabel(goal.cell) === BASE ? '' : ` in ${cellLabel(goal.cell)}`}`;
  const within = before.length > 0 ? ' that meets every claim' : '';
  const after = estimateText(goal.after, metric);
  if (!proposal?.changes.length)
    return `Change nothing. ${name} is ${after}, and no change${within} is clearly better.`;
  return `${changesCell(proposal.changes, game)}. That gives the ${extreme(goal)} ${name} found${within}: ${after}, against ${valueText(goal.before.mean, metric)} as written.`;
}

export function goalCards({ goal }: Tuning, game: Game): Card[] {
  if (!goal) return [];
  const metric = presented(goal.metric, game);
  const label = figureLabel(metric.label, figureIn(goal.cell, metric.name), game);
  return [{ label, value: meanText(goal.after, metric), note: intervalText(goal.after, metric) }];
}

export function tiesSection({ goal }: Tuning, game: Game): Prose | undefined {
  if (!goal?.ties.length) return undefined;
  const metric = presented(goal.metric, game);
  return {
    heading: 'What is about as good?',
    paragraphs: [
      `Chance could explain the gap between the answer and ${goal.ties.length > 1 ? 'each of these' : 'this'}. Each range is wider than a 95% one, as the search compared them many times. A longer search may tell them apart.`,
    ],
    table: {
      columns: ['Change', `${metric.label}, less the answer's`],
      rows: goal.ties.map(({ changes, difference: { mean }, interval: [low, high] }) => [
        changesCell(changes, game),
        differenceText({ mean, low, high }, metric),
      ]),
    },
  };
}

/** The metric against the setting, where only one number was tuned. */
export function scoresChart({ goal, paths }: Tuning, game: Game): Chart | undefined {
  if (!goal || paths.length > 1 || goal.scores.some(({ values }) => typeof values[0] !== 'number')) return undefined;
  const metric = presented(goal.metric, game);
  const points = goal.scores
    .flatMap(({ values, estimate: { mean, low, high } }) =>
      mean === null ? [] : [{ x: Number(values[0]), y: mean, low, high }],
    )
    .sort((a, b) => a.x - b.x);
  if (points.length < 3) return undefined;
  const x = { title: settingName(game, paths[0]), whole: points.every((point) => Number.isInteger(point.x)) };
  return {
    name: 'scores',
    title: `How does "${metric.label}" change with this setting?`,
    caption:
      'These are the rough scores that picked the best few, whether or not a value meets the claims. The band is a 95% interval, and is narrower where more careers were played. A jump between a wide part and a narrow one may be luck.',
    table: 'scores',
    spec: lineChart(points, {
      x,
      y: { title: metric.label, percent: metric.kind === 'share' },
      dots: points.length <= 40,
    }),
  };
}

import type { GoalResult } from '../../analysis/tune/optimise.js';
import type { Tuning } from '../../analysis/tune/tune.js';
import type { Game } from '../../kit/game.js';
import { BASE, cellLabel } from '../../scenario/cells.js';
import { csvTable } from '../../text/csv.js';
import { counted } from '../../text/numbers.js';
import { estimateColumns } from '../answer.js';
import type { Card, Prose, Report } from '../document.js';
import { differenceText, estimateText, intervalText, valueText } from '../phrases.js';
import { presented } from '../wording.js';
import { changesCell } from './close-calls.js';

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
  return [{ label: metric.label, value: valueText(goal.after.mean, metric), note: intervalText(goal.after, metric) }];
}

export function tiesSection({ goal }: Tuning, game: Game): Prose | undefined {
  if (!goal?.ties.length) return undefined;
  const metric = presented(goal.metric, game);
  return {
    heading: 'What is about as good?',
    paragraphs: [
      `Chance could explain the gap between the answer and ${goal.ties.length > 1 ? 'each of these' : 'this'}. A higher --limit may tell them apart.`,
    ],
    table: {
      columns: ['Change', `${metric.label}, less the answer's`],
      rows: goal.ties.map(({ changes, difference }) => [
        changesCell(changes, game),
        differenceText(difference, metric),
      ]),
    },
  };
}

export function scoresTable({ goal, paths }: Tuning): Report['tables'] {
  if (!goal) return {};
  const rows = goal.scores.map(({ values, estimate }) => ({
    ...Object.fromEntries(paths.map((path, at) => [path, values[at]])),
    metric: goal.metric.name,
    ...estimateColumns(estimate),
  }));
  return { scores: () => csvTable(rows) };
}

export function goalMethod({ combinations }: Tuning, { scores }: GoalResult): string {
  return `${scores.length} of ${counted(combinations, 'combination')} were scored, and the better ones played on. The answer's figure is from dice that played no part in choosing it.`;
}

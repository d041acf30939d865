import type { CellResult } from '../../analysis/result.js';
import { highest } from '../../kit/charts/shown.js';
import type { Game, Metric } from '../../kit/game.js';
import { isCloseUp } from '../../scenario/close-ups.js';
import { type ChartChoice, COMPARISONS } from '../../scenario/report-plan.js';
import { withNouns } from '../../text/nouns.js';
import { cellsAt, metricNamed, type Scoped } from '../run/comparisons.js';
import { namesOf, type Worded } from '../run/names.js';
import { breakdownFigure } from './breakdown.js';
import { decidedFigure } from './decided.js';
import { gapFigure, reversalText } from './gap.js';
import { endingCourse, type Reversal, reversals, sizeOf } from './leads.js';
import { spreadFigure } from './spread.js';
import { type Subject, subjectOf } from './subject.js';

/** The close-ups that a report draws: those in its plan, and a gap chart wherever a comparison needs one. */

const FIGURES: Record<string, (subject: Subject) => Scoped | undefined> = {
  spread: spreadFigure,
  breakdown: breakdownFigure,
  gap: gapFigure,
  decided: decidedFigure,
};

export function closeUpFigure(result: Worded, game: Game, choice: ChartChoice): Scoped | undefined {
  return FIGURES[choice.chart](subjectOf(result, game, choice));
}

interface Found {
  /** The place in the plan of the comparison that it qualifies. */
  place: number;
  point: number;
  metric: string;
  reversal: Reversal;
}

const largest = new WeakMap<CellResult, Map<string, Reversal | undefined>>();

/** A report asks several times, and many variants make many pairs. */
function largestReversal(cells: CellResult[], metric: Metric, game: Game): Reversal | undefined {
  const known = largest.get(cells[0]) ?? new Map<string, Reversal | undefined>();
  largest.set(cells[0], known);
  if (!known.has(metric.name))
    known.set(metric.name, reversals(cells.flatMap((cell) => endingCourse(cell, metric, game) ?? []))[0]);
  return known.get(metric.name);
}

/** The largest reversal in the first compared ending that has one, unless the plan has its gap chart already. */
function unchartedReversal(result: Worded, game: Game): Found | undefined {
  const { report, variants, cells } = result;
  if (variants.length === 1 || !isCloseUp(game, 'gap')) return undefined;
  for (const [place, choice] of report.charts.entries()) {
    if (!COMPARISONS.includes(choice.chart)) continue;
    const points = choice.chart === 'sweep' ? [...Array(cells.length / variants.length).keys()] : [choice.point];
    for (const metric of choice.metrics) {
      if (report.charts.some(({ chart, metrics }) => chart === 'gap' && metrics[0] === metric)) continue;
      const named = metricNamed(result, metric);
      const found = points.flatMap((point) => {
        const reversal = largestReversal(cellsAt(result, point), named, game);
        return reversal ? [{ place, point, metric, reversal }] : [];
      });
      if (found.length > 0) return highest(found, ({ reversal }) => sizeOf(reversal));
    }
  }
  return undefined;
}

/** The result, with a gap chart after any comparison whose order depends on the campaign's length. */
export function withGapChart(result: Worded, game: Game): Worded {
  const found = unchartedReversal(result, game);
  if (!found) return result;
  const { place, point, metric, reversal } = found;
  const [variant, against] = [reversal.first.cell.variant, reversal.second.cell.variant];
  const gap = { chart: 'gap', variant, against, point, metrics: [metric] };
  return { ...result, report: { ...result.report, charts: result.report.charts.toSpliced(place + 1, 0, gap) } };
}

/** The same finding as a sentence, for an answer that would mislead without it. */
export function reversalWarning(result: Worded, game: Game): string | undefined {
  const found = unchartedReversal(result, game);
  if (!found) return undefined;
  const names = namesOf(result);
  const metric = metricNamed(result, found.metric);
  const told = reversalText(found.reversal, metric, ({ variant }) => `"${names.variant(variant)}"`);
  const where = names.point(found.reversal.first.cell.point);
  const what = metric.name === result.report.headline[0] ? '' : ` on "${metric.label}"`;
  return `The order${what} depends on the campaign's length${where && `, ${where}`}: ${withNouns(told, game.wording?.nouns)}`;
}

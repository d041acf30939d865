import { cellLabel } from '../scenario/cells.js';
import { decisiveInterval, type MetricKind } from '../stats/estimate.js';
import { gammaInterval, type Interval, reach } from '../stats/intervals.js';
import { tidy } from '../text/numbers.js';
import type { Baseline, Figures } from './baseline.js';

/** Finds what has moved since a baseline was saved. */

export interface Change {
  cell: string;
  metric: string;
  kind: MetricKind;
  from: number | null;
  to: number | null;
  /** The smallest change that would have counted. Null where there are too few careers to tell any. */
  smallest: number | null;
  moved: boolean;
}

export interface Movement {
  compared: number;
  identical: boolean;
  /** Headline metrics come first, then the most surely moved. */
  moved: Change[];
  /** The headline metrics of the first cell that held still. */
  steady: Change[];
  /** Cells, or metrics of a cell. */
  appeared: string[];
  vanished: string[];
}

/** Below this, a sample's own spread is too rough a guide to its error. */
export const FEWEST = 30;

type Known = Figures & { mean: number; se: number };

const isKnown = (figures: Figures): figures is Known =>
  figures.mean !== null && figures.se !== null && figures.n >= FEWEST;

/** A run that saw few of some rare event cannot know how large they come, so both sides take the larger size seen. */
function intervals(sides: Known[], alpha: number): Interval[] {
  if (sides.some(({ kind }) => kind !== 'amount')) return sides.map((side) => decisiveInterval(side, alpha));
  const seen = Math.max(...sides.map(({ mean, se, n }) => (mean > 0 ? (se * se * n) / mean : 0)));
  if (seen === 0) return sides.map((side) => decisiveInterval(side, alpha));
  return sides.map(({ mean, n }) => gammaInterval(mean, Math.sqrt((mean * seen) / n), n / seen, reach(alpha, n - 1)));
}

/**
 * How far two independent runs may differ by noise alone, in the direction that they do: Newcombe's way of joining
 * two lopsided intervals. Runs on one seed share their luck, so for them this errs on the quiet side.
 */
function noise(before: Known, now: Known, alpha: number): number {
  const [lower, higher] = before.mean <= now.mean ? [before, now] : [now, before];
  const [[, top], [bottom]] = intervals([lower, higher], alpha);
  return Math.sqrt((top - lower.mean) ** 2 + (higher.mean - bottom) ** 2);
}

function compare(before: Figures, now: Figures, tolerance: number, alpha: number): Pick<Change, 'smallest' | 'moved'> {
  if (isKnown(before) && isKnown(now)) {
    const smallest = Math.max(noise(before, now, alpha), tolerance);
    return { smallest: tidy(smallest, 3), moved: Math.abs(now.mean - before.mean) > smallest };
  }
  // A metric that was well defined and now hardly is, or the reverse, has moved too.
  const [fewer, more] = [Math.min(before.n, now.n), Math.max(before.n, now.n)];
  return {
    smallest: null,
    moved: (before.mean === null) !== (now.mean === null) && fewer === 0 && more >= 10 * FEWEST,
  };
}

export function comparisons(baseline: Baseline): number {
  return [...baseline.values()].reduce((count, cell) => count + cell.metrics.size, 0);
}

/** `alpha` is each comparison's chance of a false alarm. */
export function movement(
  saved: Baseline,
  today: Baseline,
  tolerance: Record<string, number>,
  headline: string[],
  alpha: number,
): Movement {
  const found: Movement = { compared: 0, identical: true, moved: [], steady: [], appeared: [], vanished: [] };
  const [first] = today.values();
  for (const [key, before] of saved) if (!today.has(key)) found.vanished.push(cellLabel(before));
  for (const [key, now] of today) {
    const cell = cellLabel(now);
    const before = saved.get(key);
    if (!before) {
      found.appeared.push(cell);
      continue;
    }
    for (const metric of before.metrics.keys())
      if (!now.metrics.has(metric)) found.vanished.push(`${metric} of ${cell}`);
    for (const [metric, figures] of now.metrics) {
      const old = before.metrics.get(metric);
      if (!old) {
        found.appeared.push(`${metric} of ${cell}`);
        continue;
      }
      const change = {
        cell,
        metric,
        kind: figures.kind,
        from: old.mean,
        to: figures.mean,
        ...compare(old, figures, Object.hasOwn(tolerance, metric) ? tolerance[metric] : 0, alpha),
      };
      found.compared++;
      found.identical &&= old.mean === figures.mean && old.n === figures.n;
      if (change.moved) found.moved.push(change);
      else if (now === first && headline.includes(metric)) found.steady.push(change);
    }
  }
  const sureness = ({ from, to, smallest }: Change): number =>
    smallest ? Math.abs((to ?? 0) - (from ?? 0)) / smallest : 1e300;
  found.moved.sort(
    (a, b) => Number(headline.includes(b.metric)) - Number(headline.includes(a.metric)) || sureness(b) - sureness(a),
  );
  return found;
}

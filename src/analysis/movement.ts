import { cellLabel } from '../scenario/cells.js';
import type { MetricKind } from '../stats/estimate.js';
import { gammaInterval, type Interval, reach } from '../stats/intervals.js';
import { decisiveInterval, FEWEST_COUNTED } from '../stats/support.js';
import { tidy } from '../text/numbers.js';
import { type Baseline, type BaselineCell, type Figures, matched } from './baseline.js';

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
  /** Figures that differ, but have too few careers behind them to judge. */
  unjudged: string[];
  /** Metrics that no cell of the baseline has, as when a release or a measure has added them. */
  appeared: string[];
  /** Cells that the baseline lacks, or metrics that it has only for other cells. Nothing guards these. */
  unsaved: string[];
  /** Cells, or metrics of a cell. */
  vanished: string[];
}

type Known = Figures & { mean: number; se: number };

const isKnown = (figures: Figures): figures is Known =>
  figures.mean !== null && figures.se !== null && figures.n >= FEWEST_COUNTED;

/** A run that saw few of some rare event cannot know how large they come, so it borrows from the other. */
function intervals(sides: Known[], alpha: number): Interval[] {
  if (sides.every(({ kind }) => kind === 'share')) return sides.map((side) => decisiveInterval(side, alpha));
  const size = Math.max(...sides.map(({ mean, se, n }) => (mean > 0 ? (se * se * n) / mean : 0)));
  if (size > 0 && sides.every(({ kind }) => kind === 'amount'))
    return sides.map(({ mean, n }) => gammaInterval(mean, Math.sqrt((mean * size) / n), n / size, reach(alpha, n - 1)));
  return sides.map(({ mean, se, n }, at) => {
    const other = sides[1 - at];
    const half = reach(alpha, n - 1) * Math.max(se, other.n > n ? other.se * Math.sqrt(other.n / n) : 0);
    return [mean - half, mean + half];
  });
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

/** Every game has a metric that all careers count towards. */
export function careersOf({ metrics }: BaselineCell): number {
  return Math.max(...[...metrics.values()].map(({ n }) => n));
}

/** The share of careers in which a figure is defined. */
function definedShare({ n, mean }: Figures, careers: number): Known {
  const share = mean === null ? 0 : n / careers;
  return { kind: 'share', n: careers, mean: share, se: Math.sqrt((share * (1 - share)) / careers) };
}

function compare(
  [before, now]: Figures[],
  careers: number[],
  tolerance: number,
  alpha: number,
): Pick<Change, 'smallest' | 'moved'> {
  if (isKnown(before) && isKnown(now)) {
    const smallest = Math.max(noise(before, now, alpha), tolerance);
    return { smallest: tidy(smallest, 3), moved: Math.abs(now.mean - before.mean) > smallest };
  }
  // A figure that many careers had and now few do, or the reverse, has moved too. A ratio's count says nothing of that.
  const [was, is] = [before, now].map((figures, side) => definedShare(figures, careers[side]));
  const counts = [before, now].every(({ n, mean }) => mean !== null || n === 0);
  const moved = counts && isKnown(was) && isKnown(is) && Math.abs(is.mean - was.mean) > noise(was, is, alpha);
  return { smallest: null, moved };
}

export function comparisons(baseline: Baseline): number {
  return [...baseline.values()].reduce((count, cell) => count + cell.metrics.size, 0);
}

/** `alpha` is each comparison's chance of a false alarm. */
export function movement(
  stored: Baseline,
  today: Baseline,
  tolerance: Record<string, number>,
  headline: string[],
  alpha: number,
): Movement {
  const found: Movement = {
    compared: 0,
    identical: true,
    moved: [],
    steady: [],
    unjudged: [],
    appeared: [],
    unsaved: [],
    vanished: [],
  };
  const saved = matched(stored, today);
  const savedMetrics = new Set([...saved.values()].flatMap(({ metrics }) => [...metrics.keys()]));
  const [first] = today.values();
  for (const [key, before] of saved) if (!today.has(key)) found.vanished.push(cellLabel(before));
  for (const [key, now] of today) {
    const cell = cellLabel(now);
    const before = saved.get(key);
    if (!before) {
      found.unsaved.push(cell);
      continue;
    }
    const careers = [before, now].map(careersOf);
    for (const metric of before.metrics.keys())
      if (!now.metrics.has(metric)) found.vanished.push(`${metric} of ${cell}`);
    for (const [metric, figures] of now.metrics) {
      const old = before.metrics.get(metric);
      if (!old) {
        (savedMetrics.has(metric) ? found.unsaved : found.appeared).push(`${metric} of ${cell}`);
        continue;
      }
      const change = {
        cell,
        metric,
        kind: figures.kind,
        from: old.mean,
        to: figures.mean,
        ...compare([old, figures], careers, Object.hasOwn(tolerance, metric) ? tolerance[metric] : 0, alpha),
      };
      found.compared++;
      const identical = old.mean === figures.mean && old.n === figures.n;
      found.identical &&= identical;
      if (!identical && !change.moved && change.smallest === null) found.unjudged.push(`${metric} of ${cell}`);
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

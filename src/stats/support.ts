import type { Estimate, MetricKind } from './estimate.js';
import { gammaInterval, type Interval, reach, reachWithSway, wilson } from './intervals.js';

/**
 * Intervals that allow for how little has been seen. A standard error is a fair guide only when many careers make it
 * up, and none stands out (Lindeberg's condition). So an estimate also knows how far its most extreme careers moved it.
 */

export interface Support {
  /** The careers behind the figure: those that met its `given`, or in effect those that make up its `per`. */
  counted: number;
  /** The furthest that one career has moved the mean, each way. */
  down: number;
  up: number;
  /** For a difference of shares: no career could move it further. */
  bounded?: true;
}

export interface Sampled {
  kind: MetricKind;
  n: number;
  mean: number;
  se: number;
  support?: Support;
}

type Figures = Pick<Estimate, keyof Sampled>;

/** With fewer careers than this behind a figure, their spread is too rough a guide to its error. */
export const FEWEST_COUNTED = 30;
/** A figure has seldom varied if fewer careers than this, each as extreme as any seen, would make up all its spread. */
const FEWEST_EVENTS = 10;
/** The largest of fewer such events than this is likely to be outdone by the next, so its sway is enlarged. */
const SETTLED_EVENTS = 20;

function events(se: number, { down, up }: Support): number {
  return se === 0 ? 0 : (se / Math.max(down, up)) ** 2;
}

/** If so, the careers played say little of how large the next surprise may be. */
export function hasSeldomVaried({ se, support }: Figures): boolean {
  if (se === null || !support || support.bounded) return false;
  return support.counted < FEWEST_COUNTED || events(se, support) < FEWEST_EVENTS;
}

export const hasNeverVaried = (figures: Figures): boolean => figures.se === 0 && hasSeldomVaried(figures);

/** `usual` is the part of a sway that is put down to ordinary spread, which Student's t allows for already. */
function intervalAsSeen({ kind, n, mean, se, support }: Sampled, alpha: number, usual = 0): Interval {
  const t = reach(alpha, Math.max(1, (support?.counted ?? n) - 1));
  const growth = support && !support.bounded && se > 0 ? Math.sqrt(SETTLED_EVENTS / events(se, support)) : 1;
  const [below, above] = [support?.down ?? 0, support?.up ?? 0].map((sway) =>
    reachWithSway(se, Math.max(0, sway - usual) * Math.max(1, growth), t),
  );
  if (kind === 'number' || se === 0) return [mean - below, mean + above];
  const [low, high] = gammaInterval(mean, se, n, t);
  return [Math.max(0, low - (below - t * se)), Math.max(high, mean + above)];
}

/** The 95% interval. A figure that has never varied has none, unless its size is bounded. */
export function usualInterval(figures: Sampled): Interval | undefined {
  const { kind, n, mean, se, support } = figures;
  if (kind === 'share') return wilson(mean, n, reach(0.05));
  if (se === 0 && !support?.bounded) return undefined;
  const twoDeviations = (2 * se) / Math.sqrt(support?.counted || n);
  const [low, high] = intervalAsSeen(figures, 0.05, twoDeviations);
  return support?.bounded ? [Math.max(-1, low), Math.min(1, high)] : [low, high];
}

/**
 * An interval to decide by, which misses with chance `alpha` at most, even far out in the tails. It is endless where
 * the figure is not defined or has seldom varied. `asSeen` is for when no more careers will be played: it takes those
 * so far as a fair picture, and so a figure that has never varied as constant.
 */
export function decisiveInterval({ kind, n, mean, se, support }: Figures, alpha: number, asSeen = false): Interval {
  if (mean === null || se === null) return [-Infinity, Infinity];
  if (kind === 'share') {
    // Wilson's interval is too bold out there when events are rare, so this is the gamma interval of the rarer side.
    const [low, high] = gammaInterval(Math.min(mean, 1 - mean), se, n, reach(alpha, n - 1));
    return mean <= 0.5 ? [low, Math.min(1, high)] : [Math.max(0, 1 - high), 1 - low];
  }
  const figures = { kind, n, mean, se, support };
  const seen = intervalAsSeen(figures, alpha);
  if (!support || !hasSeldomVaried(figures) || (asSeen && support.counted >= FEWEST_COUNTED)) return seen;
  if (kind === 'number') return [-Infinity, Infinity];
  // An amount cannot fall far: at worst, the careers of a sort not yet seen give nothing.
  const unseen = reachWithSway(0, 1 / Math.max(1, support.counted), reach(alpha));
  return [seen[0] * Math.max(0, 1 - unseen), Infinity];
}

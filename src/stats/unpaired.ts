import type { Estimate } from './estimate.js';

/** How far an interval reaches below and above its mean. A figure that has never varied is taken as seen. */
function reachOf({ mean, low, high, se }: Estimate): [below: number, above: number] {
  if (mean !== null && low !== null && high !== null) return [mean - low, high - mean];
  return se === 0 ? [0, 0] : [Infinity, Infinity];
}

/**
 * The difference of two estimates whose careers were not paired, by Newcombe's method of recovering each one's variance
 * from its interval. They share their dice, so this is wider than it need be.
 */
export function unpairedDifference(now: Estimate, before: Estimate | undefined): Estimate {
  const unknown = { ...now, mean: null, sd: null, se: null, low: null, high: null };
  if (now.mean === null || before?.mean == null) return unknown;
  const mean = now.mean - before.mean;
  const se = Math.hypot(now.se ?? 0, before.se ?? 0);
  const [[nowBelow, nowAbove], [below, above]] = [now, before].map(reachOf);
  const [low, high] = [mean - Math.hypot(nowBelow, above), mean + Math.hypot(nowAbove, below)];
  return { ...unknown, mean, se, ...(Number.isFinite(low + high) && { low, high }) };
}

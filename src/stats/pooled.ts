import { sum } from 'simple-statistics';
import { described, type Estimate } from './estimate.js';
import type { Support } from './support.js';

/** The plain mean of estimates made on independent dice. Undefined if any of them is. */
export function pooled(estimates: Estimate[]): Estimate | undefined {
  if (estimates.some(({ mean, se }) => mean === null || se === null)) return undefined;
  const count = estimates.length;
  const supports = estimates.map(
    ({ n, support }): Support => support ?? { counted: n, down: 1 / n, up: 1 / n, bounded: true },
  );
  const sway = (side: 'down' | 'up'): number => Math.max(...supports.map((each) => each[side])) / count;
  return described({
    kind: 'number',
    n: sum(estimates.map((each) => each.n)),
    mean: sum(estimates.map((each) => each.mean ?? 0)) / count,
    se: Math.hypot(...estimates.map((each) => each.se ?? 0)) / count,
    support: {
      counted: sum(supports.map((each) => each.counted)),
      down: sway('down'),
      up: sway('up'),
      ...(supports.every((each) => each.bounded) && { bounded: true }),
    },
  });
}

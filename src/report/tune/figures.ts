import type { ClaimResult } from '../../analysis/claims.js';
import type { Tuning } from '../../analysis/tune/tune.js';
import type { Cell } from '../../scenario/cells.js';

/** The claims, the goal and the side effects each have their own dice, so a figure that two of them share would differ. */

type Figure = Pick<ClaimResult, 'metric' | 'variant' | 'versus' | 'point'>;

export const figureIn = ({ variant, point }: Omit<Cell, 'setup'>, metric: string): Figure => ({
  metric,
  variant,
  point,
});

const keyOf = ({ metric, variant, versus, point }: Figure): string => JSON.stringify([metric, variant, versus, point]);

export const isSameFigure = (a: Figure, b: Figure): boolean => keyOf(a) === keyOf(b);

/** Whether the goal, or a claim before this one, is about the same figure. */
export function isRepeat({ goal }: Tuning, claims: ClaimResult[], at: number): boolean {
  const earlier = [...(goal ? [figureIn(goal.cell, goal.metric.name)] : []), ...claims.slice(0, at)];
  return earlier.some((figure) => isSameFigure(figure, claims[at]));
}

/** A verdict must show the figure that decided it, so these cannot be made one. */
export function repeatsText(result: Tuning, claims: ClaimResult[]): string[] {
  return claims.some((_, at) => isRepeat(result, claims, at))
    ? [
        'Each claim shows the careers that decided it. The same figure elsewhere in this report is from other careers, so by chance it may differ a little.',
      ]
    : [];
}

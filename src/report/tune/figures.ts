import type { ClaimResult } from '../../analysis/claims.js';
import type { Tuning } from '../../analysis/tune/tune.js';
import type { Game } from '../../kit/game.js';
import type { Cell } from '../../scenario/cells.js';
import { pointText, subjectText } from '../phrases.js';
import { searchNames } from '../wording.js';

/** The claims, the goal and the side effects each have their own dice, so a figure that two of them share would differ. */

type Figure = Pick<ClaimResult, 'metric' | 'variant' | 'versus' | 'point'>;

export const figureIn = ({ variant, point }: Omit<Cell, 'setup'>, metric: string): Figure => ({
  metric,
  variant,
  point,
});

/** A figure's label, with its variant and swept values. */
export function figureLabel(label: string, figure: Figure, game: Game): string {
  const names = searchNames(game);
  return label + subjectText(figure, names) + (pointText(figure.point) && `, ${names.point(figure.point)}`);
}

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

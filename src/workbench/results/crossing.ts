import { figure, percent } from '../../text/numbers.js';
import type { Curves } from '../workers/messages.js';

/** Reads off a sweep where a figure crosses a target. */

export interface Crossing {
  words: string;
  /** The swept values either side of each crossing. */
  values: number[];
}

export function crossingOf({ values }: Curves, metric: Curves['metrics'][number], target: number): Crossing {
  const text = (value: number): string => (metric.percent ? percent(value, 1) : figure(value));
  const points = values
    .flatMap((at, place) => {
      const { mean, low, high } = metric.estimates[place];
      return mean === null ? [] : { at, mean, close: (low ?? -Infinity) <= target && target <= (high ?? Infinity) };
    })
    .sort((a, b) => a.at - b.at);
  if (points.length === 0) return { words: 'It is not defined at any of these values.', values: [] };
  const told = ({ at, mean }: (typeof points)[number]): string => `${figure(at, 10)} (${text(mean)})`;
  const pairs = points
    .slice(1)
    .flatMap((point, place) => (point.mean >= target === points[place].mean >= target ? [] : [[points[place], point]]));
  const close = points.filter((point) => point.close).map(({ at }) => figure(at, 10));
  const doubt = close.length > 0 ? ` At ${close.join(', ')}, it is too close to tell which side it is on.` : '';
  if (pairs.length === 0) {
    const nearest = points.reduce((best, point) =>
      Math.abs(point.mean - target) < Math.abs(best.mean - target) ? point : best,
    );
    const side = nearest.mean >= target ? 'at or above' : 'below';
    return {
      words: `It stays ${side} ${text(target)} throughout, and comes nearest at ${told(nearest)}.${doubt}`,
      values: [nearest.at],
    };
  }
  const crossings = pairs.map(
    ([from, to]) =>
      `${to.mean > from.mean ? 'rises' : 'falls'} past ${text(target)} between ${told(from)} and ${told(to)}`,
  );
  return { words: `It ${crossings.join(', and ')}.${doubt}`, values: [...new Set(pairs.flat().map(({ at }) => at))] };
}

import { tidy } from '../../text/numbers.js';
import type { Control } from './control.js';

/** The values that a slider can rest on, and those that a sweep or `tune` tries. */

const MOST_STOPS = 200;
const MOST_SWEPT = 11;

/** Each step of the plausible range, with both its ends, the usual value and the present one. */
export function stopsOf({ range, step = 1, standard, value }: Control): number[] {
  const [low, high] = range ?? [0, 0];
  const stride = step * Math.ceil((high - low) / step / MOST_STOPS) || 1;
  const steps = Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, at) => tidy(low + at * stride));
  const own = [standard, value].flat().filter((each) => typeof each === 'number');
  return [...new Set([...steps, high, ...own])].sort((a, b) => a - b);
}

export function nearest(stops: number[], wanted: number): number {
  return stops.reduce((best, stop) => (Math.abs(stop - wanted) < Math.abs(best - wanted) ? stop : best));
}

/** Few enough values to play at once, spread evenly. */
export function thinned<T>(values: T[]): T[] {
  if (values.length <= MOST_SWEPT) return values;
  return Array.from(
    { length: MOST_SWEPT },
    (_, at) => values[Math.round((at * (values.length - 1)) / (MOST_SWEPT - 1))],
  );
}

/** Every value that is worth trying for a control, whether or not the other rules allow it. */
export function alternativesOf(control: Control): (string | number)[] {
  if (control.kind === 'yesNo') return ['false', 'true'];
  if (control.kind === 'word' || control.kind === 'strategy') return (control.words ?? []).map(([word]) => word);
  const isRange = Array.isArray(control.value) && new Set(control.value).size > 1;
  return control.range && !isRange ? stopsOf(control) : [];
}

import { roundDown } from '../dice/whole.js';
import { tidy } from '../text/numbers.js';
import { entriesOf, type Given, refuse } from './input.js';
import { readFields, readNumber } from './values.js';

/** The alternatives for one path of `sweep` or `tune`. */
export interface GivenAxis {
  path: string;
  given: Given;
  values: Given[];
}

export const MOST_CELLS = 10_000;

function readRange(given: Given): Given[] {
  const fields = readFields(given, ['from', 'to', 'step']);
  if (!fields.from || !fields.to) refuse(given, 'a range needs "from" and "to", as in { from: 1, to: 3, step: 1 }.');
  const [from, to] = [readNumber(fields.from), readNumber(fields.to)];
  if (!fields.step && !(Number.isInteger(from) && Number.isInteger(to)))
    refuse(given, 'a range of fractions needs a "step".');
  const step = fields.step ? readNumber(fields.step) : 1;
  if (step === 0) refuse(fields.step ?? given, 'a step of 0 never reaches the end. Give a step above 0.');
  const count = roundDown((to - from) / step) + 1;
  if (count < 1) refuse(given, `the range from ${from} to ${to} by ${step} is empty. Swap "from" and "to".`);
  if (count > MOST_CELLS)
    refuse(given, `this range has more than ${MOST_CELLS} values, which is the limit. Take larger steps.`);
  // Adding the start to a multiple of the step leaves dust near zero, which `tidy` alone would keep.
  const value = (index: number): number =>
    Math.abs(from + index * step) < Math.abs(step) * 1e-9 ? 0 : tidy(from + index * step, 12);
  return Array.from({ length: count }, (_, index) => ({ value: String(value(index)), place: given.place }));
}

export function readAxes(given: Given | undefined, section: string): GivenAxis[] {
  if (!given) return [];
  let count = 0;
  const axes = entriesOf(given).map(([path, axis]) => {
    const values = axis.value instanceof Map ? readRange(axis) : Array.isArray(axis.value) ? axis.value : [axis];
    if (values.length === 0 || axis.value === '')
      refuse(axis, 'this has no values to try. List some, or delete the line.');
    count += values.length;
    if (count > MOST_CELLS) refuse(axis, `"${section}" may list ${MOST_CELLS} values in all. Take larger steps.`);
    return { path, given: axis, values };
  });
  if (axes.length === 0) refuse(given, `"${section}" is empty. Give a path and its values, or delete the line.`);
  return axes;
}

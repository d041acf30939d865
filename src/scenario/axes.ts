import { roundDown } from '../dice/rounding.js';
import { tidy } from '../text/numbers.js';
import { entriesOf, type Input, refuse } from './input.js';
import { readFields, readNumber } from './values.js';

/** The alternatives for one path of `sweep` or `tune`. */
export interface InputAxis {
  path: string;
  input: Input;
  values: Input[];
}

export const MOST_CELLS = 10_000;

function readRange(input: Input): Input[] {
  const fields = readFields(input, ['from', 'to', 'step']);
  if (!fields.from || !fields.to) refuse(input, 'a range needs "from" and "to", as in { from: 1, to: 3, step: 1 }.');
  const [from, to] = [readNumber(fields.from), readNumber(fields.to)];
  if (!fields.step && !(Number.isInteger(from) && Number.isInteger(to)))
    refuse(input, 'a range of fractions needs a "step".');
  const step = fields.step ? readNumber(fields.step) : 1;
  if (step === 0) refuse(fields.step ?? input, 'a step of 0 never reaches the end. Give a step above 0.');
  const count = roundDown((to - from) / step) + 1;
  if (count < 1) refuse(input, `the range from ${from} to ${to} by ${step} is empty. Swap "from" and "to".`);
  if (count > MOST_CELLS)
    refuse(input, `this range has more than ${MOST_CELLS} values, which is the limit. Take larger steps.`);
  // Adding the start to a multiple of the step leaves dust near zero, which `tidy` alone would keep.
  const value = (index: number): number =>
    Math.abs(from + index * step) < Math.abs(step) * 1e-9 ? 0 : tidy(from + index * step, 12);
  return Array.from({ length: count }, (_, index) => ({ value: String(value(index)), place: input.place }));
}

export function readAxes(input: Input | undefined, section: string): InputAxis[] {
  if (!input) return [];
  let count = 0;
  const axes = entriesOf(input).map(([path, axis]) => {
    const values = axis.value instanceof Map ? readRange(axis) : Array.isArray(axis.value) ? axis.value : [axis];
    if (values.length === 0 || axis.value === '')
      refuse(axis, 'this has no values to try. List some, or delete the line.');
    count += values.length;
    if (count > MOST_CELLS) refuse(axis, `"${section}" may list ${MOST_CELLS} values in all. Take larger steps.`);
    return { path, input: axis, values };
  });
  if (axes.length === 0) refuse(input, `"${section}" is empty. Give a path and its values, or delete the line.`);
  return axes;
}

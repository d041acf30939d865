import { roundDown } from '../dice/rounding.js';
import { findName } from '../text/names.js';
import { tidy } from '../text/numbers.js';
import { entriesOf, type Input, refuse } from './input.js';
import { readFields, readNumber, readText } from './values.js';

/** The alternatives for one path of `sweep` or `tune`. */
export interface InputAxis {
  path: string;
  input: Input;
  values: Input[];
}

export const MOST_CELLS = 10_000;
const WORDS = /[\p{L}\d_.]+/gu;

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

function readValues(axis: Input): Input[] {
  if (!(axis.value instanceof Map)) return Array.isArray(axis.value) ? axis.value : [axis];
  const entries = entriesOf(axis);
  const formula = entries.find(([key]) => findName(key, ['formula']));
  return formula
    ? readFormulas(
        formula[1],
        entries.filter((entry) => entry !== formula),
      )
    : readRange(axis);
}

/** A formula with named numbers in it, once for each combination of their values. */
function readFormulas(formula: Input, numbers: [string, Input][]): Input[] {
  if (numbers.length === 0)
    refuse(formula, 'name the numbers to try in it, as in { formula: hope - keep, keep: { from: 1, to: 8 } }.');
  let texts = [readText(formula)];
  for (const [name, input] of numbers) {
    const isIt = (word: string): boolean => findName(word, [name]) !== undefined;
    if (!texts[0].match(WORDS)?.some(isIt))
      refuse(input, `"${name}" is not in the formula. Write it there, where its number should go.`);
    const values = readValues(input).map((each) => readNumber(each));
    if (values.length === 0) refuse(input, 'this has no values to try. List some.');
    if (texts.length * values.length > MOST_CELLS)
      refuse(input, `these numbers make more than ${MOST_CELLS} formulas, which is the limit. Take larger steps.`);
    texts = texts.flatMap((text) =>
      values.map((value) =>
        text.replace(WORDS, (word) => (isIt(word) ? (value < 0 ? `(${value})` : `${value}`) : word)),
      ),
    );
  }
  return texts.map((value) => ({ value, place: formula.place }));
}

export function readAxes(input: Input | undefined, section: string): InputAxis[] {
  if (!input) return [];
  let count = 0;
  const axes = entriesOf(input).map(([path, axis]) => {
    const values = readValues(axis);
    if (values.length === 0 || axis.value === '')
      refuse(axis, 'this has no values to try. List some, or delete the line.');
    count += values.length;
    if (count > MOST_CELLS) refuse(axis, `"${section}" may list ${MOST_CELLS} values in all. Take larger steps.`);
    return { path, input: axis, values };
  });
  if (axes.length === 0) refuse(input, `"${section}" is empty. Give a path and its values, or delete the line.`);
  return axes;
}

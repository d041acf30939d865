import { type Formula, FormulaError, type Subject } from '../formula/formula.js';
import type { FormulaFunction } from '../formula/scope.js';
import type { Read } from '../formula/term.js';
import type { Metric } from '../kit/game.js';
import { printed, seenMetric, WATCH_FUNCTIONS } from '../mechanics/watches.js';
import { InputError } from '../text/problem.js';

/** How measures read a career's row, where some values, such as `first` of what never happened, may be undefined. */

export interface CareerRow extends Subject {
  /** Its row starts at `start`. */
  readonly values: Float64Array;
  start: number;
  /** Set when a formula reads something that this career does not define. */
  isUndefined?: boolean;
}

export const NO_COLUMN = -1;

/** `given` is the column that says whether the career defines it. */
export function columnReader(column: number, given: number): (subject: CareerRow) => number {
  if (given === NO_COLUMN) return ({ values, start }) => values[start + column];
  return (subject) => {
    if (subject.values[subject.start + given] === 0) subject.isUndefined = true;
    return subject.values[subject.start + column];
  };
}

const columnOf = (metric: string, played: Metric[]): number => played.findIndex(({ name }) => name === metric);

export const mayBeUndefined = (call: string, played: Metric[]): boolean =>
  columnOf(seenMetric(call), played) !== NO_COLUMN;

/** Each call was worked out during the career, as a hidden metric that has the call for its name. */
export function watchFunctions(played: Metric[]): Record<string, FormulaFunction> {
  const declared = Object.entries(WATCH_FUNCTIONS).map(([name, { usage, meaning }]): [string, FormulaFunction] => [
    name,
    {
      usage,
      meaning,
      args: [0, Infinity],
      build(args, checker) {
        const call = printed({ kind: 'call', name, args });
        const column = columnOf(call, played);
        if (column === NO_COLUMN) throw new InputError(`${name}() can stand only in one of the scenario's measures.`);
        checker.reads(call);
        const read = columnReader(column, columnOf(seenMetric(call), played)) as unknown as Read<number>;
        if (played[column].kind !== 'share') return { type: 'fraction', read, most: Infinity };
        return { type: 'yesNo', read: (subject, asking) => read(subject, asking) !== 0 };
      },
    },
  ]);
  return Object.fromEntries(declared);
}

type Part = Formula<CareerRow, number> | undefined;

/** 1 for a career that passes the test, and for which working out each part reads nothing undefined. */
export function whereDefined(test: Part, parts: Part[]): Formula<CareerRow, number> {
  const counts = (subject: CareerRow): number => {
    subject.isUndefined = false;
    try {
      if (test && test(subject) === 0) return 0;
      for (const part of parts) part?.(subject);
    } catch (error) {
      if (!(error instanceof FormulaError && subject.isUndefined)) throw error;
    }
    return subject.isUndefined ? 0 : 1;
  };
  return Object.assign(counts, parts.at(-1), { reads: [test, ...parts].flatMap((part) => part?.reads ?? []) });
}

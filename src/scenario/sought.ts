import { entriesOf, type Input } from './input.js';

/** The test that `replay --find` is given is read as one more measure, so it may say all that a measure may. */

export const SOUGHT = 'passesTheFindTest';

export function withSought(measures: Input | undefined, formula: string | undefined): Input | undefined {
  if (formula === undefined) return measures;
  const place = { file: '--find' };
  const value = new Map([...(measures ? entriesOf(measures) : []), [SOUGHT, { value: formula, place }] as const]);
  return { value, place: measures?.place ?? place };
}

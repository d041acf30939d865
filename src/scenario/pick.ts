import { InputError } from '../text/problem.js';
import { BASE, type Cell } from './cells.js';
import { readWhere } from './claims.js';
import { entriesOf, inputFromObject } from './input.js';
import { readAssignment, type Scenario } from './scenario.js';
import { readChoice } from './values.js';

export interface CellChoice {
  /** By default, `base`. */
  variant?: string;
  /** Swept values, as `path=value` or an object. A path left out takes its first value. */
  where?: string[] | Record<string, unknown>;
}

/** The one cell that a replay or an analysis is about. `option` names the variant in an error. */
export function pickCell(scenario: Scenario, { variant = BASE, where = [] }: CellChoice, option = '--variant'): Cell {
  const { variants, cells } = scenario;
  const place = { file: '--where' };
  const wanted = Array.isArray(where)
    ? { value: new Map(where.map((text) => readAssignment(text, place.file))), place }
    : inputFromObject(where, place);
  if (Array.isArray(where) && entriesOf(wanted).length < where.length)
    throw new InputError('a path is given twice. Keep one.', place);
  const name = readChoice({ value: variant, place: { file: option } }, 'variant', variants);
  return cells[readWhere(wanted, scenario)[0] * variants.length + variants.indexOf(name)];
}

import { originOf } from '../formula/formula.js';
import type { Scenario } from '../scenario/scenario.js';
import type { GroupResults } from '../simulate/simulation.js';
import { counted } from '../text/numbers.js';
import { InputError } from '../text/problem.js';

/** Points at each measure that no career of any cell defined. The run's other figures stand, so it is no error. */
export function undefinedMeasures({ measures, origins, file }: Scenario, groups: GroupResults[]): string[] {
  const isDefined = (name: string): boolean =>
    groups.some((group) => group.group.cells.some((_, cell) => group.estimate(cell, name).mean !== null));
  return measures.flatMap(({ name, given }) => {
    const prefix = originOf(given === undefined ? name : `${name} given`, '');
    const place = [...origins].find(([origin]) => origin.startsWith(prefix))?.[1];
    if (!place || isDefined(name)) return [];
    const reason = `warning: ${name} is not defined in any of ${counted(groups[0].careers, 'career')}, so it has no figure. Check that what it asks about can happen, or play more careers.`;
    return new InputError(reason, { file, ...place }).message;
  });
}

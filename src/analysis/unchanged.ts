import { BASE } from '../scenario/cells.js';
import type { Scenario } from '../scenario/scenario.js';
import { hasMoved, namesOf } from '../scenario/seats.js';
import type { PlainSetup } from '../scenario/setup.js';
import type { CellResult } from './result.js';

/** Finds the changes that did nothing at all, which "no clear change" would pass off as small effects. */

export type Unchanged = ({ variant: string } | { path: string }) & {
  /** As a clause, if the scenario alone shows why. */
  cause?: string;
};

export function haveSameFigures(a: CellResult, b: CellResult): boolean {
  const names = Object.keys(a.estimates);
  const agree = (name: string): boolean =>
    (['n', 'mean', 'sd'] as const).every((part) => a.estimates[name][part] === b.estimates[name]?.[part]);
  return names.length === Object.keys(b.estimates).length && names.every(agree);
}

/** Sums of fractions leave dust in a difference's spread. */
const DUST = 1e-6;

/** Whether every career of a cell gave the same metrics as its twin in the cell that it is compared with. */
export function isIdentical(cell: CellResult, versus: CellResult): boolean {
  const agree = ([name, { sd }]: [string, { sd: number | null }]): boolean =>
    (sd ?? 0) <= DUST * Math.hypot(cell.estimates[name].sd ?? 0, cell.estimates[name].mean ?? 0);
  return !!cell.differences && haveSameFigures(cell, versus) && Object.entries(cell.differences).every(agree);
}

const RESEATED =
  'these figures follow seats, and not who sits in them. To follow one person, put their name before a metric in report.headline';

export function unchangedIn({ variants, sweep, causes }: Scenario, cells: CellResult[], versus: string): Unchanged[] {
  const same = variants.filter((variant) => cells.every((cell) => cell.variant !== variant || cell.identical));
  const flat = sweep.filter(({ path, values }) => {
    const firsts = new Map<string, CellResult>();
    const isAsFirst = (cell: CellResult): boolean => {
      const others = JSON.stringify([cell.variant, { ...cell.point, [path]: null }]);
      if (!firsts.has(others)) firsts.set(others, cell);
      return haveSameFigures(cell, firsts.get(others) as CellResult);
    };
    return values.length > 1 && cells.every(isAsFirst);
  });
  const setupOf = (variant: string): PlainSetup => (cells.find((cell) => cell.variant === variant) as CellResult).setup;
  const isReseated = (variant: string): boolean =>
    namesOf(setupOf(versus)).some((name) => hasMoved(name, setupOf(versus), setupOf(variant)));
  const causeOf = (variant: string): string | undefined =>
    isReseated(variant) ? RESEATED : versus === BASE ? causes.get(variant) : undefined;
  return [
    ...same.map((variant) => ({ variant, cause: causeOf(variant) })),
    ...flat.map(({ path }) => ({ path, cause: causes.get(path) })),
  ];
}

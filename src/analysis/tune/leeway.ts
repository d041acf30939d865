import type { PointValue } from '../../scenario/cells.js';
import { firstLookAt } from '../claim-trial.js';
import { claimTests, FALSE_ALARMS, looks, type Verdict } from '../claims.js';
import type { Search } from '../search.js';
import { judgeAll, judgeConstants } from './candidate.js';
import type { Combination, Grid } from './grid.js';
import type { Tuner } from './tuner.js';

/** How far each setting can move from the solution, alone, with every claim still met. */

export interface Leeway {
  path: string;
  /** The value in the solution. */
  value: PointValue;
  /** For numbers: the unbroken run of working values around it. */
  range?: [low: number, high: number];
  /** The run ends only because no further value was tried. */
  mayGoFurther?: true;
  /** One is `cutShort` if it is undecided, and would have been played on but for the limit. */
  values: { value: PointValue; verdict: Verdict | 'illegal'; fails: number[]; cutShort?: true }[];
}

const EITHER_SIDE = 12;
/** For a close call, in multiples of the search's `careers`. */
const MOST_CAREERS = 4;

export async function findLeeway(
  search: Search,
  grid: Grid,
  tuner: Tuner,
  solution: Combination,
  allowance: number,
): Promise<Leeway[]> {
  const rows = grid.settings.map(({ values }, setting) =>
    [...values.keys()]
      .filter((at) => Math.abs(at - solution[setting]) <= EITHER_SIDE)
      .map((at) => ({
        value: values[at],
        chosen: at === solution[setting],
        candidate: at === solution[setting] ? undefined : tuner.candidate(solution.with(setting, at), 'leeway'),
      })),
  );
  const candidates = rows.flat().flatMap(({ candidate }) => candidate ?? []);
  const all = looks(firstLookAt(search, tuner.subjects, candidates.length, allowance / 4), search.share(MOST_CAREERS));
  const tests = all.length * claimTests(search.scenario) * Math.max(1, candidates.length);
  const until = search.played + allowance;
  await judgeAll(
    search,
    candidates,
    all,
    FALSE_ALARMS / tests,
    ({ verdict }) => verdict !== 'fail' && search.played < until,
  );
  await judgeConstants(search, candidates, FALSE_ALARMS / tests);

  // Where both are open, the search's own record stays, as it may have settled more of the claims.
  for (const candidate of candidates)
    if (candidate.verdict !== 'undecided' || tuner.tried.get(String(candidate.combination))?.verdict !== 'undecided')
      tuner.reconcile(candidate);

  return rows.map((row, setting) => {
    const values: Leeway['values'] = row.map(({ value, chosen, candidate }) => ({
      value,
      verdict: chosen ? 'pass' : (candidate?.verdict ?? 'illegal'),
      fails: [...new Set(candidate?.claimsThat('fail'))],
      ...(candidate?.stoppedShortOf(search.share(MOST_CAREERS)) && { cutShort: true }),
    }));
    const middle = row.findIndex(({ chosen }) => chosen);
    const edge = (step: number): number => {
      let at = middle;
      while (values[at + step]?.verdict === 'pass') at += step;
      return Number(values[at].value);
    };
    const numbers = values.every(({ value }) => typeof value === 'number');
    const range: Leeway['range'] = numbers ? [edge(-1), edge(1)] : undefined;
    const listed = grid.settings[setting].values;
    const mayGoFurther = [0, -1].some(
      (end) => range?.at(end) === row.at(end)?.value && range?.at(end) !== listed.at(end),
    );
    return {
      path: grid.settings[setting].path,
      value: row[middle].value,
      range,
      ...(mayGoFurther && { mayGoFurther }),
      values,
    };
  });
}

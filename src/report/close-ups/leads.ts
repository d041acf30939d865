import type { CellResult } from '../../analysis/result.js';
import { highest } from '../../kit/charts/shown.js';
import type { Game, Metric } from '../../kit/game.js';
import { type EndingCurves, endingCurves } from '../../scenario/ending-curves.js';
import { reach } from '../../stats/intervals.js';
import { rowsAbout } from './subject.js';

/** Where one variant stands against another as a campaign goes on, and whether their order reverses. */

interface Standing {
  mean: number;
  se: number;
  /** Its lead over its twin in the variant that differences are from, where that was measured. */
  paired?: { mean: number; se: number; low: number; high: number };
}

/** A metric as it stood after each session of one variant. */
export interface Course {
  cell: CellResult;
  /** What the game calls a session. */
  unit: string;
  /** The table that it was read from. */
  table: string;
  points: Map<number, Standing>;
  /** A lead smaller than this does not count as one. */
  least: number;
}

export interface Lead {
  time: number;
  /** Where the first stands. */
  own: number;
  mean: number;
  low: number;
  high: number;
  /** It stands out, even among all the sessions and pairs that are looked at. */
  isClear: boolean;
}

export interface Reversal {
  first: Course;
  second: Course;
  /** The first's widest lead, or lag, on each side of the last change of order. */
  before: Lead;
  after: Lead;
}

const HALF_A_POINT = 0.005;
/** Many sessions and pairs are looked at, so each look may be wrong only this often. */
const EACH_LOOK = 0.01;
const [CLEAR, USUAL] = [reach(EACH_LOOK), reach(0.05)];
const ROUNDING = 1e-6;

const endings = new WeakMap<CellResult, EndingCurves>();

type Stopped = Record<'session' | 'mean' | 'se' | 'lead' | 'leadSe' | 'low' | 'high', number>;

/** From careers that were stopped early for a gap chart. `unit` is what the game calls a session. */
export function stoppedCourse(cell: CellResult, metric: Metric, unit: string): Course | undefined {
  const points = rowsAbout<Stopped>(cell, 'gap', metric)
    .filter(({ se }) => se !== null)
    .map(({ session, mean, se, lead, leadSe, low, high }): [number, Standing] => [
      session,
      { mean, se, paired: leadSe === null ? undefined : { mean: lead, se: leadSe, low, high } },
    ]);
  const least = metric.kind === 'share' ? HALF_A_POINT : HALF_A_POINT * (cell.estimates[metric.name]?.sd ?? 0);
  return points.length > 0 ? { cell, unit, table: 'gap', points: new Map(points), least } : undefined;
}

/** From the table of endings. An ending's name may be that of a metric that counts something else, so the curve must end at the metric's mean. */
export function endingCourse(
  cell: CellResult,
  { name }: Metric,
  { outOfTime }: Pick<Game, 'outOfTime'> = {},
): Course | undefined {
  // The table has nobody out of time before the last session, but an earlier stop would have.
  if (name === outOfTime) return undefined;
  const known = endings.get(cell) ?? endingCurves(cell.tables, cell.setup);
  endings.set(cell, known);
  const curve = [...(known.curves.get(name) ?? [])];
  const { mean: final = null, n = 0 } = cell.estimates[name] ?? {};
  // A metric that counts the members who end so is their share times their number.
  const end = curve.at(-1)?.[1] ?? Number.NaN;
  const times = [1, cell.setup.members.length].find((each) => Math.abs(each * end - (final ?? Infinity)) <= ROUNDING);
  if (times === undefined) return undefined;
  // Two careers of each outcome are added, as Agresti and Coull do, so that a share of 0 still has an error.
  const error = (share: number): number => Math.sqrt((share * n + 2) * ((1 - share) * n + 2)) / (n + 4) ** 1.5;
  const points = new Map(curve.map(([time, mean]) => [time, { mean: times * mean, se: times * error(mean) }]));
  return { cell, unit: known.unit, table: 'endings', points, least: times * HALF_A_POINT };
}

/** A campaign that is shorter than another stands as it ended for the rest of the other's. */
function carriedOn({ points }: Course, other: Course): Map<number, Standing> {
  const [end, final] = [...points].at(-1) as [number, Standing];
  const later = [...other.points.keys()].filter((time) => time > end);
  return new Map([...points, ...later.map((time): [number, Standing] => [time, final])]);
}

/** Where the twins' shared luck is not known, the interval errs on the wide side. */
export function leadOver(first: Course, second: Course): Lead[] {
  const others = carriedOn(second, first);
  return [...carriedOn(first, second)].flatMap(([time, own]) => {
    const other = others.get(time);
    if (!other) return [];
    const [gap, error] = [own.mean - other.mean, Math.hypot(own.se, other.se)];
    const apart = { mean: gap, se: error, low: gap - USUAL * error, high: gap + USUAL * error };
    const { mean, se, low, high } = (second.cell.differences ? undefined : own.paired) ?? apart;
    return [{ time, own: own.mean, mean, low, high, isClear: Math.abs(mean) > Math.max(CLEAR * se, first.least) }];
  });
}

function reversalOf(first: Course, second: Course): Reversal | undefined {
  const clear = leadOver(first, second).filter(({ isClear }) => isClear);
  const spells: Lead[][] = [];
  for (const lead of clear) {
    const spell = spells.at(-1);
    if (spell && spell[0].mean * lead.mean > 0) spell.push(lead);
    else spells.push([lead]);
  }
  if (spells.length < 2) return undefined;
  const [before, after] = spells.slice(-2).map((spell) => highest(spell, ({ mean }) => Math.abs(mean)));
  return { first, second, before, after };
}

/** A reversal is as large as the smaller of its two leads. */
export const sizeOf = ({ before, after }: Reversal): number => Math.min(Math.abs(before.mean), Math.abs(after.mean));

/** Between any two of these, the largest first. */
export function reversals(courses: Course[]): Reversal[] {
  return courses
    .flatMap((first, at) => courses.slice(0, at).flatMap((second) => reversalOf(first, second) ?? []))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

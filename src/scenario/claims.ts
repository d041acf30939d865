import { findName, listed } from '../text/names.js';
import { type Axis, BASE, type Cell, cellLabel, type Point } from './cells.js';
import { entriesOf, type Input, itemsOf, oneOrMore, refuse, written } from './input.js';
import { readChoice, readFields, readKey, readNumber, readText, readYesNo } from './values.js';

/** Reads what `check` judges: claims and the baseline's tolerances. */

/** The names that the later parts of a scenario may refer to. */
export interface Known {
  variants: string[];
  sweep: Axis[];
  cells: Cell[];
  metricsOf: Map<Cell, string[]>;
  metrics: string[];
  /** The metrics that are 1 or 0 in each career. */
  shares: Set<string>;
}

export interface Claim {
  says: string;
  metric: string;
  variant: string;
  versus?: string;
  min?: number;
  max?: number;
  /** The points of the sweep at which it must hold, by their place in the sweep's order. */
  points: number[];
}

export type BaselineRule = false | { tolerance: Record<string, number> };

const MOST_CLAIMS = 1000;

export function pointsOf({ cells, variants }: Pick<Known, 'cells' | 'variants'>): Point[] {
  return cells.filter((_, index) => index % variants.length === 0).map((cell) => cell.point);
}

/** The places, in the sweep's order, of the points that `where` picks. */
export function readWhere(input: Input | undefined, known: Pick<Known, 'cells' | 'variants' | 'sweep'>): number[] {
  const paths = known.sweep.map((axis) => axis.path);
  const tests = (input ? entriesOf(input) : []).map(([typed, wanted]) => {
    if (paths.length === 0) refuse(wanted, '"where" picks cells of a sweep, and this scenario has none.');
    const { path, values } = known.sweep[paths.indexOf(readKey(typed, wanted, paths, 'swept path'))];
    const labels = values.map(String);
    const whole = findName(written(wanted), labels);
    const picked =
      whole !== undefined
        ? [whole]
        : oneOrMore(wanted).map((one) => {
            const typed = written(one);
            const text =
              findName(typed, labels) ?? typed.replace(/^(yes|on)$/i, 'true').replace(/^(no|off)$/i, 'false');
            return readChoice(
              { ...one, value: text !== '' && Number.isFinite(Number(text)) ? String(Number(text)) : text },
              'swept value',
              labels,
            );
          });
    if (picked.length === 0) refuse(wanted, 'this picks no cell. List a swept value.');
    return (point: Point): boolean => picked.includes(String(point[path]));
  });
  return pointsOf(known).flatMap((point, index) => (tests.every((test) => test(point)) ? [index] : []));
}

/** A number, or a percentage such as 20%. */
/** A share's bound of 20 could never fail, or never hold. */
function readBoundOf(metric: string, input: Input, { shares }: Known): number {
  const bound = readNumber(input);
  if (shares.has(metric) && Math.abs(bound) > 1)
    refuse(input, `${metric} is a share, from 0 to 1. For a percentage, write ${bound}%.`);
  return bound;
}

function readClaim(input: Input, known: Known): Claim {
  const fields = readFields(input, ['says', 'metric', 'variant', 'versus', 'min', 'max', 'where']);
  const metric = readChoice(fields.metric ?? refuse(input, 'a claim needs a "metric".'), 'metric', known.metrics);
  const variant = fields.variant ? readChoice(fields.variant, 'variant', known.variants) : BASE;
  const versus = fields.versus && readChoice(fields.versus, 'variant', known.variants);
  const [min, max] = [fields.min, fields.max].map((bound) => bound && readBoundOf(metric, bound, known));
  if (min === undefined && max === undefined) refuse(input, 'a claim needs a "min", a "max" or both.');
  if ((min ?? -Infinity) > (max ?? Infinity)) refuse(input, `"min" (${min}) is above "max" (${max}). Swap them.`);
  if (versus === variant) refuse(input, `this compares ${variant} with itself. Name another "variant" or "versus".`);
  const points = readWhere(fields.where, known);
  for (const point of points) {
    for (const name of [variant, versus ?? variant]) {
      const cell = known.cells[point * known.variants.length + known.variants.indexOf(name)];
      if (!known.metricsOf.get(cell)?.includes(metric)) refuse(input, `there is no ${metric} in ${cellLabel(cell)}.`);
    }
  }
  const bounds = listed(
    [min === undefined ? '' : `at least ${min}`, max === undefined ? '' : `at most ${max}`].filter(Boolean),
  );
  const says = fields.says
    ? readText(fields.says)
    : `${metric} in ${variant}${versus ? ` less ${versus}` : ''} is ${bounds}`;
  return { says, metric, variant, versus, min, max, points };
}

export function readClaims(input: Input | undefined, known: Known): Claim[] {
  const items = input ? itemsOf(input) : [];
  if (input && items.length > MOST_CLAIMS) refuse(input, `a scenario may have ${MOST_CLAIMS} claims. Split it.`);
  return items.map((item) => readClaim(item, known));
}

export function readBaselineRule(input: Input | undefined, known: Known): BaselineRule {
  if (input && typeof input.value === 'string' && input.value !== '') return readYesNo(input) && { tolerance: {} };
  const { tolerance } = input ? readFields(input, ['tolerance']) : {};
  const entries = (tolerance ? entriesOf(tolerance) : []).map(([metric, size]) => {
    if (readNumber(size) < 0) refuse(size, 'a tolerance cannot be negative.');
    const name = readKey(metric, size, known.metrics, 'metric');
    return [name, readBoundOf(name, size, known)];
  });
  return { tolerance: Object.fromEntries(entries) };
}

import { compileFormula, type Formula, type Variables } from '../formula/formula.js';
import { REACH } from '../formula/scope.js';
import type { Game, Measure, Metric, Setup } from '../kit/game.js';
import type { MetricKind } from '../stats/estimate.js';
import { findName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { namesOf, seatWriter } from './seats.js';
import {
  type CareerRow,
  columnReader,
  mayBeUndefined,
  NO_COLUMN,
  watchFunctions,
  whereDefined,
} from './watched-columns.js';

/** Lays a career's values out in a row: the game's metrics, then whatever measures need worked out. */

export { NO_COLUMN };

/** A metric or measure. Its estimate is the sum of column `y` over the sum of column `x`, or over the careers. */
export interface Reading extends Metric {
  y: number;
  x: number;
  /** The column that is 1 for the careers that count. */
  given: number;
}

/** Every block goes through the readings, which V8 does far faster if all have the same keys. */
function inOneShape({ name, label, kind, percent, better, says, y, x, given }: Reading): Reading {
  return { name, label, kind, percent, better, says, y, x, given };
}

/** What reports need of a reading. */
export function metricIn({ name, label, kind, percent, better, says }: Reading): Metric {
  return { name, label, kind, ...(percent && { percent }), ...(better && { better }), ...(says && { says }) };
}

/** A column that is 0 unless the career's `given` column is 1. */
export interface Derived {
  formula: Formula<CareerRow, number>;
  given: number;
  /** It is the `given` of a measure that reads what some careers leave undefined. */
  saysIfDefined?: true;
}

export interface Columns {
  played: Metric[];
  derived: Derived[];
  readings: Reading[];
  merit: number;
  /** By name, measures that cannot be worked out here, as when they read a seat that this variant lacks. */
  failures: Map<string, { part: 'value' | 'given' | 'per'; reason: string }>;
}

/** A member's metric is their seat's under another name. A variant that lacks them lacks it. */
export function memberMetric(name: string): Measure {
  return { name, label: name, value: name };
}

const isMemberMetric = ({ name, value }: Measure): boolean => name === value && name.includes('.');

// Variants with the same metrics share their compiled measures.
const scopes = new Map<string, Variables<CareerRow>>();

function scopeOf(readings: Reading[], partial: Reading[], played: Metric[]): Variables<CareerRow> {
  const plain = readings.filter(({ x }) => x === NO_COLUMN);
  const key = JSON.stringify([
    [...plain, ...partial].map(({ name, y, given }) => [name, y, given]),
    played.filter(({ isHidden }) => isHidden),
  ]);
  if (scopes.size > 1000) scopes.clear();
  const scope = scopes.get(key) ?? {
    ...Object.fromEntries(
      [...plain, ...partial].map(({ name, y, given }) => [name, { meaning: name, read: columnReader(y, given) }]),
    ),
    [REACH]: { functions: watchFunctions(played) },
  };
  scopes.set(key, scope);
  return scope;
}

const layouts = new Map<string, Columns>();
let latest: { played: Metric[]; rest: string; columns: Columns } | undefined;

/** Cells with the same metrics and measures share one layout. */
export function columnsOf(game: Game, setup: Setup, measures: readonly Measure[]): Columns {
  const played = game.metrics(setup);
  const own = game.measures?.(setup) ?? [];
  const members = namesOf(setup);
  const rest = JSON.stringify([game.merit, own, measures, members]);
  if (latest?.played === played && latest.rest === rest) return latest.columns;
  const key = JSON.stringify(played) + rest;
  if (layouts.size > 100) layouts.clear();
  const columns = layouts.get(key) ?? layOut(game.merit, played, own, measures, members);
  layouts.set(key, columns);
  latest = { played, rest, columns };
  return columns;
}

/** In order, the columns that must be worked out to give these. */
export function neededFor({ played, derived, readings }: Columns, columns: number[]): number[] {
  // A hidden metric may say whether another is defined.
  const needed = new Set([...columns, ...played.flatMap(({ isHidden }, column) => (isHidden ? [column] : []))]);
  for (const column of needed) {
    const { formula, given } = derived[column - played.length] ?? {};
    if (!formula) continue;
    const read = readings.filter(({ name }) => formula.reads.includes(name));
    for (const each of [given, ...read.flatMap(({ y, given }) => [y, given])]) needed.add(each);
  }
  needed.delete(NO_COLUMN);
  return [...needed].sort((a, b) => a - b);
}

function layOut(
  meritFormula: string,
  played: Metric[],
  own: Measure[],
  measures: readonly Measure[],
  members: string[],
): Columns {
  const readings: Reading[] = played.flatMap((metric, y) =>
    metric.isHidden ? [] : [{ ...metric, y, x: NO_COLUMN, given: NO_COLUMN }],
  );
  /** Measures that only some careers define, which later ones may still read. */
  const partial: Reading[] = [];
  const derived: Derived[] = [];
  const failures: Columns['failures'] = new Map();
  let scope = scopeOf(readings, partial, played);
  const withSeats = seatWriter(
    [...played, ...own].map(({ name }) => name),
    members,
  );

  function column(typed: string, stream: string, given = NO_COLUMN, asTest = false): { at: number; kind: MetricKind } {
    const text = withSeats(typed);
    const formula = compileFormula(text, scope, 'number', stream, 'metric');
    const bare = findName(text, formula.reads) && readings.find(({ name }) => name === formula.reads[0]);
    const signed =
      /[-−]/.test(text) ||
      [...played, ...readings].some(({ name, kind }) => kind === 'number' && formula.reads.includes(name));
    const kind = bare ? bare.kind : formula.isTest ? 'share' : signed ? 'number' : 'amount';
    if (asTest && kind !== 'share') {
      const test = compileFormula(text, scope, 'yesNo', stream, 'metric');
      return { at: played.length + derived.push({ formula: test as never, given }) - 1, kind: 'share' };
    }
    if (bare && given === NO_COLUMN) return { at: bare.y, kind };
    return { at: played.length + derived.push({ formula, given }) - 1, kind };
  }

  const merit = column(meritFormula, 'merit').at;
  for (const measure of [...own, ...measures]) {
    const { name, label, percent, better, says } = measure;
    if (isMemberMetric(measure)) {
      const seat = withSeats(name);
      readings.push(...readings.filter((each) => each.name === seat).map((each) => ({ ...each, name })));
      continue;
    }
    let part: 'value' | 'given' | 'per' = 'given';
    try {
      const compiled = (which: typeof part): Formula<CareerRow, number> | undefined => {
        part = which;
        const text = measure[which];
        return text === undefined
          ? undefined
          : compileFormula(withSeats(text), scope, 'number', which === 'value' ? name : `${name} ${which}`, 'metric');
      };
      const [test, ...parts] = (['given', 'per', 'value'] as const).map(compiled);
      const isPartial = [test, ...parts].some((formula) =>
        formula?.reads.some((read) => mayBeUndefined(read, played) || partial.some((each) => each.name === read)),
      );
      part = 'given';
      const given = isPartial
        ? played.length +
          derived.push({ formula: whereDefined(test, parts), given: NO_COLUMN, saysIfDefined: true }) -
          1
        : measure.given === undefined
          ? NO_COLUMN
          : column(measure.given, `${name} given`, NO_COLUMN, true).at;
      part = 'per';
      const x = measure.per === undefined ? given : column(measure.per, `${name} per`, given).at;
      part = 'value';
      const { at: y, kind } = column(measure.value, name, given);
      readings.push({
        name,
        label,
        percent,
        better,
        says,
        kind: kind === 'share' && measure.per !== undefined ? 'amount' : kind,
        y,
        x,
        given,
      });
      const isReadable = measure.given === undefined && measure.per === undefined;
      if (isPartial && isReadable) partial.push(readings[readings.length - 1]);
      if (isReadable) scope = scopeOf(readings, partial, played);
    } catch (error) {
      if (!(error instanceof InputError) || !measures.includes(measure)) throw error;
      failures.set(name, { part, reason: error.reason });
    }
  }
  return { played, derived, readings: readings.map(inOneShape), merit, failures };
}

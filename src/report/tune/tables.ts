import type { Tuning } from '../../analysis/tune/tune.js';
import { csvTable } from '../../text/csv.js';
import { type AnswerFiles, estimateColumns } from '../answer.js';

const says = ({ before }: Tuning, claims: number[]): string => claims.map((claim) => before[claim].says).join('; ');
const byPath = <V>({ paths }: Tuning, values: V[]): Record<string, V> =>
  Object.fromEntries(paths.map((path, at) => [path, values[at]]));

export const TUNE_TABLES: AnswerFiles<Tuning> = {
  claims({ before, proposal }) {
    if (before.length === 0) return undefined;
    const rows = Object.entries({ written: before, proposed: proposal?.claims ?? [] }).flatMap(([rules, results]) =>
      results.map(({ says: claim, metric, variant, versus, min, max, point, verdict, estimate }) => ({
        ...{ rules, claim, metric, variant, versus, ...point, min, max, verdict },
        ...estimateColumns(estimate),
      })),
    );
    return csvTable(rows);
  },
  tried(found) {
    if (found.before.length === 0) return undefined;
    return csvTable(
      found.tried.map(({ values, verdict, unmet }) => ({
        ...byPath(found, values),
        verdict,
        unmet: says(found, unmet),
      })),
    );
  },
  leeway(found) {
    if (found.before.length === 0 || found.leeway.length === 0) return undefined;
    const rows = found.leeway.flatMap(({ path, value: chosen, values }) =>
      values.map(({ value, verdict, fails }) => ({
        setting: path,
        value,
        chosen: value === chosen,
        verdict,
        fails: says(found, fails),
      })),
    );
    return csvTable(rows);
  },
  scores(found) {
    const { goal } = found;
    if (!goal) return undefined;
    const rows = goal.scores.map(({ values, estimate }) => ({
      ...byPath(found, values),
      metric: goal.metric.name,
      ...estimateColumns(estimate),
    }));
    return csvTable(rows);
  },
  'side-effects'({ sideEffects }) {
    if (!sideEffects) return undefined;
    const { variant, point, metrics } = sideEffects;
    const rows = metrics.map(({ metric, before, after, difference, detected }) => ({
      ...{ variant, ...point, metric: metric.name, written: before.mean, changed: after.mean },
      ...estimateColumns(difference),
      detected,
    }));
    return csvTable(rows);
  },
};

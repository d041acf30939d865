import type { Fields, Setting, TableSetting, WordSetting } from '../kit/settings.js';
import type { Plain } from './merge.js';

/** Goes over a game's settings beside a variant's values, as completing and compiling a setup both do. */

/** Names a formula's dice, and its place in an error. */
export const streamOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

export const choicesOf = ({ choices }: WordSetting, rules: unknown): readonly string[] =>
  typeof choices === 'function' ? choices(rules as never) : choices;

export type Visit = (setting: Setting, value: unknown, path: string) => unknown;

export function mapFields(fields: Fields, values: Plain, path: string, visit: Visit): Plain {
  const mapped: Plain = {};
  for (const key in fields) mapped[key] = visit(fields[key], values[key], `${path}.${key}`);
  return mapped;
}

export function mapRows(setting: TableSetting, rows: Plain, path: string, visit: Visit): Plain {
  return Object.fromEntries(
    Object.entries(rows).map(([name, row]) => [name, visit(setting.row, row, `${path}.${name}`)]),
  );
}

/**
 * Most of a sweep's cells leave most tables alone, so a table is worked out once and shared. Declarations and
 * drafts are never changed in place, so the same two objects always give the same table.
 */
export function sharedTables(): (setting: TableSetting, rows: Plain, make: () => Plain) => Plain {
  const made = new WeakMap<Plain, { setting: TableSetting; table: Plain }>();
  return (setting, rows, make) => {
    const known = made.get(rows);
    if (known?.setting === setting) return known.table;
    const table = make();
    made.set(rows, { setting, table });
    return table;
  };
}

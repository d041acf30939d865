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

/** `rules` are those that the part's words are checked against, if they are yet. */
type Shared = (setting: Setting, values: unknown, rules: Plain | undefined, make: () => unknown) => unknown;

const namersOfGroups = new WeakMap<Setting, Setting[]>();

/** The settings within one that may name things elsewhere: rows of other tables, or strategies. */
function namersIn(setting: Setting): Setting[] {
  if (setting.kind === 'table') return namersIn(setting.row);
  if (setting.kind === 'items') return namersIn(setting.item);
  if (setting.kind === 'group') {
    if (!namersOfGroups.has(setting)) namersOfGroups.set(setting, Object.values(setting.fields).flatMap(namersIn));
    return namersOfGroups.get(setting) as Setting[];
  }
  if (setting.kind === 'word') return typeof setting.choices === 'function' || setting.orFormula ? [setting] : [];
  return setting.kind === 'strategy' || (setting.kind === 'formula' && !setting.isActions) ? [setting] : [];
}

const isPlainWord = (setting: Setting): setting is WordSetting => setting.kind === 'word' && !setting.orFormula;

/**
 * Most of a sweep's cells leave most of the rules alone, so each table or section is worked out once and shared.
 * Declarations and drafts are never changed in place, so the same two objects give the same part, as long as its words
 * have the same choices. A formula may name anything, so a part that has one is not shared.
 */
export function sharedParts(): Shared {
  const made = new WeakMap<object, { setting: Setting; choices: string; part: unknown }>();
  return (setting, values, rules, make) => {
    const namers = namersIn(setting);
    if (!namers.every(isPlainWord)) return make();
    const choices = rules && namers.length > 0 ? JSON.stringify(namers.map((word) => choicesOf(word, rules))) : '';
    const key = (values ?? setting) as object;
    const known = made.get(key);
    if (known?.setting === setting && known.choices === choices) return known.part;
    const part = make();
    made.set(key, { setting, choices, part });
    return part;
  };
}

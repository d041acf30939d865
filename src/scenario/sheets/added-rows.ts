import { overlaps, valueAt } from '../../kit/paths.js';
import type { TableSetting } from '../../kit/settings.js';
import { listed } from '../../text/names.js';
import { counted, figure } from '../../text/numbers.js';
import type { Place } from '../../text/problem.js';
import type { Draft } from '../draft.js';
import type { Plain, Write } from '../merge.js';

/** Someone who types in their book's table as a map gets it on top of the built-in rows, and must be told. */

const MOST_NAMED = 8;

function named(rows: string[]): string {
  const more = rows.length - MOST_NAMED;
  return listed(more > 1 ? [...rows.slice(0, MOST_NAMED), `${more} more`] : rows);
}

function whose({ key = '' }: Place): string {
  const [, variant] = /^variants\.(.+?)\.rules\b/i.exec(key) ?? [];
  return variant ? ` in the variant "${variant}"` : /^sweep\./i.test(key) ? ' in the sweep' : '';
}

function sizeOf({ countedBy }: TableSetting, rows: Plain): string {
  const each = Object.values(rows);
  if (!countedBy) return counted(each.length, 'row');
  const total = each.reduce<number>((sum, row) => sum + Number((row as Plain)[countedBy] ?? 0), 0);
  return `${figure(total)} ${countedBy} in ${counted(each.length, 'row')}`;
}

/** A sentence for each table to which one layer of changes adds rows, while it says nothing of others. */
export function addedRows(tables: [string, TableSetting][], before: Draft, after: Draft, writes: Write[]): string[] {
  return tables.flatMap(([path, setting]) => {
    const own = writes.filter((write) => overlaps(write.path, path));
    if (own.length === 0 || own.some(({ rows }) => rows)) return [];
    const [old, now] = [before, after].map((draft) => (valueAt(draft, path) ?? setting.default ?? {}) as Plain);
    const added = Object.keys(now).filter((name) => !Object.hasOwn(old, name));
    const kept = Object.keys(now).filter((name) => Object.hasOwn(old, name));
    const isGiven = (name: string): boolean => own.some((write) => overlaps(write.path, `${path}.${name}`));
    if (added.length === 0 || kept.every(isGiven)) return [];
    return (
      `${path} now holds ${sizeOf(setting, now)}${whose(own[0].place)}: ${named(added)} ` +
      `${added.length > 1 ? 'are' : 'is'} added to ${named(kept)}. To replace the table instead, give it as a list ` +
      `of named rows, or as a CSV file. "hopesim rules --table ${path.replace('rules.', '')}" writes one to start from.`
    );
  });
}

import { type Fields, type LeafSetting, legalBounds, type Setting } from '../../kit/settings.js';
import { capitalised, spoken } from '../../text/names.js';
import type { Column, Control, Field, Group } from '../controls/control.js';

/** Arranges controls as the groups and tables that declare them are nested. */

/** Initials, and a word that the meaning has in capitals, are in capitals: "tnLoss" gives "TN loss". */
export function labelOf(key: string, meaning = ''): string {
  const capitals = new Set(meaning.match(/\b[A-Z]{2,}\b/g));
  return capitalised(
    spoken(key).replace(/\w+/g, (word) =>
      capitals.has(word.toUpperCase()) || /^[^aeiouy\d_]{2}$/i.test(word) ? word.toUpperCase() : word,
    ),
  );
}

export function fieldOfSetting(key: string, setting: LeafSetting): Field {
  const { kind, meaning, optional } = setting;
  const field = { label: labelOf(key, meaning), kind, optional };
  if (kind === 'items') return { ...field, isNested: setting.item.kind === 'items' };
  if (kind !== 'number' && kind !== 'span' && kind !== 'list') return field;
  const length = kind === 'list' ? setting.length : undefined;
  return { ...field, length, legal: legalBounds(setting), whole: kind !== 'number' || setting.whole };
}

function columnsOf(setting: Setting, path: string[] = []): Column[] {
  if (setting.kind === 'table') return [];
  if (setting.kind !== 'group') return [{ path, ...fieldOfSetting(path.at(-1) ?? 'value', setting) }];
  return Object.entries(setting.fields).flatMap(([key, field]) => columnsOf(field, [...path, key]));
}

export function nested(controls: Control[], fields: Fields, path: string[], isRow = false): Group['items'] {
  return Object.entries(fields).flatMap(([key, setting]): Group['items'] => {
    const inside = controls.filter((control) => control.path[path.length] === key);
    if (setting.kind !== 'group' && setting.kind !== 'table') return inside;
    const own = [...path, key];
    const group = { path: own, label: labelOf(key, setting.meaning), meaning: isRow ? undefined : setting.meaning };
    if (setting.kind === 'group')
      return inside.length > 0 ? [{ ...group, items: nested(inside, setting.fields, own) }] : [];
    const rows = Object.fromEntries(inside.map((control) => [control.path[own.length], setting.row]));
    const table = { columns: columnsOf(setting.row), orderedBy: setting.orderedBy };
    return [{ ...group, table, items: nested(inside, rows, own, true) }];
  });
}

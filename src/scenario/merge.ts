import type { GroupSetting, Setting, TableSetting } from '../kit/settings.js';
import { findName, quote, slipOf, unknownName } from '../text/names.js';
import type { Place } from '../text/problem.js';
import { entriesOf, type Input, itemsOf, refuse, shown } from './input.js';
import { actionsText } from './mechanics/actions.js';
import { VALUE } from './sheets/table-sheet.js';
import { readFields, readKey, readText, readValue } from './values.js';

/** Merges what a user gave into a setting's value: maps merge, lists replace, null removes. Nothing is changed in place. */

export type Plain = Record<string, unknown>;

/** One value that was set, by its dotted path in the declared letter case. */
export interface Write {
  path: string;
  value: unknown;
  /** What a member's decision was, before a new strategy cleared it. */
  dropped?: unknown;
  /** For a table that is replaced whole: all that its new rows set. */
  rows?: Write[];
  place: Place;
}

export const MOST_ROWS = 64;

/** A dotted key is the same as nested ones. */
export function splitKey(key: string, input: Input, head = key.split('.', 1)[0]): [string, Input] {
  if (head.length >= key.length) return [key, input];
  return [head, { value: new Map([[key.slice(head.length + 1), input]]), place: input.place }];
}

function without(values: Plain, key: string): Plain {
  return Object.fromEntries(Object.entries(values).filter(([name]) => name !== key));
}

function mergeGroup(
  setting: GroupSetting,
  current: Plain,
  input: Input,
  path: string,
  writes: Write[],
  inRow: boolean,
): Plain {
  let merged = current;
  for (const entry of entriesOf(input)) {
    const [typed, value] = splitKey(...entry);
    const { misplaced = {} } = setting;
    const stray = findName(typed, Object.keys(misplaced));
    if (stray) refuse(value, `"${stray}" is ${misplaced[stray]}`);
    const key = readKey(typed, value, Object.keys(setting.fields), 'setting');
    const field = setting.fields[key];
    const at = `${path}.${key}`;
    const allOptional = field.kind === 'group' && Object.values(field.fields).every((each) => each.optional);
    if (value.value !== null) {
      merged = { ...merged, [key]: merge(field, merged[key], value, at, writes, inRow) };
    } else if (inRow || field.optional || allOptional) {
      merged = without(merged, key);
      writes.push({ path: at, value: null, place: value.place });
    } else
      refuse(
        value,
        `null removes a table's row or an optional setting, and ${at} is neither. Give a value, or delete the line.`,
      );
  }
  return merged;
}

/** A dot would cut a path in two, and a bare number would lose its place among the rows. */
function checkRowName(name: string, input: Input): void {
  if (/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_ '’!?&,:()+/–-]{0,39}$/u.test(name) && !/^\d+$/.test(name)) return;
  const signs = "letters, digits, spaces and signs among _-'!?&,:()+/";
  refuse(input, `${quote(name)} cannot name a row. Use up to 40 ${signs}. It may not be a bare number.`);
}

function replaceTable(setting: TableSetting, input: Input, path: string, writes: Write[]): Plain {
  const undone = writes.find((write) => write.path.startsWith(`${path}.`));
  if (undone) refuse(input, `this replaces the table, and would undo ${undone.path}. Put it before that change.`);
  const table: Plain = {};
  const rows: Write[] = [];
  for (const item of itemsOf(input)) {
    const entries = entriesOf(item);
    const named = entries.find(([key]) => findName(key, ['name'])) ?? refuse(item, 'give each row a "name".');
    const name = readText(named[1]);
    checkRowName(name, named[1]);
    if (findName(name, Object.keys(table))) refuse(named[1], `there are two rows called ${quote(name)}. Rename one.`);
    if (Object.keys(table).length === MOST_ROWS) refuse(item, `a table may have ${MOST_ROWS} rows.`);
    const fields = { ...item, value: new Map(entries.filter((entry) => entry !== named)) };
    const row = setting.row.kind === 'group' ? fields : readFields(fields, [VALUE])[VALUE];
    rows.push({ path: `${path}.${name}`, value: undefined, place: item.place });
    const given = row ?? refuse(item, `this row needs a "${VALUE}" (${setting.row.meaning}).`);
    table[name] = merge(setting.row, undefined, given, `${path}.${name}`, rows, true);
  }
  writes.push({ path, value: undefined, rows, place: input.place });
  return table;
}

/** With what the rows of replaced tables set, each after its table. */
export function everyWrite(writes: Write[]): Write[] {
  return writes.flatMap((write) => (write.rows ? [write, ...write.rows] : write));
}

function mergeTable(setting: TableSetting, current: Plain, input: Input, path: string, writes: Write[]): Plain {
  let merged = current;
  if (input.value === '') return merged;
  if (Array.isArray(input.value)) return replaceTable(setting, input, path, writes);
  if (typeof input.value === 'string' && path.startsWith('rules.'))
    refuse(input, `expected changes by row, a list of rows or the name of a .csv file, but found ${shown(input)}.`);
  for (const entry of entriesOf(input)) {
    const [typed, value] = splitKey(...entry);
    const rows = Object.keys(merged);
    const known = findName(typed, rows);
    const name = known ?? typed;
    if (value.value === '')
      refuse(value, 'this row has nothing after it. Give its values, or write null to remove it.');
    if (value.value === null) {
      merged = without(merged, known ?? refuse(value, unknownName('row', typed, rows)));
      writes.push({ path: `${path}.${name}`, value: null, place: value.place });
      continue;
    }
    checkRowName(name, value);
    const meant = known
      ? undefined
      : slipOf(
          name,
          rows.filter((row) => Object.hasOwn(setting.default ?? {}, row)),
        );
    if (meant)
      refuse(value, `there is no row ${quote(name)}. Did you mean "${meant}"? A new row needs a name less like it.`);
    if (!known && rows.length === MOST_ROWS) refuse(value, `a table may have ${MOST_ROWS} rows.`);
    if (!known && setting.row.kind === 'group')
      writes.push({ path: `${path}.${name}`, value: undefined, place: value.place });
    merged = {
      ...merged,
      [name]: merge(setting.row, known ? merged[name] : undefined, value, `${path}.${name}`, writes, true),
    };
  }
  return merged;
}

/** `inRow` lets null clear any field, as a row's missing fields are filled in or reported afterwards. */
export function merge(
  setting: Setting,
  current: unknown,
  input: Input,
  path: string,
  writes: Write[],
  inRow = false,
): unknown {
  if (setting.kind === 'group') return mergeGroup(setting, (current ?? {}) as Plain, input, path, writes, inRow);
  if (setting.kind === 'table')
    return mergeTable(setting, (current ?? setting.default ?? {}) as Plain, input, path, writes);
  if (input.value instanceof Map && !(setting.kind === 'formula' && setting.isActions))
    refuse(input, `${path} takes a single value, but found ${shown(input)} under it.`);
  const value = setting.kind === 'formula' && setting.isActions ? actionsText(input) : readValue(setting, input);
  writes.push({ path, value, place: input.place });
  return value;
}

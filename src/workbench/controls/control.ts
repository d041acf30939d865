import type { LeafSetting, Source, Span } from '../../kit/settings.js';
import type { Address, Data } from '../../scenario/edit/data.js';
import type { Value } from '../../scenario/values.js';
import { spoken } from '../../text/names.js';

/** What a box needs to know to read what is typed into it. */
export interface Field {
  label: string;
  /** `values` are the alternatives of a sweep, or of `tune`. The last four are parts of a mechanic. */
  kind: LeafSetting['kind'] | 'text' | 'values' | 'amount' | 'deck' | 'lookup' | 'choices';
  optional?: boolean;
  whole?: boolean;
  legal?: Span;
  length?: number;
  /** Of `items`: whether each is itself a list, such as a song's stakes. */
  isNested?: boolean;
}

/** What one control shows. It is plain data, as a worker makes it. */
export interface Control extends Field {
  path: string[];
  /** For a member's setting. A control stays with its seat when the member is renamed. */
  seat?: number;
  /** For a part of a mechanic, which is no setting: where it lies in the text. */
  address?: Address;
  meaning: string;
  value?: Value;
  /** What it would be if the scenario said nothing. */
  standard?: Value;
  source?: Source;
  changed?: boolean;
  /** If it can be reset: what to write, where undefined takes it out of the text. */
  reset?: { to: Data | undefined };
  /** A sweep sets it, so a control could not. */
  swept?: boolean;
  /** The plausible range, and the smallest change worth printing. */
  range?: Span;
  step?: number;
  /** A word's choices, or a formula's variables, each with its meaning if it has one. */
  words?: [word: string, meaning: string][];
  /** What the text says here, if the reader refuses it, and why. */
  mistake?: { written?: string; reason: string };
}

export interface Column extends Field {
  /** Its path within a row, which is empty where a row is a single value. */
  path: string[];
}

/** Controls that fold away together. */
export interface Group {
  path: string[];
  label: string;
  meaning?: string;
  items: (Control | Group)[];
  /** If its items are the rows of a table. */
  table?: { columns: Column[]; orderedBy?: string };
}

export function controlsOf(items: (Control | Group)[]): Control[] {
  return items.flatMap((item) => ('items' in item ? controlsOf(item.items) : item));
}

/** Tells a control from all others, and outlasts a change of its member's name. */
export function keyOf({ path, seat }: Pick<Control, 'path' | 'seat'>): string {
  return (seat === undefined ? path : path.with(1, `#${seat}`)).join('.');
}

export function valueText(value: Value | undefined, kind: Field['kind']): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!Array.isArray(value)) return String(value ?? '');
  if (value.some(Array.isArray)) return value.map((item) => valueText(item, kind)).join('; ');
  return kind === 'span' ? [...new Set(value)].join(' to ') : value.join(', ');
}

/** A label that stands alone: "Grind (ages, lifer)" for a rule, and "Joey's age" for a member. */
export function fullLabel({ path, label }: Pick<Control, 'path' | 'label'>): string {
  const [root, ...steps] = path;
  if (/^(mechanics|measures)$/i.test(root)) return `${label} (${spoken(steps[0])})`;
  const lower = label.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
  if (root === 'members' || root === 'strategies') return steps[0] === '*' ? label : `${steps[0]}'s ${lower}`;
  const owners = steps.slice(0, -1).map(spoken).join(', ');
  return owners && !label.endsWith(')') ? `${label} (${owners})` : label;
}

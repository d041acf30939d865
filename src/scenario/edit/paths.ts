import { findName } from '../../text/names.js';
import { type Address, childrenOf, type Data, dataAt } from './data.js';
import type { ScenarioText } from './text.js';

/** Follows a setting's path as the reader does: in any letter case, through dotted or nested keys, and named items. */

/** A name that holds dots may be one step or several. */
export type Path = readonly string[];

const stepsOf = (path: Path): string[] => path.flatMap((step) => step.split('.'));

/** What is left of a path after a key. Undefined if the key does not start it. */
export function after(key: string, path: Path): string[] | undefined {
  const steps = stepsOf(path);
  const own = key.split('.');
  return own.every((step, at) => at < steps.length && findName(step, [steps[at]]))
    ? steps.slice(own.length)
    : undefined;
}

/** The key of a map that the reader takes for this one. */
export function keyIn(data: Data | undefined, key: string): string | undefined {
  return data instanceof Map ? findName(key, [...data.keys()]) : undefined;
}

export function fieldOf(data: Data | undefined, key: string): Data | undefined {
  return data instanceof Map ? data.get(keyIn(data, key) ?? key) : undefined;
}

/** An item of a list goes by its `name`. A member may have none. */
export function nameOf(item: Data, index: number): string {
  return String(fieldOf(item, 'name') ?? `Seat ${index + 1}`).trim();
}

/** The entries of a map or list, each with the key or name that a path calls it by. */
export function namedChildren(data: Data | undefined): { step: string | number; name: string; child: Data }[] {
  return childrenOf(data).flatMap(([step, child]) => {
    if (typeof step === 'string') return { step, name: step, child } as ReturnType<typeof namedChildren>[number];
    return child instanceof Map ? { step, name: nameOf(child, step), child } : [];
  });
}

/** The entries that give this path, or a part of what lies under it. `whole` marks those that give the path itself. */
export function entriesAt(data: Data | undefined, path: Path): { address: Address; whole: boolean }[] {
  return namedChildren(data).flatMap(({ step, name, child }) => {
    const rest = after(name, path);
    if (rest?.length === 0 || after(path.join('.'), [name])) return { address: [step], whole: rest !== undefined };
    return rest ? entriesAt(child, rest).map(({ address, whole }) => ({ address: [step, ...address], whole })) : [];
  });
}

/** What the data gives for exactly this path. */
export function writtenIn(data: Data | undefined, path: Path): Data | undefined {
  const entry = entriesAt(data, path).findLast(({ whole }) => whole);
  return entry && dataAt(data, entry.address);
}

export function writtenAt(text: ScenarioText, path: Path): Data | undefined {
  return writtenIn(text.data, path);
}

/**
 * Writes a value where the text has one. Otherwise it follows the maps that are there, and adds one dotted key for
 * the rest, of which the first `nest` steps get maps of their own.
 */
export function putAt(text: ScenarioText, under: Address, path: Path, value: Data, nest = 0): ScenarioText {
  const data = text.at(under);
  const entry = entriesAt(data, path).findLast(({ whole }) => whole);
  // A listed row that holds a single value keeps its name beside it.
  if (entry && typeof entry.address.at(-1) === 'number' && typeof value === 'string')
    return putAt(text, [...under, ...entry.address], ['value'], value);
  if (entry) return text.put([...under, ...entry.address], value);
  const leading = namedChildren(data).findLast(({ name }) => after(name, path));
  const rest = (leading && after(leading.name, path)) ?? [];
  const holdsRow = Array.isArray(leading?.child) && namedChildren(leading.child).some(({ name }) => after(name, rest));
  if (leading && (leading.child instanceof Map || leading.child === '' || holdsRow))
    return putAt(text, [...under, leading.step], rest, value, nest - leading.name.split('.').length);
  // A key that holds something else, such as null or a file's name, stays. The new key is read after it.
  const maps = leading ? 0 : Math.max(0, Math.min(nest, path.length - 1));
  return text.put([...under, ...path.slice(0, maps), path.slice(maps).join('.')], value);
}

/** Takes out all that the text says at or under a path, and the maps that this empties beyond `keep` steps. */
export function removeAt(text: ScenarioText, under: Address, path: Path, keep = under.length): ScenarioText {
  const entry = entriesAt(text.at(under), path).at(-1);
  return entry ? removeAt(text.prune([...under, ...entry.address], keep), under, path, keep) : text;
}

/** The address of a section such as `claims`, as the text spells it or would. */
export function sectionOf(text: ScenarioText, section: string): [string] {
  return [keyIn(text.data, section) ?? section];
}

import { findName } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import { yesOrNo } from '../../text/yes-no.js';
import { NEW } from '../draft.js';
import { memberMention } from '../seats.js';
import { type Address, childrenOf, type Data, leavesOf, withValue } from './data.js';
import { after, entriesAt, fieldOf, keyIn, nameOf, type Path, putAt, removeAt, sectionOf, writtenAt } from './paths.js';
import { ScenarioText } from './text.js';

/** Changes to the members, who are either a list, or changes to the game's cast by name. Each form stays as it is. */

export interface Cast {
  /** The game's own members. */
  members: Data[];
  /** The names of what a member decides. */
  decisions: string[];
}

const EVERYONE = '*';

/** A name may hold dots, so the longest that starts a path is the one meant. */
function splitName(path: Path, names: string[]): [name: string, rest: string[]] | undefined {
  const [name] = [EVERYONE, ...names].filter((each) => after(each, path)).sort((a, b) => b.length - a.length);
  return name === undefined ? undefined : [name, after(name, path) ?? []];
}

/** The keys of those whom a map adds. */
function newcomers(text: ScenarioText, cast: Cast): string[] {
  const written = text.at(sectionOf(text, 'members'));
  const found: string[] = [];
  for (const [key, fields] of written instanceof Map ? written : []) {
    if (splitName([key], [...cast.members.map(nameOf), ...found])) continue;
    // As for the reader, a key with a mark of its own is all name, dots included.
    const name = typeof fieldOf(fields, NEW) === 'string' ? key : key.split('.')[0];
    if (yesOrNo(String(writtenAt(text, ['members', name, NEW])).trim())) found.push(name);
  }
  return found;
}

/** Those whom a map changes: the cast, and its own newcomers. */
function seated(text: ScenarioText, cast: Cast): Data[] {
  return [...cast.members, ...newcomers(text, cast).map((name) => new Map([['name', name]]))];
}

/** By seat, what the text's own `members` calls each. A map goes by the cast's names, even where it gives new ones. */
export function memberKeys(text: ScenarioText, cast: Cast): string[] {
  const written = text.at(sectionOf(text, 'members'));
  if (Array.isArray(written)) return written.map(nameOf);
  return seated(text, cast)
    .map(nameOf)
    .filter((name) => fieldOf(written, name) !== null);
}

export function memberNames(text: ScenarioText, cast: Cast): string[] {
  return memberKeys(text, cast).map((key) => String(writtenAt(text, ['members', key, 'name']) || key).trim());
}

/** Sets a member's setting as `--set` would, or with undefined takes it out. `path` starts with the name. */
export function setOfMember(text: ScenarioText, cast: Cast, path: Path, value: Data | undefined): ScenarioText {
  const names = memberNames(text, cast);
  const found = splitName(path, names);
  if (!found) throw new InputError(`the scenario has no member "${path[0]}".`);
  const [name, field] = found;
  return setByKey(text, cast, memberKeys(text, cast)[names.indexOf(name)] ?? EVERYONE, field, value);
}

function setByKey(text: ScenarioText, cast: Cast, name: string, field: Path, value: Data | undefined): ScenarioText {
  if (field.length === 0 && value !== null) throw new InputError('give a member keys with values, or null.');
  const names = memberKeys(text, cast);
  const listed = Array.isArray(text.at(sectionOf(text, 'members')));
  const set = (before: ScenarioText, own: Path, to: Data | undefined): ScenarioText => {
    if (!listed) return setByName(before, cast, name, own, to);
    const seats = [...names.keys()].filter((seat) => name === EVERYONE || names[seat] === name);
    return seats.reduceRight((each, seat) => setInList(each, seat, own, to), before);
  };
  // A new strategy clears the decisions that would hide it.
  const cleared = findName(field.join('.'), ['strategy']) && value !== undefined ? cast.decisions : [];
  return cleared.reduce((each, decision) => set(each, [decision], null), set(text, field, value));
}

function setInList(text: ScenarioText, seat: number, field: Path, value: Data | undefined): ScenarioText {
  const members = sectionOf(text, 'members');
  const member = [...members, seat];
  if (field.length > 0) return value == null ? removeAt(text, member, field) : putAt(text, member, field, value);
  // Those who go by their seat's number keep their names when they move up.
  const named = (text.at(members) as Data[]).reduce<ScenarioText>(
    (each, item, at) =>
      at > seat && !keyIn(item, 'name') ? each.put([...members, at, 'name'], nameOf(item, at)) : each,
    text,
  );
  return named.remove(member);
}

function setByName(text: ScenarioText, cast: Cast, name: string, field: Path, value: Data | undefined): ScenarioText {
  const members = sectionOf(text, 'members');
  const without = (before: ScenarioText, who: string): ScenarioText => removeAt(before, members, [who, ...field], 0);
  const says = (who: string): boolean => entriesAt(text.at(members), [who, ...field]).length > 0;
  const inCast = cast.members.filter((member, seat) => name === EVERYONE || nameOf(member, seat) === name);
  const inherited = inCast.some((member) => field.length === 0 || entriesAt(member, field).length > 0);
  const own = name === EVERYONE ? seated(text, cast).map(nameOf).reduce(without, text) : text;
  if (field.length === 0 && newcomers(text, cast).includes(name)) return without(text, name);
  if (value === undefined || (value === null && !inherited && (name === EVERYONE || !says(EVERYONE))))
    return without(own, name);
  const start = field.length === 0 ? without(own, name) : own;
  // "*" may not undo a named member, so what it sets is changed for one member only after it.
  const keys = childrenOf(start.at(members)).map(([key]) => String(key));
  const mine = keys.findLastIndex((key) => after(key, [name, ...field]));
  const everyone = keys.findLastIndex((key) => after(EVERYONE, [key]));
  if (mine >= 0 && mine < everyone && !says(name)) return start.put([...members, [name, ...field].join('.')], value);
  return putAt(start, members, [name, ...field], value, field.length > 0 ? 1 : 0);
}

/** The members as a list. Changes by name are laid on the cast to make one. */
export function listedMembers(text: ScenarioText, cast: Cast): Data[] {
  const written = text.at(sectionOf(text, 'members'));
  if (Array.isArray(written)) return written;
  const flat = (data: Data, path: string[]): [string[], Data][] =>
    data instanceof Map ? [...data].flatMap(([key, child]) => flat(child, [...path, key])) : [[path, data]];
  // Within one file a strategy clears no decision.
  const keeping = { ...cast, decisions: [] };
  const keys = seated(text, cast).map(nameOf);
  const list = flat(written || new Map(), [])
    .filter(([path]) => !findName(splitName(path, keys)?.[1].join('.') ?? '', ['name', NEW]))
    .reduce(
      (each, [path, value]) => setOfMember(each, keeping, path, value),
      new ScenarioText('').put(['members'], seated(text, cast)),
    );
  return memberNames(text, cast).map((name, seat) => withValue(list.at(['members', seat]), ['name'], name));
}

export function addMember(text: ScenarioText, cast: Cast, member: Data): ScenarioText {
  const members = sectionOf(text, 'members');
  if (Array.isArray(text.at(members))) return text.append(members, member);
  const name = nameOf(member, memberKeys(text, cast).length);
  const fields = childrenOf(withValue(member, ['name'], undefined)) as [string, Data][];
  return text.put([...members, name], new Map([[NEW, 'true'], ...fields]));
}

/** The names that a newcomer cannot have. A map goes on calling the cast by theirs, even those who have left. */
export function takenNames(text: ScenarioText, cast: Cast): string[] {
  const keys = Array.isArray(text.at(sectionOf(text, 'members'))) ? [] : seated(text, cast).map(nameOf);
  return [...memberNames(text, cast), ...keys];
}

function renamedInMap(text: ScenarioText, cast: Cast, key: string, to: string): ScenarioText {
  const members = sectionOf(text, 'members');
  const unnamed = removeAt(text, members, [key, 'name'], 0);
  if (to === key) return unnamed;
  if (!newcomers(text, cast).includes(key) || to.includes('.') || findName(to, takenNames(text, cast)))
    return putAt(text, members, [key, 'name'], to, 1);
  return childrenOf(unnamed.at(members)).reduce((each, [own]) => {
    const rest = after(key, [String(own)]);
    return rest ? each.rename([...members, own], [to, ...rest].join('.')) : each;
  }, unnamed);
}

/** Variants, sweeps, measures and claims name members too, and follow. */
export function renameMember(text: ScenarioText, cast: Cast, from: string, to: string): ScenarioText {
  if (from === to) return text;
  const names = memberNames(text, cast);
  const others = names.filter((name) => name !== from);
  if (to === '' || findName(to, [EVERYONE, ...others])) throw new InputError('give each member a name of their own.');
  const members = sectionOf(text, 'members');
  const seat = names.indexOf(from);
  const renamed = Array.isArray(text.at(members))
    ? putAt(text, [...members, seat], ['name'], to)
    : renamedInMap(text, cast, memberKeys(text, cast)[seat], to);
  const keys = new Map<string, [Address, string]>();
  for (const [address] of leavesOf(renamed.data)) {
    address.forEach((step, depth) => {
      const nested = depth > 2 && findName(String(address[depth - 1]), ['members']);
      const path = typeof step !== 'string' || depth < 1 ? undefined : nested ? [step] : after('members', [step]);
      const [name, rest = []] = (path && splitName(path, names)) ?? [];
      const key = [...(nested ? [] : [String(step).split('.')[0]]), to, ...rest].join('.');
      const own = address.slice(0, depth + 1);
      if (name === from) keys.set(JSON.stringify(own), [own, key]);
    });
  }
  const rekeyed = [...keys.values()].reduceRight((each, [address, key]) => each.rename(address, key), renamed);
  return withMetricsRenamed(rekeyed, names, from, to);
}

const NAMING_METRICS = ['measures', 'claims', 'report', 'answer', 'question', 'baseline'];
const PROSE = ['label', 'title', 'description'];

/** `Jonny.burnedOut` is a metric of the member, in a formula too. */
function withMetricsRenamed(text: ScenarioText, names: string[], from: string, to: string): ScenarioText {
  const mention = memberMention(names);
  const rewritten = (old: string): string =>
    old.replace(mention, (typed, name: string) => (findName(name, [from]) ? to + typed.slice(name.length) : typed));
  return leavesOf(text.data).reduce((each, [address, value]) => {
    const key = String(address.at(-1));
    if (value === null || !findName(String(address[0]), NAMING_METRICS) || findName(key, PROSE)) return each;
    const changed = each.put(address, rewritten(value));
    return rewritten(key) === key ? changed : changed.rename(address, rewritten(key));
  }, text);
}

import { isMap, isScalar, isSeq, type Node, type Pair, type Scalar, visit, type YAMLMap, YAMLSeq } from 'yaml';
import type { Game } from '../kit/game.js';
import type { Changes } from '../scenario/cells.js';
import { change, type Draft } from '../scenario/draft.js';
import { entriesOf, type Input, inputFromObject, inputFromText } from '../scenario/input.js';
import type { Plain } from '../scenario/merge.js';
import { findName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { edited, find, nodeOf, put, remove, type Typed } from './yaml-edit.js';

/** What each control does to a scenario's text. */

/** The members and strategies as the text gives them, before any default is filled in. */
export function drafted(text: string, game: Game, later: Changes = []): Pick<Draft, 'members' | 'strategies'> {
  const own = entriesOf(inputFromText(text, {})).filter(([key]) => findName(key, ['members', 'strategies']));
  const empty: Draft = { ruleset: '', rules: {}, strategies: {}, members: [], policy: {}, writes: [] };
  const layers: Changes[] = [[['members', inputFromObject(game.cast, {})]], own, later];
  return layers.reduce((draft, changes) => change(game, draft, changes).draft, empty);
}

export function typedOf({ value }: Input): Typed {
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [key, typedOf(item)]));
  return Array.isArray(value) ? value.map(typedOf) : value;
}

function memberNode(game: Game, { name, ...fields }: Plain): Node {
  const plain = Object.entries(fields).map(([key, value]) => [
    key,
    game.member[key]?.kind === 'span' && new Set([value].flat()).size === 1 ? [value].flat()[0] : value,
  ]);
  return nodeOf(typedOf(inputFromObject({ name, ...Object.fromEntries(plain) }, {})));
}

/** Writes the members out as a list, under any comments that stood among them. */
export function writeMembers(top: YAMLMap, game: Game, members: Plain[]): YAMLSeq {
  if (!find(top, ['members'])) put(top, ['members'], '');
  const pair = find(top, ['members']) as Pair;
  const comments: unknown[] = [];
  visit(pair.value as Node, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  const list = Object.assign(new YAMLSeq(), { commentBefore: comments.filter(Boolean).join('\n') });
  list.items = members.map((member) => memberNode(game, member));
  pair.value = list;
  return list;
}

function editMembers(text: string, game: Game, edit: (list: YAMLSeq, top: YAMLMap) => void): string {
  return edited(text, 'members', (top) => {
    const written = find(top, ['members'])?.value;
    edit(isSeq(written) ? written : writeMembers(top, game, drafted(text, game).members), top);
  });
}

function namesOf(list: YAMLSeq): string[] {
  return list.items.map((item, seat) =>
    String((find(item, ['name'])?.value as Scalar | undefined)?.value ?? `Seat ${seat + 1}`).trim(),
  );
}

function memberCalled(list: YAMLSeq, name: string): YAMLMap {
  const member = list.items[namesOf(list).indexOf(name)];
  if (isMap(member)) return member;
  throw new InputError(`The scenario no longer has ${name}. Undo the last change to bring them back.`);
}

/** Sets the value at a path, or with undefined takes it out. A member's name is one step, dots and all. */
export function setValue(text: string, game: Game, path: string[], value: Typed | undefined): string {
  const [root, name, ...field] = path;
  if (root !== 'members') {
    const maps = root === 'strategies' ? 2 : 1;
    return edited(text, root, (top) =>
      value === undefined ? remove(top, path, root === 'strategies' ? maps : 0) : put(top, path, value, maps),
    );
  }
  return editMembers(text, game, (list, top) => {
    for (const member of (name === '*' ? namesOf(list) : [name]).map((each) => memberCalled(list, each))) {
      // As on the command line, a new strategy clears the decisions that would hide it.
      if (field[0] === 'strategy') for (const decision of Object.keys(game.decisions)) remove(member, [decision]);
      if (field[0] === 'name') rename(top, namesOf(list), name, String(value ?? '').trim());
      if (value === undefined) remove(member, field);
      else put(member, field, value);
    }
  });
}

/** Variants, sweeps and claims name members in their paths, and must follow. */
function rename(top: YAMLMap, names: string[], from: string, to: string): void {
  const others = names.filter((name) => name !== from);
  if (to === '' || findName(to, ['*', ...others])) throw new InputError('Give each member a name of their own.');
  const starts = (key: string, name: string): boolean =>
    `${key}.`.toLowerCase().startsWith(`members.${name}.`.toLowerCase());
  visit(top, {
    Pair(_, { key }): void {
      if (!isScalar(key)) return;
      const path = String(key.value);
      if (!starts(path, from) || others.some((name) => name.length > from.length && starts(path, name))) return;
      key.value = `members.${to}${path.slice(`members.${from}`.length)}`;
    },
  });
}

function unused(stem: string, taken: string[]): string {
  let number = 1;
  while (findName(`${stem}${number}`, taken)) number++;
  return `${stem}${number}`;
}

/** The newcomer starts as the member of the game's cast who has that seat. */
export function addMember(text: string, game: Game): string {
  return editMembers(text, game, (list) => {
    const model = game.cast[list.items.length % game.cast.length];
    const names = namesOf(list);
    const name = findName(String(model.name), names) ? unused('Newcomer ', names) : model.name;
    list.items.push(memberNode(game, { ...model, name }));
  });
}

export function removeMember(text: string, game: Game, name: string): string {
  return editMembers(text, game, (list) => {
    list.items.splice(list.items.indexOf(memberCalled(list, name)), 1);
  });
}

export function addStrategy(text: string, game: Game): string {
  const name = unused('my-strategy-', Object.keys(drafted(text, game).strategies));
  return setValue(text, game, ['strategies', name, 'extends'], Object.keys(game.strategies)[0]);
}

export function removeStrategy(text: string, name: string): string {
  return edited(text, 'strategies', (top) => remove(top, ['strategies', name]));
}

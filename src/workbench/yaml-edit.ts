import { Document, isAlias, isMap, isScalar, type Node, type Pair, parseDocument, Scalar, visit, YAMLMap } from 'yaml';
import { inputFromText } from '../scenario/input.js';
import { InputError } from '../text/problem.js';

/** Changes values in YAML as the scenario reader sees it: keys in any letter case, dotted or nested. */

/** A value as it would be typed. */
export type Typed = string | null | Typed[] | { [key: string]: Typed };

export function parsed(text: string): Document {
  return parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
}

export const keyOf = (pair: Pair): string => String(isScalar(pair.key) ? pair.key.value : pair.key).trim();

export function nodeOf(value: Typed): Node {
  if (value !== null && typeof value === 'object') {
    const node = new Document(null, { schema: 'failsafe' }).createNode(Array.isArray(value) ? [] : {}, { flow: true });
    const items = Object.entries(value).map(([key, item]) => (isMap(node) ? pairOf(key, item) : nodeOf(item)));
    return Object.assign(node, { items });
  }
  const scalar = new Scalar(value ?? 'null');
  if (value !== null && /^(null|~)$/i.test(value)) scalar.type = 'QUOTE_DOUBLE';
  return scalar;
}

function pairOf(key: string, value: Typed): Pair {
  return Object.assign(new Document().createPair(key, ''), { value: nodeOf(value) });
}

/** The pairs of a map that lie on a path, each with what is left of the path below it. */
function leading(map: YAMLMap, path: string[]): [Pair, string[]][] {
  return map.items.flatMap((pair): [Pair, string[]][] => {
    const steps = keyOf(pair).toLowerCase().split('.');
    return steps.every((step, at) => step === path[at]?.toLowerCase()) ? [[pair, path.slice(steps.length)]] : [];
  });
}

export function find(map: unknown, path: string[]): Pair | undefined {
  if (!isMap(map)) return undefined;
  return leading(map, path).flatMap(([pair, rest]) => (rest.length === 0 ? pair : (find(pair.value, rest) ?? [])))[0];
}

/** `nest` is how many steps of a new path get a map of their own. The rest make one dotted key. */
export function put(map: YAMLMap, path: string[], value: Typed, nest = 0): void {
  const found = find(map, path);
  if (found) {
    const { comment, commentBefore, anchor } = (found.value ?? {}) as Scalar;
    found.value = Object.assign(nodeOf(value), { comment, commentBefore, anchor });
    return;
  }
  const [[pair, rest] = [undefined, []]] = leading(map, path);
  if (pair) {
    const { comment } = (pair.value ?? {}) as Node;
    if (!isMap(pair.value)) pair.value = Object.assign(new YAMLMap(), { commentBefore: comment });
    put(pair.value as YAMLMap, rest, value, nest - (path.length - rest.length));
  } else if (nest > 0 && path.length > 1) {
    map.items.push(pairOf(path[0], ''));
    put(map, path, value, nest);
  } else map.items.push(pairOf(path.join('.'), value));
}

/** Also removes the maps that this empties, except in the first `keep` steps of the path. */
export function remove(map: YAMLMap, path: string[], keep = 0): void {
  const depth = (rest: string[]): number => path.length - rest.length;
  for (const [pair, rest] of leading(map, path)) {
    if (rest.length > 0) {
      if (!isMap(pair.value) || !find(pair.value, rest)) continue;
      remove(pair.value, rest, keep - depth(rest));
      if (pair.value.items.length > 0 || depth(rest) <= keep) continue;
    }
    map.items = map.items.filter((each) => each !== pair);
  }
}

/** Gives each use of an alias under a key its own copy, so that changing it there changes nothing else. */
function unalias(document: Document, text: string, root: string): void {
  const pair = find(document.contents, [root]);
  if (!pair || !text.includes('&')) return;
  // Throws if the aliases are circular, or would blow the text up.
  inputFromText(text, {});
  const copy = (node: unknown): Node | undefined => {
    const clone = isAlias(node) ? (node.resolve(document)?.clone() as Node | undefined) : undefined;
    if (clone) visit(clone, { Value: (_, each) => void Object.assign(each, { anchor: undefined }) });
    return clone;
  };
  pair.value = copy(pair.value) ?? pair.value;
  visit(pair.value as Node, { Alias: (_, node) => copy(node) });
}

/** Indents as `model` does. */
function printed(document: Document, model: string): string {
  const indent = /^( {2,8})[^\s#]/m.exec(model)?.[1].length ?? 2;
  return document.toString({ lineWidth: 0, indent }).replace(/(?<=\w: )\[ ([-\d., ]+) \](?=,| }|$)/gm, '[$1]');
}

const MOST_TRIES = 8;

/** The one stretch in which two texts differ: where it starts, and where it ends in each. */
export function difference(a: string, b: string): { from: number; to: number; insert: string } {
  let [from, tail] = [0, 0];
  while (from < a.length && a[from] === b[from]) from++;
  while (tail < Math.min(a.length, b.length) - from && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { from, to: a.length - tail, insert: b.slice(from, b.length - tail) };
}

/** Printing a document tidies all of it. Making only the change in the author's own text keeps their layout. */
function inOwnLayout(text: string, before: string, after: string): string {
  const { from, to, insert } = difference(before, after);
  const lead = /\S*\s*$/.exec(before.slice(Math.max(0, from - 40), from))?.[0] ?? '';
  const old = lead + before.slice(from, to);
  const places: number[] = [];
  for (let at = text.indexOf(old); old && at >= 0; at = text.indexOf(old, at + 1)) places.push(at);
  const candidates = places
    .sort((a, b) => Math.abs(a - from) - Math.abs(b - from))
    .slice(0, MOST_TRIES)
    .map((at) => text.slice(0, at) + lead + insert + text.slice(at + old.length));
  const faithful = (candidate: string): boolean => {
    const document = parsed(candidate);
    return document.errors.length === 0 && printed(document, text) === after;
  };
  return candidates.find(faithful) ?? after;
}

/** Gives the text after `change`, which may alter what lies under the top-level key `root`. */
export function edited(text: string, root: string, change: (top: YAMLMap) => void): string {
  const document = parsed(text);
  const broken = new InputError('The scenario text has a mistake. Put that right, or undo it, to use the controls.');
  if (document.errors.length > 0) throw broken;
  const { contents } = document;
  if (contents === null || (isScalar(contents) && contents.value === '')) document.contents = new YAMLMap();
  if (!isMap(document.contents)) throw broken;
  let before = '';
  try {
    if (document.contents.items.length === 0) document.contents.flow = false;
    else before = printed(document, text);
    unalias(document, text, root);
  } catch {
    throw broken;
  }
  change(document.contents);
  return inOwnLayout(text, before, printed(document, text));
}

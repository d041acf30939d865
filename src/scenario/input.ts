import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { isSurelyThousands } from '../formula/tokens.js';
import { quote } from '../text/names.js';
import { InputError, type Place } from '../text/problem.js';
import { cutThousands, explainSyntax, TAG_HINT, thousandsHint } from './syntax-error.js';

/**
 * What a user gave, with where they gave it. Every single value is kept as text until its setting says what it
 * should be, so `7` and `"7"` are alike, and a title of `1977` or a member called `No` stays as typed.
 */
export interface Input {
  value: string | null | Input[] | Map<string, Input>;
  place: Place;
  /** For a list: what looks like one number, such as 2,500, though YAML has read it as two. */
  cut?: string;
}

export const LARGEST_FILE = 100_000;
export const DEEPEST_NESTING = 30;
/** After YAML aliases are expanded. */
export const MOST_VALUES = 30_000;
const LONGEST_KEY = 200;

export function refuse(input: Input, reason: string): never {
  throw new InputError(reason, input.place);
}

function inside(place: Place, key: string | number, line = place.line): Place {
  if (String(key).length > LONGEST_KEY)
    throw new InputError(`a key may be ${LONGEST_KEY} characters long.`, { ...place, line });
  const step = typeof key === 'number' ? `[${key + 1}]` : `${place.key ? '.' : ''}${key}`;
  return { file: place.file, line, key: (place.key ?? '') + step };
}

/** Counts what is read, so that neither aliases nor cycles can blow a small input up. */
class Budget {
  private values = 0;

  spend(depth: number, place: Place): void {
    const at = { ...place, key: place.key?.slice(0, 60) };
    if (depth > DEEPEST_NESTING) throw new InputError(`values may nest ${DEEPEST_NESTING} deep. Flatten this.`, at);
    if (++this.values > MOST_VALUES)
      throw new InputError(`a scenario may hold ${MOST_VALUES} values, counting each use of an alias. Split it.`, at);
  }
}

/** From a program's object. */
export function inputFromObject(value: unknown, place: Place, depth = 0, budget = new Budget()): Input {
  budget.spend(depth, place);
  const child = (item: unknown, key: string | number): Input =>
    inputFromObject(item, inside(place, key), depth + 1, budget);
  if (value === null || value === undefined) return { value: null, place };
  if (Array.isArray(value)) return { value: Array.from(value, child), place };
  if (typeof value === 'function' || typeof value === 'symbol') {
    throw new InputError('a scenario is data. Write a formula as text.', place);
  }
  if (typeof value !== 'object') return { value: String(value), place };
  // A promise, a URL or a date has no keys of its own, and would pass for an empty map.
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (kind !== 'Object' && kind !== 'Map') {
    const advice = kind === 'Promise' ? 'Await it first.' : 'Give text, or an object with keys.';
    throw new InputError(`expected plain data, but found an object of type ${kind}. ${advice}`, place);
  }
  const entries = (value instanceof Map ? [...value] : Object.entries(value)).filter(([, item]) => item !== undefined);
  return { value: new Map(entries.map(([key, item]) => [String(key), child(item, String(key))])), place };
}

/** What each alias stands for: the last anchor of its name before it. */
function aliasTargets(document: Document): Map<Node, Node | undefined> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node | undefined>();
  visit(document, {
    Node(_, node, parents) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
      // Anything this deep is refused when it is read.
      return parents.length > 4 * DEEPEST_NESTING ? visit.SKIP : undefined;
    },
  });
  return targets;
}

/** `source` is what was parsed. It has the lines and columns of `text`, which the editor relies on. */
export function parseYaml(text: string, lineCounter?: LineCounter): { source: string; document: Document.Parsed } {
  // Text copied from a web page often has no-break spaces, which YAML would not take for spaces.
  const source = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ');
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, uniqueKeys: false, prettyErrors: false });
  return { source, document };
}

/** From YAML or JSON. Lines are reported only if the text is a whole file. */
export function inputFromText(text: string, root: Place, numbered = true): Input {
  if (text.length > LARGEST_FILE)
    throw new InputError(`a scenario may be ${LARGEST_FILE} characters long. Split it.`, root);
  const lines = new LineCounter();
  const { source, document } = parseYaml(text, lines);
  const lineAt = (offset = 0): number | undefined => (numbered ? lines.linePos(offset).line : undefined);
  const budget = new Budget();

  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') budget.spend(Infinity, { ...root, line: lineAt(error.pos[0]) });
  if (error) {
    const { offset, reason } = explainSyntax(source, error);
    throw new InputError(reason, { ...root, line: lineAt(offset) });
  }
  const targets = aliasTargets(document);

  function read(node: Node | null, place: Place, depth: number): Input {
    budget.spend(depth, place);
    if (node === null) return { value: '', place };
    if (node.tag && !node.tag.startsWith('tag:yaml.org')) throw new InputError(TAG_HINT, place);
    if (isAlias(node)) {
      const target = targets.get(node);
      if (!target) throw new InputError(`YAML reads ${quote(`*${node.source}`)} as an alias. Put it in quotes.`, place);
      return read(target, place, depth + 1);
    }
    if (isSeq(node)) {
      const items = node.items as Node[];
      const placeOf = (index: number): Place => inside(place, index, lineAt(items[index].range?.[0]));
      const value = items.map((item, index) => read(item, placeOf(index), depth + 1));
      const spans = node.flow ? items.map(({ range }) => range ?? [0, 0]) : [];
      const cut = cutThousands(
        spans.map(([from, to]) => source.slice(from, to)),
        spans.slice(1).map(([from], before) => source.slice(spans[before][1], from)),
      );
      if (cut && isSurelyThousands(cut)) refuse({ value, place }, thousandsHint(cut));
      return cut ? { value, place, cut } : { value, place };
    }
    if (isMap(node))
      return { value: readPairs(node.items as { key: Node; value: Node | null }[], place, depth), place };
    if (!isScalar(node)) throw new InputError('put { } around this key and its value.', place);
    const value = String(node.value ?? '');
    return { value: node.type === 'PLAIN' && /^(null|~)$/i.test(value) ? null : value, place };
  }

  function readPairs(pairs: { key: Node; value: Node | null }[], place: Place, depth: number): Map<string, Input> {
    const own = new Map<string, Input>();
    const merged: [string, Input][] = [];
    for (const pair of pairs) {
      const line = lineAt(pair.key?.range?.[0]);
      if (!isScalar(pair.key)) throw new InputError('a key must be plain text. Put it in quotes.', { ...place, line });
      const key = String(pair.key.value ?? '').trim();
      const input = read(pair.value, key === '<<' ? place : inside(place, key, line), depth + 1);
      if (own.has(key)) refuse(input, 'this key is given twice. Keep one.');
      if (key !== '<<') own.set(key, input);
      else for (const part of Array.isArray(input.value) ? input.value : [input]) merged.unshift(...entriesOf(part));
    }
    return new Map([...merged, ...own]);
  }

  return read(document.contents, { ...root, line: lineAt(document.contents?.range[0]) }, 0);
}

/** The keys and values of a map. A key with nothing after it is an empty map. */
export function entriesOf(input: Input): [string, Input][] {
  if (input.value instanceof Map) return [...input.value];
  if (input.value === '' || input.value === null) return [];
  return refuse(input, `expected keys with values, as in { key: value }, but found ${shown(input)}.`);
}

export function itemsOf(input: Input): Input[] {
  if (Array.isArray(input.value)) return input.value;
  if (input.value === '' || input.value === null) return [];
  return refuse(input, `expected a list, as in [a, b], but found ${shown(input)}.`);
}

/** A list, where a lone value stands for a list of one. */
export function oneOrMore(input: Input): Input[] {
  return Array.isArray(input.value) ? input.value : [input];
}

/** Every key and single value in it, at any depth. */
export function textsIn({ value }: Input): string[] {
  if (value instanceof Map) return [...value].flatMap(([key, item]) => [key, ...textsIn(item)]);
  return Array.isArray(value) ? value.flatMap(textsIn) : value === null ? [] : [value];
}

export function shown({ value }: Input): string {
  if (typeof value === 'string') return value === '' ? 'nothing' : quote(value);
  return value === null ? 'null' : Array.isArray(value) ? 'a list' : 'keys with values';
}

/** On one line, as YAML would write it. */
export function written({ value }: Input): string {
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (value instanceof Map) return `{ ${[...value].map(([key, item]) => `${key}: ${written(item)}`).join(', ')} }`;
  return String(value);
}

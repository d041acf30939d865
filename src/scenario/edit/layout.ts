import type { Pair, YAMLMap, YAMLSeq } from 'yaml';
import { type Document, isAlias, isCollection, isMap, isNode, isPair, isScalar, type Node, visit } from 'yaml';
import { findName } from '../../text/names.js';
import { parseYaml } from '../input.js';
import { type Address, childrenOf, type Data, dataAt } from './data.js';
import { writtenIn } from './paths.js';
import { asCounted, type Splice } from './splice.js';
import { Tokens } from './tokens.js';
import { entryLines, inlineText, jsonLines, keyText, needsLines, type Style, scalarText } from './write.js';

/**
 * Works out the smallest splices that change one entry of a text. A comment is never dropped: one that loses its
 * entry gets a line of its own. A method gives undefined where the entry is not written out at its address.
 */

type Collection = YAMLMap | YAMLSeq;

interface Entry {
  parent: Collection;
  index: number;
  value: Node | undefined;
  /** From its key or dash, to the last character of its value. */
  from: number;
  to: number;
}

const startOf = (node: unknown): number => (node as Node).range?.[0] ?? 0;
const keyOf = ({ key }: Pair): string => String(isScalar(key) ? key.value : key).trim();

export function isJson(source: string): boolean {
  try {
    return JSON.parse(source) !== undefined;
  } catch {
    return false;
  }
}

export class Layout {
  readonly style: Style;
  private readonly document: Document.Parsed;
  private readonly tokens: Tokens;

  constructor(text: string) {
    const { source, document } = parseYaml(text);
    this.document = document;
    this.tokens = new Tokens(source, asCounted(text));
    const json = isJson(source);
    this.style = { json, indent: (json ? /^([ \t]+)\S/m : /^( {2,8})[^\s#]/m).exec(source)?.[1] ?? '  ' };
  }

  private nodeAt(address: Address): Node | undefined {
    return address.length === 0 ? (this.document.contents ?? undefined) : this.entryAt(address)?.value;
  }

  private entryAt(address: Address): Entry | undefined {
    const [parent, step] = [this.nodeAt(address.slice(0, -1)), address.at(-1)];
    if (!isCollection(parent)) return undefined;
    const index = isMap(parent) ? parent.items.findIndex((pair) => keyOf(pair) === step) : Number(step);
    return index >= 0 && index < parent.items.length ? this.entry(parent, index) : undefined;
  }

  private entry(parent: Collection, index: number): Entry {
    const { tokens } = this;
    const item = parent.items[index];
    const value = ((isPair(item) ? item.value : item) ?? undefined) as Node | undefined;
    const { to } = tokens.previous((value ?? ((item as Pair).key as Node)).range?.[1] ?? 0);
    if (parent.flow) {
      const before = index === 0 ? startOf(parent) : tokens.next(this.endOf(parent.items[index - 1])).from;
      return { parent, index, value, from: tokens.next(before + 1).from, to };
    }
    const from = isPair(item) ? startOf(item.key) : tokens.previous(startOf(item), 'seq-item-ind').from;
    return { parent, index, value, from, to };
  }

  private endOf(item: unknown): number {
    const node = (isPair(item) ? (item.value ?? item.key) : item) as Node;
    return this.tokens.previous(node.range?.[1] ?? 0).to;
  }

  /** Writes out the first alias that would change along with the value at an address. */
  unshare(address: Address): Splice | undefined {
    const shared = new Set(address.map((_, depth) => this.nodeAt(address.slice(0, depth))));
    const target = this.nodeAt(address);
    if (target) visit(target, { Value: (_, node) => void shared.add(node) });
    let splice: Splice | undefined;
    visit(this.document, {
      Alias: (_, alias) => {
        if (!shared.has(alias.resolve(this.document))) return undefined;
        const insert = inlineText(this.literal(alias), this.style, true).replaceAll('"<<":', '<<:');
        splice = { from: startOf(alias), to: this.endOf(alias), insert };
        return visit.BREAK;
      },
    });
    return splice;
  }

  private literal(node: unknown): Data {
    if (isAlias(node)) return this.literal(node.resolve(this.document));
    if (isMap(node)) return new Map(node.items.map((pair) => [keyOf(pair), this.literal(pair.value)]));
    if (isCollection(node)) return node.items.map((item) => this.literal(item));
    const text = isScalar(node) ? String(node.value ?? '') : '';
    return isScalar(node) && node.type === 'PLAIN' && /^(null|~)$/i.test(text) ? null : text;
  }

  /** Replaces the value at an address, or adds it to the end of its map or list. */
  put(address: Address, data: Data): Splice[] | undefined {
    const entry = this.entryAt(address);
    if (entry) return this.replace(entry, data, address.length);
    const [parent, step] = [this.nodeAt(address.slice(0, -1)), address[address.length - 1]];
    if (address.length === 1 && !isCollection(parent)) return this.begin(step, data);
    if (!isCollection(parent) || isMap(parent) !== (typeof step === 'string')) return undefined;
    return parent.flow ? this.addToFlow(parent, step, data) : this.addToBlock(parent, step, data, address.length);
  }

  private begin(step: string | number, data: Data): Splice[] {
    const { source } = this.tokens;
    const lead = source === '' || source.endsWith('\n') ? '' : '\n';
    const insert = `${lead}${entryLines(step, data, this.style, 1).join('\n')}\n`;
    return [{ from: source.length, to: source.length, insert }];
  }

  private addToBlock(parent: Collection, step: string | number, data: Data, depth: number): Splice[] {
    const last = this.entry(parent, parent.items.length - 1);
    const column = this.tokens.column(last.from);
    const at = this.tokens.blockEnd(last.to, column);
    const lines = entryLines(step, data, this.style, depth);
    return [{ from: at, to: at, insert: lines.map((line) => `\n${' '.repeat(column)}${line}`).join('') }];
  }

  private addToFlow(parent: Collection, step: string | number, data: Data): Splice[] {
    const { tokens, style } = this;
    const add = (at: number, insert: string): Splice => ({ from: at, to: at, insert });
    const key = typeof step === 'string' ? `${keyText(step, style, true)}: ` : '';
    const inline = key + inlineText(data, style, true);
    if (parent.items.length === 0) {
      const inside = startOf(parent) + 1;
      return [add(inside, key ? ` ${inline}${tokens.source[inside] === '}' ? ' ' : ''}` : inline)];
    }
    const last = this.entry(parent, parent.items.length - 1);
    if (!tokens.startsLine(last.from)) return [add(last.to, `, ${inline}`)];
    const margin = tokens.margin(last.from);
    const line = `\n${margin}${style.json ? key + jsonLines(data, style, margin) : inline}`;
    const after = tokens.next(last.to);
    const comma = after.type === 'comma';
    const end = comma ? after.to : last.to;
    const at = Math.min(tokens.lineEnd(end), tokens.next(end).from);
    return comma ? [add(at, `${line},`)] : [add(last.to, ','), add(at, line)];
  }

  private replace(entry: Entry, data: Data, depth: number): Splice[] | undefined {
    const { tokens, style } = this;
    const { parent, value, to } = entry;
    if (!isNode(value)) return undefined;
    const from = startOf(value);
    const inLine = from < to && (isCollection(value) ? value.flow : !/^[|>]/.test(tokens.source[from]));
    // What was empty, or a map that becomes a list, has no layout worth keeping.
    const isFresh = childrenOf(this.literal(value)).length === 0 || (isMap(value) && Array.isArray(data));
    const grows = isMap(parent) && isFresh && needsLines(data, style, depth);
    if (!parent.flow && (!inLine || grows)) return this.replaceBlock(entry, data, depth);
    const inFlow = Boolean(parent.flow);
    const quote = /^["']/.exec(tokens.source.slice(from, to))?.[0];
    const margin = tokens.margin(entry.from);
    const text =
      typeof data === 'string'
        ? scalarText(data, style, inFlow, quote)
        : style.json && tokens.startsLine(entry.from)
          ? jsonLines(data, style, margin)
          : inlineText(data, style, inFlow);
    if (from >= to) return [{ from: to, to, insert: ` ${text}` }];
    const comments = tokens.commentsIn(from, to).map((comment) => comment.text);
    const end = inFlow ? to : tokens.lineEnd(to);
    const below = `\n${' '.repeat(tokens.column(entry.from) + 1)}`;
    const kept = comments.map((comment) => below + comment).join('') + (inFlow && comments.length > 0 ? below : '');
    return [
      { from, to, insert: text },
      { from: end, to: end, insert: kept },
    ];
  }

  /** Rewrites all that follows a key or a dash. */
  private replaceBlock(entry: Entry, data: Data, depth: number): Splice[] {
    const { tokens, style } = this;
    const sign = isMap(entry.parent) ? tokens.next(entry.from, 'map-value-ind') : tokens.next(entry.from);
    const column = tokens.column(entry.from);
    const to = tokens.blockEnd(entry.to, column);
    const comments = tokens.commentsIn(sign.to, to);
    const beside = comments[0]?.at < tokens.lineEnd(sign.to) ? ` ${comments.shift()?.text}` : '';
    const below = `\n${' '.repeat(column)}${style.indent}`;
    const steps = isMap(entry.parent) && needsLines(data, style, depth) ? childrenOf(data) : [];
    const owners = comments.map(({ at }) => this.ownerOf(entry.value, at, data));
    const above = (owner: number): string[] => comments.flatMap(({ text }, at) => (owners[at] === owner ? text : []));
    const lines =
      steps.length === 0
        ? comments.map(({ text }) => text)
        : steps.flatMap(([step, child], index) => [...above(index), ...entryLines(step, child, style, depth + 1)]);
    const inline = steps.length === 0 ? ` ${inlineText(data, style, false)}` : '';
    return [{ from: sign.to, to, insert: inline + beside + lines.map((line) => below + line).join('') }];
  }

  /** When a map by name becomes a list, a comment goes with the item that its key stood for. */
  private ownerOf(old: Node | undefined, at: number, data: Data): number {
    const pair = isMap(old) ? old.items.find((each) => at < this.tokens.lineEnd(this.endOf(each))) : undefined;
    const key = String(pair && keyOf(pair));
    const [was] = key.split('.');
    const name = writtenIn(this.literal(old), [was, 'name']) ?? was;
    return Math.max(
      0,
      childrenOf(data).findIndex(([, item]) => findName(String(dataAt(item, ['name'])), [String(name)])),
    );
  }

  /** Gives undefined for the only entry of a nested map or list, which has to be rewritten as an empty one. */
  remove(address: Address): Splice[] | undefined {
    const entry = this.entryAt(address);
    if (!entry || (entry.parent.items.length === 1 && address.length > 1)) return undefined;
    return entry.parent.flow ? this.removeFromFlow(entry) : this.removeFromBlock(entry);
  }

  private removeFromBlock({ from, to: end }: Entry): Splice[] {
    const { tokens } = this;
    const column = tokens.column(from);
    const to = tokens.blockEnd(end, column);
    const comments = tokens.commentsIn(from, to).map(({ text }) => text);
    if (comments.length > 0) return [{ from, to, insert: comments.join(`\n${' '.repeat(column)}`) }];
    // After a dash, the next key moves up to it.
    if (!tokens.startsLine(from)) return [{ from, to: to + tokens.source.slice(to).search(/\S/), insert: '' }];
    const start = tokens.lineStart(from);
    const last = to === tokens.source.length;
    return [{ from: last ? Math.max(0, start - 1) : start, to: last ? to : to + 1, insert: '' }];
  }

  private removeFromFlow({ parent, index, from, to }: Entry): Splice[] {
    const { tokens } = this;
    const isLast = index === parent.items.length - 1;
    const [start, end] = !isLast
      ? [from, this.entry(parent, index + 1).from]
      : index > 0
        ? [this.endOf(parent.items[index - 1]), to]
        : [from, tokens.next(to).type === 'comma' ? tokens.next(to).to : to];
    const below = `\n${' '.repeat(tokens.column(from) + (tokens.startsLine(from) ? 0 : 1))}`;
    const comments = tokens.commentsIn(start, end).map(({ text }) => text + below);
    const gap = comments.length > 0 && start < from ? ' ' : '';
    return [{ from: start, to: end, insert: gap + comments.join('') }];
  }

  rename(address: Address, key: string): Splice[] | undefined {
    const entry = this.entryAt(address);
    if (!entry || !isMap(entry.parent)) return undefined;
    const old = entry.parent.items[entry.index].key;
    const insert = keyText(key, this.style, Boolean(entry.parent.flow));
    return [{ from: startOf(old), to: this.endOf(old), insert }];
  }
}

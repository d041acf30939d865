import { Document, isMap, isScalar, isSeq, type Node, type Pair, parseDocument, visit, YAMLMap } from 'yaml';
import type { Game } from '../../kit/game.js';
import { findName } from '../../text/names.js';

/** Writes changes by path into a scenario's own text, so that its comments and layout survive. */

const keyOf = ({ key }: Pair): string => String(isScalar(key) ? key.value : key).trim();

/** What is left of a path after a start, in any letter case. Undefined if it starts otherwise. */
function after(start: string, path: string): string | undefined {
  return `${path}.`.toLowerCase().startsWith(`${start.toLowerCase()}.`) ? path.slice(start.length + 1) : undefined;
}

/** Whether a pair, or one under it, gives this very path. */
function gives(pair: Pair, path: string): boolean {
  const rest = after(keyOf(pair), path);
  return rest === '' || (rest !== undefined && isMap(pair.value) && pair.value.items.some((each) => gives(each, rest)));
}

class Rewriter {
  readonly document: Document;

  constructor(
    source: string | object,
    private readonly game: Game,
  ) {
    // The failsafe schema keeps every value as it was typed, as the scenario reader does.
    const text = typeof source === 'string' ? source : new Document(source).toString();
    this.document = parseDocument(text, { schema: 'failsafe' });
    if (!isMap(this.document.contents)) this.document.contents = new YAMLMap();
    // Changing a value that has an anchor would change its aliases too.
    visit(this.document, {
      Alias: (_, alias) => Object.assign(alias.resolve(this.document)?.clone() as Node, { anchor: undefined }),
    });
  }

  private node(value: unknown): Node {
    const asText = JSON.stringify(value, (_, each) => (each && typeof each === 'object' ? each : String(each)));
    return this.document.createNode(JSON.parse(asText), { flow: true });
  }

  /** Follows the keys that are there, dotted or nested, and adds one dotted key for the rest. */
  private set(map: YAMLMap, path: string, value: unknown, top = false): void {
    const pair =
      map.items.findLast((each) => gives(each, path)) ?? map.items.findLast((each) => after(keyOf(each), path));
    const rest = pair && after(keyOf(pair), path);
    if (!pair) {
      const nests = top && path.includes('.');
      const key = Object.assign(this.node(nests ? path.split('.')[0] : path), { spaceBefore: top && !map.flow });
      map.add(this.document.createPair(key, nests ? new YAMLMap() : this.node(value)));
      if (nests) this.set(map, path, value);
    } else if (!rest) pair.value = Object.assign(this.node(value), { comment: (pair.value as Node | null)?.comment });
    else if (isSeq(pair.value)) this.setMembers(pair.value.items, rest, value);
    else {
      if (!isMap(pair.value)) pair.value = new YAMLMap();
      this.set(pair.value as YAMLMap, rest, value);
    }
  }

  private setMembers(members: unknown[], path: string, value: unknown): void {
    for (const [seat, member] of [...members.entries()].reverse()) {
      if (!isMap(member)) continue;
      const given = member.items.find((each) => gives(each, 'name'))?.value;
      const name = isScalar(given) ? String(given.value) : `Seat ${seat + 1}`;
      const key = after(name, path) ?? after('*', path);
      // Removing a member must not rename those after them.
      if (!given && value === null) this.set(member, 'name', name);
      if (key === '') members.splice(seat, 1);
      else if (key !== undefined) this.set(member, key, value);
      // Setting a strategy by path clears the member's own decisions.
      if (key?.toLowerCase() === 'strategy')
        member.items = member.items.filter((each) => !findName(keyOf(each), Object.keys(this.game.decisions)));
    }
  }

  change(path: string, value: unknown): void {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      this.set(this.document.contents as YAMLMap, path, value, true);
    else for (const [key, inner] of Object.entries(value)) this.change(`${path}.${key}`, inner);
  }
}

export interface Rewrite {
  /** In order: a later one wins. */
  changes: [path: string, value: unknown][];
  /** Rules files, with the names by which the new text will find them. */
  renamed?: Record<string, string>;
}

export function rewritten(source: string | object, game: Game, { changes, renamed = {} }: Rewrite): string {
  const rewriter = new Rewriter(source, game);
  for (const [path, value] of changes) rewriter.change(path, value);
  visit(rewriter.document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string' && Object.hasOwn(renamed, scalar.value))
        scalar.value = renamed[scalar.value];
    },
  });
  return rewriter.document.toString({ lineWidth: 120 });
}

import type { Game } from '../kit/game.js';
import { type Fields, group, optional, type Setting, strategyName } from '../kit/settings.js';
import { baseOf } from '../mechanics/extend.js';
import { findName, slipOf, unknownName } from '../text/names.js';
import { counted } from '../text/numbers.js';
import { entriesOf, type Input, itemsOf, refuse } from './input.js';
import { everyWrite, merge, type Plain, splitKey, type Write } from './merge.js';
import { readKey, readName, readYesNo } from './values.js';

/** A variant's settings while layers of changes are laid on them. What is absent takes its default afterwards. */
export interface Draft {
  ruleset: string;
  extends?: string;
  rules: Plain;
  strategies: Record<string, Plain>;
  members: (Plain & { name: string })[];
  policy: Plain;
  start?: Plain;
  /** Everything set so far, oldest first, so that an error can point at its cause. */
  writes: Write[];
}

export const ROOTS = ['ruleset', 'rules', 'members', 'strategies', 'policy', 'start'];
/** Marks a member whom a map adds. An unknown name alone is more often a slip of the keys. */
export const NEW = 'new';
const MOST_STRATEGIES = 200;

type Shapes = Record<'rules' | 'policy' | 'start' | 'member' | 'strategy', Setting & { fields: Fields }>;

const shapes = new WeakMap<Game, Shapes>();

const takenName = (name: string): string => `each member needs a name of their own, and "${name}" is taken.`;

/** A game's declarations, gathered under the keys that a scenario gives them. */
export function shapesOf(game: Game): Shapes {
  if (!shapes.has(game)) shapes.set(game, gather(game));
  return shapes.get(game) as Shapes;
}

function gather(game: Game): Shapes {
  const shape = (meaning: string, fields: Fields): Setting & { fields: Fields } => ({
    ...group(meaning, fields),
    fields,
  });
  const strategy = (meaning: string): Setting => optional(strategyName({ besides: [], meaning }));
  const decisions = Object.fromEntries(
    Object.entries(game.decisions).map(([name, decision]) => [name, optional(decision)]),
  );
  return {
    rules: shape('Changes to the ruleset: maps merge, lists replace, null removes a row', game.rules),
    policy: shape('What the members decide together', game.policy),
    start: shape('Where a career that is under way stands. Whatever is left out starts as usual', game.start ?? {}),
    member: shape('A member', { ...game.member, strategy: strategy('How they play'), ...decisions }),
    strategy: shape('A strategy', { extends: strategy('The strategy that this one changes'), ...decisions }),
  };
}

/** The changes of one layer: the file, `--set`, a variant or a sweep's value. */
class Layer {
  readonly writes: Write[] = [];
  /** The strategies from earlier layers. */
  private readonly inherited: string[];
  private readonly shapes: Shapes;
  private readonly newNames = new Map<string, Input>();
  private newest: Input | undefined;

  constructor(
    private readonly game: Game,
    public draft: Draft,
    private readonly isOwn: boolean,
  ) {
    this.shapes = shapesOf(game);
    this.inherited = Object.keys(draft.strategies);
  }

  change(key: string, value: Input): void {
    const [typed, input] = splitKey(key, value);
    const root = findName(typed, ROOTS) ?? this.unknownRoot(key, input);
    const { draft, shapes, writes } = this;
    if (root === 'ruleset') writes.push({ path: root, value: draft.ruleset, place: input.place });
    else if (root === 'start' && !this.game.start)
      refuse(input, `the game "${this.game.name}" always starts afresh. Delete "start".`);
    else if (root === 'start' && input.value === null) {
      writes.push({ path: root, value: null, place: input.place });
      this.draft = { ...draft, start: undefined };
    } else if (root === 'rules' || root === 'policy' || root === 'start') {
      this.draft = { ...draft, [root]: merge(shapes[root], draft[root], input, root, writes) };
    } else if (root === 'strategies') for (const entry of entriesOf(input)) this.changeStrategy(...splitKey(...entry));
    else if (input.value instanceof Map)
      for (const entry of this.seatNewcomers([...input.value])) this.changeMembers(...entry);
    else this.replaceMembers(input);
  }

  private unknownRoot(key: string, input: Input): never {
    const [head] = key.split('.');
    if (findName(head, ['careers', 'seed']))
      refuse(input, `all variants share the ${head}. Set it at the top of the file, or with --${head}.`);
    if (findName(head, ['mechanics']))
      refuse(
        input,
        'all variants share the mechanics. Switch one off with rules.NAME.enabled, or change its settings with rules.NAME.SETTING.',
      );
    for (const root of ['rules', 'policy'] as const) {
      if (findName(head, Object.keys(this.game[root])))
        refuse(input, `unknown path "${key}". Did you mean "${root}.${key}"?`);
    }
    return readKey(head, input, ROOTS, 'path') as never;
  }

  private changeStrategy(typed: string, input: Input): void {
    const { strategies } = this.draft;
    if (findName(typed, [...Object.keys(this.game.strategies), 'inherit'])) {
      refuse(input, `"${typed}" is built in. Give yours another name, with "extends: ${typed}".`);
    }
    const known = findName(typed, Object.keys(strategies));
    const name = known ?? readName({ ...input, value: typed });
    const meant = known ? undefined : slipOf(name, this.inherited);
    if (meant)
      refuse(input, `there is no strategy "${name}". Did you mean "${meant}"? A new one needs a name less like it.`);
    if (Object.keys(strategies).length >= MOST_STRATEGIES)
      refuse(input, `a scenario may have ${MOST_STRATEGIES} strategies.`);
    const merged = merge(
      this.shapes.strategy,
      known ? strategies[known] : {},
      input,
      `strategies.${name}`,
      this.writes,
    );
    this.draft = { ...this.draft, strategies: { ...strategies, [name]: merged as Plain } };
  }

  private replaceMembers(input: Input): void {
    const items = itemsOf(input);
    const [fewest, most] = this.game.seats;
    if (items.length < fewest || items.length > most)
      refuse(input, `list ${fewest} to ${most} members, not ${items.length}.`);
    this.writes.push({ path: 'members', value: undefined, place: input.place });
    const members: Draft['members'] = [];
    for (const item of items) {
      if (typeof item.value === 'string' && item.value) refuse(item, `write each member as { name: ${item.value} }.`);
      const entries = entriesOf(item);
      const named = entries.find(([key]) => findName(key, ['name']));
      const name = named ? readName(named[1]) : `Seat ${members.length + 1}`;
      if (
        name === '*' ||
        findName(
          name,
          members.map((member) => member.name),
        )
      )
        refuse(item, takenName(name));
      for (const [key, value] of entries)
        readKey(key.split('.')[0], value, ['name', ...Object.keys(this.shapes.member.fields)]);
      const fields = { ...item, value: new Map(entries.filter((entry) => entry !== named)) };
      this.writes.push({ path: `members.${name}`, value: undefined, place: item.place });
      members.push({ ...(merge(this.shapes.member, {}, fields, `members.${name}`, this.writes) as Plain), name });
    }
    this.draft = { ...this.draft, members };
  }

  /** Seats those marked `new: true` first, so that "*" covers them wherever it stands. Gives the other changes. */
  private seatNewcomers(entries: [string, Input][]): [string, Input][] {
    return entries.flatMap(([key, input]): [string, Input][] => {
      // A name may hold dots. So a key with fields of its own is all name, unless it starts with a member's.
      const isAllName = input.value instanceof Map && this.memberIn(key) === undefined;
      const [name, fields] = splitKey(key, input, isAllName ? key : undefined);
      const own = fields.value instanceof Map ? [...fields.value] : [];
      const [, mark] = own.find(([field]) => findName(field, [NEW])) ?? [];
      // A mechanic may be called "new", and so may a setting of a user's own game.
      const { member, decisions } = baseOf(this.game);
      if (typeof mark?.value !== 'string' || findName(NEW, Object.keys({ ...member, ...decisions })))
        return [[key, input]];
      if (readYesNo(mark)) this.seat(readName({ ...input, value: name }), mark);
      return [[name, { ...fields, value: new Map(own.filter(([, field]) => field !== mark)) }]];
    });
  }

  private seat(name: string, mark: Input): void {
    const { members } = this.draft;
    if (!this.isOwn) refuse(mark, 'a member can be added only in the scenario\'s own "members". Here, list them all.');
    if (findName(name, ['*', ...members.map((member) => member.name)])) refuse(mark, takenName(name));
    this.newest = mark;
    this.writes.push({ path: `members.${name}`, value: undefined, place: mark.place });
    this.draft = { ...this.draft, members: [...members, { name }] };
  }

  /** The member whose name a key starts with. A name may hold dots, so the longest that fits is the one meant. */
  private memberIn(key: string): string | undefined {
    return ['*', ...this.draft.members.map((member) => member.name)]
      .filter((each) => `${key}.`.toLowerCase().startsWith(`${each.toLowerCase()}.`))
      .sort((a, b) => b.length - a.length)[0];
  }

  private changeMembers(key: string, value: Input): void {
    const names = this.draft.members.map((member) => member.name);
    const name = this.memberIn(key);
    const adding = this.isOwn ? ` To add a member, give them "${NEW}: true".` : '';
    if (name === undefined) refuse(value, unknownName('member', key.split('.')[0], names) + adding);
    const [, input] = splitKey(key, value, name);
    if (input.value === '')
      refuse(input, 'this member has nothing after them. Give their changes, or write null to remove them.');
    const members = this.draft.members.flatMap((member) => {
      if (name !== '*' && member.name !== name) return [member];
      if (input.value !== null) return [this.changeMember(member, input)];
      this.writes.push({ path: `members.${member.name}`, value: null, place: input.place });
      return [];
    });
    if (members.length < this.game.seats[0])
      refuse(input, `this leaves ${counted(members.length, 'member')}, and the game needs ${this.game.seats[0]}.`);
    this.draft = { ...this.draft, members };
  }

  private changeMember(member: Draft['members'][number], input: Input): Draft['members'][number] {
    const path = `members.${member.name}`;
    const entries = entriesOf(input);
    const named = entries.find(([key]) => findName(key, ['name']));
    if (named && !this.isOwn) refuse(named[1], 'a member can be renamed only in the scenario\'s own "members".');
    if (named) this.newNames.set(member.name, named[1]);
    const fields = { ...input, value: new Map(entries.filter((entry) => entry !== named)) };
    const before = this.writes.length;
    const changed = {
      ...(merge(this.shapes.member, member, fields, path, this.writes) as Plain),
      name: member.name,
    } as typeof member;
    if (!this.writes.slice(before).some((write) => write.path === `${path}.strategy`)) return changed;
    return this.cleared(this.game.decisions, changed, path, input.place) as typeof member;
  }

  /** New names come last, so that the layer's own keys all go by the old ones. So does the count, as some may have left. */
  finish(): void {
    const [{ length }, [, most]] = [this.draft.members, this.game.seats];
    if (this.newest && length > most) refuse(this.newest, `this makes ${length} members, and the game takes ${most}.`);
    const old = this.draft.members.map(({ name }) => name);
    const names = old.map((name) => (this.newNames.has(name) ? readName(this.newNames.get(name) as Input) : name));
    for (const [seat, name] of names.entries()) {
      const given = this.newNames.get(old[seat]);
      if (given && findName(name, ['*', ...names.toSpliced(seat, 1)])) refuse(given, takenName(name));
    }
    for (const write of this.writes) {
      const seat = old.findIndex((name) => write.path.startsWith(`members.${name}.`));
      if (seat >= 0) write.path = `members.${names[seat]}${write.path.slice(`members.${old[seat]}`.length)}`;
    }
    this.draft = { ...this.draft, members: this.draft.members.map((each, seat) => ({ ...each, name: names[seat] })) };
  }

  /** A new strategy clears inline decisions, but not those that come with it. */
  private cleared(decisions: Fields, values: Plain, path: string, place: Input['place']): Plain {
    const kept = { ...values };
    for (const [decision, setting] of Object.entries(decisions)) {
      const at = `${path}.${decision}`;
      if (kept[decision] === undefined) continue;
      if (setting.kind === 'group') kept[decision] = this.cleared(setting.fields, kept[decision] as Plain, at, place);
      else if (!this.writes.some((write) => write.path === at)) {
        this.writes.push({ path: at, value: undefined, dropped: kept[decision], place });
        kept[decision] = undefined;
      }
    }
    return kept;
  }
}

/**
 * Lays changes, keyed by path, on a draft. `ruleset` is only noted: the caller chose it before starting the draft.
 * Variants are compared member by member, so only the file itself may rename or add one.
 */
export function change(
  game: Game,
  draft: Draft,
  changes: [string, Input][],
  isOwn = false,
): { draft: Draft; writes: Write[] } {
  const layer = new Layer(game, draft, isOwn);
  for (const [key, input] of changes) layer.change(key, input);
  if (isOwn) layer.finish();
  return { draft: { ...layer.draft, writes: [...draft.writes, ...everyWrite(layer.writes)] }, writes: layer.writes };
}

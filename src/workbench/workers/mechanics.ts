import { KIT_OF } from '../../kit/assemble.js';
import type { Game } from '../../kit/game.js';
import { CAREER_ENDS } from '../../kit/play/moment.js';
import { variablesFor } from '../../kit/vocabulary.js';
import { mechanicsIn } from '../../mechanics/extend.js';
import { type Address, childrenOf, type Data } from '../../scenario/edit/data.js';
import { fieldOf, keyIn, sectionOf } from '../../scenario/edit/paths.js';
import { readable } from '../../scenario/edit/text.js';
import { findName } from '../../text/names.js';
import type { Control, Group } from '../controls/control.js';
import type { MechanicForm, MechanicOutline, MomentOutline, Step } from '../controls/mechanic.js';
import { labelOf } from './groups.js';
import type { Mistake } from './messages.js';
import type { Reading } from './reading.js';
import { writtenBox } from './written-box.js';

/** A scenario's mechanics as controls. Their forms are made from the text as written, mistakes and all. */

const KEY_WORDS: Record<string, string> = {
  if: 'If',
  do: 'Then',
  else: 'Otherwise',
  each: 'For each member, called',
  choose: 'For one member, called',
  where: 'For whom',
  most: 'With the most',
  repeat: 'This many times',
  while: 'While',
  move: 'Move',
  from: 'From',
  to: 'To',
  shuffle: 'Shuffle',
  say: 'Say',
  end: 'End the career as',
};

const PARTS: [keys: string[], meaning: string, main: string, kind: Control['kind']][] = [
  [['settings'], "A setting's usual value", 'default', 'amount'],
  [['counters', 'shared'], 'A counter that all share, and where it starts', 'start', 'amount'],
  [['counters', 'member'], 'A counter for each member, and where it starts', 'start', 'amount'],
  [['decisions'], 'What each member answers, unless told otherwise', 'default', 'formula'],
  [['policy'], 'What they answer together, unless told otherwise', 'default', 'formula'],
];

const NUMBERS: [key: string, kind: Control['kind'], meaning: (name: unknown) => string][] = [
  ['tables', 'lookup', (name) => `Each row is where it starts, and then its value. ${name}(x) looks x up`],
  [
    'decks',
    'deck',
    (name) =>
      `Its cards, one by one, or each with its copies, as in "0: 2, 3: 8". draw(${name}) takes one, until all are drawn`,
  ],
];

const momentsByGame = new WeakMap<Game, MomentOutline[]>();

export function momentsOf(game: Game): MomentOutline[] {
  const { declarations, blueprint } = KIT_OF.get(game) ?? {};
  if (!declarations) return [];
  const ending = blueprint?.isOpen ? 'over' : declarations.endings[0]?.name;
  const moments =
    momentsByGame.get(game) ??
    declarations.moments
      .filter(({ info }) => !info.table)
      .map(({ name, info }): MomentOutline => {
        const variables = Object.entries(variablesFor(declarations, info));
        const words = variables.map(([word, { meaning }]): [string, string] => [word, meaning]);
        return {
          name,
          comes: info.comes,
          isOfMember: info.about === 'member',
          ending: name === CAREER_ENDS.name ? undefined : ending,
          words,
        };
      });
  momentsByGame.set(game, moments);
  return moments;
}

function formOf(address: Address, data: Data, mistakes: Mistake[]): MechanicForm {
  const reasonAt = (at: Address): string | undefined =>
    mistakes.find((each) => String(each.address) === String(at))?.reason;
  const box = (at: Address, value: Data | undefined, label: string, meaning = ''): Control =>
    writtenBox(at, typeof value === 'string' ? value : '', mistakes, { label, meaning });
  const under = (keys: string[]): [Address, Data | undefined] =>
    keys.reduce<[Address, Data | undefined]>(
      ([at, inner], key) => [[...at, keyIn(inner, key) ?? key], fieldOf(inner, key)],
      [address, data],
    );
  const stepsOf = (at: Address, list: Data | undefined): Step[] => {
    const items: [Address, Data][] = Array.isArray(list)
      ? list.map((item, place) => [[...at, place], item])
      : list
        ? [[at, list]]
        : [];
    return items.map(([own, action]) => {
      if (!(action instanceof Map)) return { address: own, parts: [box(own, action, 'Do')] };
      const parts = [...action].map(([key, value]) => {
        const label = KEY_WORDS[findName(key, Object.keys(KEY_WORDS)) ?? ''] ?? key;
        const inner = [...own, key];
        return findName(key, ['do', 'else'])
          ? { address: inner, label, steps: stepsOf(inner, value) }
          : box(inner, value, label);
      });
      return { address: own, parts, reason: reasonAt(own) };
    });
  };
  const parts = PARTS.flatMap(([keys, meaning, main, kind]) => {
    const [at, entries] = under(keys);
    return childrenOf(entries).flatMap(([name, value]): MechanicForm['parts'] => {
      const key = keyIn(value, main);
      const control = box(
        key ? [...at, name, key] : [...at, name],
        key ? fieldOf(value, main) : value,
        String(name),
        meaning,
      );
      const listing = keyIn(value, 'choices');
      // A mistake in the part as a whole, or in a key that has no box, is shown at its main box.
      const found = mistakes.find(
        ({ address: blamed = [] }) =>
          [...at, name].every((step, depth) => step === blamed[depth]) &&
          !(listing && blamed[at.length + 1] === listing),
      );
      const mistake = found && { reason: found.reason };
      const part = { address: [...at, name], control: { ...control, kind, mistake }, owner: keys[1] };
      if (!listing) return [part];
      const address = [...at, name, listing];
      const about = { label: `Choices of ${name}`, meaning: 'The words that it may give, parted by commas' };
      const choices = writtenBox(address, fieldOf(value, listing), mistakes, { ...about, kind: 'choices' });
      return [part, { address, control: choices }];
    });
  });
  const numbers = NUMBERS.flatMap(([key, kind, meaning]) => {
    const [at, entries] = under([key]);
    return childrenOf(entries).map(([name, value]) => ({
      address: [...at, name],
      control: writtenBox([...at, name], value, mistakes, { label: String(name), kind, meaning: meaning(name) }),
    }));
  });
  const [when, moments] = under(['when']);
  return {
    address,
    says: { ...box(...under(['says']), 'The rule in words'), kind: 'text' },
    parts: [...parts, ...numbers],
    when: childrenOf(moments).map(([name, list]) => ({
      address: [...when, name],
      label: String(name),
      steps: stepsOf([...when, name], list),
      reason: typeof list === 'string' && list !== '' ? undefined : reasonAt([...when, name]),
    })),
  };
}

/** Those that the game offers, then the scenario's own. `groups` are the groups of its rules. */
export function mechanicsOf(
  { scenario: { game, cells }, written, mistakes }: Reading,
  groups: Group['items'],
): MechanicOutline[] {
  const section = written ? sectionOf(written, 'mechanics') : [];
  const read = mechanicsIn(game);
  const present = childrenOf(written?.at(section)).map(([key, data]): MechanicOutline => {
    const name = String(key);
    const group = groups.find(({ path }) => path[1] === name) as Group | undefined;
    const own = mistakes.filter(({ address = [] }) => address[0] === section[0] && address[1] === name);
    return {
      name,
      label: labelOf(name),
      says: read.find((each) => each.name === name)?.says,
      isPresent: true,
      isOn: Object(cells[0].setup.rules[name]).enabled !== false,
      settings: group?.items ?? [],
      form: typeof data === 'string' && data !== '' ? undefined : formOf([...section, name], data, own),
      reason: own[0]?.reason,
    };
  });
  const offered = Object.entries(game.mechanics ?? {})
    .filter(
      ([name]) =>
        !findName(
          name,
          present.map((each) => each.name),
        ),
    )
    .map(
      ([name, text]): MechanicOutline => ({
        name,
        label: labelOf(name),
        says: saysOf(text),
        isPresent: false,
        isOn: false,
        settings: [],
      }),
    );
  // One that is switched on keeps its place in the list.
  const order = [...Object.keys(game.mechanics ?? {}), ...present.map(({ name }) => name)];
  const place = ({ name }: MechanicOutline): number => order.indexOf(name);
  return [...present, ...offered].sort((a, b) => place(a) - place(b));
}

const said = new Map<string, string>();

function saysOf(text: string): string {
  if (!said.has(text)) said.set(text, String(fieldOf(readable(text)?.data, 'says') ?? ''));
  return said.get(text) as string;
}

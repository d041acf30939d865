import { type Address, type Data, toData } from '../../scenario/edit/data.js';
import { memberKeys } from '../../scenario/edit/members.js';
import { keyIn, namedChildren, removeAt, sectionOf } from '../../scenario/edit/paths.js';
import { InputError } from '../../text/problem.js';
import type { Edit } from '../state/session.js';
import { inTurn, setting } from './edits.js';
import type { MechanicForm, MechanicOutline, MomentOutline } from './mechanic.js';

/** What the controls of mechanics do to a scenario's text. */

export function addMechanic(name: string, definition: Data): Edit {
  return (text) => {
    const section = sectionOf(text, 'mechanics');
    if (keyIn(text.at(section), name)) throw new InputError(`there is a rule "${name}" already. Choose another name.`);
    return text.put([...section, name], definition);
  };
}

/** One that is switched off keeps its settings. */
export function switchMechanic({ name, isPresent }: MechanicOutline, on: boolean): Edit {
  return isPresent ? setting(['rules', name, 'enabled'], on ? undefined : 'false') : addMechanic(name, 'builtin');
}

/** Its settings and decisions go with it. What a variant or a claim says of it stays, and so keeps it. */
export function removeMechanic(name: string): Edit {
  return (text, ground) => {
    const members = sectionOf(text, 'members');
    const players = ['*', ...memberKeys(text, ground.cast)];
    const unplayed = players.reduce((each, player) => removeAt(each, members, [player, name], 0), text);
    const strategies = namedChildren(text.at(sectionOf(text, 'strategies'))).map((each) => [
      'strategies',
      each.name.split('.')[0],
    ]);
    const owners = [['rules'], ['policy'], ['mechanics'], ...strategies];
    return inTurn(...owners.map((owner) => setting([...owner, name], undefined)))(unplayed, ground);
  };
}

/** A lone action becomes a list when it gets a second. */
export function addStep(block: Address, action: unknown): Edit {
  return (text) => {
    const old = text.at(block);
    return old && !Array.isArray(old) ? text.put(block, [old, toData(action)]) : text.append(block, toData(action));
  };
}

/** Each kind of action, as an example that is sound at this moment, for the reader to change. */
export function exampleSteps({ parts }: MechanicForm, moment: MomentOutline | undefined): Record<string, unknown> {
  const counter = parts.find(({ owner }) => owner === 'shared' || (owner === 'member' && moment?.isOfMember));
  const [table, deck] = ['lookup', 'deck'].map(
    (kind) => parts.findLast(({ control }) => control.kind === kind)?.control,
  );
  const say = { say: 'Something happens.' };
  return {
    'Change a value': counter ? `${counter.control.label} += 1` : 'let luck = d6',
    ...(table && { 'Look a number up in a table': `let found = ${table.label}(d6)` }),
    ...(deck && { 'Draw a card': `let drawn = draw(${deck.label})` }),
    'If a test holds': { if: 'd20 <= 10', do: [say], else: [{ say: 'Nothing happens.' }] },
    'For each member': { each: 'one', where: 'true', do: [say] },
    'For one member': { choose: 'chosen', most: 'd20', do: [say] },
    'Several times': { repeat: '2', do: [say] },
    'Say something in a replay': say,
    ...(moment?.ending && { 'End the career': { end: moment.ending } }),
  };
}

export const PART_KINDS: Record<string, { keys: string[]; value: unknown }> = {
  'A setting, which gets a slider': { keys: ['settings'], value: '1' },
  'A counter for each member': { keys: ['counters', 'member'], value: '0' },
  'A counter that all share': { keys: ['counters', 'shared'], value: '0' },
  'A decision that each member makes': { keys: ['decisions'], value: 'true' },
  'A decision among several words': { keys: ['decisions'], value: { default: 'this', choices: ['this', 'that'] } },
  'A table, to look numbers up in': { keys: ['tables'], value: { 1: 0, 4: 1, 6: 2 } },
  'A deck of numbers, to draw from': { keys: ['decks'], value: [2, 1, 0, -1] },
};

export function addUnder(mechanic: Address, keys: string[], value: unknown): Edit {
  return (text) => {
    const address = [...mechanic];
    for (const key of keys) address.push(keyIn(text.at(address), key) ?? key);
    if (text.at(address) !== undefined) throw new InputError(`this rule has "${keys.at(-1)}" already.`);
    return text.put(address, toData(value));
  };
}

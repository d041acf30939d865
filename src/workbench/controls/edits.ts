import { setPath } from '../../scenario/edit/changes.js';
import { type Data, toData, withValue } from '../../scenario/edit/data.js';
import { addMember, memberNames, renameMember, takenNames } from '../../scenario/edit/members.js';
import { nameOf, sectionOf } from '../../scenario/edit/paths.js';
import { findName } from '../../text/names.js';
import type { Edit } from '../state/session.js';
import type { Control } from './control.js';

/** What the controls do to a scenario's text. */

export function setting(path: string[], value: Data | undefined): Edit {
  return (text, ground) => setPath(text, ground, path, value);
}

export function inTurn(...edits: Edit[]): Edit {
  return (text, ground) => edits.reduce((each, edit) => edit(each, ground), text);
}

/** A member is found by their seat, as the control may not have heard of their new name yet. */
export function controlEdit({ path, seat, address }: Control, value: Data | undefined): Edit {
  return (text, ground) => {
    if (address) return value === undefined ? text.remove(address) : text.put(address, value);
    if (seat === undefined) return setPath(text, ground, path, value);
    const name = memberNames(text, ground.cast)[seat];
    if (path[2] === 'name') return renameMember(text, ground.cast, name, String(value ?? ''));
    return setPath(text, ground, path.with(1, name), value);
  };
}

export function unusedName(stem: string, taken: string[]): string {
  let number = 1;
  while (findName(`${stem}${number}`, taken)) number++;
  return `${stem}${number}`;
}

/** The newcomer starts as the member of the game's cast who has that seat. */
export const addNewcomer: Edit = (text, { cast }) => {
  const names = memberNames(text, cast);
  const model = cast.members[names.length % cast.members.length];
  const [name, taken] = [nameOf(model, names.length), takenNames(text, cast)];
  return addMember(
    text,
    cast,
    withValue(model, ['name'], findName(name, taken) ? unusedName('Newcomer ', taken) : name),
  );
};

export function addClaim(claim: Record<string, unknown>): Edit {
  return (text) => text.append(sectionOf(text, 'claims'), toData(claim));
}

export function removeClaim(place: number): Edit {
  return (text) => text.prune([...sectionOf(text, 'claims'), place]);
}

export function removeVariant(name: string): Edit {
  return (text) => text.prune([...sectionOf(text, 'variants'), name]);
}

import type { Owner } from '../kit/declarations.js';
import type { ListedName, Moments } from './moments.js';

/** A game's moments as tables of text. `typed` marks up a name. */
export function momentTables(
  { moments, variables }: Moments,
  typed = (name: string): string => name,
): { columns: string[]; rows: string[][] }[] {
  const whose = (owner: Owner): string => (owner === 'member' ? 'a member' : 'everyone');
  const names = (all: ListedName[], changes: boolean): string =>
    all.flatMap((each) => (each.changes === changes ? [typed(each.name)] : [])).join(', ');
  const facts = new Map(moments.flatMap((each) => each.names).map((each) => [each.name + each.meaning, each]));
  return [
    {
      columns: ['Moment', 'About', 'Comes', 'Also reads', 'Also changes'],
      rows: moments.map(({ name, about, comes, names: own }) => [
        ...[typed(name), whose(about), comes],
        ...[false, true].map((changes) => names(own, changes)),
      ]),
    },
    {
      columns: ['At any moment', 'Of', 'Can be changed', 'Meaning'],
      rows: variables.map(({ name, of, changes, meaning }) => [typed(name), whose(of), changes ? 'yes' : '', meaning]),
    },
    {
      columns: ['At some moments', 'Meaning'],
      rows: [...facts.values()].map(({ name, meaning, type }) => [
        typed(name),
        type === 'member' ? `${meaning}. A member, as in ${typed(`${name}.seat`)}` : meaning,
      ]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

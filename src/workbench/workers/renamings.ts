import { type Data, dataAt, leavesOf } from '../../scenario/edit/data.js';
import { nameOf } from '../../scenario/edit/paths.js';

/** Tells who is who in two lists of members, of which some may have left, joined or taken new names. */

function likeness(before: Data, now: Data): number {
  return leavesOf(before).filter(([address, value]) => dataAt(now, address) === value).length;
}

/**
 * Members keep their order, so a new name stands for one that is gone only if the same people sit before both. Where
 * several could, it is the one whose settings are most alike, and then the nearest.
 */
export function renamings(before: Data[], now: Data[]): [from: string, to: string][] {
  const [oldNames, names] = [before, now].map((members) => members.map(nameOf));
  const unmatched = (own: string[], others: string[]): { seat: number; behind: number }[] =>
    own.flatMap((name, seat) =>
      others.includes(name) ? [] : { seat, behind: own.slice(0, seat).filter((each) => others.includes(each)).length },
    );
  const candidates = unmatched(oldNames, names)
    .flatMap(({ seat: from, behind }) =>
      unmatched(names, oldNames)
        .filter((each) => each.behind === behind)
        .map(({ seat: to }) => ({ from, to, alike: likeness(before[from], now[to]) })),
    )
    .sort((a, b) => b.alike - a.alike || Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
  const chosen: typeof candidates = [];
  for (const pair of candidates)
    if (chosen.every(({ from, to }) => (from - pair.from) * (to - pair.to) > 0)) chosen.push(pair);
  return chosen.sort((a, b) => a.from - b.from).map(({ from, to }) => [oldNames[from], names[to]]);
}

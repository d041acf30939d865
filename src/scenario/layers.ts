import { overlaps } from '../kit/paths.js';
import { listed } from '../text/names.js';
import { InputError } from '../text/problem.js';
import type { Write } from './merge.js';

/** Where `--set`, a variant and the sweep meet, nothing may lose silently. */

function undoes(later: Write, { path, value }: Write): boolean {
  return overlaps(path, later.path) && (value !== undefined || path.startsWith(later.path));
}

const isMemberRemoved = ({ path, value }: Write, lost: Write): boolean =>
  value === null && path.startsWith('members.') && path !== lost.path;

function overriddenWarnings(variant: string, overrides: Write[], own: Write[]): string[] {
  return overrides.flatMap((lost) => {
    const winner = own.find((write) => undoes(write, lost) && !isMemberRemoved(write, lost));
    if (!winner) return [];
    return winner.path === 'members'
      ? `Variant "${variant}" lists its own members, so --set ${lost.place.key} does not change them.`
      : `Variant "${variant}" sets ${lost.path} too, so --set does not change it there.`;
  });
}

function droppedWarnings(who: string, writes: Write[]): string[] {
  const dropped = writes.filter((write) => write.dropped !== undefined);
  if (dropped.length === 0) return [];
  const named = listed(dropped.map(({ path, dropped }) => `${path} (${dropped})`));
  return [`${who} sets a new strategy, which drops ${named}. Give each again there to keep it, or null to drop it.`];
}

/** Refuses a sweep that undoes another layer, and gives warnings of what else is lost. */
export function checkLayers(variant: string, [overrides, own, ...swept]: Write[][]): string[] {
  swept.forEach((writes, index) => {
    const rivals = {
      '--set': overrides,
      [`variant "${variant}"`]: own,
      'another swept path': swept.slice(0, index).flat(),
    };
    for (const write of writes) {
      for (const [rival, earlier] of Object.entries(rivals)) {
        const lost = earlier.find((each) => undoes(write, each));
        if (lost)
          throw new InputError(
            `the sweep would undo ${rival}, which also sets ${lost.path}. Set it in one place.`,
            write.place,
          );
      }
    }
  });
  return [
    ...overriddenWarnings(variant, overrides, own),
    ...droppedWarnings('--set', overrides),
    ...droppedWarnings(`Variant "${variant}"`, own),
    ...droppedWarnings('The sweep', swept.flat()),
  ];
}

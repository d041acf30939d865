import type { Game } from '../../kit/game.js';
import { valueAt } from '../../kit/paths.js';
import type { PlainSetup } from '../../scenario/setup.js';
import { tablesIn } from '../../scenario/sheets/table-sheet.js';
import { listed } from '../../text/names.js';
import { some } from '../wording.js';

const MOST_NAMED = 8;

/** The tables that have lost most of their rows for others. Each is one change, and not one for every cell. */
export function replacedTables(game: Game, before: PlainSetup, after: PlainSetup): { path: string; words: string }[] {
  return tablesIn(game.rules).flatMap(([path, { meaning }]) => {
    const [old, now] = [before, after].map((setup) => Object.keys(Object(valueAt(setup, path))));
    const kept = now.filter((row) => old.includes(row)).length;
    if (kept === now.length || kept * 2 >= old.length) return [];
    return { path, words: `replace "${meaning}" with the rows ${listed(some(now, MOST_NAMED))}` };
  });
}

export const isOutside = (tables: { path: string }[], path: string): boolean =>
  !tables.some((table) => path.startsWith(`${table.path}.`));

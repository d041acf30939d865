import type { Game, Setup } from '../kit/game.js';
import { compileSetup, type PlainSetup } from '../scenario/setup.js';
import type { GroupCell } from './group.js';

/**
 * A search plays one setup in many groups. A game keeps what it has worked out for a compiled setup, but a worker is
 * sent a new copy each time, and so must be told that it is the same.
 */

/** Room for a step each way of every setting of a large game. */
const MOST_KEPT = 600;

const keys = new WeakMap<PlainSetup, number>();
let lastKey = 0;
/** By key, the longest unused first. */
const kept = new Map<number, Setup>();

/** The same cell, marked as one that will come again. */
export function recurring(cell: GroupCell): GroupCell {
  if (!keys.has(cell.setup)) keys.set(cell.setup, ++lastKey);
  return { key: keys.get(cell.setup), ...cell };
}

export function liveSetup(game: Game, { setup, key }: GroupCell): Setup {
  if (key === undefined) return compileSetup(game, setup);
  const live = kept.get(key) ?? compileSetup(game, setup);
  kept.delete(key);
  kept.set(key, live);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as number);
  return live;
}

export function forgetSetups(): void {
  kept.clear();
}

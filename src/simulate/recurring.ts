import type { Game, Setup } from '../kit/game.js';
import { compileSetup, type PlainSetup } from '../scenario/setup.js';
import type { Group, GroupCell } from './group.js';

/**
 * A search plays one setup in many groups. A game keeps what it has worked out for a compiled setup, but a worker is
 * sent a new copy each time, and so must be told that it is the same.
 */

/** Room for a step each way of every setting of a large game. */
const MOST_KEPT = 600;

const keys = new WeakMap<PlainSetup, number>();
let lastKey = 0;
/** The longest unused come first. */
const kept = new Map<string, Setup>();

/** The same cell, marked as one that will come again. */
export function recurring(cell: GroupCell): GroupCell {
  if (!keys.has(cell.setup)) keys.set(cell.setup, ++lastKey);
  return { key: keys.get(cell.setup), ...cell };
}

/** A program that is lent for a setup may keep only the metrics wanted then, so those are part of what is the same. */
export function liveSetup(game: Game, { only }: Group, cell: GroupCell): Setup {
  const { setup } = cell;
  if (cell.key === undefined) return compileSetup(game, setup);
  const key = `${cell.key} ${only}`;
  const live = kept.get(key) ?? compileSetup(game, setup);
  kept.delete(key);
  kept.set(key, live);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return live;
}

export function forgetSetups(): void {
  kept.clear();
}

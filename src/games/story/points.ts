import type { Line } from '../../kit/index.js';
import { poolOf } from './character.js';
import { ask, body, type Character, legend, soul, story, tragedy } from './party.js';
import type { Realm } from './traits.js';

/** Paying with pool, Story, Legend and Tragedy points. */

/** An aid, as formulas see it. */
export type Offer = { gain: number; price: number; pool: number };

export function canAfford(character: Character, price: number): boolean {
  return character.story + character.legend >= price;
}

/**
 * Legend points go first, because they come back. Then go Story points, on the line given, and Tragedy covers what is
 * still owing. Gives the Story points spent.
 */
export function pay(character: Character, price: number, line: Line): number {
  const legendPoints = legend.spent.take(character, price);
  const storyPoints = line.take(character, price - legendPoints);
  tragedy.taken.give(character, price - legendPoints - storyPoints);
  return storyPoints;
}

export function willExert(character: Character, offer: Offer): boolean {
  return offer.pool >= Math.max(1, offer.price) && ask.exert(character, character.career.task.offers, offer);
}

export function willSpend(character: Character, offer: Offer): boolean {
  const { offers } = character.career.task;
  if (!ask.spend(character, offers, offer)) return false;
  return canAfford(character, offer.price) || ask.borrow(character, offers, offer);
}

/** Pays for an aid from a realm's pool, if it can and the player will. */
export function exert(character: Character, realm: Realm, gain: number, price: number): boolean {
  if (!willExert(character, { gain, price, pool: poolOf(character, realm) })) return false;
  if (realm === 'body') body.effort.take(character, price);
  else soul.effort.take(character, price);
  return true;
}

/** Pays for an aid in Story points or their like, if the player will. `pool` is what they could have paid from. */
export function spend(character: Character, pool: number, gain: number, price: number): boolean {
  if (!willSpend(character, { gain, price, pool })) return false;
  if (!canAfford(character, price)) character.career.task.borrowed = true;
  const storyPoints = pay(character, price, story.tasks);
  character.towardLegend += character.rules.legend.countsAll ? price : storyPoints;
  return true;
}

/** After a task, so that a new Legend point cannot pay for the task that earned it. */
export function earnLegend(character: Character): void {
  const { after, repeats } = character.rules.legend;
  const earned = legend.earned.total(character);
  if (character.towardLegend < after * (earned + 1)) return;
  legend.earned.give(character, (repeats ? Math.floor(character.towardLegend / after) : 1) - earned);
}

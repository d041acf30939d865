import type { Character, Realm } from './character.js';

/** Paying with pool, Story, Legend and Tragedy points. */

export function canAfford({ story, legend }: Character, price: number): boolean {
  return story + legend >= price;
}

/**
 * Legend points go first, because they come back. Then go Story points, and Tragedy covers what is still owing.
 * Gives the Story points spent, for the caller's line of the ledger.
 */
export function pay(character: Character, price: number): number {
  const legend = Math.min(price, character.legend);
  const story = Math.min(price - legend, character.story);
  const tragedy = price - legend - story;
  character.legend -= legend;
  character.story -= story;
  character.tragedy += tragedy;
  character.count.legendSpent += legend;
  character.count.tragedyTaken += tragedy;
  character.tell?.pays(story, legend, tragedy);
  return story;
}

/** Pays the offer's price from a pool, if it can and the player will. */
export function exert(character: Character, realm: Realm): boolean {
  const { offer, player, task } = character;
  offer.pool = realm.pool;
  if (realm.pool === 0 || realm.pool < offer.price || !player.exert(character, task.occasion)) return false;
  realm.pool -= offer.price;
  realm.count.exerted += offer.price;
  character.tell?.exerts(realm, offer.price);
  return true;
}

/** Pays the offer's price in Story points or their like, if the player will. */
export function spend(character: Character): boolean {
  const { book, count, offer, player, task } = character;
  if (!player.spend(character, task.occasion)) return false;
  if (!canAfford(character, offer.price)) {
    if (!player.borrow(character, task.occasion)) return false;
    task.borrowed = true;
  }
  const story = pay(character, offer.price);
  count.storyOnTasks += story;
  count.towardLegend += book.rules.legend.countsAll ? offer.price : story;
  return true;
}

/** After a task, so that a new Legend point cannot pay for the task that earned it. */
export function earnLegend(character: Character): void {
  const { count } = character;
  const { after, repeats } = character.book.rules.legend;
  if (count.towardLegend < after * (count.legendEarned + 1)) return;
  const earned = (repeats ? Math.floor(count.towardLegend / after) : 1) - count.legendEarned;
  count.legendEarned += earned;
  character.legend += earned;
  if (earned > 0) character.tell?.becomesLegend(character, earned);
}

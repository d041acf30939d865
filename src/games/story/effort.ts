import { roundDown } from '../../dice/whole.js';
import type { Character, Realm } from './character.js';
import { suffer } from './failure.js';
import { canAfford, exert, spend } from './points.js';
import { Purpose } from './purposes.js';
import type { Aids } from './task.js';

/** Paying for a better total: the table of aids, and the further rounds of an extended task. */

export function hasStyle({ book, task }: Character): boolean {
  return -task.shortfall >= book.rules.tasks.styleMargin;
}

/** Offers each aid in the order of its posted price, until there is nothing more to win. */
export function makeEffort(character: Character): void {
  const { task } = character;
  const { traits, specialisms } = task;
  const { effort } = character.book.rules;
  if (hasStyle(character)) return;
  if (traits.anyLeft) buyTrait(character, effort.secondTrait, true);
  task.occasion++;
  if (!hasStyle(character) && specialisms.anyLeft) buySpecialism(character, effort.secondSpecialism, false);
  task.occasion++;
  if (!hasStyle(character) && traits.anyLeft && traits.counted === 2) buyTrait(character, effort.thirdTrait, false);
  for (let boosts = 0; boosts < effort.mostBoosts && !hasStyle(character); boosts++) {
    task.occasion++;
    if (!buyBoost(character)) return;
  }
}

/** Tries an extended task again until it succeeds, or the player gives up or has nothing left to add. */
export function persist(character: Character): void {
  const { book, player, task } = character;
  const { traits, specialisms } = task;
  const price = book.rules.effort.round;
  while (task.shortfall > 0 && (traits.anyLeft || specialisms.anyLeft)) {
    task.occasion++;
    const byTrait = traits.anyLeft && bestLeft(traits) >= bestLeft(specialisms);
    offer(character, bestLeft(byTrait ? traits : specialisms), price);
    character.offer.pool = (byTrait ? poolFor(character, traits.best()) : character.fullerRealm).pool;
    if (player.giveUp(character, task.occasion) || !willPay(character)) return;

    character.tell?.triesAgain(character);
    suffer(character, roundDown(task.shortfall * book.rules.tasks.partial));
    if (!character.playing) return;
    task.round++;
    if (!(byTrait ? buyTrait(character, price, true) : buySpecialism(character, price, true))) return;
  }
}

/** Nobody takes the partial consequences for a round that they would not then pay for. */
function willPay(character: Character): boolean {
  const { offer, player, task } = character;
  if (offer.pool >= Math.max(1, offer.price) && player.exert(character, task.occasion)) return true;
  if (!player.spend(character, task.occasion)) return false;
  return canAfford(character, offer.price) || player.borrow(character, task.occasion);
}

function bestLeft(aids: Aids): number {
  return aids.anyLeft ? aids.bonuses[aids.best()] : 0;
}

function offer({ offer }: Character, gain: number, price: number): void {
  offer.gain = gain;
  offer.price = price;
  offer.pool = 0;
}

function poolFor(character: Character, at: number): Realm {
  const { book, task } = character;
  return book.rules.effort.pool === 'either' ? character.fullerRealm : character.realmOf(task.traits.ids[at]);
}

/** The place of the best trait whose pool is not empty, or of the best of all if there is none. */
function bestToExert(character: Character): number {
  const { traits } = character.task;
  let best = traits.best();
  for (let at = traits.counted; at < traits.size; at++) {
    if (poolFor(character, at).pool === 0) continue;
    if (poolFor(character, best).pool === 0 || traits.bonuses[at] > traits.bonuses[best]) best = at;
  }
  return best;
}

function buyTrait(character: Character, price: number, poolMayPay: boolean): boolean {
  const { book, dice, task } = character;
  const { traits } = task;
  let at = bestToExert(character);
  offer(character, traits.bonuses[at], price);
  if (!(poolMayPay && exert(character, poolFor(character, at)))) {
    at = traits.best();
    character.offer.gain = traits.bonuses[at];
    if (!spend(character)) return false;
  }
  const described = traits.counted === 1 || book.rules.effort.describeLater;
  const description = described ? dice.between(character.description, Purpose.Description, traits.counted) : 0;
  task.total += traits.count(at) + description;
  character.tell?.addsTrait(character, description);
  return true;
}

function buySpecialism(character: Character, price: number, poolMayPay: boolean): boolean {
  const { task } = character;
  offer(character, bestLeft(task.specialisms), price);
  if (!(poolMayPay && exert(character, character.fullerRealm)) && !spend(character)) return false;
  task.total += task.specialisms.count(task.specialisms.best());
  character.tell?.addsSpecialism(character);
  return true;
}

function buyBoost(character: Character): boolean {
  const { boost, boostPrice } = character.book.rules.effort;
  offer(character, boost, boostPrice);
  if (!spend(character)) return false;
  character.task.total += boost;
  character.tell?.boosts(character);
  return true;
}

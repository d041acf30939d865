import type { Character, Realm } from './character.js';
import { suffer } from './failure.js';
import { canAfford, exert, spend } from './points.js';
import { Purpose } from './purposes.js';
import { partialShortfall } from './stakes.js';
import { BODY_TRAITS, NO_TRAITS, SOUL_TRAITS } from './traits.js';

/** Paying for a better total: the table of aids, and the further rounds of an extended task. */

export function hasStyle({ book, task }: Character): boolean {
  return -task.shortfall >= book.rules.tasks.styleMargin;
}

/** Offers each aid in the order of its posted price, until there is nothing more to win. */
export function makeEffort(character: Character): void {
  const { task } = character;
  const { specialisms } = task;
  const { effort } = character.book.rules;
  if (hasStyle(character)) return;
  if (task.anyTraitLeft) buyTrait(character, effort.secondTrait, true);
  task.occasion++;
  if (!hasStyle(character) && specialisms.anyLeft) buySpecialism(character, effort.secondSpecialism, false);
  task.occasion++;
  if (!hasStyle(character) && task.anyTraitLeft && task.traitsCounted === 2)
    buyTrait(character, effort.thirdTrait, false);
  for (let boosts = 0; boosts < effort.mostBoosts && !hasStyle(character); boosts++) {
    task.occasion++;
    if (!buyBoost(character)) return;
  }
}

/** Tries an extended task again until it succeeds, or the player gives up or has nothing left to add. */
export function persist(character: Character): void {
  const { book, player, task } = character;
  const { specialisms } = task;
  const price = book.rules.effort.round;
  while (task.shortfall > 0 && (task.anyTraitLeft || specialisms.anyLeft)) {
    task.occasion++;
    const trait = traitToExert(character);
    const byTrait = task.anyTraitLeft && character.traits[trait] >= specialisms.bestBonus();
    offer(character, byTrait ? character.traits[trait] : specialisms.bestBonus(), price);
    character.offer.pool = (byTrait ? poolFor(character, trait) : character.fullerRealm).pool;
    if (player.giveUp(character, task.occasion) || !willPay(character)) return;

    character.tell?.triesAgain(character);
    suffer(character, partialShortfall(character));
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

function offer({ offer }: Character, gain: number, price: number): void {
  offer.gain = gain;
  offer.price = price;
  offer.pool = 0;
}

function poolFor(character: Character, trait: number): Realm {
  return character.book.eitherPool ? character.fullerRealm : character.realmOf(trait);
}

/** The best trait left that a pool could pay for, or else the best of all. */
function traitToExert({ bestOf, body, book, soul, task }: Character): number {
  const payable =
    task.traitsLeft & ((body.pool > 0 ? BODY_TRAITS : NO_TRAITS) | (soul.pool > 0 ? SOUL_TRAITS : NO_TRAITS));
  return bestOf[payable === NO_TRAITS || book.eitherPool ? task.traitsLeft : payable];
}

function buyTrait(character: Character, price: number, poolMayPay: boolean): boolean {
  const { book, dice, task, traits } = character;
  let trait = traitToExert(character);
  offer(character, traits[trait], price);
  if (!(poolMayPay && exert(character, poolFor(character, trait)))) {
    trait = character.bestOf[task.traitsLeft];
    character.offer.gain = traits[trait];
    if (!spend(character)) return false;
  }
  const described = task.traitsCounted === 1 || book.rules.effort.describeLater;
  const description = described ? dice.between(character.description, Purpose.Description, task.traitsCounted) : 0;
  task.countTrait(trait);
  task.total += traits[trait] + description;
  character.tell?.addsTrait(character, trait, description);
  return true;
}

function buySpecialism(character: Character, price: number, poolMayPay: boolean): boolean {
  const { task } = character;
  offer(character, task.specialisms.bestBonus(), price);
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

import { figure } from '../../../kit/index.js';
import { fullerRealm, poolOf } from '../character.js';
import { ask, type Character } from '../party.js';
import { exert, spend, willExert, willSpend } from '../points.js';
import { consequences } from '../stakes.js';
import {
  bestSpecialism,
  bestTrait,
  countSpecialism,
  countTrait,
  hasStyle,
  modifiersText,
  shortfallOf,
  specialismText,
  traitText,
  traitValue,
} from '../task.js';
import type { Realm, Trait } from '../traits.js';
import { suffer } from './failure.js';
import { descriptionRoll } from './total.js';

/** Paying for a better total: the table of aids, and the further rounds of an extended task. */

/** Offers each aid in the order of its posted price, until there is nothing more to win. */
export function makeEffort(character: Character): void {
  const { task } = character.career;
  const { effort } = character.rules;
  if (hasStyle(character)) return;
  if (task.traitsLeft.size > 0) buyTrait(character, effort.secondTrait, true);
  task.offers++;
  if (task.specialismsLeft > 0 && !hasStyle(character)) buySpecialism(character, effort.secondSpecialism, false);
  task.offers++;
  if (task.traitsLeft.size > 0 && task.traitsCounted === 2 && !hasStyle(character))
    buyTrait(character, effort.thirdTrait, false);
  for (let boosts = 0; boosts < effort.mostBoosts && !hasStyle(character); boosts++) {
    task.offers++;
    if (!spend(character, 0, effort.boost, effort.boostPrice)) return;
    task.total += effort.boost;
    if (character.tell) tellAid(character, figure(effort.boost));
  }
}

/** Tries an extended task again until it succeeds, or the player gives up or has nothing left to add. */
export function persist(character: Character): void {
  const { career, rules } = character;
  const { task } = career;
  const price = rules.effort.round;
  while (shortfallOf(task) > 0 && task.traitsLeft.size + task.specialismsLeft > 0) {
    task.offers++;
    const trait = traitToExert(character);
    const bonus = bestSpecialism(task).bonus;
    const byTrait = task.traitsLeft.size > 0 && traitValue(character, trait) >= bonus;
    const pool = poolOf(character, byTrait ? realmThatPays(character, trait) : fullerRealm(character));
    const offer = { gain: byTrait ? traitValue(character, trait) : bonus, price, pool };
    if (ask.giveUp(character, task.offers, offer)) return;
    // Nobody takes the partial consequences for a round that they would not then pay for.
    if (!willExert(character, offer) && !willSpend(character, offer)) return;

    character.tell?.('round', `is ${shortfallOf(task)} short, and takes the partial consequences to try again`);
    suffer(character, consequences(task, rules.tasks.partial));
    if (!character.playing) return;
    task.round++;
    if (!(byTrait ? buyTrait(character, price, true) : buySpecialism(character, price, true))) return;
  }
}

function realmThatPays(character: Character, trait: Trait): Realm {
  return character.rules.effort.pool === 'either' ? fullerRealm(character) : trait.realm;
}

/** The best trait left that a pool could pay for, or else the best of all. */
function traitToExert(character: Character): Trait {
  const { body, soul, career, rules } = character;
  const { traitsLeft } = career.task;
  const payable = body === 0 ? traitsLeft.soul : traitsLeft.body;
  const hasOnePool = rules.effort.pool === 'trait' && (body === 0) !== (soul === 0);
  return bestTrait(character, hasOnePool && payable.size > 0 ? payable : traitsLeft);
}

function buyTrait(character: Character, price: number, poolMayPay: boolean): boolean {
  const { career, rules, sheet } = character;
  const { task } = career;
  let trait = traitToExert(character);
  const realm = realmThatPays(character, trait);
  if (!(poolMayPay && exert(character, realm, traitValue(character, trait), price))) {
    trait = bestTrait(character, task.traitsLeft);
    if (!spend(character, poolMayPay ? poolOf(character, realm) : 0, traitValue(character, trait), price)) return false;
  }
  const isDescribed = task.traitsCounted === 1 || rules.effort.describeLater;
  const description = isDescribed ? descriptionRoll.between(career, sheet.description, task.traitsCounted) : 0;
  countTrait(character, trait);
  task.total += description;
  if (character.tell) tellAid(character, traitText(character, trait) + modifiersText({ description }));
  return true;
}

function buySpecialism(character: Character, price: number, poolMayPay: boolean): boolean {
  const { task } = character.career;
  const specialism = bestSpecialism(task);
  const realm = fullerRealm(character);
  const isPaid =
    (poolMayPay && exert(character, realm, specialism.bonus, price)) ||
    spend(character, poolMayPay ? poolOf(character, realm) : 0, specialism.bonus, price);
  if (!isPaid) return false;
  const bonus = countSpecialism(task, specialism);
  if (character.tell) tellAid(character, specialismText(task, specialism, bonus));
  return true;
}

function tellAid(character: Character, aid: string): void {
  const { total } = character.career.task;
  character.tell?.('effort', `adds ${aid}: total ${figure(total)}`, { total });
}

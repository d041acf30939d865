import type { Character, Realm } from './character.js';
import { canAfford, pay } from './points.js';
import { isSafe, poolLoss, woundsByDanger, woundsByEmptyPool } from './stakes.js';

/** Offers count their occasions up from 0, and refusals down from here. */
const LAST_OCCASION = 255;

/** A failure's toll, on the Body first and then on the Soul. */
export function suffer(character: Character, shortfall: number): void {
  if (isSafe(character)) return;
  const { body, soul } = character;
  // Both are found first, because in the first draft the fuller pool pays.
  const bodyLoss = poolLoss(character, body, shortfall);
  const soulLoss = poolLoss(character, soul, shortfall);
  hurt(character, body, bodyLoss, woundsByDanger(character, body, shortfall));
  if (character.playing) hurt(character, soul, soulLoss, woundsByDanger(character, soul, shortfall));
}

function hurt(character: Character, realm: Realm, loss: number, byDanger: number): void {
  if (loss === 0 && byDanger === 0) return;
  const byEmptyPool = woundsByEmptyPool(character, realm, loss);
  const lost = Math.min(loss, realm.pool);
  realm.pool -= lost;
  realm.count.lost += lost;
  character.task.poolLost += lost;
  character.tell?.hurt(character, realm, lost, byDanger, byEmptyPool);
  for (let point = 0; point < byDanger + byEmptyPool && character.playing; point++) {
    if (point < byDanger) realm.count.byDanger++;
    else realm.count.byEmptyPool++;
    character.task.wounds++;
    if (!refuse(character, realm)) wound(character, realm);
  }
}

function refuse(character: Character, realm: Realm): boolean {
  const { book, offer, player, task } = character;
  offer.price = book.rules.story.refusePrice;
  offer.gain = 0;
  offer.pool = 0;
  const occasion = LAST_OCCASION - (task.wounds % 128);
  const affordable = canAfford(character, offer.price);
  if (!affordable && !book.rules.tragedy.paysRefusal) return false;
  if (!player.refuse(character, occasion)) return false;
  if (!affordable && !player.borrow(character, occasion)) return false;
  character.count.storyOnRefusals += pay(character, offer.price);
  realm.count.refused++;
  character.tell?.refuses(character, realm);
  return true;
}

function wound(character: Character, realm: Realm): void {
  realm.wounds++;
  character.playing = realm.woundsLeft > 0;
  character.complications++;
  character.count.complicationsGained++;
  character.tell?.wounded(character, realm);
}

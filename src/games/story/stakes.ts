import { HAIR } from '../../dice/rounding.js';
import type { Character, Realm } from './character.js';
import { Harm, Kind } from './task.js';

/** What a failure would cost. Nothing here changes a character, so formulas and the rules ask the same questions. */

/** No shortfall counts for more. A debt that pays for its own refusals would otherwise grow without end. */
export const WORST_SHORTFALL = 1000;

function fullMultiples(shortfall: number, per: number | undefined): number {
  return per === undefined ? 0 : (shortfall / per) | 0;
}

export function isSafe({ book, task: { danger } }: Character): boolean {
  return !book.flat && danger.poolPer === undefined && danger.woundPer === undefined;
}

/** The first draft never hurts both realms: there, the first trait's realm stands for both. */
function isAtRisk(character: Character, realm: Realm): boolean {
  const { task } = character;
  if (task.harm !== Harm.Both) return realm === (task.harm === Harm.Physical ? character.body : character.soul);
  return !character.book.flat || realm === character.realmOf(task.firstTrait);
}

/** Pool points that a shortfall costs a realm, whether or not its pool has them. */
export function poolLoss(character: Character, realm: Realm, shortfall: number): number {
  const { book, dice, task } = character;
  if (!book.flat) return isAtRisk(character, realm) ? fullMultiples(shortfall, task.danger.poolPer) : 0;
  const pays = book.chances.chosenPool.happens(dice) ? realm === character.fullerRealm : isAtRisk(character, realm);
  return pays ? fullMultiples(shortfall, book.rules.failure.flat.poolPer) : 0;
}

export function woundsByDanger(character: Character, realm: Realm, shortfall: number): number {
  const { book, dice, task } = character;
  if (!isAtRisk(character, realm)) return 0;
  if (!book.flat) return fullMultiples(shortfall, task.danger.woundPer);
  return shortfall > book.rules.failure.flat.woundAbove && book.chances.grave.happens(dice) ? 1 : 0;
}

export function woundsByEmptyPool({ book }: Character, realm: Realm, loss: number): number {
  const { emptyPool, spills } = book.rules.failure;
  if (loss <= realm.pool || (realm.pool > 0 && !spills)) return 0;
  return emptyPool === 'perLoss' ? 1 : loss - realm.pool;
}

/** The shortfall that counts if the task ends now: for an extended task, its total consequences. */
export function finalShortfall({ book, task }: Character): number {
  const multiple = task.kind === Kind.Extended ? book.rules.tasks.total : 1;
  return Math.min(WORST_SHORTFALL, Math.max(0, task.shortfall) * multiple + HAIR) | 0;
}

/** The shortfall that counts before another round of an extended task. */
export function partialShortfall({ book, task }: Character): number {
  return Math.min(WORST_SHORTFALL, task.shortfall * book.rules.tasks.partial + HAIR) | 0;
}

function woundsTo(character: Character, realm: Realm, shortfall: number): number {
  const loss = poolLoss(character, realm, shortfall);
  return woundsByDanger(character, realm, shortfall) + woundsByEmptyPool(character, realm, loss);
}

export function lossAtStake(character: Character): number {
  const shortfall = finalShortfall(character);
  return Math.max(poolLoss(character, character.body, shortfall), poolLoss(character, character.soul, shortfall));
}

export function woundsAtStake(character: Character): number {
  const shortfall = finalShortfall(character);
  return woundsTo(character, character.body, shortfall) + woundsTo(character, character.soul, shortfall);
}

export function isFatal(character: Character): boolean {
  const { body, soul } = character;
  const shortfall = finalShortfall(character);
  return (
    woundsTo(character, body, shortfall) >= body.woundsLeft || woundsTo(character, soul, shortfall) >= soul.woundsLeft
  );
}

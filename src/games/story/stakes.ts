import { roundDown } from '../../kit/index.js';
import { fullerRealm, poolOf } from './character.js';
import type { Character, Task } from './party.js';
import { NEVER, WORST_SHORTFALL } from './rulebook.js';
import { shortfallOf } from './task.js';
import type { Realm } from './traits.js';

/** What a failure would cost. Nothing here changes a character, so formulas and the rules ask the same questions. */

export function isSafe({ danger }: Task): boolean {
  return danger.poolPer === NEVER && danger.woundPer === NEVER;
}

/** So many times the shortfall, rounded down. */
export function consequences(task: Task, multiple: number): number {
  return roundDown(Math.min(WORST_SHORTFALL, Math.max(0, shortfallOf(task)) * multiple));
}

/** The shortfall that counts if the task ends now: for an extended task, its total consequences. */
export function finalShortfall({ career: { task }, rules }: Character): number {
  return consequences(task, task.kind === 'extended' ? rules.tasks.total : 1);
}

function isAtRisk({ harm }: Task, realm: Realm): boolean {
  return harm !== (realm === 'body' ? 'mental' : 'physical');
}

/** Pool points that a shortfall costs a realm, whether or not its pool has them. */
export function poolLoss(character: Character, realm: Realm, shortfall: number): number {
  const { task } = character.career;
  const pays =
    character.rules.failure.rule === 'flat' && task.choosesPool
      ? realm === fullerRealm(character)
      : isAtRisk(task, realm);
  return Math.floor((pays ? shortfall : 0) / task.danger.poolPer);
}

export function woundsByDanger({ career: { task }, rules }: Character, realm: Realm, shortfall: number): number {
  const counts = isAtRisk(task, realm) ? shortfall : 0;
  if (rules.failure.rule === 'flat') return Number(task.isGrave && counts > rules.failure.flat.woundAbove);
  return Math.floor(counts / task.danger.woundPer);
}

export function woundsByEmptyPool(character: Character, realm: Realm, loss: number): number {
  const { emptyPool, spills } = character.rules.failure;
  const pool = poolOf(character, realm);
  if (loss <= pool || (pool > 0 && !spills)) return 0;
  return emptyPool === 'perLoss' ? 1 : loss - pool;
}

export function woundsAtStake(character: Character, realm: Realm): number {
  const shortfall = finalShortfall(character);
  const loss = poolLoss(character, realm, shortfall);
  return woundsByDanger(character, realm, shortfall) + woundsByEmptyPool(character, realm, loss);
}

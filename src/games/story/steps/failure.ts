import { regardless } from '../../../kit/index.js';
import { fewestWoundsLeft, woundsLeft } from '../character.js';
import { ask, body, type Character, complications, corrosion, corruption, game, soul, story } from '../party.js';
import { canAfford, pay } from '../points.js';
import { isSafe, poolLoss, woundsByDanger, woundsByEmptyPool } from '../stakes.js';
import { losses } from '../tallies.js';
import type { Realm } from '../traits.js';

/** What a failure costs: pool points, wounds, and in the end the character. */

const POOLS = { body, soul };
const WOUNDS = { body: corruption, soul: corrosion };
const REALM = { meaning: 'The realm that is wounded', type: 'word', words: ['body', 'soul'] } as const;
const wounded = game.moment('character wounded', {
  comes: 'after a wound that was not refused, and its complication',
  facts: { realm: REALM },
  sees: ['task'],
});
const lost = game.moment('character lost', {
  comes: "when their wounds reach a realm's value. They stay if a mechanic then takes enough away",
  facts: { realm: REALM },
});

/** The toll falls on the Body first, and then on the Soul. */
export function suffer(character: Character, shortfall: number): void {
  if (isSafe(character.career.task)) return;
  // Both are found first, because in the first draft the fuller pool pays.
  const bodyLoss = poolLoss(character, 'body', shortfall);
  const soulLoss = poolLoss(character, 'soul', shortfall);
  hurt(character, 'body', bodyLoss, woundsByDanger(character, 'body', shortfall));
  if (character.playing) hurt(character, 'soul', soulLoss, woundsByDanger(character, 'soul', shortfall));
}

function hurt(character: Character, realm: Realm, loss: number, byDanger: number): void {
  const { task } = character.career;
  const wounds = WOUNDS[realm];
  const arriving = byDanger + woundsByEmptyPool(character, realm, loss);
  task.poolLost += POOLS[realm].failure.take(character, loss);
  for (let point = 0; point < arriving && character.playing; point++) {
    task.wounds++;
    const isRefused = willRefuse(character);
    if (point < byDanger) wounds.danger.give(character, 1);
    else wounds.emptyPool.give(character, 1);
    if (isRefused) {
      pay(character, character.rules.story.refusePrice, story.refusals);
      wounds.refused.take(character, 1);
    } else {
      complications.gained.give(character, 1);
      wounded.happen(character, { realm });
      checkWounds(character);
    }
  }
}

function willRefuse(character: Character): boolean {
  const { career, rules } = character;
  const offer = { gain: 0, price: rules.story.refusePrice, pool: 0 };
  // Aids count their occasions up from 0, so refusals count down.
  const occasion = 0 - career.task.wounds;
  const isAffordable = canAfford(character, offer.price);
  if (!isAffordable && !rules.tragedy.paysRefusal) return false;
  return ask.refuse(character, occasion, offer) && (isAffordable || ask.borrow(character, occasion, offer));
}

function isAtTheEnd(character: Character): boolean {
  return fewestWoundsLeft(character) <= 0;
}

/** Corruption that reaches the Body value is death, and Corrosion that reaches the Soul value is collapse. */
export function checkWounds(character: Character): void {
  if (!isAtTheEnd(character) || !character.playing) return;
  const realm = woundsLeft(character, 'body') <= 0 ? 'body' : 'soul';
  regardless(
    () => lost.happen(character, { realm }),
    () => succumb(character),
  );
}

function succumb(character: Character): void {
  if (isAtTheEnd(character)) lose(character, woundsLeft(character, 'body') <= 0);
}

export function lose(character: Character, dies: boolean): void {
  character.playing = false;
  character.died = dies;
  character.collapsed = !character.died;
  character.tell?.(character.died ? 'dies' : 'collapses', character.died ? 'dies' : 'collapses');
  losses.add(character, character.career.session, character.died ? 0 : 1);
}

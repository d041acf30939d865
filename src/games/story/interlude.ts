import type { Formula } from '../../formula/formula.js';
import type { Character, Realm } from './character.js';
import { canAfford, pay } from './points.js';
import { Purpose } from './purposes.js';
import { BROAD, NONE } from './specialisms.js';

/** Between scenes: Story points, what they buy, rest and treatment. The whole party has the same time off. */

const HOURS_A_WEEK = 168;

export function interlude(character: Character): void {
  const { book, count, dice } = character;
  const { campaign, story } = book.rules;
  if (book.chances.major.happens(dice)) {
    const award = dice.between(story.majorScene, Purpose.Award, 0);
    character.story += award;
    count.storyFromScenes += award;
    character.tell?.awarded(character, award);
  }
  removeComplication(character);
  learn(character);
  narrow(character);

  const weeks = book.chances.downtime.happens(dice) ? dice.between(campaign.downtimeWeeks, Purpose.Weeks, 0) : 0;
  rest(character, dice.between(campaign.restHours, Purpose.Rest, 0) + weeks * HOURS_A_WEEK, weeks);
  treat(character, weeks);
}

function wants(character: Character, decision: Formula<Character, boolean>, price: number): boolean {
  character.offer.price = price;
  return canAfford(character, price) && decision(character);
}

function removeComplication(character: Character): void {
  const { book, count, dice, player, seat } = character;
  const { removePrice } = book.rules.complications;
  if (character.complications === 0 || !wants(character, player.remove, removePrice)) return;
  const agreed = book.chances.gmAgrees.happens(dice, seat);
  if (agreed) {
    count.storyOnRemovals += pay(character, removePrice);
    count.complicationsRemoved++;
    character.complications--;
  }
  character.tell?.asksRemoval(character, agreed);
}

function learn(character: Character): void {
  const { book, count, player, specialisms } = character;
  const { price } = book.rules.specialisms;
  if (!wants(character, player.learn, price)) return;
  const field = specialisms.toLearn();
  if (field === NONE) return;
  count.storyOnSpecialisms += pay(character, price);
  count.learned++;
  specialisms.add(field, BROAD);
  character.tell?.learns(character, field, BROAD, false);
}

function narrow(character: Character): void {
  const { book, count, player, specialisms } = character;
  const keeps = player.keep(character);
  const price = keeps ? book.rules.specialisms.keepPrice : book.rules.specialisms.narrowPrice;
  if (!wants(character, player.narrow, price)) return;
  const field = specialisms.toNarrow();
  if (field === NONE) return;
  const step = specialisms.narrowest(field);
  count.storyOnSpecialisms += pay(character, price);
  count.narrowed++;
  if (!keeps) specialisms.drop(field, step);
  specialisms.add(field, step + 1);
  character.tell?.learns(character, field, step + 1, keeps);
}

function rest(character: Character, hours: number, weeks: number): void {
  const points = hours * character.book.rules.recovery.pointsPerHour;
  let left = points;
  if (character.player.rest === 'legend') left -= restoreLegend(character, left);
  for (let realm = toRestore(character); realm && left > 0; realm = toRestore(character)) {
    realm.pool++;
    realm.count.rested++;
    left--;
  }
  left -= restoreLegend(character, left);
  character.tell?.rests(character, hours, weeks, points - left);
}

/** The lower of the pools that are not full. */
function toRestore({ body, soul }: Character): Realm | undefined {
  if (soul.pool < soul.value && (soul.pool < body.pool || body.pool === body.value)) return soul;
  return body.pool < body.value ? body : undefined;
}

function restoreLegend(character: Character, most: number): number {
  const restored = Math.min(most, character.count.legendEarned - character.legend);
  character.legend += restored;
  character.count.legendRested += restored;
  return restored;
}

/** Treatment goes to the realm that is nearer its end, and leaves the complication. */
function treat(character: Character, weeks: number): void {
  const { body, soul } = character;
  const { treatmentWeeks } = character.book.rules.recovery;
  for (let left = weeks; left >= treatmentWeeks && body.wounds + soul.wounds > 0; left -= treatmentWeeks) {
    const realm = body.wounds === 0 || (soul.wounds > 0 && soul.woundsLeft < body.woundsLeft) ? soul : body;
    realm.wounds--;
    realm.count.treated++;
    character.tell?.treated(character, realm);
  }
}

import { woundsLeft } from '../character.js';
import {
  ask,
  body,
  type Character,
  complications,
  corrosion,
  corruption,
  game,
  legend,
  soul,
  story,
} from '../party.js';
import { canAfford, pay } from '../points.js';

/** Between scenes: Story points, what they buy, rest and treatment. */

const HOURS_A_WEEK = 168;

const majorRoll = game.sharedRoll('major');
const awardRoll = game.sharedRoll('award');
const restRoll = game.sharedRoll('rest');
const downtimeRoll = game.sharedRoll('downtime');
const weeksRoll = game.sharedRoll('weeks');
const gmAgrees = game.roll('removal');
const interludeStarts = game.moment('interlude starts', {
  comes: 'after their last task of a scene, and before its Story points',
  facts: {
    major: { meaning: 'Whether the scene was major', type: 'yesNo' },
    award: { meaning: 'Story points that it gives them', least: 0 },
    hours: { meaning: 'Hours of rest', least: 0 },
    weeks: { meaning: 'Weeks of downtime', least: 0 },
  },
});
const interludeEnds = game.moment('interlude ends', { comes: 'after their rest and treatment' });
const countLearned = game.count('learned', 'Broad specialisms bought');
const countNarrowed = game.count('narrowed', 'Specialisms narrowed');

/** The party makes these rolls, so everyone has the same major scenes and time off. */
export function interlude(character: Character): void {
  const { career: party, rules } = character;
  const { campaign } = rules;
  const major = majorRoll.chance(party, campaign.major);
  const { award, hours, weeks } = interludeStarts.happen(character, {
    major,
    award: major ? awardRoll.between(party, rules.story.majorScene) : 0,
    hours: restRoll.between(party, campaign.restHours),
    weeks: downtimeRoll.chance(party, campaign.downtime) ? weeksRoll.between(party, campaign.downtimeWeeks) : 0,
  });
  story.scenes.give(character, award);
  removeComplication(character);
  learn(character);
  narrow(character);
  rest(character, (hours + weeks * HOURS_A_WEEK) * rules.recovery.pointsPerHour);
  treat(character, weeks);
  interludeEnds.happen(character);
}

function removeComplication(character: Character): void {
  const { removePrice: price, gmAgrees: chance } = character.rules.complications;
  if (!canAfford(character, price) || character.complications === 0 || !ask.remove(character, 0, { price })) return;
  if (gmAgrees.chance(character, chance)) {
    pay(character, price, story.removals);
    complications.removed.take(character, 1);
  } else character.tell?.('removal', 'asks to remove a complication, but the GM says no', { agreed: false });
}

function learn(character: Character): void {
  const { price } = character.rules.specialisms;
  if (!canAfford(character, price) || !ask.learn(character, 0, { price })) return;
  const field = character.fields.find(({ broad, focused, tight }) => !broad && !focused && !tight);
  if (!field) return;
  pay(character, price, story.specialisms);
  field.broad = true;
  countLearned(character);
  character.tell?.('learns', `learns a broad specialism in ${field.name}`);
}

function narrow(character: Character): void {
  const { keepPrice, narrowPrice } = character.rules.specialisms;
  const keeps = ask.keep(character);
  const price = keeps ? keepPrice : narrowPrice;
  if (!canAfford(character, price) || !ask.narrow(character, 0, { price })) return;
  const field = character.fields.find(({ broad, focused, tight }) => (broad || focused) && !tight);
  if (!field) return;
  pay(character, price, story.specialisms);
  if (field.focused) {
    field.tight = true;
    field.focused = keeps;
  } else {
    field.focused = true;
    field.broad = keeps;
  }
  countNarrowed(character);
  if (!character.tell) return;
  const [step, old] = field.tight ? ['tight', 'focused'] : ['focused', 'broad'];
  character.tell(
    'learns',
    `learns a ${step} specialism in ${field.name}, ${keeps ? 'keeping' : 'in place of'} the ${old} one`,
  );
}

/** Each point goes to the lower of the pools that are not full. Legend points come before them or after. */
function rest(character: Character, points: number): void {
  const { bodyValue, soulValue, rest: first } = character.sheet;
  let left = first === 'legend' ? points - restoreLegend(character, points) : points;
  let bodyPool = character.body;
  let soulPool = character.soul;
  for (; left > 0 && (bodyPool < bodyValue || soulPool < soulValue); left--) {
    if (soulPool < soulValue && (soulPool < bodyPool || bodyPool >= bodyValue)) soulPool++;
    else bodyPool++;
  }
  body.rest.give(character, bodyPool - character.body);
  soul.rest.give(character, soulPool - character.soul);
  restoreLegend(character, left);
}

function restoreLegend(character: Character, most: number): number {
  const restored = Math.max(0, Math.min(most, legend.earned.total(character) - character.legend));
  legend.rest.give(character, restored);
  return restored;
}

/** Treatment goes to the realm that is nearer its end, and leaves the complication. */
function treat(character: Character, weeks: number): void {
  const { treatmentWeeks } = character.rules.recovery;
  for (
    let left = weeks;
    left >= treatmentWeeks && character.corruption + character.corrosion > 0;
    left -= treatmentWeeks
  ) {
    const soulIsWorse = character.corrosion > 0 && woundsLeft(character, 'soul') < woundsLeft(character, 'body');
    if (character.corruption === 0 || soulIsWorse) corrosion.treated.take(character, 1);
    else corruption.treated.take(character, 1);
  }
}

import { highest, rowAt, spoken } from '../../kit/index.js';
import { game, hope, type Musician } from './band.js';
import { ATTRIBUTES } from './rules.js';

/** Making a musician, and what their age makes of them. */

const ageRoll = game.roll('age');
const dealing = game.roll('attributes');
const partnerRoll = game.roll('partner');

export function attributeOf(member: Musician, attribute: number): number {
  return member.attributes[attribute] + member.bracket.adjustments[attribute];
}

/** Works out the numbers on their character sheet. Call when their age, their habit or their lost TN has changed. */
export function updateSheet(member: Musician): void {
  const { book, bracket, founder, hookedOn, part, rules, seat, tnLost, viceTns } = member;
  const { skill } = book.founders[seat];
  member.skill = skill !== undefined && founder ? skill : bracket.skill;
  member.partTn = attributeOf(member, part.playsOn) - (hookedOn ? rules.life.hookedPenalty : 0);
  for (const { attribute, index } of book.vices) viceTns[index] = attributeOf(member, attribute) - tnLost[index];
  member.bestVice = highest(book.vices, ({ index }) => viceTns[index]);
}

/** The array's first value goes to the attribute that their part plays on. The rest are dealt at random. */
function dealAttributes(member: Musician): void {
  const { attributes, part, rules } = member;
  const { array } = rules.characters;
  array.forEach((value, place) => {
    attributes[place] = value;
  });
  dealing.shuffle(member, attributes, part.playsOn);
}

export function makeMusician(member: Musician): void {
  const { book, career: band, founder, rules } = member;
  const chosen = book.founders[member.seat];
  member.age = founder ? ageRoll.between(member, chosen.age) : ageRoll.between(member, rules.lineup.recruitAge);
  member.bracket = rowAt(book.ages, member.age);
  dealAttributes(member);
  member.partner = partnerRoll.d20(member) <= (founder ? chosen.partnerTn : rules.characters.partnerTn);
  member.hookedTarget = rules.life.hookedAt;
  member.songsBeforeThem = band.lastSong;
  if (founder) takeAsGiven(member);
  updateSheet(member);
  member.tell?.('arrives', introduction(member), { age: member.age });
  if (founder) hope.start.give(member, chosen.hope ?? member.bracket.hope);
  else hope.recruit.give(member, member.bracket.hope);
}

/** A founder has whatever the scenario gives them in place of what was rolled. */
function takeAsGiven(member: Musician): void {
  const { book, rules, seat } = member;
  const { attributes, hookedOn, escapes, tnLost } = book.founders[seat];
  attributes.forEach((value, attribute) => {
    member.attributes[attribute] = value ?? member.attributes[attribute];
  });
  if (hookedOn !== undefined) member.hookedOn = book.vices[hookedOn];
  member.escapes = escapes;
  member.hookedTarget -= escapes * rules.life.relapseStep;
  for (const { index } of book.vices) member.tnLost[index] = tnLost[index];
}

function introduction(member: Musician): string {
  const attributes = ATTRIBUTES.map((name, attribute) => `${name} ${attributeOf(member, attribute)}`).join(', ');
  return `joins on ${spoken(member.part.name)}, aged ${member.age} and ${member.partner ? 'with a partner' : 'single'}: ${attributes}`;
}

import { roundDown, rowAt } from '../../kit/index.js';
import type { Duty } from './rulebook.js';
import { ATTRIBUTES, PHYSICAL } from './rules.js';
import type { Character } from './ship.js';

/** What age makes of an officer, and the pools that they then roll. */

const CHARISMA = ATTRIBUTES.indexOf('charisma');

/** Nothing else sets a skill or an attribute, so an officer aged in play equals one created at that age. */
export function setAge(character: Character, age: number): void {
  const { book, commission, attributes } = character;
  const { skills, life } = book.rules;
  const bracket = rowAt(book.ages, age);
  const points = Math.max(0, age - skills.fromAge) * skills.pointsPerYear;
  character.age = age;
  character.seamanship = skills.schooling + roundDown(points * skills.seamanship);
  character.leadership = skills.schooling + roundDown(points * skills.leadership);
  character.discipline = skills.schooling + roundDown(points * skills.discipline);
  character.aptitude = Math.min(bracket.aptitude, character.seamanship);
  let physique = 0;
  commission.attributes.forEach((prime, attribute) => {
    const isPhysical = attribute < PHYSICAL.length;
    attributes[attribute] = isPhysical ? Math.max(1, prime + bracket.physical) : prime;
    if (isPhysical) physique += attributes[attribute];
  });
  character.lifePool = roundDown(physique * life.multiplier);
}

/** Practicality is whatever Honor leaves of their sum. */
export function practicality({ book, honor }: Character): number {
  return book.rules.reputation.sum - honor;
}

function reputationFor(character: Character, leads: boolean, part: 'tn' | 'dice'): number {
  if (character.book.rules.reputation.addsTo !== part) return 0;
  return leads ? character.honor : practicality(character);
}

/** `leads` is true for Leadership and false for Discipline. */
export function commandDice(character: Character, leads: boolean): number {
  return (leads ? character.leadership : character.discipline) + 1 + reputationFor(character, leads, 'dice');
}

export function commandTn(character: Character, leads: boolean): number {
  const { attributes, book, rank } = character;
  return attributes[CHARISMA] + book.rules.command.tn + rank.authority + reputationFor(character, leads, 'tn');
}

export function dutyDice({ aptitude, seamanship }: Character, unfamiliar: boolean): number {
  return (unfamiliar ? aptitude : seamanship) + 1;
}

export function dutyTn({ attributes }: Character, duty: Duty, modifier: number): number {
  return attributes[duty.tests] + modifier;
}

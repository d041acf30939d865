import { rowAt, spoken } from '../../../kit/index.js';
import { type Band, hope, type Musician } from '../band.js';
import { updateSheet } from '../musician.js';

/** Step 10. After each year's sessions, everyone is a year older. Skill and attributes depend on present age alone. */
export function birthdays({ book, members, rules, session }: Band): void {
  if (session % rules.career.sessionsPerYear !== 0) return;
  for (const member of members) {
    const bracket = rowAt(book.ages, ++member.age);
    if (bracket !== member.bracket) enter(member, bracket);
  }
}

function enter(member: Musician, bracket: Musician['bracket']): void {
  member.bracket = bracket;
  updateSheet(member);
  hope.resource.regroup(member);
  member.tell?.('ages', `turns ${member.age} and is now a ${spoken(bracket.name)}`, { age: member.age });
}

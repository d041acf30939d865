import { type Band, game, hope } from '../band.js';

const moments = game.around('grind', { comes: "each member's daily grind, seat by seat" });
const grind = game.roll('grind', 'against the daily grind', moments);
const roundedDice = game.rounding('grindDice', 'Grind dice lost to rounding');

/** Step 8. Each success costs a point of Hope, and a partner softens the day. */
export function dailyGrind({ members, rules }: Band): void {
  const { house, characters } = rules;
  const dice = members.map((member) =>
    house.grindDice ? roundedDice(member, house.grindDice(member)) : rules.hope.grindDice,
  );
  for (const member of members) {
    const comfort = member.partner ? characters.partnerComfort : 0;
    const successes = grind.pool(member, { dice: dice[member.seat], tn: member.bracket.grind - comfort });
    hope.grind.take(member, successes);
  }
}

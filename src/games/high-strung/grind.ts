import { atMost } from '../../dice/whole.js';
import type { Band } from './band.js';
import { LINES, Line, lose } from './ledger.js';
import type { Member } from './member.js';
import { Purpose } from './purposes.js';

/** Step 8, which also closes each member's session. Gives how many are left with no Hope. */
export function dailyGrind(band: Band): number {
  const { dice, tallies, sampled } = band;
  const { house, hope, characters } = band.rules;
  const { grindDice } = house;
  if (grindDice !== undefined) {
    for (let member: Member | null = band.first; member !== null; member = member.next) member.due = grindDice(member);
  }
  const usualDice = hope.grindDice | 0;
  const comfort = characters.partnerComfort | 0;
  const pageSize = band.book.brackets.length * LINES;
  let row = tallies.firstHopeRow(band.session);
  let hopeless = 0;
  for (let member: Member | null = band.first; member !== null; member = member.next) {
    const tn = (member.grindTn - (comfort & -member.partner)) | 0;
    lose(
      member,
      dice.pool(grindDice === undefined ? usualDice : member.due, tn, Purpose.Grind, member.seat),
      Line.Grind,
    );
    member.trend = (member.hope - member.openingHope) | 0;
    row = tallies.holds(member.hope, row);
    if (sampled) tallies.drifts(member);
    member.openingHope = member.hope;
    member.stageModifier = 0;
    member.page = (member.page + pageSize) | 0;
    hopeless = (hopeless + atMost(member.hope, 0)) | 0;
  }
  return hopeless;
}

import { oneIf, onlyIf } from '../../dice/whole.js';
import type { Band } from './band.js';
import { Line, lose } from './ledger.js';
import { Purpose } from './purposes.js';
import { tallyDrift, tallyHope } from './tallies.js';

/** Step 8, which also closes each member's session. Gives how many are left with no Hope. */
export function dailyGrind(band: Band): number {
  const { dice, members } = band;
  const { house, characters } = band.rules;
  const { grindDice } = house;
  if (grindDice !== undefined) for (const member of members) member.grindDice = grindDice(member);
  let hopeless = 0;
  for (const member of members) {
    const tn = member.grindTn - onlyIf(member.partner, characters.partnerComfort);
    lose(member, dice.pool(member.grindDice, tn, Purpose.Grind, member.seat), Line.Grind);
    const { hope } = member;
    member.trend = hope - member.openingHope;
    member.openingHope = hope;
    member.stageModifier = 0;
    hopeless += oneIf(hope === 0);
  }
  tallyHope(band);
  if (band.sampled) tallyDrift(band);
  return hopeless;
}

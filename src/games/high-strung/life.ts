import { oneIf, onlyIf } from '../../dice/whole.js';
import type { Band } from './band.js';
import { gain, Line } from './ledger.js';
import { chooseVice, findBestVice, loseTn, type Member, refresh, tnLost } from './member.js';
import { Count, count, FounderCount, markFounder } from './metrics.js';
import { Purpose } from './purposes.js';
import { tallySpell } from './tallies.js';

/** Step 6. */
export function lifeExperiences(band: Band): void {
  const { dice, book } = band;
  for (const member of band.members) {
    if (member.picksVice) chooseVice(member, dice.pick(book.vices.length, Purpose.Vice, member.seat));
    const roll = dice.d20(Purpose.Life, member.seat);
    band.observer?.seeks(member, roll);
    if (roll >= member.hooksAt || roll <= member.freesAt) fatefulRoll(member, roll);
    else enjoy(member, roll);
  }
}

function enjoy(member: Member, roll: number): void {
  const good = oneIf(roll <= member.viceTn);
  member.partner |= good & member.courting;
  gain(member, onlyIf(good, member.band.rules.life.hope), Line.Life);
}

/** A roll that frees a Hooked member, or is at or above the member's Hooked target. */
function fatefulRoll(member: Member, roll: number): void {
  const { band, vice } = member;
  const { life } = band.rules;
  if (roll <= life.escapeAt) {
    enjoy(member, roll);
    endSpell(member, 1);
    member.hooked = 0;
    member.escapes++;
    member.hookedTarget -= life.relapseStep;
    if (life.tnLossLasts === 'untilEscape') loseTn(member, 0 - tnLost(member, vice));
    findBestVice(member);
    count(Count.Escapes);
    band.observer?.escapes(member);
  } else {
    if (!member.hooked) {
      band.observer?.isHooked(member);
      if (vice === band.book.love) member.partner = 0;
      count(Count.Hookings);
      markFounder(member, FounderCount.Hooked);
      if (member.escapes > 0) {
        count(Count.Relapses);
        spiral(member);
      }
      endSpell(member, 1);
      member.hooked = 1;
    } else if (roll < 20 && life.deepensOn === 'twenty') return;
    loseTn(member, life.tnLoss);
    if (tnLost(member, vice) >= life.spiralAt) spiral(member);
    band.observer?.losesTn(member);
  }
  refresh(member);
}

function spiral(member: Member): void {
  count(Count.Spirals, 1 - member.spiralled);
  member.spiralled = 1;
}

/** Closes a stretch of being Hooked or clean. One that is not `finished` was cut short by leaving, or by the career's end. */
export function endSpell(member: Member, finished: number): void {
  const { band } = member;
  const length = band.session - member.since;
  count(Count.HookedSessions, onlyIf(member.hooked, length));
  tallySpell(member, length, finished);
  member.since = band.session;
}

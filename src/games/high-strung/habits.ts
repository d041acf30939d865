import { sumOf } from '../../kit/index.js';
import { game, type Musician } from './band.js';
import { viceWords } from './facts.js';
import { updateSheet } from './musician.js';
import type { Vice } from './rulebook.js';

/** Getting Hooked, and getting free. */

/** Charts stop at these. Greater losses of TN and numbers of escapes are counted with the top one. */
export const TOP_TN_LOST = 8;
export const TOP_ESCAPES = 3;

/** Spells of being Hooked, then of being clean after each escape, by their length. */
const spellShape = ({ sessions }: Musician['book']) => ({ rows: 1 + TOP_ESCAPES, columns: sessions + 1 });
const spellsOver = game.tally('spells over', spellShape);
const spellsCutShort = game.tally('spells cut short', spellShape);
/** The share of members who left with each loss of TN. */
const losses = game.rates(
  'tnLost',
  () => 1,
  () => TOP_TN_LOST + 1,
);

export function becomeHooked(member: Musician, vice: Vice): void {
  const isRelapse = member.escapes > 0;
  const splitsUp = member.partner && vice.word === 'love';
  member.tell?.(
    'hooked',
    `is Hooked on ${viceWords(vice.name)}${isRelapse ? ', a relapse' : ''}${splitsUp ? ', and loses a partner' : ''}`,
  );
  endSpell(member, spellsOver);
  member.hookedOn = vice;
  member.hookings++;
  if (splitsUp) member.partner = false;
  if (isRelapse) {
    member.relapses++;
    member.hasSpiralled = true;
  }
  deepenHabit(member, vice);
}

export function deepenHabit(member: Musician, vice: Vice): void {
  const { tnLoss, spiralAt } = member.rules.life;
  member.tnLost[vice.index] += tnLoss;
  updateSheet(member);
  if (member.tnLost[vice.index] >= spiralAt) member.hasSpiralled = true;
  member.tell?.('tnLost', `is down ${member.tnLost[vice.index]} TN in ${viceWords(vice.name)}`);
}

/** Their Hooked target drops for good. */
export function escapeHabit(member: Musician, vice: Vice): void {
  const { relapseStep, tnLossLasts } = member.rules.life;
  endSpell(member, spellsOver);
  member.hookedOn = undefined;
  member.escapes++;
  member.newEscapes++;
  member.hookedTarget -= relapseStep;
  if (tnLossLasts === 'untilEscape') member.tnLost[vice.index] = 0;
  updateSheet(member);
  member.tell?.('escape', `escapes ${viceWords(vice.name)}, but will now be Hooked on ${member.hookedTarget} or more`);
}

/** Time clean before a first habit is not a spell. */
function endSpell(member: Musician, spells: typeof spellsOver): void {
  const { session } = member.career;
  const length = session - member.since;
  if (member.hookedOn) member.hookedSessions += length;
  if (member.hookings > 0) spells.add(member, member.hookedOn ? 0 : Math.min(member.escapes, TOP_ESCAPES), length);
  member.since = session;
}

export function totalTnLost(member: Musician): number {
  return sumOf(member.tnLost, (lost) => lost);
}

game.onLeaving((member) => {
  endSpell(member, spellsCutShort);
  losses.count(member, 0);
  losses.add(member, 0, Math.min(totalTnLost(member), TOP_TN_LOST));
});

import { ANY } from '../../../kit/index.js';
import { ask, type Band, game, hope, type Musician } from '../band.js';
import { VICE, viceWords } from '../facts.js';
import { becomeHooked, deepenHabit, escapeHabit } from '../habits.js';
import type { Vice } from '../rulebook.js';

const viceRoll = game.roll('vice');
const lifeRoll = game.roll('life');
const about = { facts: { vice: VICE } };
const { before, after } = game.around(
  'life',
  { ...about, comes: "a Life Experience's d20" },
  { tn: { meaning: "The vice's TN", least: ANY } },
  ['roll', { meaning: 'The d20, which is then held from 1 to 20', least: ANY }],
);
const hooked = game.moment('member hooked', { ...about, comes: 'once a Life Experience has Hooked them' });
const escaped = game.moment('member escapes', { ...about, comes: 'once a Life Experience has freed them' });

/** Step 6. Each member seeks one vice: the one that they are Hooked on, or else the one that they choose. */
export function lifeExperiences(band: Band): void {
  for (const member of band.members) {
    const vice = member.hookedOn ?? soughtVice(member);
    if (vice) seek(member, vice);
  }
}

function soughtVice(member: Musician): Vice | undefined {
  const { vices } = member.book;
  const sought = ask.seek(member);
  if (sought === 'best') return member.bestVice;
  return sought === 'random' ? viceRoll.pick(member, vices) : vices.find(({ word }) => word === sought);
}

function seek(member: Musician, vice: Vice): void {
  const { life } = member.rules;
  const facts = before.happen(member, { vice: vice.word, tn: member.viceTns[vice.index] });
  const { tn } = facts;
  const die = lifeRoll.d20(member);
  member.tell?.('life', `seeks ${viceWords(vice.name)} at TN ${tn} and rolls ${die}`, { tn, roll: die });
  const roll = Math.max(1, Math.min(20, after.judge(member, facts, die)));

  if (roll >= member.hookedTarget && roll > life.escapeAt) {
    overdoIt(member, vice, roll);
    return;
  }
  const isGood = roll <= tn;
  hope.life.give(member, isGood ? life.hope : 0);
  if (isGood && vice.word === 'love' && !member.hookedOn) member.partner = true;
  if (roll <= life.escapeAt && member.hookedOn) getFree(member, member.hookedOn);
}

function overdoIt(member: Musician, vice: Vice, roll: number): void {
  if (!member.hookedOn) {
    becomeHooked(member, vice);
    hooked.happen(member, { vice: vice.word });
  } else if (roll === 20 || member.rules.life.deepensOn === 'range') deepenHabit(member, vice);
}

function getFree(member: Musician, vice: Vice): void {
  escapeHabit(member, vice);
  escaped.happen(member, { vice: vice.word });
}

import type { Dice } from '../../dice/dice.js';
import { either, greater, NO_RANK, oneIf, onlyIf, placeOf, rank } from '../../dice/whole.js';
import type { Band } from './band.js';
import { DEALS } from './deals.js';
import { closeBracket, gain, Line } from './ledger.js';
import { Purpose } from './purposes.js';
import { type Bracket, NONE } from './rows.js';
import { type Player, SEEKS_BEST, SEEKS_RANDOM } from './rulebook.js';
import { ATTRIBUTES } from './rules.js';
import { knownStakesOf } from './stakes.js';

/** Whoever holds a seat. The object is reused for each newcomer and each career. Flags are 1 or 0. */
export class Member {
  readonly dice: Dice;
  player: Player;
  founder = 0;
  age = 0;
  bracket: Bracket;
  /** Where their attributes start in their player's deals. */
  deal = 0;
  hope = 0;
  partner = 0;
  /** This session's sabotage and mishaps. */
  stageModifier = 0;
  grindDice = 0;
  openingHope = 0;
  trend = 0;

  /** Where their player's stakes are remembered. */
  knownStakes = 0;
  lastStake = 0;
  freeRides = 0;
  /** They may still rework the songs numbered from `nextRework` to `lastRework`. */
  nextRework = 0;
  lastRework = 0;
  /** Their secret stake, their successes with the song in hand, and what they are about to pay or be paid. */
  stake = 0;
  ownSuccesses = 0;
  due = 0;

  hooked = 0;
  /** The vice that they are Hooked on, or else the one that they will seek. */
  vice = 0;
  hookedTarget = 0;
  totalTnLost = 0;
  escapes = 0;
  spiralled = 0;
  /** The session in which they were last Hooked or freed. */
  since = 0;

  // Kept up to date by `takeAge` and `refresh`, as they are read far more often than they change.
  checkDice = 0;
  partTn = 0;
  checkTn = 0;
  bestVice = 0;
  grindTn = 0;
  viceTn = 0;
  /** A Life Experience is fateful from `hooksAt` up, and from `freesAt` down. */
  hooksAt = 0;
  freesAt = 0;
  picksVice = 0;
  /** Whether a good experience brings a partner. */
  courting = 0;

  constructor(
    readonly band: Band,
    readonly seat: number,
  ) {
    this.dice = band.dice;
    this.player = band.book.founders[seat];
    this.bracket = band.book.brackets[0];
  }
}

// Scratch space for the career in play, like the ledger's. Each seat has a row, with a place for each vice.
const VICE_BITS = 6;
const TN_LOST = new Int32Array(8 << VICE_BITS);
/** Its attribute at their present age, less the TN lost. */
const VICE_TNS = new Int32Array(8 << VICE_BITS);

function placeFor(member: Member, vice: number): number {
  return (member.seat << VICE_BITS) | vice;
}

export function tnLost(member: Member, vice: number): number {
  return TN_LOST[placeFor(member, vice)];
}

/** Changes the TN that the member has lost in their present vice. */
export function loseTn(member: Member, amount: number): void {
  const at = placeFor(member, member.vice);
  TN_LOST[at] += amount;
  VICE_TNS[at] -= amount;
  member.totalTnLost += amount;
}

/** Makes a new musician in the member's seat. */
export function arrive(member: Member, founder: number): void {
  const { band, dice, seat } = member;
  const { rules } = band;
  const { founders, newcomers, bracketAt, vices } = band.book;
  const player = founder ? founders[seat] : newcomers[seat];
  member.founder = founder;
  member.player = player;
  member.knownStakes = knownStakesOf(player);
  member.age = player.youngest + dice.pick(player.oldest - player.youngest + 1, Purpose.Age, seat);
  member.bracket = bracketAt[member.age];
  member.partner = oneIf(dice.d20(Purpose.Partner, seat) <= rules.characters.partnerTn);
  member.hope = member.trend = member.lastStake = member.freeRides = member.stageModifier = 0;
  member.hooked = member.escapes = member.spiralled = member.totalTnLost = 0;
  member.hookedTarget = rules.life.hookedAt;
  member.grindDice = rules.hope.grindDice;
  member.nextRework = 1;
  member.lastRework = band.songs;
  for (let vice = 0; vice < vices.length; vice++) TN_LOST[placeFor(member, vice)] = 0;

  member.deal = dice.pick(DEALS, Purpose.Attributes, seat) * ATTRIBUTES.length;
  takeAge(member);
  band.observer?.arrives(member);
  gain(member, player.hope === NONE ? member.bracket.hope : player.hope, founder ? Line.Start : Line.Recruit);
  member.openingHope = member.hope;
}

export function attributeOf(member: Member, attribute: number): number {
  return (member.player.deals[member.deal + attribute] + member.bracket.adjust[attribute]) | 0;
}

/** Skill and attributes depend on present age alone. */
function takeAge(member: Member): void {
  const { bracket, player } = member;
  const { vices, viceAttributes } = member.band.book;
  member.checkDice = bracket.skill + 1;
  member.grindTn = bracket.grind;
  member.partTn = attributeOf(member, player.attribute);
  for (let vice = 0; vice < vices.length; vice++) {
    VICE_TNS[placeFor(member, vice)] = attributeOf(member, viceAttributes[vice]) - tnLost(member, vice);
  }
  findBestVice(member);
  refresh(member);
}

/** The highest TN, and the first listed on a tie. */
export function findBestVice(member: Member): void {
  let best = NO_RANK;
  for (let vice = 0; vice < member.band.book.vices.length; vice++)
    best = greater(best, rank(VICE_TNS[placeFor(member, vice)], vice));
  member.bestVice = placeOf(best);
}

export function chooseVice(member: Member, vice: number): void {
  member.vice = vice;
  member.viceTn = VICE_TNS[placeFor(member, vice)];
  member.courting = oneIf(vice === member.band.book.love) & (1 - member.hooked);
}

/** Call after any change of habit. */
export function refresh(member: Member): void {
  const { life } = member.band.rules;
  const { hooked } = member;
  const { seek } = member.player;
  member.checkTn = member.partTn - onlyIf(hooked, life.hookedPenalty);
  member.hooksAt = greater(member.hookedTarget, life.escapeAt + 1);
  member.freesAt = onlyIf(hooked, life.escapeAt);
  member.picksVice = seek === SEEKS_RANDOM ? 1 - hooked : 0;
  chooseVice(member, either(hooked, member.vice, seek === SEEKS_BEST ? member.bestVice : greater(0, seek)));
}

/** Step 10. */
export function birthdays(band: Band): void {
  band.sinceBirthday = 0;
  for (const member of band.members) {
    if (++member.age === member.bracket.until) enterBracket(member);
  }
}

function enterBracket(member: Member): void {
  const { band } = member;
  closeBracket(member);
  member.bracket = band.book.brackets[member.bracket.index + 1];
  takeAge(member);
  band.observer?.ages(member);
}

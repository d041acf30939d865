import { greater, lesser } from '../../dice/whole.js';
import type { Member } from './member.js';
import { Occasion } from './purposes.js';
import type { Player, Rulebook } from './rulebook.js';
import type { Rules } from './rules.js';

/** What a member stakes, and what it costs. */

/** The k-th point costs 1, and `costStep` more for each that it is past `flatDice`. */
export function stakeCost(songs: Rules['songs'], stake: number): number {
  const dear = stake - songs.flatDice;
  return dear > 0 ? stake + (songs.costStep * dear * (dear + 1)) / 2 : stake;
}

/** What a member would like to stake, before asking what they can afford. */
export function wish(member: Member, occasion: Occasion): number {
  const { house, hope } = member.band.rules;
  const { maxStake } = house;
  const answer = lesser(member.player.invest(member, occasion), hope.cap);
  return maxStake === undefined ? answer : lesser(answer, maxStake(member, occasion));
}

/** The highest stake that costs no more than the budget: `stakeCost`, solved for the stake. */
export function mostStake({ flatDice, costStep }: Rules['songs'], budget: number): number {
  if (costStep === 0) return budget;
  const first = 2 + costStep;
  const spare = Math.max(0, budget - flatDice);
  // Unlike a logarithm, a square root is the same to the last bit in every JavaScript engine.
  return budget - spare + Math.floor((Math.sqrt(first * first + 8 * costStep * spare) - first) / (2 * costStep));
}

/** The stake nearest to `wanted`, and no lower than `held`, whose further cost leaves the member at least 1 Hope. */
export function afford(member: Member, held: number, wanted: number): number {
  const { songs } = member.band.rules;
  return lesser(wanted, mostStake(songs, stakeCost(songs, held) + greater(0, member.hope - 1)) | 0);
}

// Most players' stakes depend on their Hope alone, so each is worked out once and remembered.
const REMEMBERED_HOPE = 1024;
/** For each `invest` formula and Hope: 1, the stake and its cost, packed. Row 0 stays empty, for other players. */
const KNOWN = new Int32Array(32 * REMEMBERED_HOPE);
let knownFor: Rulebook | undefined;

export function rememberStakesFor(book: Rulebook): void {
  if (knownFor !== book) KNOWN.fill(0, 0, (book.habits.length + 1) * REMEMBERED_HOPE);
  knownFor = book;
}

export function knownStakesOf(player: Player): number {
  return (player.habit + 1) * REMEMBERED_HOPE;
}

/** Sets the member's `stake` for a new song, and its cost as `due`. */
export function chooseStake(member: Member): void {
  const known = member.hope < REMEMBERED_HOPE ? KNOWN[member.knownStakes | member.hope] : 0;
  if (known === 0) workOutStake(member);
  else {
    member.stake = (known >> 10) & 1023;
    member.due = known & 1023;
  }
}

function workOutStake(member: Member): void {
  member.stake = afford(member, 0, wish(member, Occasion.Usual));
  member.due = stakeCost(member.band.rules.songs, member.stake) | 0;
  if (member.knownStakes !== 0 && member.hope < REMEMBERED_HOPE) {
    KNOWN[member.knownStakes | member.hope] = (1 << 20) | (member.stake << 10) | member.due;
  }
}

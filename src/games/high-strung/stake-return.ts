import { oneIf } from '../../dice/whole.js';
import type { Band } from './band.js';
import type { Member } from './member.js';
import { songHope } from './performance.js';
import { Occasion, Purpose } from './purposes.js';
import { changeStake, stakeIn, totalStake } from './set-list.js';
import { tallyStakeReturn } from './tallies.js';

function totalSongHope(band: Band): number {
  let total = 0;
  for (const member of band.members) total += songHope(band, member, Occasion.Usual);
  return total;
}

/**
 * What one member's last staked point earned at this premiere: the pay as rolled, less the pay without that die.
 * Comparing big stakes with small ones would mostly measure who could afford them.
 */
export function sampleStakeReturn(band: Band): void {
  const { dice, members, song } = band;
  const member = members[dice.pick(members.length, Purpose.LastDie, 0)];
  const stake = stakeIn(song, member.seat);
  if (stake === 0) return;
  const own = songHope(band, member, Occasion.Usual);
  const total = totalSongHope(band);
  const success = band.book.ownSuccessesMatter
    ? oneIf(dice.pick(stake + 1, Purpose.LastDie, 1) < member.ownSuccesses)
    : oneIf(dice.pick(totalStake(song) + members.length, Purpose.LastDie, 1) < band.successes);

  moveLastDie(member, -1, 0 - success);
  tallyStakeReturn(band, stake, own - songHope(band, member, Occasion.Usual), total - totalSongHope(band));
  moveLastDie(member, 1, success);
}

function moveLastDie(member: Member, dice: number, successes: number): void {
  const { band } = member;
  changeStake(band.song, member.seat, dice);
  band.successes += successes;
  if (band.book.ownSuccessesMatter) member.ownSuccesses += successes;
}

import { sumOf, wholeAnswer } from '../../kit/index.js';
import { type Band, game, type Musician, type Song } from './band.js';
import { outcomeFor, songHope } from './songs.js';

/** Charts stop at this point of a stake. */
const TOP_STAKE = 12;

const whose = game.roll('whose last die');
const lastDie = game.roll('last die');
/** What each point of a stake brought. */
const returns = game.rates('stakes', () => TOP_STAKE + 1, ['staker', 'band']);

/**
 * What one member's last staked point earned at this premiere: the pay as rolled, less the pay without that die.
 * Comparing big stakes with small ones would mostly measure who could afford them.
 */
export function measureLastPoint(band: Band, song: Song, rolled: number, successes: number): void {
  const staker = whose.pick(band, band.members);
  const point = song.stakes[staker.seat];
  if (point === 0 || point > TOP_STAKE) return;
  const succeeded = band.book.rollsApart
    ? lastDie.below(band, point + 1) < staker.ownSuccesses
    : lastDie.below(band, song.total + band.members.length) < rolled;
  const earned = (member: Musician): number => {
    const real = outcomeFor(member, song, successes);
    const isTheirs = member === staker;
    const without = {
      stake: real.stake - Number(isTheirs),
      songStake: real.songStake - 1,
      ownSuccesses: real.ownSuccesses - Number(isTheirs && succeeded),
      successes: Math.max(0, successes - Number(succeeded)),
    };
    return wholeAnswer(songHope(member, real)) - wholeAnswer(songHope(member, without));
  };
  returns.count(band, point);
  returns.add(band, point, 'staker', earned(staker));
  returns.add(band, point, 'band', sumOf(band.members, earned));
}

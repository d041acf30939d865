import { sumOf } from '../../../kit/index.js';
import { ask, type Band, game, hope } from '../band.js';
import { SONG_STAKE } from '../facts.js';
import { addSong, affordable, wishedStake } from '../songs.js';
import { stakeCost } from '../stakes.js';

const stakesRevealed = game.moment<Band>('stakes revealed', {
  about: 'career',
  comes: 'after the stakes are paid, for filler too',
  facts: { songStake: SONG_STAKE },
});

/** Step 3. Everyone stakes in secret. If nobody staked, the song is filler and gives nothing. */
export function writeSong(band: Band): void {
  const { members, rules } = band;
  if (band.unplayed || !ask.write(band)) return;
  const stakes = members.map((member) => affordable(member, wishedStake(member)));
  const total = sumOf(stakes, (stake) => stake);
  const isImportant = total > 0;
  band.reveals++;
  band.tell?.(
    'stakes',
    `The stakes are revealed: ${members.map(({ name, seat }) => `${name} ${stakes[seat]}`).join(', ')}. ` +
      (isImportant ? `That is Important Song ${band.lastSong + 1}.` : 'The song is filler.'),
    { stakes },
  );

  for (const member of members) {
    const stake = stakes[member.seat];
    hope.invest.take(member, stakeCost(rules.songs, stake));
    member.lastStake = stake;
  }
  if (isImportant) {
    band.unplayed = addSong(band, stakes);
    band.songs++;
    for (const member of members) member.freeRides = stakes[member.seat] > 0 ? 0 : member.freeRides + 1;
  }
  stakesRevealed.happen(band, { songStake: total });
}

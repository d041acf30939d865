import { counted, isSampled, lowest } from '../../../kit/index.js';
import { addNotice, type Band, game, type Song } from '../band.js';
import { bandTotal, performance } from '../performance.js';
import type { Club } from '../rulebook.js';
import { paySong, playSong, scaledTn, songMoments } from '../songs.js';
import { measureLastPoint } from '../stake-return.js';

const premiereCheck = game.roll('premiere', "for the premiere's TN", performance);
const songRoll = game.roll('premiere song', 'for the premiere');
const moments = songMoments('premiere');

/** Step 5. The song's successes bring Hope and Notice, and it joins the set list. */
export function premiere(band: Band, song: Song, club: Club, gigTotal: number): void {
  const { repertoire, rules, status } = band;
  const { premiereCheck: check, scalePremiere, notice, keep } = rules.songs;
  const total = check === 'gig' ? gigTotal : bandTotal(band, premiereCheck, club);
  const usualTn = scalePremiere ? scaledTn(total, status) : total;
  const { tn, rolled, successes } = playSong(band, song, usualTn, songRoll, moments);
  band.tell?.(
    'premiere',
    `Song ${song.number} has its premiere: ${counted(successes, 'success', 'successes')} in all.`,
    {
      song: song.number,
      tn,
      successes,
    },
  );
  if (isSampled(band)) measureLastPoint(band, song, rolled, successes);
  paySong(band, song, successes);
  addNotice(band, successes * notice);

  band.unplayed = undefined;
  if (repertoire.length > keep) repertoire.remove(lowest(repertoire, ({ total }) => total));
}

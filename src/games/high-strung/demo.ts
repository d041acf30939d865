import { greater, roundDown } from '../../dice/whole.js';
import { rowAt } from '../ageing.js';
import type { Band } from './band.js';
import { bandTotal, paySong, playSong } from './performance.js';
import { Occasion, Purpose } from './purposes.js';
import { findSong, removeSong, STRONGEST, songAt } from './set-list.js';

/** Step 7. Gives 1 if a national label signs the band. */
export function recordDemo(band: Band): number {
  const { book } = band;
  const place = findSong(band.premiered, STRONGEST);
  band.song = songAt(place);
  if (!book.demo(band.first)) return 0;

  const tn = (roundDown(bandTotal(band, Purpose.DemoCheck) * band.status.songScale) + band.demoBonus) | 0;
  const successes = playSong(band, tn, Purpose.Demo);
  const result =
    successes < book.demoRows.length ? book.demoChart[book.demoRows[successes]] : rowAt(book.demoChart, successes);
  band.observer?.records(band.song, tn, successes, result);
  if (book.demoPays) paySong(band, Occasion.Demo);
  // The unplayed song, if any, moves up with the rest.
  removeSong(band.premiered + 1, place);
  band.premiered--;
  band.sinceDemo = 0;
  band.addNotice(result.notice);
  band.interest = result.interest;
  band.demoBonus = result.bonus;

  band.demos++;
  band.bestDemo = greater(band.bestDemo, successes);
  band.localDeal |= result.local;
  band.tallies.demo(successes);
  return result.national;
}

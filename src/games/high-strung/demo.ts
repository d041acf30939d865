import { roundDown } from '../../dice/rounding.js';
import { greater } from '../../dice/whole.js';
import { rowAt } from '../../kit/rows.js';
import type { Band } from './band.js';
import { bandTotal, paySong, playSong } from './performance.js';
import { Occasion, Purpose } from './purposes.js';
import { removeSong, songAt, strongestSong } from './set-list.js';
import { tallyDemo } from './tallies.js';

/** Step 7. Gives 1 if a national label signs the band. */
export function recordDemo(band: Band): number {
  const { book } = band;
  const { demo, demoRows, demoChart } = book;
  const place = strongestSong(band.premiered);
  band.song = songAt(place);
  if (!demo(band.first)) return 0;

  const tn = (roundDown(bandTotal(band, Purpose.DemoCheck) * band.status.songScale) | 0) + band.demoBonus;
  const successes = playSong(band, tn, Purpose.Demo);
  const result = successes < demoRows.length ? demoRows[successes] : rowAt(demoChart, successes);
  band.observer?.records(band.song, tn, successes, result);
  if (band.rules.demo.paysHope) paySong(band, Occasion.Demo);
  removeSong(band.premiered + band.unplayed, place);
  band.premiered--;
  band.sinceDemo = 0;
  band.addNotice(result.notice);
  band.interest = result.interest;
  band.demoBonus = result.bonus;

  band.demos++;
  band.bestDemo = greater(band.bestDemo, successes);
  band.localDeal |= result.local;
  tallyDemo(band, successes);
  return result.national;
}

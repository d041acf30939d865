import { binOf, highest, rowAt, spoken } from '../../../kit/index.js';
import { addNotice, ask, type Band, game, signed } from '../band.js';
import { bandTotal, performance } from '../performance.js';
import { paySong, playSong, scaledTn, songMoments } from '../songs.js';

const demoCheck = game.roll('demo', 'in the studio', performance);
const songRoll = game.roll('demo song', 'for the demo');
const moments = songMoments('demo');
const resultActs = game.rowMoment<Band>('demo.chart', { about: 'career' });
const TOP_SCORE = 2 ** 24;
const scores = game.tally('demos', () => ({ rows: 1, columns: binOf(TOP_SCORE) + 1 }));
const PAID_FOR_DEMO = 1;

/** Step 7. Once the gap has passed, the band may record the song of its set list with the highest stake. */
export function recordDemo(band: Band): void {
  const { book, repertoire, rules, status, unplayed } = band;
  const setList = unplayed ? repertoire.length - 1 : repertoire.length;
  if (++band.sinceDemo < rules.demo.gap || setList === 0) return;
  const song = highest(repertoire, (each) => (each === unplayed ? -1 : each.total));
  if (!ask.demo(band, 0, { songStake: song.total })) return;

  const usualTn = scaledTn(bandTotal(band, demoCheck), status) + band.demoBonus;
  const { tn, successes } = playSong(band, song, usualTn, songRoll, moments);
  const result = rowAt(book.demoChart, successes);
  band.tell?.('demo', `The demo of song ${song.number} scores ${successes}: ${spoken(result.name)}.`, {
    song: song.number,
    tn,
    successes,
    result: result.name,
  });
  if (rules.demo.paysHope) paySong(band, song, successes, PAID_FOR_DEMO);
  repertoire.remove(song);
  band.sinceDemo = 0;
  band.demos++;
  band.bestDemo = Math.max(band.bestDemo, successes);
  scores.add(band, 0, binOf(Math.min(successes, TOP_SCORE)));

  addNotice(band, result.notice);
  band.interest = result.interest;
  band.demoBonus = result.bonus;
  if (result.deal === 'local') band.localDeal = true;
  resultActs.happen(band, { do: result.do });
  if (result.deal === 'national') signed.reach(band);
}

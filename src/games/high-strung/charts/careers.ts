import { histogram } from '../../../kit/charts/bars.js';
import { endingsFigure } from '../../../kit/charts/endings.js';
import { fanChart, fanKey, fanPoint } from '../../../kit/charts/fans.js';
import {
  BAD,
  COLOURS,
  type Figure,
  FURTHER_COLOURS,
  GOOD,
  NEITHER,
  type Spec,
  thinned,
} from '../../../kit/charts/figure.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { extremes } from '../../../kit/charts/shown.js';
import { counted, figure, highest, namedRows, percent, spoken, sumOf } from '../../../kit/index.js';
import { careerLength } from '../rulebook.js';
import type { BandShown } from './tables.js';

/** How careers go, session by session. */

const SESSION = { title: 'Session', whole: true };

export function endings({ setup, tables }: BandShown): Figure {
  const [played, last] = [Number(setup.start?.played ?? 0), careerLength(setup.rules)];
  const rows = tables.endings.filter(({ session }) => session >= played);
  // Only a mechanic makes a band fade before its time.
  const fadesEarly = rows.some(({ ending, mean, session }) => ending === 'faded' && mean > 0 && session < last);
  return endingsFigure([['', rows]], {
    title: 'How do careers end, and when?',
    unit: 'session',
    whose: 'bands',
    endings: {
      signed: ['Signed', GOOD, 'signed'],
      brokeUp: ['Broke up', BAD, 'broken up'],
      ...(fadesEarly && { faded: ['Faded away', COLOURS.orange, 'faded away'] }),
    },
    goingOn: 'Still trying',
    more: 'Any still trying at the end fade away.',
  });
}

export function hope({ setup: { members }, tables }: BandShown): Figure | undefined {
  const all = tables.timeline.filter((row) => row.n > 0);
  // The last few survivors of thousands would give a ragged tail.
  const rows = thinned(
    all.filter((row) => row.n >= Math.min(20, all[0].n / 10)),
    80,
  );
  if (rows.length === 0) return undefined;
  const fans = members.flatMap(({ name }, seat) => {
    const panel = { panel: `${name}'s seat`, unit: 'session', prefix: `seat${seat + 1}.` };
    return rows.map((row) => fanPoint(row, { x: row.session, note: counted(row.n, 'band'), ...panel }));
  });
  const playing = lineChart(
    rows.map((row) => ({ x: row.session, y: row.n })),
    { x: SESSION, y: { title: '', whole: true }, series: { Bands: COLOURS.grey }, height: 70 },
  );
  const facets = fanChart(fans, { x: SESSION, y: { title: 'Hope', whole: true } });
  // Later, the bands that are left are too few, and too unlike the rest, to speak for the game.
  const end = all.findLast((row) => 2 * row.n >= all[0].n) ?? all[0];
  const medians = members.map(({ name }, seat) => ({ name, hope: end[`seat${seat + 1}.median`] }));
  const [most, least] = extremes(medians, ({ hope }) => hope);
  const held =
    most.hope > 1.25 * least.hope + 1
      ? `${most.name}'s seat typically holds the most Hope (${most.hope}), and ${least.name}'s the least (${least.hope})`
      : `a seat typically holds ${most.hope === least.hope ? '' : `${least.hope} to `}${most.hope} Hope`;
  const among = `That counts the ${figure(end.n)} of ${counted(all[0].playing, 'band')} that played it, as the other careers were over. `;
  return {
    title: 'How much Hope does each seat hold over time?',
    caption: `After session ${end.session}, ${held}. ${end.n < all[0].playing ? among : ''}${fanKey('careers')}`,
    table: 'timeline',
    spec: rows.length > 1 ? ({ vconcat: [facets, { ...playing, title: 'Bands still playing' }] } as Spec) : facets,
  };
}

const RESULT_COLOURS = [
  COLOURS.grey,
  COLOURS.sky,
  COLOURS.green,
  COLOURS.orange,
  GOOD,
  COLOURS.pink,
  NEITHER,
  ...FURTHER_COLOURS,
];

export function demos({ setup, tables: { demos: rows } }: BandShown): Figure | undefined {
  if (rows.length === 0) return undefined;
  const chart = namedRows(setup.rules.demo.chart);
  const top = chart[chart.length - 1];
  const reaching = (score: number): number => sumOf(rows, (row) => (row.score >= score ? row.share : 0));
  const endingAs = ({ name }: typeof top): number => sumOf(rows, (row) => (row.result === name ? row.share : 0));
  const signing = chart.filter(({ deal }) => deal === 'national');
  const enough =
    signing.length === 1 && signing[0] === top
      ? `${percent(endingAs(top), 1)} of demos reach the ${top.from} successes needed for "${spoken(top.name)}".`
      : `${percent(sumOf(signing, endingAs), 1)} of demos get a result that signs the band.`;
  // A row's own actions may sign the band.
  const isKnown = signing.length > 0 || !chart.some((row) => row.do);
  const usual = highest(chart, endingAs);
  const legend = Object.fromEntries(chart.map(({ name, from }) => [name, `${from}+ ${spoken(name)}`]));
  // A wide bin's share is spread over its scores, and the rarest high scores are left off.
  const bins = rows
    .filter(({ score }) => score <= top.from || reaching(score) > 0.002)
    .map(({ score, scoreTo, result, share }) => ({
      from: score,
      to: scoreTo + 1,
      value: share / (scoreTo + 1 - score),
      series: legend[result],
      tip: `${percent(share, 1)} of demos score ${score}${scoreTo > score ? ` to ${scoreTo}` : ''}`,
    }));
  return {
    title: 'How many demos score enough for a record deal?',
    caption: `${isKnown ? `${enough} ` : ''}The median score is ${rows.findLast((row) => reaching(row.score) >= 0.5)?.score}, and the commonest result is "${spoken(usual.name)}" (${percent(endingAs(usual), 1)}).`,
    table: 'demos',
    blindTo: { at: ['after demo', 'a row of demo.chart'], changes: ['end'] },
    spec: histogram(bins, {
      x: { title: 'Successes', whole: true },
      y: { title: 'Share of demos', percent: true },
      series: Object.fromEntries(
        chart.map(({ name, index }) => [legend[name], RESULT_COLOURS[index % RESULT_COLOURS.length]]),
      ),
    }),
  };
}

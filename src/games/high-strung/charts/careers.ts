import { columnChart } from '../../../kit/charts/bars.js';
import { endingsChart } from '../../../kit/charts/endings.js';
import { fanChart } from '../../../kit/charts/fans.js';
import { COLOURS, type Figure, type Spec, thinned } from '../../../kit/charts/figure.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { highest, type Rate, rowsOf } from '../../../kit/charts/shown.js';
import { namedRows } from '../../../kit/rows.js';
import { QUANTILES } from '../../../kit/tables.js';
import { spoken } from '../../../text/names.js';
import { counted, figure, percent } from '../../../text/numbers.js';
import type { BandShown } from './shown.js';
import { ENDINGS } from './tables.js';

/** How careers go, session by session. */

const SESSION = { title: 'Session', whole: true };

export function endings(shown: BandShown): Figure {
  const rows = rowsOf<Rate & { session: number; ending: string }>(shown, 'endings');
  const last = rows.slice(-ENDINGS.length);
  const [signed, brokeUp, faded] = last.map((row) => percent(row.mean));
  const halfway = last.slice(0, 2).flatMap(({ ending, mean }) => {
    const reached = rows.find((row) => row.ending === ending && row.mean >= mean / 2);
    return mean > 0
      ? [` Half of the ${ending === 'signed' ? 'signings' : 'break-ups'} come by session ${reached?.session}.`]
      : [];
  });
  return {
    title: 'How do careers end, and when?',
    caption: `After ${counted(last[0].session, 'session')}, ${signed} of bands have signed and ${brokeUp} have broken up.${last[2].mean > 0 ? ` The ${faded} still trying then fade away.` : ''}${halfway.join('')}`,
    table: 'endings',
    spec: endingsChart(rows, {
      time: (row) => row.session,
      x: SESSION,
      y: 'Share of bands',
      endings: { signed: ['Signed', COLOURS.blue], brokeUp: ['Broke up', COLOURS.red] },
      goingOn: 'Still trying',
    }),
  };
}

export function hope(shown: BandShown): Figure | undefined {
  const all = rowsOf<Record<string, number>>(shown, 'timeline').filter((row) => row.n > 0);
  // The last few survivors of thousands would give a ragged tail.
  const rows = thinned(
    all.filter((row) => row.n >= Math.min(20, all[0].n / 10)),
    80,
  );
  if (rows.length === 0) return undefined;
  const { members } = shown.setup;
  const fans = members.flatMap(({ name }, seat) =>
    rows.map((row) => {
      const [p5, p25, median, p75, p95] = Object.keys(QUANTILES).map((part) => row[`seat${seat + 1}.${part}`]);
      const tip = `Session ${row.session}: median ${median}, half hold ${p25} to ${p75} (${counted(row.n, 'band')})`;
      return { panel: `${name}'s seat`, x: row.session, p5, p25, median, p75, p95, tip };
    }),
  );
  const playing = lineChart(
    rows.map((row) => ({ x: row.session, y: row.n })),
    { x: SESSION, y: { title: '', whole: true }, series: { Bands: COLOURS.grey }, height: 70 },
  );
  const facets = fanChart(fans, { x: SESSION, y: { title: 'Hope', whole: true } });
  const end = rows[rows.length - 1];
  const medians = (row: Record<string, number>): string => {
    const values = members.map((_, seat) => row[`seat${seat + 1}.median`]);
    return [...new Set([Math.min(...values), Math.max(...values)])].map((value) => figure(value)).join(' to ');
  };
  return {
    title: 'How much Hope does each seat hold over time?',
    caption:
      `The typical seat holds ${medians(rows[0])} Hope after session ${rows[0].session}, and ${medians(end)} after session ${end.session}. ` +
      `By then only ${figure(end.n)} of ${counted(all[0].playing, 'band')} are left to count: the rest have signed or broken up. ` +
      'The line is the median, the dark band holds half of the bands, and the light one nine in ten.',
    table: 'timeline',
    spec: { vconcat: [facets, { ...playing, title: 'Bands still playing' }] } as Spec,
  };
}

export function demos(shown: BandShown): Figure | undefined {
  const rows = rowsOf<{ score: number; result: string; share: number; n: number }>(shown, 'demos');
  if (rows.length === 0) return undefined;
  const chart = namedRows(shown.setup.rules.demo.chart);
  const reaching = (score: number): number =>
    rows.reduce((total, row) => total + (row.score >= score ? row.share : 0), 0);
  const top = chart[chart.length - 1];
  const last = Math.max(Math.min(top.from + 2, 63), rows.findLast((row) => reaching(row.score) > 0.002)?.score ?? 0);
  // Wide bars double, so that the usual thresholds stay on their edges.
  const width = 2 ** (32 - Math.clz32(last >> 6));
  const legend = ({ name, from }: (typeof chart)[number]): string => `${from}+ ${spoken(name)}`;
  const bars = Array.from({ length: Math.floor(last / width) + 1 }, (_, index) => {
    const from = index * width;
    const isLast = from + width > last;
    const result = chart.findLast((row) => row.from <= from) ?? chart[0];
    return {
      label: `${from}${isLast ? '+' : ''}`,
      value: reaching(from) - (isLast ? 0 : reaching(from + width)),
      series: legend(result),
    };
  });
  const shares = chart.map((row, index) => ({
    row,
    share: reaching(row.from) - reaching(chart[index + 1]?.from ?? Infinity),
  }));
  const usual = highest(shares, ({ share }) => share);
  const colours = [
    COLOURS.grey,
    COLOURS.sky,
    COLOURS.green,
    COLOURS.orange,
    COLOURS.blue,
    COLOURS.pink,
    COLOURS.red,
    COLOURS.olive,
  ];
  return {
    title: "How do demos score against the chart's thresholds?",
    caption:
      `Of ${counted(rows[0].n, 'demo')}, the most (${percent(usual.share)}) end as "${spoken(usual.row.name)}". ` +
      `The median score is ${rows.findLast((row) => reaching(row.score) >= 0.5)?.score}, and ${percent(reaching(top.from), 1)} reach the ${top.from} needed for "${spoken(top.name)}".`,
    table: 'demos',
    spec: columnChart(bars, {
      x: 'Successes',
      y: { title: 'Share of demos', percent: true },
      series: Object.fromEntries(chart.map((row) => [legend(row), colours[row.index % colours.length]])),
    }),
  };
}

import { columnChart } from '../../../kit/charts/bars.js';
import { COLOURS, type Figure, thinned } from '../../../kit/charts/figure.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { barOf, solid } from '../../../kit/charts/shown.js';
import { counted, listed, percent, sumOf } from '../../../kit/index.js';
import { TOP_ESCAPES, TOP_TN_LOST } from '../habits.js';
import type { BandShown, BandTables } from './tables.js';

/** Hooked spirals: how long, how soon again, and how deep. */

function curve({ tables }: BandShown, escapes: number | null): BandTables['spells'] {
  return solid(tables.spells).filter((row) => row.escapes === escapes);
}

function points(rows: BandTables['spells'], series?: string) {
  return thinned(rows, 60).map(({ sessions, over, low, high }) => ({ x: sessions, y: over, low, high, series }));
}

export function spells(shown: BandShown): Figure | undefined {
  const rows = curve(shown, null);
  const last = rows.at(-1);
  if (!last || rows.length < 2) return undefined;
  const half = rows.find((row) => row.over >= 0.5)?.sessions;
  return {
    title: 'How long does a habit last?',
    caption:
      `${half === undefined ? 'Most habits outlast the sessions shown.' : `Half of all habits are broken within ${counted(half, 'session')}.`} ` +
      `After ${counted(last.sessions, 'session')}, ${percent(last.over)} are broken. This rests on ${counted(rows[0].n, 'habit')}, and allows for those cut short by a departure or the career's end.`,
    table: 'spells',
    spec: lineChart(points(rows), {
      x: { title: 'Sessions since being Hooked', whole: true },
      y: { title: 'Share who have escaped', percent: true },
      height: 200,
    }),
  };
}

const ESCAPES = ['first escape', 'second escape', 'third or later escape'];

export function relapses(shown: BandShown): Figure | undefined {
  const curves = Array.from({ length: TOP_ESCAPES }, (_, index) => ({
    rows: curve(shown, index + 1),
    name: ESCAPES[index],
  })).filter(({ rows }) => rows.length > 1);
  if (curves.length === 0) return undefined;
  const horizon = Math.min(8, ...curves.map(({ rows }) => rows.length - 1));
  return {
    title: 'How soon do those who escape relapse?',
    caption: `Within ${counted(horizon, 'session')}, ${listed(curves.map(({ rows, name }, index) => `${percent(rows[horizon].over)}${index === 0 ? ' are Hooked again' : ''} after a ${name}`))}. This allows for those whose time in the band ends first, so it is higher than the share who are seen to relapse.`,
    table: 'spells',
    spec: lineChart(
      curves.flatMap(({ rows, name }) => points(rows, `After a ${name}`)),
      {
        x: { title: 'Sessions since the escape', whole: true },
        y: { title: 'Share Hooked again', percent: true },
        height: 200,
      },
    ),
  };
}

export function tnLost({ setup, tables }: BandShown): Figure | undefined {
  const rows = tables['tn-lost'];
  if (rows[0].mean === 1) return undefined;
  const deep = setup.rules.life.spiralAt;
  const from = (lost: number): number => sumOf(rows, (row) => (row.tnLost >= lost ? row.mean : 0));
  const bars = rows.map((row) => ({ label: `${row.tnLost}${row.tnLost === TOP_TN_LOST ? '+' : ''}`, ...barOf(row) }));
  return {
    title: 'Do habits make a vice harder to enjoy?',
    caption: `By the time they leave or the career ends, ${percent(from(1))} of musicians need a lower roll to enjoy some vice${deep > 1 && deep <= TOP_TN_LOST ? `, and ${percent(from(deep))} have lost ${deep} TN or more` : ''}.`,
    table: 'tn-lost',
    spec: columnChart(bars, {
      x: 'TN lost, all vices together',
      y: { title: 'Share of musicians', percent: true },
      series: { Musicians: COLOURS.pink },
      height: 200,
    }),
  };
}

import { BAD, COLOURS, type Figure, GOOD } from '../../../kit/charts/figure.js';
import { ledgerFigure } from '../../../kit/charts/ledger.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { pointOf, solid } from '../../../kit/charts/shown.js';
import { figure, listed, signedFigure } from '../../../kit/index.js';
import type { BandShown, BandTables } from './tables.js';

/** Where Hope comes from and where it goes. */

export function ledger({ tables, resources, estimate }: BandShown): Figure | undefined {
  const lines = tables.ledger.map((row, place) => ({ ...row, label: resources[0].lines[place].label }));
  const songs = estimate('rate.songs').mean;
  const more = !!songs && `After their stakes, songs bring ${signedFigure(songs)} Hope.`;
  return ledgerFigure([['', lines]], { resource: 'Hope', who: 'a member', span: 'session', more });
}

/** The runs of Hope at which the next session is surely a gain (sign 1) or surely a loss (−1). */
function stretches(rows: BandTables['drift'], sign: number): string[] {
  const sure = rows.map((row) => sign * ((sign > 0 ? row.low : row.high) ?? 0) > 0);
  const against = rows.map((row) => sign * row.mean < 0);
  const runs: [number, number][] = [];
  rows.forEach((_, index) => {
    if (!sure[index]) return;
    const run = runs.at(-1);
    if (run && !against.slice(run[1], index).includes(true)) run[1] = index;
    else runs.push([index, index]);
  });
  return runs
    .slice(0, 3)
    .map(([first, last]) => (first === last ? String(rows[first].hope) : `${rows[first].hope}–${rows[last].hopeTo}`));
}

export function drift({ tables }: BandShown): Figure | undefined {
  const rows = solid(tables.drift);
  if (rows.length < 2) return undefined;
  const [falls, rises] = [-1, 1].map((sign) => listed(stretches(rows, sign), 'or'));
  return {
    title: 'Do the poor in Hope get poorer, and the rich richer?',
    caption:
      `${falls ? `On average Hope falls for a member who starts a session with ${falls} Hope.` : 'At no level does Hope clearly fall on average.'} ` +
      `${rises ? `It rises for a member who starts with ${rises} Hope.` : 'At no level does it clearly rise.'} ` +
      'A loss takes only what is there, which flatters the very lowest levels. Any shading is the 95% interval.',
    table: 'drift',
    spec: lineChart(
      rows.map((row) => pointOf(row.hope, row)),
      { x: { title: 'Hope at the start of a session', whole: true }, y: { title: 'Change in Hope over the session' } },
    ),
  };
}

export function stakes({ tables }: BandShown): Figure | undefined {
  const rows = solid(tables.stakes);
  const [staker, band] = ['staker', 'band'].map((to) => rows.filter((row) => row.to === to));
  if (staker.length === 0) return undefined;
  const [first] = staker;
  const pays = (side: typeof rows, whom: string): string => {
    const [repaid, unpaid] = [
      side.filter((row) => (row.low ?? 0) > row.cost),
      side.filter((row) => (row.high ?? Infinity) < row.cost),
    ];
    if (unpaid.length === side.length) return `No point repays its cost to ${whom}`;
    if (repaid.length === side.length) return `Every point shown repays its cost to ${whom}`;
    const [last, from] = [repaid.at(-1)?.point, unpaid.find((row) => row.point > (repaid.at(-1)?.point ?? 0))?.point];
    const sure =
      last === undefined
        ? `No point clearly repays its cost to ${whom}`
        : `Point ${last} is the last that clearly repays its cost to ${whom}`;
    return from === undefined ? `${sure}; more careers would settle the rest` : sure;
  };
  const line = (side: typeof rows, series: string) => side.map((row) => pointOf(row.point, row, series));
  const costs = staker.map(({ point, cost }) => ({ x: point, y: cost, series: 'Cost to the staker' }));
  return {
    title: 'What does a staked point return?',
    caption:
      `At the premiere, point ${first.point} of a stake costs ${first.cost} Hope and returns ${figure(first.mean, 2)} to the staker and ${figure(band[0].mean, 2)} to the whole band. ` +
      `${pays(staker, 'the staker')}. ${pays(band, 'the band')}. A whole premiere pays more, as each member also rolls one die for free. What a point adds to the demo is left out.`,
    table: 'stakes',
    spec: lineChart([...line(band, 'Return to the band'), ...line(staker, 'Return to the staker'), ...costs], {
      x: { title: 'Point of the stake', whole: true },
      y: { title: 'Hope' },
      series: { 'Return to the band': GOOD, 'Return to the staker': COLOURS.green, 'Cost to the staker': BAD },
      dots: true,
    }),
  };
}

import { BAD, COLOURS, type Figure, GOOD } from '../../../kit/charts/figure.js';
import { ledgerFigure } from '../../../kit/charts/ledger.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { pointOf, solid } from '../../../kit/charts/shown.js';
import { counted, figure, listed, percent, signedFigure, sumOf } from '../../../kit/index.js';
import { overCapNote } from './ages.js';
import type { BandShown, BandTables } from './tables.js';

/** Where Hope comes from and where it goes. */

/** With these, gains could never fall short of losses, however starved the band. */
const COMES_WITH_A_MEMBER = ['start', 'recruit', 'dumped'];

export function ledger(shown: BandShown): Figure | undefined {
  const { tables, resources, estimate } = shown;
  const lines = tables.ledger
    .map((row, place) => ({ ...row, label: resources[0].lines[place].label }))
    .filter(({ line }) => !COMES_WITH_A_MEMBER.includes(line));
  const songs = estimate('rate.songs').mean;
  const more = `${songs ? `After their stakes, songs bring ${signedFigure(songs)} Hope. ` : ''}This leaves out members' starting Hope, and any that they leave with.${overCapNote(shown)}`;
  return ledgerFigure([['', lines]], { resource: 'Hope', who: 'a member', span: 'session', more });
}

const MOST_SPANS = 3;

/** Whether the next session is surely a gain (1), surely a loss (−1), or neither (0). */
function sureSign({ low, high }: BandTables['drift'][number]): number {
  return (low ?? 0) > 0 ? 1 : (high ?? 0) < 0 ? -1 : 0;
}

/** "1–15 or 17 Hope". A level that is unsure, or was too seldom seen to be drawn, breaks a span. */
function levelsText(rows: BandTables['drift'], sign: number): string {
  const spans: { from: number; to: number }[] = [];
  for (const { hope, hopeTo } of rows.filter((row) => sureSign(row) === sign)) {
    const last = spans.at(-1);
    if (last?.to === hope - 1) last.to = hopeTo;
    else spans.push({ from: hope, to: hopeTo });
  }
  if (spans.length === 0) return '';
  const widest = spans.toSorted((a, b) => b.to - b.from - (a.to - a.from)).slice(0, MOST_SPANS);
  const named = spans
    .filter((span) => widest.includes(span))
    .map(({ from, to }) => (from === to ? `${from}` : `${from}–${to}`));
  return `${listed(named, 'or')} Hope${spans.length > MOST_SPANS ? ', among other levels' : ''}`;
}

function driftFinding(rows: BandTables['drift']): string {
  if (rows.every(({ low }) => low === null)) return 'It takes more careers to say where Hope surely rises or falls.';
  const [falls, rises] = [-1, 1].map((sign) => levelsText(rows, sign));
  const isPartlySure = (falls || rises) && rows.some((row) => sureSign(row) === 0);
  return (
    `${falls ? `On average Hope falls for a member who starts a session with ${falls}.` : 'At no level shown does Hope clearly fall on average.'} ` +
    `${rises ? `It rises for a member who starts with ${rises}.` : 'At no level shown does it clearly rise.'} ` +
    `The shading is the 95% interval${isPartlySure ? ', and where it spans 0, Hope may do either' : ''}.`
  );
}

export function drift({ tables }: BandShown): Figure | undefined {
  const rows = solid(tables.drift);
  if (rows.length < 2) return undefined;
  const top = rows[rows.length - 1].hopeTo;
  const richer = sumOf(tables.drift, ({ hope, n }) => (hope > top ? n : 0)) / sumOf(tables.drift, ({ n }) => n);
  return {
    title: 'Do the poor in Hope get poorer, and the rich richer?',
    caption:
      `${driftFinding(rows)} A loss takes only what is there, which flatters the very lowest levels.` +
      (richer >= 0.05
        ? ` Of the sessions that bring no signing, members start ${percent(richer)} with over ${top} Hope, at levels too seldom seen to draw.`
        : ''),
    table: 'drift',
    spec: lineChart(
      rows.map((row) => pointOf(row.hope, row)),
      { x: { title: 'Hope at the start of a session', whole: true }, y: { title: 'Change in Hope over the session' } },
    ),
  };
}

/** With this many careers, a return has an interval unless it has never varied. */
const ENOUGH_CAREERS = 1000;

export function stakes({ setup, tables, estimate }: BandShown): Figure | undefined {
  const isEnough = estimate('sessions').n >= ENOUGH_CAREERS;
  const rows = solid(tables.stakes).map((row) =>
    row.low === null && isEnough ? { ...row, low: row.mean, high: row.mean } : row,
  );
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
  const verdicts = isEnough
    ? `${pays(staker, 'the staker')}. ${pays(band, 'the band')}.`
    : `It takes ${counted(ENOUGH_CAREERS, 'career')} to tell which points repay their cost.`;
  const line = (side: typeof rows, series: string) => side.map((row) => pointOf(row.point, row, series));
  const costs = staker.map(({ point, cost }) => ({ x: point, y: cost, series: 'Cost to the staker' }));
  return {
    title: 'What does a staked point return?',
    caption:
      `At the premiere, point ${first.point} of a stake costs ${first.cost} Hope and returns ${figure(first.mean, 2)} to the staker and ${figure(band[0].mean, 2)} to the whole band. ` +
      `${verdicts} ${setup.rules.house.premiereHope ? '' : 'A whole premiere pays more, as each member also rolls one die for free. '}What a point adds to the demo is left out.`,
    table: 'stakes',
    blindTo: { at: ['stakes revealed', 'after premiere'] },
    spec: lineChart([...line(band, 'Return to the band'), ...line(staker, 'Return to the staker'), ...costs], {
      x: { title: 'Point of the stake', whole: true },
      y: { title: 'Hope' },
      series: { 'Return to the band': GOOD, 'Return to the staker': COLOURS.green, 'Cost to the staker': BAD },
      dots: true,
    }),
  };
}

import { columnChart, rowChart } from '../../../kit/charts/bars.js';
import { COLOURS, type Figure } from '../../../kit/charts/figure.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { FEWEST, highest, type Rate, rowsOf } from '../../../kit/charts/shown.js';
import { listed } from '../../../text/names.js';
import { counted, figure, percent, signedFigure } from '../../../text/numbers.js';
import { HOPE_LINES } from '../metrics.js';
import type { BandShown } from './shown.js';

/** Where Hope comes from and where it goes. */

export interface AgeRow extends Rate {
  ages: string;
  line: string;
}

const PER_MEMBER_SESSION = { title: 'Hope for one member in one session' };
const lineNamed = (name: string): (typeof HOPE_LINES)[number] =>
  HOPE_LINES.find((line) => line.name === name) ?? HOPE_LINES[0];

export function ledger(shown: BandShown): Figure | undefined {
  const rows = rowsOf<Rate & { line: string; direction: string }>(shown, 'ledger').filter((row) => row.mean > 0);
  const [gains, losses] = ['in', 'out'].map((way) =>
    rows.filter((row) => row.direction === way).sort((a, b) => b.mean - a.mean),
  );
  if (gains.length === 0) return undefined;
  const total = (side: Rate[]): number => side.reduce((sum, row) => sum + row.mean, 0);
  const chief = (side: typeof rows): string => `${percent(side[0].mean / total(side))} of it`;
  const rate = (line: string): number => rows.find((row) => row.line === line)?.mean ?? 0;
  const slight = total(gains) / 2000;
  const bars = [...gains, ...losses]
    .filter((row) => row.mean > slight)
    .map((row) => ({
      ...row,
      label: lineNamed(row.line).label,
      value: row.mean,
      series: row.direction === 'in' ? 'Comes in' : 'Goes out',
    }));
  return {
    title: 'Where does Hope come from, and where does it go?',
    caption: [
      `In an average session a member gains ${figure(total(gains))} Hope. The largest source is ${lineNamed(gains[0].line).label}, with ${chief(gains)}.`,
      losses.length > 0 &&
        `They lose ${figure(total(losses))}, and the largest drain is ${lineNamed(losses[0].line).label}, with ${chief(losses)}.`,
      rate('invest') > 0 &&
        `After their stakes, songs bring ${signedFigure(rate('premiere') + rate('refund') - rate('invest'))}.`,
    ]
      .filter(Boolean)
      .join(' '),
    table: 'ledger',
    spec: rowChart(
      bars.map(({ label, value, low, high, series }) => ({ label, value, low, high, series })),
      { x: PER_MEMBER_SESSION, series: { 'Comes in': COLOURS.blue, 'Goes out': COLOURS.red } },
    ),
  };
}

export function ageRows(shown: BandShown, ...lines: string[]): AgeRow[] {
  return rowsOf<AgeRow>(shown, 'ages').filter((row) => lines.includes(row.line) && row.n >= FEWEST);
}

/** For each age bracket, what these lines bring less what they take. */
export function netByAge(rows: AgeRow[]): { ages: string; net: number }[] {
  return [...new Set(rows.map((row) => row.ages))].map((ages) => ({
    ages,
    net: rows.reduce((net, row) => net + (row.ages === ages ? row.mean * lineNamed(row.line).sign : 0), 0),
  }));
}

const AGE_COLOURS = {
  premiere: COLOURS.blue,
  gig: COLOURS.sky,
  life: COLOURS.green,
  taken: COLOURS.olive,
  refund: '#7b68b5',
  grind: COLOURS.red,
  invest: COLOURS.orange,
  stolen: COLOURS.pink,
  overflow: COLOURS.grey,
};

export function ages(shown: BandShown): Figure | undefined {
  const rows = ageRows(shown, ...Object.keys(AGE_COLOURS)).filter((row) => row.mean > 0);
  if (rows.length === 0) return undefined;
  const nets = netByAge(rows);
  const [best, worst] = [highest(nets, ({ net }) => net), highest(nets, ({ net }) => -net)];
  const bars = rows.map(({ ages: label, line, mean }) => ({
    label,
    value: mean * lineNamed(line).sign,
    series: lineNamed(line).label,
  }));
  return {
    title: 'Does the Hope economy change with age?',
    caption:
      `Members aged ${best.ages} net ${signedFigure(best.net, 2)} Hope a session${best === worst ? '' : `, the most, and those aged ${worst.ages} net ${signedFigure(worst.net, 2)}, the least`}. ` +
      'Members reach later brackets only in bands that last, so this shows who is there as well as what age does.',
    table: 'ages',
    spec: columnChart(bars, {
      x: 'Age',
      y: PER_MEMBER_SESSION,
      series: Object.fromEntries(Object.entries(AGE_COLOURS).map(([line, colour]) => [lineNamed(line).label, colour])),
      height: 280,
    }),
  };
}

export function burnouts(shown: BandShown): Figure | undefined {
  const rows = ageRows(shown, 'burnouts');
  if (!rows.some((row) => row.mean > 0)) return undefined;
  const [most, least] = [highest(rows, (row) => row.mean), highest(rows, (row) => -row.mean)];
  return {
    title: 'At what age do musicians burn out?',
    caption: `A member aged ${most.ages} burns out in ${percent(most.mean, 1)} of their sessions${most === least ? '' : `, the highest rate. The lowest is ${percent(least.mean, 1)}, at ${least.ages}`}.`,
    table: 'ages',
    spec: columnChart(
      rows.map(({ ages: label, mean, low, high }) => ({ label, value: mean, low, high })),
      {
        x: 'Age',
        y: { title: 'Chance of burning out in a session', percent: true },
        series: { Burnouts: COLOURS.red },
        height: 200,
      },
    ),
  };
}

/** The runs of Hope at which the next session is surely a gain (sign 1) or surely a loss (−1). */
function stretches(rows: (Rate & { hope: number; hopeTo: number })[], sign: number): string[] {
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

export function drift(shown: BandShown): Figure | undefined {
  const rows = rowsOf<Rate & { hope: number; hopeTo: number }>(shown, 'drift').filter((row) => row.n >= FEWEST);
  if (rows.length < 2) return undefined;
  const [falls, rises] = [-1, 1].map((sign) => listed(stretches(rows, sign), 'or'));
  return {
    title: 'Is there a poverty trap, or a runaway?',
    caption:
      `${falls ? `On average Hope falls for a member who starts a session with ${falls}.` : 'At no level does Hope clearly fall on average.'} ` +
      `${rises ? `It rises for one with ${rises}.` : 'At no level does it clearly rise.'} ` +
      'A loss takes only what is there, which flatters the very lowest levels. The band is the 95% interval.',
    table: 'drift',
    spec: lineChart(
      rows.map(({ hope, mean, low, high }) => ({ x: hope, y: mean, low, high })),
      { x: { title: 'Hope at the start of a session', whole: true }, y: { title: 'Change over the session' } },
    ),
  };
}

export function stakes(shown: BandShown): Figure | undefined {
  const rows = rowsOf<Rate & { point: number; cost: number; to: string }>(shown, 'stakes').filter(
    (row) => row.n >= FEWEST,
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
  const line = (
    side: typeof rows,
    series: string,
  ): { x: number; y: number; low: number | null; high: number | null; series: string }[] =>
    side.map(({ point, mean, low, high }) => ({ x: point, y: mean, low, high, series }));
  const costs = staker.map(({ point, cost }) => ({ x: point, y: cost, series: 'Cost to the staker' }));
  return {
    title: 'What does a staked point return?',
    caption:
      `At the premiere, point ${first.point} of a stake costs ${counted(first.cost, 'Hope', 'Hope')} and returns ${figure(first.mean, 2)} to the staker and ${figure(band[0].mean, 2)} to the whole band. ` +
      `${pays(staker, 'the staker')}. ${pays(band, 'the band')}. Each point also adds a die to the demo, which is not counted here.`,
    table: 'stakes',
    spec: lineChart([...line(band, 'Return to the band'), ...line(staker, 'Return to the staker'), ...costs], {
      x: { title: 'Point of the stake', whole: true },
      y: { title: 'Hope' },
      series: {
        'Return to the band': COLOURS.blue,
        'Return to the staker': COLOURS.green,
        'Cost to the staker': COLOURS.red,
      },
      dots: true,
    }),
  };
}

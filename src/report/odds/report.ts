import { roundDown } from '../../dice/rounding.js';
import type { FormulaOdds } from '../../formula/odds/odds.js';
import type { LifeOdds } from '../../games/high-strung/odds/life.js';
import type { SongOdds } from '../../games/high-strung/odds/song.js';
import { columnChart, rowChart } from '../../kit/charts/bars.js';
import { thinned } from '../../kit/charts/figure.js';
import { lineChart } from '../../kit/charts/lines.js';
import { type Distribution, quantileOf } from '../../stats/distribution.js';
import { csvTable } from '../../text/csv.js';
import { counted, figure, percent, tidy } from '../../text/numbers.js';
import type { Card, Chart, Prose, Report } from '../document.js';

const EXACT = 'These odds are exact: no dice were rolled.';
const FOOTER = [`${EXACT} TN is the target number, and a twenty-sided die succeeds if it shows the TN or less.`];
const MOST_ROWS = 40;

const chance = (p: number): string =>
  p > 0 && p < 1e-6 ? 'under 0.0001%' : p < 1 && p > 1 - 1e-6 ? 'over 99.9999%' : percent(p, 2);

const exact = (value: number): string => figure(value, 6);

/** The likely values, joined into ranges if there are too many to list. */
function rangesOf(odds: Distribution): { label: string; from: number; before: number }[] {
  const values = odds.distribution.map(({ value }) => value);
  if (values.length <= MOST_ROWS)
    return values.map((from, at) => ({ label: exact(from), from, before: values[at + 1] ?? Infinity }));
  const [low, high] = [quantileOf(odds, 1e-4), quantileOf(odds, 1 - 1e-4)];
  const isWhole = values.every(Number.isInteger);
  const width = isWhole ? Math.ceil((high - low + 1) / MOST_ROWS) : roundStep((high - low) / (MOST_ROWS - 2));
  const first = isWhole ? low : Math.floor(low / width) * width;
  const edge = (row: number): number => (isWhole ? first + row * width : tidy(first + row * width));
  return Array.from({ length: roundDown((high - first) / width) + 1 }, (_, row) => {
    const [from, before] = [edge(row), edge(row + 1)];
    const to = isWhole ? `${from < 0 ? ' to ' : '–'}${exact(before - 1)}` : ` to under ${exact(before)}`;
    return { label: exact(from) + (isWhole && width === 1 ? '' : to), from, before };
  });
}

/** The least of 1, 2 and 5 times a power of ten that is no less. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least || 1));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

function rowsOf(odds: Distribution): { label: string; p: number; atLeast: number }[] {
  const all = odds.distribution;
  const between = (from: number, before: number): number =>
    Math.min(
      1,
      all.reduce((sum, { value, p }) => sum + (value >= from && value < before ? p : 0), 0),
    );
  return rangesOf(odds).map(({ label, from, before }) => ({
    label,
    p: between(from, before),
    atLeast: from <= all[0].value ? 1 : between(from, Infinity),
  }));
}

function spread(
  odds: Distribution,
  question: string,
  noun = 'Successes',
): { cards: Card[]; chart: Chart; table: Prose } {
  const unit = noun === 'Successes' ? ' successes' : '';
  const rows = rowsOf(odds);
  const likeliest = Math.max(...rows.map((row) => row.p));
  const [low, median, high] = [0.05, 0.5, 0.95].map((share) => figure(quantileOf(odds, share)));
  const spec = columnChart(
    rows.map(({ label, p }) => ({ label, value: p })),
    { x: noun, y: { title: 'Chance', percent: true } },
  );
  return {
    cards: [
      { label: `Mean ${noun.toLowerCase()}`, value: figure(odds.mean, 4), note: '' },
      { label: 'Median', value: median, note: `at least nine rolls in ten give ${low} to ${high}` },
    ],
    chart: {
      name: noun.toLowerCase(),
      title: question,
      caption: `The average roll gives ${figure(odds.mean, 4)}${unit}, and at least nine rolls in ten give ${low} to ${high}.`,
      table: 'distribution',
      spec,
    },
    table: {
      heading: 'The spread',
      table: {
        columns: [noun, 'Chance', 'At least'],
        rows: rows.map(({ label, p, atLeast }) => [label, chance(p), chance(atLeast)]),
        bars: rows.map(({ p }) => p / likeliest),
      },
    },
  };
}

const distributionCsv = ({ distribution }: Distribution): string =>
  csvTable(distribution.map((outcome) => ({ ...outcome })));

export function formulaReport(odds: FormulaOdds, formula: string): Report {
  const { cards, chart, table } = spread(odds, 'How likely is each result?', 'Result');
  const { mean } = odds;
  const yes = { label: 'Chance of yes', value: chance(mean), note: mean > 0 ? `1 in ${figure(1 / mean, 4)}` : '' };
  return {
    title: `The odds of ${formula.trim()}`,
    answer: odds.isTest ? `The chance that it holds is ${chance(mean)}.` : chart.caption,
    cards: odds.isTest ? [yes] : cards,
    sections: odds.isTest ? [] : [chart, table],
    tables: { distribution: () => distributionCsv(odds) },
    footer: [EXACT],
  };
}

export function poolReport(odds: Distribution, dice: number, tn: number): Report {
  const { cards, chart, table } = spread(odds, 'How many successes?');
  return {
    title: `${counted(dice, 'die', 'dice')} at TN ${tn}`,
    answer: chart.caption,
    cards,
    sections: [chart, table],
    tables: { distribution: () => distributionCsv(odds) },
    footer: FOOTER,
  };
}

export function songReport(odds: SongOdds): Report {
  const { members } = odds;
  const { cards, chart, table } = spread(odds, "How many successes does the band's premiere roll?");
  const points = members.flatMap((member, seat) =>
    member.points.map((point) => ({ seat: seat + 1, ...point, staked: point.point <= member.stake })),
  );
  // A long stake shows its first points, its last, and the next.
  const shown = points.filter(({ seat, point }) => point <= 6 || point >= members[seat - 1].stake);
  const name = ({ point, staked }: (typeof points)[number]): string => `${point}${staked ? '' : ' (one more)'}`;
  const bars = shown.flatMap((each) => {
    const label = `Seat ${each.seat}, point ${name(each)}`;
    return Object.entries({ Cost: each.cost, 'To the staker': each.toStaker, 'To the band': each.toBand }).map(
      ([series, value]) => ({ label, series, value }),
    );
  });
  const staked = points.filter((point) => point.staked);
  const repaid = (to: 'toStaker' | 'toBand'): number => staked.filter((point) => point[to] >= point.cost).length;
  const seats = members.map(({ stake, dice, tn, cost, hope }, seat) => [
    String(seat + 1),
    `${dice} at TN ${tn}`,
    String(stake),
    figure(cost),
    figure(hope.mean, 4),
    figure(hope.mean - cost, 4),
  ]);
  return {
    title: `A premiere with stakes of ${members.map((member) => member.stake).join(', ')}`,
    answer: chart.caption,
    cards: [...cards, { label: "The song's mean TN", value: figure(odds.tn.mean, 4), note: '' }],
    sections: [
      chart,
      table,
      {
        heading: 'Hope for each member, on average',
        table: { columns: ['Seat', 'Check', 'Stake', 'Cost', 'Gain', 'Net'], rows: seats },
      },
      {
        name: 'points',
        title: 'What does each staked point return?',
        caption: `Of ${counted(staked.length, 'point')} staked, ${repaid('toStaker')} repay their cost to the staker and ${repaid('toBand')} to the band.`,
        table: 'points',
        spec: rowChart(bars, { x: { title: 'Hope' } }),
      },
      {
        heading: 'What each point returns',
        table: {
          columns: ['Seat', 'Point', 'Cost', 'To the staker', 'To the band'],
          rows: shown.map((each) => [
            String(each.seat),
            name(each),
            figure(each.cost),
            figure(each.toStaker, 4),
            figure(each.toBand, 4),
          ]),
        },
      },
    ],
    tables: { distribution: () => distributionCsv(odds), points: () => csvTable(points) },
    footer: FOOTER,
  };
}

export function lifeReport({ byGig, hooked, everHooked, tnLost, hope }: LifeOdds, tn: number): Report {
  const gigs = counted(byGig.length - 1, 'gig');
  const points = thinned(byGig).flatMap((row) => [
    { x: row.gig, y: row.everHooked, series: 'Ever Hooked' },
    { x: row.gig, y: row.hooked, series: 'Hooked now' },
  ]);
  const caption = `After ${gigs}, ${percent(everHooked)} of musicians have been Hooked at some time, and ${percent(hooked)} are Hooked then.`;
  const shown = thinned(byGig, 21);
  const rows = shown.map((row) => [String(row.gig), figure(row.tnLost), figure(row.hope), chance(row.hooked)]);
  return {
    title: `${gigs} in one vice, at TN ${tn}`,
    answer: caption,
    cards: [
      { label: 'Hooked at the end', value: chance(hooked), note: `ever Hooked: ${chance(everHooked)}` },
      { label: 'Mean TN lost', value: figure(tnLost, 4), note: '' },
      { label: 'Mean Hope gained', value: figure(hope, 4), note: '' },
    ],
    sections: [
      {
        name: 'hooked',
        title: 'How likely is a musician to be Hooked?',
        caption,
        table: 'life',
        spec: lineChart(points, { x: { title: 'Gigs', whole: true }, y: { title: 'Chance', percent: true } }),
      },
      {
        heading: 'Gig by gig',
        table: { columns: ['Gig', 'TN lost', 'Hope', 'Hooked'], rows, bars: shown.map((row) => row.hooked) },
      },
    ],
    tables: { life: () => csvTable(byGig.map((row) => ({ ...row }))) },
    footer: FOOTER,
  };
}

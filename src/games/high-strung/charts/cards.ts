import { rowChart } from '../../../kit/charts/bars.js';
import { COLOURS, type Figure, NEITHER, panels } from '../../../kit/charts/figure.js';
import { heatMap } from '../../../kit/charts/heat.js';
import { extremes } from '../../../kit/charts/shown.js';
import { signedFigure, sumOf } from '../../../kit/index.js';
import type { BandShown } from './tables.js';

/** Who gains and who pays through Nasty Cards. Most of what is taken is taken back, so only balances are drawn. */

const [FOUNDER, SEAT] = ['The founder alone', 'Their seat, with its newcomers'];
const HOPE = { title: 'Hope won less Hope lost, in a career' };

/** The ledger's line for what the cards' own actions do. It cannot say who gained from whom. */
export const CARD_ACTIONS = 'nasty';
export const AFTER_A_CARD = { at: ['card played'], changes: ['hope'] };

export function thefts({ setup, tables: { thefts: rows }, estimate }: BandShown): Figure | undefined {
  const names = setup.members.map((member) => member.name);
  const ofSeat = (seat: number, line: string): number => estimate(`seat${seat + 1}.hope.${line}`).mean ?? 0;
  const isTraced = names.every((_, seat) => ofSeat(seat, CARD_ACTIONS) === 0);
  if (isTraced && !rows.some((row) => (row.mean ?? 0) > 0)) return undefined;
  const back = (row: (typeof rows)[number]) =>
    rows.find(({ winner, loser }) => winner === row.loser && loser === row.winner);
  const tiles = rows.map((row) => ({
    x: row.loser,
    y: row.winner,
    value: (row.mean ?? 0) - (back(row)?.mean ?? 0),
  }));
  const nets = names.map((name, seat) => {
    const founder = ofSeat(seat, 'taken') - ofSeat(seat, 'stolen') + ofSeat(seat, CARD_ACTIONS);
    return { name, founder, seat: sumOf(tiles, ({ y, value }) => (y === name ? value : 0)) };
  });
  const told = ({ name, founder, seat }: (typeof nets)[number]): string =>
    `${name} (${signedFigure(founder, 2)} Hope${isTraced ? `, or ${signedFigure(seat, 2)} with the newcomers in that seat` : ''})`;
  const [best, worst] = extremes(nets, ({ founder }) => founder).map(told);
  const bars = nets.flatMap(({ name, founder, seat }) => [
    { label: name, value: founder, series: FOUNDER },
    ...(isTraced ? [{ label: name, value: seat, series: SEAT }] : []),
  ]);
  const rounded = tiles.map((tile) => ({ ...tile, value: Number(tile.value.toFixed(2)) }));
  const between = heatMap(rounded, { x: 'From', y: 'Gained by', value: HOPE, columns: names, rows: names });
  const charts = [
    { title: 'On balance', spec: rowChart(bars, { x: HOPE, series: { [FOUNDER]: NEITHER, [SEAT]: COLOURS.grey } }) },
    { title: 'Between seats, on balance', spec: between },
  ];
  return {
    title: 'Who comes out ahead on Nasty Cards?',
    caption: `Over an average career, the founder who does best from the cards is ${best}. The one who does worst is ${worst}.`,
    table: isTraced ? 'thefts' : 'summary',
    blindTo: AFTER_A_CARD,
    spec: isTraced ? panels(charts, 1) : charts[0].spec,
  };
}

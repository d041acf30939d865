import { columnChart } from '../../../kit/charts/bars.js';
import { COLOURS, type Figure } from '../../../kit/charts/figure.js';
import { heatMap } from '../../../kit/charts/heat.js';
import { highest, type Rate, rowsOf } from '../../../kit/charts/shown.js';
import { figure, signedFigure } from '../../../text/numbers.js';
import { ageRows, netByAge } from './economy.js';
import type { BandShown } from './shown.js';

/** Who gains and who pays through Nasty Cards. */

export function thefts(shown: BandShown): Figure | undefined {
  const rows = rowsOf<Rate & { winner: string; loser: string }>(shown, 'thefts');
  if (!rows.some((row) => row.mean > 0)) return undefined;
  const names = shown.setup.members.map((member) => member.name);
  const net = (name: string): number =>
    rows.reduce((sum, row) => sum + (row.winner === name ? row.mean : row.loser === name ? -row.mean : 0), 0);
  const [taker, payer] = [highest(names, net), highest(names, (name) => -net(name))];
  const tiles = rows.map(({ winner, loser, mean, low, high }) => ({ x: loser, y: winner, value: mean, low, high }));
  return {
    title: 'Who takes Hope from whom with Nasty Cards?',
    caption:
      `Over a career, ${taker}'s seat comes out furthest ahead, by ${figure(net(taker), 2)} Hope, and ${payer}'s furthest behind, by ${figure(-net(payer), 2)}. ` +
      "Each square is the Hope taken in an average career, with backfires and the seat's newcomers.",
    table: 'thefts',
    spec: heatMap(tiles, {
      x: 'Taken from',
      y: 'Taken by',
      value: { title: 'Hope a career' },
      columns: names,
      rows: names,
    }),
  };
}

export function cardsByAge(shown: BandShown): Figure | undefined {
  const rows = ageRows(shown, 'taken', 'stolen');
  if (!rows.some((row) => row.mean > 0)) return undefined;
  const nets = netByAge(rows);
  const [best, worst] = [highest(nets, ({ net }) => net), highest(nets, ({ net }) => -net)];
  const bars = nets.map(({ ages, net }) => ({
    label: ages,
    value: net,
    series: net >= 0 ? 'Gains on balance' : 'Pays on balance',
  }));
  return {
    title: 'Do Nasty Cards move Hope from the young to the old?',
    caption:
      best === worst
        ? `Everyone is aged ${best.ages}, so no Hope moves between ages.`
        : `Members aged ${best.ages} do best from the cards, at ${signedFigure(best.net, 2)} Hope a session. Those aged ${worst.ages} do worst, at ${signedFigure(worst.net, 2)}.`,
    table: 'ages',
    spec: columnChart(bars, {
      x: 'Age',
      y: { title: 'Hope won less Hope lost, a session' },
      series: { 'Gains on balance': COLOURS.blue, 'Pays on balance': COLOURS.red },
      height: 200,
    }),
  };
}

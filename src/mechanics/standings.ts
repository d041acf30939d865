import { rowChart } from '../kit/charts/bars.js';
import { type Figure, NEITHER, panels } from '../kit/charts/figure.js';
import { barOf, extremes } from '../kit/charts/shown.js';
import type { Setup, Shown } from '../kit/game.js';
import type { Estimate } from '../stats/estimate.js';
import { reach } from '../stats/intervals.js';
import { FEWEST_COUNTED } from '../stats/support.js';
import { figure, percent } from '../text/numbers.js';
import type { NamedCounter } from './counters.js';
import { leftOut, MOST_PANELS } from './panels.js';

/** How the members of a blank game compare when it is over, which no chart by session can say. */

export interface Standing extends NamedCounter {
  isFlag: boolean;
}

type Seat = Estimate & { label: string };

/** The highest and lowest of many seats differ by luck alone, so the intervals widen with the seats. */
function areApart(most: Seat, least: Seat, seats: number): boolean {
  const below = ({ mean, low }: Seat): number | undefined => (low === null ? undefined : (mean ?? 0) - low);
  const above = ({ mean, high }: Seat): number | undefined => (high === null ? undefined : high - (mean ?? 0));
  // A seat that has never varied has no interval, but the other's rare prize may yet come to it.
  const doubt = (below(most) ?? below(least) ?? 0) + (above(least) ?? above(most) ?? 0);
  const gap = (most.mean ?? 0) - (least.mean ?? 0);
  return most.n >= FEWEST_COUNTED && gap > (doubt * reach(0.05 / (seats - 1))) / reach(0.05);
}

function comparison({ title, isFlag }: Standing, seats: Seat[]): string {
  const [most, least] = extremes(seats, ({ mean }) => mean ?? 0);
  const isClear = areApart(most, least, seats.length);
  const texts = (digits: number): string[] =>
    [most, least].map(({ mean }) => (isFlag ? percent(mean ?? 0, digits - 2) : figure(mean ?? 0, digits)));
  const [high, low] = (isClear ? [3, 4, 5, 6, 7] : [3]).map(texts).find(([a, b]) => a !== b) ?? texts(3);
  if (high === low) return `"${title}" is ${most.mean === least.mean ? '' : 'about '}${high} for each.`;
  const ends = isFlag
    ? `is yes for ${most.label} in ${high} of careers, and for ${least.label} in ${low}`
    : `averages ${high} for ${most.label}, and ${low} for ${least.label}`;
  return `"${title}" ${ends}${isClear ? '' : ', which is no clear difference'}.`;
}

export function standingsFigure(counters: Standing[], { setup, estimate }: Shown<Setup>): Figure | undefined {
  const drawn = counters
    .map((counter) => ({
      ...counter,
      seats: setup.members.map(({ name }, seat) => ({ label: name, ...estimate(`seat${seat + 1}.${counter.key}`) })),
    }))
    .filter(({ seats, start }) => seats.some(({ mean }) => mean !== start));
  if (setup.members.length === 1 || drawn.length === 0) return undefined;
  const told = drawn.slice(0, 3).map((counter) => comparison(counter, counter.seats));
  const charts = drawn.slice(0, MOST_PANELS).map(({ title, isFlag, seats }) => {
    const bars = seats.map(({ label, mean, low, high }) => ({ label, ...barOf({ mean: mean ?? 0, low, high }) }));
    const x = { title: isFlag ? 'Share of careers' : 'Average at the end', percent: isFlag };
    return { title, spec: rowChart(bars, { x, series: { [title]: NEITHER } }) };
  });
  return {
    title: 'Where does each member stand at the end?',
    caption: `${told.join(' ')}${setup.members.length > 2 ? ' Those are the highest and the lowest.' : ''}${leftOut(drawn, 'summary')}`,
    table: 'summary',
    spec: panels(charts),
  };
}

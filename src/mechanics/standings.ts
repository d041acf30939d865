import { rowChart } from '../kit/charts/bars.js';
import { type Figure, NEITHER, panels } from '../kit/charts/figure.js';
import { barOf, extremes } from '../kit/charts/shown.js';
import type { Setup, Shown } from '../kit/game.js';
import { figure, percent } from '../text/numbers.js';
import type { NamedCounter } from './counters.js';

/** How the members of a blank game compare when it is over, which no chart by session can say. */

export interface Standing extends NamedCounter {
  isFlag: boolean;
}

export function standingsFigure(counters: Standing[], { setup, estimate }: Shown<Setup>): Figure | undefined {
  const drawn = counters
    .map((counter) => ({
      ...counter,
      bars: setup.members.map(({ name }, seat) => {
        const { mean, low, high } = estimate(`seat${seat + 1}.${counter.key}`);
        return { label: name, ...barOf({ mean: mean ?? 0, low, high }) };
      }),
    }))
    .filter(({ bars, start }) => bars.some(({ value }) => value !== start));
  if (setup.members.length === 1 || drawn.length === 0) return undefined;
  const told = drawn.slice(0, 3).map(({ title, isFlag, bars }) => {
    const [most, least] = extremes(bars, ({ value }) => value);
    const text = ({ value }: typeof most): string => (isFlag ? percent(value, 1) : figure(value));
    const isClear = (most.low ?? most.value) > (least.high ?? least.value);
    const ends = isFlag
      ? `is yes for ${most.label} in ${text(most)} of careers, and for ${least.label} in ${text(least)}`
      : `averages ${text(most)} for ${most.label}, and ${text(least)} for ${least.label}`;
    return most === least
      ? `"${title}" is ${text(most)} for each.`
      : `"${title}" ${ends}${isClear ? '' : ', which is no clear difference'}.`;
  });
  const charts = drawn.map(({ title, isFlag, bars }) => {
    const x = { title: isFlag ? 'Share of careers' : 'Average at the end', percent: isFlag };
    return { title, spec: rowChart(bars, { x, series: { [title]: NEITHER } }) };
  });
  return {
    title: 'Where does each member stand at the end?',
    caption: `${told.join(' ')}${setup.members.length > 2 ? ' Those are the highest and the lowest.' : ''}`,
    table: 'summary',
    spec: panels(charts),
  };
}

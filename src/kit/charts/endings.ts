import { capitalised, listed } from '../../text/names.js';
import { counted, percent } from '../../text/numbers.js';
import { type Figure, panels, type Scale, type Spec, thinned } from './figure.js';
import { areaChart, type LinePoint } from './lines.js';
import { extremes, type Rate } from './shown.js';

export interface EndingRow extends Rate {
  ending: string;
}

export interface EndingsOptions<Row> {
  /** When a row was counted: its session, scene or year. */
  time(row: Row): number;
  x: Scale;
  /** The title of the shares: "Share of bands". */
  y: string;
  /** The endings to draw, from the bottom up. Careers with any other count as going on. */
  endings: Record<string, [label: string, colour: string]>;
  /** What the legend calls the rest: "Still trying". */
  goingOn: string;
}

const GOING_ON = '#b6bec7';

/** Piles up a table made by `endingRows`, under the careers that are still going. */
export function endingsChart<Row extends EndingRow>(rows: readonly Row[], options: EndingsOptions<Row>): Spec {
  const { time, endings, goingOn } = options;
  const points = thinned([...new Set(rows.map(time))]).flatMap((x): LinePoint[] => {
    const ended = rows.filter((row) => time(row) === x && row.ending in endings);
    const rest = ended.reduce((left, row) => left - row.mean, 1);
    return [
      ...ended.map(({ ending, mean, low, high }) => ({ x, y: mean, low, high, series: endings[ending][0] })),
      { x, y: Math.max(0, rest), series: goingOn },
    ];
  });
  return areaChart(points, {
    x: options.x,
    y: { title: options.y, percent: true },
    series: { ...Object.fromEntries(Object.values(endings)), [goingOn]: GOING_ON },
  });
}

export interface EndingsStory extends Pick<EndingsOptions<unknown>, 'goingOn'> {
  title: string;
  /** The table's column of time, which is also its word: "session". */
  unit: string;
  /** Whose careers they are: "bands". */
  whose: string;
  /** Each with the words that follow "have": "broken up". */
  endings: Record<string, [label: string, colour: string, done: string]>;
  /** Follows the caption, if any are still going at the end. */
  more?: string;
}

/** A table of endings as a whole figure. Several groups of rows, each with its name, get a panel each. */
export function endingsFigure(groups: [name: string, rows: EndingRow[]][], story: EndingsStory): Figure {
  const { title, unit, whose, goingOn, more } = story;
  const time = (row: EndingRow): number => Number(row[unit as keyof EndingRow]);
  const final = (rows: EndingRow[], ending: string): number => rows.findLast((row) => row.ending === ending)?.mean ?? 0;
  const endings = Object.entries(story.endings);
  const [[, first]] = groups;
  const shares = endings.map(
    ([ending, [, , done]], at) => `${percent(final(first, ending))}${at === 0 ? ` of ${whose}` : ''} have ${done}`,
  );
  const halfway = endings.flatMap(([ending, [, , done]]) => {
    const reached = first.find((row) => row.ending === ending && row.mean > 0 && row.mean >= final(first, ending) / 2);
    return reached ? [`Of those that have ${done}, half did so by ${unit} ${time(reached)}.`] : [];
  });
  const ranked = endings.map(([ending, [, , done]]) => {
    const [most, least] = extremes(groups, ([, rows]) => final(rows, ending));
    const told = ([name, rows]: (typeof groups)[number]): string => `${name} (${percent(final(rows, ending))})`;
    return most === least
      ? `all are as likely to have ${done}.`
      : `the likeliest to have ${done} is ${told(most)}, and the least likely ${told(least)}.`;
  });
  const found =
    groups.length > 1 ? [ranked[0], ...ranked.slice(1).map(capitalised)] : [`${listed(shares)}.`, ...halfway];
  const anyLeft = groups.some(([, rows]) => endings.reduce((left, [ending]) => left - final(rows, ending), 1) > 1e-9);
  const specs = groups.map(([, rows]) =>
    endingsChart(rows, {
      time,
      x: { title: capitalised(unit), whole: true },
      y: `Share of ${whose}`,
      endings: Object.fromEntries(endings.map(([ending, [label, colour]]) => [ending, [label, colour]])),
      goingOn,
    }),
  );
  return {
    title,
    caption: `After ${counted(time(first[first.length - 1]), unit)}, ${[...found, anyLeft && more].filter(Boolean).join(' ')}`,
    table: 'endings',
    spec:
      specs.length > 1
        ? panels(groups.map(([name], at) => ({ title: name, spec: { ...specs[at], height: 150 } })))
        : specs[0],
  };
}

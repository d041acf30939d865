import { type Scale, type Spec, thinned } from './figure.js';
import { areaChart, type LinePoint } from './lines.js';
import type { Rate } from './shown.js';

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

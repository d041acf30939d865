import { lineChart } from '../../kit/charts/lines.js';
import { FEWEST } from '../../kit/charts/shown.js';
import { capitalised, listed } from '../../text/names.js';
import { percent } from '../../text/numbers.js';
import type { Scoped } from '../run/comparisons.js';
import { some } from '../wording.js';
import { rowsAbout, type Subject } from './subject.js';

/** When a metric is settled: the share of its variance that the dice so far account for. */

interface Settled {
  session: number;
  n: number;
  settled: number;
  low: number | null;
  high: number | null;
}

/** Only some sessions are tried, so the one that reaches a share is read off the line between them. */
function reaching(line: Settled[], share: number): number | undefined {
  const at = line.findIndex(({ settled }) => settled >= share);
  if (at <= 0) return line[at]?.session;
  const [before, after] = [line[at - 1], line[at]];
  const part = (share - before.settled) / (after.settled - before.settled);
  return Math.ceil(before.session + part * (after.session - before.session));
}

function finding(line: Settled[], word: string): string {
  const [start] = line;
  const opening =
    start.settled >= 0.995
      ? 'all of the outcome is settled before play begins'
      : start.low
        ? `the luck that comes before play begins settles ${percent(start.settled)} of the outcome`
        : start.high
          ? `the luck that comes before play begins settles at most ${percent(start.high)} of the outcome`
          : 'none of the outcome is settled before play begins';
  const marks = new Map<number, string>();
  for (const [share, name] of [
    [0.25, 'a quarter'],
    [0.5, 'half'],
    [0.9, 'nine tenths'],
  ] as const) {
    const session = reaching(line, share);
    if (session !== undefined && session > start.session) marks.set(session, name);
  }
  const steps = [...marks].map(
    ([session, name], at) => `${name}${at === 0 ? ' is settled' : ''} by ${word} ${session}`,
  );
  return steps.length > 0 ? `${opening}. ${capitalised(listed(steps))}.` : `${opening}.`;
}

export function decidedFigure({ drawn, metric, colours, session, scope }: Subject): Scoped | undefined {
  const lines = drawn
    .map(({ name, cell }) => ({
      name,
      line: rowsAbout<Settled>(cell, 'decided', metric).filter(({ n, settled }) => settled !== null && n >= FEWEST),
    }))
    .filter(({ line }) => line.length > 0);
  if (lines.length === 0) return undefined;
  const [first, ...others] = lines;
  const halves = others.flatMap(({ name, line }) => {
    const half = reaching(line, 0.5);
    return half === undefined ? [] : [`${session} ${half} for "${name}"`];
  });
  const points = lines.flatMap(({ name, line }) =>
    line.map(({ session: x, settled: y, low, high }) => ({
      x,
      y,
      low,
      high,
      ...(others.length > 0 && { series: name }),
    })),
  );
  const found = finding(first.line, session);
  return {
    title: `When is "${metric.label}" decided?`,
    caption: [
      others.length > 0 ? `For "${first.name}", ${found}` : capitalised(found),
      halves.length > 0 && `The halfway mark comes at ${listed(some(halves, 4))}.`,
      'At 0%, what has happened so far says nothing of the outcome. At 100%, no later roll can change it.',
    ]
      .filter(Boolean)
      .join(' '),
    scope,
    table: 'decided',
    spec: lineChart(points, {
      x: { title: capitalised(session), whole: true },
      y: { title: 'Share of the outcome settled', percent: true },
      series: others.length > 0 ? colours : undefined,
      dots: others.length === 0,
    }),
  };
}

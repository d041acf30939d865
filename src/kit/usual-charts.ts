import { EXACT } from '../stats/histogram.js';
import { capitalised, listed } from '../text/names.js';
import { counted, figure, percent } from '../text/numbers.js';
import { type EndingRow, endingsChart } from './charts/endings.js';
import { fanChart, fanKey, fanPoint } from './charts/fans.js';
import { brightColour, type Figure } from './charts/figure.js';
import { rowsOf, solidRows } from './charts/shown.js';
import type { Declarations } from './declarations.js';
import type { Counted, Game, Row, Setup, Shown } from './game.js';
import type { Ending } from './play/lifecycle.js';
import type { Resource } from './play/resource.js';
import { bySeats, endingRows, quantileColumns, sum, upTo } from './tables.js';

/** The charts that a game gets for declaring endings, and resources with a timeline. Each has a table of its name. */

interface Chart {
  table(setup: Setup, counted: Counted): Row[];
  figure(shown: Shown<Setup>): Figure | undefined;
}

function endingsOverTime(endings: Ending[], session: string): Chart {
  const names = endings.map(({ name }) => name);
  const time = (row: EndingRow): number => Number(row[session as keyof EndingRow]);
  return {
    table: (_, counted) => endingRows(counted, 'endings', names, session),
    figure(shown) {
      const all = rowsOf<EndingRow>(shown, 'endings');
      const final = all.slice(-endings.length);
      // The chart stops where nothing more happens.
      const last = all.findLast((row, at) => row.mean > (all[at - endings.length]?.mean ?? 0));
      if (!last) return undefined;
      const shares = endings.map(({ label }, at) => `${percent(final[at].mean)} for "${label}"`);
      return {
        title: 'How and when do careers end?',
        caption: `After ${counted(time(last), session)}, the share of careers is ${listed(shares)}.`,
        table: 'endings',
        spec: endingsChart(
          all.filter((row) => time(row) <= Math.max(1, time(last))),
          {
            time,
            x: { title: capitalised(session), whole: true },
            y: 'Share of careers',
            endings: Object.fromEntries(endings.map(({ name, label }, at) => [name, [label, brightColour(at)]])),
            goingOn: 'Still going',
          },
        ),
      };
    },
  };
}

function heldOverTime({ name, label, bySeat }: Resource, session: string): Chart {
  return {
    table: ({ members }, counted) =>
      bySeats('member', members, counted, ({ counts }) => {
        const held = counts(bySeat as string);
        return upTo(held.rows)
          .map((row) => ({ [session]: row, n: sum(held.row(row)), ...quantileColumns(held.row(row)) }))
          .filter(({ n }) => n > 0);
      }),
    figure(shown) {
      const rows = solidRows<Row>(shown, name);
      if (rows.length === 0) return undefined;
      const fans = rows.map((row) =>
        fanPoint(row, {
          panel: String(row.member),
          unit: session,
          x: Number(row[session]),
          note: counted(row.n, 'career'),
        }),
      );
      const halfway = Math.ceil(Math.max(...fans.map(({ x }) => x)) / 2);
      const typical = fans
        .filter(({ x }) => x === halfway)
        .map(({ panel, median }) => `${figure(median)} for ${panel}`);
      const isRounded = fans.some(({ p95 }) => p95 >= EXACT);
      return {
        title: `How does ${label} change over a career?`,
        caption:
          `After ${counted(halfway, session)}, the median is ${isRounded ? 'about ' : ''}${listed(typical)}. ` +
          fanKey('careers') +
          (isRounded ? ` Figures of ${EXACT} or more may be out by 2%.` : ''),
        caveat: `Each ${session} counts only the careers that reach it.`,
        table: name,
        spec: fanChart(fans, {
          x: { title: capitalised(session), whole: true },
          y: { title: capitalised(label), whole: true },
        }),
      };
    },
  };
}

/** A figure of the game's own takes the place of the usual one of its name, and of that one's table. */
export function usualCharts(
  { endings, resources }: Declarations,
  session: string,
  own: Game['figures'] = {},
): { tables(setup: Setup, counted: Counted): Record<string, Row[]>; figures: Game['figures'] } {
  const all: Record<string, Chart> = endings.length > 0 ? { endings: endingsOverTime(endings, session) } : {};
  for (const resource of resources) if (resource.bySeat) all[resource.name] = heldOverTime(resource, session);
  const charts = Object.entries(all).filter(([name]) => !Object.hasOwn(own, name));
  return {
    tables: (setup, counted) => Object.fromEntries(charts.map(([name, { table }]) => [name, table(setup, counted)])),
    figures: Object.fromEntries(charts.map(([name, { figure }]) => [name, figure])),
  };
}

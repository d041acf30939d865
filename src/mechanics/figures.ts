import type { Blueprint } from '../kit/assemble.js';
import { histogram, type RowBar, rowChart } from '../kit/charts/bars.js';
import { brightColour, COLOURS, type Figure, NEITHER, panels, thinned } from '../kit/charts/figure.js';
import { lineChart } from '../kit/charts/lines.js';
import { barOf, highest, pointOf, type Rate, rowsOf, solidRows } from '../kit/charts/shown.js';
import type { Setup, Shown } from '../kit/game.js';
import { sum } from '../kit/tables.js';
import { capitalised, listed, spoken } from '../text/names.js';
import { figure, percent, tidy } from '../text/numbers.js';
import { type Figures, withCaveats } from './caveats.js';
import { isVictory, type NamedCounter } from './counters.js';
import type { Extension } from './extension.js';
import { endingWord } from './open-game.js';
import { leftOut, MOST_PANELS } from './panels.js';
import { standingsFigure } from './standings.js';

/** The charts of mechanics: how and when a blank game ends, each counter over time, and what moves each. */

const MOST_BARS = 40;
const MOST_MOVES = 10;
/** A chart over time leaves off a tail that fewer careers than this reach. */
const TAIL = 0.005;
const TIME = 'ended.time';

interface EndingRow extends Rate {
  session: number;
  ending: string;
}

function endings(shown: Shown<Setup>): Figure | undefined {
  const rows = rowsOf<EndingRow>(shown, 'endings');
  const width = rows.filter(({ session }) => session === 0).length;
  const final = rows.slice(-width);
  const reached = final.filter(({ mean }) => mean > 0);
  if (reached.every(({ ending }) => ending === TIME)) return undefined;
  /** The share that has ended in each way by the end of a session. */
  const by = (session: number): number[] =>
    final.map(({ mean }, at) => (session < 0 ? 0 : (rows[session * width + at]?.mean ?? mean)));
  const overBy = (share: number): number => rows.find(({ session }) => sum(by(session)) >= share - 1e-9)?.session ?? 0;
  const [first, last] = [overBy(1e-8), overBy(1 - TAIL)];
  // Many games can end only every other session, which bars of an odd width would show as a ripple.
  const stride = last - first < MOST_BARS ? 1 : 2 * Math.ceil((last - first + 1) / MOST_BARS / 2);
  const nameOf = (ending: string): string =>
    ending === TIME ? 'Out of time' : capitalised(spoken(endingWord(ending)));
  const bars = [];
  for (let from = first; from <= last; from += stride) {
    const [before, after] = [by(from - 1), by(from + stride - 1)];
    const when = stride > 1 ? `${from} to ${from + stride - 1}` : from;
    let base = 0;
    for (const [at, { ending }] of final.entries()) {
      const [share, series] = [after[at] - before[at], nameOf(ending)];
      const tip = `${series}, at ${when}: ${percent(share, 1)}`;
      if (share > 0) bars.push({ from: from - 0.5, to: from + stride - 0.5, base, value: base + share, series, tip });
      base += share;
    }
  }
  const series = Object.fromEntries(
    final.map(({ ending }, at) => [nameOf(ending), ending === TIME ? COLOURS.grey : brightColour(at - 1)]),
  );
  const shares = reached
    .toSorted((a, b) => b.mean - a.mean)
    .map(({ ending, mean }, place) => {
      const how = ending === TIME ? 'run out of sessions' : `end in '${spoken(endingWord(ending))}'`;
      return `${percent(mean)} ${place === 0 ? 'of careers ' : ''}${how}`;
    });
  const left = 1 - sum(by(last + stride - 1 - ((last - first) % stride)));
  return {
    title: 'How and when do careers end?',
    caption:
      `${listed(shares)}. Half are over by session ${figure(overBy(0.5))}, and 19 in 20 by session ${figure(overBy(0.95))}.` +
      (left > 1e-9 ? ` The longest ${percent(left, 1)} are not drawn.` : ''),
    table: 'endings',
    spec: histogram(bars, {
      x: { title: 'Session in which it ends', whole: true },
      y: { title: `Share of careers${stride > 1 ? `, in each ${stride} sessions` : ''}`, percent: true },
      series,
    }),
  };
}

interface CounterRow extends Rate {
  counter: string;
  member: string | null;
  session: number;
}

const subjectOf = (drawn: NamedCounter[]): string => (drawn.length > 1 ? 'each counter' : `"${drawn[0].title}"`);

/** Only a blank game keeps its members throughout. */
function countersOverTime(
  counters: NamedCounter[],
  shown: Shown<Setup>,
  { isOpen, session: unit }: Blueprint,
): Figure | undefined {
  const solid = solidRows<CounterRow>(shown, 'counters');
  const rows = solid.filter(({ n }) => n >= TAIL * solid[0].n);
  const drawn = counters
    .map((counter) => ({ ...counter, own: rows.filter((row) => row.counter === counter.key) }))
    .filter(({ own, start }) => own.some(({ mean }) => mean !== tidy(start)));
  if (drawn.length === 0) return undefined;
  const sessions = [...new Set(rows.map(({ session }) => session))];
  const kept = new Set(thinned(sessions));
  // The last session that half of the careers reach.
  const usual = highest(rows, ({ n, session }) => (2 * n >= rows[0].n ? session : -1)).session;
  const told = drawn.slice(0, 3).map(({ title, own }) => {
    const means = own.filter(({ session }) => session === usual).map(({ mean }) => mean);
    return `"${title}" averages ${figure(sum(means) / means.length)}${means.length > 1 ? ' a member' : ''}`;
  });
  const isAlone = shown.setup.members.length === 1;
  const charts = drawn.slice(0, MOST_PANELS).map(({ title, own, of }) => {
    const whose = ({ member }: CounterRow): string | undefined =>
      member === null || isAlone ? undefined : isOpen ? member : `${member}'s seat`;
    const points = own.filter(({ session }) => kept.has(session)).map((row) => pointOf(row.session, row, whose(row)));
    const mean = { title: drawn.length > 1 ? 'Average' : `${title}, on average` };
    const bars = own.map((row) => ({ label: whose(row) ?? title, ...barOf(row) }));
    // A shared counter must not take the first member's colour.
    const series = of === 'career' ? { [title]: NEITHER } : undefined;
    const x = { title: capitalised(unit), whole: true };
    return {
      title,
      spec: sessions.length > 1 ? lineChart(points, { x, y: mean, series }) : rowChart(bars, { x: mean }),
    };
  });
  return {
    title:
      sessions.length > 1
        ? `How does ${subjectOf(drawn)} change over a career?`
        : `Where does ${subjectOf(drawn)} stand after the ${unit}?`,
    caption: `After ${unit} ${figure(usual)}, ${listed(told)}.${leftOut(drawn, 'counters')}`,
    caveat: rows.some(({ n }) => n < rows[0].n) ? `Each ${unit} counts only the careers that reach it.` : undefined,
    table: 'counters',
    spec: charts.length > 1 ? panels(charts) : charts[0].spec,
  };
}

interface MoveRow extends Rate {
  counter: string;
  moment: string;
  action: string;
  way: 'up' | 'down';
}

const OPERATIONS: Record<string, string> = { '+=': 'adding', '-=': 'subtracting', '=': 'setting it to' };

/** 'Lowered by subtracting "stake"'. */
function moveWords({ action, way }: MoveRow): string {
  const [, target, operator, amount] = /^(\S+) ([-+]?=) (.+)$/s.exec(action) ?? [];
  const how = operator
    ? `${OPERATIONS[operator]} ${/^[\d.]+$/.test(amount) ? amount : `"${amount}"`}${target.includes('.') ? ` (${target})` : ''}`
    : `"${action}"`;
  return `${way === 'up' ? 'Raised' : 'Lowered'} by ${how}`;
}

function moves(counters: NamedCounter[], shown: Shown<Setup>): Figure | undefined {
  const rows = (rowsOf<MoveRow>(shown, 'moves') ?? []).filter(({ mean }) => mean > 0).sort((a, b) => b.mean - a.mean);
  const drawn = counters
    .map((counter) => ({ ...counter, own: rows.filter((row) => row.counter === counter.key) }))
    .filter(({ own }) => own.length > 0);
  if (drawn.length === 0) return undefined;
  const told = drawn.slice(0, 3).map(({ title, own }) => {
    const ways = Object.entries({ up: 'rises', down: 'falls' }).flatMap(([way, verb]) => {
      const total = sum(own.filter((row) => row.way === way).map(({ mean }) => mean));
      return total > 0 ? [`${verb} by ${figure(total)}`] : [];
    });
    return `"${title}" ${listed(ways)}`;
  });
  const charts = drawn.slice(0, MOST_PANELS).map(({ title, own }) => {
    const bars = own.slice(0, MOST_MOVES).map(
      (row): RowBar => ({
        label: `${moveWords(row)}${own.some(({ moment }) => moment !== row.moment) ? `, at "${row.moment}"` : ''}`,
        note: figure(row.mean),
        series: row.way === 'up' ? 'Raises it' : 'Lowers it',
        ...barOf(row),
      }),
    );
    const series = { 'Raises it': NEITHER, 'Lowers it': COLOURS.orange };
    return { title, spec: rowChart(bars, { x: { title: 'In an average career' }, series }) };
  });
  const together = shown.setup.members.length > 1 && drawn.some(({ of }) => of === 'member');
  return {
    title: `What moves ${subjectOf(drawn)}?`,
    caption: `In an average career, ${told.join('; ')}.${together ? " The members' counters are added together." : ''}${leftOut(drawn, 'moves')}`,
    table: 'moves',
    spec: panels(charts),
  };
}

export function figuresFor(extension: Extension, mechanics: string[]): Figures {
  const { counters: all, blueprint } = extension;
  const { isOpen, figures = {} } = blueprint;
  const counters = all.filter(({ isQuiet }) => !isQuiet);
  const standings = counters
    .filter(({ of }) => isOpen && of === 'member')
    .sort((a, b) => Number(isVictory(b)) - Number(isVictory(a)))
    .map((counter) => ({ ...counter, isFlag: extension.isFlag(counter) }));
  // Each session counts only the careers that reach it, so a line of wins would be mistaken for the chance of one.
  const lasting = counters.filter((counter) => !(isOpen && isVictory(counter) && extension.isFlag(counter)));
  return {
    ...withCaveats(figures, mechanics, extension),
    ...(isOpen && { endings }),
    ...(standings.length > 0 && { standings: (shown) => standingsFigure(standings, shown) }),
    ...(counters.length > 0 && { counters: (shown) => countersOverTime(lasting, shown, blueprint) }),
    ...(counters.length > 0 && isOpen && { moves: (shown) => moves(counters, shown) }),
  };
}

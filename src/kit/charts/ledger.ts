import { figure, percent, signedFigure } from '../../text/numbers.js';
import { sum } from '../tables.js';
import { rowChart } from './bars.js';
import { BAD, COLOURS, type Figure, GOOD, NEITHER, panels } from './figure.js';
import { sharedScales } from './plots.js';
import { extremes, type Rate } from './shown.js';

/** A ledger as bars with their intervals: what comes in, what goes out and what is left. */

export interface LedgerLine extends Omit<Rate, 'n'> {
  label: string;
  /** Lines that go any other way, such as transfers, are left out. */
  direction: string;
}

export interface LedgerOptions {
  resource: string;
  /** Whose figures they are, and over how long: "a member" and "session". */
  who: string;
  span: string;
  /** More of it is not good news, so its bars take neutral colours. */
  isDebt?: boolean;
  /** Follows the caption. */
  more?: string | false;
}

const DIRECTIONS: Record<string, string> = { in: 'Comes in', out: 'Goes out', held: 'Left over' };
const SERIES = { 'Comes in': GOOD, 'Goes out': BAD, 'Left over': COLOURS.grey };

const DEBT_SERIES = { ...SERIES, 'Comes in': NEITHER, 'Goes out': COLOURS.orange };

const side = (lines: LedgerLine[], way: string): LedgerLine[] =>
  lines.filter(({ direction, mean }) => direction === way && mean > 0).sort((a, b) => b.mean - a.mean);
const total = (lines: LedgerLine[], way: string): number => sum(side(lines, way).map(({ mean }) => mean));

function balance(lines: LedgerLine[], { resource, who, span }: LedgerOptions): string {
  const [gained, lost] = ['in', 'out'].map((way) => total(lines, way));
  const chief = (way: string): string =>
    `"${side(lines, way)[0].label}" (${percent(side(lines, way)[0].mean / total(lines, way))})`;
  const gains = gained > 0 ? `${figure(gained)} ${resource}, most of all from ${chief('in')}` : `no ${resource}`;
  const losses = lost > 0 ? `They lose ${figure(lost)}, most of all to ${chief('out')}.` : 'They lose none.';
  // Where what is left over is drawn, that is the net.
  const hasNet = gained > 0 && lost > 0 && !lines.some(({ direction }) => direction === 'held');
  return `In an average ${span}, ${who} gains ${gains}. ${losses}${hasNet ? ` That nets ${signedFigure(gained - lost, 2)}.` : ''}`;
}

function ranking(books: [string, LedgerLine[]][], { resource, span }: LedgerOptions): string {
  const nets = books.map(([name, lines]) => ({ name, net: total(lines, 'in') - total(lines, 'out') }));
  const [best, worst] = extremes(nets, ({ net }) => net);
  if (signedFigure(best.net, 2) === signedFigure(worst.net, 2))
    return `Each nets about the same ${resource} in an average ${span} (${signedFigure(best.net, 2)}).`;
  return `${best.name} nets the most ${resource} in an average ${span} (${signedFigure(best.net, 2)}), and ${worst.name} the least (${signedFigure(worst.net, 2)}).`;
}

/** A mechanic's line is net, and is drawn on the side that it comes to. */
function sided(line: LedgerLine): LedgerLine {
  const { direction, mean, low, high } = line;
  if (direction !== 'net') return line;
  if (mean >= 0) return { ...line, direction: 'in' };
  return { ...line, direction: 'out', mean: -mean, low: high && -high, high: low && -low };
}

/** The books are by their owners' names, and each has a panel. A lone one may have no name. */
export function ledgerFigure(kept: [owner: string, lines: LedgerLine[]][], options: LedgerOptions): Figure | undefined {
  const books = kept.map(([owner, lines]): [string, LedgerLine[]] => [owner, lines.map(sided)]);
  if (books.every(([, lines]) => total(lines, 'in') + total(lines, 'out') === 0)) return undefined;
  const { resource, who, span, more, isDebt } = options;
  const specs = books.map(([, lines]) => {
    const bars = Object.entries(DIRECTIONS).flatMap(([way, series]) =>
      side(lines, way).map(({ label, mean, low, high }) => ({ label, value: mean, low, high, series })),
    );
    return rowChart(bars, {
      x: { title: `${resource} for ${who}, in one ${span}` },
      series: isDebt ? DEBT_SERIES : SERIES,
    });
  });
  const share = sharedScales(specs);
  return {
    title: `How ${resource.endsWith('s') ? 'many' : 'much'} ${resource} does ${who} gain and lose in one ${span}?`,
    caption: [books.length > 1 ? ranking(books, options) : balance(books[0][1], options), more]
      .filter(Boolean)
      .join(' '),
    table: 'ledger',
    spec: specs.length > 1 ? panels(books.map(([title], at) => ({ title, spec: share(specs[at]) }))) : specs[0],
  };
}

import type { Result } from '../../analysis/result.js';
import { type FanPoint, fanChart } from '../../kit/charts/fans.js';
import type { Figure } from '../../kit/charts/figure.js';
import { csvTable } from '../../text/csv.js';
import { capitalised } from '../../text/names.js';
import { figure } from '../../text/numbers.js';
import { verdict } from './words.js';

/** The log over the model's range, and the tables behind it. */

export const LOG_TABLES = ['log-range', 'log-fit'];
const MOST_PANELS = 16;

export function logFigure({ log }: Result, cell: number): Figure | undefined {
  const fit = log?.cells[cell];
  if (!log || !fit || fit.ranges.length === 0) return undefined;
  const variables = [...new Set(fit.ranges.map(({ variable }) => String(variable)))];
  const isMixed = variables.length > 1;
  const all = variables
    .flatMap((name) => fit.ranges.filter(({ variable }) => variable === name))
    .map(({ variable, member, session, logged, n, ...range }) => {
      const model = n
        ? `nine careers in ten have ${figure(Number(range.p5))} to ${figure(Number(range.p95))}`
        : 'no career gets this far';
      return {
        ...range,
        panel: member === null ? variable : isMixed ? `${member}'s ${variable}` : member,
        x: session,
        actual: logged,
        tip: `${capitalised(log.session)} ${session}: ${logged === null ? 'not logged' : `logged ${figure(Number(logged))}`}; ${model}`,
      } as FanPoint;
    });
  const panels = [...new Set(all.map(({ panel }) => panel))];
  const points = all.filter(({ panel }) => panels.indexOf(panel) < MOST_PANELS);
  const whole = fit.ranges.every(({ logged }) => Number.isInteger(logged ?? 0));
  const key =
    "The dots are the log. The blue line is the model's median among founders still playing, the inner shading holds half of its careers, and the outer nine in ten.";
  return {
    title: 'Could this model have produced the log?',
    caption: `${verdict(fit, log)} ${key}${panels.length > MOST_PANELS ? ` These are the first ${MOST_PANELS} of ${panels.length} panels.` : ''}`,
    table: LOG_TABLES[0],
    spec: fanChart(points, {
      x: { title: capitalised(log.session), whole: true },
      y: { title: isMixed ? '' : variables[0], whole },
      actual: 'The log',
      ownScales: isMixed,
    }),
  };
}

export function logTables({ log, cells }: Result): Record<string, () => string[]> {
  if (!log) return {};
  const fits = cells.flatMap(({ variant, point }, place) => {
    const fit = log.cells[place];
    return fit ? { cell: { variant, ...point }, fit } : [];
  });
  return {
    [LOG_TABLES[0]]: () => [csvTable(fits.flatMap(({ cell, fit }) => fit.ranges.map((row) => ({ ...cell, ...row }))))],
    [LOG_TABLES[1]]: () => [
      csvTable(fits.map(({ cell, fit }) => ({ ...cell, careers: log.careers, worse: fit.worse }))),
    ],
  };
}

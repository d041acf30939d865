import type { CellResult } from '../../analysis/result.js';
import type { Measure } from '../../kit/game.js';
import { counted, figure, percent } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { namesOf, type Worded } from './names.js';

/** Says how many careers a measure leaves out because what it watches for never came. */

function leftOutOf({ careers }: Worded, { estimates }: CellResult, name: string): number {
  return careers - (estimates[name]?.n ?? careers);
}

/** One with a `given` leaves careers out by its author's wish, which needs no telling unless it watches too. */
function watching({ measures }: Worded): Measure[] {
  return measures.filter(
    ({ value, given, per, name }) =>
      value !== name && (given === undefined || /\b(first|at)\s*\(/i.test([value, given, per].join())),
  );
}

/** Follows a card's range. */
export function leftOutNote(result: Worded, cell: CellResult, name: string): string {
  const count = watching(result).some((measure) => measure.name === name) ? leftOutOf(result, cell, name) : 0;
  return count > 0 ? `, leaving out ${counted(count, 'career')}` : '';
}

export function leftOutSection(result: Worded): Prose | undefined {
  const { cells, careers } = result;
  const rows = watching(result).flatMap(({ name, label }) => {
    const counts = cells
      .flatMap((cell) => (cell.estimates[name] ? [{ cell, count: leftOutOf(result, cell, name) }] : []))
      .sort((a, b) => a.count - b.count);
    const [fewest, most] = [counts[0], counts[counts.length - 1]];
    if (!most?.count) return [];
    const told = ({ count }: typeof most): string =>
      count === careers ? `all ${figure(careers)}` : `${figure(count)} (${percent(count / careers)})`;
    const placed = (each: typeof most): string => `${told(each)} ${namesOf(result).cell(each.cell)}`;
    return [[label, fewest.count === most.count ? told(most) : `From ${placed(fewest)} to ${placed(most)}`]];
  });
  if (rows.length === 0) return undefined;
  return {
    heading: 'Careers left out',
    paragraphs: [
      'A measure leaves out the careers that ended before the session it asks about, or in which what it waits for never came. Its figure is of the rest, which may be an unusual lot.',
    ],
    table: { columns: ['Measure', `Left out, of ${counted(careers, 'career')}`], rows },
  };
}

import type { Result } from '../../analysis/result.js';
import { figure } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { namesOf } from './names.js';

/** A formula's answer is rounded down each time that it is used, which can cost far more than the fraction suggests. */
export function roundingSection(result: Result): Prose | undefined {
  const { metrics, cells } = result;
  const paragraphs = metrics.flatMap(({ name, label }) => {
    if (!name.startsWith('rounding.')) return [];
    const takenIn = (cell: Result['cells'][number]): number => cell.estimates[name]?.mean ?? 0;
    const worst = cells.reduce((most, cell) => (takenIn(cell) > takenIn(most) ? cell : most));
    if (takenIn(worst) <= 0) return [];
    const isAlone = cells.filter((cell) => takenIn(cell) > 0).length === 1;
    const where = namesOf(result).cell(worst);
    return `${label}: ${isAlone ? '' : 'up to '}${figure(takenIn(worst))} a career${where && `, ${where}`}.`;
  });
  const advice = 'A fraction is rounded down each time. To choose otherwise, write round() or ceil() in the formula.';
  return paragraphs.length > 0 ? { heading: 'What rounding took', paragraphs: [...paragraphs, advice] } : undefined;
}

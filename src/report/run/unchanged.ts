import type { Result } from '../../analysis/result.js';
import type { Unchanged } from '../../analysis/unchanged.js';
import { counted } from '../../text/numbers.js';
import type { Prose } from '../document.js';

const MOST_LISTED = 20;

export function unchangedSection({ unchanged = [], versus, careers }: Result): Prose | undefined {
  const told = (change: Unchanged): string => {
    const what =
      'variant' in change
        ? `${change.variant}: Identical to ${versus} in every career`
        : `${change.path}: Every value gives identical figures`;
    return change.cause
      ? `${what}, because ${change.cause}.`
      : `${what}. The change never came into play in ${counted(careers, 'career')}, so check that it can.`;
  };
  const more = unchanged.length - MOST_LISTED;
  const paragraphs = [...unchanged.slice(0, MOST_LISTED).map(told), ...(more > 0 ? [`So did ${more} more.`] : [])];
  return unchanged.length > 0 ? { heading: 'Changes that did nothing', paragraphs } : undefined;
}

import { mean } from 'simple-statistics';
import type { Audit, CellAudit } from '../../analysis/audit/audit.js';
import { listed } from '../../text/names.js';
import { changeText } from '../phrases.js';
import { who } from './words.js';

/** The margin in words. It may differ by seat, and is 0 if the usual play always pays the same. */

export const marginText = (margin: number, { own }: CellAudit): string => changeText(margin, own[0]).replace('+', '');

export function ignoredGains(audit: CellAudit): string {
  if (audit.margins.every((margin) => margin === 0))
    return 'A player takes any gain that is clearly more than chance, however small.';
  const texts = audit.margins.map((margin) => marginText(margin, audit));
  if (new Set(texts).size === 1) return `A player ignores a gain below ${texts[0]}.`;
  const bySeat = texts.map((text, seat) => `${audit.margins[seat] > 0 ? text : 'none'} for ${who(audit, seat)}`);
  return `A player ignores a gain below their own margin, which is ${listed(bySeat)}.`;
}

/** An option's label is for the mean over the seats, and so goes by their mean margin. */
export function countedLosses({ audits }: Audit): string {
  if (audits.every(({ margins }) => mean(margins) === 0)) return 'Any loss counts, if it is clearly more than chance.';
  const margins = listed([...new Set(audits.map((audit) => marginText(mean(audit.margins), audit)))], 'or');
  return `A loss counts only if it is more than ${margins}, and clearly more than chance.`;
}

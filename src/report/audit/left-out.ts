import type { Audit } from '../../analysis/audit/audit.js';
import { listed } from '../../text/names.js';
import type { Prose } from '../document.js';

export function leftOutSection({ leftOut }: Audit): Prose | undefined {
  if (leftOut.length === 0) return undefined;
  const names = listed(
    leftOut.map((name) => `"${name}"`),
    'or',
  );
  return {
    heading: 'Variants left out',
    paragraphs: [`To finish soon, the players did not adapt to ${names}.`],
  };
}

import type { TallyShape } from '../../kit/game.js';
import { binOf } from '../../stats/histogram.js';
import { COUNTS } from './metrics.js';
import type { NavySetup } from './players.js';
import type { Rules } from './rules.js';

/** In the order of their Counts. */
export const ENDINGS = ['captain', 'killed', 'passedOver'] as const;

export const endingsTally = (seat: number): string => `endings${seat + 1}`;

/** The last bin holds a captain's Notice and anything above it. */
export function noticeBins({ ranks }: Rules): number {
  return binOf(Math.max(...Object.values(ranks).map(({ from }) => from))) + 1;
}

export function tallyShapes({ rules, members }: NavySetup): Record<string, TallyShape> {
  const years = rules.career.years + 1;
  return {
    ...Object.fromEntries(members.map((_, seat) => [endingsTally(seat), { rows: years, columns: ENDINGS.length }])),
    notice: { rows: years * members.length, columns: noticeBins(rules) },
    ledger: { rows: members.length, columns: COUNTS, rates: true },
  };
}

import { lesser, oneIf, onlyIf } from '../../dice/whole.js';
import type { TallyShape } from '../../kit/game.js';
import { binOf } from '../../stats/histogram.js';
import type { Band } from './band.js';
import { LINES } from './ledger.js';
import type { Member } from './member.js';
import type { Ending } from './metrics.js';
import type { BandSetup } from './players.js';

/** The counters behind High Strung's charts. */

/** Charts stop at these. Greater losses of TN and numbers of escapes are counted with the top one. */
export const TOP_STAKE = 12;
export const TOP_TN_LOST = 8;
export const TOP_ESCAPES = 3;
const TOP_DEMO = 2 ** 24;

type Name = 'endings' | 'hope' | 'bySession' | 'byAge' | 'drift' | 'stakes' | 'demos' | 'thefts' | 'spells' | 'tnLost';
export type Tallies = Readonly<Record<Name, Float64Array>>;

export function tallyShapes({ rules, members }: BandSetup): Record<Name, TallyShape> {
  const sessions = rules.career.years * rules.career.sessionsPerYear + 1;
  const hopeBins = binOf(rules.hope.cap) + 1;
  return {
    endings: { rows: sessions, columns: 3 },
    hope: { rows: sessions * members.length, columns: hopeBins },
    bySession: { rows: sessions, columns: LINES },
    byAge: { rows: Object.keys(rules.ages).length, columns: LINES, rates: true },
    drift: { rows: hopeBins, columns: 2, rates: true },
    stakes: { rows: TOP_STAKE + 1, columns: 3, rates: true },
    demos: { rows: 1, columns: binOf(TOP_DEMO) + 1 },
    // Careers, then the Hope that each seat took from each.
    thefts: { rows: 1, columns: 1 + members.length ** 2, rates: true },
    // Spells of being Hooked, then of being clean after each escape. Two columns a length: cut short, finished.
    spells: { rows: 1 + TOP_ESCAPES, columns: 2 * sessions },
    // Members, then those who left with each loss of TN.
    tnLost: { rows: 1, columns: 2 + TOP_TN_LOST, rates: true },
  };
}

/** One career in this many is measured for the drift of Hope and the return on stakes, which cost the most to count. */
export const SAMPLE = 16;

/** Counts each seat's Hope after the grind. */
export function tallyHope({ members, session, book, tallies }: Band): void {
  const { hopeBins } = book;
  let row = Math.imul(session * members.length, hopeBins);
  for (const { hope } of members) {
    tallies.hope[(row + binOf(hope)) | 0]++;
    row = (row + hopeBins) | 0;
  }
}

export function tallyDrift({ members, tallies }: Band): void {
  for (const { hope, trend } of members) {
    const row = binOf(hope - trend) * 2;
    tallies.drift[row]++;
    tallies.drift[row + 1] += trend;
  }
}

export function tallyStakeReturn({ tallies }: Band, stake: number, toStaker: number, toBand: number): void {
  if (stake > TOP_STAKE) return;
  tallies.stakes[stake * 3]++;
  tallies.stakes[stake * 3 + 1] += toStaker;
  tallies.stakes[stake * 3 + 2] += toBand;
}

export function tallyDemo({ tallies }: Band, successes: number): void {
  tallies.demos[binOf(successes)]++;
}

export function tallyTheft({ members, tallies }: Band, winner: Member, loser: Member, hope: number): void {
  tallies.thefts[1 + winner.seat * members.length + loser.seat] += hope;
}

/** Time clean before a first habit is not a spell, and adds 0. */
export function tallySpell({ band, hooked, escapes }: Member, length: number, finished: number): void {
  const row = onlyIf(1 - hooked, lesser(escapes, TOP_ESCAPES));
  const isSpell = hooked | oneIf(escapes > 0);
  band.tallies.spells[(Math.imul(row, band.book.sessions + 1) + onlyIf(isSpell, length)) * 2 + finished] += isSpell;
}

export function tallyTnLost({ band, totalTnLost }: Member): void {
  band.tallies.tnLost[0]++;
  band.tallies.tnLost[1 + lesser(totalTnLost, TOP_TN_LOST)]++;
}

export function tallyEnding({ session, tallies }: Band, ending: Ending): void {
  tallies.endings[session * 3 + ending]++;
  tallies.thefts[0]++;
}

import { atMost, lesser } from '../../dice/whole.js';
import { binOf } from '../../stats/histogram.js';
import type { TallyShape } from '../game.js';
import { JOURNAL, LINES } from './ledger.js';
import type { Member } from './member.js';
import type { Ending } from './metrics.js';
import type { BandSetup } from './players.js';
import type { Rulebook } from './rulebook.js';

/** The counters behind High Strung's charts. */

/** Charts stop at these. Greater losses of TN and numbers of escapes are counted with the top one. */
export const TOP_STAKE = 12;
export const TOP_TN_LOST = 8;
export const TOP_ESCAPES = 3;
const TOP_DEMO = 2 ** 24;

export function tallyShapes({ rules, members }: BandSetup): Record<string, TallyShape> {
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

export class Tallies {
  private readonly hope: Float64Array;
  private readonly drift: Float64Array;
  private readonly stakes: Float64Array;
  private readonly demos: Float64Array;
  private readonly thefts: Float64Array;
  private readonly spells: Float64Array;
  private readonly lostTn: Float64Array;
  private readonly endings: Float64Array;
  private readonly seats: number;
  private readonly hopeBins: number;

  constructor(
    private readonly book: Rulebook,
    private readonly all: Readonly<Record<string, Float64Array>>,
  ) {
    this.hope = all.hope;
    this.drift = all.drift;
    this.stakes = all.stakes;
    this.demos = all.demos;
    this.thefts = all.thefts;
    this.spells = all.spells;
    this.lostTn = all.tnLost;
    this.endings = all.endings;
    this.seats = book.size;
    this.hopeBins = binOf(book.rules.hope.cap) + 1;
    JOURNAL.fill(0, 0, (book.sessions + 1) * book.brackets.length * LINES);
  }

  firstHopeRow(session: number): number {
    return session * this.seats * this.hopeBins;
  }

  /** Counts a seat's Hope after the grind. Gives the next seat's row. */
  holds(hope: number, row: number): number {
    this.hope[(row + binOf(hope)) | 0] += 1;
    return (row + this.hopeBins) | 0;
  }

  drifts({ openingHope, trend }: Member): void {
    const row = binOf(openingHope) * 2;
    this.drift[row]++;
    this.drift[row + 1] += trend;
  }

  stakeReturn(stake: number, toStaker: number, toBand: number): void {
    if (stake > TOP_STAKE) return;
    this.stakes[stake * 3]++;
    this.stakes[stake * 3 + 1] += toStaker;
    this.stakes[stake * 3 + 2] += toBand;
  }

  demo(successes: number): void {
    this.demos[binOf(successes)]++;
  }

  theft(winner: Member, loser: Member, hope: number): void {
    this.thefts[1 + winner.seat * this.seats + loser.seat] += hope;
  }

  /** Time clean before a first habit is not a spell, and adds 0. */
  spell({ hooked, escapes }: Member, length: number, finished: number): void {
    const row = lesser(escapes, TOP_ESCAPES) & (hooked - 1);
    const isSpell = hooked | atMost(1, escapes);
    this.spells[(row * (this.book.sessions + 1) + (length & -isSpell)) * 2 + finished] += isSpell;
  }

  tnLost({ totalTnLost }: Member): void {
    this.lostTn[0]++;
    this.lostTn[1 + lesser(totalTnLost, TOP_TN_LOST)]++;
  }

  ending(session: number, ending: Ending): void {
    this.endings[session * 3 + ending]++;
    this.thefts[0]++;
  }

  /** Adds the block's journal up by session and by age. */
  close(): void {
    const { bySession, byAge } = this.all;
    const { sessions, brackets } = this.book;
    for (let session = 0, at = 0; session <= sessions; session++) {
      for (let bracket = 0; bracket < brackets.length; bracket++) {
        for (let line = 0; line < LINES; line++, at++) {
          const amount = JOURNAL[at];
          bySession[session * LINES + line] += amount;
          byAge[bracket * LINES + line] += amount;
        }
      }
    }
  }
}

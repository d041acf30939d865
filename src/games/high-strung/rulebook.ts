import { Weights } from '../../dice/weights.js';
import type { Formula } from '../../formula/formula.js';
import { rowAt } from '../../kit/rows.js';
import { binOf } from '../../stats/histogram.js';
import { dealsOf } from './deals.js';
import type { Member } from './member.js';
import { type BandSetup, type Decisions, TARGETS } from './players.js';
import { Bracket, Card, Club, DemoResult, Mishap, NONE, rowsOf, Status } from './rows.js';
import { ATTRIBUTES, OLDEST, type Rules } from './rules.js';

/** A variant's rules, laid out once in the form that careers look them up in. */

export const SEEKS_BEST = -1;
export const SEEKS_RANDOM = -2;

/** How a seat's founder, or each of its newcomers, is made and played. */
export interface Player extends Pick<Decisions, 'invest' | 'nasty'> {
  /** An index into TARGETS. */
  target: number;
  /** A vice's index, SEEKS_BEST or SEEKS_RANDOM. */
  seek: number;
  /** Which of the band's different `invest` formulas this is, or NONE if their stake depends on more than Hope. */
  habit: number;
  youngest: number;
  oldest: number;
  /** Their starting Hope, or NONE if it is their age's. */
  hope: number;
  /** The index of the attribute that their part plays on. */
  attribute: number;
  deals: Int32Array;
}

export class Rulebook {
  readonly rules: Rules;
  readonly size: number;
  readonly sessions: number;
  readonly founders: Player[] = [];
  readonly newcomers: Player[] = [];
  readonly brackets: Bracket[];
  /** The bracket of each age at which someone can join. */
  readonly bracketAt: Bracket[] = [];
  readonly statuses: Status[];
  readonly demoChart: DemoResult[];
  /** The row of the demo chart for each of the lower scores. */
  readonly demoRows: DemoResult[] = [];
  readonly pack: Card[] = [];
  readonly clubs: Club[];
  readonly clubWeights: Weights;
  readonly mishaps: Mishap[];
  readonly mishapWeights: Weights;
  readonly vices: string[];
  /** For each vice, the index of its attribute. */
  readonly viceAttributes: Int32Array;
  readonly love: number;
  readonly write: Formula<Member, boolean>;
  readonly demo: Formula<Member, boolean>;
  /** Undefined if nobody is ever dumped. */
  readonly dump: Formula<Member, boolean> | undefined;
  /** Whether any rule asks whose successes a song's were. */
  readonly ownSuccessesMatter: boolean;
  readonly premiereOnGig: boolean;
  readonly hookedEarn: boolean;
  /** The width of a row in the tally of Hope. */
  readonly hopeBins: number;
  /** The different `invest` formulas that read only Hope. */
  readonly habits: unknown[] = [];

  constructor(readonly setup: BandSetup) {
    const { rules, members, policy } = setup;
    const { vices } = rules.life;
    const weights = (rows: Record<string, { weight: number }>): Weights =>
      new Weights(Object.values(rows).map((row) => row.weight));
    this.rules = rules;
    this.size = members.length;
    this.sessions = (rules.career.years * rules.career.sessionsPerYear) | 0;
    this.vices = Object.keys(vices);
    this.viceAttributes = Int32Array.from(Object.values(vices), (name) => ATTRIBUTES.indexOf(name));
    this.love = this.vices.indexOf('love');
    for (const member of members) {
      const attribute = ATTRIBUTES.indexOf(rules.characters.parts[member.part]);
      const given = ATTRIBUTES.map((name) => member.attributes[name]);
      const strategy = policy.recruit === 'inherit' ? member : setup.strategies[policy.recruit];
      this.founders.push(this.player(member, attribute, member.age, member.hope, given));
      this.newcomers.push(this.player(strategy, attribute, rules.lineup.recruitAge));
    }
    this.brackets = rowsOf(rules.ages, Bracket, setup);
    for (let age = 0; age <= OLDEST; age++)
      this.bracketAt.push(rowAt(this.brackets, Math.max(age, this.brackets[0].from)));
    this.statuses = rowsOf(rules.statuses, Status, setup);
    this.demoChart = rowsOf(rules.demo.chart, DemoResult, setup);
    for (let score = 0; score < 128; score++) this.demoRows.push(rowAt(this.demoChart, score));
    for (const card of rowsOf(rules.nasty, Card, setup))
      for (let copy = 0; copy < card.copies; copy++) this.pack.push(card);
    this.clubs = rowsOf(rules.clubs, Club, setup);
    this.clubWeights = weights(rules.clubs);
    this.mishaps = rowsOf(rules.mishaps, Mishap, setup);
    this.mishapWeights = weights(rules.mishaps);
    this.write = policy.write;
    this.demo = policy.demo;
    this.dump = policy.dump.constant === false ? undefined : policy.dump;
    this.ownSuccessesMatter = rules.house.premiereHope?.reads.includes('ownSuccesses') ?? rules.songs.payout === 'own';
    this.premiereOnGig = rules.songs.premiereCheck === 'gig';
    this.hookedEarn = rules.life.hookedBlocks === 'vices';
    this.hopeBins = binOf(rules.hope.cap) + 1;
  }

  private player(
    { invest, nasty, target, seek }: Decisions,
    attribute: number,
    [youngest, oldest]: readonly number[],
    hope = NONE,
    given?: (number | undefined)[],
  ): Player {
    const byHope = [...invest.reads, ...(this.rules.house.maxStake?.reads ?? [])].every((name) => name === 'hope');
    if (byHope && !this.habits.includes(invest)) this.habits.push(invest);
    const vice = seek === 'best' ? SEEKS_BEST : seek === 'random' ? SEEKS_RANDOM : this.vices.indexOf(seek);
    return {
      invest,
      nasty,
      target: TARGETS.indexOf(target),
      seek: vice,
      habit: this.habits.indexOf(invest),
      youngest: youngest | 0,
      oldest: oldest | 0,
      hope: hope | 0,
      attribute,
      deals: dealsOf(this.rules.characters.array, attribute, given),
    };
  }
}

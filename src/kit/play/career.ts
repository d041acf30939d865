import type { Dice } from '../../dice/dice.js';
import type { Facts, Subject } from '../../formula/term.js';
import type { Narrator } from '../game.js';
import type { Start } from './start.js';

/** What the kit keeps of a career and of each member. A game adds its own declared state to both. */

/** Says one sentence of a replay. `facts` go to `replay --json` beside it. */
export type Tell = (event: string, sentence: string, facts?: Record<string, unknown>) => void;

interface Playing<Book, Rules> extends Subject {
  readonly rules: Rules;
  /** The variant's rules, as the game has laid them out. */
  readonly book: Book;
  /** Only in a replay, so call it as `tell?.()`. A member's puts their name in front. */
  readonly tell: Tell | undefined;
}

export interface Career<Book = unknown, Rules = unknown, M = AnyMember> extends Playing<Book, Rules> {
  readonly career: this;
  readonly members: readonly M[];
  /** From 1. */
  readonly number: number;
  /** From 1, and 0 while the game sets up. */
  readonly session: number;
  /** Only in a replay, where it starts a chapter. Each session starts one by itself. */
  readonly chapter: ((title: string) => void) | undefined;
  readonly kept: CareerBooks;
}

export interface Member<Book = unknown, Rules = unknown, C = AnyCareer> extends Playing<Book, Rules> {
  readonly career: C;
  /** What a replay calls them. */
  readonly name: string;
  readonly founder: boolean;
  /** No other member of this career has it. */
  readonly id: number;
  readonly kept: MemberBooks;
}

export interface AnyCareer extends Career<unknown, unknown, AnyMember> {}
export interface AnyMember extends Member<unknown, unknown, AnyCareer> {}
/** The career or a member: whomever a roll, a moment or a formula is about. */
export type Someone = AnyCareer | AnyMember;

/** One of the formulas that a decision has been given. */
export type Answer = (subject: Subject, occasion?: number, facts?: Facts) => unknown;

export interface CareerBooks {
  readonly plan: Plan;
  readonly dice: Dice;
  readonly narrator: Narrator | undefined;
  readonly start: Start | undefined;
  /** The place of its ending among the game's, or −1. */
  ending: number;
  arrivals: number;
  lastLook: number;
  lastClosed: number;
  /** Each metric's running total over the members who have left. */
  readonly totals: number[];
  readonly values: Float64Array;
  /** None while nobody will read them. */
  readonly tallies: Record<string, Float64Array> | undefined;
  readonly rows: Record<string, number>;
  readonly columns: Record<string, number>;
  readonly lastSession: number;
  /** For each decision, the formulas that the program knows. */
  readonly repertoire: Record<string, readonly Answer[]>;
  /** For each decision of the policy, which of them it has. */
  readonly answers: Record<string, number>;
}

export interface MemberBooks {
  /** Each ledger line's total since they arrived. */
  readonly account: number[];
  /** For each resource: their group. */
  readonly groups: number[];
  readonly founderAnswers: Record<string, number>;
  readonly newcomerAnswers: Record<string, number>;
}

/** Something that is done at a moment. */
export type Listener = (subject: Someone, facts: Facts, outcome: { value: number }) => void;

export type Reset = (holder: Facts, book: unknown) => void;

/** What the kit asks of each resource. */
export interface Bookkeeping {
  arrives(member: AnyMember): void;
  sessionCloses(member: AnyMember): void;
  leaves(member: AnyMember): void;
}

export interface MetricReader<S> {
  /** Its place among the career's values. A founder's metric counts from their first. */
  place: number;
  isShare: boolean;
  isFraction: boolean;
  read(subject: S): number | boolean;
}

/** All that is the same in every career of a game, with whatever a scenario has added to it. */
export interface Plan {
  readonly resetCareer: readonly Reset[];
  readonly resetMember: readonly Reset[];
  /** The state that holds whole numbers. */
  readonly counts: Record<'career' | 'member', readonly string[]>;
  /** Done before each session. */
  readonly openers: readonly ((career: AnyCareer) => void)[];
  /** Done at each session's look. */
  readonly watchers: readonly ((career: AnyCareer) => void)[];
  /** Done for each member as they leave, or as the career ends. */
  readonly farewells: readonly ((member: AnyMember) => void)[];
  /** By the moment's name. */
  readonly listeners: Readonly<Record<string, readonly Listener[]>>;
  readonly resources: readonly Bookkeeping[];
  /** So that a rule may choose among lines as it plays. */
  readonly lines: readonly object[];
  readonly careerMetrics: readonly MetricReader<AnyCareer>[];
  readonly totalMetrics: readonly MetricReader<AnyMember>[];
  readonly founderMetrics: readonly MetricReader<AnyMember>[];
  readonly endings: number;
  /** The place of the ending that a career has if it is stopped early, or −1. */
  readonly outOfTime: number;
  /** What a replay calls a session, and plots after each. */
  readonly sessionWord: string;
  readonly plotted: ((member: never) => number) | undefined;
}

import type { Dice } from '../dice/dice.js';
import type { Estimate, MetricKind } from '../stats/estimate.js';
import type { CountTally, RateTally } from '../stats/tallies.js';
import type { Figure } from './charts/figure.js';
import type { Presentation, Wording } from './charts/wording.js';
import type { Looks } from './looks.js';
import type { Fields, ValuesOf } from './settings.js';

/** All that the toolkit knows of a game. */

/** A variant's settings, checked, with defaults filled in and formulas compiled. */
export interface Setup<R = unknown, M = unknown, D = unknown, P = unknown> {
  ruleset: string;
  rules: R;
  members: (M & D & { name: string })[];
  policy: P;
  /** The decisions of each strategy that the policy names. */
  strategies: Record<string, D>;
  /** Only if the scenario gives one. */
  start?: Record<string, unknown>;
}

/** A career between two sessions, in the form that a scenario would give it. What is undefined is not set. */
export interface Standing {
  start: Record<string, unknown>;
  /** By seat. */
  members: Record<string, unknown>[];
  /** What the game's metrics would be if it ended here. */
  metrics?: number[];
}

export type SetupOf<R, M, D, P> = Setup<ValuesOf<R>, ValuesOf<M>, ValuesOf<D>, ValuesOf<P>>;

/** One value a career. */
export interface Metric extends Presentation {
  name: string;
  /** As it reads in a report: "Bands signed". */
  label: string;
  kind: MetricKind;
  /** Only measures read it, and it is not reported. */
  isHidden?: boolean;
}

/** A metric worked out from others by formulas, as a scenario's `measures` are. */
export interface Measure extends Presentation {
  name: string;
  label: string;
  value: string;
  /** Only careers for which this is yes count. */
  given?: string;
  /** The estimate is the sum of `value` over the sum of this. */
  per?: string;
}

/** Something that members gain and lose, such as Hope. Its gains less its losses are what is held at the end. */
export interface ResourceInfo {
  name: string;
  label: string;
  /** The metric of what is held at the end. */
  held: string;
  lines: LineInfo[];
}

export interface LineInfo {
  name: string;
  label: string;
  /** The metric of its total in a career. A loss is a positive number, and a net line may have either sign. */
  metric: string;
  /** A transfer moves it between members. */
  kind: 'gain' | 'loss' | 'transfer' | 'net';
  /** For a loss that is a stake: the name of the line that it pays back on. */
  buys?: string;
  /** For a net line: the metric of what it passes from one member to another. */
  passed?: string;
}

/** A grid of counters behind charts. Row r, column c is at `r * columns + c`, and takes whole numbers only. */
export interface TallyShape {
  rows: number;
  columns: number;
  /** Column 0 counts occasions, and the others are reported per occasion, with intervals. */
  rates?: boolean;
}

/** Hears one career, for a replay. */
export interface Narrator {
  /** Starts a session, scene or year. */
  chapter(title: string): void;
  /** `facts` go to `replay --json` beside the sentence. */
  say(text: string, facts?: Record<string, unknown>): void;
  /** This chapter's point on one line of the replay's chart. */
  plot(series: string, value: number): void;
}

/** What compiled rules may use in place of `next`. It hangs from `next`, so that whoever wraps that is not passed by. */
export interface Shortcut {
  /** Records these values in place of `metrics`, and leaves the rules to ready their own dice. */
  next(values: Float64Array): boolean;
  /** If given, the places of the only metrics that will be read. */
  readonly wanted?: readonly number[];
}

/** A run of careers to play: `while (block.next()) { ...play one, and fill in block.metrics... }`. */
export interface Block {
  /** Records the career just played, if any, and readies the dice for the next. False when none is left. */
  readonly next: (() => boolean) & { readonly shortcut?: Shortcut };
  /** The career in play, numbered from 1. */
  readonly career: number;
  readonly dice: Dice;
  /** The career's values, in the order of the game's metrics. All are 0 at its start. */
  readonly metrics: Float64Array;
  readonly tallies: Readonly<Record<string, Float64Array>>;
  /** False if nobody will read the tallies, so that a game may spare itself the counting. */
  readonly isTallied?: boolean;
  /** True if the next block is of the same variant, and nobody reads the tallies that are not rates until after it. */
  readonly isFollowed?: boolean;
  /** Only in a replay. */
  readonly narrator: Narrator | undefined;
}

export type Row = Record<string, string | number | null>;

/** What was counted for one variant, from which a game makes its tables. */
export interface Counted {
  careers: number;
  estimate(metric: string): Estimate;
  counts(tally: string): CountTally;
  rates(tally: string): RateTally;
}

/** One variant's results, from which a game draws its figures. `T` is the type of what its `tables` gives. */
export interface Shown<S, T = Record<string, Row[]>> {
  setup: S;
  tables: T;
  resources: ResourceInfo[];
  estimate(metric: string): Estimate;
}

/** Why settings that are each legal cannot be played together. The error points at the last of `paths` to be set. */
export interface Objection {
  paths: string[];
  reason: string;
}

/** Something that a player may choose to do, which `audit` bans and forces. */
export interface PlayerOption {
  name: string;
  decision: string;
  /** Answers to the decision that never take the option. */
  banned: string[];
  /** Answers that take it whenever they can. */
  forced: string[];
}

/** The option of giving one answer to a decision. A ban leaves the rest of `answers`. By default, it is to say yes. */
export function playerOption(name: string, decision: string, answer = 'true', answers = ['false']): PlayerOption {
  return { name, decision, banned: answers.filter((other) => other !== answer), forced: [answer] };
}

export interface Preset {
  meaning: string;
  /** In the form that a scenario would give them. */
  changes: Record<string, unknown>;
}

/** What the workbench shows first. */
export interface Introduction {
  /** What the game is, and what one career of it is, for someone who has never met it. */
  about: string;
  /** The paths of a few rules that `sensitivity` ranks high. */
  keyRules: string[];
  /** Mechanics from which a designer can start their own, each as the text of its file. */
  recipes?: Record<string, string>;
  /** The scenario that `init` writes, where one cannot be made from the declarations. */
  starter?: string;
}

export interface GameDefinition<R extends Fields, M extends Fields, D extends Fields, P extends Fields, S> {
  /** What a scenario's `game` says. */
  name: string;
  title: string;
  /** Whose game it is and what the model rests on. Every report carries it. */
  credit: string;

  rules: R;
  /** Changes to the rules' defaults. The first is the default ruleset. */
  rulesets: Record<string, Preset>;
  /** What a scenario says of a member, beside their name, strategy and decisions. */
  member: M;
  /** The default members, each with a name. */
  cast: Record<string, unknown>[];
  /** The fewest and most members. At most 16. */
  seats: [fewest: number, most: number];
  /** What each member decides: formulas or words. */
  decisions: D;
  /** Changes to the decisions' defaults. The first is the default strategy. */
  strategies: Record<string, Preset>;
  /** What the members decide together. */
  policy: P;
  /** What a scenario's `start` may say of a career that is under way. A game without this always starts afresh. */
  start?: Fields;
  /** Plays a career up to the end of a session. Undefined if it ends by then. */
  standingAt?(setup: S, dice: Dice, career: number, session: number): Standing | undefined;
  objections?(setup: S): Objection[];

  metrics(setup: S): Metric[];
  measures?(setup: S): Measure[];
  /** The first is the game's chief one. */
  resources?(setup: S): ResourceInfo[];
  tallies?(setup: S): Record<string, TallyShape>;
  /** Plays every career of the block. It must draw only from the block's dice, and carry nothing between careers. */
  play(setup: S, block: Block): void;
  /** Told of the variants that are about to be played side by side, so that it can get ready for all at once. */
  expect?(setups: readonly S[]): void;

  /** Lets a table's log be held against the game. The kit provides it. */
  looks?: Looks;

  /** The metrics and measures that a report opens with. */
  headline: string[];
  /** A formula over the metrics that is higher for a better career. It picks the best, worst and typical. */
  merit: string;
  /** The ending of a career that is still going when the campaign stops. */
  outOfTime?: string;
  /** How many times as long as High Strung it takes over one member's chapter of a replay. Searches do less to suit. */
  slowness?: number;
  /** What a replay's chart plots: its axis titles. */
  plot?: { x: string; y: string };
  /** Each becomes NAME.csv. */
  tables?(setup: S, counted: Counted): Record<string, Row[]>;
  /** In the report's order. One that has nothing to show gives undefined. */
  figures?: Record<string, (shown: Shown<S>) => Figure | undefined>;
  wording?: Wording;
  /** Mechanics that a scenario may ask for by name, each as the text of its file. */
  mechanics?: Record<string, string>;
  introduction?: Introduction;

  audit?: {
    /** What a player wants for themselves; "seatN" stands for their seat. */
    payoff: string;
    /** What the whole table wants. */
    sharedPayoff: string;
    /** Answers to try for each decision, beyond those of the built-in strategies. The band's are under `policy.NAME`. */
    answers(setup: S): Record<string, string[]>;
    options(setup: S): PlayerOption[];
    /** If players can live off each other's efforts: the answer that gives nothing. */
    freeRide?: { decision: string; answer: string };
  };
}

/** A game as the toolkit holds it, with its own types forgotten. */
export type Game = GameDefinition<Fields, Fields, Fields, Fields, Setup>;

type Essential = 'name' | 'play' | 'headline';

/** What an author writes. All but the essentials may be left out, and `metrics` may be a plain list. */
export type GameSketch<R extends Fields, M extends Fields, D extends Fields, P extends Fields, S> = Pick<
  GameDefinition<R, M, D, P, S>,
  Essential
> &
  Partial<Omit<GameDefinition<R, M, D, P, S>, Essential | 'metrics'>> & {
    metrics: Metric[] | ((setup: S) => Metric[]);
  };

type NoFields = Record<never, never>;

/** Gives a game's functions the types of its declared settings, and fills in what a small game need not say. */
export function defineGame<
  R extends Fields = NoFields,
  M extends Fields = NoFields,
  D extends Fields = NoFields,
  P extends Fields = NoFields,
>(sketch: GameSketch<R, M, D, P, SetupOf<R, M, D, P>>): Game {
  const { name, headline, metrics, cast = [{ name: 'Player' }] } = sketch;
  return {
    title: name,
    credit: `A model of ${sketch.title ?? name}.`,
    rules: {},
    rulesets: { standard: { meaning: 'The rules as declared', changes: {} } },
    member: {},
    seats: [cast.length, cast.length],
    decisions: {},
    strategies: { standard: { meaning: 'Each decision as declared', changes: {} } },
    policy: {},
    // An author in JavaScript may have forgotten the headline, which loadGame then explains.
    merit: headline?.[0],
    ...sketch,
    cast,
    metrics: Array.isArray(metrics) ? () => metrics : metrics,
  } as unknown as Game;
}

import type { Verdict } from '../../analysis/claims.js';
import type { CellResult } from '../../analysis/result.js';
import type { Card, Chart, ChartView, Report } from '../../report/document.js';
import type { Point } from '../../scenario/cells.js';
import type { Change } from '../../scenario/edit/changes.js';
import type { Address } from '../../scenario/edit/data.js';
import type { Cast } from '../../scenario/edit/members.js';
import type { QuestionKind } from '../../scenario/question.js';
import type { Schema } from '../../scenario/schema-parts.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Control, Group } from '../controls/control.js';
import type { Figures } from '../controls/figure-edits.js';
import type { MechanicOutline, MomentOutline } from '../controls/mechanic.js';
import type { ScenarioFile, Work } from '../storage/work.js';

/** What the page and its coordinating worker say to each other. */

export interface Mistake {
  reason: string;
  /** With the file, line and key, as far as they are known. */
  message: string;
  /** In the scenario's own text. */
  line?: number;
  /** The path of the setting that it is in. */
  path?: string[];
  address?: Address;
  /** That place in words: the variant "free". */
  where: string;
  /** What the text says there. */
  written?: string;
}

/** A scenario as controls, made from its game's declarations. They show `base`, at the first point of any sweep. */
export interface Outline {
  game: { name: string; title: string; seats: [fewest: number, most: number]; canAudit: boolean; takesLog: boolean };
  title: string;
  question: QuestionKind;
  /** If there are any, the rest is of the scenario without them, and nothing is played. */
  mistakes: Mistake[];
  /** False if too little of the text can be read for a control to write into it. */
  editable: boolean;
  warnings: string[];
  cast: Cast;
  /** The rules that there would be if the scenario changed none. */
  standardPaths: string[];
  ruleset: Control;
  keyRules: string[];
  rules: (Control | Group)[];
  mechanics: MechanicOutline[];
  moments: MomentOutline[];
  /** Sets every member's strategy. */
  everyone: Control;
  members: Group[];
  policy: (Control | Group)[];
  /** Where a career that is under way stands. */
  start: (Control | Group)[];
  /** The name of the log's file. */
  log?: string;
  strategies: Group[];
  run: Control[];
  sweep: Control[];
  tune: Control[];
  /** `base` first, each with what it changes. */
  variants: { name: string; changes: string }[];
  claims: string[];
  figures: Figures;
  metrics: string[];
}

/** A report without its CSVs, which are written only when asked for. */
export type Shown = Omit<Report, 'tables'>;

/** Whose charts the reader is looking at. */
export interface View {
  /** By its place among the scenario's cells. Under the first, each chart is of the cell that the scenario names. */
  cell: number;
  /** Beside the cell as it was pinned. A variant that has not changed since then goes beside `base`. */
  besideBase: boolean;
  /** Whether to add the game's charts that the scenario's report leaves out. */
  everyChart: boolean;
}

/** A metric as a reader knows it. */
export interface NamedMetric {
  name: string;
  label: string;
  /** Whether it reads as a percentage, and whether it is 1 or 0 in each career. */
  percent: boolean;
  isShare: boolean;
}

/** A card, with what it would take to make a claim of it. */
export interface FigureCard extends Card {
  metric: NamedMetric;
  variant: string;
  point: Point;
  mean: number | null;
  /** Of the claims about this very figure. */
  verdicts: Verdict[];
}

/** How the headline metrics go with one swept number. */
export interface Curves {
  path: string;
  values: number[];
  metrics: (NamedMetric & { estimates: Pick<Estimate, 'mean' | 'low' | 'high'>[] })[];
}

/** The results so far. */
export interface Stage {
  /** Changes with the settings or the view, and not as more careers are played. */
  subject: string;
  report: Omit<Shown, 'cards'>;
  cards: FigureCard[];
  /** What has changed since the pin, in words. */
  pin?: { words: string; baseChanged: boolean; isCompared: boolean; isPaired: boolean };
  /** What the game's charts can be set beside, and if the view asks for it, those charts. */
  beside?: 'the pinned base' | 'the base';
  baseCharts: Chart[];
  /** Whether the game has charts that the scenario's report leaves out. */
  hasMoreCharts: boolean;
  curves: Curves[];
  verdicts: Verdict[];
  headline: NamedMetric[];
  /** Every one, the headline first. */
  metrics: NamedMetric[];
  /** The names of its CSVs. */
  tables: string[];
  /** Each cell's label. */
  cells: string[];
  careers: number;
}

export interface Progress {
  /** For each cell. */
  played: number;
  wanted: number;
  /** Over all cells. */
  perSecond: number;
  state: 'playing' | 'stopped' | 'done';
}

export interface CareerChoice {
  /** `find` is a test of a career's metrics, and picks the first that passes. */
  career: number | keyof CellResult['notable'] | { find: string };
  /** The metric whose chance is followed through the career. */
  chances?: string;
  /** A variant to play on the same dice, or true for the pinned scenario. */
  versus?: string | true;
}

export interface ToldCareer {
  number: number;
  report: Shown;
  /** Beside a twin: whether and when they part, and the heading of the section that tells it. */
  parting?: { words: string; heading?: string };
}

export interface SearchChoice {
  kind: Exclude<QuestionKind, 'run'>;
  /** For `sensitivity`. */
  metric?: string;
  /** For `tune`: the metric to make as high, or as low, as the claims allow. */
  maximise?: string;
  minimise?: string;
}

export interface SearchProgress {
  label: string;
  played: number;
  left: number;
}

/** Something in an answer that one click writes into the scenario. */
export interface Suggestion {
  label: string;
  changes: Change[];
}

/** All that a saved page needs. Views and CSVs go by the names of their charts and tables. */
export interface WholeReport {
  report: Shown;
  views: Map<string, ChartView[]>;
  csvs: Map<string, string>;
}

export interface SearchAnswer extends WholeReport {
  suggestions: Suggestion[];
}

/** What the page may ask. An InputError comes back as one. */
export interface Queries {
  /** The mistakes that `after` has and `before` has not. */
  newMistakes(before: ScenarioFile, after: ScenarioFile): Mistake[];
  /** For each value, whether the other settings allow it for this one. */
  allowed(path: string, values: unknown[]): boolean[];
  /** The text, with what has changed since the pin, or else since it was opened, moved into a variant. */
  withVariant(name: string): string;
  schema(): Schema;
  csv(table: string): { name: string; text: string };
  wholeReport(): WholeReport;
  career(choice: CareerChoice): Promise<ToldCareer>;
  search(choice: SearchChoice): Promise<SearchAnswer>;
}

export type Order =
  | { play: Work; origin: string; job: number }
  | { stop: 'run' | 'search' }
  | { view: View }
  | { query: keyof Queries; args: unknown[]; id: number };

export type News =
  | { outline: Outline }
  | { failure: Mistake }
  | { stage: Stage }
  | { progress: Progress }
  | { searching: SearchProgress };

/** The page starts and stops the workers that play, as Firefox can hang when one worker starts another. */
export type Staffing = { hire: number; port: MessagePort } | { dismiss: number };
export const CAREER_WORKER = 'careers';
export interface Death {
  died: number;
  message: string;
}

export type Reply = { id: number; value: unknown } | { id: number; refusal: string };
export type Message = (News & { job: number }) | Reply;

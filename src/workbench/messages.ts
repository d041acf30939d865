import type { CellResult } from '../analysis/result.js';
import type { Report } from '../report/document.js';
import type { Place } from '../text/problem.js';
import type { Outline } from './outline.js';
import type { Work } from './scenario-file.js';

/** What the page and its conductor say to each other. */

/** A report without its CSVs, which are written only when asked for. */
export type Shown = Omit<Report, 'tables'>;

export interface CareerChoice {
  career: number | keyof CellResult['notable'];
  /** By its place among the scenario's cells. */
  cell: number;
  /** A variant to play on the same dice, or true for the pinned scenario. */
  versus?: string | true;
}

export type Order =
  | { play: Work; job: number }
  | { stop: true }
  /** Tells this career now, and again whenever the scenario changes. Null ends that. */
  | { tell: CareerChoice | null }
  | { csv: string };

export interface Problem {
  reason: string;
  place: Place;
}

/** The results so far. */
export interface Stage {
  report: Shown;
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

export type News =
  | { outline: Outline }
  | { problem: Problem }
  | { stage: Stage }
  | { progress: Progress }
  | { career: { number: number; report: Shown } }
  | { download: { name: string; text: string } };

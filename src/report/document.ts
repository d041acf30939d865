import type { Figure, Spec } from '../kit/charts/figure.js';

/** A report, before it is written as a page, as Markdown or to a terminal. All its strings are plain text. */
export interface Report extends Explaining {
  title: string;
  /** The answer to the title, in a sentence or two. */
  answer?: string;
  /** The answer is that the author's own no longer stands. */
  doubted?: boolean;
  description?: string;
  /** The few numbers that matter. */
  cards?: Card[];
  sections: Section[];
  /** For each CSV's name without its ending, a function that writes it. */
  tables: Record<string, () => string>;
  /** Small print: the method and the credit. */
  footer: string[];
  /** The command's options that bear on it. Only a terminal prints them, as the reader of a page has none. */
  options?: string;
}

export interface Explaining {
  /** The terms that this part of a report is the first to use. */
  terms?: [term: string, meaning: string][];
}

export interface Card {
  label: string;
  value: string;
  note: string;
}

export type Section = Prose | Chart;

export interface Prose extends Explaining {
  heading: string;
  paragraphs?: string[];
  /** Events, one to a line. */
  lines?: string[];
  table?: TextTable;
  /** Shown as typed, such as YAML to paste. */
  code?: string;
  /** Closed until the reader opens it, and left out of the terminal. */
  folded?: boolean;
}

export interface Chart extends Figure, Explaining {
  /** Names its files. */
  name: string;
  /** Its caption holds a finding that no table does, so a terminal prints it. */
  spoken?: boolean;
  /** Whose results it shows, if the report has others. */
  scope?: string;
  /** The same chart for each variant and swept value, this one included. They are large, so each is made when needed. */
  views?(): Iterable<ChartView>;
}

export interface ChartView extends Pick<Chart, 'title' | 'caption' | 'scope'> {
  /** What the reader picks to see it: the name of each choice, and its value. */
  picks: Record<string, string>;
  /** Absent where there is nothing to draw. */
  spec?: Spec;
  /** It is the one that the report shows. */
  opens?: boolean;
}

export interface TextTable {
  columns: string[];
  rows: string[][];
  /** The place of a column that holds paths or formulas, to copy. */
  typed?: number;
  /** For each row, a share that a terminal draws as a bar. A page has a chart instead. */
  bars?: number[];
}

export function isChart(section: Section): section is Chart {
  return 'spec' in section;
}

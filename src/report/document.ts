import type { Figure } from '../kit/charts/figure.js';

/** A report, before it is written as a page, as Markdown or to a terminal. All its strings are plain text. */
export interface Report {
  title: string;
  /** The answer to the title, in a sentence or two. */
  answer?: string;
  description?: string;
  /** The few numbers that matter. */
  cards?: Card[];
  sections: Section[];
  /** For each CSV's name without its ending, a function that writes it. */
  tables: Record<string, () => string>;
  /** Small print: the method and the credit. */
  footer: string[];
}

export interface Card {
  label: string;
  value: string;
  note: string;
}

export type Section = Prose | Chart;

export interface Prose {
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

export interface Chart extends Figure {
  /** Names its files. */
  name: string;
}

export interface TextTable {
  columns: string[];
  rows: string[][];
}

export function isChart(section: Section): section is Chart {
  return 'spec' in section;
}

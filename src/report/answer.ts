import type { Answer } from '../analysis/search.js';
import type { Game } from '../kit/game.js';
import { valueText } from '../scenario/listing.js';
import type { Value } from '../scenario/values.js';
import type { Estimate } from '../stats/estimate.js';
import type { CsvValue } from '../text/csv.js';
import { capitalised } from '../text/names.js';
import { counted } from '../text/numbers.js';
import type { Report, Section } from './document.js';
import { explained } from './glossary.js';
import { CLAIMS_RANGE } from './phrases.js';

/** What the reports of `sensitivity`, `audit` and `tune` share. */

/** Numbers stay numbers, so that a spreadsheet does not take a negative one for a formula. */
export function settingCell(value: Value | undefined): CsvValue {
  return Array.isArray(value) ? valueText(value) : value;
}

export function estimateColumns({ n, mean, se, low, high }: Estimate): Record<string, CsvValue> {
  return { n, mean, se, low, high };
}

/** An estimate as a chart draws it. `unit` is 100 where shares are shown as points. */
export function marked({ mean, low, high }: Estimate, unit = 1): { value: number; low?: number; high?: number } {
  return { value: (mean ?? 0) * unit, ...(low !== null && high !== null && { low: low * unit, high: high * unit }) };
}

/** Files by their names. Each gives its text, or nothing if this answer has none. */
export type AnswerFiles<A> = Record<string, (answer: A) => string | undefined>;

/** All that one kind of search writes, so that a folder can be checked before the answer is known. */
export interface AnswerForm<A extends Answer> {
  /** The answer goes to NAME.json. */
  name: string;
  report(answer: A, game: Game): Report;
  /** The report's CSVs, without their ending. */
  tables: AnswerFiles<A>;
  others?: AnswerFiles<A>;
}

export function filesOf<A>(files: AnswerFiles<A>, answer: A): [name: string, text: string][] {
  return Object.entries(files).flatMap(([name, write]) => {
    const text = write(answer);
    return text === undefined ? [] : [[name, text]];
  });
}

export function tablesOf<A>(tables: AnswerFiles<A>, answer: A): Report['tables'] {
  return Object.fromEntries(filesOf(tables, answer).map(([name, text]) => [name, () => text]));
}

export interface AnswerParts extends Pick<Report, 'answer' | 'cards' | 'tables' | 'options'> {
  sections: (Section | false | undefined)[];
  /** How the answer was found, for the small print. */
  method: string[];
  hasClaims?: boolean;
}

function unplayableSection({ unplayable }: Answer): Section | undefined {
  return (
    unplayable && {
      heading: 'What could not be played?',
      paragraphs: [
        'Each of these stops play, so the search left it out, with whatever rests on it. To have one tried, make the rule allow for it.',
      ],
      table: {
        columns: ['Why', 'Change'],
        rows: unplayable.map(({ change, reason }) => [`${capitalised(reason)}.`, change]),
        typed: 1,
      },
    }
  );
}

export function answerReport(answer: Answer, game: Game, parts: AnswerParts): Report {
  const { cards, sections, tables, method, hasClaims } = parts;
  const { title, description, interrupted, played, size, seed, version } = answer;
  const unconfirmed = {
    heading: 'Unconfirmed',
    paragraphs: ['The search was interrupted. This is the best so far, and a full search may find otherwise.'],
  };
  const report = {
    title: interrupted ? `${title} (unconfirmed)` : title,
    answer: parts.answer,
    doubted: interrupted,
    description,
    cards,
    sections: [interrupted && unconfirmed, unplayableSection(answer), ...sections].filter(
      (section) => section !== false && section !== undefined,
    ),
    tables,
    options: parts.options ?? 'For a sharper search, give more --careers.',
    footer: [
      ...method,
      ...(size.reduced
        ? [
            `To finish soon, the search was sized as for ${counted(size.careers, 'career')}. More would make it sharper.`,
          ]
        : []),
      `${counted(played, 'career')} in all, on seed ${seed}. A range is a 95% interval: what the figure could be with endless careers.${hasClaims ? ` ${CLAIMS_RANGE}` : ''}`,
      `${game.credit} Made with hopesim ${version}.`,
    ],
  };
  return explained(report, game);
}

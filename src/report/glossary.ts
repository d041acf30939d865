import { plotsOf, rowsIn } from '../kit/charts/plots.js';
import type { Term } from '../kit/charts/wording.js';
import type { Game } from '../kit/game.js';
import { type Explaining, isChart, type Report, type Section } from './document.js';
import { inOwnNouns } from './nouns.js';

/** Explains each term below the part of a report that first uses it. */

const OWN_TERMS: Term[] = [
  {
    term: 'Points, as in +3 points',
    meaning: 'percentage points, such as from 40% to 43%.',
    pattern: /[+−][\d.]+ points?\b|\d points? below/,
  },
  { term: 'Free-riding', pattern: /free-rid/i, meaning: 'leaving the others to pay for what all of them gain from.' },
  { term: 'The table', pattern: /For the table|serve the table/, meaning: 'all the players together.' },
  {
    term: 'A reading',
    pattern: /\bA reading\b|one reading|or readings/,
    meaning: 'the way in which this model takes an unclear rule.',
  },
  { term: 'Posted', pattern: /^Posted$/m, meaning: 'given by the designer.' },
];

function wordsOf(section: Section): string {
  if (isChart(section)) {
    const { title, caption, spec } = section;
    const drawn = plotsOf(spec).map((plot) => [
      plot.title,
      ...Object.values(plot.usermeta?.columns ?? {}),
      ...new Set(rowsIn(plot).flatMap(({ label, series }) => [label, series])),
    ]);
    return [title, caption, ...drawn.flat()].join('\n');
  }
  const { heading, paragraphs = [], lines = [], table } = section;
  const cells = table?.rows.flatMap((row) => row.filter((_, at) => at !== table.typed)) ?? [];
  return [heading, ...paragraphs, ...lines, ...(table?.columns ?? []), ...cells].join('\n');
}

const isIn = ({ term, pattern }: Term, text: string): boolean =>
  pattern ? text.search(pattern) >= 0 : text.includes(term);

export function explained(written: Report, game: Game): Report {
  const report = inOwnNouns(written, game);
  let unmet = [...(game.wording?.glossary ?? []), ...OWN_TERMS];
  /** What is folded may never be read, so it does not count as the first use. */
  function termsOf(text: string, folded = false): Explaining {
    const met = unmet.filter((term) => isIn(term, text));
    if (!folded) unmet = unmet.filter((term) => !met.includes(term));
    return met.length > 0 ? { terms: met.map(({ term, meaning }) => [term, meaning]) } : {};
  }
  const { title, answer, description, cards = [], sections } = report;
  return {
    ...report,
    ...termsOf([title, answer, description, ...cards.flatMap(({ label, value }) => [label, value])].join('\n')),
    sections: sections.map((section) => ({
      ...section,
      ...termsOf(wordsOf(section), !isChart(section) && section.folded),
    })),
  };
}

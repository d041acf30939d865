import type { Spec } from '../kit/charts/figure.js';
import type { Game } from '../kit/game.js';
import { withNouns } from '../text/nouns.js';
import { isChart, type Report, type Section } from './document.js';

/** Puts a scenario's own words for a career, a session and a member into what the toolkit has written. */
export function inOwnNouns(report: Report, { wording }: Game): Report {
  const nouns = wording?.nouns;
  if (!nouns) return report;
  const own = (text: string): string => withNouns(text, nouns);
  const drawn = <Shown extends { title: string; caption: string; spec?: Spec }>(shown: Shown): Shown => ({
    ...shown,
    title: own(shown.title),
    caption: own(shown.caption),
    spec:
      shown.spec &&
      JSON.parse(JSON.stringify(shown.spec), (key, value) =>
        ['title', 'tip', 'key'].includes(key) && typeof value === 'string' ? own(value) : value,
      ),
  });
  const reworded = (section: Section): Section => {
    if (!isChart(section))
      return { ...section, heading: own(section.heading), paragraphs: section.paragraphs?.map(own) };
    const { views } = section;
    return { ...drawn(section), views: views && (() => Array.from(views(), drawn)) };
  };
  const cards = report.cards?.map((card) => ({ ...card, note: own(card.note) }));
  return { ...report, cards, sections: report.sections.map(reworded), footer: report.footer.map(own) };
}

import { type Replay, replayCareer } from '../../analysis/replay.js';
import type { Result } from '../../analysis/result.js';
import { isChart, type Prose, type Section } from '../../report/document.js';
import { replayReport } from '../../report/replay/report.js';
import { namesOf, worded } from '../../report/run/names.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { CareerChoice, ToldCareer } from './messages.js';

/** Moves the account of where the twins part up to the chapter in which they do. */
function withParting(
  { twin, chapters }: Replay,
  sections: Section[],
): Pick<ToldCareer, 'parting'> & { sections: Section[] } {
  if (!twin) return { sections };
  const first = sections.findIndex((section) => !isChart(section));
  const account = sections[first + chapters.length] as Prose;
  const rest = sections.filter((section) => section !== account);
  if (!twin.parts)
    return { sections: rest, parting: { words: 'The twins never part: this career is the same throughout.' } };
  const { title } = chapters[twin.parts.chapter] ?? twin.chapters[twin.parts.chapter];
  return {
    sections: rest.toSpliced(first + Math.min(twin.parts.chapter + 1, chapters.length), 0, account),
    parting: { words: `The twins part in "${title}".`, heading: account.heading },
  };
}

/** `pinned` is the cell at this place beside itself as it was pinned. */
export function toldCareer(
  scenario: Scenario,
  result: Result,
  place: number,
  { career, versus }: CareerChoice,
  pinned?: Scenario,
): ToldCareer {
  const { variant, point, notable } = result.cells[place];
  const number = typeof career === 'number' ? career : notable[career];
  const twin = scenario.variants.find((name) => name === versus && name !== variant);
  const replay =
    versus === true && pinned
      ? replayCareer(pinned, { career: number, variant: 'now', versus: 'pinned' })
      : replayCareer(scenario, { career: number, variant, where: point, versus: twin });
  const headline = result.metrics.filter(({ name }) => result.report.headline.includes(name));
  const { tables: _, ...report } = replayReport(replay, scenario.game, headline);
  const whose = result.cells.length > 1 ? `, ${namesOf(worded(result, scenario.game)).cell({ variant, point })}` : '';
  const { sections, parting } = withParting(replay, report.sections);
  return { number, report: { ...report, title: `Career ${number}${whose}`, sections }, parting };
}

import { type Found, findCareers } from '../../analysis/find.js';
import { type Replay, replayCareer } from '../../analysis/replay.js';
import type { Result } from '../../analysis/result.js';
import { isChart, type Prose, type Section } from '../../report/document.js';
import { foundText, withChances } from '../../report/replay/chances.js';
import { replayReport } from '../../report/replay/report.js';
import { namesOf, worded } from '../../report/run/names.js';
import { readScenario, type Scenario } from '../../scenario/scenario.js';
import { compileSetup } from '../../scenario/setup.js';
import type { Playing } from '../../simulate/simulation.js';
import { InputError } from '../../text/problem.js';
import { readingOptions, type ScenarioFile } from '../storage/work.js';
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

interface Telling {
  scenario: Scenario;
  file: ScenarioFile;
  result: Result;
  /** Of the cell that the career is of. */
  place: number;
  /** That cell beside itself as it was pinned. */
  pair?: Scenario;
}

/** A search for a career is made again after every change, so it plays no more than this. */
const MOST_SEARCHED = 100_000;

async function sought(
  { scenario, file, place }: Telling,
  find: string,
  playing: Playing,
): Promise<Found & { career: number }> {
  const { variant, point } = scenario.cells[place];
  const careers = Math.min(scenario.careers, MOST_SEARCHED);
  const asking = readScenario(file.text, { ...readingOptions(file), careers, purpose: { find } });
  const found = await findCareers(asking, { find, variant, where: point }, playing);
  if (found.career === null) throw new InputError(foundText(found));
  return { ...found, career: found.career };
}

export async function toldCareer(
  telling: Telling,
  { career, versus, chances }: CareerChoice,
  playing: Playing,
): Promise<ToldCareer> {
  const { scenario, result, place, pair } = telling;
  const twins = versus === true ? pair : undefined;
  const { game } = twins ?? scenario;
  const { variant, point, notable, setup } = result.cells[place];
  const found = typeof career === 'object' ? await sought(telling, career.find, playing) : undefined;
  const number = found?.career ?? (typeof career === 'string' ? notable[career] : Number(career));
  const twin = scenario.variants.find((name) => name === versus && name !== variant);
  const replay = twins
    ? replayCareer(twins, { career: number, chances, variant: 'now', versus: 'pinned' })
    : replayCareer(scenario, { career: number, chances, variant, where: point, versus: twin });
  const headline = result.metrics.filter(({ name }) => result.report.headline.includes(name));
  const plain = replayReport(replay, game, headline);
  const { sections, parting } = withParting(replay, plain.sections);
  const resources = game.resources?.(compileSetup(game, twins?.cells[1].setup ?? setup)) ?? [];
  const { tables: _, ...report } = withChances({ ...plain, sections }, { ...replay, found }, game, resources);
  const whose = result.cells.length > 1 ? `, ${namesOf(worded(result, game)).cell({ variant, point })}` : '';
  return { number, report: { ...report, title: `Career ${number}${whose}` }, parting };
}

import type { Result } from '../../analysis/result.js';
import type { Answer } from '../../analysis/search.js';
import type { Game } from '../../kit/game.js';
import type { Report } from '../../report/document.js';
import { indexPage, type Listing } from '../../report/render/index-page.js';
import { runSummary } from '../../report/run/report.js';
import { listed } from '../../text/names.js';
import { withNouns } from '../../text/nouns.js';
import { counted } from '../../text/numbers.js';
import { readPackaged } from '../files/disk.js';
import { publishAnswer, type Question } from './answer-folder.js';
import type { OutputFolder } from './folder.js';
import type { PublishOptions } from './publish.js';
import { publishResult } from './result-files.js';
import { type ScenarioFile, workbenchPage } from './workbench-page.js';

/** Many reports with an index and the workbench. Every address is relative, so the site works wherever it is put. */

const [INDEX, SCRIPT, WORKBENCH] = ['index.html', 'charts.js', 'workbench.html'];
export const SITE_FILES = [INDEX, SCRIPT, WORKBENCH];

export interface SiteEntry {
  /** Names its folder. */
  name: string;
  game: Game;
  /** Absent if the workbench cannot play its game. */
  file?: ScenarioFile;
}

const benchAddress = ({ name }: ScenarioFile): string => `${WORKBENCH}#example=${encodeURIComponent(name)}`;
const TRY = 'Try a change in the workbench';

function verdicts({ claims, careers, cells }: Result): string {
  const tally = (verdict: string, one: string, many: string): string[] => {
    const count = claims.filter((claim) => claim.verdict === verdict).length;
    return count > 0 ? [counted(count, `claim ${one}`, `claims ${many}`)] : [];
  };
  const told = [
    ...tally('pass', 'holds', 'hold'),
    ...tally('fail', 'fails', 'fail'),
    ...tally('undecided', 'is undecided', 'are undecided'),
  ];
  return `${counted(careers * cells.length, 'career')} played.${told.length > 0 ? ` ${listed(told)}.` : ''}`;
}

function placeOf({ name, file }: SiteEntry): PublishOptions['site'] {
  const links = [
    { text: 'All reports', href: `../${INDEX}` },
    ...(file ? [{ text: TRY, href: `../${benchAddress(file)}` }] : []),
  ];
  return { folder: name, links, script: `../${SCRIPT}` };
}

/** Stages a site one report at a time, so that only one result is ever in memory. */
export class Site {
  private readonly listings: Listing[] = [];
  private readonly examples: (ScenarioFile & { title: string })[] = [];

  constructor(private readonly folder: OutputFolder) {}

  async addRun(entry: SiteEntry, result: Result, options: PublishOptions): Promise<void> {
    await publishResult(this.folder, result, entry.game, { ...options, site: placeOf(entry) });
    this.list(entry, runSummary(result, entry.game), verdicts(result));
  }

  async addSearch(entry: SiteEntry, question: Question<Answer>, options: PublishOptions): Promise<void> {
    const answer = await question.find();
    await publishAnswer(this.folder, question, answer, { ...options, site: placeOf(entry) });
    this.list(
      entry,
      question.form.report(answer, question.game),
      `${counted(answer.played, 'career')} played in the search.`,
    );
  }

  private list({ name, game, file }: SiteEntry, { title, answer, doubted, cards }: Report, effort: string): void {
    const report = `${encodeURIComponent(name)}/${INDEX}`;
    const links = [
      { text: 'Read the report', href: report },
      ...(file ? [{ text: TRY, href: benchAddress(file) }] : []),
    ];
    this.listings.push({ game, title, answer, doubted, cards, effort: withNouns(effort, game.wording?.nouns), links });
    if (file) this.examples.push({ ...file, title });
  }

  finish(title?: string): void {
    const { folder, listings, examples } = this;
    const playable = examples.length > 0;
    folder.write(SCRIPT, readPackaged('#page'));
    if (playable) folder.write(WORKBENCH, workbenchPage({ examples, home: INDEX }));
    folder.write(INDEX, indexPage(listings, title, playable ? WORKBENCH : undefined));
  }
}

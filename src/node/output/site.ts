import type { Result } from '../../analysis/result.js';
import type { Answer } from '../../analysis/search.js';
import type { Game } from '../../kit/game.js';
import type { Report } from '../../report/document.js';
import { escapeHtml } from '../../report/render/escape.js';
import { cardsHtml, shell } from '../../report/render/html.js';
import { runSummary } from '../../report/run/report.js';
import { listed } from '../../text/names.js';
import { counted } from '../../text/numbers.js';
import { readPackaged } from '../files/disk.js';
import { publishAnswer, type Question } from './answer-folder.js';
import type { OutputFolder } from './folder.js';
import type { PublishOptions } from './publish.js';
import { publishResult } from './run-folder.js';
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

const SITE_STYLE = `
article { margin-top: 28px; padding-top: 20px; border-top: 1px solid var(--grid); break-inside: avoid; }
article h3 { margin: 0; font-size: 1.15rem; line-height: 1.3; }
article .cards { margin: 12px 0; }
article .cards b { font-size: 1.35rem; }
article nav { margin: 0; }
.verdicts { color: var(--muted); font-size: .9rem; }
.call { display: inline-block; margin-top: 8px; padding: 8px 16px; border-radius: 8px; background: var(--accent); color: var(--paper); font-weight: 600; text-decoration: none; }
@media print { .call { display: none; } }
`;

const benchAddress = ({ name }: ScenarioFile): string => `${WORKBENCH}#example=${encodeURIComponent(name)}`;
const anchor = (href: string, text: string): string => `<a href="${escapeHtml(href)}">${escapeHtml(text)}</a>`;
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

function article({ name, file }: SiteEntry, { title, answer, cards = [] }: Report, effort: string): string {
  const report = `${encodeURIComponent(name)}/${INDEX}`;
  return `<article><h3>${anchor(report, title)}</h3>${answer ? `<p>${escapeHtml(answer)}</p>` : ''}
${cardsHtml(cards.slice(0, 4))}<p class="verdicts">${escapeHtml(effort)}</p>
<nav>${anchor(report, 'Read the report')}${file ? anchor(benchAddress(file), TRY) : ''}</nav></article>`;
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
  private readonly entries: (SiteEntry & { title: string; html: string })[] = [];

  constructor(private readonly folder: OutputFolder) {}

  async addRun(entry: SiteEntry, result: Result, options: PublishOptions): Promise<void> {
    await publishResult(this.folder, result, entry.game, { ...options, site: placeOf(entry) });
    this.list(entry, runSummary(result, entry.game), verdicts(result));
  }

  async addSearch(entry: SiteEntry, question: Question<Answer>, options: PublishOptions): Promise<void> {
    const answer = await question.find();
    await publishAnswer(this.folder, question, answer, { ...options, site: placeOf(entry) });
    this.list(entry, question.report(answer), `${counted(answer.played, 'career')} played in the search.`);
  }

  private list(entry: SiteEntry, report: Report, effort: string): void {
    this.entries.push({ ...entry, title: report.title, html: article(entry, report, effort) });
  }

  finish(title?: string): void {
    const { folder, entries } = this;
    const games = [...new Set(entries.map(({ game }) => game))];
    const examples = entries.flatMap(({ file, title }) => (file ? [{ ...file, title }] : []));
    const heading = title ?? (games.length === 1 ? `${games[0].title}: balance reports` : 'Balance reports');
    const sections = games.map((game) => {
      const articles = entries.filter((entry) => entry.game === game).map(({ html }) => html);
      return `<section>${heading.startsWith(`${game.title}:`) ? '' : `<h2>${escapeHtml(game.title)}</h2>`}${articles.join('\n')}</section>`;
    });
    const invitation = ` Any of them can be changed and played again in your browser.</p>
<p><a class="call" href="${WORKBENCH}">Open the workbench</a>`;
    const body = `<main><h1>${escapeHtml(heading)}</h1>
<p class="lead">Each report plays many careers to answer one question about a game.${examples.length > 0 ? invitation : ''}</p>
${sections.join('\n')}
<footer>${games.map(({ credit }) => `<p>${escapeHtml(credit)}</p>`).join('')}<p>A range is a 95% interval. Made with hopesim.</p></footer></main>`;
    folder.write(SCRIPT, readPackaged('#page'));
    if (examples.length > 0) folder.write(WORKBENCH, workbenchPage({ examples, home: INDEX }));
    folder.write(INDEX, shell(heading, body, SITE_STYLE));
  }
}

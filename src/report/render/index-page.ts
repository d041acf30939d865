import type { Game } from '../../kit/game.js';
import type { Report } from '../document.js';
import { html, type Markup } from './escape.js';
import { answerHtml, cardsHtml, type Link, linksHtml, shell } from './html.js';
import STYLE from './index-page.css?raw';

/** A report, as a site's index lists it. */
export interface Listing extends Pick<Report, 'title' | 'answer' | 'doubted' | 'cards'> {
  game: Game;
  /** How much was played to find the answer. */
  effort: string;
  /** The report's own first. */
  links: Link[];
}

const MOST_CARDS = 4;

function article(listing: Listing): Markup {
  const { title, cards = [], effort, links } = listing;
  return html`<article><h3><a href="${links[0].href}">${title}</a></h3>${answerHtml(listing)}
${cardsHtml(cards.slice(0, MOST_CARDS))}<p class="verdicts">${effort}</p>${linksHtml(links)}</article>\n`;
}

/** `workbench` is its address, if the site has one. */
export function indexPage(listings: Listing[], title: string | undefined, workbench: string | undefined): string {
  // A scenario's own measures or mechanics give it its own copy of the game.
  const games = [...new Map(listings.map(({ game }) => [game.title, game])).values()];
  const heading = title ?? (games.length === 1 ? `${games[0].title}: balance reports` : 'Balance reports');
  const section = (game: Game): Markup =>
    html`<section>${!heading.startsWith(`${game.title}:`) && html`<h2>${game.title}</h2>`}
${game.introduction && html`<p>${game.introduction.about}</p>`}
${listings.filter((listing) => listing.game.title === game.title).map(article)}</section>`;
  const body = html`<main><h1>${heading}</h1>
<p class="lead">Each report plays many careers to answer one question about a game.${workbench && ' Any of them can be changed and played again in your browser.'}</p>
${workbench && html`<p><a class="call" href="${workbench}">Open the workbench</a></p>`}
${games.map(section)}
<footer>${games.map(({ credit }) => html`<p>${credit}</p>`)}<p>A range is a 95% interval. Made with hopesim.</p></footer></main>`;
  return shell(heading, body, STYLE);
}

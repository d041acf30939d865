import {
  type Card,
  type Chart,
  type ChartView,
  type Explaining,
  isChart,
  type Prose,
  type Report,
  type TextTable,
} from '../document.js';
import { FOOTING_WORDS, VERDICT_WORDS } from '../phrases.js';
import { html, type Markup, raw, scriptJson } from './escape.js';
import STYLE from './page.css?raw';

export interface Link {
  text: string;
  href: string;
}

export interface PageParts {
  /** Each chart's SVG, which is what shows with scripts off, and the CSV of the rows that it plots. By name. */
  pictures: Map<string, { svg: string; rows: string }>;
  /** The text of each table's CSV that goes inside the page, by name. Others are linked. */
  csvs: Map<string, string>;
  /** The script that makes charts live: its code, or a link to it. */
  script: { code: string } | { src: string };
  links?: Link[];
  /** No files lie beside the page, so a table that is too large to go inside is not offered. */
  alone?: boolean;
}

/** A CSV up to this size goes inside the page, so that the page can travel alone. */
export const LARGEST_EMBEDDED = 100_000;
/** With more columns than this, a table's words may have to break to fit on paper. */
const MOST_EASY_COLUMNS = 6;

const VERDICT_CLASSES = new Map([
  [VERDICT_WORDS.pass, 'holds'],
  [VERDICT_WORDS.fail, 'fails'],
  [VERDICT_WORDS.undecided, 'undecided'],
  [FOOTING_WORDS.firm, 'holds'],
  [FOOTING_WORDS.overturned, 'fails'],
  [FOOTING_WORDS.shaky, 'undecided'],
]);

const paragraphsHtml = (texts: string[]): Markup[] => texts.map((text) => html`<p>${text}</p>`);

/** Lets a dotted path wrap at its dots. */
const breakable = (text: string): Markup[] =>
  text.split(/(?<=[a-z\d*]\.)(?=[a-z*])/i).map((part, at) => html`${at > 0 && raw('<wbr>')}${part}`);

export function answerHtml({ answer, doubted }: Pick<Report, 'answer' | 'doubted'>): Markup {
  return answer ? html`<p class="answer${doubted && ' doubted'}">${answer}</p>` : html``;
}

export function cardsHtml(cards: Card[]): Markup {
  const item = ({ value, label, note }: Card): Markup =>
    html`<li><b>${value}</b>${label}${note && html`<small>${breakable(note)}</small>`}</li>`;
  return cards.length > 0 ? html`<ul class="cards">${cards.map(item)}</ul>` : html``;
}

function termsHtml({ terms = [] }: Explaining): Markup {
  const items = terms.map(([term, meaning]) => html`<div><dt>${term}:</dt> <dd>${meaning}</dd></div>`);
  return items.length > 0 ? html`<dl class="terms">${items}</dl>` : html``;
}

/** A figure's range or change goes on a line of its own. */
function figureHtml(text: string): Markup | Markup[] {
  const [, figure, aside] = /^([+−]?\d\S*(?: points?)?) (\([^()]{1,26}\))$/.exec(text) ?? [];
  return figure ? html`<span class="figure">${figure} <small>${aside}</small></span>` : breakable(text);
}

/** On a phone, a table of sentences or of many columns is stacked. */
export function tableHtml({ columns, rows, typed }: TextTable): Markup {
  const labelled = columns.length > 3 || rows.some((row) => /^[-+−≈]?\d/.test(row[row.length - 1]));
  const cell = (text: string, column: number): Markup => {
    const kind = VERDICT_CLASSES.get(text);
    const label = labelled && column > 0 && html` data-column="${columns[column]}"`;
    const content = column === typed && text ? html`<code>${breakable(text)}</code>` : figureHtml(text);
    return html`<td${kind && html` class="${kind}"`}${label}>${content}</td>`;
  };
  const wordy = columns.length > 3 || rows.some((row) => row.join('').length > 50);
  const head = columns.map((column) => html`<th scope="col">${breakable(column)}</th>`);
  const body = rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`);
  return html`<div class="scroll"><table class="${wordy && 'wordy'}${columns.length > MOST_EASY_COLUMNS && ' wide'}">
<thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>`;
}

export function proseHtml(prose: Prose): Markup {
  const { heading, paragraphs = [], lines = [], table, code, folded } = prose;
  const body = [
    paragraphsHtml(paragraphs),
    lines.length > 0 && html`<ul class="events">${lines.map((line) => html`<li>${line}</li>`)}</ul>`,
    table && tableHtml(table),
    code && html`<pre>${code}</pre>`,
    termsHtml(prose),
  ];
  return folded
    ? html`<details><summary>${heading}</summary>${body}</details>\n`
    : html`<section><h2>${heading}</h2>${body}</section>\n`;
}

/** The CSV itself if it is small enough, or else the address of its file. */
function csvAddress(csv: string | undefined, file: string): string {
  if (csv === undefined || csv.length > LARGEST_EMBEDDED) return file;
  return `data:text/csv;charset=utf-8,${encodeURIComponent(csv.toWellFormed()).replace(/%2C/g, ',')}`;
}

function* chartHtml(chart: Chart, { pictures, csvs, alone }: PageParts): Generator<Markup> {
  const { name, title, caption, scope, table, spec } = chart;
  const { svg = '', rows } = pictures.get(name) ?? {};
  const views: Iterable<ChartView> = chart.views?.() ?? [{ picks: {}, title, caption, scope, spec, opens: true }];
  const whole = csvAddress(csvs.get(table), `${table}.csv`);
  // Ids in an SVG are the whole page's.
  const picture = raw(svg.replace(/(id="|="url\(#)paint/g, (start) => String(html`${raw(start)}-${name}`)));
  yield html`<figure id="${name}"><h2>${title}</h2><p class="scope">${scope}</p><figcaption>${caption}</figcaption>
<div class="chart" role="img" aria-label="Chart: ${title}">${picture}</div>
<script type="application/json">[`;
  let written = 0;
  for (const view of views) yield html`${written++ > 0 && ','}${scriptJson(view)}`;
  yield html`]</script>${termsHtml(chart)}
<p class="downloads">Save: <a download="${name}-plotted.csv" href="${csvAddress(rows, `charts/${name}.csv`)}">plotted rows</a>
${(!alone || whole.startsWith('data:')) && html`<a download="${table}.csv" href="${whole}">whole table</a>`}</p></figure>\n`;
}

export function linksHtml(links: Link[] = []): Markup {
  const anchors = links.map(({ text, href }) => html`<a href="${href}">${text}</a>`);
  return links.length > 0 ? html`<nav>${anchors}</nav>` : html``;
}

function pageStart(title: string, style = ''): Markup {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><title>${title}</title><style>${raw(STYLE + style)}</style></head>
<body>`;
}

const PAGE_END = '</body></html>\n';

/** A whole page, with `style` laid over the reports' style sheet. */
export function shell(title: string, body: Markup, style = ''): string {
  return `${pageStart(title, style)}${body}${PAGE_END}`;
}

/** A piece at a time, as the charts of a large sweep come to many megabytes. */
export function* pagePieces(report: Report, parts: PageParts): Generator<string> {
  const { title, description = '', cards = [], sections, footer } = report;
  const { script } = parts;
  const lead = description.split(/\n+/).map((text) => text && html`<p class="lead">${text}</p>`);
  yield String(html`${pageStart(title)}<main>${linksHtml(parts.links)}<h1>${title}</h1>
${answerHtml(report)}${lead}${cardsHtml(cards)}${termsHtml(report)}\n`);
  for (const section of sections)
    for (const piece of isChart(section) ? chartHtml(section, parts) : [proseHtml(section)]) yield String(piece);
  const code =
    'src' in script ? html`<script defer src="${script.src}"></script>` : html`<script>${raw(script.code)}</script>`;
  yield `${html`\n<footer>${paragraphsHtml(footer)}</footer></main>\n${sections.some(isChart) && code}`}${PAGE_END}`;
}

export function page(report: Report, parts: PageParts): string {
  return [...pagePieces(report, parts)].join('');
}

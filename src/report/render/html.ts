import { type Card, type Chart, isChart, type Prose, type Report, type TextTable } from '../document.js';
import { VERDICT_WORDS } from '../phrases.js';
import { escapeHtml, scriptJson } from './escape.js';
import { STYLE } from './style.js';

export interface Link {
  text: string;
  href: string;
}

export interface PageParts {
  /** Each chart's SVG, by name. They are what shows with scripts off. */
  svgs: Map<string, string>;
  /** The text of each CSV that goes inside the page, by name. Others are linked. */
  csvs: Map<string, string>;
  /** The script that makes charts live: its code, or a link to it. */
  script: { code: string } | { src: string };
  links?: Link[];
}

/** A CSV up to this size goes inside the page, so that the page can travel alone. */
export const LARGEST_EMBEDDED = 100_000;
const VERDICTS: string[] = Object.values(VERDICT_WORDS);

const paragraph = (text: string, kind = ''): string => `<p${kind && ` class="${kind}"`}>${escapeHtml(text)}</p>`;

/** Lets a dotted path wrap at its dots. */
const breakable = (text: string): string => escapeHtml(text).replace(/(?<=[a-z\d*]\.)(?=[a-z*])/gi, '<wbr>');

export function cardsHtml(cards: Card[]): string {
  const item = ({ value, label, note }: Card): string =>
    `<li><b>${escapeHtml(value)}</b>${escapeHtml(label)}<small>${breakable(note)}</small></li>`;
  return cards.length > 0 ? `<ul class="cards">${cards.map(item).join('')}</ul>` : '';
}

/** On a phone, a table of sentences or of many columns is stacked. */
export function tableHtml({ columns, rows }: TextTable): string {
  const labelled = columns.length > 3 || rows.some((row) => /^[-+−≈]?\d/.test(row[row.length - 1]));
  const cell = (text: string, column: number): string => {
    const kind = VERDICTS.includes(text) ? text.toLowerCase() : '';
    return `<td${kind && ` class="${kind}"`}${labelled && column > 0 ? ` data-column="${escapeHtml(columns[column])}"` : ''}>${breakable(text)}</td>`;
  };
  const wordy = columns.length > 3 || rows.some((row) => row.join('').length > 50);
  const head = columns.map((column) => `<th scope="col">${breakable(column)}</th>`).join('');
  const body = rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('\n');
  return `<div class="scroll"><table${wordy ? ' class="wordy"' : ''}><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>`;
}

export function proseHtml({ heading, paragraphs = [], lines = [], table, code, folded }: Prose): string {
  const body = [
    ...paragraphs.map((text) => paragraph(text)),
    lines.length > 0 ? `<ul class="events">${lines.map((line) => `<li>${escapeHtml(line)}</li>`).join('')}</ul>` : '',
    table ? tableHtml(table) : '',
    code ? `<pre>${escapeHtml(code)}</pre>` : '',
  ].join('\n');
  return folded
    ? `<details><summary>${escapeHtml(heading)}</summary>${body}</details>`
    : `<section><h2>${escapeHtml(heading)}</h2>${body}</section>`;
}

function chartHtml({ name, title, caption, table, spec }: Chart, { svgs, csvs }: PageParts): string {
  const csv = csvs.get(table);
  const href =
    csv !== undefined
      ? `data:text/csv;charset=utf-8,${encodeURIComponent(csv.toWellFormed()).replace(/%2C/g, ',')}`
      : `${table}.csv`;
  // Ids in an SVG are the whole page's.
  const svg = (svgs.get(name) ?? '').replace(/(id="|="url\(#)paint/g, (start) => `${start}-${escapeHtml(name)}`);
  return `<figure id="${escapeHtml(name)}"><h2>${escapeHtml(title)}</h2><figcaption>${escapeHtml(caption)}</figcaption>
<div class="chart" role="img" aria-label="${escapeHtml(`Chart: ${title}`)}">${svg}</div>
<script type="application/json">${scriptJson(spec)}</script>
<a class="download" download="${escapeHtml(table)}.csv" href="${escapeHtml(href)}">Download ${escapeHtml(table)}.csv</a></figure>`;
}

export function linksHtml(links: Link[] = []): string {
  return links.length > 0
    ? `<nav>${links.map(({ text, href }) => `<a href="${escapeHtml(href)}">${escapeHtml(text)}</a>`).join('')}</nav>`
    : '';
}

/** A whole page around `body`, which is already HTML. */
export function shell(title: string, body: string, style = ''): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><title>${escapeHtml(title)}</title><style>${STYLE}${style}</style></head>
<body>${body}</body></html>
`;
}

export function page(report: Report, parts: PageParts): string {
  const { title, description = '', cards = [], sections, footer } = report;
  const { script } = parts;
  const code =
    'src' in script ? `<script defer src="${escapeHtml(script.src)}"></script>` : `<script>${script.code}</script>`;
  return shell(
    title,
    `<main>${linksHtml(parts.links)}<h1>${escapeHtml(title)}</h1>
${description
  .split(/\n+/)
  .filter(Boolean)
  .map((text) => paragraph(text, 'lead'))
  .join('')}${cardsHtml(cards)}
${sections.map((section) => (isChart(section) ? chartHtml(section, parts) : proseHtml(section))).join('\n')}
<footer>${footer.map((text) => paragraph(text)).join('')}</footer></main>
${sections.some(isChart) ? code : ''}`,
  );
}

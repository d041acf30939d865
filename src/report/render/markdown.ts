import { type Card, type Explaining, isChart, type Report, type Section, type TextTable } from '../document.js';
import { escapeMarkdown, html } from './escape.js';

/** Nothing is escaped inside a code span, so text that could end the span or its table's cell is left plain. */
const codeSpan = (text: string): string => (/^[^`|<\n]+$/.test(text) ? `\`${text}\`` : escapeMarkdown(text));

export function markdownTable({ columns, rows, typed }: TextTable): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const row = (cells: string[]): string =>
    line(cells.map((text, at) => (at === typed ? codeSpan : escapeMarkdown)(text)));
  return [line(columns.map(escapeMarkdown)), `|${' --- |'.repeat(columns.length)}`, ...rows.map(row)].join('\n');
}

function termsBlock({ terms = [] }: Explaining): string {
  return terms.map(([term, meaning]) => `> **${escapeMarkdown(term)}:** ${escapeMarkdown(meaning)}`).join('\n>\n');
}

function blocks(section: Section): string[] {
  if (isChart(section)) {
    const { title, name, caveat = [], caption, table } = section;
    return [
      `![${escapeMarkdown(title)}](charts/${name}.svg)`,
      `${escapeMarkdown([caveat, caption].flat().join(' '))} [Plotted rows](charts/${name}.csv), [whole table](${table}.csv).`,
      termsBlock(section),
    ];
  }
  const { heading, paragraphs = [], lines = [], table, code, folded } = section;
  const body = [
    ...paragraphs.map(escapeMarkdown),
    lines.map((line) => `- ${escapeMarkdown(line)}`).join('\n'),
    ...(table ? [markdownTable(table)] : []),
    ...(code ? [code.trimEnd().replace(/^/gm, '    ')] : []),
    termsBlock(section),
  ];
  return folded
    ? [String(html`<details><summary>${heading}</summary>`), ...body, '</details>']
    : [`## ${escapeMarkdown(heading)}`, ...body];
}

function cardLine({ value, label, note }: Card): string {
  return `- **${escapeMarkdown(value)}** ${escapeMarkdown(note ? `${label} (${note})` : label)}`;
}

/** The report as it reads on a git host, beside its SVGs and CSVs. */
export function markdown(report: Report): string {
  const { title, answer, description, cards = [], sections, footer } = report;
  return `${[
    `# ${escapeMarkdown(title)}`,
    answer && `**${escapeMarkdown(answer)}**`,
    ...(description ? description.split(/\n\s*\n|\n/).map(escapeMarkdown) : []),
    cards.map(cardLine).join('\n'),
    termsBlock(report),
    ...sections.flatMap(blocks),
    '---',
    ...footer.map(escapeMarkdown),
  ]
    .filter(Boolean)
    .join('\n\n')}\n`;
}

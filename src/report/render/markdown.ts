import { isChart, type Report, type Section, type TextTable } from '../document.js';
import { escapeHtml, escapeMarkdown } from './escape.js';

export function markdownTable({ columns, rows }: TextTable): string {
  const line = (cells: string[]): string => `| ${cells.map(escapeMarkdown).join(' | ')} |`;
  return [line(columns), `|${' --- |'.repeat(columns.length)}`, ...rows.map(line)].join('\n');
}

function blocks(section: Section): string[] {
  if (isChart(section)) {
    const { title, name, caption, table } = section;
    return [`![${escapeMarkdown(title)}](charts/${name}.svg)`, `${escapeMarkdown(caption)} [Data](${table}.csv)`];
  }
  const { heading, paragraphs = [], lines = [], table, code, folded } = section;
  const body = [
    ...paragraphs.map(escapeMarkdown),
    lines.map((line) => `- ${escapeMarkdown(line)}`).join('\n'),
    ...(table ? [markdownTable(table)] : []),
    ...(code ? [code.trimEnd().replace(/^/gm, '    ')] : []),
  ];
  return folded
    ? [`<details><summary>${escapeHtml(heading)}</summary>`, ...body, '</details>']
    : [`## ${escapeMarkdown(heading)}`, ...body];
}

/** The report as it reads on a git host, beside its SVGs and CSVs. */
export function markdown({ title, description, cards = [], sections, footer }: Report): string {
  return `${[
    `# ${escapeMarkdown(title)}`,
    ...(description ? description.split(/\n\s*\n|\n/).map(escapeMarkdown) : []),
    cards
      .map((card) => `- **${escapeMarkdown(card.value)}** ${escapeMarkdown(`${card.label} (${card.note})`)}`)
      .join('\n'),
    ...sections.flatMap(blocks),
    '---',
    ...footer.map(escapeMarkdown),
  ]
    .filter(Boolean)
    .join('\n\n')}\n`;
}

import { styleText } from 'node:util';
import stringWidth from 'string-width';
import { isChart, type Report, type TextTable } from '../report/document.js';
import { VERDICT_WORDS } from '../report/phrases.js';
import { wrapped } from '../text/wrap.js';

/** Text for a person at a terminal. */

const WIDEST = 110;

type Style = 'bold' | 'dim' | 'green' | 'red' | 'yellow';

export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

const VERDICT_STYLES = new Map<string, Style>([
  [VERDICT_WORDS.pass, 'green'],
  [VERDICT_WORDS.fail, 'red'],
  [VERDICT_WORDS.undecided, 'yellow'],
]);

function width(): number {
  return Math.min(WIDEST, process.stdout.columns || WIDEST);
}

const wrap = (text: string, room: number): string[] => wrapped(text, room, stringWidth);

const pad = (text: string, room: number): string => text + ' '.repeat(Math.max(0, room - stringWidth(text)));

export function paragraph(text: string, indent = ''): string {
  return wrap(text, width() - indent.length)
    .map((line) => indent + line)
    .join('\n');
}

/** Columns are as wide as their text. If that is too wide, the widest are wrapped. */
export function table({ columns, rows, bars }: TextTable, indent = '  '): string {
  if (bars) {
    const drawn = rows.map((row, at) => [...row, '█'.repeat(Math.round(bars[at] * 30))]);
    return table({ columns: [...columns, ''], rows: drawn }, indent);
  }
  const all = columns.some(Boolean) ? [columns, ...rows] : rows;
  const longest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
  const cellsOf = (column: number): string[] => all.map((row) => row[column]);
  const widths = columns.map((_, column) => longest(cellsOf(column)));
  const least = columns.map((_, column) =>
    Math.max(
      longest(cellsOf(column).flatMap((text) => text.split(' '))),
      Math.min(18, longest(rows.map((row) => row[column]))),
    ),
  );
  for (let excess = widths.reduce((sum, each) => sum + each + 2, indent.length - 2) - width(); excess > 0; excess--) {
    const slack = widths.map((each, column) => (each > least[column] ? each : 0));
    if (!slack.some(Boolean)) break;
    widths[slack.indexOf(Math.max(...slack))]--;
  }
  return all
    .flatMap((row) => {
      const cells = row.map((text, column) => wrap(text, widths[column]));
      return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) => {
        const padded = cells.map((cell, column) => {
          const text = pad(cell[line] ?? '', widths[column]);
          const style = VERDICT_STYLES.get(row[column]);
          return style ? styled(style, text) : text;
        });
        const text = (indent + padded.join('  ')).trimEnd();
        return row === columns ? styled('dim', text) : text;
      });
    })
    .join('\n');
}

/** A report's words and tables, without its charts and folded parts. */
export function reportText({ title, answer, cards = [], sections, footer, options }: Report): string {
  const blocks = [
    styled('bold', title),
    answer && paragraph(answer),
    table({ columns: ['', '', ''], rows: cards.map(({ label, value, note }) => [label, value, note]) }),
    ...sections.map((section) => {
      if (isChart(section))
        return section.spoken ? `${styled('bold', section.title)}\n${paragraph(section.caption, '  ')}` : '';
      if (section.folded) return '';
      const { heading, paragraphs = [], lines = [], code } = section;
      const parts = [
        ...paragraphs.map((text) => paragraph(text, '  ')),
        ...lines.map((line) => `  ${line}`),
        section.table && table(section.table),
        // Not indented, so that YAML can be pasted as it stands.
        code?.trimEnd(),
      ];
      return [styled('bold', heading), ...parts].filter(Boolean).join('\n');
    }),
    styled(
      'dim',
      footer
        .concat(options ?? [])
        .map((text) => paragraph(text))
        .join('\n'),
    ),
  ];
  return blocks.filter(Boolean).join('\n\n');
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

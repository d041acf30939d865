import { isChart, type Report } from '../../report/document.js';
import { plottedCsv, standalone } from '../../report/render/exports.js';
import { LARGEST_EMBEDDED, type Link, pagePieces } from '../../report/render/html.js';
import { markdown } from '../../report/render/markdown.js';
import { themed } from '../../report/render/theme.js';
import { quote } from '../../text/names.js';
import { readPackaged } from '../files/disk.js';
import { breathe } from '../threads/breathe.js';
import { type ChartThread, drawAll } from '../threads/chart-thread.js';
import type { OutputFolder } from './folder.js';
import type { ReportForm } from './plan.js';

export interface PublishOptions extends ReportForm {
  /** In a site: the report's folder within it, its links, and the shared script's address. */
  site?: { folder: string; links: Link[]; script: string };
  signal?: AbortSignal;
  /** Shares the drawing. */
  chartThread?: ChartThread;
  /** Told of things that the user should know, such as a precision not reached. */
  notify?(message: string): void;
}

/** Stages a report's CSVs, charts, page and README. `parts` give those of its tables that can be very long, a piece at a time. */
export async function publish(
  folder: OutputFolder,
  report: Report,
  { charts = true, png, site, signal, chartThread, notify }: PublishOptions = {},
  parts: Record<string, () => Iterable<string>> = {},
): Promise<void> {
  const placed = (name: string): string => (site ? `${site.folder}/${name}` : name);
  const write = (name: string, content: string | Uint8Array): void => folder.write(placed(name), content);
  const csvs = new Map<string, string>();
  for (const [name, table] of Object.entries(report.tables)) {
    const text = await folder.writeParts(
      placed(`${name}.csv`),
      parts[name]?.() ?? [table()],
      charts ? LARGEST_EMBEDDED : 0,
    );
    if (text !== undefined) csvs.set(name, text);
  }
  if (!charts) return;

  const figures = report.sections.filter(isChart);
  const drawn = await drawAll(
    figures.map(({ spec }) => spec),
    chartThread,
    signal,
  );
  const pictures = new Map<string, { svg: string; rows: string }>();
  const pngOf = png ? (await import('./png.js')).pngOf : undefined;
  const boxed = new Set<string>();
  for (const chart of figures) {
    await breathe(signal);
    const { name, title, caption, scope, spec } = chart;
    const [svg, rows] = [drawn.get(spec) as string, plottedCsv(chart)];
    const picture = standalone(svg, chart);
    const complete = themed(spec);
    const heading = { text: title, subtitle: [scope ?? [], complete.title ?? []].flat() };
    pictures.set(name, { svg, rows });
    write(`charts/${name}.svg`, picture);
    write(`charts/${name}.csv`, rows);
    write(
      `charts/${name}.vl.json`,
      `${JSON.stringify({ ...complete, title: heading, description: caption, background: 'white' })}\n`,
    );
    const made = pngOf?.(picture);
    if (made) write(`charts/${name}.png`, made.png);
    for (const letter of made?.boxed ?? []) boxed.add(letter);
  }
  if (boxed.size > 0)
    notify?.(
      `No font here has ${quote([...boxed].join(''))}, so the PNGs show boxes. Install one that does, or use the SVGs.`,
    );
  write('README.md', markdown(report));
  await folder.writeParts(
    placed('index.html'),
    pagePieces(report, {
      pictures,
      csvs,
      links: site?.links,
      script: site ? { src: site.script } : { code: readPackaged('#page') },
    }),
  );
}

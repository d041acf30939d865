import { isChart, type Report } from '../../report/document.js';
import { plottedCsv, standalone } from '../../report/render/exports.js';
import { LARGEST_EMBEDDED, type Link, page } from '../../report/render/html.js';
import { markdown } from '../../report/render/markdown.js';
import { themed } from '../../report/render/theme.js';
import { packaged, readPackaged } from '../files/disk.js';
import { type ChartThread, drawAll } from '../threads/chart-thread.js';
import type { OutputFolder } from './folder.js';

export interface PublishOptions {
  /** False writes only the CSVs. */
  charts?: boolean;
  png?: boolean;
  /** In a site: the report's folder within it, its links, and the shared script's address. */
  site?: { folder: string; links: Link[]; script: string };
  signal?: AbortSignal;
  /** Shares the drawing. */
  chartThread?: ChartThread;
}

export const PAGE_FILES = ['index.html', 'README.md'];

async function pngOf(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import('@resvg/resvg-js');
  const fontFiles = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'].map((font) => packaged(`dejavu-fonts-ttf/ttf/${font}`));
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: 'DejaVu Sans' };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: 2 } }).render().asPng();
}

/** Stages a report's CSVs, charts, page and README. */
export async function publish(
  folder: OutputFolder,
  report: Report,
  { charts = true, png, site, signal, chartThread }: PublishOptions = {},
): Promise<void> {
  const write = (name: string, content: string | Uint8Array): void =>
    folder.write(site ? `${site.folder}/${name}` : name, content);
  const csvs = new Map<string, string>();
  for (const [name, table] of Object.entries(report.tables)) {
    const text = table();
    write(`${name}.csv`, text);
    if (text.length <= LARGEST_EMBEDDED) csvs.set(name, text);
  }
  if (!charts) return;

  const figures = report.sections.filter(isChart);
  const drawn = await drawAll(
    figures.map(({ spec }) => spec),
    chartThread,
    signal,
  );
  const pictures = new Map<string, { svg: string; rows: string }>();
  for (const chart of figures) {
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
    if (png) write(`charts/${name}.png`, await pngOf(picture));
  }
  write('README.md', markdown(report));
  write(
    'index.html',
    page(report, {
      pictures,
      csvs,
      links: site?.links,
      script: site ? { src: site.script } : { code: readPackaged('#page') },
    }),
  );
}

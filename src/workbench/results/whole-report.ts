import { isChart } from '../../report/document.js';
import { plottedCsv } from '../../report/render/exports.js';
import { page } from '../../report/render/html.js';
import { drawSvg } from '../../report/render/svg.js';
import { download } from '../storage/download.js';
import type { WholeReport } from '../workers/messages.js';
import { breathe } from './chart-queue.js';

/** Saves a report as the one page that the command would write, with its charts and its tables inside. */
export async function saveReport(name: string, { report, views, csvs }: WholeReport): Promise<void> {
  const pictures = new Map<string, { svg: string; rows: string }>();
  for (const chart of report.sections.filter(isChart)) {
    pictures.set(chart.name, { svg: await drawSvg(chart.spec), rows: plottedCsv(chart) });
    await breathe();
  }
  const code = JSON.parse(document.getElementById('report-script')?.textContent ?? '');
  const sections = report.sections.map((section) => {
    const own = isChart(section) && views.get(section.name);
    return own ? { ...section, views: () => own } : section;
  });
  download(name, page({ ...report, sections, tables: {} }, { pictures, csvs, script: { code }, alone: true }));
}

export function stemOf(fileName: string): string {
  return fileName.replace(/\.[^.]*$/, '') || 'scenario';
}

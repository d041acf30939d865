import { isChart } from '../../report/document.js';
import { plottedCsv } from '../../report/render/exports.js';
import { page } from '../../report/render/html.js';
import { drawSvg } from '../../report/render/svg.js';
import { download } from '../storage/download.js';
import type { Shown } from '../workers/messages.js';
import { breathe } from './chart-queue.js';

/** Saves a report as the one page that the command would write, with its charts and its tables inside. */
export async function saveReport(
  name: string,
  { report, csvs }: { report: Shown; csvs: Record<string, string> },
): Promise<void> {
  const pictures = new Map<string, { svg: string; rows: string }>();
  for (const chart of report.sections.filter(isChart)) {
    pictures.set(chart.name, { svg: await drawSvg(chart.spec), rows: plottedCsv(chart) });
    await breathe();
  }
  const code = JSON.parse(document.getElementById('report-script')?.textContent ?? '');
  download(name, page({ ...report, tables: {} }, { pictures, csvs: new Map(Object.entries(csvs)), script: { code } }));
}

export function stemOf(fileName: string): string {
  return fileName.replace(/\.[^.]*$/, '') || 'scenario';
}

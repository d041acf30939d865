import { INK, MUTED, type Spec } from '../../kit/charts/figure.js';
import { plotsOf, rowsIn } from '../../kit/charts/plots.js';
import { type CsvValue, csvTable } from '../../text/csv.js';
import { textWidth, wrapped } from '../../text/wrap.js';
import type { Chart } from '../document.js';
import { html, raw } from './escape.js';
import { FONT } from './theme.js';

/** A chart as a reader takes it away: as a picture, and as the rows that it plots. Both say whose results they are. */

const MARGIN = 14;
const LINE_HEIGHT = 20;

/** On white, under its question. */
export function standalone(svg: string, { title, scope }: Pick<Chart, 'title' | 'scope'>): string {
  const [width, height] = ['width', 'height'].map((side) => Number(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)?.[1]));
  const styled = (text: string, size: number, weight: number, fill: string) =>
    wrapped(text, width, (line) => textWidth(line, size + 2)).map((line) => ({ line, size, weight, fill }));
  const lines = [...styled(title, 16, 600, INK), ...(scope ? styled(scope, 13, 400, MUTED) : [])];
  const top = MARGIN + LINE_HEIGHT * lines.length + 7;
  const [across, down] = [width + 2 * MARGIN, top + height + MARGIN];
  const heading = lines.map(
    ({ line, size, weight, fill }, at) =>
      html`<text x="${MARGIN}" y="${MARGIN + 15 + LINE_HEIGHT * at}" font-family="${FONT}" font-size="${size}" font-weight="${weight}" fill="${fill}">${line}</text>\n`,
  );
  return String(html`<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" role="img">
<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>
${heading}<g transform="translate(${MARGIN},${top})">${raw(svg)}</g></svg>\n`);
}

/** Headed as the chart's own axes are. A spec that the kit did not make gives its data as it is. */
export function plottedCsv({ spec, scope }: { spec: Spec; scope?: string }): string {
  const rows = plotsOf(spec).flatMap((plot) => {
    const { title, usermeta } = plot;
    const values = rowsIn(plot);
    const named = usermeta?.columns ?? Object.fromEntries(Object.keys(values[0] ?? {}).map((field) => [field, field]));
    const columns = Object.entries(named).filter(([field]) => values.some((row) => row[field] != null));
    return values.map((row) => ({
      ...(scope && { Scope: scope }),
      ...(typeof title === 'string' && { Panel: title }),
      ...Object.fromEntries(columns.map(([field, heading]) => [heading, row[field] as CsvValue])),
    }));
  });
  return csvTable(rows);
}

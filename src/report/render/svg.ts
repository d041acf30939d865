import * as vega from 'vega';
import { compile } from 'vega-lite';
import { INK, type Spec } from '../../kit/charts/figure.js';
import { textWidth, wrapped } from '../../text/wrap.js';
import { escapeHtml } from './escape.js';
import { FONT, themed } from './theme.js';

// Without a canvas, Vega guesses text far too wide. Using ours everywhere also lays a chart out alike in every browser.
const metrics = (vega as unknown as { textMetrics: { width(item: { fontSize?: number }, text: unknown): number } })
  .textMetrics;
metrics.width = (item, text) => textWidth(String(text ?? '').trim(), item.fontSize ?? 11);

/** A Vega view of a chart at a width. Vega's warnings and errors go to `warn`. */
export function chartView(
  spec: Spec,
  width: number | undefined,
  warn: (message: string) => void,
  options: vega.ViewOptions = { renderer: 'none' },
): vega.View {
  const logger = vega.logger(vega.Warn, undefined, (_method, level, [...parts]) => warn(`${level} ${parts.join(' ')}`));
  return new vega.View(vega.parse(compile(themed(spec, width), { logger }).spec), { logger, ...options });
}

export async function drawSvg(spec: Spec, warn: (message: string) => void = () => {}, width?: number): Promise<string> {
  const messages: string[] = [];
  const view = chartView(spec, width, (message) => messages.push(message));
  const svg = await view.toSVG();
  view.finalize();
  // Vega only logs an error, and goes on to give half a chart.
  for (const message of messages) {
    if (message.startsWith('ERROR')) throw new Error(`a chart could not be drawn: ${message}`);
    warn(message);
  }
  let clips = 0;
  const ids = new Map<string, number>();
  // Vega numbers gradients across all charts and writes 16 digits. Neither may depend on what else was drawn.
  return svg
    .replace(/<[^>]+>/g, (tag) =>
      tag
        .replace(/(\d\.\d\d)\d+/g, '$1')
        .replace(/(?<=id="|url\(#)(gradient_|clip)\d+/g, (id) => `paint${ids.get(id) ?? ids.set(id, ++clips).get(id)}`),
    )
    .replace(/<path [^>]*opacity="0"\/>/g, '');
}

/** A chart as a picture that stands alone: on white, under its question. */
export function standalone(svg: string, title: string): string {
  const [width, height] = ['width', 'height'].map((side) => Number(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)?.[1]));
  const margin = 14;
  const lines = wrapped(title, width, (line) => textWidth(line, 18));
  const top = margin + 21 * lines.length + 6;
  const [across, down] = [width + 2 * margin, top + height + margin];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" role="img">`,
    `<title>${escapeHtml(title)}</title><rect width="100%" height="100%" fill="#fff"/>`,
    ...lines.map(
      (line, index) =>
        `<text x="${margin}" y="${margin + 15 + 21 * index}" font-family="${FONT}" font-size="16" font-weight="600" fill="${INK}">${escapeHtml(line)}</text>`,
    ),
    `<g transform="translate(${margin},${top})">${svg}</g></svg>\n`,
  ].join('\n');
}

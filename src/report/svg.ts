import * as vega from 'vega';
import { compile } from 'vega-lite';
import { INK, type Spec } from '../games/charts/figure.js';
import { escapeHtml } from './escape.js';
import { FONT, themed } from './theme.js';

/** Letter widths in ems, a little over Arial's, so that labels also fit in DejaVu Sans. */
function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const letter of text) {
    if (letter > '\u2e7f') ems += 1;
    else
      ems += /[ijlI.,:;'!| ]/.test(letter)
        ? 0.3
        : /[ftr()-]/.test(letter)
          ? 0.39
          : /[mwMW%]/.test(letter)
            ? 0.92
            : /[A-Z+−=]/.test(letter)
              ? 0.72
              : 0.6;
  }
  return ems * fontSize;
}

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

function wrapped(text: string, fontSize: number, width: number): string[] {
  const lines = [''];
  for (const word of text.split(/\s+/)) {
    const line = `${lines[lines.length - 1]} ${word}`.trim();
    if (textWidth(line, fontSize) > width && line !== word) lines.push(word);
    else lines[lines.length - 1] = line;
  }
  return lines;
}

/** A chart as a picture that stands alone: on white, under its question. */
export function standalone(svg: string, title: string): string {
  const [width, height] = ['width', 'height'].map((side) => Number(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)?.[1]));
  const margin = 14;
  const lines = wrapped(title, 18, width);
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

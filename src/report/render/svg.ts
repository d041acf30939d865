import * as vega from 'vega';
import { compile } from 'vega-lite';
import type { Spec } from '../../kit/charts/figure.js';
import { textWidth } from '../../text/wrap.js';
import { themed } from './theme.js';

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

import type { View } from 'vega';
import { Handler } from 'vega-tooltip';
import { type Spec, WIDTH } from '../../kit/charts/figure.js';
import { chartView } from '../render/svg.js';

// The handler escapes what it shows. The page's own style sheet dresses it.
const tooltips = new Handler({ disableDefaultStyle: true });
const views = new WeakMap<HTMLElement, View>();

/** Draws a chart in the browser, at the holder's width and with tooltips, in place of whatever it held. */
export async function drawLive(holder: HTMLElement, spec: Spec): Promise<void> {
  const container = document.createElement('div');
  const width = Math.max(280, Math.min(WIDTH, holder.clientWidth || WIDTH));
  const view = chartView(spec, width, console.warn, {
    renderer: 'svg',
    container,
    hover: true,
    tooltip: tooltips.call,
  });
  await view.runAsync();
  views.get(holder)?.finalize();
  views.set(holder, view);
  holder.replaceChildren(container);
}

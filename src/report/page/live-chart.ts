import type { View } from 'vega';
import { Handler } from 'vega-tooltip';
import { type Spec, WIDTH } from '../../kit/charts/figure.js';
import { chartView } from '../render/svg.js';

// The handler escapes what it shows. The page's own style sheet dresses it.
const tooltips = new Handler({ disableDefaultStyle: true });
const views = new WeakMap<HTMLElement, View>();
const turns = new WeakMap<HTMLElement, object>();

/** How far from a mark a finger may land, in pixels. */
const REACH = 28;
const EDGE = 6;

/** Vega keeps each mark's item on its element. */
type Drawn = Element & { __data__?: { tooltip?: unknown } };

function nearestTip(holder: Element, { clientX: x, clientY: y }: MouseEvent): unknown {
  let [least, nearest]: [number, unknown] = [REACH, undefined];
  for (const mark of holder.querySelectorAll<Drawn>('path, line')) {
    const tip = mark.__data__?.tooltip;
    if (!tip) continue;
    const { left, right, top, bottom } = mark.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (distance <= least) [least, nearest] = [distance, tip];
  }
  return nearest;
}

const showTip = (event: Event, tip: unknown): void =>
  tooltips.call(null as never, event as MouseEvent, null as never, tip);

// A finger does not hover, so a tap opens the nearest mark's tooltip, and a tap elsewhere or a scroll closes it.
let touched = false;
addEventListener('pointerdown', (event) => (touched = event.pointerType !== 'mouse'), true);
addEventListener('scroll', (event) => showTip(event, undefined), true);
addEventListener('click', (event) => {
  if (!touched) return;
  const holder = (event.target as Element).closest('.chart');
  showTip(event, holder && nearestTip(holder, event));
  const tip = document.getElementById('vg-tooltip-element');
  if (!tip) return;
  tip.style.left = '0';
  tip.style.left = `${Math.max(EDGE, Math.min(event.clientX - tip.offsetWidth / 2, innerWidth - tip.offsetWidth - EDGE))}px`;
  tip.style.top = `${Math.max(EDGE, event.clientY - tip.offsetHeight - REACH)}px`;
});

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
  turns.set(holder, view);
  await view.runAsync();
  // A later call may have overtaken this one.
  if (turns.get(holder) !== view) return void view.finalize();
  views.get(holder)?.finalize();
  views.set(holder, view);
  holder.replaceChildren(container);
}

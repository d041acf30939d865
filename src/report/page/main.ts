import { drawLive } from './live-chart.js';

/** Runs in a report's page. Each picture is redrawn to fit, with tooltips, as the reader nears it. */

const drawnAt = new WeakMap<Element, number>();
const near = new Set<HTMLElement>();

function refresh(): void {
  for (const holder of near) {
    if (drawnAt.get(holder) === holder.clientWidth) continue;
    drawnAt.set(holder, holder.clientWidth);
    void drawLive(holder, JSON.parse(holder.nextElementSibling?.textContent ?? ''));
  }
}

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) near[isIntersecting ? 'add' : 'delete'](target as HTMLElement);
    refresh();
  },
  { rootMargin: '600px' },
);

for (const holder of document.querySelectorAll('.chart')) watcher.observe(holder);
addEventListener('resize', refresh);

import { LiveFigure } from './live-figure.js';

/** Runs in a report's page. Each picture is redrawn to fit, with tooltips, as the reader nears it. */

const figures = new Map<Element, LiveFigure>();
const near = new Set<Element>();

function refresh(): void {
  for (const element of near) figures.get(element)?.refresh();
}

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) near[isIntersecting ? 'add' : 'delete'](target);
    refresh();
  },
  { rootMargin: '600px' },
);

for (const element of document.querySelectorAll('figure')) {
  figures.set(element, new LiveFigure(element));
  watcher.observe(element);
}
addEventListener('resize', refresh);

// Not every browser lets a style sheet print what is folded.
addEventListener('beforeprint', () => {
  const folded = [...document.querySelectorAll('details')].filter(({ open }) => !open);
  const turn = (open: boolean): void => {
    for (const details of folded) details.open = open;
  };
  turn(true);
  addEventListener('afterprint', () => turn(false), { once: true });
});

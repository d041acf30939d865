import type { Spec } from '../../kit/charts/figure.js';
import { drawLive } from '../../report/page/live-chart.js';
import { printStandIn } from './print-stand-in.js';

/** Charts are drawn one at a time, so the page stays quick. Those out of sight wait for a quiet moment, or for printing. */

interface Slot {
  spec: Spec;
  subject: string;
  /** A chart of settings that have since changed is not worth drawing. */
  wanted: boolean;
  drawn?: { spec: Spec; width: number };
  /** When it was last drawn, so that none starves the others. */
  turn: number;
  near: boolean;
}

const slots = new Map<HTMLElement, Slot>();
let turns = 0;
let drawing = false;
let isQuiet = false;
let quietTimer: number | undefined;

/** Longer than a long run takes from one stage to the next. */
const QUIET_MILLISECONDS = 2500;

let watcher: IntersectionObserver | undefined;

/** All charts lie in the one element that scrolls the results. Those just out of its sight count as near. */
function watcherFor(holder: HTMLElement): IntersectionObserver {
  const seen = (entries: IntersectionObserverEntry[]): void => {
    for (const { target, isIntersecting } of entries)
      Object.assign(slots.get(target as HTMLElement) ?? {}, { near: isIntersecting });
    void drawDue();
  };
  watcher ??= new IntersectionObserver(seen, { root: holder.closest('.scroller'), rootMargin: '400px' });
  return watcher;
}

const resized = new ResizeObserver(() => void drawDue());

const isDue = ([holder, { spec, drawn }]: [HTMLElement, Slot]): boolean =>
  holder.clientWidth > 0 && (drawn?.spec !== spec || drawn.width !== holder.clientWidth);

function next(): [HTMLElement, Slot] | undefined {
  return [...slots]
    .filter((entry) => (entry[1].near || isQuiet) && entry[1].wanted && isDue(entry))
    .sort(
      ([a, first], [b, second]) =>
        Number(second.near) - Number(first.near) ||
        first.turn - second.turn ||
        a.getBoundingClientRect().top - b.getBoundingClientRect().top,
    )[0];
}

async function draw([holder, slot]: [HTMLElement, Slot]): Promise<void> {
  const { spec, subject } = slot;
  slot.drawn = { spec, width: holder.clientWidth };
  slot.turn = ++turns;
  await drawLive(holder, spec).catch((error) => holder.replaceChildren(`This chart could not be drawn: ${error}`));
  holder.classList.toggle('old', slot.subject !== subject);
}

async function drawDue(): Promise<void> {
  if (drawing) return;
  drawing = true;
  for (let due = next(); due; due = next()) {
    await draw(due);
    await breathe();
  }
  drawing = false;
}

/** Lets the browser paint, and hear the reader. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

// Chromium settles Vega's promises before it lays the pages out, so only Firefox prints the stand-ins.
addEventListener('beforeprint', () => {
  for (const entry of [...slots]) {
    const [holder, { spec }] = entry;
    // One that is being drawn just now is no longer due, and still old.
    if (!isDue(entry) && !(holder.matches('.old') && holder.clientWidth > 0)) continue;
    holder.replaceChildren(printStandIn(spec));
    holder.classList.remove('old');
    void draw(entry);
  }
});

/** A holder is marked `old` while its picture is of another `subject`. */
export function showChart(holder: HTMLElement, chart: Pick<Slot, 'spec' | 'subject' | 'wanted'>): void {
  const slot = slots.get(holder);
  if (slot?.subject !== chart.subject) holder.classList.add('old');
  slots.set(
    holder,
    Object.assign(slot ?? { turn: 0, near: false }, chart, slot?.subject !== chart.subject && { turn: 0 }),
  );
  if (!slot) for (const observer of [watcherFor(holder), resized]) observer.observe(holder);
  isQuiet = false;
  clearTimeout(quietTimer);
  quietTimer = window.setTimeout(() => {
    isQuiet = true;
    void drawDue();
  }, QUIET_MILLISECONDS);
  void drawDue();
}

export function dropChart(holder: HTMLElement): void {
  slots.delete(holder);
  for (const observer of [watcher, resized]) observer?.unobserve(holder);
}

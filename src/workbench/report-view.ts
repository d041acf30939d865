import { type Chart, isChart, type Prose } from '../report/document.js';
import { drawLive } from '../report/page/live-chart.js';
import { cardsHtml, proseHtml } from '../report/render/html.js';
import { button, fill, h } from './dom.js';
import type { Shown } from './messages.js';

/** A report that is redrawn in place. Charts are drawn one at a time and only while in sight, so the page stays quick. */

interface Slot {
  figure: HTMLElement;
  holder: HTMLElement;
  chart: Chart;
  drawn?: { chart: Chart; width: number };
  /** When it was last drawn, so that none starves the others. */
  turn: number;
  near: boolean;
}

export class ReportView {
  readonly element = h('div', { className: 'report' });
  /** Stands between the cards and the first section. */
  readonly aside = h('div');
  private readonly top = h('div');
  private readonly body = h('div');
  private readonly footer = h('footer');
  private readonly slots = new Map<string, Slot>();
  private readonly watcher: IntersectionObserver;
  private turns = 0;
  private drawing = false;
  private stale = false;

  /** `scroller` is the element that scrolls it. `save` downloads a table by name. */
  constructor(
    scroller: HTMLElement,
    private readonly save?: (table: string) => void,
  ) {
    this.element.append(this.top, this.aside, this.body, this.footer);
    const seen = (entries: IntersectionObserverEntry[]): void => {
      for (const { target, isIntersecting } of entries)
        for (const slot of this.slots.values()) if (slot.holder === target) slot.near = isIntersecting;
      void this.draw();
    };
    this.watcher = new IntersectionObserver(seen, { root: scroller, rootMargin: '200px' });
    new ResizeObserver(() => void this.draw()).observe(scroller);
  }

  /** Fades what is shown, as it no longer describes the scenario. */
  expire(): void {
    this.stale = true;
    this.element.classList.add('stale');
    for (const slot of this.slots.values()) {
      slot.turn = 0;
      slot.holder.classList.add('old');
    }
  }

  clear(): void {
    this.show({ title: '', sections: [], footer: [] });
  }

  show({ title, description = '', cards = [], sections, footer }: Shown): void {
    this.stale = false;
    this.element.classList.remove('stale');
    const lead = description.split(/\n+/).flatMap((text) => (text ? h('p', {}, text) : []));
    fill(this.top, h('h1', {}, title), ...lead, h('div', { innerHTML: cardsHtml(cards) }));
    fill(this.footer, ...footer.map((text) => h('p', {}, text)));
    const names = sections.filter(isChart).map(({ name }) => name);
    for (const [name, { holder }] of this.slots) {
      if (names.includes(name)) continue;
      this.watcher.unobserve(holder);
      this.slots.delete(name);
    }
    const open = [...this.body.querySelectorAll('details[open] > summary')].map((each) => each.textContent);
    const parts = sections.map((section) => (isChart(section) ? this.figure(section) : this.prose(section, open)));
    // Figures that stay are not moved, which keeps the reader's place.
    for (const old of [...this.body.children]) if (!parts.includes(old as HTMLElement)) old.remove();
    let next = this.body.firstElementChild;
    for (const part of parts) {
      if (part === next) next = next.nextElementSibling;
      else this.body.insertBefore(part, next);
    }
    void this.draw();
  }

  private prose(section: Prose, open: (string | null)[]): HTMLElement {
    const element = h('div', { innerHTML: proseHtml(section) }).firstElementChild as HTMLElement;
    element.toggleAttribute('open', open.includes(section.heading));
    return element;
  }

  private figure(chart: Chart): HTMLElement {
    const slot = this.slots.get(chart.name) ?? this.newSlot(chart);
    const [heading, caption] = slot.figure.children;
    slot.chart = chart;
    heading.textContent = chart.title;
    caption.textContent = chart.caption;
    slot.holder.ariaLabel = `Chart: ${chart.title}`;
    return slot.figure;
  }

  private newSlot(chart: Chart): Slot {
    const holder = h('div', { className: 'chart', role: 'img' });
    const link = this.save && button(`Download ${chart.table}.csv`, () => this.save?.(chart.table), 'link download');
    const figure = h('figure', {}, h('h2'), h('figcaption'), holder, link);
    const slot = { figure, holder, chart, turn: 0, near: false };
    this.slots.set(chart.name, slot);
    this.watcher.observe(holder);
    return slot;
  }

  private due(): Slot | undefined {
    if (this.stale) return undefined;
    return [...this.slots.values()]
      .filter(({ near, holder }) => near && holder.clientWidth > 0)
      .filter(({ chart, drawn, holder }) => drawn?.chart !== chart || drawn.width !== holder.clientWidth)
      .sort((a, b) => a.turn - b.turn || a.holder.offsetTop - b.holder.offsetTop)[0];
  }

  private async draw(): Promise<void> {
    if (this.drawing) return;
    this.drawing = true;
    for (let slot = this.due(); slot; slot = this.due()) {
      const { holder, chart } = slot;
      slot.drawn = { chart, width: holder.clientWidth };
      slot.turn = ++this.turns;
      await drawLive(holder, chart.spec).catch((error) => fill(holder, `This chart could not be drawn: ${error}`));
      holder.classList.remove('old');
      // The browser paints this chart and hears the reader before the next.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
    this.drawing = false;
  }
}

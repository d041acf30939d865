import type { Spec } from '../../kit/charts/figure.js';
import { sharedScales } from '../../kit/charts/plots.js';
import type { ChartView } from '../document.js';
import { html } from '../render/escape.js';
import { plottedCsv, standalone } from '../render/exports.js';
import { drawSvg } from '../render/svg.js';
import { drawLive } from './live-chart.js';

const LEFT_OUT = 'This choice is left out of the page, to keep it small.';

export function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = await imageOf(svg);
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}` });
  await image.decode();
  return image;
}

/** A figure of a report's page, which the reader can turn to another variant or swept value, and save. */
export class LiveFigure {
  readonly holder: HTMLElement;
  private readonly views: ChartView[];
  private view: ChartView;
  private share?: (spec: Spec) => Spec;
  private drawn?: { view: ChartView; width: number; shared: boolean };
  private shared = false;

  constructor(private readonly figure: HTMLElement) {
    this.holder = this.part('.chart');
    this.views = JSON.parse(this.part('script').textContent);
    this.view = this.views.find(({ opens }) => opens) ?? this.views[0];
    this.offerDownloads();
    if (this.views.length > 1) this.offerViews();
  }

  private part<T extends HTMLElement>(selector: string): T {
    return this.figure.querySelector(selector) as T;
  }

  private get spec(): Spec | undefined {
    const { spec } = this.view;
    if (!spec || !this.shared) return spec;
    this.share ??= sharedScales(this.views.flatMap((view) => view.spec ?? []));
    return this.share(spec);
  }

  /** Draws it again if it, or the room for it, has changed. */
  refresh(): void {
    const { view, shared, drawn, holder } = this;
    const width = holder.clientWidth;
    if (drawn?.view === view && drawn.width === width && drawn.shared === shared) return;
    this.drawn = { view, width, shared };
    const { spec } = this;
    this.figure.classList.toggle('empty', !spec);
    if (spec) void drawLive(holder, spec);
  }

  private offerDownloads(): void {
    const row = this.part('.downloads');
    const named = (ending: string): string => [this.figure.id, ...Object.values(this.view.picks)].join(', ') + ending;
    const picture = async (): Promise<string> => standalone(await drawSvg(this.spec as Spec), this.view);
    this.part('.downloads a').onclick = (event) => {
      event.preventDefault();
      const rows = plottedCsv({ ...this.view, spec: this.spec as Spec });
      save(named(' (plotted).csv'), new Blob([rows], { type: 'text/csv' }));
    };
    row.insertAdjacentHTML('beforeend', html`<button type="button">SVG</button><button type="button">PNG</button>`);
    const [svg, png] = row.querySelectorAll('button');
    svg.onclick = async () => save(named('.svg'), new Blob([await picture()], { type: 'image/svg+xml' }));
    png.onclick = async () => save(named('.png'), await pngOf(await picture()));
  }

  private offerViews(): void {
    const names = Object.keys(this.view.picks);
    const values = names.map((name) => [...new Set(this.views.map(({ picks }) => picks[name]))]);
    const menus = names.map((name, at) => {
      const options = values[at].map(
        (value) => html`<option${value === this.view.picks[name] && ' selected'}>${value}</option>`,
      );
      return html`<label>${name} <select autocomplete="off">${options}</select></label>`;
    });
    const same = html`<label><input type="checkbox" autocomplete="off"> Same scales for all</label>`;
    this.part('.scope').insertAdjacentHTML('beforebegin', html`<div class="views">${menus}${same}</div>`);
    const selects = [...this.figure.querySelectorAll('select')];
    const box = this.part<HTMLInputElement>('input');
    let chosen = false;
    this.part('.views').onchange = ({ target }) => {
      // The first chart fills its frame. Once the reader compares, the scales stand still unless they say otherwise.
      chosen ||= target === box;
      box.checked ||= !chosen;
      this.shared = box.checked;
      const picked = ({ picks }: ChartView): boolean =>
        names.every((name, at) => picks[name] === values[at][selects[at].selectedIndex]);
      this.show(this.views.find(picked) ?? { picks: this.view.picks, title: this.view.title, caption: LEFT_OUT });
    };
    this.part('figcaption').ariaLive = 'polite';
  }

  private show(view: ChartView): void {
    this.view = view;
    this.part('h2').textContent = view.title;
    this.part('.scope').textContent = view.scope ?? '';
    this.part('figcaption').textContent = view.caption;
    this.holder.ariaLabel = `Chart: ${view.title}`;
    this.refresh();
  }
}

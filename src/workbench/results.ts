import { capitalised } from '../text/names.js';
import { counted, figure } from '../text/numbers.js';
import { CareerView, NOTABLE } from './career-view.js';
import { button, type Child, fill, h, Tabs } from './dom.js';
import type { Order, Progress, Stage } from './messages.js';
import { ReportView } from './report-view.js';

interface ResultsOptions {
  order(order: Order): void;
  playAgain(): void;
  pin(pinned: boolean): void;
}

/** The half of the page that shows what was played. */
export class Results {
  readonly element: HTMLElement;
  readonly career: CareerView;
  /** The CSVs that can be downloaded now. */
  tables: string[] = [];
  private readonly report: ReportView;
  private readonly tabs: Tabs<'Charts' | 'One career'>;
  private readonly scroller = h('div', { className: 'scroller', tabIndex: -1 });
  private readonly status = h('span', { id: 'status' });
  private readonly meter = h('progress', { ariaLabel: 'Careers played', max: 1 });
  private readonly stop = button('Stop', () => this.options.order({ stop: true }), 'link');
  private readonly again = button('Play again', () => this.options.playAgain(), 'link');
  private readonly pin = button('', () => this.options.pin(true), 'primary');
  private readonly unpin = button('Unpin', () => this.options.pin(false));
  private readonly alert = h('div', { className: 'problem alert', role: 'alert', hidden: true });
  private readonly warnings = h('div', { className: 'warnings' });

  constructor(private readonly options: ResultsOptions) {
    const { order } = options;
    this.report = new ReportView(this.scroller, (csv) => order({ csv }));
    this.career = new CareerView(this.scroller, (tell) => order({ tell }));
    this.tabs = new Tabs({ Charts: this.report.element, 'One career': this.career.element }, (name) => {
      this.scroller.scrollTop = 0;
      if (name === 'Charts') order({ tell: null });
      else this.career.pick();
    });
    const read = (which: (typeof NOTABLE)[number]): HTMLElement =>
      button(
        which,
        () => {
          this.tabs.show('One career');
          this.career.pick(which);
        },
        'link',
      );
    const [typical, best, worst] = NOTABLE.map(read);
    fill(this.report.aside, h('p', {}, 'Read a ', typical, ' career, the ', best, ' or the ', worst, '.'));
    this.pin.title = 'Keep these settings as the base, and see exactly what each later change does';
    const state = h('span', { className: 'status' }, this.status, ' ', this.stop, this.again);
    const bar = h(
      'div',
      { className: 'bar' },
      this.tabs.bar,
      state,
      h('span', { className: 'row' }, this.unpin, this.pin),
    );
    this.scroller.append(h('main', {}, this.warnings, this.report.element, this.career.element));
    this.element = h(
      'section',
      { className: 'results', ariaLabel: 'Results' },
      bar,
      this.meter,
      this.alert,
      this.scroller,
    );
  }

  clear(): void {
    for (const view of [this.report, this.career.report]) view.clear();
    this.report.aside.hidden = true;
    this.warn([]);
    this.tabs.show('Charts');
  }

  /** Something has changed, and a new run is on its way. */
  expire(pinned: boolean): void {
    this.tables = [];
    for (const view of [this.report, this.career.report]) view.expire();
    this.pin.textContent = pinned ? 'Pin again' : 'Pin this as the base';
    this.unpin.hidden = !pinned;
    this.element.classList.toggle('pinned', pinned);
    this.progress({ played: 0, wanted: 0, perSecond: 0, state: 'playing' });
  }

  /** The scenario has been read, with these warnings. */
  warn(warnings: string[]): void {
    this.alert.hidden = true;
    this.pin.disabled = false;
    fill(this.warnings, ...warnings.slice(0, 5).map((warning) => h('p', {}, warning)));
  }

  show({ report, tables, cells }: Stage, variants: string[]): void {
    this.tables = tables;
    this.report.aside.hidden = false;
    this.report.show(report);
    if (this.career.offer(cells, variants, !this.unpin.hidden) && !this.career.element.hidden) this.career.pick();
  }

  progress({ played, wanted, perSecond, state }: Progress): void {
    const words = {
      playing: wanted === 0 ? 'Playing…' : `${figure(played)} of ${counted(wanted, 'career')}`,
      stopped: 'Stopped.',
      done: `${counted(wanted, 'career')} played`,
    };
    this.setState(state, words[state]);
    this.status.title = `${figure(perSecond, 2)} careers a second, over all variants`;
    this.meter.value = played / Math.max(1, wanted);
  }

  fail(message: string, ...actions: Child[]): void {
    for (const view of [this.report, this.career.report]) view.expire();
    this.tables = [];
    this.setState('failed', 'Not played');
    this.pin.disabled = true;
    this.alert.hidden = false;
    fill(this.alert, h('span', {}, capitalised(message)), ...actions);
  }

  private setState(state: Progress['state'] | 'failed', text: string): void {
    this.element.dataset.state = state;
    this.status.textContent = text;
    this.stop.hidden = state !== 'playing';
    this.again.hidden = state !== 'stopped';
  }
}

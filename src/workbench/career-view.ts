import { MOST_CAREERS } from '../scenario/scenario.js';
import { capitalised } from '../text/names.js';
import { button, fill, h, options } from './dom.js';
import type { CareerChoice, Shown } from './messages.js';
import { ReportView } from './report-view.js';

export const NOTABLE = ['typical', 'best', 'worst'] as const;
/** No variant has an empty name, or one with a space in front. */
const [ALONE, PINNED] = ['', ' pinned'];

/** Picks one career, and shows it told. */
export class CareerView {
  readonly element = h('div');
  readonly report: ReportView;
  private career: CareerChoice['career'] = 'typical';
  private readonly number = h('input', { type: 'number', min: '1', max: String(MOST_CAREERS), required: true });
  private readonly cell = h('select');
  private readonly versus = h('select');
  private choices = '';

  constructor(
    scroller: HTMLElement,
    private readonly ask: (choice: CareerChoice) => void,
  ) {
    this.report = new ReportView(scroller);
    const step = (by: number) => (): void =>
      this.pick(Math.min(MOST_CAREERS, Math.max(1, Math.floor(Number(this.number.value)) + by)));
    this.number.onchange = (): void => void (this.number.reportValidity() && this.pick(this.number.valueAsNumber));
    this.cell.onchange = this.versus.onchange = (): void => this.pick();
    const row = h(
      'div',
      { className: 'row picker' },
      ...NOTABLE.map((which) => button(capitalised(which), () => this.pick(which))),
      h('label', {}, 'Career ', this.number),
      button('Previous', step(-1)),
      button('Next', step(1)),
      h('label', {}, 'Of ', this.cell),
      h('label', {}, 'Beside ', this.versus),
    );
    this.element.append(row, this.report.element);
  }

  pick(career = this.career): void {
    const { value } = this.versus;
    this.career = career;
    if (typeof career === 'number') this.number.value = String(career);
    this.ask({ career, cell: Number(this.cell.value), versus: value === PINNED || value || undefined });
  }

  /** Gives whether the choices have changed. */
  offer(cells: string[], variants: string[], pinned: boolean): boolean {
    const choices = JSON.stringify([cells, variants, pinned]);
    if (choices === this.choices) return false;
    this.choices = choices;
    const twins: [string, string][] = [
      ...(pinned ? [[PINNED, 'the pinned base'] as [string, string]] : []),
      [ALONE, 'nothing'],
      ...(variants.length > 1 ? variants : []).map((name): [string, string] => [name, name]),
    ];
    fill(this.cell, ...options(cells.map((label, place) => [String(place), label])));
    fill(this.versus, ...options(twins));
    for (const menu of [this.cell, this.versus]) (menu.parentElement as HTMLElement).hidden = menu.length < 2;
    return true;
  }

  show(number: number, report: Shown): void {
    this.number.value = String(number);
    this.report.show(report);
  }
}

import type { Source } from '../kit/settings.js';
import type { Value } from '../scenario/values.js';
import { button, type Child, fill, h, options } from './dom.js';
import type { Knob } from './knob.js';
import type { Typed } from './yaml-edit.js';

/** One control. It outlives changes to its value, so that a drag or a half-typed word is never interrupted. */

export const SOURCES: Record<Source, string> = {
  posted: "given by the game's designer",
  reading: 'one reading of an unclear rule',
  assumed: 'assumed by this model',
};

const TYPING_MILLISECONDS = 500;

/** Undefined takes the setting out of the scenario. */
type Send = (value: Typed | undefined) => void;

interface Input {
  parts: HTMLElement[];
  show(knob: Knob): void;
}

function valueText(value: Value | undefined, kind: Knob['kind']): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!Array.isArray(value)) return String(value ?? '');
  return kind === 'span' ? [...new Set(value)].join(' to ') : value.join(', ');
}

function typedValue(text: string, { kind }: Knob): Typed | undefined {
  const numbers = text.split(kind === 'span' ? /\s*(?:to|–|,|(?<=\d)\s*-)\s*/ : /[\s,]+/).filter(Boolean);
  if (text === '') return undefined;
  return kind === 'list' || (kind === 'span' && numbers.length > 1) ? numbers : text;
}

function textBox(knob: Knob, send: Send): Input & { box: HTMLInputElement } {
  const box = h('input', { type: 'text', className: knob.kind, spellcheck: false, autocomplete: 'off' });
  let timer: number | undefined;
  let sent: string | undefined;
  let typing = false;
  const commit = (): void => {
    clearTimeout(timer);
    if (box.validity.badInput || box.value === sent) return;
    sent = box.value;
    send(typedValue(sent.trim(), knob));
  };
  if (knob.kind === 'number') {
    const [min, max] = knob.legal ?? [];
    Object.assign(box, { type: 'number', min, max, step: knob.step === 1 ? '1' : 'any' });
  }
  if (knob.optional) box.placeholder = 'not set';
  box.onchange = (): void => {
    typing = false;
    commit();
  };
  box.oninput = (): void => {
    typing = true;
    clearTimeout(timer);
    // A new name rebuilds its member's controls, and an empty box is usually about to be filled.
    const waits = box.value === '' || (knob.kind === 'text' && knob.path[0] === 'members');
    timer = window.setTimeout(() => waits || commit(), TYPING_MILLISECONDS);
  };
  const show = ({ value, kind }: Knob): void => {
    // Tidying what is being typed would eat the space before the next word.
    if (typing && document.activeElement === box) return;
    box.value = valueText(value, kind);
    sent = undefined;
  };
  return { parts: [box], show, box };
}

function slider(knob: Knob, send: Send): Input {
  const text = textBox(knob, send);
  const bar = h('input', { type: 'range', ariaLabel: `${knob.label}, slider`, step: String(knob.step ?? 'any') });
  bar.oninput = (): void => {
    text.box.value = bar.value;
    send(bar.value);
  };
  const show = (now: Knob): void => {
    const [low, high] = now.range ?? [0, 0];
    const [value] = [now.value ?? low].flat().map(Number);
    text.show(now);
    if (bar.matches(':active')) return;
    Object.assign(bar, { min: Math.min(low, value), max: Math.max(high, value), value });
    bar.classList.toggle('unset', now.value === undefined);
  };
  return { parts: [text.box, bar], show };
}

function menu(knob: Knob, send: Send): Input {
  const words = knob.kind === 'yesNo' ? ['yes', 'no'] : (knob.words ?? []).map(([word]) => word);
  const blank = h('option', { value: '', hidden: !knob.optional }, knob.optional ? 'not set' : 'mixed');
  const select = h('select', {}, blank, ...options(words.map((word) => [word, word])));
  select.onchange = (): void => {
    const { value } = select;
    send(value === '' ? undefined : knob.kind === 'yesNo' ? String(value === 'yes') : value);
  };
  return { parts: [select], show: ({ value, kind }) => Object.assign(select, { value: valueText(value, kind) }) };
}

function inputFor(knob: Knob, send: Send): Input {
  if (['word', 'strategy', 'yesNo'].includes(knob.kind)) return menu(knob, send);
  return knob.range ? slider(knob, send) : textBox(knob, send);
}

function variables(words: NonNullable<Knob['words']>): HTMLElement {
  const list = h('dl');
  const open = (): void => fill(list, ...words.flatMap(([word, meaning]) => [h('dt', {}, word), h('dd', {}, meaning)]));
  const grammar = 'Numbers, + - * /, < <= > >= == !=, and, or, not, if(test, a, b), min, max, round, chance(p), and:';
  return h(
    'details',
    { className: 'variables', ontoggle: open },
    h('summary', {}, 'What a formula can use'),
    grammar,
    list,
  );
}

export class KnobView {
  readonly element: HTMLElement;
  /** Whether it may hold something other than its knob's value. */
  moved = false;
  private readonly input: Input;
  private readonly about = h('p', { className: 'about' });
  private readonly problem = h('p', { className: 'problem', hidden: true });

  constructor(
    public knob: Knob,
    private readonly send: Send,
  ) {
    const id = knob.path.join('.');
    this.input = inputFor(knob, send);
    const [first, ...rest] = this.input.parts;
    first.id = id;
    this.about.id = `${id}-about`;
    first.setAttribute('aria-describedby', this.about.id);
    const help = knob.kind === 'formula' && knob.words && variables(knob.words);
    const label = h('label', { htmlFor: id, title: id }, knob.label);
    this.element = h('div', { className: 'knob' }, label, first, ...rest, this.about, help, this.problem);
    this.show(knob);
  }

  show(knob: Knob): void {
    const { meaning, source, standard, changed, swept, resettable, kind } = knob;
    this.knob = knob;
    this.moved = false;
    this.input.show(knob);
    for (const part of this.input.parts) Object.assign(part, { disabled: swept });
    this.element.classList.toggle('changed', Boolean(changed));
    const chosen = kind !== 'formula' && knob.words?.find(([word]) => word === knob.value)?.[1];
    const usual = valueText(standard, kind);
    const notes: Child[] = [
      source && h('span', { className: `source ${source}`, title: `The usual value is ${SOURCES[source]}` }, source),
      swept && h('em', {}, 'The scenario sweeps this: change it under Text.'),
      resettable && !swept && button(usual ? `Reset to ${usual}` : 'Reset', () => this.send(undefined), 'link'),
      changed && !resettable && !swept && usual !== '' && h('em', {}, `Usually ${usual}.`),
    ];
    const sentences = [meaning, chosen].flatMap((text) => (text ? `${text.replace(/\.$/, '')}. ` : []));
    fill(this.about, ...sentences, ...notes);
  }

  complain(reason: string | undefined): void {
    this.problem.hidden = reason === undefined;
    this.problem.textContent = reason ?? '';
  }
}

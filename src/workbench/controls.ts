import type { Game } from '../kit/game.js';
import { button, type Child, fill, h, options } from './dom.js';
import { addMember, addStrategy, removeMember, removeStrategy, setValue } from './edits.js';
import { type Knob, knobsOf, type Panel } from './knob.js';
import { KnobView, SOURCES } from './knob-view.js';
import type { Outline } from './outline.js';

export type Edit = (text: string, game: Game) => string;

/** Groups start open until about this many rules are in sight. */
const RULES_IN_SIGHT = 4;

function everyKnob({ ruleset, rules, everyone, members, policy, strategies, run }: Outline): Knob[] {
  return knobsOf([ruleset, ...rules, everyone, ...members, ...policy, ...strategies, ...run]);
}

/** The pages of controls. They change the scenario's text, and show what was read from it. */
export class Controls {
  readonly rules = h('div', { className: 'page' });
  readonly players = h('div', { className: 'page' });
  readonly run = h('div', { className: 'page' });
  private views = new Map<string, KnobView>();
  private panels: [HTMLDetailsElement, Panel][] = [];
  /** The panels that the reader has opened or closed. */
  private readonly opened = new Map<string, boolean>();
  private shape = '';
  private touched: string | undefined;
  private readonly search = h('input', { type: 'search', placeholder: 'Find a rule', ariaLabel: 'Find a rule' });
  private readonly only = h('select', { ariaLabel: 'Which rules to list' });
  private readonly nothing = h('p', { className: 'hint', hidden: true }, 'No rule matches. Try another word.');

  constructor(private readonly edit: (edit: Edit) => void) {
    const sources = Object.keys(SOURCES).map((source): [string, string] => [source, `Only ${source}`]);
    fill(this.only, ...options([['', 'All rules'], ['changed', 'Only changed'], ...sources]));
    this.search.oninput = this.only.onchange = (): void => this.filter();
  }

  clear(): void {
    this.shape = '';
    this.touched = undefined;
    this.opened.clear();
    for (const page of [this.rules, this.players, this.run])
      fill(page, h('p', { className: 'hint' }, 'The controls appear once the scenario can be read.'));
  }

  show(outline: Outline, game: Game): void {
    const knobs = everyKnob(outline);
    const shape = JSON.stringify(knobs.map(({ path, kind, words, step }) => [path, kind, words, step]));
    if (shape !== this.shape) this.build(outline, game);
    this.shape = shape;
    for (const knob of knobs) {
      const view = this.views.get(knob.path.join('.'));
      view?.complain(undefined);
      if (view && (view.moved || JSON.stringify(view.knob) !== JSON.stringify(knob))) view.show(knob);
    }
    for (const [details, panel] of this.panels) {
      const now = knobsOf([panel]).map(({ path }) => this.views.get(path.join('.'))?.knob);
      const changed = now.filter((knob) => knob?.changed).length;
      const strategy = panel.path.length === 2 && now.find((knob) => knob?.path[2] === 'strategy')?.value;
      const note = [panel.path[0] === 'members' && strategy, changed > 0 && `${changed} changed`];
      (details.querySelector('.note') as Element).textContent = note.filter(Boolean).join(', ');
    }
  }

  /** Repeats a problem beside the control that was last moved. */
  complain(reason: string): void {
    this.views.get(this.touched ?? '')?.complain(reason);
  }

  /** The last control left the text as it was, so it shows its value again. */
  settle(): void {
    const view = this.views.get(this.touched ?? '');
    view?.show(view.knob);
  }

  /** The text was changed by other means, so the last control is not to blame for what follows. */
  untouch(): void {
    this.views.get(this.touched ?? '')?.complain(undefined);
    this.touched = undefined;
  }

  private build(outline: Outline, game: Game): void {
    const focused = document.activeElement;
    this.views = new Map();
    this.panels = [];
    this.buildRules(outline);
    this.buildPlayers(outline, game);
    fill(this.run, ...outline.run.map((knob) => this.item(knob)));
    (focused?.isConnected ? (focused as HTMLElement) : document.getElementById(focused?.id ?? ''))?.focus();
  }

  private buildRules({ ruleset, rules }: Outline): void {
    const inSight = (index: number): boolean => knobsOf(rules.slice(0, index)).length < RULES_IN_SIGHT;
    const legend = Object.entries(SOURCES).flatMap(([source, meaning]) => [
      h('span', { className: `source ${source}` }, source),
      `${meaning}. `,
    ]);
    fill(
      this.rules,
      h('p', { className: 'hint' }, 'Move any control. The game is played again at once, and the charts follow.'),
      this.item(ruleset),
      h('div', { className: 'row find' }, this.search, this.only),
      ...rules.map((item, index) => this.item(item, inSight(index))),
      this.nothing,
      h('p', { className: 'about legend' }, ...legend),
    );
    this.filter();
  }

  private buildPlayers({ everyone, members, policy, strategies }: Outline, game: Game): void {
    const [fewest, most] = game.seats;
    const action = (text: string, edit: Edit): HTMLElement =>
      button(text, () => {
        this.untouch();
        this.edit(edit);
      });
    const member = (panel: Panel, seat: number): HTMLElement => {
      const leave = action(`Remove ${panel.label}`, (text) => removeMember(text, game, panel.label));
      return this.panel({ ...panel, meaning: undefined }, seat === 0, `seat ${seat}`, members.length > fewest && leave);
    };
    const strategy = (panel: Panel): HTMLElement =>
      this.panel(
        panel,
        true,
        undefined,
        action(`Remove ${panel.label}`, (text) => removeStrategy(text, panel.label)),
      );
    fill(
      this.players,
      this.item(everyone),
      ...members.map(member),
      members.length < most && action('Add a member', addMember),
      policy.length > 0 && h('h2', {}, 'What they decide together'),
      ...policy.map((item) => this.item(item)),
      h('h2', {}, 'Strategies of your own'),
      h('p', { className: 'about' }, 'Start from a strategy, change its decisions, then give it to a member above.'),
      ...strategies.map(strategy),
      action('Add a strategy', addStrategy),
    );
  }

  private item(item: Knob | Panel, open = false): HTMLElement {
    if ('items' in item) return this.panel(item, open);
    const id = item.path.join('.');
    const view = new KnobView(item, (value) => {
      if (this.touched !== id) this.views.get(this.touched ?? '')?.complain(undefined);
      this.touched = id;
      view.moved = true;
      this.edit((text, game) => setValue(text, game, item.path, value));
    });
    this.views.set(id, view);
    return view.element;
  }

  private panel(panel: Panel, open: boolean, key = panel.path.join('.'), last?: Child): HTMLElement {
    const { label, meaning, items } = panel;
    const title = [h('b', {}, label), h('span', { className: 'note' }), meaning && h('small', {}, meaning)];
    const summary = h('summary', { onclick: () => void this.opened.set(key, !details.open) }, ...title);
    const details = h('details', { className: 'panel' }, summary, ...items.map((item) => this.item(item)), last);
    details.open = this.opened.get(key) ?? open;
    this.opened.set(key, details.open);
    this.panels.push([details, panel]);
    return details;
  }

  private filter(): void {
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const only = this.only.value;
    const filtering = words.length > 0 || only !== '';
    const rules = [...this.views].filter(([, { knob }]) => knob.path[0] === 'rules');
    for (const [id, { knob, element }] of rules) {
      const text = `${id} ${knob.label} ${knob.meaning}`.toLowerCase();
      const listed = only === '' || (only === 'changed' ? knob.changed : knob.source === only);
      element.hidden = !listed || !words.every((word) => text.includes(word));
    }
    for (const [details, { path }] of this.panels.filter(([, panel]) => panel.path[0] === 'rules')) {
      details.hidden = !details.querySelector('.knob:not([hidden])');
      details.open = filtering || Boolean(this.opened.get(path.join('.')));
    }
    this.nothing.hidden = !filtering || rules.some(([, { element }]) => !element.hidden);
  }
}

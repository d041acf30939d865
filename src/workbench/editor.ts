import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory, undo, undoDepth } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, WidgetType } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Offer } from './completion.js';
import { h } from './dom.js';
import { difference } from './yaml-edit.js';

/** The scenario's text. The controls write here too, so one history undoes both. */

class Note extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return h('div', { className: 'problem' }, this.text);
  }
}

// A diagnostic alone shows its message only on hover, which a phone cannot do.
const setNote = StateEffect.define<DecorationSet>();
const note = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setNote))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorOptions {
  /** `by` tells the controls' changes from typing and undoing. */
  changed(text: string, by: 'control' | 'reader'): void;
  offers(text: string, at: number): { from: number; offers: Offer[] } | undefined;
}

export class Editor {
  readonly element = h('div', { className: 'editor' });
  private readonly view = new EditorView({ parent: this.element });
  private lastControl: Element | null = null;
  private writing = false;

  constructor(private readonly options: EditorOptions) {}

  get text(): string {
    return this.view.state.doc.toString();
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  /** Starts on another scenario, with no history. */
  open(text: string): void {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      note,
      history(),
      yaml(),
      syntaxHighlighting(classHighlighter),
      autocompletion({ override: [(context) => this.complete(context)], icons: false }),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Scenario text' }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) this.options.changed(this.text, this.writing ? 'control' : 'reader');
      }),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  /** One drag of a slider is one step to undo, and each other control is another. */
  write(text: string): void {
    const control = document.activeElement;
    const goesOn = control === this.lastControl && control instanceof HTMLInputElement;
    this.lastControl = control;
    this.writing = true;
    this.view.dispatch({
      changes: difference(this.text, text),
      annotations: goesOn ? [] : isolateHistory.of('before'),
    });
    this.writing = false;
  }

  undo(): void {
    undo(this.view);
  }

  /** Marks the one problem, or with nothing clears it. */
  mark(problem?: { line: number; message: string }): void {
    const { state } = this.view;
    const { from, to, text } = state.doc.line(Math.min(problem?.line ?? 1, state.doc.lines));
    const start = from + text.length - text.trimStart().length;
    const messages = problem ? [problem.message] : [];
    const below = messages.map((each) => Decoration.widget({ widget: new Note(each), block: true, side: 1 }).range(to));
    this.view.dispatch(
      setDiagnostics(
        state,
        messages.map((message) => ({ from: start, to, severity: 'error', message })),
      ),
      { effects: setNote.of(Decoration.set(below)) },
    );
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.view.focus();
  }

  private complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const found = this.options.offers(state.doc.toString(), pos);
    if (!found || (found.from === pos && !explicit)) return null;
    const colon = state.sliceDoc(pos, pos + 1) === ':' ? '' : ': ';
    const options = found.offers.map(({ label, meaning, isKey }) => ({
      label,
      detail: meaning || undefined,
      apply: isKey ? label + colon : label,
    }));
    return { from: found.from, options, validFor: /^[\w.*-]+$/ };
  }
}

import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { StateEffect, StateField, Transaction } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, WidgetType } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { CONSTANTS } from '../../formula/check.js';
import { asCounted, type Splice } from '../../scenario/edit/splice.js';
import { capitalised } from '../../text/names.js';
import type { Mistake } from '../workers/messages.js';
import type { Offers } from './completion.js';

/** The scenario's text in CodeMirror. It keeps no history of its own, as the session's undoes the controls too. */

class Note extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), { className: 'problem', textContent: this.text });
  }
}

// A diagnostic alone shows its message only on hover, which a phone cannot do.
const setNotes = StateEffect.define<DecorationSet>();
const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setNotes))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** The one stretch in which two texts differ. */
function difference(a: string, b: string): Splice {
  let [from, tail] = [0, 0];
  while (from < a.length && a[from] === b[from]) from++;
  while (tail < Math.min(a.length, b.length) - from && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { from, to: a.length - tail, insert: b.slice(from, b.length - tail) };
}

/** A new line starts under the key above it, or further in after a key with nothing behind it. */
function newLine(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const before = doc.sliceString(doc.lineAt(selection.main.from).from, selection.main.from);
  const [margin] = /^\s*(- +(?=[^\s{[][^:]*:))*/.exec(before) ?? [''];
  const opens = /^[^#]*:\s*([|>][+-]?\s*)?(#.*)?$/.test(before);
  const indent = ' '.repeat(margin.length + (opens ? 2 : 0));
  view.dispatch(view.state.replaceSelection(`\n${indent}`), { scrollIntoView: true, userEvent: 'input' });
  return true;
}

interface Listener {
  typed(splices: Splice[]): void;
  offers(text: string, at: number): Promise<Offers | undefined>;
}

export class TextView {
  private readonly view: EditorView;

  constructor(private readonly listener: Listener) {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      notes,
      yaml(),
      syntaxHighlighting(classHighlighter),
      autocompletion({ override: [(context) => this.complete(context)], icons: false }),
      keymap.of([{ key: 'Enter', run: newLine }, ...defaultKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Scenario text' }),
      EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
        if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
        const splices: Splice[] = [];
        changes.iterChanges((from, to, _from, _to, insert) => splices.push({ from, to, insert: insert.toString() }));
        listener.typed(splices);
      }),
    ];
    this.view = new EditorView({ extensions });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  destroy(): void {
    this.view.destroy();
  }

  show(text: string): void {
    const [shown, wanted] = [this.view.state.doc.toString(), asCounted(text)];
    if (shown !== wanted)
      this.view.dispatch({ changes: difference(shown, wanted), annotations: Transaction.remote.of(true) });
  }

  mark(mistakes: Mistake[]): void {
    const { state } = this.view;
    const marks = mistakes.flatMap(({ line, reason }) => {
      if (line === undefined) return [];
      const { to, text } = state.doc.line(Math.min(line, state.doc.lines));
      return { from: to - text.trimStart().length, to, severity: 'error' as const, message: capitalised(reason) };
    });
    const below = marks.map(({ to, message }) =>
      Decoration.widget({ widget: new Note(message), block: true, side: 1 }).range(to),
    );
    this.view.dispatch(setDiagnostics(state, marks), { effects: setNotes.of(Decoration.set(below, true)) });
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.view.focus();
  }

  private async complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
    const found = await this.listener.offers(state.doc.toString(), pos);
    if (!found || (found.from === pos && !explicit)) return null;
    const isWhole = (typed: string): boolean =>
      Object.hasOwn(CONSTANTS, typed.toLowerCase()) ||
      found.offers.some(({ label, isKey }) => !isKey && label.toLowerCase() === typed.toLowerCase());
    // A word that is typed in full needs no list, which would take the Enter that follows.
    if (isWhole(state.sliceDoc(found.from, pos)) && !explicit) return null;
    const colon = state.sliceDoc(pos, pos + 1) === ':' ? '' : ': ';
    const options = found.offers.map(({ label, meaning, isKey }) => ({
      label,
      detail: meaning || undefined,
      apply: isKey ? label + colon : label,
    }));
    return { from: found.from, options, validFor: (typed) => /^[\w.*-]+$/.test(typed) && !isWhole(typed) };
  }
}

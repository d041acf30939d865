import { useComputed } from '@preact/signals';
import type { Data } from '../../scenario/edit/data.js';
import { capitalised, listed } from '../../text/names.js';
import { InputError } from '../../text/problem.js';
import type { Entry, Session } from '../state/session.js';
import { useWorkbench } from '../state/workbench.js';
import { type Control, controlsOf, fullLabel, keyOf, valueText } from './control.js';
import { controlEdit } from './edits.js';
import { typedValue } from './typed-value.js';

/** One control's end of the scenario. */
export interface Binding {
  /** What it shows: what the reader has put there, or else what the scenario says. */
  text: string;
  reason: string | undefined;
  entry: Entry | undefined;
  /** Notes what is being typed, which fades the figures until it is taken. */
  type(text: string): void;
  /** Writes it into the scenario, or says why not. */
  take(text: string, status: 'held' | 'sent', gesture?: object): void;
  write(value: Data | undefined): void;
}

/** An empty box unsets what is optional, and resets the rest. */
function emptied({ optional, reset, standard, kind, value }: Control): Data | undefined {
  if (optional) return null;
  if (reset) return reset.to;
  if (standard !== undefined || kind === 'text') return undefined;
  throw new InputError(`this needs a value. It was ${valueText(value, kind)}.`);
}

/** A new strategy clears a member's own decisions, which should not pass in silence. */
function noteCleared(session: Session, { path, seat }: Control): void {
  if (path[0] !== 'members' || path[2] !== 'strategy') return;
  const { members = [], cast } = session.outline.value ?? {};
  const cleared = controlsOf(members).filter(
    (each) => each.reset && cast?.decisions.includes(each.path[2]) && (seat === undefined || each.seat === seat),
  );
  if (cleared.length === 0) return;
  const what = listed(cleared.map((each) => `${fullLabel(each)} (${valueText(each.value, each.kind)})`));
  session.notice.value = { text: `The new strategy replaced ${what}.`, action: ['Undo that', () => session.undo()] };
}

export function useControl(control: Control): Binding {
  const { session } = useWorkbench();
  const key = keyOf(control);
  const entry = useComputed(() => session.entries.value.get(key)).value;
  const label = fullLabel(control);
  const take: Binding['take'] = (text, status, gesture) => {
    try {
      const value = text.trim() === '' ? emptied(control) : typedValue(text, control);
      session.change(session.edited(controlEdit(control, value)), gesture);
      session.enter(key, { text, status, label });
      noteCleared(session, control);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (gesture) session.retract(gesture);
      session.enter(key, { text, status: 'wrong', label, reason: capitalised(error.reason) });
    }
  };
  const { mistake } = control;
  return {
    text: entry?.text ?? mistake?.written ?? valueText(control.value, control.kind),
    reason: entry?.reason ?? (mistake && capitalised(mistake.reason)),
    entry,
    type: (text) => session.enter(key, { text, status: 'typing', label, reason: entry?.reason }),
    take,
    write: (value) => {
      session.enter(key, undefined);
      session.change(session.edited(controlEdit(control, value)));
    },
  };
}

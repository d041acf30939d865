import { InputError } from '../../text/problem.js';
import type { Session } from '../state/session.js';
import { type Control, fullLabel } from './control.js';
import { setting } from './edits.js';
import { alternativesOf, thinned } from './stops.js';

/** Adds a control's setting to `sweep` or `tune`, with those of its plausible values that the other rules allow. */
export async function addAxis(session: Session, section: 'sweep' | 'tune', control: Control): Promise<void> {
  const path = control.path.join('.');
  const all = alternativesOf(control);
  const allowed = await session.worker.ask('allowed', path, all);
  const values = thinned(all.filter((_, place) => allowed[place])).map(String);
  if (values.length < 2) throw new InputError(`the other rules allow ${fullLabel(control)} only one value.`);
  await session.changeIfSound(session.edited(setting([section, path], values)));
  if (section === 'sweep') session.look({ cell: 0, besideBase: false });
}

import { listed } from '../../text/names.js';
import type { Edit, Session } from '../state/session.js';

const MOST_NAMED = 4;

/** Removes something unless the rest of the scenario needs it, and then says what does. */
export async function removeIfUnused(session: Session, what: string, edit: Edit, focus?: string): Promise<void> {
  await session.changeIfSound(session.edited(edit), (mistakes) => {
    const users = [...new Set(mistakes.map(({ where }) => where))].slice(0, MOST_NAMED);
    return `${what} cannot be removed while ${listed(users)} ${users.length > 1 ? 'depend' : 'depends'} on it. Change that first. The scenario would have this mistake: ${mistakes[0].reason}`;
  });
  if (focus) document.getElementById(focus)?.focus();
}

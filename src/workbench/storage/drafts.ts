import { asWork, type Work } from './work.js';

/** Edits kept in the browser. Each scenario that is opened gets a draft of its own, so none replaces another. */

export interface Draft extends Work {
  id: string;
  title: string;
  /** The text that the edits began from. */
  origin: string;
  saved: number;
}

const PREFIX = 'hopesim.draft.';

/** A browser that forbids storage throws as soon as it is touched, and one that is full throws on a write. */
export function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function asDraft(json: string | null | undefined): Draft | undefined {
  const stored = Object(ifAllowed(() => JSON.parse(json ?? '')));
  const work = asWork(stored);
  const { id, title, origin, saved } = stored;
  return work && { ...work, id: String(id), title: String(title), origin: String(origin), saved: Number(saved) };
}

export class Drafts {
  constructor(private readonly storage: () => Storage) {}

  find(id: string): Draft | undefined {
    const draft = asDraft(ifAllowed(() => this.storage().getItem(PREFIX + id)));
    return draft && { ...draft, id };
  }

  /** Whether it is stored, and no other tab has changed it since. */
  holds({ id, saved }: Draft): boolean {
    return this.find(id)?.saved === saved;
  }

  /** The newest first. */
  all(): Draft[] {
    return (ifAllowed(() => Object.keys(this.storage())) ?? [])
      .flatMap((key) => (key.startsWith(PREFIX) && this.find(key.slice(PREFIX.length))) || [])
      .sort((a, b) => b.saved - a.saved);
  }

  /** Stores work in place of `last`, or beside it if another tab has changed that since. `holds` tells if it could. */
  keep(work: Omit<Draft, 'id' | 'saved'>, last?: Draft, saved = Math.max(Date.now(), (last?.saved ?? 0) + 1)): Draft {
    const id = last && this.holds(last) ? last.id : crypto.getRandomValues(new Uint32Array(2)).join('-');
    const draft = { ...work, id, saved };
    ifAllowed(() => this.storage().setItem(PREFIX + id, JSON.stringify(draft)));
    return draft;
  }

  forget(id: string): void {
    this.storage().removeItem(PREFIX + id);
  }
}

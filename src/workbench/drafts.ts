import { asWork, type Work } from './scenario-file.js';

/** Edits kept in the browser. Each scenario that is opened gets a draft of its own, so none replaces another. */

export interface Draft extends Work {
  id: string;
  title: string;
  /** The text that the edits began from. */
  origin: string;
  saved: number;
}

const PREFIX = 'hopesim.draft.';

export class Drafts {
  /** A function, because a browser that forbids storage throws as soon as it is touched. */
  constructor(private readonly storage: () => Storage) {}

  find(id: string): Draft | undefined {
    try {
      const stored = JSON.parse(this.storage().getItem(PREFIX + id) ?? '{}');
      const work = asWork(stored);
      return work && { ...work, id, title: String(stored.title), origin: stored.origin, saved: Number(stored.saved) };
    } catch {
      return undefined;
    }
  }

  /** The newest first. */
  all(): Draft[] {
    try {
      return Object.keys(this.storage())
        .flatMap((key) => (key.startsWith(PREFIX) && this.find(key.slice(PREFIX.length))) || [])
        .sort((a, b) => b.saved - a.saved);
    } catch {
      return [];
    }
  }

  /**
   * Stores work in place of `last`, or beside it if another tab has changed that since.
   * Gives undefined if the browser will not store it.
   */
  keep(work: Omit<Draft, 'id' | 'saved'>, last?: Draft): Draft | undefined {
    const ours = last && this.find(last.id)?.saved === last.saved;
    const id = ours ? last.id : crypto.getRandomValues(new Uint32Array(2)).join('-');
    const draft = { ...work, id, saved: Math.max(Date.now(), (last?.saved ?? 0) + 1) };
    try {
      this.storage().setItem(PREFIX + id, JSON.stringify(draft));
      return draft;
    } catch {
      return undefined;
    }
  }

  forget(id: string): void {
    this.storage().removeItem(PREFIX + id);
  }
}

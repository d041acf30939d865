import { InputError } from './problem.js';

/** Past this many, nothing more is looked for. */
const MOST_SOUGHT = 100;

/** Stops a search for mistakes that has found enough. */
class Enough {}

/** Each mistake that an error holds, on its own. */
export function apart(error: InputError): InputError[] {
  return error.others.length > 0 ? [new InputError(error.reason, error.place), ...error.others] : [error];
}

/** One error that holds them all. There must be one at least. */
export function together([first, ...others]: readonly InputError[]): InputError {
  return others.length > 0 ? new InputError(first.reason, first.place, others) : first;
}

/** Gathers mistakes that do not stop the checking, so that a user sees them all in one go. */
export class Mistakes {
  readonly found: InputError[] = [];

  /** Gives undefined, and notes why, if the check fails. */
  past<T>(check: () => T): T | undefined {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const each of apart(error))
        if (!this.found.some(({ message }) => message === each.message)) this.found.push(each);
      if (this.found.length >= MOST_SOUGHT) throw new Enough();
      return undefined;
    }
  }

  /** Runs all of the checking, as far as it can go. */
  seek<T>(checking: () => T): T | undefined {
    try {
      return this.past(checking);
    } catch (thrown) {
      if (thrown instanceof Enough) return undefined;
      throw thrown;
    }
  }
}

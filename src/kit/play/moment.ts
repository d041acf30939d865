import { changeable } from '../../dice/hints.js';
import type { Facts, Words } from '../../formula/term.js';
import type { Someone } from './career.js';

/** Points in the rules at which a scenario's mechanics may act. One that nothing listens to costs nothing. */

/** Something that is true only at one moment, or only while one formula is asked. */
export interface Fact {
  meaning: string;
  /** By default, a whole number. */
  type?: 'whole' | 'yesNo' | 'word' | 'member';
  words?: Words;
  /** For a whole number that a mechanic may change: the least that it then comes to. */
  least?: number;
  /** Whether it is the result that `judge` is given. */
  isOutcome?: boolean;
  /** Where the career keeps it, if other variables are worked out from it and must follow each change. */
  held?: { read(career: never): number; write(career: never, value: number): void };
}

export interface MomentInfo {
  about: 'career' | 'member';
  /** When it comes, in words. */
  comes: string;
  facts?: Record<string, Fact>;
  /** The table whose rows' `do` it is for. Mechanics cannot name such a moment. */
  table?: string;
  /** The tags of further variables that it can read. */
  sees?: string[];
}

/** Facts that mechanics may change, and results, stay within this. */
export const LARGEST_FACT = 1e6;
export const ANY = -LARGEST_FACT;

export class Moment<S extends Someone = Someone, F extends Facts = Facts> {
  constructor(
    readonly name: string,
    readonly info: MomentInfo,
  ) {}

  /** The moments on either side of a roll also answer to the roll's name. */
  isCalled(name: string): boolean {
    return [name, `before ${name}`, `after ${name}`].includes(this.name);
  }

  /** Gives the facts, as mechanics have left them. */
  happen(subject: S, facts: F = {} as F): F {
    return this.tellAll(subject, facts, { value: 0 });
  }

  /** Gives a roll's result, as mechanics have left it. */
  judge(subject: S, facts: F, result: number): number {
    const outcome = changeable({ value: result });
    if (!subject.career.kept.plan.listeners[this.name]) return result;
    this.tellAll(subject, facts, outcome);
    return outcome.value;
  }

  private tellAll(subject: S, facts: F, outcome: { value: number }): F {
    const listeners = subject.career.kept.plan.listeners[this.name];
    if (!listeners) return facts;
    const open = changeable(facts);
    for (const listen of listeners) listen(subject, open, outcome);
    return open;
  }
}

export const MEMBER_ARRIVES = new Moment('member arrives', {
  about: 'member',
  comes: 'for each founder in seat order, once all are made; for newcomers, once every seat is filled',
});
export const CAREER_STARTS = new Moment('career starts', { about: 'career', comes: 'after the founders have arrived' });
export const SESSION_STARTS = new Moment('session starts', { about: 'career', comes: "before a session's first step" });
export const SESSION_ENDS = new Moment('session ends', {
  about: 'career',
  comes: 'after a session is played, unless it has ended the career, and before anyone leaves',
});
export const CAREER_ENDS = new Moment('career ends', { about: 'career', comes: 'last of all, however it ended' });

import type { Findings, WordCheck } from '../formula/check.js';
import { type Checked, checkFormula } from '../formula/formula.js';
import type { Variables } from '../formula/scope.js';
import type { Blueprint } from '../kit/assemble.js';
import { type Declarations, declareState } from '../kit/declarations.js';
import type { Moment } from '../kit/play/moment.js';
import { count, counts, decimal } from '../kit/play/state.js';
import type { Mistakes } from '../text/mistakes.js';
import type { NamedCounter } from './counters.js';
import { blamingAt, type Written } from './mechanic.js';
import { forgetOccasions } from './play/values.js';

/** A game's declarations, while a scenario's additions are being made to them. */

/** Some actions that run only sometimes. */
export interface Branch {
  key: string;
  mechanic: string;
  /** As a reader would find it: the moment, and the test that leads to it. */
  moment: string;
  when: string;
  /** The branch that it lies within. */
  outer?: Branch;
}

/** One action that changes a counter. */
export interface Move {
  counter: string;
  moment: string;
  action: string;
  up: string;
  down: string;
  isFraction: boolean;
}

/** Something that an action changes: a variable, a fact, or `end`. */
export interface Effect {
  /** The mechanic's name, or the table's. */
  author: string;
  moment: Moment;
  change: string;
}

export class Extension {
  readonly counters: NamedCounter[] = [];
  readonly branches = new Map<string, Branch>();
  readonly moves = new Map<string, Move>();
  readonly effects: Effect[] = [];
  /** Quoted words that can only be checked against a variant's rules. */
  readonly words: (WordCheck & { at: string })[] = [];
  readonly warnings: Written[] = [];
  /** The counters that some action sets to 1 or 0, and those that one can give any other value. */
  readonly switched = new Set<string>();
  readonly amounts = new Set<string>();

  constructor(
    readonly blueprint: Blueprint,
    readonly declarations: Declarations,
    /** A part that has one is left out, and the game is then made only so that the checks can go on. */
    readonly mistakes: Mistakes,
  ) {}

  /** Whether a counter stands for a yes or no. This is known once every action is built. */
  isFlag({ key, start, isAmount }: NamedCounter): boolean {
    return this.switched.has(key) && !this.amounts.has(key) && !isAmount && (start === 0 || start === 1);
  }

  /** State that no formula can name. Asking for it again gives the same. */
  hidden(name: string, isFraction = false): string {
    const key = `#${name}`;
    if (!(key in this.declarations.state.career))
      declareState(this.declarations, 'career', { [key]: isFraction ? decimal() : count() });
    return key;
  }

  /** A count for each seat, which starts again with every session. */
  occasions(name: string): string {
    const { declarations, blueprint } = this;
    const key = `#occasions of ${name}`;
    if (key in declarations.state.career) return key;
    declareState(declarations, 'career', { [key]: counts(() => blueprint.seats?.[1] ?? blueprint.cast?.length ?? 1) });
    declarations.openers.push(forgetOccasions(key));
    return key;
  }

  /** `use` turns the checked formula into what is wanted. Any mistake is blamed on where it was written. */
  formula<T>(
    { text, at }: Written,
    variables: Variables<never>,
    stream: string,
    use: (checked: Checked) => T,
    onRoll?: Findings['onRoll'],
  ): T {
    return blamingAt(at, () => {
      const checked = checkFormula(text, variables, stream, 'name', at, onRoll);
      const made = use(checked);
      this.words.push(...checked.findings.words.map((check) => ({ ...check, at })));
      return made;
    });
  }
}

import type { Layout } from '../layout.js';
import { type Routine, type Step, temp } from '../steps.js';
import { WHOLE } from '../types.js';
import { Calls } from './calls.js';
import { Code } from './code.js';
import { Expressions } from './expressions.js';
import { Fields } from './fields.js';
import { Operators } from './operators.js';
import { Remembered } from './remembered.js';
import { Speculation } from './speculation.js';
import { Statements } from './statements.js';
import { type Computed, computed, known, NO_WAY_ON, UNDEFINED } from './values.js';

/** How often the code in hand will run, which decides what is worth writing out more than once. */
export interface Context {
  /** How many times it is being written out. */
  copies: number;
  /** Whether it runs many times in a career. */
  isLooped: boolean;
  /** Whether it is written out more than once, and reached only sometimes. */
  isCopiedBranch: boolean;
  isSeldom: boolean;
}

export const ONCE: Context = { copies: 1, isLooped: false, isCopiedBranch: false, isSeldom: false };

/**
 * Runs the rules once, ahead of play. Whatever is known by then, such as which function a name means or how many
 * seats there are, is simply used. Whatever is not becomes steps.
 */
export class Specialiser {
  readonly code: Code;
  readonly operators: Operators;
  readonly fields: Fields;
  readonly remembered: Remembered;
  readonly speculation: Speculation;
  readonly expressions = new Expressions(this);
  readonly statements = new Statements(this);
  readonly calls = new Calls(this);
  context = ONCE;

  constructor(layout: Layout) {
    this.code = new Code(layout);
    this.operators = new Operators(this.code);
    this.fields = new Fields(this.code, this.operators);
    this.remembered = new Remembered(this.code);
    this.speculation = new Speculation(this.code);
  }

  /** Writes one way through the code, and gives whether play goes on after it. `work` gives false if it does not. */
  way(steps: Step[], work: (steps: Step[]) => unknown): boolean {
    try {
      return this.code.into(steps, () => work(steps)) !== false;
    } catch (error) {
      if (error !== NO_WAY_ON) throw error;
      return false;
    }
  }

  branch(test: Computed, sides: ((steps: Step[]) => unknown)[]): boolean {
    const [yes, no]: Step[][] = [[], []];
    this.code.add({ kind: 'if', test: test.operand, yes, no, predictable: test.steady });
    const { copies, isLooped, isSeldom } = this.context;
    const sometimes = { copies, isLooped, isCopiedBranch: copies > 1, isSeldom };
    const yesGoesOn = this.within(
      test.isSeldom ? { ...sometimes, isSeldom: true } : test.isLikely ? this.context : sometimes,
      () => this.way(yes, sides[0]),
    );
    return this.within(sometimes, () => this.way(no, sides[1])) || yesGoesOn;
  }

  within<T>(context: Context, work: () => T): T {
    const outer = this.context;
    this.context = context;
    try {
      return work();
    } finally {
      this.context = outer;
    }
  }
}

/** The program's functions. The first is `entry(root, number)`, for the layout's root and any whole number. */
export function specialise(entry: unknown, layout: Layout): Routine[] {
  const all = new Specialiser(layout);
  const main: Routine = { name: 'play', params: [temp('i32')], body: [] };
  const args = [known(layout.survey.root), computed(WHOLE, main.params[0], -(2 ** 31), 2 ** 31 - 1)];
  all.way(main.body, () => void all.calls.call(known(entry), UNDEFINED, args));
  all.remembered.addTables();
  return [main, ...all.calls.routines];
}

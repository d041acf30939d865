import { marksOf } from '../../dice/hints.js';
import { CompileError, type Statement } from '../form.js';
import { type Label, label, type Step } from '../steps.js';
import { isObject } from '../survey.js';
import { type Type, WHOLE } from '../types.js';
import type { Way } from './code.js';
import { Widened } from './expressions.js';
import type { Specialiser } from './specialiser.js';
import { type Computed, known, madeList, NO_WAY_ON, type Scope, type Value } from './values.js';

/** Specialises statements. Each gives whether play can go on to the next. */

/** One call of a function. */
export interface Frame {
  file: string;
  scope: Scope;
  /** Each way out of it, to which the jump is added once their values are merged. */
  returns: Way[];
  blocks: Map<string, Exit> | undefined;
}

export interface Exit {
  label: Label;
  isTaken: boolean;
}

/** A loop is written out, once for each item, while that makes no more copies of its body than this. */
const MOST_COPIES = 64;
const LONGEST_UNROLLED = 16;

function holdsFunctions(list: Value): boolean {
  const first = list.kind === 'known' ? (list.value as unknown[])[0] : undefined;
  return [first, ...(isObject(first) ? Object.values(first) : [])].some((part) => typeof part === 'function');
}

/** Either play cannot go on past this statement, or the error is passed up with its line. */
function stopped(error: unknown, { line }: Statement, { file }: Frame): false {
  if (error === NO_WAY_ON) return false;
  if (error instanceof CompileError) error.passing(file, line);
  throw error;
}

export class Statements {
  constructor(private readonly all: Specialiser) {}

  run(statements: readonly Statement[], frame: Frame, from = 0): boolean {
    let at = from;
    try {
      for (; at < statements.length; at++) {
        const statement = statements[at];
        if (statement.kind === 'let' && statement.changes) break;
        if (!this.statement(statement, frame)) return false;
      }
    } catch (error) {
      return stopped(error, statements[at], frame);
    }
    const next = statements[at];
    return next?.kind !== 'let' || this.withVariable(next, frame, () => this.run(statements, frame, at + 1));
  }

  private withVariable(statement: Statement & { kind: 'let' }, frame: Frame, rest: () => boolean): boolean {
    const { code, expressions } = this.all;
    let start: { value: Value; type: Type };
    try {
      const value = expressions.value(statement.value, frame.scope);
      start = { value, type: code.typeOf(value) };
    } catch (error) {
      return stopped(error, statement, frame);
    }
    for (let { type } = start; ; ) {
      const undo = this.checkpoint(frame);
      const variable = code.variable(statement.name.replace(/#.*/, ''), type);
      frame.scope.names.set(statement.name, variable);
      code.write(variable, start.value);
      try {
        return rest();
      } catch (error) {
        if (!(error instanceof Widened && error.variable === variable)) throw error;
        undo();
        type = error.type;
      } finally {
        variable.isSettled = true;
      }
    }
  }

  private checkpoint({ returns }: Frame): () => void {
    const { steps } = this.all.code;
    const lengths = [steps.length, returns.length];
    return () => {
      [steps.length, returns.length] = lengths;
    };
  }

  private statement(statement: Statement, frame: Frame): boolean {
    const { code, expressions } = this.all;
    const { scope } = frame;
    switch (statement.kind) {
      case 'let':
        scope.names.set(statement.name, expressions.value(statement.value, scope));
        return true;
      case 'do':
        expressions.effect(statement.value, scope);
        return true;
      case 'if': {
        const test = expressions.test(statement.test, scope);
        if (test.kind === 'known') return this.run(test.value ? statement.yes : statement.no, frame);
        const sides = [statement.yes, statement.no].map((side) => () => this.run(side, frame));
        return this.all.branch(test as Computed, sides);
      }
      case 'loop':
        this.loop(() => this.run(statement.body, frame));
        return false;
      case 'each': {
        const list = expressions.value(statement.list, scope);
        const numbered = list.kind === 'made' ? list.entriesOf : undefined;
        return this.each(numbered ?? list, frame, (item, index) => {
          scope.names.set(statement.name, numbered ? madeList([index, item]) : item);
          return this.run(statement.body, frame);
        });
      }
      case 'block':
        return this.block((exit) => {
          frame.blocks ??= new Map();
          frame.blocks.set(statement.label, exit);
          return this.run(statement.body, frame);
        });
      case 'jump':
        return this.leave(frame.blocks?.get(statement.label) as Exit);
      case 'return': {
        const value = expressions.value(statement.value, scope);
        frame.returns.push({ steps: code.steps, value });
        return false;
      }
      case 'throw':
        code.add({ kind: 'trap' });
        return false;
    }
  }

  block(work: (exit: Exit) => boolean): boolean {
    const { code } = this.all;
    const exit = { label: label(), isTaken: false };
    const body: Step[] = [];
    code.add({ kind: 'block', label: exit.label, body });
    return code.into(body, () => work(exit)) || exit.isTaken;
  }

  leave(exit: Exit): false {
    exit.isTaken = true;
    this.all.code.add({ kind: 'jump', label: exit.label });
    return false;
  }

  private loop(work: () => boolean): void {
    const { code } = this.all;
    const [start, body] = [label(), [] as Step[]];
    code.add({ kind: 'loop', label: start, body });
    this.all.within({ ...this.all.context, isLooped: true }, () =>
      code.into(body, () => work() && code.add({ kind: 'jump', label: start })),
    );
  }

  private each(list: Value, frame: Frame, body: (item: Value, index: Value) => boolean): boolean {
    const { all } = this;
    const count = all.fields.itemCount(list);
    if (count === undefined) return this.counted(list, body);
    const { context } = all;
    const copies = context.copies * Math.max(1, count);
    const isOfState = list.kind === 'known' && marksOf(Object((list.value as object[])[0]))?.isState === true;
    const isWorthCopying = isOfState ? context.isLooped && copies <= MOST_COPIES : count <= LONGEST_UNROLLED;
    if (count > 1 && list.kind !== 'made' && !isWorthCopying && !holdsFunctions(list)) {
      const undo = this.checkpoint(frame);
      try {
        return this.counted(list, body, context.isLooped);
      } catch (error) {
        // Items that differ in more than their numbers can still be taken one at a time.
        if (!(error instanceof CompileError)) throw error;
        undo();
      }
    }
    return all.within({ ...context, copies: isOfState ? copies : context.copies }, () => {
      for (let index = 0; index < count; index++)
        if (!body(all.expressions.get(list, known(index)), known(index))) return false;
      return true;
    });
  }

  /** Goes through an array, or anything else with a `length` and an `at`. */
  private counted(list: Value, body: (item: Value, index: Value) => boolean, isLooped = true): boolean {
    const { code, operators, expressions, calls } = this.all;
    const at = expressions.get(list, known('at'));
    const isArray = at.kind === 'known' && [Array.prototype.at, Int32Array.prototype.at].includes(at.value as never);
    const counter = code.variable('index', WHOLE);
    code.write(counter, known(0));
    return this.block((exit) => {
      this.loop(() => {
        const length = operators.number(expressions.get(list, known('length')));
        const index = code.read(counter) as Computed;
        this.all.branch(operators.binary('>=', index, length) as Computed, [() => this.leave(exit), () => true]);
        code.write(counter, operators.binary('+', index, known(1)));
        const within = { ...index, low: 0, high: length.high - 1 };
        const item = isArray ? expressions.get(list, within) : calls.call(at, list, [within]);
        return this.all.within({ ...this.all.context, isLooped }, () => body(item, within));
      });
      return false;
    });
  }
}

import {
  asFraction,
  changeable,
  harmlessly,
  inCase,
  isCompiled,
  rarely,
  stop,
  tabled,
  untilStopped,
} from '../../dice/hints.js';
import { CompileError, type FunctionForm, sourceOf, TooLarge } from '../form.js';
import { label, nextId, type Routine, temp } from '../steps.js';
import { isObject } from '../survey.js';
import { machineOf, type Type, YES_NO } from '../types.js';
import { ARRAY_METHODS } from './array-methods.js';
import type { Way } from './code.js';
import { MATHS } from './maths.js';
import { LEAST_STEPS } from './remembered.js';
import type { Specialiser } from './specialiser.js';
import type { Exit } from './statements.js';
import {
  type Closure,
  computed,
  known,
  type Made,
  madeList,
  NO_WAY_ON,
  type Scope,
  UNDEFINED,
  type Value,
} from './values.js';

/** Follows calls. Nearly all are written out in place, as Node 20 does not inline WebAssembly. */

/** A call that is made only sometimes, in a loop that is written out, is shared by all its copies above this size. */
const LARGEST_COPIED = 120;
/** Code that is seldom reached is shared above this size. */
const LARGEST_SELDOM = 50;
const DEEPEST = 150;
const LONGEST_TABLE = 256;

/** A function of the program, and what a call of it gives. */
interface Shared {
  routine: Routine;
  result: Value;
}

export class Calls {
  readonly routines: Routine[] = [];
  private readonly closures = new Map<unknown, Closure>();
  /** By function and arguments. False for one that has to be written out in place. */
  private readonly shared = new Map<string, Shared | false>();
  private readonly small = new Set<FunctionForm>();
  private readonly ids = new Map<unknown, number>();
  private stopAt: Exit | undefined;
  private depth = 0;

  constructor(private readonly all: Specialiser) {}

  call(target: Value, self: Value, args: Value[]): Value {
    if (target.kind === 'closure') return this.inline(target, self, args);
    if (target.kind !== 'known' || typeof target.value !== 'function') {
      throw new CompileError('the function to call must be known before play.');
    }
    const { value: callee } = target;
    const followed = this.closures.get(callee);
    const builtIn = followed ? undefined : this.builtIn(callee, self, args);
    if (builtIn) return builtIn;
    const closure = followed ?? this.closureOf(callee);
    const mayShare = (this.all.context.isSeldom || this.all.context.isCopiedBranch) && !this.small.has(closure.form);
    return mayShare ? this.shareIfLarge(closure, self, args) : this.inline(closure, self, args);
  }

  private closureOf(callee: { name: string }): Closure {
    const source = sourceOf(callee);
    if (!source) throw new CompileError(`the compiler cannot follow a call of ${callee.name || 'this function'}.`);
    const names: Scope['names'] = new Map();
    for (const name in source.captured) names.set(name, known(source.captured[name]));
    const closure: Closure = { kind: 'closure', form: source.form, scope: { names } };
    this.closures.set(callee, closure);
    return closure;
  }

  private builtIn(callee: unknown, self: Value, args: Value[]): Value | undefined {
    const { operators, expressions, fields, statements } = this.all;
    const maths = MATHS.get(callee);
    if (maths) {
      const values = args.flatMap((arg) => (arg.kind === 'known' ? [arg.value] : []));
      if (values.length === args.length && callee !== asFraction)
        return known(Reflect.apply(callee as () => 0, undefined, values));
      return maths(
        this.all,
        args.map((arg) => operators.number(arg)),
      );
    }
    const method = ARRAY_METHODS.get(callee);
    if (method?.length === args.length + 1) return this.call(known(method), UNDEFINED, [self, ...args]);
    const count = callee === Array.prototype.map ? fields.itemCount(self) : undefined;
    if (count !== undefined) {
      const mapped = (index: number): Value =>
        this.call(args[0], UNDEFINED, [expressions.get(self, known(index)), known(index)]);
      return madeList(Array.from({ length: count }, (_, index) => mapped(index)));
    }
    if (callee === Array.prototype.at && args[0].kind === 'known' && (args[0].value as number) >= 0)
      return expressions.get(self, args[0]);
    if (callee === Array.prototype.entries) return { kind: 'made', isList: false, parts: new Map(), entriesOf: self };
    if (callee === isCompiled) return known(true);
    if (callee === rarely) return this.rarely(args[0]);
    if (callee === harmlessly) return this.all.speculation.trust(() => this.rarely(args[0]));
    if (callee === inCase)
      return this.all.speculation.attempt(() => this.stopping(undefined, () => this.call(args[0], UNDEFINED, [])));
    if (callee === tabled) return this.tabled(args);
    if (callee === Boolean) return operators.truth(args[0]);
    if (callee === changeable) return this.changeable(args[0] as Made);
    if (callee === stop) {
      if (!this.stopAt) throw new CompileError('play cannot be stopped from here.');
      statements.leave(this.stopAt);
      throw NO_WAY_ON;
    }
    return callee === untilStopped ? this.untilStopped(args[0]) : undefined;
  }

  /** Work that cannot stop gives a known answer, so that a caller which would pass the stop on may still be shared. */
  private untilStopped(work: Value): Value {
    const { code, statements } = this.all;
    const hasStopped = code.variable('hasStopped', YES_NO);
    let canStop = false;
    code.write(hasStopped, known(true));
    const goesOn = statements.block((exit) => {
      const finishes = this.stopping(exit, () => this.all.way(code.steps, () => void this.call(work, UNDEFINED, [])));
      if (finishes) code.write(hasStopped, known(false));
      canStop = exit.isTaken;
      return finishes;
    });
    if (!goesOn) throw NO_WAY_ON;
    return canStop ? code.read(hasStopped) : known(false);
  }

  private rarely(work: Value): Value {
    return this.all.within({ ...this.all.context, isSeldom: true }, () => this.call(work, UNDEFINED, []));
  }

  private tabled([work, fixed, place]: Value[]): Value {
    if (work.kind === 'known' && fixed.kind === 'known' && place.kind === 'known')
      return known(Reflect.apply(work.value as () => 0, undefined, [fixed.value, place.value]));
    const { low, high, type } = this.all.operators.number(place);
    if (work.kind !== 'known' || fixed.kind !== 'known' || type.kind !== 'whole' || low < 0 || high >= LONGEST_TABLE)
      return this.call(work, UNDEFINED, [fixed, place]);
    const answerAt = (at: number): number => (work.value as Parameters<typeof tabled>[0])(fixed.value as number, at);
    return this.all.expressions.get(known(Int32Array.from({ length: high + 1 }, (_, at) => answerAt(at))), place);
  }

  private stopping<T>(exit: Exit | undefined, work: () => T): T {
    const outer = this.stopAt;
    this.stopAt = exit;
    try {
      return work();
    } finally {
      this.stopAt = outer;
    }
  }

  private changeable({ isList, parts }: Made): Made {
    const { code } = this.all;
    const made: Made = { kind: 'made', isList, parts: new Map(parts) };
    for (const [name, part] of parts) {
      const isPlain =
        part.kind === 'known'
          ? ['number', 'boolean', ...(isList ? ['string'] : [])].includes(typeof part.value)
          : part.kind === 'computed';
      if (!isPlain || (isList && name === 'length')) continue;
      const type = code.typeOf(part as Value);
      const variable = code.variable(name, type.kind === 'fraction' ? { kind: 'fraction' } : type);
      code.write(variable, part as Value);
      made.parts.set(name, variable);
    }
    return made;
  }

  private inline({ form, scope }: Closure, self: Value, args: Value[]): Value {
    const { code, statements } = this.all;
    const names: Scope['names'] = new Map();
    for (let at = 0; at < form.params.length; at++) names.set(form.params[at], args[at] ?? UNDEFINED);
    // Only an arrow has no name, and it has no `this` of its own.
    if (form.name) names.set('this', self);
    const returns: Way[] = [];
    const { steps, written, stores } = code;
    const from = steps.length;
    const firstId = nextId();
    if (++this.depth > DEEPEST) throw new TooLarge('calls are nested too deeply');
    try {
      if (statements.run(form.body, { file: form.file, scope: { names, outer: scope }, returns, blocks: undefined }))
        returns.push({ steps, value: UNDEFINED });
    } finally {
      this.depth--;
    }
    if (returns.length === 0) throw NO_WAY_ON;
    const value = returns.length === 1 && returns[0].steps === steps ? returns[0].value : this.rejoin(returns, from);
    const { isLooped, isSeldom } = this.all.context;
    const mayBeWorthIt = isLooped && !isSeldom && code.stores === stores && code.written - written > LEAST_STEPS;
    return mayBeWorthIt ? this.all.remembered.offer(from, firstId, args, value) : value;
  }

  /** Puts a call's steps in a block, to whose end each early return jumps. Gives what the call does. */
  private rejoin(returns: Way[], from: number): Value {
    const { code } = this.all;
    const block = { kind: 'block' as const, label: label(), body: code.steps.splice(from) };
    const ways = returns.map((way) => (way.steps === code.steps ? { steps: block.body, value: way.value } : way));
    code.steps.push(block);
    const value = code.merge(ways);
    for (const { steps } of ways) if (steps !== block.body) steps.push({ kind: 'jump', label: block.label });
    return value;
  }

  private shareIfLarge(closure: Closure, self: Value, args: Value[]): Value {
    const { code } = this.all;
    const all = [self, ...args];
    if (all.some(({ kind }) => kind === 'made' || kind === 'closure')) return this.inline(closure, self, args);
    const passed = all.map((arg) => this.passedAs(arg));
    const idOf = (thing: unknown): number => this.ids.get(thing) ?? this.ids.set(thing, this.ids.size).size - 1;
    const key = `${idOf(closure)} ${passed.map((type, at) => (type ? JSON.stringify({ ...type, family: type.kind === 'object' && idOf(type.family) }) : idOf((all[at] as { value: unknown }).value)))}`;
    if (!this.shared.has(key)) this.shared.set(key, this.share(closure, all, passed));
    const shared = this.shared.get(key);
    if (!shared) return this.inline(closure, self, args);
    const operands = passed.flatMap((type, at) => (type ? [code.operand(all[at], type)] : []));
    const { routine, result } = shared;
    const operand = routine.result && temp(routine.result.machine);
    code.add({ kind: 'call', routine, args: operands, result: operand });
    return result.kind === 'computed' && operand ? computed(result.type, operand, result.low, result.high) : result;
  }

  /** The type in which an argument is passed. One that is the same for every copy of the call is compiled in. */
  private passedAs(arg: Value): Type | undefined {
    if (arg.kind !== 'known') return this.all.code.typeOf(arg);
    const isPlain = typeof arg.value === 'number' || typeof arg.value === 'boolean';
    if (isPlain && this.all.context.isSeldom) return this.all.code.typeOf(arg);
    const family = isObject(arg.value) ? this.all.code.layout.survey.find(arg.value).family : undefined;
    return family?.isState && family.members.length > 1 ? { kind: 'object', family } : undefined;
  }

  private share(closure: Closure, all: Value[], passed: (Type | undefined)[]): Shared | false {
    const { code } = this.all;
    const routine: Routine = { name: closure.form.name || 'function', params: [], body: [] };
    const [self, ...args] = passed.map((type, at) => {
      if (!type) return all[at];
      routine.params.push(temp(machineOf(type)));
      return computed(
        type,
        routine.params[routine.params.length - 1],
        ...(type.kind === 'fraction' ? [-Infinity, Infinity] : []),
      );
    });
    const before = code.written;
    try {
      const work = (): Value =>
        this.all.within({ copies: 1, isLooped: true, isCopiedBranch: false, isSeldom: false }, () =>
          this.inline(closure, self, args),
        );
      const result = this.stopping(undefined, () => code.into(routine.body, work));
      const isSmall = code.written - before <= (this.all.context.isSeldom ? LARGEST_SELDOM : LARGEST_COPIED);
      if (isSmall) this.small.add(closure.form);
      if (isSmall || result.kind === 'made' || result.kind === 'closure') return false;
      if (result.kind === 'computed') routine.result = result.operand;
      this.routines.push(routine);
      return { routine, result };
    } catch (error) {
      // It may need to know whom it is about, or it may stop play, or it may always throw.
      if (error instanceof CompileError || error === NO_WAY_ON) return false;
      throw error;
    }
  }
}

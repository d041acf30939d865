import {
  type Branch,
  type Compute,
  constant,
  nextId,
  type Operand,
  type Place,
  type Routine,
  type Step,
  type Temp,
  temp,
} from '../steps.js';
import { folded, type MakerOf, plainTest, scaledEarly } from './fold.js';
import { Memory, type Stretch } from './memory.js';

/** Uses a value that is already in hand in place of loading or computing it again, and drops stores that are overwritten. */

/** A temp may be used thousands of times, and only so many of those are looked back on. */
const MOST_COMPARED = 32;

const leaves = (steps: Step[]): boolean => steps.at(-1)?.kind === 'jump' || steps.at(-1)?.kind === 'trap';

const areSame = (a: Operand, b: Operand): boolean =>
  a === b || (a.id === undefined && b.id === undefined && a.machine === b.machine && Object.is(a.constant, b.constant));
const areAllSame = (some: Operand[], others: Operand[]): boolean => some.every((one, at) => areSame(one, others[at]));

interface Use {
  step: Compute;
  stretch: Stretch;
  earlier: Use | undefined;
}

/** No temp has the id 0, so all constants share that place. */
const placeOf = ({ id }: Operand): number => id ?? 0;
const forEachTemp = <T>(): (T | undefined)[] => new Array(nextId());

class Reuse {
  private readonly replacements = forEachTemp<Operand>();
  private readonly makers = forEachTemp<Compute>();
  /** Which way each went as a test, to have come here. */
  private readonly ways = forEachTemp<{ isYes: boolean; stretch: Stretch }>();
  /** What was last computed with each as the first temp. */
  private readonly uses = forEachTemp<Use>();
  private readonly makerOf: MakerOf = (operand) => this.makers[placeOf(operand)];
  private memory = new Memory();

  improve(routine: Routine): void {
    this.memory = new Memory();
    routine.body = this.stretch(routine.body);
    routine.result &&= this.operand(routine.result);
  }

  private operand(operand: Operand): Operand {
    return this.replacements[placeOf(operand)] ?? operand;
  }

  /** `passed` is a test whose way is known throughout the steps. */
  private stretch(steps: Step[], passed?: Operand, isYes = false): Step[] {
    if (steps.length === 0) return steps;
    const stretch: Stretch = { isOpen: true, kept: [], overwritten: 0 };
    if (passed) this.ways[placeOf(passed)] = { isYes, stretch };
    this.follow(steps, stretch);
    stretch.isOpen = false;
    return stretch.overwritten > 0 ? stretch.kept.filter((step) => !this.memory.overwritten.has(step)) : stretch.kept;
  }

  /** A test, or its way if that is known. */
  private tested(given: Operand): Operand {
    if (given.id === undefined) return given;
    const { test, isReversed } = plainTest(given, this.makerOf);
    const way = test.id === undefined ? undefined : this.ways[test.id];
    return way?.stretch.isOpen ? constant('i32', Number(way.isYes !== isReversed)) : given;
  }

  /** An `if` whose test turns out to be known gives way to one of its sides. */
  private follow(steps: Step[], stretch: Stretch): void {
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at];
      const way = step.kind === 'if' ? this.tested(this.operand(step.test)).constant : undefined;
      if (step.kind === 'if' && way !== undefined) this.follow(way === 0 ? step.no : step.yes, stretch);
      else if (this.isNeeded(step, stretch)) stretch.kept.push(step);
    }
  }

  private isNeeded(step: Step, stretch: Stretch): boolean {
    const { memory } = this;
    switch (step.kind) {
      case 'compute':
        this.replaceAll(step.args);
        return !this.replace(step.result, this.computed(step, stretch));
      case 'load':
        step.place = this.place(step.place);
        return !this.replace(step.result, memory.load(step, stretch));
      case 'store':
        step.place = this.place(step.place);
        step.value = this.operand(step.value);
        return memory.store(step, stretch);
      case 'if':
        this.branch(step, stretch);
        break;
      case 'loop':
      case 'block':
        if (step.kind === 'loop') memory.enterLoop(step.body);
        step.body = this.stretch(step.body);
        memory.close(step.label);
        break;
      case 'call':
        this.replaceAll(step.args);
        memory.call(step.routine);
        break;
      case 'jump':
        memory.jump(step.label);
    }
    return true;
  }

  private replace(result: Temp, replacement: Operand | undefined): boolean {
    if (replacement) this.replacements[result.id] = replacement;
    return replacement !== undefined;
  }

  private replaceAll(operands: Operand[]): void {
    for (let at = 0; at < operands.length; at++) operands[at] = this.operand(operands[at]);
  }

  private place(place: Place): Place {
    const address = place.address && this.operand(place.address);
    return address === place.address ? place : { region: place.region, offset: place.offset, address };
  }

  /** The step's result, if that is in hand already. */
  private computed(step: Compute, stretch: Stretch): Operand | undefined {
    if (step.op === 'select') step.args[2] = this.tested(step.args[2]);
    const plain =
      folded(step, this.makerOf) ??
      scaledEarly(step, this.makerOf, (op, ...args) => {
        const result = temp('i32');
        this.follow([{ kind: 'compute', op, args, result }], stretch);
        return this.operand(result);
      });
    if (plain) return plain;
    const { op, args } = step;
    const place = placeOf(args[0].id !== undefined ? args[0] : args[args.length - 1]);
    let last = this.uses[place];
    // Stretches nest, so those that have ended are the last.
    while (last && !last.stretch.isOpen) last = last.earlier;
    this.uses[place] = last;
    for (let use = last, left = MOST_COMPARED; use && left > 0; use = use.earlier, left--)
      if (use.step.op === op && areAllSame(use.step.args, args)) return use.step.result;
    this.uses[place] = { step, stretch, earlier: last };
    this.makers[step.result.id] = step;
    return undefined;
  }

  private branch(step: Branch, stretch: Stretch): void {
    const { test, isReversed } = plainTest(this.operand(step.test), this.makerOf);
    const { yes, no } = step;
    step.test = test;
    step.yes = this.stretch(isReversed ? no : yes, test, true);
    step.no = this.stretch(isReversed ? yes : no, test, false);
    if (leaves(step.yes) || leaves(step.no)) this.ways[placeOf(test)] = { isYes: leaves(step.no), stretch };
  }
}

export function reuse(...routines: Routine[]): void {
  const pass = new Reuse();
  for (const routine of routines) pass.improve(routine);
}

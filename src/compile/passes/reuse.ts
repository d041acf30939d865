import {
  type Branch,
  type Compute,
  constant,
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

/** What has been learnt of a temp. */
interface Notes {
  /** What stands for it. */
  replacement: Operand | undefined;
  maker: Compute | undefined;
  /** Which way it went as a test, to have come here. */
  way: { isYes: boolean; stretch: Stretch } | undefined;
  /** What has been computed with it as the first temp. */
  uses: { step: Compute; stretch: Stretch }[];
}

class Reuse {
  private readonly notes = new Map<number | undefined, Notes>();
  private readonly makerOf: MakerOf = ({ id }) => (id === undefined ? undefined : this.notes.get(id)?.maker);
  private readonly memory = new Memory();

  operand(operand: Operand): Operand {
    return (operand.id !== undefined && this.notes.get(operand.id)?.replacement) || operand;
  }

  /** All constants share one set of notes. */
  private notesOf({ id }: Operand): Notes {
    let notes = this.notes.get(id);
    if (!notes) {
      notes = { replacement: undefined, maker: undefined, way: undefined, uses: [] };
      this.notes.set(id, notes);
    }
    return notes;
  }

  /** `passed` is a test whose way is known throughout the steps. */
  stretch(steps: Step[], passed?: Operand, isYes = false): Step[] {
    if (steps.length === 0) return steps;
    const stretch: Stretch = { isOpen: true, kept: [], overwritten: 0 };
    if (passed) this.notesOf(passed).way = { isYes, stretch };
    this.follow(steps, stretch);
    stretch.isOpen = false;
    return stretch.overwritten > 0 ? stretch.kept.filter((step) => !this.memory.overwritten.has(step)) : stretch.kept;
  }

  /** A test, or its way if that is known. */
  private tested(given: Operand): Operand {
    if (given.id === undefined) return given;
    const { test, isReversed } = plainTest(given, this.makerOf);
    const way = test.id === undefined ? undefined : this.notes.get(test.id)?.way;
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
    if (replacement) this.notesOf(result).replacement = replacement;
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
    const { uses } = this.notesOf(args[0].id !== undefined ? args[0] : args[args.length - 1]);
    // Stretches nest, so those that have ended are the last.
    while (uses.length > 0 && !uses[uses.length - 1].stretch.isOpen) uses.pop();
    for (let at = Math.max(0, uses.length - MOST_COMPARED); at < uses.length; at++) {
      const other = uses[at].step;
      if (other.op === op && other.args.every((arg, place) => areSame(arg, args[place]))) return other.result;
    }
    uses.push({ step, stretch });
    this.notesOf(step.result).maker = step;
    return undefined;
  }

  private branch(step: Branch, stretch: Stretch): void {
    const { test, isReversed } = plainTest(this.operand(step.test), this.makerOf);
    const { yes, no } = step;
    step.test = test;
    step.yes = this.stretch(isReversed ? no : yes, test, true);
    step.no = this.stretch(isReversed ? yes : no, test, false);
    if (leaves(step.yes) || leaves(step.no)) this.notesOf(test).way = { isYes: leaves(step.no), stretch };
  }
}

export function reuse(routine: Routine): void {
  const pass = new Reuse();
  routine.body = pass.stretch(routine.body);
  routine.result &&= pass.operand(routine.result);
}

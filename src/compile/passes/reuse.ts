import {
  type Branch,
  type Compute,
  constant,
  type Operand,
  type Place,
  type Region,
  type Routine,
  type Step,
  type Temp,
  visit,
} from '../steps.js';
import { folded, type MakerOf, plainTest } from './fold.js';

/** Uses a value that is already in hand in place of loading or computing it again, and drops stores that are overwritten. */

/** A stretch of steps that is entered only at its top. What is learnt in it holds only until it ends. */
interface Stretch {
  isOpen: boolean;
}

interface Fact {
  value: Operand;
  stretch: Stretch;
  place?: Place;
  /** The store that put it there, while nothing can have seen it. */
  store?: { step: Step; exits: number };
}

/** What is known of one region, at constant places and at computed ones. */
interface Contents {
  constant: Map<number, Fact>;
  computed: Map<string, Fact>;
}

const keyOf = (operand: Operand): string | number => operand.id ?? `${operand.machine}=${operand.constant}`;

const leaves = (steps: Step[]): boolean => steps.at(-1)?.kind === 'jump' || steps.at(-1)?.kind === 'trap';

const accesses = new WeakMap<Routine, Map<Region, 'load' | 'store'>>();

/** The memory that a function reads or changes, itself or through others. */
function accessesOf(routine: Routine): Map<Region, 'load' | 'store'> {
  const known = accesses.get(routine);
  if (known) return known;
  const found = new Map<Region, 'load' | 'store'>();
  const note = (kind: 'load' | 'store', region: Region): unknown =>
    found.get(region) === 'store' || found.set(region, kind);
  visit(routine.body, (step) => {
    if (step.kind === 'call') accessesOf(step.routine).forEach(note);
    if ('place' in step && step.place.region.width) note(step.kind, step.place.region);
  });
  accesses.set(routine, found);
  return found;
}

class Reuse {
  readonly dropped = new Set<Step>();
  private readonly replaced = new Map<Operand, Operand>();
  private readonly results = new Map<string, Fact>();
  private readonly makers = new Map<Operand, Compute>();
  private readonly makerOf: MakerOf = (operand) => this.makers.get(operand);
  /** Which way each test went, to have come here. */
  private readonly tests = new Map<Operand, Fact>();
  private readonly contents = new Map<Region, Contents>();
  /** Counts the ways out that have been passed, beyond any of which a store could be seen. */
  private exits = 0;

  operand(operand: Operand): Operand {
    return this.replaced.get(operand) ?? operand;
  }

  /** `passed` is a test whose way is known throughout the steps. */
  stretch(steps: Step[], passed?: Operand, way = 0): Step[] {
    const stretch = { isOpen: true };
    const kept: Step[] = [];
    if (passed) this.tests.set(passed, { value: constant('i32', way), stretch });
    this.follow(steps, stretch, kept);
    stretch.isOpen = false;
    return kept.filter((step) => !this.dropped.has(step));
  }

  /** A test, or its way if that is known. */
  private tested(given: Operand): Operand {
    const { test, isReversed } = plainTest(given, this.makerOf);
    const fact = this.tests.get(test);
    return fact?.stretch.isOpen ? constant('i32', Number((fact.value.constant === 0) === isReversed)) : given;
  }

  /** An `if` whose test turns out to be known gives way to one of its sides. */
  private follow(steps: Step[], stretch: Stretch, kept: Step[]): void {
    for (const step of steps) {
      const way = step.kind === 'if' ? this.tested(this.operand(step.test)).constant : undefined;
      if (step.kind === 'if' && way !== undefined) this.follow(way === 0 ? step.no : step.yes, stretch, kept);
      else if (this.step(step, stretch)) kept.push(step);
    }
  }

  private branch(step: Branch, stretch: Stretch): void {
    const { test, isReversed } = plainTest(this.operand(step.test), this.makerOf);
    const [yes, no] = isReversed ? [step.no, step.yes] : [step.yes, step.no];
    step.test = test;
    step.yes = this.stretch(yes, test, 1);
    step.no = this.stretch(no, test, 0);
    if (leaves(step.yes) || leaves(step.no))
      this.tests.set(test, { value: constant('i32', Number(leaves(step.no))), stretch });
  }

  /** Gives whether the step is still needed. */
  private step(step: Step, stretch: Stretch): boolean {
    if ('args' in step) step.args = step.args.map((arg) => this.operand(arg));
    if ('place' in step && step.place.address)
      step.place = { ...step.place, address: this.operand(step.place.address) };
    switch (step.kind) {
      case 'compute': {
        if (step.op === 'select') step.args[2] = this.tested(step.args[2]);
        const plain = folded(step, this.makerOf);
        if (plain) this.replaced.set(step.result, plain);
        else this.makers.set(step.result, step);
        return !plain && this.remember(this.results, `${step.op} ${step.args.map(keyOf)}`, step.result, stretch);
      }
      case 'load':
        return this.load(step.place, step.result, stretch);
      case 'store':
        step.value = this.operand(step.value);
        this.store(step, stretch);
        break;
      case 'if':
        this.branch(step, stretch);
        break;
      case 'loop':
      case 'block':
        if (step.kind === 'loop') this.enterLoop(step.body);
        step.body = this.stretch(step.body);
        break;
      case 'call':
        this.forget(step);
        break;
      case 'jump':
        this.exits++;
    }
    return true;
  }

  /** V8 would work out a value from before the loop afresh in each turn that uses it, where a load costs next to nothing. */
  private enterLoop(body: Step[]): void {
    visit(body, (inner) => this.forget(inner));
    for (const [region, { constant }] of this.contents) {
      if (region.width) for (const [offset, { value }] of constant) if (value.id !== undefined) constant.delete(offset);
    }
  }

  private remember<K>(facts: Map<K, Fact>, key: K, result: Temp, stretch: Stretch, place?: Place): boolean {
    const fact = facts.get(key);
    if (fact?.stretch.isOpen) this.replaced.set(result, fact.value);
    else facts.set(key, { value: result, stretch, place });
    return !fact?.stretch.isOpen;
  }

  private contentsOf(region: Region): Contents {
    const contents = this.contents.get(region) ?? { constant: new Map(), computed: new Map() };
    this.contents.set(region, contents);
    return contents;
  }

  private factsAt({ region, offset, address }: Place): [Map<string | number, Fact>, string | number] {
    const { constant, computed } = this.contentsOf(region);
    return address ? [computed, `${keyOf(address)} ${offset}`] : [constant, offset];
  }

  private load(place: Place, result: Temp, stretch: Stretch): boolean {
    const isLoaded = this.remember(...this.factsAt(place), result, stretch, place);
    const { constant, computed } = this.contentsOf(place.region);
    // A load at a computed place may see any store to the region, and any load may see a store at a computed place.
    const seen = place.address ? [constant, computed] : [computed];
    if (isLoaded)
      for (const facts of seen)
        for (const fact of facts.values()) if (fact.place?.address !== place.address) fact.store = undefined;
    return isLoaded;
  }

  private store(step: Step & { kind: 'store' }, stretch: Stretch): void {
    const { place, value } = step;
    const [facts, key] = this.factsAt(place);
    const last = facts.get(key);
    if (last?.stretch === stretch && last.store?.exits === this.exits) this.dropped.add(last.store.step);
    this.forget(step);
    // A byte does not give back all of what was stored in it.
    if (place.region.width !== 1) facts.set(key, { value, stretch, place, store: { step, exits: this.exits } });
  }

  private forget(step: Step): void {
    for (const [region, kind] of step.kind === 'call' ? accessesOf(step.routine) : []) {
      const contents = this.contents.get(region);
      if (kind === 'store') this.contents.delete(region);
      else if (contents && region.changes)
        for (const fact of [...contents.constant.values(), ...contents.computed.values()]) fact.store = undefined;
    }
    if (step.kind !== 'store') return;
    const { constant, computed } = this.contentsOf(step.place.region);
    const { address, offset } = step.place;
    // Other offsets from the same address are other places.
    for (const [key, fact] of computed)
      if (!address || fact.place?.address !== address || fact.place.offset === offset) computed.delete(key);
    if (address) constant.clear();
    else constant.delete(offset);
  }
}

export function reuse(routine: Routine): void {
  const pass = new Reuse();
  routine.body = pass.stretch(routine.body);
  routine.result &&= pass.operand(routine.result);
}

import { type Label, type Operand, type Place, type Region, type Routine, type Step, visit } from '../steps.js';

/** What `reuse` knows of memory and of variables, as it goes through a function's steps in order. */

/** A stretch of steps that is entered only at its top. What is learnt in it holds only until it ends. */
export interface Stretch {
  isOpen: boolean;
  kept: Step[];
  /** How many of its stores have been overwritten. */
  overwritten: number;
}

interface Fact {
  place: Place;
  value: Operand;
  stretch: Stretch;
  /** The store that put it there, while nothing can have seen it, and the ways out that had been passed by then. */
  store: Step | undefined;
  exits: number;
}

/** What is known of one region: at constant places by their offset, and at offsets from one computed address or another. */
interface Contents {
  constant: Map<number, Fact>;
  computed: Fact[];
}

/** Older facts about computed places are let go, so that a long function takes no more than its share of time. */
const MOST_COMPUTED = 32;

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
    if ((step.kind === 'load' || step.kind === 'store') && step.place.region.width) note(step.kind, step.place.region);
  });
  accesses.set(routine, found);
  return found;
}

function factAt({ constant, computed }: Contents, { offset, address }: Place): Fact | undefined {
  const fact = address
    ? computed.findLast(({ place }) => place.address === address && place.offset === offset)
    : constant.get(offset);
  return fact?.stretch.isOpen ? fact : undefined;
}

function markSeen(fact: Fact): void {
  fact.store = undefined;
}

export class Memory {
  /** The stores that nothing saw before the next. */
  readonly overwritten = new Set<Step>();
  /** Counts the ways out that have been passed, beyond any of which a store could be seen. */
  private exits = 0;
  private readonly jumps = new Map<Label, number>();
  private readonly contents = new Map<Region, Contents>();

  /** What the load would give, if that is in hand. */
  load({ place, result }: Step & { kind: 'load' }, stretch: Stretch): Operand | undefined {
    const contents = this.contentsOf(place.region);
    const fact = factAt(contents, place);
    if (fact) return fact.value;
    // A load at a computed place may see any store to the region, and any load may see a store at a computed place.
    if (place.address) contents.constant.forEach(markSeen);
    for (const other of contents.computed) if (other.place.address !== place.address) markSeen(other);
    this.note(contents, place, result, stretch);
    return undefined;
  }

  /** Gives whether the store changes anything. */
  store(step: Step & { kind: 'store' }, stretch: Stretch): boolean {
    const { place, value } = step;
    const contents = this.contentsOf(place.region);
    const last = factAt(contents, place);
    if (last?.value === value && place.region.width) return false;
    if (last?.store && last.stretch === stretch && last.exits === this.exits) {
      this.overwritten.add(last.store);
      stretch.overwritten++;
    }
    forget(contents, place);
    // One or two bytes do not give back all of what was stored in them.
    if ((place.region.width ?? 4) >= 4) this.note(contents, place, value, stretch, step);
    return true;
  }

  jump(label: Label): void {
    this.exits++;
    this.jumps.set(label, (this.jumps.get(label) ?? 0) + 1);
  }

  /** Once a block or loop has ended, the jumps within it are no way out of what is around it. */
  close(label: Label): void {
    this.exits -= this.jumps.get(label) ?? 0;
  }

  call(routine: Routine): void {
    accessesOf(routine).forEach((kind, region) => {
      const contents = this.contents.get(region);
      if (kind === 'store') this.contents.delete(region);
      else if (contents && region.changes) {
        contents.constant.forEach(markSeen);
        contents.computed.forEach(markSeen);
      }
    });
  }

  /** V8 would work out a value from before the loop afresh in each turn that uses it, where a load costs next to nothing. */
  enterLoop(body: Step[]): void {
    visit(body, (step) => {
      if (step.kind === 'call') this.call(step.routine);
      if (step.kind !== 'store') return;
      const contents = this.contents.get(step.place.region);
      if (contents) forget(contents, step.place);
    });
    this.contents.forEach(({ constant }, { width }) => {
      if (width) constant.forEach(({ value }, offset) => void (value.id !== undefined && constant.delete(offset)));
    });
  }

  private contentsOf(region: Region): Contents {
    let contents = this.contents.get(region);
    if (!contents) {
      contents = { constant: new Map(), computed: [] };
      this.contents.set(region, contents);
    }
    return contents;
  }

  private note({ constant, computed }: Contents, place: Place, value: Operand, stretch: Stretch, store?: Step): void {
    const fact = { place, value, stretch, store, exits: this.exits };
    if (!place.address) constant.set(place.offset, fact);
    else if (computed.push(fact) > MOST_COMPUTED) computed.shift();
  }
}

/** Forgets whatever a store at this place may change. Other offsets from the same address are other places. */
function forget(contents: Contents, { address, offset }: Place): void {
  if (contents.computed.length > 0)
    contents.computed = contents.computed.filter(({ place }) => place.address === address && place.offset !== offset);
  if (!address) contents.constant.delete(offset);
  else if (contents.constant.size > 0) contents.constant.clear();
}

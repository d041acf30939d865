import { TRAITS } from './mix.js';
import type { Danger } from './rulebook.js';

/** Indexes into KINDS and HARMS. */
export enum Kind {
  Simple,
  Extended,
  Accelerated,
}
export enum Harm {
  Physical,
  Mental,
  Both,
}

/** Three steps in each of two fields. */
const MOST_SPECIALISMS = 6;

/** The traits or the specialisms that bear on a task. Those already counted come first. */
export class Aids {
  /** A trait's index, or a specialism's field. */
  readonly ids: Int32Array;
  readonly bonuses: Int32Array;
  size = 0;
  counted = 0;

  constructor(most: number) {
    this.ids = new Int32Array(most);
    this.bonuses = new Int32Array(most);
  }

  clear(): void {
    this.size = 0;
    this.counted = 0;
  }

  add(id: number, bonus: number): void {
    this.ids[this.size] = id;
    this.bonuses[this.size++] = bonus;
  }

  get anyLeft(): boolean {
    return this.counted < this.size;
  }

  /** The place of the best that is not yet counted. There must be one. */
  best(): number {
    let best = this.counted;
    for (let at = best + 1; at < this.size; at++) if (this.bonuses[at] > this.bonuses[best]) best = at;
    return best;
  }

  /** Counts the one at this place, and gives its bonus. */
  count(at: number): number {
    const { ids, bonuses } = this;
    const front = this.counted++;
    const id = ids[at];
    const bonus = bonuses[at];
    ids[at] = ids[front];
    bonuses[at] = bonuses[front];
    ids[front] = id;
    bonuses[front] = bonus;
    return bonus;
  }

  sumLeft(): number {
    let sum = 0;
    for (let at = this.counted; at < this.size; at++) sum += this.bonuses[at];
    return sum;
  }
}

/** The task in hand. Each character has one, filled in afresh for every task. */
export class Task {
  /** Sought by the player, and not set by the GM. */
  side = false;
  kind = Kind.Simple;
  difficulty = 0;
  danger!: Danger;
  harm = Harm.Physical;
  field = 0;
  readonly traits = new Aids(TRAITS.length);
  readonly specialisms = new Aids(MOST_SPECIALISMS);

  total = 0;
  round = 1;
  /** Whether the total fell short before any effort. */
  wasFailing = false;
  borrowed = false;
  poolLost = 0;
  /** Wounds that arrived, refused or not. */
  wounds = 0;
  /** Counts the offers made, so that a formula's chances are fresh for each, and the same if it is asked twice. */
  occasion = 0;

  begin(side: boolean): void {
    this.side = side;
    this.traits.clear();
    this.specialisms.clear();
    this.round = 1;
    this.borrowed = false;
    this.poolLost = 0;
    this.wounds = 0;
    this.occasion = 0;
  }

  get shortfall(): number {
    return this.difficulty - this.total;
  }

  reach(): number {
    return this.traits.sumLeft() + this.specialisms.sumLeft();
  }
}

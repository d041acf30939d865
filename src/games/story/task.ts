import type { Danger } from './rulebook.js';
import { just, NO_TRAITS } from './traits.js';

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

/** The specialisms that bear on a task. Those already counted come first. */
export class Bearing {
  readonly fields = new Int32Array(MOST_SPECIALISMS);
  readonly bonuses = new Int32Array(MOST_SPECIALISMS);
  size = 0;
  counted = 0;

  add(field: number, bonus: number): void {
    this.fields[this.size] = field;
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

  bestBonus(): number {
    return this.anyLeft ? this.bonuses[this.best()] : 0;
  }

  sumLeft(): number {
    let sum = 0;
    for (let at = this.counted; at < this.size; at++) sum += this.bonuses[at];
    return sum;
  }

  /** Counts the one at this place, and gives its bonus. */
  count(at: number): number {
    const { fields, bonuses } = this;
    const front = this.counted++;
    const field = fields[at];
    const bonus = bonuses[at];
    fields[at] = fields[front];
    bonuses[at] = bonuses[front];
    fields[front] = field;
    bonuses[front] = bonus;
    return bonus;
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
  firstTrait = 0;
  /** Relevant traits that are not yet counted. */
  traitsLeft = NO_TRAITS;
  traitsCounted = 0;
  readonly specialisms = new Bearing();

  total = 0;
  round = 1;
  /** Whether the total fell short before any effort, or the task was thrown. */
  wasFailing = false;
  borrowed = false;
  poolLost = 0;
  /** Wounds that arrived, refused or not. */
  wounds = 0;
  /** Counts the offers made, so that a formula's chances are fresh for each, and the same if it is asked twice. */
  occasion = 0;

  begin(side: boolean): void {
    this.side = side;
    this.traitsCounted = 0;
    this.specialisms.size = 0;
    this.specialisms.counted = 0;
    this.round = 1;
    this.borrowed = false;
    this.poolLost = 0;
    this.wounds = 0;
    this.occasion = 0;
  }

  get shortfall(): number {
    return this.difficulty - this.total;
  }

  get anyTraitLeft(): boolean {
    return this.traitsLeft !== NO_TRAITS;
  }

  countTrait(trait: number): void {
    this.traitsLeft -= just(trait);
    this.traitsCounted++;
  }
}

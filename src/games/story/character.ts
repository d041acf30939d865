import type { Dice } from '../../dice/dice.js';
import type { Span } from '../../kit/settings.js';
import { TRAITS } from './mix.js';
import type { Narration } from './narration.js';
import type { Player } from './players.js';
import type { Rulebook } from './rulebook.js';
import { STEPS } from './rules.js';
import { Specialisms } from './specialisms.js';
import { Task } from './task.js';
import { BODY_TRAITS, bestOfSets, just, SOUL_TRAITS, sumOfSets } from './traits.js';

const NO_REALM_COUNTS = { rested: 0, exerted: 0, lost: 0, byDanger: 0, byEmptyPool: 0, refused: 0, treated: 0 };

const NO_COUNTS = {
  scenes: 0,
  setTasks: 0,
  sideTasks: 0,
  successes: 0,
  styles: 0,
  rescues: 0,
  borrowedRescues: 0,
  thrown: 0,
  givenUp: 0,
  consequences: 0,
  storyFromScenes: 0,
  storyFromStyle: 0,
  storyFromSideTasks: 0,
  storyOnTasks: 0,
  storyOnRefusals: 0,
  storyOnRemovals: 0,
  storyOnSpecialisms: 0,
  towardLegend: 0,
  legendEarned: 0,
  legendRested: 0,
  legendSpent: 0,
  tragedyTaken: 0,
  tragedyShed: 0,
  tragedyCalled: 0,
  complicationsGained: 0,
  complicationsRemoved: 0,
  learned: 0,
  narrowed: 0,
};

/** Body or Soul. */
export class Realm {
  pool = 0;
  /** Corruption or Corrosion. */
  wounds = 0;
  readonly count = { ...NO_REALM_COUNTS };

  constructor(
    readonly name: string,
    readonly woundName: string,
    readonly value: number,
  ) {}

  /** Wounds that it takes to end the character. */
  get woundsLeft(): number {
    return this.value - this.wounds;
  }

  reset(): void {
    this.pool = this.value;
    this.wounds = 0;
    Object.assign(this.count, NO_REALM_COUNTS);
  }
}

/** One seat's character. It is made once for a block, and reset for each career. */
export class Character {
  readonly traits: number[];
  /** Both are looked up by a set of traits. */
  readonly bestOf: Int32Array;
  readonly sumOf: Int32Array;
  readonly body: Realm;
  readonly soul: Realm;
  readonly description: Span;
  readonly specialisms: Specialisms;
  private readonly firstSpecialisms: Specialisms;
  /** Until death or collapse. */
  playing = true;
  complications = 0;
  story = 0;
  /** Legend points that are ready to spend. */
  legend = 0;
  tragedy = 0;
  readonly count = { ...NO_COUNTS };

  readonly task = new Task();
  /** What they are being asked to pay for, as formulas see it. */
  readonly offer = { gain: 0, price: 0, pool: 0 };

  constructor(
    readonly book: Rulebook,
    readonly player: Player,
    readonly seat: number,
    readonly dice: Dice,
    readonly tell: Narration | undefined,
  ) {
    this.traits = TRAITS.map((name) => player.traits[name]);
    this.bestOf = bestOfSets(this.traits);
    this.sumOf = sumOfSets(this.traits);
    this.body = new Realm('Body', 'Corruption', this.sumOf[BODY_TRAITS]);
    this.soul = new Realm('Soul', 'Corrosion', this.sumOf[SOUL_TRAITS]);
    this.description = player.description ?? book.rules.gm.description;
    this.specialisms = new Specialisms(book.fields.length);
    this.firstSpecialisms = new Specialisms(book.fields.length);
    for (const [field, step] of Object.entries(player.specialisms)) {
      this.firstSpecialisms.add(book.fields.indexOf(field), STEPS.indexOf(step));
    }
  }

  reset(): void {
    this.playing = true;
    this.body.reset();
    this.soul.reset();
    this.specialisms.copy(this.firstSpecialisms);
    this.complications = this.player.complications;
    this.story = this.book.rules.story.start;
    this.legend = 0;
    this.tragedy = 0;
    Object.assign(this.count, NO_COUNTS);
  }

  get dead(): boolean {
    return this.body.woundsLeft === 0;
  }

  get collapsed(): boolean {
    return this.soul.woundsLeft === 0;
  }

  get fullerRealm(): Realm {
    return this.soul.pool > this.body.pool ? this.soul : this.body;
  }

  realmOf(trait: number): Realm {
    return just(trait) & BODY_TRAITS ? this.body : this.soul;
  }
}

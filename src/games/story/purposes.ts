import type { Dice } from '../../dice/dice.js';
import { MOST_SIDE_TASKS, MOST_TASKS } from './mix.js';

/** Every draw has a purpose of its own, so a change to one rule leaves all other draws as they were. */
export enum Purpose {
  Kind,
  Difficulty,
  Rise,
  Danger,
  Harm,
  Traits,
  Field,
  Focus,
  HasSecondField,
  SecondField,
  GmSpecialism,
  Complications,
  Description,
  ChosenPool,
  Grave,
  Consequence,
  CalledIn,
  Major,
  Award,
  GmAgrees,
  Rest,
  Downtime,
  Weeks,
}

/** A scene's slots: 0 for the scene itself, then the GM's tasks, then side tasks. */
export const FIRST_SIDE_SLOT = 1 + MOST_TASKS;
const SLOTS = FIRST_SIDE_SLOT + MOST_SIDE_TASKS;
const SEATS = 16;

/** Each task of each seat is a session of the dice, so it is the same task whatever came before it. */
export function turnTo(dice: Dice, scene: number, slot: number, seat: number): void {
  dice.startSession((scene * SLOTS + slot) * SEATS + seat);
}

const FINE = 2 ** 30;

/** A chance that the GM does something. It is held as a whole number, which can be passed about unboxed. */
export class Chance {
  private readonly below: number;

  constructor(
    chance: number,
    private readonly purpose: Purpose,
  ) {
    this.below = Math.round(chance * FINE) | 0;
  }

  happens(dice: Dice, index = 0): boolean {
    return dice.pick(FINE, this.purpose, index) < this.below;
  }
}

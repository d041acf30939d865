import type { Dice } from '../../dice/dice.js';
import { Purpose } from './purposes.js';
import type { Conditions, Duty, Rulebook } from './rulebook.js';

/** What the ship faces in this task. All its officers get the same orders, and each seeks their own part in them. */
export class Orders {
  /** From 1. */
  task = 0;
  year = 0;
  duty: Duty;
  conditions: Conditions;
  unfamiliar = false;
  dilemma = false;

  constructor(private readonly book: Rulebook) {
    this.duty = book.duties[0];
    this.conditions = book.conditions[0];
  }

  draw(dice: Dice, year: number, task: number): void {
    const { book } = this;
    dice.startSession(task);
    this.year = year;
    this.task = task;
    this.duty = book.duties[dice.weighted(book.dutyWeights, Purpose.Duty, 0)];
    this.conditions = book.conditions[dice.weighted(book.conditionWeights, Purpose.Conditions, 0)];
    this.unfamiliar = dice.uniform(Purpose.Unfamiliar, 0) < book.rules.skills.unfamiliar;
    this.dilemma = dice.uniform(Purpose.Dilemma, 0) < book.rules.reputation.dilemma;
  }
}

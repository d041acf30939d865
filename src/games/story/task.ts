import { capitalised, highest, signedFigure } from '../../kit/index.js';
import type { Character, Task } from './party.js';

/** How the task in hand stands, and counting a trait or a specialism toward it. */

export type Trait = Task['traits'][number];
export type Specialism = Task['specialisms'][number];

export function shortfallOf(task: Task): number {
  return task.difficulty - task.total;
}

export function hasStyle({ career: { task }, rules }: Character): boolean {
  return task.total - task.difficulty >= rules.tasks.styleMargin;
}

export function traitValue({ sheet }: Character, trait: Trait): number {
  return sheet.traits[trait.index];
}

/** The best of those that are left and allowed, and the first on a tie. */
export function bestTrait(character: Character, isAllowed: (trait: Trait) => boolean = () => true): Trait {
  return highest(character.career.task.traits, (trait) =>
    trait.isLeft && isAllowed(trait) ? traitValue(character, trait) : 0,
  );
}

export function bestSpecialism(task: Task): Specialism {
  return highest(task.specialisms, ({ isLeft, bonus }) => (isLeft ? bonus : -1));
}

export function countTrait(character: Character, trait: Trait): void {
  const { task } = character.career;
  trait.isLeft = false;
  task.traitsLeft--;
  task.traitsCounted++;
  task.total += traitValue(character, trait);
}

export function countSpecialism(task: Task, specialism: Specialism): void {
  specialism.isLeft = false;
  task.specialismsLeft--;
  task.total += specialism.bonus;
}

export function traitText(character: Character, trait: Trait): string {
  return `${capitalised(trait.name)} ${traitValue(character, trait)}`;
}

export function specialismText(task: Task, { isSecond, bonus }: Specialism): string {
  return `${(isSecond ? task.secondField : task.field).name} ${signedFigure(bonus)}`;
}

/** One more part of a total, for a replay, unless it is 0. */
export function modifierText(name: string, amount: number): string {
  return amount === 0 ? '' : `, ${name} ${signedFigure(amount)}`;
}

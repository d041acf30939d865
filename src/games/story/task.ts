import { capitalised, highest, signedFigure } from '../../kit/index.js';
import { type Character, NO_BONUS, type Task } from './party.js';
import type { Trait, TraitSet } from './traits.js';

/** How the task in hand stands, and counting a trait or a specialism toward it. */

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

export function bestTrait({ sheet }: Character, among: TraitSet): Trait {
  return sheet.bestOf[among.index];
}

export function bestSpecialism(task: Task): Specialism {
  return highest(task.specialisms, ({ bonus }) => bonus);
}

export function countTrait(character: Character, trait: Trait): void {
  const { task } = character.career;
  task.traitsLeft = task.traitsLeft.without[trait.index];
  task.traitsCounted++;
  task.total += traitValue(character, trait);
}

/** Gives its bonus. */
export function countSpecialism(task: Task, specialism: Specialism): number {
  const { bonus } = specialism;
  specialism.bonus = NO_BONUS;
  task.specialismsLeft--;
  task.total += bonus;
  return bonus;
}

export function traitText(character: Character, trait: Trait): string {
  return `${capitalised(trait.name)} ${traitValue(character, trait)}`;
}

export function specialismText(task: Task, { isSecond }: Specialism, bonus: number): string {
  return `${(isSecond ? task.secondField : task.field).name} ${signedFigure(bonus)}`;
}

/** The further parts of a total that are not 0. */
export function modifiersText(modifiers: Record<string, number>): string {
  return Object.entries(modifiers)
    .map(([name, amount]) => (amount === 0 ? '' : `, ${name} ${signedFigure(amount)}`))
    .join('');
}

import { countOf, sumOf } from '../../../kit/index.js';
import { type Character, game } from '../party.js';
import type { Trait } from '../task.js';

/** The GM sets a task. */

const kindRoll = game.roll('kind');
const bandRoll = game.roll('band');
const difficultyRoll = game.roll('difficulty');
const dangerRoll = game.roll('danger');
const harmRoll = game.roll('harm');
const traitCount = game.roll('relevant traits');
const traitRoll = game.roll('trait');
const fieldRoll = game.roll('field');
const hasSecondField = game.roll('has second field');
const secondField = game.roll('second field');
const focusRoll = game.roll('focus');

export function setTask(character: Character): void {
  const { book, career } = character;
  const { task } = career;
  task.side = false;
  task.kind = kindRoll.row(character, book.kinds);
  task.difficulty = difficultyRoll.between(character, bandRoll.row(character, book.bands).span);
  task.danger = dangerRoll.row(character, book.dangers);
  character.setTasks++;
}

export function seekSideTask(character: Character): void {
  const { book, career, rules } = character;
  const { task } = career;
  task.side = true;
  task.kind = 'simple';
  task.difficulty = difficultyRoll.between(character, rules.gm.sideTasks.difficulty);
  task.danger = book.sideDanger;
  character.sideTasks++;
}

/** Finds what a task threatens, and what bears on it. Gives the trait that the GM names first. */
export function layOutTask(character: Character): Trait {
  const { task } = character.career;
  task.harm = harmRoll.row(character, character.book.harms);
  task.total = 0;
  task.round = 1;
  task.traitsCounted = 0;
  task.borrowed = false;
  task.poolLost = 0;
  task.wounds = 0;
  task.offers = 0;
  findSpecialisms(character);
  return findTraits(character);
}

/** Traits are drawn by weight, with none twice, until there are enough or no weight is left. */
function findTraits(character: Character): Trait {
  const { task } = character.career;
  const wanted = traitCount.between(character, character.rules.gm.relevantTraits);
  const weightOf = (trait: Trait): number => (trait.isLeft ? 0 : trait.weight);
  for (const trait of task.traits) trait.isLeft = false;
  let first = task.traits[0];
  for (task.traitsLeft = 0; task.traitsLeft < wanted && sumOf(task.traits, weightOf) > 0; task.traitsLeft++) {
    const drawn = traitRoll.byWeight(character, task.traits, weightOf, task.traitsLeft);
    drawn.isLeft = true;
    if (task.traitsLeft === 0) first = drawn;
  }
  return first;
}

/** One draw serves the focus of every step, so a narrower focus lies within a wider one. */
function findSpecialisms(character: Character): void {
  const { book, career, fields, rules } = character;
  const { task } = career;
  task.field = fieldRoll.row(character, book.fields);
  const related = secondField.row(character, book.fields);
  task.secondField = hasSecondField.chance(character, rules.gm.secondField) ? related : task.field;
  for (const specialism of task.specialisms) {
    const { isSecond, step, focus } = specialism;
    const isHeld = fields[(isSecond ? task.secondField : task.field).index][step];
    specialism.isLeft = isHeld && (!isSecond || task.secondField !== task.field);
    specialism.bonus = !isSecond && focusRoll.chance(character, focus) ? specialism.inside : specialism.related;
  }
  task.specialismsLeft = countOf(task.specialisms, ({ isLeft }) => isLeft);
}

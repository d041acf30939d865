import { countOf } from '../../../kit/index.js';
import { type Character, game, NO_BONUS } from '../party.js';
import type { Trait } from '../traits.js';

/** The GM sets a task. */

const kindRoll = game.roll('kind');
const bandRoll = game.roll('band');
const difficultyRoll = game.roll('difficulty');
const dangerRoll = game.roll('danger');
const harmRoll = game.roll('harm');
const traitsRoll = game.roll('traits');
const fieldRoll = game.roll('field');
const hasSecondField = game.roll('has second field');
const secondField = game.roll('second field');
const focusRoll = game.roll('focus');

export function setTask(character: Character): void {
  const { book, career } = character;
  const { task } = career;
  task.side = false;
  task.kind = kindRoll.row(career, book.kinds);
  task.difficulty = difficultyRoll.between(career, bandRoll.row(career, book.bands).span);
  task.danger = dangerRoll.row(career, book.dangers);
  character.setTasks++;
}

export function seekSideTask(character: Character): void {
  const { book, career, rules } = character;
  const { task } = career;
  task.side = true;
  task.kind = 'simple';
  task.difficulty = difficultyRoll.between(career, rules.gm.sideTasks.difficulty);
  task.danger = book.sideDanger;
  character.sideTasks++;
}

/** Finds what a task threatens, and what bears on it. Gives the trait that the GM names first. */
export function layOutTask(character: Character): Trait {
  const { task } = character.career;
  task.harm = harmRoll.row(character.career, character.book.harms);
  task.total = 0;
  task.round = 1;
  task.traitsCounted = 0;
  task.borrowed = false;
  task.poolLost = 0;
  task.wounds = 0;
  task.offers = 0;
  findSpecialisms(character);
  const hand = traitsRoll.row(character.career, character.book.hands);
  task.traitsLeft = hand.set;
  return hand.first;
}

/** One draw serves the focus of every step, so a narrower focus lies within a wider one. */
function findSpecialisms(character: Character): void {
  const { book, career, fields, rules } = character;
  const { task } = career;
  task.field = fieldRoll.row(career, book.fields);
  const related = secondField.row(career, book.fields);
  task.secondField = hasSecondField.chance(career, rules.gm.secondField) ? related : task.field;
  const drawn = focusRoll.uniform(career);
  for (const specialism of task.specialisms) {
    const { isSecond, step, focus } = specialism;
    const isHeld = fields[(isSecond ? task.secondField : task.field).index][step];
    const bonus = !isSecond && drawn < focus ? specialism.inside : specialism.related;
    specialism.bonus = isHeld && (!isSecond || task.secondField !== task.field) ? bonus : NO_BONUS;
  }
  task.specialismsLeft = countOf(task.specialisms, ({ bonus }) => bonus !== NO_BONUS);
}

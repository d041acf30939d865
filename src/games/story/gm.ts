import type { Character } from './character.js';
import { Purpose } from './purposes.js';
import { Kind } from './task.js';

/** The GM sets a task, and the character's total is added up. */

export function setTask(character: Character): void {
  const { book, dice, task } = character;
  task.begin(false);
  task.kind = dice.weighted(book.kindMix, Purpose.Kind, 0);
  task.difficulty = dice.weighted(book.difficultyMix, Purpose.Difficulty, 0);
  task.danger = book.dangers[dice.weighted(book.dangerMix, Purpose.Danger, 0)];
  lay(character);
}

export function setSideTask(character: Character): void {
  const { book, dice, task } = character;
  task.begin(true);
  task.kind = Kind.Simple;
  task.difficulty = dice.between(book.rules.gm.sideTasks.difficulty, Purpose.Difficulty, 0);
  task.danger = book.sideDanger;
  lay(character);
}

function lay(character: Character): void {
  const { book, dice, task } = character;
  task.harm = dice.weighted(book.harmMix, Purpose.Harm, 0);
  findTraits(character);
  findSpecialisms(character);
  addUp(character);
  // Only a task that is going well is routine enough to accelerate.
  if (task.kind === Kind.Accelerated && task.shortfall <= 0) {
    task.difficulty += dice.between(book.rules.gm.rise, Purpose.Rise, 0);
    character.tell?.accelerates(character);
  }
  task.wasFailing = task.shortfall > 0;
}

/** A player leads with their best trait. In an accelerated task the GM names it. */
function findTraits({ bestOf, book, dice, task }: Character): void {
  const hand = book.hands[dice.weighted(book.handMix, Purpose.Traits, 0)];
  const gmPicks = task.kind === Kind.Accelerated || book.gmLeads;
  task.firstTrait = gmPicks ? hand.first : bestOf[hand.traits];
  task.traitsLeft = hand.traits;
  task.countTrait(task.firstTrait);
}

function findSpecialisms({ book, dice, task, specialisms }: Character): void {
  task.field = dice.weighted(book.fieldMix, Purpose.Field, 0);
  const own = specialisms.in(task.field);
  for (let at = 0; at < own.length; at++) {
    const { inside, related } = book.steps[own[at]];
    task.specialisms.add(task.field, inside === related || book.inFocus[own[at]].happens(dice) ? inside : related);
  }
  if (!book.chances.secondField.happens(dice)) return;
  const second = dice.weighted(book.fieldMix, Purpose.SecondField, 0);
  if (second === task.field) return;
  const others = specialisms.in(second);
  for (let at = 0; at < others.length; at++) task.specialisms.add(second, book.steps[others[at]].related);
}

/** Trait + specialism + complications + description. A player picks their best specialism, and the GM picks blind. */
function addUp(character: Character): void {
  const { book, dice, task } = character;
  const { specialisms } = task;
  const gmPicks = task.kind === Kind.Accelerated;
  task.total = character.traits[task.firstTrait];
  if (specialisms.anyLeft) {
    task.total += specialisms.count(
      gmPicks ? dice.pick(specialisms.size, Purpose.GmSpecialism, 0) : specialisms.best(),
    );
  }
  const { complications } = book.rules;
  const relevant = dice.pool(character.complications, complications.relevantIn20, Purpose.Complications, 0);
  const penalty = relevant * complications.penalty;
  const description = dice.between(character.description, Purpose.Description, 0);
  task.total += description - penalty;
  character.tell?.faces(character, penalty, description);
}

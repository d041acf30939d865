import type { Character } from './character.js';
import { TRAITS } from './mix.js';
import { happens, Purpose } from './purposes.js';
import { BROAD, TIGHT } from './specialisms.js';
import { Kind } from './task.js';

/** The GM sets a task, and the character's total is added up. */

/** The dice tell this many draws of one purpose apart. */
const ADDRESSES = 4096;
/** The traits in the order that they are drawn. Scratch space. */
const deck = new Int32Array(TRAITS.length);

export function setTask(character: Character): void {
  const { book, dice, task } = character;
  task.begin(false);
  task.kind = dice.weighted(book.kindMix, Purpose.Kind, 0);
  task.difficulty = dice.between(book.bands[dice.weighted(book.bandMix, Purpose.Band, 0)], Purpose.Difficulty, 0);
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

/** Draws traits by weight, with no trait twice. */
function findTraits({ book, dice, task, traits }: Character): void {
  const weights = book.traitWeights;
  const wanted = dice.between(book.rules.gm.relevantTraits, Purpose.TraitCount, 0);
  for (let trait = 0; trait < deck.length; trait++) deck[trait] = trait;
  for (let drawn = 0, left = book.allTraitWeight; drawn < wanted && left > 0; drawn++) {
    let at = drawn;
    for (let draw = dice.pick(left, Purpose.Trait, drawn); draw >= weights[deck[at]]; at++) draw -= weights[deck[at]];
    const trait = deck[at];
    deck[at] = deck[drawn];
    left -= weights[trait];
    task.traits.add(trait, traits[trait]);
  }
}

function findSpecialisms({ book, dice, task, specialisms }: Character): void {
  task.field = dice.weighted(book.fieldMix, Purpose.Field, 0);
  for (let step = BROAD; step <= TIGHT; step++) {
    if (!specialisms.has(task.field, step)) continue;
    const { inside, related, focus } = book.steps[step];
    // One draw serves every step, so a narrower focus lies within a wider one.
    task.specialisms.add(task.field, happens(dice, focus, Purpose.Focus) ? inside : related);
  }
  if (!happens(dice, book.rules.gm.secondField, Purpose.HasSecondField)) return;
  const second = dice.weighted(book.fieldMix, Purpose.SecondField, 0);
  for (let step = BROAD; step <= TIGHT && second !== task.field; step++) {
    if (specialisms.has(second, step)) task.specialisms.add(second, book.steps[step].related);
  }
}

/** Trait + specialism + complications + description. A player picks their best, and the GM picks blind. */
function addUp(character: Character): void {
  const { book, dice, task } = character;
  const { traits, specialisms } = task;
  const gmPicks = task.kind === Kind.Accelerated;
  task.total = traits.count(gmPicks || book.rules.tasks.firstTrait === 'gm' ? 0 : traits.best());
  if (specialisms.anyLeft) {
    task.total += specialisms.count(
      gmPicks ? dice.pick(specialisms.size, Purpose.GmSpecialism, 0) : specialisms.best(),
    );
  }
  const penalty = relevantComplications(character) * book.rules.complications.penalty;
  const description = dice.between(character.description, Purpose.Description, 0);
  task.total += description - penalty;
  character.tell?.faces(character, penalty, description);
}

function relevantComplications({ book, dice, complications }: Character): number {
  let relevant = 0;
  for (let index = 0; index < complications; index++) {
    if (happens(dice, book.rules.complications.relevant, Purpose.Complication, index % ADDRESSES)) relevant++;
  }
  return relevant;
}

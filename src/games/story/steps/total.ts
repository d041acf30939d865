import { ANY, figure } from '../../../kit/index.js';
import { type Character, game, NO_BONUS, type Party } from '../party.js';
import { isSafe } from '../stakes.js';
import {
  bestSpecialism,
  bestTrait,
  countSpecialism,
  countTrait,
  modifiersText,
  shortfallOf,
  specialismText,
  traitText,
} from '../task.js';
import type { Trait } from '../traits.js';

/** The total, before any effort: trait + specialism − complications + description. */

export const descriptionRoll = game.roll('description');
const gmSpecialism = game.roll('specialism');
const complicationsRoll = game.roll('complications');
const riseRoll = game.roll('rise');
const graveRoll = game.roll('grave');
const chosenPool = game.roll('chosen pool');
const TOTAL = {
  read: ({ task }: Party): number => task.total,
  write: ({ task }: Party, total: number): void => {
    task.total = total;
  },
};
const totalling = game.around(
  'total',
  { comes: "a task's first total is added up", sees: ['task'] },
  {
    description: { meaning: 'The modifier for their description', least: ANY },
    relevant: { meaning: 'Complications that bear on the task', least: 0 },
  },
  ['total', { meaning: 'Their total, before any effort', least: ANY, held: TOTAL }],
);

/** A player leads with their best trait and specialism. In an accelerated task the GM picks both, blind. */
export function addUp(character: Character, named: Trait): void {
  const { career, rules, sheet } = character;
  const { task } = career;
  const gmPicks = task.kind === 'accelerated';
  const trait = gmPicks || rules.tasks.firstTrait === 'gm' ? named : bestTrait(character, task.traitsLeft);
  const specialism = gmPicks
    ? gmSpecialism.byWeight(career, task.specialisms, ({ bonus }) => Number(bonus !== NO_BONUS))
    : bestSpecialism(task);
  if (rules.failure.rule === 'flat') threatenAsFirstDrafted(character, trait);

  const rolled = totalling.before.happen(character, {
    description: descriptionRoll.between(career, sheet.description),
    relevant: complicationsRoll.pool(career, {
      dice: character.complications,
      tn: rules.complications.relevantIn20,
    }),
  });
  const { modifier } = character;
  const penalty = rolled.relevant * rules.complications.penalty;
  countTrait(character, trait);
  const bonus = task.specialismsLeft > 0 ? countSpecialism(task, specialism) : NO_BONUS;
  task.total += rolled.description - penalty + modifier;
  if (character.tell) {
    const held = bonus === NO_BONUS ? '' : `, ${specialismText(task, specialism, bonus)}`;
    const modifiers = modifiersText({ complications: -penalty, description: rolled.description, modifier });
    tellTask(character, traitText(character, trait) + held + modifiers);
  }
  totalling.after.happen(character, rolled);
}

/** Only a task that is going well is routine enough to accelerate. */
export function accelerate(character: Character): void {
  const { task } = character.career;
  if (task.kind !== 'accelerated' || shortfallOf(task) > 0) return;
  task.difficulty += riseRoll.between(character.career, character.rules.gm.rise);
  const { difficulty } = task;
  character.tell?.('accelerates', `is passing, but the task accelerates to ${difficulty}`, { difficulty });
}

/** The first draft never hurts both realms: there, the first trait's realm stands for both. */
function threatenAsFirstDrafted(character: Character, trait: Trait): void {
  const { task } = character.career;
  const { chosen, grave } = character.rules.failure.flat;
  if (task.harm === 'both') task.harm = trait.realm === 'body' ? 'physical' : 'mental';
  task.choosesPool = chosenPool.chance(character.career, chosen);
  task.isGrave = graveRoll.chance(character.career, grave);
}

const THREATS = { physical: ' to Body', mental: ' to Soul', both: ' to Body and Soul' };

function tellTask(character: Character, parts: string): void {
  const { task } = character.career;
  const { kind, danger, difficulty, total } = task;
  const meets = task.side ? 'seeks out a side task' : `faces ${kind === 'extended' ? 'an extended' : 'a'} task`;
  const risk =
    character.rules.failure.rule === 'flat' ? '' : ` (${danger.name}${isSafe(task) ? '' : THREATS[task.harm]})`;
  const sentence = `${meets} of ${task.field.name} at difficulty ${difficulty}${risk}. ${parts}: total ${figure(total)}`;
  character.tell?.('task', sentence, { kind, danger: danger.name, difficulty, total });
}

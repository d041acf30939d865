import { sumOf } from '../../kit/index.js';
import { rowNames } from '../../kit/settings.js';
import { woundsLeft } from './character.js';
import { HARMS } from './mix.js';
import { type Character, game, legend, type Task } from './party.js';
import { finalShortfall, isSafe, poolLoss, woundsAtStake } from './stakes.js';
import { shortfallOf } from './task.js';

/** What formulas and reports can read, beyond the state that is declared with a meaning. */

/** A variable of the task in hand. */
function ofTask(
  type: 'whole' | 'yesNo' | 'word',
  meaning: string,
  read: (task: Task, character: Character) => number | boolean | string,
) {
  return { type, meaning, during: 'task', read: (character: Character) => read(character.career.task, character) };
}

game.variables({
  career: {
    scenesLeft: { meaning: 'Scenes after this one', read: ({ rules, session }) => rules.campaign.scenes - session },
  },
  member: {
    bodyValue: { meaning: 'Their Body value', read: ({ sheet }) => sheet.bodyValue },
    soulValue: { meaning: 'Their Soul value', read: ({ sheet }) => sheet.soulValue },
    specialisms: {
      meaning: 'Specialisms that they hold',
      read: ({ fields }) =>
        sumOf(fields, ({ broad, focused, tight }) => Number(broad) + Number(focused) + Number(tight)),
    },
    difficulty: {
      ...ofTask('whole', "The task's difficulty", (task) => task.difficulty),
      write: ({ career: { task } }, difficulty: number) => {
        task.difficulty = Math.max(0, difficulty);
      },
    },
    shortfall: ofTask('whole', 'The difficulty less their total; 0 or less succeeds', shortfallOf),
    extended: ofTask('yesNo', 'Whether the task is extended', (task) => task.kind === 'extended'),
    accelerated: ofTask('yesNo', 'Whether the task is accelerated', (task) => task.kind === 'accelerated'),
    side: ofTask('yesNo', 'Whether it is a side task', (task) => task.side),
    round: ofTask('whole', "The task's round, from 1", (task) => task.round),
    danger: { ...ofTask('word', "The task's danger", (task) => task.danger.word), words: rowNames('dangers') },
    field: { ...ofTask('word', "The task's field", (task) => task.field.word), words: rowNames('gm.fields') },
    harm: { ...ofTask('word', 'What a failure would hurt', (task) => task.harm), words: HARMS },
    safe: ofTask('yesNo', 'Whether no failure at this task can hurt', isSafe),
    loss: ofTask('whole', 'Pool points that failing now would cost each realm at risk', (_, character) => {
      const shortfall = finalShortfall(character);
      return Math.max(poolLoss(character, 'body', shortfall), poolLoss(character, 'soul', shortfall));
    }),
    wounds: ofTask(
      'whole',
      'Corruption and Corrosion that failing now would bring',
      (_, character) => woundsAtStake(character, 'body') + woundsAtStake(character, 'soul'),
    ),
    fatal: ofTask(
      'yesNo',
      'Whether failing now would mean death or collapse, with nothing refused',
      (_, character) =>
        woundsAtStake(character, 'body') >= woundsLeft(character, 'body') ||
        woundsAtStake(character, 'soul') >= woundsLeft(character, 'soul'),
    ),
    reach: ofTask(
      'whole',
      'The sum of the traits and specialisms not yet counted',
      (task, character) =>
        character.sheet.sumOf[task.traitsLeft.index] + sumOf(task.specialisms, ({ bonus }) => Math.max(0, bonus)),
    ),
  },
});

game.metrics({
  everyone: {
    lost: ['Campaigns that lose a character', ({ playing }) => !playing, 'share'],
    legendary: ['Campaigns that earn a Legend point', (character) => legend.earned.total(character) > 0, 'share'],
    characters: ['Characters in the party', () => 1],
    survivors: ['Characters who see the end', ({ playing }) => playing],
    characterScenes: ['Scenes played, summed over characters', ({ scenes }) => scenes],
    tasks: ['Tasks played, with side tasks', ({ setTasks, sideTasks }) => setTasks + sideTasks],
  },
  founder: { survived: ['sees the end', ({ playing }) => playing, 'share'] },
});

import { ask, type Character, game, story, tragedy } from '../party.js';
import { earnLegend } from '../points.js';
import { WORST_SHORTFALL } from '../rulebook.js';
import { finalShortfall, isSafe } from '../stakes.js';
import { hasStyle, shortfallOf } from '../task.js';
import { makeEffort, persist } from './effort.js';
import { checkWounds, suffer } from './failure.js';
import { layOutTask } from './setting.js';
import { accelerate, addUp } from './total.js';

/** A task, from its setting to its end. */

const calledIn = game.roll('called in');
const consequenceRoll = game.roll('consequence');
const sees = ['task'];
const taskSet = game.moment('task set', { sees, comes: 'once the GM has set a task, or a side task is found' });
const succeeded = game.moment('task succeeded', {
  sees,
  comes: 'after any Story point for style',
  facts: { style: { meaning: 'Whether it was won with style', type: 'yesNo' } },
});
const failed = game.moment('task failed', {
  sees,
  comes: 'before the failure takes its toll',
  facts: {
    failedBy: { meaning: 'The shortfall that counts', least: 0 },
    thrown: { meaning: 'Whether it was failed to pay off Tragedy', type: 'yesNo' },
    consequence: { meaning: 'Whether it has a consequence for the story', type: 'yesNo' },
  },
});
const countStyle = game.count('styles', 'Tasks won with style');
const countRescue = game.count('rescues', 'Failing tasks won by effort');
const countBorrowedRescue = game.count('borrowedRescues', 'Failing tasks won with Tragedy points');
const countThrown = game.count('thrown', 'Tasks failed to pay off Tragedy');
const countGivenUp = game.count('givenUp', 'Extended tasks given up');
const countConsequence = game.count('consequences', 'Story consequences');

export function attempt(character: Character): void {
  const { task } = character.career;
  const named = layOutTask(character);
  taskSet.happen(character);
  addUp(character, named);
  accelerate(character);
  const thrown = character.tragedy > 0 && !task.side && settleTragedy(character);
  task.wasFailing = shortfallOf(task) > 0;
  if (!thrown) {
    makeEffort(character);
    if (task.kind === 'extended') persist(character);
  }
  task.failed = shortfallOf(task) > 0;
  task.style = hasStyle(character);
  task.judgedAt = task.difficulty;
  if (!character.playing) return;
  if (task.failed) fail(character, thrown);
  else succeed(character);
  checkWounds(character);
  if (character.playing) earnLegend(character);
}

/** The GM may call in the whole debt, or the player may shed some. Either way the task is failed, badly. */
function settleTragedy(character: Character): boolean {
  const { career, rules, tragedy: owed } = character;
  const { task } = career;
  const { shedOnSafe, badly, worse, further } = rules.tragedy;
  if (isSafe(task) && !shedOnSafe) return false;
  const isCalled = !isSafe(task) && calledIn.chance(career, rules.tragedy.calledIn);
  const points = isCalled ? tragedy.called.take(character, owed) : tragedy.shed.take(character, ask.shed(character));
  if (points === 0) return false;
  // Failing on purpose never costs less than failing in earnest.
  const least = Math.max(badly, finalShortfall(character));
  const furtherPoints = (further === 'shed' ? points : owed) - 1;
  task.total = task.difficulty - Math.min(WORST_SHORTFALL, least + worse * furtherPoints);
  countThrown(character);
  return true;
}

function succeed(character: Character): void {
  const { task } = character.career;
  const { styleFrom, stylePoints } = character.rules.tasks;
  const { style } = task;
  const earned = style && task.difficulty >= styleFrom ? stylePoints : 0;
  character.tell?.('success', `succeeds${style ? ' with style' : ''}`, { style, earned });
  if (task.side) story.farmed.give(character, earned);
  else {
    story.style.give(character, earned);
    character.successes++;
    if (style) countStyle(character);
    if (task.wasFailing) countRescue(character);
    if (task.wasFailing && task.borrowed) countBorrowedRescue(character);
  }
  succeeded.happen(character, { style });
}

function fail(character: Character, thrown: boolean): void {
  const { task } = character.career;
  const shortfall = thrown ? shortfallOf(task) : finalShortfall(character);
  const consequence = consequenceRoll.chance(character.career, character.rules.failure.consequence);
  if (task.kind === 'extended' && !thrown) countGivenUp(character);
  if (consequence) countConsequence(character);
  if (character.tell) {
    const how = shortfall === shortfallOf(task) ? 'fails by' : `gives up ${shortfallOf(task)} short, which counts as`;
    const more = consequence ? ', with a consequence for the story' : '';
    character.tell('failure', `${how} ${shortfall}${more}`, { shortfall, consequence });
  }
  const { failedBy } = failed.happen(character, { failedBy: shortfall, thrown, consequence });
  suffer(character, Math.min(WORST_SHORTFALL, failedBy));
}

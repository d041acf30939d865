import type { Character } from './character.js';
import { hasStyle, makeEffort, persist } from './effort.js';
import { suffer } from './failure.js';
import { earnLegend } from './points.js';
import { finalShortfall, isSafe, WORST_SHORTFALL } from './stakes.js';
import { Kind } from './task.js';

/** Plays the task in hand to its end. */
export function attempt(character: Character): void {
  const { task } = character;
  if (character.tragedy > 0 && !task.side && settleTragedy(character)) return;
  makeEffort(character);
  if (task.kind === Kind.Extended) persist(character);
  if (task.shortfall <= 0) succeed(character);
  else if (character.playing) {
    if (task.kind === Kind.Extended) character.count.givenUp++;
    fail(character, finalShortfall(character));
  }
  if (character.playing) earnLegend(character);
}

function succeed(character: Character): void {
  const { book, count, task } = character;
  const { styleFrom, stylePoints } = book.rules.tasks;
  const stylish = hasStyle(character);
  const earned = stylish && task.difficulty >= styleFrom ? stylePoints : 0;
  character.story += earned;
  character.tell?.succeeds(character, stylish, earned);
  if (task.side) {
    count.storyFromSideTasks += earned;
    return;
  }
  count.storyFromStyle += earned;
  count.successes++;
  if (stylish) count.styles++;
  if (task.wasFailing) count.rescues++;
  if (task.wasFailing && task.borrowed) count.borrowedRescues++;
}

function fail(character: Character, shortfall: number): void {
  const consequence = character.book.chances.consequence.happens(character.dice);
  if (consequence) character.count.consequences++;
  character.tell?.fails(character, shortfall, consequence);
  suffer(character, shortfall);
}

/** The GM may call in the whole debt, or the player may shed some. Either way the task is failed, badly. */
function settleTragedy(character: Character): boolean {
  const { book, count, dice, player, task, tragedy: owed } = character;
  const { shedOnSafe, badly, worse, further } = book.rules.tragedy;
  const safe = isSafe(character);
  if (safe && !shedOnSafe) return false;
  const called = !safe && book.chances.calledIn.happens(dice);
  const points = called ? owed : Math.min(owed, player.shed(character));
  if (points === 0) return false;

  character.tragedy -= points;
  if (called) count.tragedyCalled += points;
  else count.tragedyShed += points;
  count.thrown++;
  character.tell?.throws(character, points, called);
  // Failing on purpose never costs less than failing in earnest.
  const furtherPoints = (further === 'shed' ? points : owed) - 1;
  const shortfall = Math.min(WORST_SHORTFALL, Math.max(badly, finalShortfall(character)) + worse * furtherPoints);
  task.total = task.difficulty - shortfall;
  task.wasFailing = true;
  fail(character, shortfall);
  return true;
}

import { dutyDice, dutyTn } from '../character.js';
import { rolled } from '../officer.js';
import type { Difficulty } from '../rulebook.js';
import { DIFFICULTY, NEEDS } from '../rules.js';
import { game, notice, type Officer } from '../ship.js';

const moments = game.around('duty', {
  comes: 'the roll to do the duty, once the men follow',
  facts: { difficulty: DIFFICULTY, needs: NEEDS },
});
const dutyRoll = game.roll('duty', '', moments);

/** Step 5. Gives whether the duty is done, which wins Notice or loses it. */
export function doDuty(officer: Officer, difficulty: Difficulty, conductTn: number): boolean {
  const { duty, modifier, unfamiliar } = officer.career;
  const tn = dutyTn(officer, duty, modifier + difficulty.tn + conductTn);
  const pool = { dice: dutyDice(officer, unfamiliar), tn, difficulty: difficulty.word, needs: difficulty.needs };
  const successes = dutyRoll.pool(officer, pool);
  const done = successes >= difficulty.needs;
  officer.tell?.('duty', `${done ? 'succeeds' : 'fails'} (${rolled(pool, successes)})`, { ...pool, successes });
  if (done) {
    officer.successes++;
    notice.won.give(officer, difficulty.win);
  } else notice.failures.take(officer, difficulty.lose);
  return done;
}

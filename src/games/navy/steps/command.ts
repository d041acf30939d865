import { commandDice, commandTn } from '../character.js';
import { rolled } from '../officer.js';
import type { Difficulty } from '../rulebook.js';
import { DIFFICULTY, NEEDS } from '../rules.js';
import { ask, game, notice, type Officer } from '../ship.js';

const moments = game.around('command', {
  comes: 'the roll to get the men to follow',
  facts: { difficulty: DIFFICULTY, needs: NEEDS, leads: { meaning: 'Whether it is by Leadership', type: 'yesNo' } },
});
/** Leadership and Discipline share it, so that a change of way is compared on the same dice. */
const commandRoll = game.roll('command', '', moments);
const dictatedRoll = game.roll('dictated');
const wayRoll = game.roll('dictated way');
const refusal = game.moment('men refuse', {
  comes: 'once the refusal has cost its Notice',
  facts: { difficulty: DIFFICULTY },
});

/** Step 4. Gives whether the men follow. A refusal costs Notice, but no blood. */
export function commandMen(officer: Officer, { word: difficulty, follow: needs, lose }: Difficulty): boolean {
  const { command } = officer.rules;
  const dictated = command.dictated > 0 && dictatedRoll.chance(officer, command.dictated);
  const leads = dictated ? wayRoll.chance(officer, 0.5) : ask.lead(officer);
  const pool = { dice: commandDice(officer, leads), tn: commandTn(officer, leads), difficulty, needs, leads };
  const successes = commandRoll.pool(officer, pool);
  const follow = successes >= needs;
  officer.tell?.(
    'command',
    `${dictated ? 'must command' : 'commands'} by ${wayOf(leads)}, and the men ${follow ? 'follow' : 'refuse'} (${rolled(pool, successes)})`,
    { ...pool, way: wayOf(leads), dictated, successes },
  );
  if (leads) officer.led++;
  if (follow) officer.followed++;
  else {
    notice.refusals.take(officer, lose);
    refusal.happen(officer, { difficulty });
  }
  return follow;
}

function wayOf(leads: boolean): string {
  return leads ? 'Leadership' : 'Discipline';
}

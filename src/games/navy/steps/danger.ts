import { counted } from '../../../kit/index.js';
import type { Difficulty } from '../rulebook.js';
import { DIFFICULTY } from '../rules.js';
import { game, life, type Officer } from '../ship.js';

const moments = game.around('danger', {
  comes: 'the danger dice, each success of which is a hit',
  facts: { difficulty: DIFFICULTY, done: { meaning: 'Whether the duty was done', type: 'yesNo' } },
});
const dangerRoll = game.roll('danger', '', moments);
const woundRoll = game.roll('wound');
const wounded = game.moment('member wounded', {
  comes: 'once hits have taken their toll, even if it is all their life',
  facts: { wounds: { meaning: 'The life that they lost' } },
});

/** Step 6. Each success of the danger dice is a hit, and each hit wounds. */
export function takeHits(officer: Officer, { word: difficulty, danger }: Difficulty, done: boolean): void {
  const { hitOnSuccess, hitOnFailure, woundDie } = officer.rules.life;
  const hits = dangerRoll.pool(officer, { dice: danger, tn: done ? hitOnSuccess : hitOnFailure, difficulty, done });
  if (hits === 0) return;
  let wounds = 0;
  for (let hit = 0; hit < hits && wounds < officer.life; hit++) wounds += 1 + woundRoll.below(officer, woundDie, hit);
  officer.tell?.('hits', `takes ${counted(hits, 'hit')}`, { hits });
  wounded.happen(officer, { wounds: life.wounds.take(officer, wounds) });
}

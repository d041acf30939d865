import { ask, game, honor, type Officer } from '../ship.js';

const chosen = game.moment('conduct chosen', {
  comes: 'in a dilemma, once Honor has moved',
  facts: { honourably: { meaning: 'Whether they took the honourable course', type: 'yesNo' } },
});

/** Step 3. A dilemma moves Honor one way or the other. Gives what their conduct adds to the duty's TN. */
export function chooseConduct(officer: Officer): number {
  const { swing, honourableTn, practicalTn } = officer.rules.reputation;
  const honourably = ask.honourable(officer);
  officer.tell?.('conduct', `takes the ${honourably ? 'honourable' : 'practical'} course`, { honourably });
  if (honourably) honor.gained.give(officer, swing);
  else honor.lost.take(officer, swing);
  chosen.happen(officer, { honourably });
  return honourably ? honourableTn : practicalTn;
}

import { namedRows } from '../../../kit/index.js';
import { sheetOf } from '../officer.js';
import { game, type Officer } from '../ship.js';

export const ENDINGS = namedRows({
  captain: { says: 'leaves for a ship of their own' },
  killed: { says: 'has no life left, and is lost to the service' },
  passedOver: { says: 'is passed over' },
});
export const [CAPTAIN, KILLED, PASSED_OVER] = ENDINGS;

const leaves = game.moment('member leaves', {
  comes: 'before they go, which they do regardless',
  facts: { ending: { meaning: 'Why they go', type: 'word', words: () => ENDINGS.map(({ name }) => name) } },
});
const byYear = game.seatTally('leavers', ({ rules }) => ({ rows: rules.career.years + 1, columns: ENDINGS.length }));

export function leaveIfDue(officer: Officer): void {
  if (officer.life === 0) leave(officer, KILLED);
  else if (officer.rank === officer.book.captain) leave(officer, CAPTAIN);
}

/** Nobody is replaced, so their seat stays theirs. */
export function leave(officer: Officer, ending: (typeof ENDINGS)[number]): void {
  officer.tell?.('ending', `${ending.says}, aged ${officer.age}`, sheetOf(officer));
  leaves.happen(officer, { ending: ending.word });
  officer.serving = false;
  officer[ending.name as 'captain' | 'killed' | 'passedOver'] = true;
  byYear.add(officer, officer.career.year, ending.index);
}

// Anyone who is still serving when a career is stopped early is passed over too.
game.onLeaving((officer) => {
  if (officer.serving) officer.passedOver = true;
});

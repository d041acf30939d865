import { spoken } from '../../../kit/index.js';
import { sheetOf } from '../officer.js';
import type { Difficulty } from '../rulebook.js';
import { ask, type Officer } from '../ship.js';

/** Step 2. Their `risk` picks a difficulty, counting from 0. A higher answer picks the last. */
export function seekDifficulty(officer: Officer): Difficulty {
  const { difficulties } = officer.book;
  const sought = difficulties[Math.min(ask.risk(officer), difficulties.length - 1)];
  officer.tell?.('seeks', `seeks ${spoken(sought.name)} work`, { ...sheetOf(officer), difficulty: sought.name });
  return sought;
}

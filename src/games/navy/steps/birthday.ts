import { setAge } from '../character.js';
import { sheetOf, skillsOf } from '../officer.js';
import { game, life, type Officer } from '../ship.js';

const birthday = game.moment('birthday', { comes: 'between years, once age has changed their sheet' });

/** Wounds are kept, so life rises or falls with the pool. */
export function haveBirthday(officer: Officer): void {
  const before = officer.lifePool;
  setAge(officer, officer.age + 1);
  const growth = officer.lifePool - before;
  if (growth < 0) life.ageing.take(officer, -growth);
  else life.growth.give(officer, growth);
  officer.tell?.('birthday', `turns ${officer.age}: ${skillsOf(officer)}`, sheetOf(officer));
  birthday.happen(officer);
}

import { binOf, closeSession, openSession, SESSION_ENDS, SESSION_STARTS, startCareer } from '../../kit/index.js';
import { enlist } from './officer.js';
import { game, life, type Officer, type Ship } from './ship.js';
import { haveBirthday } from './steps/birthday.js';
import { commandMen } from './steps/command.js';
import { chooseConduct } from './steps/conduct.js';
import { takeHits } from './steps/danger.js';
import { doDuty } from './steps/duty.js';
import { leave, leaveIfDue, PASSED_OVER } from './steps/leaving.js';
import { giveOrders } from './steps/orders.js';
import { promote } from './steps/promotion.js';
import { seekDifficulty } from './steps/risk.js';

const taskPlayed = game.moment('task played', {
  comes: 'after their part in a task, and before promotion',
  facts: { done: { meaning: 'Whether the men followed and the duty was done', type: 'yesNo' } },
});

/** The officers serve together until each has made captain, been killed or been passed over. */
export function career(ship: Ship): void {
  const { years, tasksPerYear } = ship.rules.career;
  muster(ship);
  for (let year = 1; year <= years; year++) {
    if (isManned(ship)) ship.year = year;
    for (let task = 0; task < tasksPerYear && isManned(ship); task++) playTask(ship);
    noteNotice(ship, year);
    for (const officer of ship.members) if (officer.serving) endYear(officer);
  }
}

function isManned(ship: Ship): boolean {
  return ship.members.some((officer) => officer.serving);
}

function muster(ship: Ship): void {
  ship.chapter?.('The officers');
  startCareer(ship, enlist);
  noteNotice(ship, 0);
}

function playTask(ship: Ship): void {
  openSession(ship);
  giveOrders(ship);
  SESSION_STARTS.happen(ship);
  for (const officer of ship.members) if (officer.serving && officer.life > 0) playPart(officer);
  SESSION_ENDS.happen(ship);
  closeSession(ship);
  for (const officer of ship.members) if (officer.serving) leaveIfDue(officer);
}

function playPart(officer: Officer): void {
  officer.tasks++;
  life.healed.give(officer, officer.rules.life.heal);
  const difficulty = seekDifficulty(officer);
  const conductTn = officer.career.dilemma ? chooseConduct(officer) : 0;
  const follow = commandMen(officer, difficulty);
  const done = follow && doDuty(officer, difficulty, conductTn);
  if (follow) takeHits(officer, difficulty, done);
  taskPlayed.happen(officer, { done });
  if (follow) promote(officer);
}

function endYear(officer: Officer): void {
  if (officer.career.year === officer.rules.career.years) leave(officer, PASSED_OVER);
  else {
    haveBirthday(officer);
    leaveIfDue(officer);
  }
}

const noticeByYear = game.seatTally('notice by year', ({ rules, captain }) => ({
  rows: rules.career.years + 1,
  columns: binOf(captain.from) + 1,
}));

/** Those who have left keep their last Notice. Dropping them would make the best careers look like a plateau. */
function noteNotice({ book, members }: Ship, year: number): void {
  for (const officer of members) noticeByYear.add(officer, year, binOf(Math.min(officer.notice, book.captain.from)));
}

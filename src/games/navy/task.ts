import { Count } from './metrics.js';
import type { Log } from './narration.js';
import type { Officer } from './officer.js';
import { Purpose } from './purposes.js';
import type { Difficulty } from './rulebook.js';

/** One officer's part in the ship's orders. `log` is there only in a replay. */
export function playTask(officer: Officer, log: Log | undefined): void {
  const { book, member, orders, counts } = officer;
  counts[Count.Tasks]++;
  officer.heal(book.rules.life.heal);
  const difficulty = book.difficulties[Math.min(member.risk(officer), book.difficulties.length - 1)];
  log?.seeks(officer, difficulty);
  const conductTn = orders.dilemma ? chooseConduct(officer, log) : 0;

  if (!menFollow(officer, difficulty, log)) {
    officer.loseNotice(difficulty.lose, Count.NoticeRefusals);
    log?.notice(officer);
    return;
  }
  counts[Count.Followed]++;

  const done = doDuty(officer, difficulty, conductTn, log);
  if (done) {
    counts[Count.Successes]++;
    officer.winNotice(difficulty.win);
  } else officer.loseNotice(difficulty.lose, Count.NoticeFailures);
  log?.notice(officer);

  takeHits(officer, difficulty, done, log);
  if (officer.life > 0) promote(officer, log);
}

/** Gives the TN modifier of the conduct chosen. */
function chooseConduct(officer: Officer, log: Log | undefined): number {
  const { honourableTn, practicalTn } = officer.book.rules.reputation;
  const honourably = officer.member.honourable(officer);
  officer.behave(honourably);
  log?.conduct(officer, honourably);
  return honourably ? honourableTn : practicalTn;
}

function menFollow(officer: Officer, { follow }: Difficulty, log: Log | undefined): boolean {
  const { dice, seat } = officer;
  const dictated = dice.uniform(Purpose.Dictated, seat) < officer.book.rules.command.dictated;
  const leads = dictated ? dice.pick(2, Purpose.DictatedWay, seat) === 0 : officer.member.lead(officer);
  const pool = officer.commandDice(leads);
  const tn = officer.commandTn(leads);
  const successes = dice.pool(pool, tn, Purpose.Command, seat);
  if (leads) officer.counts[Count.Led]++;
  log?.command(officer, leads, dictated, { dice: pool, tn, successes, needs: follow });
  return successes >= follow;
}

function doDuty(officer: Officer, difficulty: Difficulty, conductTn: number, log: Log | undefined): boolean {
  const { duty, conditions, unfamiliar } = officer.orders;
  const pool = officer.dutyDice(unfamiliar);
  const tn = officer.dutyTn(duty, conditions.tn + difficulty.tn + conductTn);
  const successes = officer.dice.pool(pool, tn, Purpose.DutyRoll, officer.seat);
  log?.duty(officer, { dice: pool, tn, successes, needs: difficulty.needs });
  return successes >= difficulty.needs;
}

/** Each hit has a draw of its own, addressed by its number and the seat. */
const DRAWS_PER_HIT = 16;

function takeHits(officer: Officer, { danger }: Difficulty, done: boolean, log: Log | undefined): void {
  const { dice, seat } = officer;
  const { hitOnSuccess, hitOnFailure, woundDie } = officer.book.rules.life;
  const hits = dice.pool(danger, done ? hitOnSuccess : hitOnFailure, Purpose.Hits, seat);
  if (hits === 0) return;
  let wounds = 0;
  for (let hit = 0; hit < hits; hit++) wounds += 1 + dice.pick(woundDie, Purpose.Wound, hit * DRAWS_PER_HIT + seat);
  officer.wound(wounds, Count.LifeWounds);
  log?.wounds(officer, hits, wounds);
}

/** One rank a task at most. A rank is kept even if the Notice that brought it is lost. */
function promote(officer: Officer, log: Log | undefined): void {
  const next = officer.book.ranks[officer.rank.index + 1];
  if (officer.notice < next.from) return;
  officer.rank = next;
  officer.counts[Count.Promotions]++;
  log?.promotion(officer);
}

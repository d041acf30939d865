import type { Block } from '../../kit/game.js';
import { binOf } from '../../stats/histogram.js';
import { COUNTS, Count, type Ending } from './metrics.js';
import { Log } from './narration.js';
import { Officer } from './officer.js';
import { Orders } from './orders.js';
import type { NavySetup } from './players.js';
import { Rulebook } from './rulebook.js';
import { ENDINGS, endingsTally, noticeBins } from './tallies.js';
import { playTask } from './task.js';

/** A ship's officers, who serve together until each has made captain, been killed or been passed over. */
class Ship {
  private readonly book: Rulebook;
  private readonly orders: Orders;
  private readonly officers: Officer[];
  private readonly log: Log | undefined;
  private readonly endings: Float64Array[];
  private readonly noticeBins: number;
  private serving = 0;

  constructor(
    { rules, members }: NavySetup,
    private readonly block: Block,
  ) {
    this.book = new Rulebook(rules);
    this.orders = new Orders(this.book);
    this.officers = members.map((member, seat) => new Officer(this.book, member, seat, block.dice, this.orders));
    this.log = block.narrator && new Log(block.narrator);
    this.endings = members.map((_, seat) => block.tallies[endingsTally(seat)]);
    this.noticeBins = noticeBins(rules);
  }

  playCareer(): void {
    const { officers, log } = this;
    const { years } = this.book.rules.career;
    for (let seat = 0; seat < officers.length; seat++) officers[seat].enlist();
    this.serving = officers.length;
    log?.muster(officers);
    this.tallyNotice(0);
    for (let year = 1; year <= years; year++) {
      this.playYear(year);
      this.tallyNotice(year);
      for (let seat = 0; seat < officers.length; seat++) {
        const officer = officers[seat];
        if (!officer.serving) continue;
        if (year === years) this.discharge(officer, Count.PassedOver, year);
        else this.growOlder(officer, year);
      }
    }
  }

  private playYear(year: number): void {
    const { officers, orders, book, log } = this;
    const { tasksPerYear } = book.rules.career;
    for (let task = 1; task <= tasksPerYear && this.serving > 0; task++) {
      orders.draw(this.block.dice, year, (year - 1) * tasksPerYear + task);
      log?.orders(orders);
      for (let seat = 0; seat < officers.length; seat++) {
        const officer = officers[seat];
        if (!officer.serving) continue;
        playTask(officer, log);
        if (officer.life === 0) this.discharge(officer, Count.Killed, year);
        else if (officer.rank === book.captain) this.discharge(officer, Count.Captain, year);
      }
    }
  }

  private growOlder(officer: Officer, year: number): void {
    officer.haveBirthday();
    this.log?.birthday(officer);
    if (officer.life === 0) this.discharge(officer, Count.Killed, year);
  }

  private discharge(officer: Officer, ending: Ending, year: number): void {
    const { metrics, tallies } = this.block;
    const { counts, seat } = officer;
    const { ledger } = tallies;
    officer.leave(ending);
    this.serving--;
    this.log?.ending(officer, ending);
    this.endings[seat][year * ENDINGS.length + ending - Count.Captain]++;
    for (let count = 0; count < COUNTS; count++) {
      metrics[count] += counts[count];
      metrics[(seat + 1) * COUNTS + count] = counts[count];
      ledger[seat * COUNTS + count] += counts[count];
    }
  }

  /** Those who have left keep their last Notice. Dropping them would make the best careers look like a plateau. */
  private tallyNotice(year: number): void {
    const { officers, noticeBins } = this;
    const tally = this.block.tallies.notice;
    for (let seat = 0; seat < officers.length; seat++) {
      const bin = Math.min(binOf(officers[seat].notice), noticeBins - 1);
      tally[(year * officers.length + seat) * noticeBins + bin]++;
    }
  }
}

export function playBlock(setup: NavySetup, block: Block): void {
  const ship = new Ship(setup, block);
  while (block.next()) ship.playCareer();
}

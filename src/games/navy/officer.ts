import type { Dice } from '../../dice/dice.js';
import { Character } from './character.js';
import { COUNTS, Count, type Ending } from './metrics.js';
import type { Orders } from './orders.js';
import type { Member } from './players.js';
import { Purpose } from './purposes.js';
import type { Rulebook } from './rulebook.js';

/** A character in service. Notice, life and Honor change only through these methods, which keep their ledgers. */
export class Officer extends Character {
  serving = false;
  notice = 0;
  life = 0;
  /** This career's values, by Count. */
  readonly counts = new Float64Array(COUNTS);

  constructor(
    book: Rulebook,
    member: Member,
    readonly seat: number,
    readonly dice: Dice,
    readonly orders: Orders,
  ) {
    super(book, member);
  }

  enlist(): void {
    const { counts } = this;
    this.create(this.dice.between(this.member.age, Purpose.Age, this.seat));
    this.serving = true;
    this.notice = this.rank.from;
    this.life = this.lifePool;
    counts.fill(0);
    counts[Count.NoticeStart] = this.notice;
    counts[Count.LifeStart] = this.life;
    counts[Count.HonorStart] = this.honor;
  }

  leave(ending: Ending): void {
    const { counts } = this;
    this.serving = false;
    counts[ending] = 1;
    counts[Count.NoticeEnd] = this.notice;
    counts[Count.LifeEnd] = this.life;
    counts[Count.HonorEnd] = this.honor;
  }

  winNotice(points: number): void {
    this.notice += points;
    this.counts[Count.NoticeWon] += points;
  }

  /** A loss takes only what is there, here and in `wound`. */
  loseNotice(points: number, line: Count.NoticeFailures | Count.NoticeRefusals): void {
    const lost = Math.min(points, this.notice);
    this.notice -= lost;
    this.counts[line] += lost;
  }

  wound(points: number, line: Count.LifeWounds | Count.LifeAgeing): void {
    const lost = Math.min(points, this.life);
    this.life -= lost;
    this.counts[line] += lost;
  }

  heal(points: number): void {
    const healed = Math.min(points, this.lifePool - this.life);
    this.life += healed;
    this.counts[Count.LifeHealed] += healed;
  }

  /** Practicality is whatever Honor leaves of their sum, so it moves the other way. */
  behave(honourably: boolean): void {
    const moved = Math.min(this.book.rules.reputation.swing, honourably ? this.practicality : this.honor);
    this.honor += honourably ? moved : -moved;
    this.counts[honourably ? Count.HonorGained : Count.HonorLost] += moved;
  }

  /** Wounds are kept, so life rises or falls with the pool. */
  haveBirthday(): void {
    const before = this.lifePool;
    this.setAge(this.age + 1);
    const growth = this.lifePool - before;
    if (growth < 0) this.wound(-growth, Count.LifeAgeing);
    else {
      this.life += growth;
      this.counts[Count.LifeGrowth] += growth;
    }
  }
}

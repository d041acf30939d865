import { spoken } from '../../../kit/index.js';
import { sheetOf } from '../officer.js';
import { game, type Officer } from '../ship.js';

const promoted = game.moment('member promoted', { comes: 'once they hold the new rank' });

/** A captain lacks none. */
export function noticeLacking({ book, rank, notice }: Officer): number {
  return rank === book.captain ? 0 : Math.max(0, book.ranks[rank.index + 1].from - notice);
}

/** Step 7. The living rise one rank a task at most, and keep it even if the Notice that brought it is lost. */
export function promote(officer: Officer): void {
  const { book, rank } = officer;
  if (noticeLacking(officer) > 0 || rank === book.captain || officer.life === 0) return;
  officer.rank = book.ranks[rank.index + 1];
  officer.promotions++;
  officer.tell?.('promotion', `is promoted to ${spoken(officer.rank.name)}`, sheetOf(officer));
  promoted.happen(officer);
}

import { fixed, seldom, state } from '../../dice/hints.js';

/** Cards that are drawn without replacement. An empty deck is refilled. */
export class Deck<Card> {
  private drawn = 0;
  /** How many of each kind are out of the deck, once any are. A shuffle leaves it to the next draw to clear them. */
  private readonly out: number[];
  private readonly pack: { kinds: readonly Card[]; copies: number[]; size: number };

  constructor(kinds: readonly Card[], copies: number[]) {
    this.out = state(kinds.map(() => 0));
    this.pack = { kinds, copies, size: copies.reduce((sum, count) => sum + count, 0) };
    fixed(state(this), 'out' as never, 'pack' as never);
  }

  shuffle(): void {
    this.drawn = 0;
  }

  takenOut(): number[] {
    return this.out.map((count) => (this.drawn === 0 ? 0 : count));
  }

  /** Takes so many of each kind out of a full deck. */
  takeOut(counts: readonly number[]): void {
    this.drawn = 0;
    counts.forEach((count, kind) => {
      this.out[kind] = count;
      this.drawn += count;
    });
  }

  /** `pick` gives a number from 0 to one less than the cards that are left. */
  draw(pick: (cards: number) => number): Card {
    const { kinds, copies, size } = this.pack;
    if (seldom(this.drawn === size)) this.shuffle();
    const isFull = this.drawn === 0;
    let place = pick(size - this.drawn++);
    let drawn = 0;
    copies.forEach((count, kind) => {
      if (isFull) this.out[kind] = 0;
      place -= count - this.out[kind];
      drawn += Number(place >= 0);
    });
    this.out[drawn]++;
    return kinds[drawn];
  }
}

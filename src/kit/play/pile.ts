import { fixed, inCase, seldom, state } from '../../dice/hints.js';

const FEW = 4;
const FEW_AFTER_FIRST = Array.from({ length: FEW - 1 }, (_, place) => place + 1);

/** A list that grows and shrinks in play, within room that is set aside beforehand. */
export class Pile<T> {
  length = 0;

  /** `items` fills all the room. */
  constructor(private readonly items: T[]) {
    state(items);
    fixed(state(this), 'items' as never);
  }

  at(place: number): T {
    return this.items[place];
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let place = 0; place < this.length; place++) yield this.items[place];
  }

  add(item: T): void {
    this.items[this.length++] = item;
  }

  /** Puts an item after all that rank as high as it. */
  addInOrder(item: T, rank: (item: T) => number): void {
    const { items } = this;
    // Every place is written, so that where the item goes need not be guessed.
    let carried = item;
    for (let place = 0; place < this.length; place++) {
      const held = items[place];
      const movesUp = rank(held) < rank(item);
      items[place] = movesUp ? carried : held;
      if (movesUp) carried = held;
    }
    this.add(carried);
  }

  /** For a pile of its own things: one more at the end, for the caller to fill in. */
  addSpare(): T {
    return this.items[this.length++];
  }

  /** The first item that passes. */
  find(test: (item: T, place: number) => boolean): T | undefined {
    const { items } = this;
    if (this.length === 0) return undefined;
    // Two are tried at once, so that which of them passes need not be guessed.
    const first = test(items[0], 0);
    const second = inCase(() => test(items[1], 1) && this.length > 1);
    if (first || second) return first ? items[0] : items[1];
    for (let place = second === undefined ? 1 : 2; place < this.length; place++)
      if (test(items[place], place)) return items[place];
    return undefined;
  }

  /** The item with the highest score, and the first on a tie. The pile must not be empty. */
  highest(scoreOf: (item: T) => number): T {
    let best = this.items[0];
    let most = scoreOf(best);
    this.eachAfterFirst((item, place) => {
      const score = place < this.length ? scoreOf(item) : most;
      if (score > most) best = item;
      most = Math.max(most, score);
    });
    return best;
  }

  /** The item becomes a spare. */
  remove(item: T): void {
    const { items } = this;
    this.eachAfterFirst((next, place) => {
      if (items[place - 1] !== item) return;
      items[place - 1] = next;
      items[place] = item;
    });
    this.length--;
  }

  /** The first few places are gone through, spares and all, so that a small pile's length need not be guessed. */
  private eachAfterFirst(work: (item: T, place: number) => void): void {
    const { items } = this;
    for (const place of FEW_AFTER_FIRST) if (place < items.length) work(items[place], place);
    if (seldom(this.length > FEW)) for (let place = FEW; place < this.length; place++) work(items[place], place);
  }
}

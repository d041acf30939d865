import { fixed, state } from '../../dice/hints.js';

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
    let place = this.length++;
    for (; place > 0 && rank(items[place - 1]) < rank(item); place--) items[place] = items[place - 1];
    items[place] = item;
  }

  /** For a pile of its own things: one more at the end, for the caller to fill in. */
  addSpare(): T {
    return this.items[this.length++];
  }

  /** The item becomes the next spare. */
  remove(item: T): void {
    const { items } = this;
    const last = --this.length;
    let isPast = false;
    for (let place = 0; place < last; place++) {
      const here = items[place];
      const next = items[place + 1];
      isPast ||= here === item;
      items[place] = isPast ? next : here;
    }
    items[last] = item;
  }
}

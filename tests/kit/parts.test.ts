import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deck } from '../../src/kit/play/deck.js';
import { highest, lowest } from '../../src/kit/play/lists.js';
import { Pile } from '../../src/kit/play/pile.js';
import { Roll } from '../../src/kit/play/roll.js';

describe('a deck', () => {
  test('draws as a list of every card would, and is refilled when empty', () => {
    const agrees = (copies, picks) => {
      const all = copies.flatMap((count, kind) => Array(count).fill(kind));
      fc.pre(all.length > 0);
      const deck = new Deck([...copies.keys()], copies);
      let left = [];
      for (const pick of picks) {
        if (left.length === 0) left = [...all];
        const drawn = deck.draw((cards) => {
          expect(cards).toBe(left.length);
          return pick % cards;
        });
        expect([drawn]).toEqual(left.splice(pick % left.length, 1));
      }
    };
    const property = fc.property(
      fc.array(fc.nat(3), { maxLength: 4 }),
      fc.array(fc.nat(99), { minLength: 20 }),
      agrees,
    );
    fc.assert(property, { seed: 1 });
  });

  test('that is shuffled has every card back', () => {
    const deck = new Deck(['ace', 'king'], [1, 1]);
    deck.draw(() => 0);
    expect(deck.takenOut()).toEqual([1, 0]);
    deck.shuffle();
    expect(deck.takenOut()).toEqual([0, 0]);
    expect([deck.draw(() => 0), deck.takenOut()]).toEqual(['ace', [1, 0]]);
  });
});

describe('a pile', () => {
  test('keeps items in order of rank, and of arrival on a tie', () => {
    const agrees = (ranks) => {
      const items = ranks.map((rank, arrival) => ({ rank, arrival }));
      const pile = new Pile(Array(items.length));
      for (const item of items) pile.addInOrder(item, ({ rank }) => rank);
      expect([...pile]).toEqual(items.toSorted((a, b) => b.rank - a.rank));
    };
    fc.assert(fc.property(fc.array(fc.nat(3)), agrees), { seed: 1 });
  });

  test('closes up over an item that is removed, which is then a spare', () => {
    const pile = new Pile([...'abcd']);
    expect([pile.addSpare(), pile.addSpare(), pile.addSpare()]).toEqual([...'abc']);
    pile.remove('a');
    expect([...pile]).toEqual([...'bc']);
    expect([pile.addSpare(), pile.addSpare()].sort()).toEqual([...'ad']);
  });
});

test('highest and lowest take the first on a tie', () => {
  const words = ['to', 'jam', 'in', 'gig'];
  expect([highest, lowest].map((best) => best(words, ({ length }) => length))).toEqual(['jam', 'to']);
});

describe('a roll', () => {
  const roll = new Roll('test');
  const picking = (pick) => ({ seat: 0, dice: { pick: (count) => pick(count) } });

  test('has an address for each seat and time, and for each name', () => {
    const dice = { d20: (...address) => String(address) };
    const addresses = [roll, new Roll('other')].flatMap((each) =>
      [0, 1, 15].flatMap((seat) => [0, 1, 2].map((nth) => each.d20({ seat, dice }, nth))),
    );
    expect(new Set(addresses).size).toBe(18);
  });

  test('shuffles all but the first item into every order, once each', () => {
    const orders = Array.from({ length: 24 }, (_, order) => {
      const list = [0, 1, 2, 3, 4];
      roll.shuffle(
        picking((count) => (count === 24 ? order : NaN)),
        list,
        3,
      );
      return list;
    });
    expect(new Set(orders.map(String)).size).toBe(24);
    for (const order of orders) expect([order[3], order.toSorted()]).toEqual([0, [0, 1, 2, 3, 4]]);
  });

  test('picks among the best of those who qualify, even if all score below 0', () => {
    const members = [-1, -3, -5, -3].map((score, seat) => ({ seat, score }));
    const best = (tie, qualifies = ({ seat }) => seat > 0) =>
      roll.highest(
        picking(() => tie),
        members,
        qualifies,
        ({ score }) => score,
      )?.seat;
    expect([best(0), best(1), best(0, () => false)]).toEqual([1, 3, undefined]);
  });
});

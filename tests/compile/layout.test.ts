import { describe, expect, it } from 'vitest';
import { TooLarge } from '../../src/compile/form.js';
import { Layout } from '../../src/compile/layout.js';
import { Survey } from '../../src/compile/survey.js';
import { fixed, state } from '../../src/dice/hints.js';

it('parts objects whose keys agree only by chance', () => {
  const root = { lists: { risk: [1, 2] }, places: { risk: 0 }, others: { risk: 1 } };
  const survey = new Survey(root);
  const [lists, places, others] = Object.values(root).map((each) => survey.find(each).family);
  expect(places).not.toBe(lists);
  expect(others).toBe(places);
});

const familiesOf = (root, objects) => {
  const survey = new Survey(root);
  const families = objects.map((object) => survey.find(object).family);
  return families.map((family) => families.indexOf(family));
};

describe('a survey', () => {
  it('puts together objects of one class and keys, if both are state or neither is', () => {
    class Song {
      total = 0;
    }
    const objects = [{ total: 1 }, { total: 2 }, state({ total: 3 }), new Song(), { total: 4, more: 0 }, new Song()];
    expect(familiesOf({ objects }, objects)).toEqual([0, 0, 2, 3, 4, 3]);
  });

  it('puts together the arrays in one field of a family, and no others', () => {
    const members = [0, 1].map(() => ({ stakes: [1], debts: [2] }));
    const arrays = members.flatMap(({ stakes, debts }) => [stakes, debts]);
    expect(familiesOf({ members }, arrays)).toEqual([0, 1, 0, 1]);
  });

  it('finds each object once, however they point at one another', () => {
    const band = { members: [] };
    band.members.push({ band }, { band });
    const { all } = new Survey(band);
    expect(all.map(({ family, index }) => `${family.name} ${index}`)).toEqual([
      'root 0',
      'members 0',
      'members[] 0',
      'members[] 1',
    ]);
  });

  it('matches the objects of another root by their paths, unless two would be one', () => {
    const [root, other, one] = [{ a: {}, b: {} }, { b: {}, a: {} }, {}];
    expect(new Survey(root).counterparts(other).originals.get(other.a).object).toBe(root.a);
    expect(new Survey(root).counterparts({ a: one, b: one })).toBeUndefined();
  });
});

describe('a layout', () => {
  function band(hopes = [3, -2]) {
    const rules = fixed({ cap: 9, seats: 2 }, 'seats');
    const members = hopes.map((hope) => state({ hope, mood: hope / 4, bonus: hope > 0 ? hope : undefined, rules }));
    return { rules, members, tally: state(new Float64Array(10)) };
  }
  const columnOf = (layout, key) => layout.column(layout.survey.find(layout.survey.root.members[0]).family, key);

  it('loads state, and in a general program any setting that is not fixed', () => {
    const root = band();
    const loaded = (layout) => [
      layout.isLoaded(root.members[0], 'hope'),
      ...['cap', 'seats'].map((key) => layout.isLoaded(root.rules, key)),
    ];
    expect(loaded(new Layout(root, false))).toEqual([true, false, false]);
    expect(loaded(new Layout(root, true))).toEqual([true, true, false]);
  });

  it('gives a field the narrowest type that holds it in every member', () => {
    const layout = new Layout(band([4, -2]), false);
    expect(['hope', 'mood', 'bonus'].map((key) => columnOf(layout, key).type)).toEqual([
      { kind: 'whole' },
      { kind: 'fraction' },
      { kind: 'whole', optional: true },
    ]);
    const mixed = new Layout({ members: [{ song: { total: 1 } }, { song: { name: 'Yes' } }] }, false);
    expect(() => columnOf(mixed, 'song')).toThrow('members[].song holds both');
  });

  it("writes each member's values to their places, for this root or another like it", () => {
    const layout = new Layout(band(), false);
    const [hope, mood] = ['hope', 'mood'].map((key) => columnOf(layout, key));
    const held = (root) => {
      const bytes = new DataView(layout.image(root).buffer);
      return [0, 1].flatMap((index) => [
        bytes.getBigInt64(hope.start + index * hope.stride, true),
        bytes.getFloat64(mood.start + index * mood.stride, true),
      ]);
    };
    expect(held(layout.survey.root)).toEqual([3n, 0.75, -2n, -0.5]);
    expect(held(band([2 ** 40, 1]))).toEqual([2n ** 40n, 2 ** 38, 1n, 0.25]);
    expect(layout.image(band([0.5, 1]))).toBeUndefined();
  });

  it('serves no root that differs in what was assumed, or whose tally has no room', () => {
    const layout = new Layout(band(), true);
    const { rules, tally } = layout.survey.root;
    layout.column(layout.survey.find(tally).family);
    const serves = (changes) => layout.image({ ...band(), ...changes }) !== undefined;
    expect([11, 1000].map((length) => serves({ tally: new Float64Array(length) }))).toEqual([true, false]);
    expect(serves({ rules: { cap: 8, seats: 2 } })).toBe(true);
    layout.assume(rules, 'cap');
    expect([9, 8].map((cap) => serves({ rules: { cap, seats: 2 } }))).toEqual([true, false]);
  });

  it('refuses more than a variant may load', () => {
    const layout = new Layout({ table: new Float64Array(2 ** 21) }, false);
    expect(() => layout.column(layout.survey.find(layout.survey.root.table).family)).toThrow(TooLarge);
  });
});

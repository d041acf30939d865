import { expect, test } from 'vitest';
import { TooLarge } from '../../src/compile/form.js';
import { Layout } from '../../src/compile/layout.js';
import { specialise } from '../../src/compile/specialise/specialiser.js';
import { visit } from '../../src/compile/steps.js';
import { fixed, state } from '../../src/dice/hints.js';
import { rulesOf } from './rules.js';

/** What the specialiser writes, before any pass has improved it. */

function routinesOf(body, general = false) {
  const members = [0, 1, 2].map((seat) => fixed(state({ seat, hope: 5 }), 'seat'));
  const root = state({ total: 0, rules: { cap: 9, isHarsh: false, table: [2, 4, 6] }, members });
  const text = `function play(band, n) { const { rules, members } = band; ${body} }
    function long(member) { ${'member.hope = member.hope * 3 % 7;'.repeat(100)} }
    function careful(member) { if (untilStopped(() => long(member))) stop(); }
    function down(n) { return n === 0 ? 0 : 1 + down(n - 1); }`;
  return specialise(rulesOf(text), new Layout(fixed(root, 'rules', 'members'), general));
}

/** The first routine's steps in a word each, without its blocks and variables. */
function written(body, general) {
  const words = [];
  visit(routinesOf(body, general)[0].body, ({ kind, op, place, value }) => {
    if (kind === 'block' || (place && !place.region.width)) return;
    words.push(
      op ?? (place ? `${kind} ${place.region.name}${value?.constant === undefined ? '' : ` ${value.constant}`}` : kind),
    );
  });
  return words;
}

test('what is known before play is worked out, and the side not taken is never read', () => {
  const body = 'const twice = (x) => 2 * x; band.total = rules.isHarsh ? new Map() : twice(rules.cap) + down(3);';
  expect(written(body)).toEqual(['store root.total 21']);
});

test('a general program loads its settings', () => {
  expect(written('band.total = rules.cap;', true)).toEqual(['load rules.cap', 'store root.total']);
});

test('objects and lists made in play are never in memory', () => {
  expect(written('const { seats } = { seats: members.map((m) => m.seat) }; band.total = seats[2];')).toEqual([
    'store root.total 2',
  ]);
});

test.each([
  ['(n & 255) + 1', 'i32.add'],
  ['n + 1', 'i64.add'],
  ['(n & 0xffff) * (n & 0xffff)', 'i64.mul'],
  ['n + 0.5 > 1 ? 1 : 0', 'f64.add'],
])('%s is worked out by %s, the narrowest that cannot wrap round', (value, op) => {
  expect(written(`band.total = ${value};`).find((word) => /add|mul/.test(word))).toBe(op);
});

test('a place in a list is checked, unless its range shows it to be inside', () => {
  const isChecked = (place) => written(`band.total = rules.table[${place}];`).includes('trap');
  expect(['n', 'n & 3', 'n % 3', 'n & 1', 'Math.abs(n % 3)'].map(isChecked)).toEqual([true, true, true, false, false]);
});

test('a loop over the members is written out only where it is run again and again', () => {
  const count = (body, word) => written(body).filter((each) => each === word).length;
  const once = 'for (const m of members) m.hope = 1;';
  expect(count(once, 'store members[].hope 1')).toBe(1);
  expect(count(`while (band.total++ < n) ${once}`, 'store members[].hope 1')).toBe(3);
});

test('a long call that those copies make only sometimes is one function', () => {
  const body = 'while (band.total++ < n) for (const m of members) if (m.hope > 2) long(m);';
  expect(routinesOf(body).map(({ name }) => name)).toEqual(['play', 'long']);
  expect(written(body).filter((word) => word === 'call')).toHaveLength(3);
});

test('so is one that would pass on a stop, where nothing in it can stop', () => {
  const body = 'untilStopped(() => { while (band.total++ < n) for (const m of members) if (m.hope > 2) careful(m); });';
  expect(routinesOf(body).map(({ name }) => name)).toContain('careful');
});

test('a recursion with no end in sight is too large, and so is left to play as written', () => {
  expect(() => routinesOf('band.total = down(n);')).toThrow(TooLarge);
});

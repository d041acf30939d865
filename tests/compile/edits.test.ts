import { describe, expect, test } from 'vitest';
import { CompileError } from '../../src/compile/form.js';
import { Program } from '../../src/compile/program.js';
import { fixed, state } from '../../src/dice/hints.js';
import { Pile } from '../../src/kit/play/pile.js';
import { asWritten, compiled, played, rulesOf, withOut } from './rules.js';

/** What an author may well write. Each gives the right answer, stops the build at its line, or stops play. */

function newBand() {
  const members = [5, 2, 9].map((hope) => state({ hope }));
  const rules = { isHarsh: true, level: 1, levels: [4, 5, 6], songs: [{ extra: 2 }, { extra: undefined }] };
  const pile = Object.assign(new Pile([7, 8]), { length: 2 });
  return fixed(withOut({ buzz: 3, mood: 0.5, members, rules, pile }, 1), 'members', 'rules', 'pile');
}

/** The edit is line 2, and gives `answer`. `n` is 2, which the compiler cannot know. */
const textOf = (edit) => `function play(band, n) { let answer = 0.5; const { members, rules } = band;
${edit}
band.out[0] = answer; }
function gain(member, amount) { member.hope += amount; }
function refuse() { throw new Error('refused'); }
function own(this: unknown, first: number) { return first; }
function counter() { let count = 0; return (step) => (count += step); }
let calls = 0;`;
const numbers = [2];

describe.each([false, true])('with numbers loaded: %s', (general) => {
  test.each([
    ['const { extra = 4 } = rules.songs[n - 1]; answer = extra;', 4],
    ['const { extra = 4 } = rules.songs[n - 2]; answer = extra;', 2],
    ['const { absent = 7 } = rules; answer = absent;', 7],
    ['answer = rules.isHarsh === true ? 1 : 2;', 1],
    ['answer = rules.level === true ? 1 : 2;', 2],
    [
      'let poorest = members[0]; for (const m of members) if (m.hope < poorest.hope) poorest = m; gain(poorest, n); answer = members[1].hope;',
      4,
    ],
    ['band.mood += 0.5; answer = band.mood;', 1],
    ['band.mood = Infinity; answer = band.mood;', Infinity],
    ['let best = Infinity; for (const m of members) best = Math.min(best, m.hope); answer = best;', 2],
    ['let sum = 0; for (const m of members) sum += m.hope / 2; answer = sum;', 8],
    ['switch (n) { case 1: answer = 1; case 2: answer = 10; case 3: answer += 5; break; default: answer = 99; }', 15],
    ['switch (n + 5) { case 1: answer = 1; break; default: answer = 20; case 3: answer++; }', 21],
    ['for (const m of members) { switch (m.hope) { case 2: continue; case 9: break; } answer += m.hope; }', 14.5],
    ['for (const m of members) { if (m.hope === n) break; answer += m.hope; }', 5.5],
    ['answer = Number(members.some((m) => m.hope === n)) + 2 * Number(members.some((m) => m.hope > 9));', 1],
    ['members.some((m) => ++m.hope === 3); answer = members[1].hope * 100 + members[2].hope;', 309],
    ['answer = (n * 2 ** 30) * 3 + (n << 30);', 2 ** 32],
    ['answer = Math.floor((n - 9) / 2) * 10 + ((n - 9) % 2);', -41],
    ['answer = Math.floor((n * 2 ** 48) / (2 ** 49 + 1));', 0],
    ['answer = Math.round(-n - 0.5) + Math.round(n * 0.24999999999999997);', -2],
    ['answer = own(n);', 2],
  ])('%s gives %d', (edit, answer) => {
    expect(asWritten(textOf(edit), newBand(), { numbers })).toEqual([answer]);
    expect(compiled(textOf(edit), newBand(), { numbers, general })).toEqual([answer]);
  });

  test.each([
    ['band.buzz += 0.5;', 'a fraction is stored where a whole number is kept. Round it'],
    ['band.buzz = Infinity;', 'Infinity is stored where a whole number is kept'],
    ['band.buzz = n > 1;', 'a yes or no is stored where a whole number is kept'],
    ['band.fame = 1;', 'fame is changed, but is not declared as state'],
    ['rules.level++;', 'rules.level is changed, but is not declared as state'],
    ['calls++;', '"calls", which changes but is not declared as state'],
    ['(refuse as unknown) = 1;', '"refuse", which changes but is not declared as state'],
    ['const [first] = band.pile; answer = first ?? 0;', 'only an array can be taken apart'],
    ['const [first] = members.entries(); answer = first ? 1 : 0;', 'only an array can be taken apart'],
    ['answer = counter()(n / 4);', '"count" outlives its function'],
    ['answer = members.filter((m) => m.hope > n).length;', 'cannot follow a call of filter'],
    ['answer = Math.pow(n, 2);', 'cannot follow a call of pow'],
    ['answer = Math.random();', 'cannot follow a call of random'],
    ['answer = n == 2 ? 1 : 0;', 'cannot follow "=="'],
    ['answer = Math.max(...rules.levels);', 'cannot follow a spread element'],
    ['outer: for (const m of members) break outer;', 'cannot follow a labeled statement'],
    ['try { refuse(); } catch { answer = 1; }', 'cannot follow a try statement'],
    ['[band.buzz, answer] = [1, 2];', 'cannot follow an assignment to a pattern'],
  ])('%s stops the build at its line', (edit, reason) => {
    const build = () => compiled(textOf(edit), newBand(), { general });
    expect(build).toThrow(CompileError);
    expect(build).toThrow(reason);
    expect(build).toThrow(edit.includes('counter') ? /^rules\.ts:7: .*\n {2}from rules\.ts:2$/ : /^rules\.ts:2: /);
  });

  test.each([
    'if (n === 2) refuse();',
    'if (seldom(n === 2)) refuse();',
    'for (let turn = 0; turn < n; turn++) for (const m of members) if (m.hope === 2) refuse();',
    'answer = rules.levels[n + 1];',
    'answer = rules.levels[n - 3];',
    'answer = rules.levels[n + 2 ** 32 - 2];',
    'band.out[1e12] = 1;',
    'band.buzz = rules.songs[n - 1].extra;',
    'band.buzz = Math.floor(1 / (n - 2));',
    // JavaScript goes on with a value that is not a number, which a whole number cannot hold.
    'answer = 5 % (n & 1) < 9 ? 1 : 2;',
    'answer = Math.floor(Math.sqrt(-n)) >= 0 ? 1 : 2;',
    'answer = Number(rules.songs[n - 1].extra) < 9 ? 1 : 2;',
  ])('%s stops play', (edit) => {
    expect(() => compiled(textOf(edit), newBand(), { numbers, general })).toThrow(WebAssembly.RuntimeError);
  });
});

describe('a program serves another variant only if it gives that variant its own answer', () => {
  const rules = rulesOf(`function play({ out, rows, first, pay, scale }, n) {
    out[0] = (rows[n].bonus ?? 0) + rows[n].take * scale + pay(n) + Number(first === rows[0]) * 1000;
  }`);
  const [single, double] = rulesOf('function play() { return [(n) => n, (n) => 2 * n]; }')();
  const variant = ({ rows = [{ take: 1 }, { take: 2 }], first = 0, pay = single, scale = 10 } = {}) =>
    fixed(withOut({ rows, first: rows[first], pay, scale }, 1), 'rows', 'first', 'pay');

  test.each([
    ['another number', { scale: 20 }, 1041],
    ['another number in a table', { rows: [{ take: 1 }, { take: 2 ** 40 }] }, 1001 + 10 * 2 ** 40],
  ])('%s is loaded', (_, change, answer) => {
    expect(played(new Program(rules, variant(), true), [1], variant(change))).toEqual([answer]);
  });

  test.each([
    ['a fraction for a whole number', { scale: 0.5 }],
    ['a longer table', { rows: [{ take: 1 }, { take: 2 }, { take: 3 }] }],
    ['a field that no row had', { rows: [{ take: 1 }, { take: 2, bonus: 5 }] }],
    ['a field that is gone', { rows: [{ take: 1 }, {}] }],
    ['another function', { pay: double }],
    ['another row in a field', { first: 1 }],
  ])('%s needs a program of its own', (_, change) => {
    for (const general of [false, true])
      expect(new Program(rules, variant(), general).image(variant(change))).toBeUndefined();
  });

  test('with its numbers compiled in, so does another number in a table', () => {
    const program = new Program(rules, variant(), false);
    expect(program.image(variant())).toBeDefined();
    expect(program.image(variant({ rows: [{ take: 1 }, { take: 3 }] }))).toBeUndefined();
  });
});

import { expect, test } from 'vitest';
import { sourceOf } from '../../src/compile/form.js';
import { annotate } from '../../src/compile/lower/annotate.js';
import { rulesOf } from './rules.js';

/** A form as one line of brackets, without the numbers that make its names unique. */
function shown(node) {
  if (Array.isArray(node)) return `[${node.map(shown).join(' ')}]`;
  if (typeof node !== 'object')
    return String(node)
      .replace(/^#\d+$/, '_')
      .replace(/#\d+$/, '');
  const { kind, line, changes, ...parts } = node;
  if (kind === 'literal') return shown(JSON.stringify(node.value));
  return `(${[changes ? 'variable' : kind, ...Object.values(parts).map(shown)].join(' ')})`;
}

const formOf = (body) => sourceOf(rulesOf(`function play() { ${body} }`, { a: 1, b: 2, f() {} })).form;

test.each([
  ['return (a as number) + 1;', '(return (binary + a 1))'],
  ['const x = 1; let y = 2; let z = 3; y = x;', '(let x 1) (variable y 2) (let z 3) (do (assign y x))'],
  ['return a.b[0];', '(return (get (field a b) 0))'],
  ['return a?.b.c;', '(return (with _ a (choice (binary === _ undefined) undefined (field (field _ b) c))))'],
  ['f().b += 2;', '(do (with _ (call f []) (assign (field _ b) (binary + (field _ b) 2))))'],
  ['f()[b] += 2;', '(do (with _ (call f []) (with _ b (assign (get _ _) (binary + (get _ _) 2)))))'],
  [`return "\`\${a}\\\\";`, `(return "\`\${a}\\\\")`],
  ['let x = 0; x ||= 2;', '(variable x 0) (do (logical || x (assign x 2)))'],
  ['const [, x] = a;', '(let _ a) (let x (get _ 1))'],
  ['const { x = 3 } = a;', '(let _ a) (let _ (field _ x)) (let x (choice (binary === _ undefined) 3 _))'],
  ['while (a) break;', '(block break [(loop [(if a [] [(jump break)]) (block continue [(jump break)])])])'],
  ['for (const x of a) continue;', '(block break [(each _ a [(let x _) (block continue [(jump continue)])])])'],
  [
    'switch (a) { case 1: f(); default: return; }',
    '(let _ a) (block break [(block case [(block case [(if (binary === _ 1) [(jump case)] []) (jump case)]) (do (call f []))]) (return undefined)])',
  ],
  ['throw new Error(String(b));', '(throw)'],
  ['return new Map();', '(return (unsupported a new expression))'],
])('%s', (body, form) => {
  expect(formOf(body).body.map(shown).join(' ')).toBe(form);
});

test('only a parameter that changes is copied to a variable', () => {
  const { params, body } = sourceOf(rulesOf('function play(kept, changed) { changed = kept; }')).form;
  expect(shown([params, body])).toBe('[[kept _] [(variable changed _) (do (assign changed kept))]]');
});

test('a name that shadows another gets a name of its own', () => {
  const [outer, inner, last] = formOf('const x = 1; { const x = 2; } return x;').body;
  expect(inner.name).not.toBe(outer.name);
  expect(last.value).toBe(outer.name);
});

test('each closure gives what it closes over, and nothing else', () => {
  const adder = rulesOf(
    'const unused = 0; function play(step) { return (x) => { const own = x; return own + step; }; }',
  );
  expect([1, 2].map((step) => sourceOf(adder(step)).captured)).toEqual([{ step: 1 }, { step: 2 }]);
  expect(adder(2)(3)).toBe(5);
});

test('a variable that changes is not closed over, as its value now may not be its value in play', () => {
  const counter = rulesOf('function play() { let count = 0; return [() => count, () => count++]; }');
  expect(sourceOf(counter()[0]).form.body[0].value.kind).toBe('unsupported');
});

test('methods and getters have forms too', () => {
  const { prototype } = rulesOf('class Band { get size() { return 4; } play() {} } function play() { return Band; }')();
  const { get } = Object.getOwnPropertyDescriptor(prototype, 'size');
  expect([get, prototype.play].map((each) => sourceOf(each).form.name)).toEqual(['Band.size', 'Band.play']);
});

test('no line moves, and each statement knows its own', () => {
  const text =
    "// Ünïcödé 🎸\r\nfunction play(list) {\r\n  const é = '🎸';\r\n\r\n  return list.map((x) =>\r\n    x + é);\r\n}\r\n// last";
  expect(annotate(text, 'rules.ts').split('\n')[7]).toBe('// last');
  const play = rulesOf(text);
  expect(play(['a'])).toEqual(['a🎸']);
  expect(sourceOf(play).form.body.map(({ line }) => line)).toEqual([3, 5]);
});

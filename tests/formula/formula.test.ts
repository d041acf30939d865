import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from '../../src/dice/dice.js';
import { compileFormula, FormulaError } from '../../src/formula/formula.js';

const VARIABLES = Object.fromEntries(
  ['hope', 'zero', 'hooked'].map((name) => [name, { meaning: name, read: (subject) => subject[name] }]),
);
const SUBJECT = { hope: 10, zero: 0, hooked: true, seat: 0, dice: new Dice('formula') };
const value = (text, answer = 'number') => compileFormula(text, VARIABLES, answer)(SUBJECT);

test.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) * 3', 9],
  ['10 - 4 - 3', 3],
  ['-2 * -hope', 20],
  ['7 % 4 / 2', 1.5],
  ['not hope > 3', 0],
  ['not zero and zero', 0],
  ['true or false and false', 1],
  ['hooked + hooked', 2],
  ['hooked == true', 1],
  ['(hope > 3) * 5', 5],
  ['2 and 3', 1],
  ['if(hope, 4, 5)', 4],
  ['if(zero == 0, 1, hope / zero)', 1],
  ['min(3, hope / zero)', 3],
  ['max(1, 2, hope) + min(4) + abs(-3)', 17],
  ['round(2.5) + round(-2.5)', 1],
  ['floor(0.29 * 100)', 29],
  ['ceil(0.07 * 100)', 7],
  ['0.1 * 3 == 0.3', 1],
  ['chance(1) + chance(0)', 1],
  ['= MAX(Hope, 2) AND TRUE', 1],
  ['!hooked || hope <> 10', 0],
  ['hope * 50% - 1', 4],
  ['hope * 50%-1', 4],
  ['50% * hope + 10 %', 5.1],
  ['7%4 + 7 % -4 + -7 % 4', 3],
  ['chance(100%) and not chance(0%)', 1],
  ['0.3 % 0.1', 0],
  ['hope % 2.5 + -0.75 % 0.5', -0.25],
  ['if(0.1 + 0.2 - 0.3, 1, 0)', 0],
  ['hope ÷ 4 – 1 — 1 − 1', -0.5],
  ['large(2, 5, hope, 5, 1) + large(3, 5, hope, 5, 1) + large(4, 5, hope, 5, 1)', 11],
  ["“a” == 'A'", 1],
])('%s is %d', (text, expected) => expect(value(text)).toBe(expected));

test('a whole answer is rounded down and never negative', () => {
  expect(['0.29 * 100', '7 / 2', '-3', '1e30'].map((text) => value(text, 'whole'))).toEqual([29, 3, 0, 1e9]);
});

test.each([
  ['hopr + 1', 'Did you mean "hope"?'],
  ['maxx(1, 2)', 'Did you mean "max"?'],
  ['if(1, 2)', 'if(test, a, b)'],
  ['hope = 3', 'write == to compare'],
  ['1 < hope < 5', 'do not chain'],
  ['hope 3', 'expected an operator'],
  ['min(1', 'in quotes'],
  ['', 'missing'],
  ['chance(50)', 'write 50%'],
  ['chance(if(hooked, 0.5, 20))', 'write 20%'],
  ['chance(-0.1)', 'from 0 to 1'],
  ['hope * 50 % - 1', 'a percentage or a remainder'],
  ['50% hope', 'a percentage or a remainder'],
  ['50 % of hope', 'a percentage or a remainder'],
  ['hope% - 1', 'a percentage or a remainder'],
  ['hope²', 'unknown variable'],
  ['hope \u200b+ 1', 'U+200B'],
  ['hope == “ten', 'never closed'],
  ['"ten" + 1', 'where a number is needed'],
  ['(hope - 5 / 2', /never closed, in the formula "[^"]*"\.$/],
  ['1000000000d6', 'the limit is 1000'],
  ['roll(1e9, 6)', 'the limit is 1000'],
  ['2d6kh3', 'keeps more dice'],
  ['d0', '1 to 1000000'],
  ['large(3, 1, 2)', 'place 3 of 2'],
  ['1 / 0', 'infinite'],
  ['constructor', 'unknown variable'],
  ['hope.constructor', 'unknown variable'],
  ['toString()', 'unknown function'],
  ['process.exit(1)', 'unknown function'],
  ['hope[0]', 'expected an operator'],
  [`${'('.repeat(51)}1${')'.repeat(51)}`, 'nesting'],
  ['1+'.repeat(501), '1000 numbers, names and signs'],
  ['1+'.repeat(2001), '4000 characters'],
])('refuses %# before the run', (text, hint) => expect(() => compileFormula(text, VARIABLES, 'number')).toThrow(hint));

test('the longest legal formula compiles', () =>
  expect(value(`${'hope/'.repeat(250)}1${'-1'.repeat(249)}`)).toBe(-249));

test.each([
  ['hope / zero', 'number'],
  ['hope / zero', 'whole'],
  ['zero / zero', 'yesNo'],
  ['zero / zero > 1', 'yesNo'],
])('%s as %s stops the run', (text, answer) => expect(() => value(text, answer)).toThrow(FormulaError));

test('each chance() has a draw of its own', () => {
  const both = compileFormula('chance(0.5) and chance(0.4)', VARIABLES, 'yesNo', 'nasty');
  const other = compileFormula('chance(0.5)', VARIABLES, 'yesNo', 'dump');
  const counts = [0, 0, 0];
  for (let career = 1; career <= 20000; career++) {
    SUBJECT.dice.startCareer(career);
    counts[0] += both(SUBJECT);
    counts[1] += both(SUBJECT) && other(SUBJECT);
    counts[2] += other(SUBJECT) && other(SUBJECT, 1);
  }
  // Four standard errors are at most 0.012.
  [0.2, 0.1, 0.25].forEach((p, index) => {
    expect(Math.abs(counts[index] / 20000 - p)).toBeLessThan(0.012);
  });
});

test('agrees with direct evaluation of random trees', () => {
  const OPERATORS = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '<': (a, b) => +(a < b),
    '>=': (a, b) => +(a >= b),
    '!=': (a, b) => +(a !== b),
    and: (a, b) => +(a !== 0 && b !== 0),
    or: (a, b) => +(a !== 0 || b !== 0),
  };
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.nat(5).map((n) => [String(n), n]),
      fc.constantFrom(['hope', 10], ['hooked', 1]),
      fc
        .tuple(tie('tree'), fc.constantFrom(...Object.keys(OPERATORS)), tie('tree'))
        .map(([a, op, b]) => [`(${a[0]} ${op} ${b[0]})`, OPERATORS[op](a[1], b[1])]),
      fc
        .tuple(tie('tree'), tie('tree'), tie('tree'))
        .map(([a, b, c]) => [`if(${a[0]}, ${b[0]}, max(${c[0]}, 1))`, a[1] ? b[1] : Math.max(c[1], 1)]),
      tie('tree').map((a) => [`(not ${a[0]})`, +(a[1] === 0)]),
    ),
  }));
  fc.assert(
    fc.property(tree, ([text, expected]) => value(text) === expected),
    { seed: 2, numRuns: 500 },
  );
});

import assert from 'node:assert/strict';
import { Program } from '../../src/compile/program.js';
import { Dice } from '../../src/dice/dice.js';
import { fixed } from '../../src/dice/hints.js';
import { compileFormula, FormulaError } from '../../src/formula/formula.js';
import { InputError } from '../../src/text/problem.js';
import { viewOf } from '../support/view.js';
import { chooser } from './generator.js';
import { plain, played, rulesOf, withOut } from './rules.js';
import { orStopped } from './trial.js';

/** Holds one random formula, compiled, to the same as written. Users write these, so no value is out of range. */

const NUMBERS = '0 1 2 3 7 20 0.1 0.29 0.5 2.5 50% 1000000 4294967296 1e12 9e15 1e19 1e300 1e-9 1e-20'.split(' ');
const WHOLES = [0, 0, 1, 2, 3, 10, -1, -7, 100, 2 ** 31, 1e12, -1e12];
const FRACTIONS = [0, 0.5, -0.5, 0.1, 1 / 3, 3, 1e-10, 1e12 - 0.5];

const [VARIABLES, PLAY] = rulesOf(`function play() {
  const variable = (type, key) => ({ type, read: (subject) => subject[key] });
  const variables = {
    a: variable('whole', 'a'), b: variable('whole', 'b'), f: variable('fraction', 'f'), t: variable('yesNo', 't'),
    w: variable('word', 'w'),
  };
  return [variables, (subject, n) => { subject.dice.startCareer(n); subject.out[0] = Number(subject.formula(subject)); }];
}`)();

function formulaOf({ below, pick }, depth) {
  const part = () => formulaOf({ below, pick }, depth - 1);
  if (depth === 0 || below(6) === 0) {
    return pick([
      pick(NUMBERS),
      pick(NUMBERS),
      'a',
      'b',
      'a',
      'f',
      pick(['t', '(w == "red")', 'd6', '4d6kh3', '3d4kl2']),
    ]);
  }
  const arithmetic = () => `((${part()}) ${pick(['+', '-', '*', '/', '%'])} (${part()}))`;
  return pick([
    ...[arithmetic, arithmetic, arithmetic, arithmetic],
    () => `(${part()} ${pick(['<', '<=', '>', '>=', '==', '!=', 'and', 'or'])} ${part()})`,
    () => `(${pick(['-', 'not '])}${part()})`,
    () => `${pick(['floor', 'ceil', 'round', 'abs', 'floor', 'chance'])}(${part()})`,
    () => `${pick(['min', 'max', 'min', 'max', 'pool', 'roll'])}(${part()}, ${part()})`,
    () => `${pick(['if', 'if', 'large'])}(${part()}, ${part()}, ${part()})`,
  ])();
}

function unless(kind, work, otherwise) {
  try {
    return work();
  } catch (error) {
    if (error instanceof kind) return otherwise;
    throw error;
  }
}

export function tryFormula(seed) {
  const { below, pick } = chooser(`formula ${seed}`);
  const [text, answer] = [formulaOf({ below, pick }, 3), pick(['whole', 'number', 'yesNo'])];
  const formula = unless(InputError, () => compileFormula(text, VARIABLES, answer));
  if (!formula) return ['refused'];
  const subjectOf = (values) =>
    fixed(withOut({ ...values, seat: 0, formula, dice: new Dice('') }, 1), 'formula', 'dice');
  const program = new Program(PLAY, subjectOf({ a: 0, b: 0, f: 0.5, t: false, w: '' }), false);
  viewOf(program, program.root.dice.key)?.set(program.root.dice.key);
  return Array.from({ length: 20 }, (_, career) => {
    const values = { a: pick(WHOLES), b: pick(WHOLES), f: pick(FRACTIONS), t: below(2) > 0, w: pick(['red', 'blue']) };
    const subject = subjectOf(values);
    const out = orStopped(() => played(program, [career], subject));
    const expected = unless(FormulaError, () => PLAY(subject, career) ?? plain(subject.out), 'stopped');
    assert.deepEqual({ seed, text, answer, values, out }, { seed, text, answer, values, out: expected });
    return out === 'stopped' ? 'both stop' : 'same';
  });
}

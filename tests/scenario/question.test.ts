import { expect, test } from 'vitest';
import { withQuestion } from '../../src/scenario/question.js';
import { readScenario } from '../../src/scenario/scenario.js';

const CELLS = 'variants: { mute: { policy.write: false } }\nsweep: { ruleset: [draft, revised] }\n';
const CLAIMS = 'claims: [{ says: A, metric: signed, min: 0 }, { says: B, metric: signed, max: 1 }]\n';

test('a question is a word, or a word with its options', () => {
  expect(readScenario('{}').question).toEqual({ kind: 'run', options: {} });
  expect(readScenario('question: Audit').question).toEqual({ kind: 'audit', options: {} });
  const text = `${CELLS}question: { sensitivity: { Metric: BROKEUP, ends: yes, where: { ruleset: revised } } }`;
  expect(readScenario(text).question.options).toEqual({ metric: 'brokeUp', ends: true, where: { ruleset: 'revised' } });
});

test("a command's own options win, and another command takes none of the question's", () => {
  const { question } = readScenario('question: { sensitivity: { metric: signed, ends: true } }');
  expect(withQuestion(question, 'sensitivity', { metric: 'gigs', ends: undefined })).toEqual({
    metric: 'gigs',
    ends: true,
  });
  expect(withQuestion(question, 'sensitivity', { global: true })).toEqual({ metric: 'signed', global: true });
  expect(withQuestion(question, 'audit', {})).toEqual({});
});

test('tune starts from the values in "from", under any others that are set', () => {
  const text =
    'rules: { demo.gap: 5, house.mayDraw: age > 1 }\nquestion: { tune: { from: { rules.demo.gap: 1, rules.house.mayDraw: null } } }';
  const { set } = withQuestion(readScenario(text).question, 'tune', { set: { 'rules.hope.grindDice': 3 } });
  const { rules } = readScenario(text, { set }).cells[0].setup;
  expect([rules.demo.gap, rules.house.mayDraw, rules.hope.grindDice]).toEqual([1, undefined, 3]);
});

test('an answer is its words and figures in order, and rests on every claim unless it names some', () => {
  const answer = `answer:
  says: "{Signed} sign, and { mute } without songs."
  figures: { mute: { metric: signed, variant: mute, where: { ruleset: revised } } }\n`;
  expect(readScenario(CELLS + CLAIMS + answer).answer).toEqual({
    parts: [
      '',
      { metric: 'signed', variant: 'base', point: 0 },
      ' sign, and ',
      { metric: 'signed', variant: 'mute', point: 1 },
      ' without songs.',
    ],
    claims: [0, 1],
  });
  expect(readScenario(`${CELLS}${CLAIMS}${answer}  claims: b`).answer.claims).toEqual([1]);
});

test.each([
  ['question: audti', 'Did you mean "audit"?'],
  ['question: { audit: {}, tune: {} }', 'asks one question'],
  ['question: { audit: { metric: signed } }', 'unknown key "metric"'],
  ['question: { sensitivity: { metric: singed } }', 'Did you mean "signed"?'],
  ['question: { sensitivity: { samples: 100 } }', 'is for "global: true"'],
  ['question: { sensitivity: { global: true, ends: true } }', 'covers whole ranges'],
  ['question: { tune: { from: { rules.demo.gapp: 1 } } }', 'Did you mean "gap"?'],
  ['answer: Yes, {singed}.', 'Did you mean "signed"?'],
  ['answer: Yes, {signed.', 'has no partner'],
  ['answer: { says: Yes, figures: { a: signed } }', 'does not use this'],
  ['answer: { says: Yes, claims: [C] }', 'unknown claim'],
  ['answer: Yes\nquestion: audit', 'writes its own answer'],
])('%s is refused at its line', (text, reason) => {
  const read = () => readScenario(CLAIMS + text, { file: 'a.yaml' });
  expect(read).toThrow(reason);
  expect(read).toThrow('a.yaml:2');
});

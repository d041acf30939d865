import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/scenario.js';
import { apart } from '../../src/text/mistakes.js';
import { readLeniently } from '../../src/workbench/workers/reading.js';
import { project } from '../support/command.js';

function errorIn(source, options = {}) {
  try {
    readScenario(source, { file: 'idea.yaml', ...options });
  } catch (error) {
    return error;
  }
  return expect.fail('it was accepted');
}

/** Each line that is wrong ends in a comment with some words of its message. */
function expectJustThoseMarked(text) {
  const marked = text.split('\n').flatMap((line, at) => {
    const [, words] = line.split(' # ');
    return words ? [[at + 1, expect.stringContaining(words)]] : [];
  });
  expect(apart(errorIn(text)).map(({ place, reason }) => [place.line, reason])).toEqual(marked);
}

const MANY = `mechanics:
  rehab:
    settings:
      price: 3
      odds: 1-4 # is a range
    counters:
      member:
        stays: 0
        hope: 0 # already means something
    decisions:
      checkIn: hopee > 8 # "hopee"
    when:
      after life:
        - if: hookd # "hookd"
          do:
            - stays += price / 2 # can give a fraction
            - stays *= 2 # there is no *=
        - if: vice == 'boose' # "boose"
          do: price = 1 # is a setting
      on gig: stays += 1 # unknown moment
  fans:
    when:
      session ends:
        - notice += rehab.prise # "rehab.prise"
rules:
  nasty.upstage.do: notise += 1 # "notise"
`;

test('mistakes of every sort come together, in the order of their lines', () => expectJustThoseMarked(MANY));

test('what only uses a faulty name is no mistake of its own', () =>
  expectJustThoseMarked(`mechanics:
  a:
    settings: { odds: lots } # number
    counters:
      loose: 0 # say whose counter
    decisions:
      go: hope > # formula
      further: go and odds > 1
    decks: { luck: [] } # give 1 to
    when:
      after life:
        - let face = dd6 # "dd6"
        - let twice = 2 * face
        - if: twice > odds and further
          do: [loose += draw(luck), { shuffle: luck }, { say: "Got {face}" }]
        - while: hope > 3 $ # "$"
          do: hope -= 1
  b: nonsense # give the mechanic here
  c:
    when:
      session ends: notice += b.fee + a.odds
measures: { lucky: ever(a.loose > 1) }
variants: { other: { rules.a.odds: 2 } }
`));

test('the command gives each a line, and the library gives them with objects too', () => {
  const { status, stderr } = project({ 'idea.yaml': MANY }).hopesim('validate', 'idea.yaml');
  expect(status).toBe(2);
  expect(stderr.match(/^hopesim: idea\.yaml:\d+: /gm)).toHaveLength(MANY.match(/ # /g).length);
  const { others } = errorIn(
    { mechanics: { m: { when: { 'session ends': ['a += 1', 'b *= 2'] } } } },
    { file: undefined },
  );
  expect(others).toHaveLength(1);
});

test('the workbench marks every one', () => {
  const { mistakes } = readLeniently({ name: 'idea.yaml', text: MANY, files: {} });
  const marked = MANY.split('\n').flatMap((line, at) => (line.includes(' # ') ? [at + 1] : []));
  expect(mistakes.map(({ line }) => line).sort((a, b) => a - b)).toEqual(marked);
});

test('one slip made a thousand times is told a few times', () => {
  const lines = errorIn(
    `mechanics:\n  m:\n    when:\n      session ends:\n${'        - notise += 1\n'.repeat(1000)}`,
  ).message.split('\n');
  expect(lines.map((line) => line.slice(0, 12))).toEqual([
    'idea.yaml:5:',
    'idea.yaml:6:',
    'idea.yaml:7:',
    'There are mo',
  ]);
});

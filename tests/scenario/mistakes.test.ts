import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/scenario.js';
import { InputError } from '../../src/text/problem.js';

function errorOf(text, set) {
  try {
    readScenario(text, { file: 'band.yaml', set });
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  return expect.fail('it was accepted');
}

// Each text starts on line 2.
test.each([
  ['career: 5', 2, 'career', 'Did you mean "careers"?'],
  ['careers: 0', 2, 'careers', 'from 1 to'],
  ['careers: 20.000', 2, 'careers', 'could mean 20 or 20000'],
  ['game: chess', 2, 'game', '--game FILE'],
  ['ruleset: revized', 2, 'ruleset', 'Did you mean "revised"?'],
  ['rules:\n  hope:\n    grindDie: 6', 4, 'rules.hope.grindDie', 'Did you mean "grindDice"?'],
  ['rules:\n  hope: { grindDice: 6.5 }', 3, 'rules.hope.grindDice', 'a whole number'],
  ['rules:\n  hope: { grindDice: -1 }', 3, 'rules.hope.grindDice', 'impossible'],
  ['rules:\n  hope:\n    grindDice:', 4, 'rules.hope.grindDice', 'found nothing'],
  ['rules:\n  hope: { cap: null }', 3, 'rules.hope.cap', 'null removes'],
  ['rules:\n  clubs.local.needs: 1,5', 3, 'rules.clubs.local.needs', 'Use a dot'],
  ['rules:\n  hope: { cap: 5 }\n  hope.cap: 6', 4, 'rules.hope.cap', 'set twice'],
  ['rules:\n  ages:\n    geezer:', 4, 'rules.ages.geezer', 'write null to remove it'],
  ['rules:\n  ages:\n    lifr: { grind: 12 }', 4, 'rules.ages.lifr', 'Did you mean "lifer"?'],
  ['rules:\n  ages:\n    dude: { from: 30 }', 4, 'rules.ages.dude.from', 'keep their order'],
  ['rules:\n  demo.chart.cult: { from: 8 }', 3, 'rules.demo.chart.cult.from', 'no ties'],
  ['rules:\n  statuses: { fledgeling: null }', 3, 'rules.statuses.fledgeling', 'no row for a Notice of 0'],
  ['rules:\n  life.vices.love: null', 3, 'rules.life.vices.love', 'rules.mishaps.rejected.who still names it'],
  ['rules:\n  career: { years: 1000 }', 3, 'rules.career.years', '2000 sessions'],
  [
    'rules:\n  nasty: { seduce: null, credit: null, upstage: null, sabotage: null, caught: null, shamed.cards: 3 }',
    3,
    'rules.nasty.shamed.cards',
    'each of 4 seats',
  ],
  ['rules:\n  __proto__: { polluted: 1 }', 3, 'rules.__proto__', 'unknown setting'],
  ['members:\n  - { name: A, part: vocal }', 3, 'members[1]', 'needs "age"'],
  ['members:\n  - { name: A, part: vocal, age: 12 }', 3, 'members[1].age', "no row for A's age of 12"],
  ['members:\n  - { name: A, part: vocals, age: 20 }', 3, 'members[1].part', 'Did you mean "vocal"?'],
  [
    'members:\n  - { name: A, part: riff, age: 20, strategy: prudnt }',
    3,
    'members[1].strategy',
    'Did you mean "prudent"?',
  ],
  ['members:\n  - { name: A, part: riff, age: 20 }\n  - { name: a, part: riff, age: 20 }', 4, 'members[2]', 'is taken'],
  ['members: []', 2, 'members', '1 to 8 members'],
  ['strategies:\n  miser: { invest: min(1, hope - 6) }', 3, 'strategies.miser.invest', 'in quotes'],
  ['strategies:\n  a: { extends: b }\n  b: { extends: a }', 3, 'strategies.a.extends', 'circle'],
  ['strategies:\n  bold: { invest: 3 }', 3, 'strategies.bold', 'built in'],
  ['policy:\n  dump: !founder', 3, 'policy.dump', 'in quotes'],
  ['policy:\n  dump: ! founder', 3, 'policy.dump', 'in quotes'],
  ['policy:\n  dump: freeRide >= 3', 3, 'policy.dump', 'Did you mean "freeRides"?'],
  ['policy:\n  write: hope > 3', 3, 'policy.write', 'Write sumOf(hope).'],
  ['measures:\n  quick: signed and sesions < 3', 3, 'measures.quick', 'Did you mean "sessions"?'],
  ['measures:\n  Signed: gigs', 3, 'measures.Signed', 'is taken'],
  [
    'variants:\n  v: { members.Jony.strategy: bold }',
    3,
    'variants.v.members.Jony.strategy',
    'Did you mean "Joey" or "Jonny"?',
  ],
  ['variants:\n  v: { hope.cap: 3 }', 3, 'variants.v.hope.cap', 'Did you mean "rules.hope.cap"?'],
  ['variants:\n  base: { rules.hope.cap: 3 }', 3, 'variants.base', 'is taken'],
  ['sweep:\n  rules.demo.gap: []', 3, 'sweep.rules.demo.gap', 'no values'],
  ['sweep: {}', 2, 'sweep', 'empty'],
  ['sweep:\n  rules.demo.gap: { from: 3, to: 1 }', 3, 'sweep.rules.demo.gap', 'empty'],
  ['sweep:\n  rules.demo.gap: { from: 1, to: 3, step: 0 }', 3, 'sweep.rules.demo.gap.step', 'never reaches'],
  [
    'sweep:\n  rules.demo.gap: { from: 1, to: 200 }\n  rules.hope.cap: { from: 1, to: 200 }',
    3,
    'sweep.rules.demo.gap',
    'limit is 10000',
  ],
  [
    'variants:\n  v: { members.Joey.age: 30 }\nsweep:\n  members.*.age: [20]',
    5,
    'sweep.members.*.age[1]',
    'undo variant "v"',
  ],
  [
    'variants:\n  v: { members.Joey.invest: 3 }\nsweep:\n  members.Joey.strategy: [bold]',
    5,
    'sweep.members.Joey.strategy[1]',
    'undo variant "v"',
  ],
  ['claims:\n  - { metric: singed, max: 1 }', 3, 'claims[1].metric', 'Did you mean "signed"?'],
  ['claims:\n  - { metric: signed }', 3, 'claims[1]', '"min"'],
  ['claims:\n  - { metric: signed, min: 0, where: { ruleset: draft } }', 3, 'claims[1].where.ruleset', 'has none'],
  [
    'variants: { trio: { members.Joey: null } }\nclaims:\n  - { metric: seat4.signed, variant: trio, min: 0 }',
    4,
    'claims[1]',
    'no seat4.signed in trio',
  ],
  ['report: { charts: [ending] }', 2, 'report.charts[1]', 'Did you mean "endings"?'],
  [
    'rules:\n  demo.chart.nationalLable.from: 20',
    3,
    'rules.demo.chart.nationalLable.from',
    'Did you mean "nationalLabel"?',
  ],
  [
    'strategies: { miser: {} }\nvariants:\n  v: { strategies.misr.invest: 5 }',
    4,
    'variants.v.strategies.misr.invest',
    'Did you mean "miser"?',
  ],
  ['variants:\n  v: { members.Joey.age: 30, members.*.age: 20 }', 3, 'variants.v.members.*.age', 'set twice'],
  ['claims:\n  - { metric: signed, max: 20 }', 3, 'claims[1].max', 'write 20%'],
  ['measures:\n  a: rate.gig * 2', 3, 'measures.a', 'only earlier ones'],
  ['seed: 1\nseed: 2', 3, 'seed', 'twice'],
])('%j', (text, line, key, hint) => {
  const error = errorOf(`# A band\n${text}\n`);
  expect(error.place).toEqual({ file: 'band.yaml', line, key });
  expect(error.reason).toContain(hint);
});

test('broken YAML is located', () => {
  expect(errorOf('title: a\nrules:\n\thope: 1').message).toMatch(/^band.yaml:3: .*Indent with spaces/);
});

test('a bad --set names the option and the path', () => {
  expect(errorOf('', ['rules.hope.grindDice=lots']).message).toBe(
    '--set: rules.hope.grindDice: expected a whole number, but found "lots".',
  );
  expect(errorOf('sweep: { rules.demo.gap: [1, 2] }', ['rules.demo.gap=3']).reason).toContain('undo --set');
});

test.each([
  ['size', `title: ${'a'.repeat(100_001)}`, '100000 characters'],
  ['nesting', `rules: ${'['.repeat(31)}${']'.repeat(31)}`, 'nest 30 deep'],
  ['nesting that would overflow the stack', `rules: ${'['.repeat(90_000)}`, 'nest 30 deep'],
  [
    'aliases',
    Array.from({ length: 9 }, (_, n) => `a${n}: &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 'x')}]`).join('\n'),
    '30000 values',
  ],
  ['a key', `? ${'k'.repeat(201)}\n: 1`, '200 characters'],
  [
    'values to try',
    'tune: { rules.hope.cap: { from: 1, to: 9000 }, rules.demo.gap: { from: 1, to: 9000 } }',
    '10000 values in all',
  ],
  ['an alias inside itself', 'rules: &a { hope: *a }', 'nest 30 deep'],
])('refuses past the limit of %s', (_, text, hint) => expect(errorOf(text).reason).toMatch(hint));

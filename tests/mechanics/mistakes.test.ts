import { expect, test } from 'vitest';
import { tell } from '../../src/analysis/replay.js';
import { mechanicsIn } from '../../src/mechanics/extend.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { InputError } from '../../src/text/problem.js';

/** The mistake that reading the text finds, or else playing its first career. */
function mistakeIn(text) {
  try {
    const scenario = readScenario(text, { file: 'idea.yaml' });
    tell(scenario, scenario.cells[0], 1);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  return expect.fail('it was accepted');
}

const HEAD = `mechanics:
  m:
    settings: { price: 3 }
    counters: { shared: { x: 0 }, member: { own: 0 } }
    tables: { crowd: { 2: 1 } }
    decisions: { go: true }
    when:
`;

// Each action is on line 9.
test.each([
  ['gig played', 'x += hop', 'Did you mean'],
  ['gig played', 'y = 1', 'let y = ...'],
  ['before grind', 'Joey.own += 1', 'use "each: m" with'],
  ['before grind', 'x = Joey.hope', 'use "each: m" with'],
  ['before grind', '{ move: 1, from: 5, to: x }', 'Give the name of a counter'],
  ['before grind', 'x = chance(price)', 'For 3 in 100, write 3%'],
  ['before grind', 'x = chance(price + 20)', 'For 23 in 100'],
  ['gig played', 'hope += 1', 'name a member with "each" or "choose"'],
  ['gig played', 'total = 1', 'cannot be changed at "gig played". There you can change notice'],
  ['after grind', 'dice += 1', 'There you can change successes'],
  ['session starts', 'x += successes', 'It can be read at'],
  ['session starts', 'price = 1', 'Make it a counter'],
  ['before grind', 'go = false', 'Make it a counter'],
  ['before grind', 'hope = hope / 2', 'floor(), ceil() or round()'],
  ['before grind', 'x += bandHope', 'floor(), ceil() or round()'],
  ['before grind', '{ repeat: 2.5, do: x += 1 }', 'floor(), ceil() or round()'],
  ['before grind', 'x *= 2', 'Write x = x * (2)'],
  ['before grind', 'x == 2', 'is not an action'],
  ['before grind', 'x = 1000000000d6', 'the limit is 1000'],
  ['before grind', 'x = roll(hope * 1000000000, 6)', 'the limit is 1000'],
  ['before grind', 'x = pool(hope * 1000000000, 6)', 'the limit is 1000000'],
  ['before grind', 'x = crowd(x)', 'Add a lower row'],
  ['before grind', 'x = draw(fate)', 'unknown deck'],
  ['before grind', 'x = floor(1 / x)', 'Guard each division'],
  ['before grind', '{ while: true, do: x = 1 }', 'Make sure that it can stop'],
  ['before grind', '{ while: true, do: x = 1000d1000kh500 }', 'counts as 2500'],
  ['before grind', '{ repeat: 1000000000, do: x = 1 }', 'looped 100000 times'],
  ['before grind', '{ repeat: 400, do: { repeat: 400, do: x = 1 } }', 'looped 100000 times'],
  ['before grind', '{ while: true, do: x = 2 * x + 1 }', 'Keep it lower with min()'],
  ['before grind', '{ if: go, do: [x = min(1, 2)] }', 'put the whole action in quotes'],
  ['before grind', 'say: {name}', 'Put the whole sentence in quotes'],
  ['before grind', 'say: {name} is here', 'Put the whole sentence in quotes'],
  ['before grind', 'x = age == "old"', 'Compare it with a number'],
  ['before grind', 'say: A {d6}', 'with "let" first'],
  ['before grind', '{ if: go }', 'needs a "do"'],
  ['before grind', 'else: x = 1', 'belongs to the action above it'],
  ['before grind', '{ each: hope, do: x = 1 }', 'Choose another name'],
  ['before grind', 'end: famous', 'signed, brokeUp, faded'],
  ['career ends', 'end: signed', 'at an earlier moment'],
  ['before life', 'x = vice == "boose"', 'Did you mean "booze"?'],
])('at %s, %s', (moment, action, advice) => {
  const { place, reason } = mistakeIn(`${HEAD}      ${moment}:\n        - ${action}\n`);
  expect(reason).toContain(advice);
  expect(place).toMatchObject({ file: 'idea.yaml', line: 9 });
});

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join(', ');

// Each is on line 3.
test.each(
  [
    ['m: { when: { gig playd: notice += 1 } }', 'Did you mean "gig played"?'],
    ['m: { counters: { stays: 0 } }', 'under "shared" or "member"'],
    ['m: { counters: { shared: { hope: 0 } } }', 'Choose another name'],
    ['m: { settings: { min: 0 } }', 'Choose another name'],
    ['m: { settings: { d6: 0 } }', 'would read as a die'],
    ['m: { settings: { a: 0 }, decisions: { a: true } }', 'Choose another name'],
    ['songs: {}', 'Choose another name'],
    ['grind: {}', 'Choose another name'],
    ['mate: {}', 'Choose another name'],
    ['day job: {}', 'as in dayJob'],
    ['agnet: builtin', 'Did you mean "agent"?'],
    ['m: { decisions: { a: b, b: not a } }', 'm.a, then m.b, then m.a'],
    [
      `m: { decisions: { ${many(30, (at) => `a${at}: a${at + 1} + a${at + 1}`)}, a30: 1 } }`,
      'Keep a result in a counter',
    ],
    [`m: { decisions: { ${many(30, (at) => `a${at}: sumOf(a${at + 1})`)}, a30: 1 } }`, 'Keep a result in a counter'],
    ['m: { decks: { fate: [] } }', '1 to 1000 cards'],
    ['m: { decks: { fate: [500,1,000] } }', 'Write 1000'],
    ['m: { decks: { fate: [500, 2,500] } }', 'Write 2500'],
    ['m: { settings: { k: 1 }, decks: { fate: [k, 2,500] } }', 'Write 2500'],
    ['m: { decks: { fate: [gem, trap] } }', 'Give a number, or declare it under "settings"'],
    ['m: { decks: { fate: { 1: 0 } } }', 'would have 0 cards'],
    ['m: { decks: { fate: { 1: 1.5 } } }', 'a whole number'],
    ['m: { settings: { some: 1.0 }, decks: { fate: { 1: some } } }', 'some is not one'],
    ['m: { settings: { traps: 0 }, decks: { fate: { 1: traps } } }', 'would have 0 cards'],
    ['m: { settings: { bonus: 1 }, tables: { mood: { 1: bonsu } } }', 'Did you mean "bonus"?'],
    ['m: { settings: { kind: true }, tables: { mood: { 1: kind } } }', 'unknown setting "kind"'],
    ['m: { decisions: { a: "max(1,000, hope)" } }', 'Write 1000'],
    [`m: { settings: { ${many(501, (at) => `a${at}: 1`)} } }`, '500 settings'],
    [`m: { when: { career starts: [${many(101, (at) => `let a${at} = 1`)}] } }`, '100 values'],
    [`m: { when: { career starts: [${many(2001, () => 'notice += 1')}] } }`, '2000 actions'],
  ].map(([text, advice]) => [text.slice(0, 60), text, advice]),
)('%s', (_, text, advice) => {
  const { place, reason } = mistakeIn(`title: An idea\nmechanics:\n  ${text}\n`);
  expect(reason).toContain(advice);
  expect(place).toMatchObject({ file: 'idea.yaml', line: 3 });
});

test("a circle that only a member's own answer makes is blamed on that answer", () => {
  const { place, reason } = mistakeIn(
    'mechanics:\n  m: { decisions: { a: true, b: a } }\nmembers:\n  Joey:\n    m: { a: not b }\ntitle: Circle',
  );
  expect([place.line, reason]).toEqual([5, expect.stringContaining('Break the circle')]);
});

test("a mistake in a row's actions has the row's line", () => {
  const { place, reason } = mistakeIn('rules:\n  nasty:\n    seduce:\n      do: notce -= 5\n');
  expect([place.line, reason]).toEqual([4, expect.stringContaining('Did you mean "notice"?')]);
});

test.each([
  ['variants: { kind: { mechanics.m.settings.rate: 2 } }', 'rules.NAME.SETTING'],
  ['sweep: { rules.m.rate: [0.5, 1] }', 'write its default as 1.0'],
  ['sweep: { rules.m.rate: [500, 1,000] }', 'Write 1000'],
])('%s', (text, advice) => {
  const { place, reason } = mistakeIn(`mechanics: { m: { settings: { rate: 1 } } }\n${text}`);
  expect([place.line, reason]).toEqual([2, expect.stringContaining(advice)]);
});

test('lists and calls with no spaces keep their numbers apart', () => {
  const { game, sweep } = readScenario(
    'game: blank\nmechanics: { m: { settings: { a: 1 }, decks: { fate: [1,100,\n    2,500] }, decisions: { b: "max(1,100)" } } }\nsweep: { rules.m.a: [10, 50,100] }',
  );
  expect([mechanicsIn(game)[0].decks[0].kinds.map(([card]) => card), sweep[0].values]).toEqual([
    [1, 100, 2, 500],
    [10, 50, 100],
  ]);
});

test('only a blank game takes words', () => {
  expect(mistakeIn('words: { career: band }').reason).toContain('game: blank');
  expect(mistakeIn('game: blank\nwords: { career: "<b>" }').place.line).toBe(2);
});

test('a measure that is named like a die or a new function keeps its meaning', () => {
  const scenario = readScenario({ measures: { d6: 'sessions', pool: 'd6 + 1', large: 'pool * 2' } });
  const { metrics } = tell(scenario, scenario.cells[0], 1);
  expect(metrics.large).toBe(2 * metrics.sessions + 2);
});

test.each([
  ['mechanics: { m: { when: { after gig: notice += 1 } } }', 'gig played'],
  ['mechanics: { m: { tables: { t: { 1-2: 0 } } } }', 'lowest value alone'],
  ['mechanics: { m: { decks: { d: [1..6] } } }', 'one by one'],
  ['mechanics: { m: { decks: { luck: [1] }, when: { session ends: notice += luck } } }', 'write draw(luck)'],
  ['mechanics: { m: { tables: { mood: { 0: 1 } }, when: { session ends: notice += mood } } }', 'Write mood('],
  ['mechanics: { m: { when: { session ends: notice += 2d6k1 } } }', 'kh for the highest'],
  ['mechanics: { m: { when: { session ends: notice += d% } } }', 'Write d100'],
  ['mechanics: { m: { when: { session ends: notice += d6! } } }', 'explodes'],
  ['mechanics: { m: { when: { session ends: notice += 4d6dl1 } } }', '4d6kh3'],
  ['mechanics: { m: { when: { session ends: notice += 2 d6 } } }', 'Write 2d6,'],
  ['mechanics: { m: { when: { session ends: notice += 2d6 x 10 } } }', 'write *'],
  ['mechanics: { m: { when: { session ends: notice += (gigs)d6 } } }', 'roll(n, 6)'],
  ['mechanics: { m: { when: { session ends: notice += gigsd8 } } }', 'roll(gigs, 8)'],
  ['mechanics: { m: { when: { session ends: notice += 1; notice -= 2 } } }', 'a line of its own'],
  ['mechanics: { m: { when: { session ends: Bison.hope += 1 } } }', 'by seat and not by name'],
  ['mechanics: { w: { counters: { shared: { n: 0 } } } }\nrules: { nasty.seduce.do: n += 1 }', 'write w.n.'],
  ['game: blank\nmembers: [Ann, Bob]', '{ name: Ann }'],
])('%s says how to write it', (text, advice) => {
  expect(mistakeIn(text).reason).toContain(advice);
});

test.each([
  ['[{ end: faded }, x = 1]', ['Line 9: this is never done']],
  ['[x = 1, { end: faded }]', []],
  ['{ each: who, where: hope > 3, do: x = 1 }', ['Line 9: "hope > 3" is the same for every who']],
  ['{ choose: who, most: age, do: x = 1 }', ['"age" is the same']],
  ['{ each: who, where: who.hope > hope, do: x = 1 }', []],
  ['{ each: who, where: d6 > 3, do: x = 1 }', []],
  ['{ each: who, where: x < 2, do: { if: who.go, do: x += 1 } }', []],
  ['{ each: who, where: hope > 0, do: { move: 1, from: hope, to: who.own } }', []],
  ['{ choose: who, where: x < 2, do: x += 1 }', ['"x < 2" is the same']],
  ['[{ if: hooked, do: let a = 5 }, x += A]', ['Line 9: the "let" of A may be passed over']],
  ['[{ repeat: x, do: let a = 5 }, a += 1]', ['the "let" of a may be passed over']],
  ['[{ if: hooked, do: [let a = 5, x += a] }]', []],
  ['[{ if: hooked, do: let a = 5, else: a = 2 }, x += a]', []],
  ['[{ if: hooked, do: let a = 5, else: { end: faded } }, x += a]', []],
  ['[let a = 0, { if: hooked, do: let a = 5 }, x += a]', []],
  ['{ if: hope == 7 or 11, do: x = 1 }', ['11 alone is always yes']],
  ['{ if: hope == 7 or 11 == hope or d6, do: x = 1 }', []],
  ['x =- 1', ['To change it by that much, write -=']],
  ['x = -1', []],
])('%s is played, with the warnings %j', (actions, warnings) => {
  const scenario = readScenario(`${HEAD}      before grind:\n        ${actions}`);
  expect(scenario.warnings).toEqual(warnings.map((warning) => expect.stringContaining(warning)));
});

test.each([
  ['settings: { odds: 12.5 }', 'odds'],
  ['tables: { odds: { 1: 30, 2: 50 } }', 'odds(session)'],
])('a chance that %s gives as a percentage is refused', (part, odds) => {
  const text = `game: blank\nmechanics: { m: { ${part}, when: { turn: let x = chance(${odds}) } } }`;
  expect(mistakeIn(text).reason).toMatch(/write (12.5|30)%/);
});

test('an ending called "time" draws a warning', () => {
  const { warnings } = readScenario('game: blank\nmechanics: { m: { when: { turn: { end: Time } } } }');
  expect(warnings).toEqual([expect.stringContaining('running out of sessions')]);
});

const PACED = (pace, actions) => `game: blank
mechanics:
  m:
    counters: { shared: { x: 0 } }
    decisions: { pace: ${pace} }
    when:
      turn: ${JSON.stringify(actions)}
`;
const LISTED = '{ default: slow, choices: [slow, fast] }';

test.each([
  [`"if(seat == 1, 'fast', 'slow')"`, ["x += pace == 'fsat'"]],
  [LISTED, ["x += 'fsat' != pace"]],
  [LISTED, ['let now = pace', "x += now == 'fsat'"]],
  [LISTED, ["let now = if(x > 1, pace, 'rest')", "x += now == 'fsat'"]],
  ['1', ["let a = 'slow'", "let b = 'fast'", 'a = b', 'b = a', "x += a == 'fsat'"]],
])('with the decision %s, the misspelt word in %j is refused at its line', (pace, actions) => {
  const { place, reason } = mistakeIn(PACED(pace, actions));
  expect([place.file, place.line, reason]).toEqual(['idea.yaml', 7, 'unknown word "fsat". Did you mean "fast"?']);
  expect(() => readScenario(PACED(pace, actions).replace('fsat', 'Fast'))).not.toThrow();
});

test('a named word may be compared with one that it is given only later', () => {
  const loop = { while: "now != 'done'", do: "now = 'done'" };
  expect(() => readScenario(PACED('1', ["let now = 'going'", loop]))).not.toThrow();
});

test("a player's formula may not compare a decision with a word that it never gives", () => {
  const text = PACED(`${LISTED}, go: true`, ['x += go']);
  const { place, reason } = mistakeIn(`${text}members: { Player.m.go: "pace == 'fsat'" }`);
  expect([place.line, reason]).toEqual([8, expect.stringContaining('Did you mean "fast"?')]);
});

test.each(['1, choices: [2, 3]', '1, choices: [1, 2, 3]', 'yes, choices: [yes, no]'])(
  'only a decision that gives a word has choices, so the default %s is refused',
  (parts) => {
    const { place, reason } = mistakeIn(PACED(`{ default: ${parts} }`, ['x += pace']));
    expect([place.line, reason]).toEqual([5, expect.stringContaining('gives a word')]);
  },
);

test.each(['slow', '"slow"', '{ default: slow, choices: [fast] }'])(
  'the decision %s is told how to give a word',
  (pace) => {
    const { place, reason, others } = mistakeIn(PACED(pace, ["x += pace == 'fast'"]));
    expect([place.line, others]).toEqual([5, []]);
    expect(reason).toMatch(/^unknown name "slow".* If it is a word, list it under "choices"\.$/);
  },
);

test.each([
  ['rules.m.go: false', 'Write members.*.m.go.'],
  ['rules.m.Crowd.2: 5', 'put the name of a setting there'],
  ['rules.m.own: 5', '"own" is a counter. To vary its start'],
])('a variant that takes another part of a mechanic for a setting is told what to do: %s', (change, advice) => {
  const { message } = mistakeIn(`${HEAD}      gig played: x += 1\nvariants:\n  other: { ${change} }\n`);
  expect(message).toContain('idea.yaml:10');
  expect(message).toContain(advice);
});

import { describe, expect, test } from 'vitest';
import { highStrung } from '../../src/games/high-strung/index.js';
import { groundOf, setPath, withChanges, withFilesRenamed } from '../../src/scenario/edit/changes.js';
import { toData } from '../../src/scenario/edit/data.js';
import { addMember, listedMembers, renameMember } from '../../src/scenario/edit/members.js';
import { ScenarioText } from '../../src/scenario/edit/text.js';
import { readScenario } from '../../src/scenario/scenario.js';

const ground = groundOf(highStrung, {});
const set = (text, path, value) =>
  setPath(new ScenarioText(text), ground, path.split('.'), value === undefined ? undefined : toData(value)).text;
const DICE = 'rules.hope.grindDice';

test.each([
  ['', 'rules:\n  hope.grindDice: 5\n'],
  ['# Only this.', '# Only this.\nrules:\n  hope.grindDice: 5\n'],
  ['{}', '{ "rules": { "hope.grindDice": 5 } }'],
  ['seed:   1 # mine', 'seed:   1 # mine\nrules:\n  hope.grindDice: 5'],
  ['\uFEFFseed: 1\r\n', '\uFEFFseed: 1\r\nrules:\r\n  hope.grindDice: 5\r\n'],
  ['rules: # none yet\nseed: 1\n', 'rules: # none yet\n  hope.grindDice: 5\nseed: 1\n'],
  ['rules: {hope: {grindDice: 6}}   # why\n', 'rules: {hope: {grindDice: 5}}   # why\n'],
  ["Rules:\n    HOPE.grinddice: '6'  # why\n", "Rules:\n    HOPE.grinddice: '5'  # why\n"],
  ['rules:\n  hope: { cap: 9 }\n  hope.grindDice: 6\n', 'rules:\n  hope: { cap: 9 }\n  hope.grindDice: 5\n'],
  ['rules:\n  hope:\n    cap: 9 # low\n', 'rules:\n  hope:\n    cap: 9 # low\n    grindDice: 5\n'],
  ['rules:\n\u00a0\u00a0demo.gap:\u00a03\n', 'rules:\n\u00a0\u00a0demo.gap:\u00a03\n  hope.grindDice: 5\n'],
  ['{\n\t"seed": "1"\n}\n', '{\n\t"seed": "1",\n\t"rules": {\n\t\t"hope.grindDice": 5\n\t}\n}\n'],
  ['rules: {\n  demo.gap: 3 # slow\n  }', 'rules: {\n  demo.gap: 3, # slow\n  hope.grindDice: 5\n  }'],
  ['rules: { demo.gap: &n 3, hope.grindDice: *n }', 'rules: { demo.gap: &n 3, hope.grindDice: 5 }'],
  ['rules: { hope.grindDice: &n 3, demo.gap: *n }', 'rules: { hope.grindDice: &n 5, demo.gap: 3 }'],
])('setting a rule in %j changes nothing else', (before, after) => {
  expect(set(before, DICE, 5)).toBe(after);
});

test.each([
  ['seed: 1\nrules:\n  hope: { grindDice: 6 }\n', 'seed: 1\n'],
  ['rules: { hope: { cap: 9, grindDice: 6 } }\n', 'rules: { hope: { cap: 9 } }\n'],
  ['rules:\n  # Harsh.\n  hope.grindDice: 6  # 12 May\n  demo.gap: 2', 'rules:\n  # Harsh.\n  # 12 May\n  demo.gap: 2'],
  ['rules:\n  # Harsh.\n  hope.grindDice: 6\nseed: 2', '# Harsh.\nseed: 2'],
  ['{\n  "seed": 1,\n  "rules": {\n    "hope.grindDice": 6\n  }\n}', '{\n  "seed": 1\n}'],
])('resetting a rule in %j keeps its comments', (before, after) => {
  expect(set(before, DICE, undefined)).toBe(after);
});

test.each(['null', 'a, b', '#1', '*', '- x', 'No: {', '!x', '"q"', "it's", 'a # b', '007'])(
  '%j stays text',
  (title) => {
    for (const text of [
      'seed: 1',
      '{"title": "old"}',
      '{"seed": 1}',
      '{ title: old }',
      "title: 'old'",
      'title: >\n  a\n',
    ])
      expect(readScenario(set(text, 'title', title)).title).toBe(title);
  },
);

test('a value that a merge gives is overridden beside the merge', () => {
  const text = 'strategies:\n  a: &a { invest: 1, nasty: no }\n  b: { <<: *a }\n';
  expect(set(text, 'strategies.b.invest', 3)).toBe(text.replace('*a }', '*a, invest: 3 }'));
});

test("a row of the ruleset is removed with null, and one of the file's own by its lines", () => {
  const text = 'rules:\n  nasty.mine: { cards: 2 }\n  nasty.shamed: { cards: 1 }\n';
  expect(set(text, 'rules.nasty.mine', null)).toBe('rules:\n  nasty.shamed: { cards: 1 }\n');
  expect(set(text, 'rules.nasty.shamed', null)).toBe('rules:\n  nasty.mine: { cards: 2 }\n  nasty.shamed: null\n');
});

test.each(['rules: {', 'rules: &loop { hope: *loop }', '- a list'])('%j is refused', (text) => {
  expect(() => new ScenarioText(text)).toThrow(expect.objectContaining({ name: 'InputError' }));
});

test('a file is renamed where it is named, and not in the title', () => {
  const text = 'title: a/b.yaml\nruleset: a/b.yaml # soft\nvariants: { v: { ruleset: "a/b.yaml" } }';
  expect(withFilesRenamed(new ScenarioText(text), { 'a/b.yaml': 'b.yaml' }).text).toBe(
    'title: a/b.yaml\nruleset: b.yaml # soft\nvariants: { v: { ruleset: "b.yaml" } }',
  );
});

test('a scenario that was given as an object is written as YAML', () => {
  expect(withChanges({ seed: 3, claims: [{ metric: 'signed', min: 0.5 }] }, ground, [[DICE, '5']]).text).toBe(
    'seed: 3\nclaims:\n  - { metric: signed, min: 0.5 }\nrules:\n  hope.grindDice: 5\n',
  );
});

describe('members by name', () => {
  const text = 'members:\n  # the old hand\n  Jonny:\n    age: 40   # as first rolled\n';

  test('stay a map', () => {
    expect(set(text, 'members.Joey.age', 30)).toBe(`${text}  Joey: { age: 30 }\n`);
  });

  const renamed = (before, from, to) => renameMember(new ScenarioText(before), ground.cast, from, to).text;

  test('stay a map when renamed, and are then changed and removed by the new name', () => {
    const dee = renamed(text, 'Jonny', 'Dee');
    expect(dee).toBe(`${text}    name: Dee\n`);
    expect(set(dee, 'members.Dee.age', 41)).toBe(dee.replace('40', '41'));
    expect(readScenario(set(dee, 'members.Dee', null)).cells[0].setup.members).toHaveLength(3);
    expect(renamed(dee, 'Dee', 'Jonny')).toBe(text);
    expect(renamed(renamed('seed: 1\n', 'Joey', 'Al'), 'Al', 'Joey')).toBe('seed: 1\n');
  });

  test('may take a name that another has given up', () => {
    const swapped = set(renamed(renamed(text, 'Jonny', 'Dee'), 'Joey', 'Jonny'), 'members.Jonny.age', 19);
    const [first, , , last] = readScenario(swapped).cells[0].setup.members;
    expect([first, last]).toMatchObject([
      { name: 'Jonny', age: [19, 19] },
      { name: 'Dee', age: [40, 40] },
    ]);
  });

  test.each([
    ['members:\n  Joey: { name: bison }', /2.*"bison" is taken/],
    ['members: { "*": { name: Al } }', /"Al" is taken/],
    ['variants: { v: { members.Joey.name: Al } }', /renamed only in the scenario's own/],
    ['members: { Joey.name: Al }\nvariants: { v: { members.Joey.age: 20 } }', /unknown member "Joey"/],
    ['members:\n  Joey.name: Al\n  Joey.strategy: nosuch', /3.*members.Joey.strategy.*unknown strategy/],
  ])('refuse %j', (wrong, words) => expect(() => readScenario(wrong)).toThrow(words));

  test.each([
    ['members:\n  Jonnie: { age: 20 }', /2.*Did you mean "Jonny"\? To add a member, give them "new: true"/],
    ['members:\n  Joey: { new: true }', /2.*"Joey" is taken/],
    ['members:\n  Al: { new: true, age: 20 }', /2.*part/],
    ['variants: { v: { members.Al: { new: true } } }', /added only in the scenario's own/],
    [`game: navy\nmembers: { ${[...'ABCDE'].map((name) => `${name}: { new: yes, age: 20 }`)} }`, /makes 9 members/],
  ])('refuse the newcomer of %j', (wrong, words) => expect(() => readScenario(wrong)).toThrow(words));

  test('may be added under a name that holds a dot', () => {
    const { members } = readScenario('members: { Dr. Al: { new: true, part: riff, age: 20 } }').cells[0].setup;
    expect(members.at(-1)).toMatchObject({ name: 'Dr. Al', part: 'riff' });
  });

  const al = addMember(new ScenarioText(text), ground.cast, toData({ name: 'Al', part: 'riff', age: 20 })).text;
  const each = (source, key) => readScenario(source).cells[0].setup.members.map((member) => member[key]);

  test('stay a map when one is added, renamed and removed', () => {
    expect(al).toBe(`${text}  Al: { new: true, part: riff, age: 20 }\n`);
    expect(each(al, 'name')).toEqual(['Joey', 'Carolann', 'Bison', 'Jonny', 'Al']);
    expect(renamed(al, 'Al', 'Bo')).toBe(al.replace('Al', 'Bo'));
    expect(set(al, 'members.Al.age', 21)).toBe(al.replace('20', '21'));
    expect(set(al, 'members.Al', null)).toBe(text);
    expect(each(renamed(set(al, 'members.Joey', null), 'Al', 'Joey'), 'name').at(-1)).toBe('Joey');
  });

  test('a newcomer whose name holds a dot is changed, renamed and removed like any other', () => {
    const doctor = al.replace('Al', 'Dr. Al');
    expect(set(doctor, 'members.Dr. Al.age', 21)).toBe(doctor.replace('20', '21'));
    expect(renamed(doctor, 'Dr. Al', 'Al')).toBe(al);
    expect(set(doctor, 'members.Dr. Al', null)).toBe(text);
    expect(listedMembers(new ScenarioText(doctor), ground.cast).at(-1)).toEqual(
      toData({ name: 'Dr. Al', part: 'riff', age: 20 }),
    );
  });

  test('a newcomer is one of everyone, wherever "*" stands', () => {
    const saints = set(set(al, 'members.Al.strategy', 'bold'), 'members.*.strategy', 'saint');
    expect(each(saints, 'strategy')).toEqual(Array(5).fill('saint'));
    expect(each(set(saints, 'members.Al', null), 'name')).toHaveLength(4);
    expect(each('members: { "*": { part: riff, age: 30 }, Al.New: yes }', 'age')).toEqual(Array(5).fill([30, 30]));
  });

  test('take their variants, sweeps and measures with them when renamed', () => {
    const uses = (name) =>
      `variants: { a: { members.${name}.strategy: bold }, b: { members: { ${name}: null } } }\nsweep: { members.${name}.hope: [3] }\nmeasures: { out: ${name}.burnedOut and not signed }\n`;
    const { text: renamed } = renameMember(new ScenarioText(uses('jonny')), ground.cast, 'Jonny', 'Dee');
    expect(renamed.startsWith(uses('Dee'))).toBe(true);
    expect(() => renameMember(new ScenarioText(''), ground.cast, 'Jonny', 'joey')).toThrow('a name of their own');
  });
});

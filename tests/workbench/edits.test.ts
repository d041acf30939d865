import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { highStrung as game } from '../../src/games/high-strung/index.js';
import { GAMES } from '../../src/games/index.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { addMember, addStrategy, removeMember, removeStrategy, setValue } from '../../src/workbench/edits.js';
import { knobsOf } from '../../src/workbench/knob.js';
import { outlineOf } from '../../src/workbench/outline.js';
import { ROOT } from '../support/command.js';

const DICE = ['rules', 'hope', 'grindDice'];
const setupOf = (text) => readScenario(text).cells[0].setup;
const outline = (text) => outlineOf(readScenario(text), { name: 'a.yaml', text, files: {} });

describe('a control', () => {
  test.each([
    ['', 'rules:\n  hope.grindDice: 5\n'],
    ['{}', 'rules:\n  hope.grindDice: 5\n'],
    ['rules:\nseed: 1\n', 'rules:\n  hope.grindDice: 5\nseed: 1\n'],
    ['rules: {hope: {grindDice: 6}}   # why\n', 'rules: {hope: {grindDice: 5}}   # why\n'],
    ['Rules:\n    HOPE.grinddice: 6  # why\n', 'Rules:\n    HOPE.grinddice: 5  # why\n'],
    ['rules:\n  hope: { cap: 9 }\n  hope.grindDice: 6\n', 'rules:\n  hope: { cap: 9 }\n  hope.grindDice: 5\n'],
    ['rules:\n  hope:\n    cap: 9 # low\n', 'rules:\n  hope:\n    cap: 9 # low\n    grindDice: 5\n'],
    ['rules:\n    hope.cap: 9\n\nseed:   2\n', 'rules:\n    hope.cap: 9\n    hope.grindDice: 5\n\nseed:   2\n'],
  ])('changes only its own value in %j', (before, after) => {
    expect(setValue(before, game, DICE, '5')).toBe(after);
  });

  test('leaves every line of the shipped scenarios as it was', () => {
    for (const name of readdirSync(join(ROOT, 'scenarios')).filter((each) => each.endsWith('.yaml'))) {
      const text = readFileSync(join(ROOT, 'scenarios', name), 'utf8');
      const { game: own } = readScenario(text);
      const [knob] = knobsOf(outline(text).rules).filter((each) => each.kind === 'number' && !each.resettable);
      const changed = setValue(text, own, knob.path, String(knob.value));
      expect(text.split('\n').filter((line) => !changed.includes(line)).length, name).toBeLessThanOrEqual(1);
    }
  });

  test('keeps the comments of a file that holds nothing else', () => {
    const text = setValue('# Only this.\n', game, DICE, '5');
    expect(text).toContain('# Only this.');
    expect(setupOf(text).rules.hope.grindDice).toBe(5);
  });

  test('resets by taking its line out, with any map that this empties', () => {
    expect(setValue('seed: 1\nrules:\n  hope: { grindDice: 6 }\n', game, DICE, undefined)).toBe('seed: 1\n');
    expect(setValue('rules: { hope: { cap: 9, grindDice: 6 } }\n', game, DICE, undefined)).toBe(
      'rules: { hope: { cap: 9 } }\n',
    );
  });

  test.each(['null', 'a, b', '#1', '*', '- x', 'No: {', '!x', '"q"'])('writes the text %j as text', (title) => {
    for (const text of ['seed: 1', '{"title": "old"}', '{ title: old }'])
      expect(readScenario(setValue(text, game, ['title'], title)).title).toBe(title);
  });

  test('changes one use of an alias, and not its anchor', () => {
    const text = 'strategies:\n  a: &same { invest: 1 }\n  b: *same\nmembers: { Joey.strategy: a, Bison.strategy: b }';
    const { members } = setupOf(setValue(text, game, ['strategies', 'b', 'invest'], '3'));
    expect([members[0].invest, members[2].invest]).toEqual(['1', '3']);
  });

  test.each(['rules: {', 'rules: &loop { hope: *loop }', '- a list'])('will not write into %j', (text) => {
    expect(() => setValue(text, game, DICE, '5')).toThrow('The scenario text has a mistake');
  });

  test.each(GAMES)('of $name can write back every value that it shows, and change nothing', (each) => {
    const fresh = addStrategy(`game: ${each.name}\n`, each);
    const { ruleset, rules, members, policy, strategies, run } = outline(fresh);
    const typed = (value) => (Array.isArray(value) ? value.map(String) : String(value));
    const knobs = knobsOf([ruleset, ...rules, members[0], ...policy, ...strategies, ...run]);
    const expected = setupOf(fresh);
    for (const { path, value } of knobs.filter((knob) => knob.value !== undefined))
      expect(setupOf(setValue(fresh, each, path, typed(value))), path.join('.')).toEqual(expected);
  });
});

describe('the members', () => {
  test('given as changes by name become a list that plays the same', () => {
    const text = 'members:\n  # Everyone is bold.\n  "*": { strategy: bold }\n  Bison: null\n';
    const changed = setValue(text, game, ['members', 'Jonny', 'age'], ['30', '40']);
    expect(changed).toContain('# Everyone is bold.');
    expect(changed).toContain('- { name: Jonny, part: rhythm, age: [30, 40], strategy: bold }');
    expect(setupOf(changed)).toEqual(readScenario(text, { set: ['members.Jonny.age=[30, 40]'] }).cells[0].setup);
  });

  test('lose the decisions that would hide a new strategy', () => {
    const text = 'members: [{ part: vocal, age: 20, invest: 5 }, { name: J. R., part: riff, age: 20 }]';
    const { members } = setupOf(setValue(text, game, ['members', '*', 'strategy'], 'token'));
    expect(members.map(({ invest }) => invest)).toEqual(['1', '1']);
  });

  test('take their variants with them when renamed', () => {
    const text = 'variants: { free: { members.jonny.strategy: parasite } }';
    const { cells } = readScenario(setValue(text, game, ['members', 'Jonny', 'name'], 'Dee'));
    expect(cells[1].setup.members[3]).toMatchObject({ name: 'Dee', strategy: 'parasite' });
    expect(() => setValue(text, game, ['members', 'Jonny', 'name'], 'joey')).toThrow('a name of their own');
  });

  test('come and go, as strategies do', () => {
    const text = addMember(addMember(removeMember('', game, 'Joey'), game), game);
    expect(setupOf(text).members.map(({ name }) => name)).toEqual(['Carolann', 'Bison', 'Jonny', 'Newcomer 1', 'Joey']);
    expect(removeStrategy(addStrategy('seed: 1\n', game), 'my-strategy-1')).toBe('seed: 1\n');
  });
});

test.each(GAMES)('a fresh scenario of $name shows nothing as changed', ({ name }) => {
  const { rules, members, policy } = outline(`game: ${name}`);
  expect(knobsOf([...rules, ...members, ...policy]).filter(({ changed }) => changed)).toEqual([]);
});

test('the outline says what is changed, what it was, where it is from and what a sweep holds', () => {
  const { rules, members } = outline('rules: { hope.grindDice: 5 }\nsweep: { members.*.age: [20, 30] }');
  const knob = (path) => knobsOf([...rules, ...members]).find((each) => each.path.join('.') === path);
  expect(knob('rules.hope.grindDice')).toMatchObject({ value: 5, standard: 7, changed: true, resettable: true });
  expect(knob('rules.characters.array')).toMatchObject({ source: 'posted', changed: false, resettable: false });
  expect([knob('members.Joey.age').swept, knob('members.Joey.part').swept]).toEqual([true, false]);
});

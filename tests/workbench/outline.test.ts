import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { groundOf } from '../../src/scenario/edit/changes.js';
import { ScenarioText } from '../../src/scenario/edit/text.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { controlsOf, valueText } from '../../src/workbench/controls/control.js';
import { controlEdit } from '../../src/workbench/controls/edits.js';
import { copiedRow, pastedRows, rowsEdit, tableText } from '../../src/workbench/controls/table-rows.js';
import { typedValue } from '../../src/workbench/controls/typed-value.js';
import { outlineOf } from '../../src/workbench/workers/outline.js';
import { readLeniently } from '../../src/workbench/workers/reading.js';

function outline(text, files = {}) {
  const file = { name: 'a.yaml', text, files };
  return outlineOf(readLeniently(file), file);
}
const every = ({ ruleset, rules, mechanics, members, policy, start, strategies, run }) =>
  controlsOf([
    ruleset,
    ...rules,
    ...mechanics.flatMap(({ settings }) => settings),
    ...start,
    ...members,
    ...policy,
    ...strategies,
    ...run,
  ]);
const controlAt = (of, path) => every(of).find((each) => each.path.join('.') === path);
const setupOf = (text) => readScenario(text).cells[0].setup;
const tablesIn = (items) => items.flatMap((item) => (item.table ? [item] : tablesIn(item.items ?? [])));

describe.each(GAMES)('the controls of $name', (game) => {
  const fresh = `game: ${game.name}\nstrategies: { mine: {} }\n`;
  const edited = (edit) => edit(new ScenarioText(fresh), groundOf(game, {})).text;

  test('show nothing as changed at first, and include its key rules', () => {
    const shown = outline(fresh);
    expect(every(shown).filter(({ changed }) => changed)).toEqual([]);
    expect(shown.keyRules.filter((path) => !controlAt(shown, path))).toEqual([]);
  });

  test('can write back every value that they show, and change nothing', () => {
    const expected = setupOf(fresh);
    for (const control of every(outline(fresh)).filter(({ value, seat }) => value !== undefined && !seat)) {
      const value = typedValue(valueText(control.value, control.kind), control);
      expect(setupOf(edited(controlEdit(control, value))), control.path.join('.')).toEqual(expected);
    }
  });

  test('can paste back every table that they show, and add a row to it', () => {
    for (const table of tablesIn(outline(fresh).rules)) {
      const pasted = edited(rowsEdit(table, pastedRows(tableText(table), table), true));
      expect(pasted, table.label).toBe(fresh);
      const added = outline(edited(rowsEdit(table, [copiedRow('extra', table)], false)));
      expect(added.mistakes, table.label).toEqual([]);
      expect(every(added).some(({ path }) => path[table.path.length] === 'extra')).toBe(true);
    }
  });
});

test('a control says what is changed, what it was, where it is from and what a sweep holds', () => {
  const shown = outline('ruleset: b.yaml\nrules: { hope.grindDice: 5 }\nsweep: { members.*.age: [20, 30] }', {
    'b.yaml': 'hope.grindDice: 6',
  });
  expect(controlAt(shown, 'rules.hope.grindDice')).toMatchObject({ value: 5, standard: 6, changed: true, reset: {} });
  expect(controlAt(shown, 'rules.characters.array')).toMatchObject({
    source: 'posted',
    changed: false,
    reset: undefined,
  });
  expect([controlAt(shown, 'members.Joey.age').swept, controlAt(shown, 'members.Joey.part').swept]).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['rules: { hope.cap: lots, demo.gap: 4 }', 'rules.hope.cap', 'lots'],
  ['rules: { demo.gap: 4 }\nmembers: [{ name: Al, part: vocal, age: old }]', 'members.Al.age', 'old'],
  ['rules: { demo.gap: 4, nasty.mine: { cards: few } }', 'rules.nasty.mine.cards', 'few'],
  ['rules: { demo.gap: 4, statuses.mine: { from: 0, dice: 1, songScale: 1 } }', 'rules.statuses.mine.from', '0'],
  ['rules: { demo.gap: 4 }\nmembers: { Joey: { invest: 1 + } }', 'members.Joey.invest', '1 +'],
  ['rules: { demo.gap: 4 }\nruleset: gone.yaml', 'ruleset', 'gone.yaml'],
  [
    'rules: { demo.gap: 4 }\nstart: { setList: [[1, 1, 1, 1], [2, x, 2, 2]] }',
    'start.setList',
    '1, 1, 1, 1; 2, x, 2, 2',
  ],
])('in %j the mistake is at %s alone, and the rest is read', (text, path, written) => {
  const shown = outline(text);
  const wrong = every(shown).filter(({ mistake }) => mistake);
  expect(wrong.map((each) => [each.path.join('.'), each.mistake.written])).toEqual([[path, written]]);
  expect([shown.mistakes.length, controlAt(shown, 'rules.demo.gap').value, shown.editable]).toEqual([1, 4, true]);
});

test('several mistakes are each given their own line', () => {
  const { mistakes } = outline(
    'claims:\n  - { metric: sined, min: 0.1 }\n  - { metric: signed, min: 0.1 }\n  - { metric: signed }\npolicy.x: 1\n',
  );
  expect(mistakes.map(({ line }) => line).sort()).toEqual([2, 4, 5]);
});

test("text that is not YAML leaves its game's controls in sight, but turned off", () => {
  expect(outline('game: navy\nrules: {')).toMatchObject({
    game: { name: 'navy' },
    editable: false,
    mistakes: [{ line: 2 }],
  });
});

const WHOLE = { kind: 'number', whole: true, legal: [-5, 1e6] };
const FRACTION = { kind: 'number', legal: [0, 100] };
const SPAN = { kind: 'span', whole: true, legal: [0, 200] };

test.each([
  ['2,5', FRACTION, '2.5'],
  ['0,125', FRACTION, '0.125'],
  [',5', FRACTION, '0.5'],
  ['50 %', FRACTION, '0.5'],
  ['1/2', FRACTION, '0.5'],
  ['10k', WHOLE, '10000'],
  ['1,5K', WHOLE, '1500'],
  ['20,000', WHOLE, '20000'],
  ['−2', WHOLE, '-2'],
  ['18-30', SPAN, ['18', '30']],
  ['7 to 7', SPAN, '7'],
  [
    '1 2; 3, 4',
    { kind: 'items', isNested: true },
    [
      ['1', '2'],
      ['3', '4'],
    ],
  ],
  ['0,5; 1, 1,5', { kind: 'values' }, ['0.5', '1', '1.5']],
  ['4,5,6', { kind: 'values' }, ['4', '5', '6']],
])('%j is read as it was meant', (typed, field, meant) => {
  expect(typedValue(typed, field)).toEqual(meant);
});

test.each([
  ['2,5', WHOLE, 'whole number'],
  ['50%', WHOLE, 'whole number'],
  ['5-6', WHOLE, 'whole number'],
  ['1,500', FRACTION, 'could mean 1.500 or 1500'],
  ['1/0', FRACTION, 'expected a number'],
  ['1k', FRACTION, 'from 0 to 100'],
  ['30 to 18', SPAN, 'low to high'],
  ['18 to', SPAN, 'one number, or two'],
])('%j is refused', (typed, field, reason) => {
  expect(() => typedValue(typed, field)).toThrow(reason);
});

test("a decision's choices have a box, in which a word may hold a space", () => {
  const text = `game: blank
mechanics:
  race:
    decisions:
      pace: { default: slow, choices: [slow, fast] }
    when: { turn: [{ say: Go. }] }
`;
  const [, { control }] = outline(text).mechanics[0].form.parts;
  expect([control.label, control.value]).toEqual(['Choices of pace', 'slow, fast']);
  const edit = controlEdit(control, typedValue('slow, fast; flat out,', control));
  expect(edit(new ScenarioText(text)).text).toBe(text.replace('fast', 'fast, flat out'));
});

test("a mechanic's file is not offered as a ruleset", () => {
  const files = { 'luck.yaml': 'says: Luck.', 'house.yaml': 'hope.grindDice: 5' };
  const { ruleset } = outline('mechanics: { luck: luck.yaml }', files);
  expect(ruleset.words.map(([name]) => name)).toEqual(['draft', 'revised', 'house.yaml']);
});

test('the file of a removed mechanic is not offered as a ruleset', () => {
  const files = { 'tip.yaml': 'when: { gig played: notice += 1 }', 'soft.yaml': 'hope.grindDice: 4' };
  const offered = outline('', files).ruleset.words.map(([word]) => word);
  expect(offered.filter((word) => word.endsWith('.yaml'))).toEqual(['soft.yaml']);
});

test('a row that takes the name of a removed one has none of its cells', () => {
  const files = { 'cards.csv': 'name,cards,take,do\nsneer,9,2,\nscandal,4,5,notice += 5\n' };
  const options = { readFile: (name) => files[name] };
  const text = 'rules:\n  nasty: cards.csv\n  nasty.scandal: null\n';
  const table = tablesIn(outline(text, files).rules).find(({ path }) => path[1] === 'nasty');
  const edit = rowsEdit(table, pastedRows('name,cards\nscandal,6', table), false);
  const changed = edit(new ScenarioText(text), groundOf(GAMES[0], options)).text;
  const fresh = setupOf('rules: { nasty: [{ name: scandal, cards: 6 }] }').rules.nasty.scandal;
  expect(readScenario(changed, options).cells[0].setup.rules.nasty.scandal).toEqual(fresh);
});

import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { highStrung } from '../../src/games/high-strung/index.js';
import { GAMES } from '../../src/games/index.js';
import { differenceOf } from '../../src/report/run/cast.js';
import { groundOf, withChanges } from '../../src/scenario/edit/changes.js';
import { toData } from '../../src/scenario/edit/data.js';
import { listRules, standardSetup } from '../../src/scenario/listing.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { scenarioSchema } from '../../src/scenario/schema.js';
import { namedTableCsv, tablesIn } from '../../src/scenario/sheets/table-sheet.js';
import { filesToSave } from '../../src/workbench/storage/files.js';
import { project } from '../support/command.js';

const read = (text, files = {}, more = {}) =>
  readScenario(text, { file: 's.yaml', readFile: (name) => files[name], ...more });
const rulesOf = (...args) => read(...args).cells[0].setup.rules;
const CARDS = 'name,cards,take,backfire\nBlackmail,40,3,\nLover’s quarrel,12,1,yes\n';
const PACK = {
  Blackmail: { cards: 40, take: 3, tn: 0, backfire: false },
  'Lover’s quarrel': { cards: 12, take: 1, tn: 0, backfire: true },
};
const LIST = '[{ name: Blackmail, cards: 40, take: 3 }, { name: Lover’s quarrel, cards: 12, take: 1, backfire: yes }]';

describe.each([LIST, 'cards.csv'])('%s replaces a table', (given) => {
  const files = { 'cards.csv': CARDS, 'house.yaml': `nasty: ${given}` };

  test('in the scenario, a rules file, --set, a variant and a sweep', () => {
    const packs = [
      rulesOf(`rules:\n  nasty: ${given}`, files),
      rulesOf('ruleset: house.yaml', files),
      rulesOf('rules: { nasty.seduce.take: 2 }', files, { set: [`rules.nasty=${given}`] }),
      read(`variants: { book: { Rules.Nasty: ${given} } }`, files).cells[1].setup.rules,
      rulesOf(`sweep: { rules.nasty: [${given}] }`, files),
    ];
    for (const { nasty } of packs) expect(nasty).toEqual(PACK);
  });

  test('and later paths change its rows, but earlier ones may not be lost', () => {
    const scenario = read(`rules: { nasty: ${given}, nasty.blackmail.take: 5 }`, files);
    expect([scenario.cells[0].setup.rules.nasty.Blackmail.take, scenario.warnings]).toEqual([5, []]);
    expect(() => read(`rules: { nasty.seduce.take: 5, nasty: ${given} }`, files)).toThrow('would undo');
  });

  test('as the JSON Schema and the editor know', () => {
    const text = `rules:\n  nasty: ${given.replace('yes', 'true')}\n`;
    expect(new Ajv({ strict: false }).validate(scenarioSchema(highStrung), parse(text))).toBe(true);
    const ground = groundOf(highStrung, { readFile: (name) => files[name] });
    const edited = (from, ...changes) => rulesOf(withChanges(from, ground, changes).text, files).nasty;
    expect(edited(text, ['rules.nasty.Blackmail.take', '4'], ['rules.nasty.Blackmail', null])).toEqual({
      'Lover’s quarrel': PACK['Lover’s quarrel'],
    });
    expect(edited('rules: { nasty.seduce.take: 3 }', ['rules.nasty', toData(parse(given))])).toEqual(PACK);
  });
});

test('a report tells of a replaced table as one change', () => {
  const [base, book] = read('variants: { book: { rules.nasty: a.csv } }', { 'a.csv': CARDS }).cells;
  expect(differenceOf(highStrung, base.setup, book.setup).words).toBe(
    'Replace "The pack of Nasty Cards" with the rows Blackmail and Lover’s quarrel.',
  );
});

test('a sweep over files is labelled with their names', () => {
  const { sweep } = read('sweep: { rules.nasty: [a.csv, b.csv] }', { 'a.csv': CARDS, 'b.csv': 'name,cards\nx,9' });
  expect(sweep).toEqual([{ path: 'rules.nasty', values: ['a.csv', 'b.csv'] }]);
});

test("a book's own rows may come in any order, and be like the built-in ones in name", () => {
  const rows = 'Bracket,from,hope,skill,grind,VOIS\nbaby,30,9,3,11,\ngeezers,16,9,3,11,-2';
  const { ages } = rulesOf('rules: { ages: a.csv }', { 'a.csv': rows });
  expect([Object.keys(ages), ages.geezers.adjust.VOIS]).toEqual([['geezers', 'baby'], -2]);
});

test.each(GAMES)('every table of $name is read back from its CSV as it was', (game) => {
  const setup = standardSetup(game);
  for (const [path] of tablesIn(game.rules)) {
    const text = namedTableCsv(game, setup, { value: path, place: {} });
    expect(rulesOf('{}', { 't.csv': text }, { game, set: [`${path}=t.csv`] })).toEqual(setup.rules);
  }
});

describe('a spreadsheet', () => {
  const statuses = (text) => rulesOf('rules: { statuses: t.csv }', { 't.csv': text }).statuses;

  test.each([
    'name,from,dice,songScale\nnew,0,3,0.25\nbig,1000,7,1.5',
    '\uFEFFsep=;\r\nName;From;Dice;Song scale\r\nnew;0;3;0,25\r\nbig;1000;7;1,5\r\n',
    'My statuses, by Kim\n\n\tSTATUS\tDICE\tFROM\tsong_scale\t\n\tnew\t3\t0\t0,25\t\n\t\t\t\n\tbig\t7\t1 000\t1,5\t',
    'name, from, dice, songScale, notes\n"new", 0, 3, "0,25", "a\nb"\n,,,,\nbig,"1,000",7.0,1.50,',
    'name;from;dice;songScale\nnew;0;3;25,0 %\nbig;1000;7;150%',
    ',from,dice,songScale\rnew,0,3,.25\r,from,dice,songScale\rbig,1000,7,1.5\r\r',
  ])('may be saved as %j', (text) => {
    expect(statuses(text)).toEqual({
      new: { from: 0, dice: 3, songScale: 0.25 },
      big: { from: 1000, dice: 7, songScale: 1.5 },
    });
  });

  const HEAD = 'name,from,dice,songScale\n';
  test.each([
    [`Title\n\n${HEAD}new,0,three,1`, 't.csv:4: cell C4 (dice): expected a whole number'],
    [`sep=;\nname;from;dice;songScale\nnew;0;3;1,250`, 't.csv:3: cell D2 (songScale): "1,250" could mean 1.25 or 1250'],
    [`${HEAD}new,0,3,"1,125"`, '"1,125" could mean 1.125 or 1125'],
    [`${HEAD}new,0,3,0,25`, 't.csv:2: cell E2: "25" has no heading'],
    ['name,from,dcie\nnew,0,3', 'cell C1: unknown column "dcie". Did you mean "dice"?'],
    [`${HEAD}new,0,,1`, 't.csv:2: row "new": rules.statuses.new needs "dice"'],
    [`${HEAD}new,0,3,1\nNew,5,3,1`, 'cell A3: there are two rows called "New"'],
    [`${HEAD}new,0,3,1\nTotal,5,3,1`, 'cell A3: "Total" looks like the sum'],
    [`${HEAD},0,3,1`, 'cell A2: this row has no name'],
    [`${HEAD}new,5,3,1`, 'cell B2 (from): rules.statuses has no row for a Notice of 0'],
    [`${HEAD}new,0,3,1\n"big,5,3,1`, 't.csv:3: a quotation mark'],
    [HEAD, 'no rows'],
    ['new,0,3,1', 'no row of headings. Start it with: name, from, dice, songScale.'],
  ])('is refused as %j', (text, message) => {
    expect(() => statuses(text)).toThrow(message);
  });
});

describe('a last row that adds up the others', () => {
  const pack = (last) => read('rules: { nasty: t.csv }', { 't.csv': `name;cards;take\na;30;1\nb;22;2\n${last}` });

  test.each(['Total cards;52;', 'Summe;52;3'])('is refused as %s', (last) => {
    expect(() => pack(last)).toThrow('looks like the sum');
  });

  test('draws a warning under another name, and only if it adds up', () => {
    expect(pack('All;52;').warnings).toEqual([expect.stringContaining('cell A4: "All" looks like the sum')]);
    expect([pack('Total eclipse;4;').warnings, pack('c;52;1').warnings]).toEqual([[], []]);
  });
});

test('a table that drops a row which another names is blamed for it', () => {
  expect(() => read('rules:\n  life.vices: [{ name: gin, value: ENRG }]')).toThrow(
    's.yaml:2: rules.life.vices: this table has no row "love", but rules.mishaps.rejected.who names it',
  );
});

describe('a rules file', () => {
  const files = {
    'book/house.yaml': 'extends: core.yaml\nhope.grindDice: 5',
    'book/core.yaml': 'Extends: Revised\nnasty: packs/cards.csv\nhope.grindDice: 4',
    'book/packs/cards.csv': CARDS,
  };
  const facts = ({ songs, hope, nasty }) => [songs.costStep, hope.grindDice, nasty];

  test('extends a ruleset or another file, and names files from its own folder', () => {
    expect(facts(rulesOf('ruleset: book/house.yaml', files))).toEqual([1, 5, PACK]);
    expect(() => read('ruleset: a.yaml', { 'a.yaml': 'extends: a.yaml' })).toThrow('a.yaml:1: extends: these rules');
  });

  test('is credited with its own changes alone, and not those of the ruleset that it extends', () => {
    const listing = (text) => {
      const { game, cells } = read(text, { 'r.yaml': 'extends: revised\nhope.grindDice: 5' });
      return listRules(game, cells[0].setup);
    };
    const [own, revised] = ['ruleset: r.yaml', 'ruleset: revised'].map(listing);
    expect(own.filter(({ changed }) => changed).map(({ path }) => path)).toEqual(['rules.hope.grindDice']);
    expect(own.map(({ source }) => source)).toEqual(revised.map(({ source }) => source));
  });

  test('is saved by the workbench with the files that it names', () => {
    const saved = Object.fromEntries(filesToSave({ name: 's.yaml', text: 'ruleset: book/house.yaml', files }));
    expect(Object.keys(saved)).toEqual(['s.yaml', 'house.yaml', 'core.yaml', 'cards.csv']);
    expect(facts(rulesOf(saved['s.yaml'], saved))).toEqual([1, 5, PACK]);
  });
});

test('a map that adds rows is told of, unless it deals with every row', () => {
  const { hopesim, read: written } = project({
    's.yaml': 'careers: 20\nrules: { nasty: { blackmail: { cards: 40 } } }',
  });
  const told = 'rules.nasty now holds 92 cards in 7 rows: blackmail is added to seduce';
  expect(hopesim('validate', 's.yaml').stderr).toContain(told);
  expect(hopesim('run', 's.yaml', '--out', 'out').stdout.replace(/\s+/g, ' ')).toContain(told);
  expect(written('out/index.html')).toContain(told);
  const all = 'rules.characters.parts: { vocal: VOIS, riff: FNGR, bottom: FNGR, rhythm: ENRG, keys: SMRT }';
  expect(read(`variants: { five: { ${all} } }`).grownTables).toEqual([]);
});

test('shards carry their CSV files, and no command writes over one', () => {
  const { hopesim, write, read: written } = project({ 's.yaml': 'careers: 20\nrules: { nasty: out/summary.csv }' });
  write('out/summary.csv', hopesim('rules', '--table', 'nasty').stdout.replace('seduce,12', 'seduce,50'));
  expect(hopesim('run', 's.yaml', '--out', 'out').status).toBe(2);
  hopesim('run', 's.yaml', '--shard', '1/1', '--out', 'part');
  write('out/summary.csv', 'spoilt');
  expect(hopesim('merge', 'part', '--out', 'whole').status).toBe(0);
  expect(JSON.parse(written('whole/result.json')).cells[0].setup.rules.nasty.seduce.cards).toBe(50);
});

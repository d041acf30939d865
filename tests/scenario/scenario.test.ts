import { describe, expect, test } from 'vitest';
import { listRules } from '../../src/scenario/listing.js';
import { readScenario } from '../../src/scenario/scenario.js';

const setups = (text, options) => readScenario(text, options).cells.map((cell) => cell.setup);
const setup = (text, options) => setups(text, options)[0];

describe('merging', () => {
  test('a scenario with no keys plays the default band under the draft', () => {
    for (const text of ['{}', '# only a comment\n']) {
      const { cells, careers } = readScenario(text);
      expect([careers, cells.length, cells[0].setup.ruleset]).toEqual([20000, 1, 'draft']);
      expect(cells[0].setup.members.map(({ name, age }) => [name, age[0]])).toEqual([
        ['Joey', 24],
        ['Carolann', 19],
        ['Bison', 27],
        ['Jonny', 36],
      ]);
    }
  });

  test('maps merge, lists replace and null removes a row', () => {
    const { rules } = setup(
      'rules: { hope: { grindDice: 6 }, booking: { clubs: [1, 2] }, nasty: { shamed: null, seduce: { takeWithPartner: null } } }',
    );
    expect(rules.hope).toEqual({ cap: 999, grindDice: 6, runaway: 100 });
    expect(rules.booking.clubs).toEqual([1, 2]);
    expect(Object.keys(rules.nasty)).toEqual(['seduce', 'credit', 'upstage', 'sabotage', 'caught']);
    expect(rules.nasty.seduce.takeWithPartner).toBeUndefined();
  });

  test('a new row takes its place by "from", with 0 for what it leaves out', () => {
    const { chart } = setup('rules: { demo: { chart: { cult: { from: 6 } } } }').rules.demo;
    expect(Object.keys(chart).slice(1, 4)).toEqual(['buzz', 'cult', 'airplay']);
    expect(chart.cult).toMatchObject({ notice: 0, interest: 0, bonus: 0 });
  });

  test('the ruleset comes first, then rules, --set, variant and sweep', () => {
    const text = `
rules: { hope: { grindDice: 1, cap: 50 }, songs: { costStep: 5 }, demo: { gap: 9 } }
variants: { v: { ruleset: revised, rules.hope.cap: 70 } }
sweep: { rules.demo.gap: [3] }`;
    const { cells, warnings } = readScenario(text, { set: ['rules.hope.grindDice=2', 'rules.hope.cap=60'] });
    const facts = cells.map(({ setup: { rules } }) => [
      rules.hope.grindDice,
      rules.hope.cap,
      rules.songs.costStep,
      rules.songs.premiereCheck,
      rules.demo.gap,
    ]);
    expect(facts).toEqual([
      [2, 60, 5, 'own', 3],
      [2, 70, 5, 'gig', 3],
    ]);
    expect(warnings.join()).toContain('--set does not change it there');
  });

  test('a rules file is merged onto the draft', () => {
    const { rules } = setup('ruleset: house.yaml\nrules: { hope: { cap: 5 } }', {
      readFile: () => 'hope: { grindDice: 3, cap: 4 }',
    });
    expect([rules.hope.grindDice, rules.hope.cap, rules.songs.costStep]).toEqual([3, 5, 0]);
  });

  test('strategies extend one another, and inline decisions override them', () => {
    const [kim] = setup(`
strategies: { miser: { extends: saint, invest: "min(1, hope - 6)" }, lover: { extends: miser, seek: love } }
members: [{ name: Kim, part: riff, age: [18, 34], strategy: lover, target: poorest }]`).members;
    expect(kim).toMatchObject({
      invest: 'min(1, hope - 6)',
      nasty: 'false',
      seek: 'love',
      target: 'poorest',
      age: [18, 34],
    });
  });

  test('a strategy set by path clears inline decisions, but not those set with it', () => {
    const [, cleared, kept] = setups(`
members: [{ name: Dr. J., part: riff, age: 20, invest: 9, nasty: true }]
variants:
  cleared: { members.Dr. J..strategy: token }
  kept: { members.*.nasty: hooked, members.*.strategy: token }`);
    expect(cleared.members[0]).toMatchObject({ invest: '1', nasty: 'hope <= 4' });
    expect(kept.members[0]).toMatchObject({ invest: '1', nasty: 'hooked' });
  });

  test('null removes a member, and a list replaces them all', () => {
    const [, trio, solo] = setups(
      'variants: { trio: { members.Bison: null }, solo: { members: [{ part: vocal, age: 30 }] } }',
    );
    expect([trio, solo].map(({ members }) => members.map(({ name }) => name))).toEqual([
      ['Joey', 'Carolann', 'Jonny'],
      ['Seat 1'],
    ]);
  });

  test('a fractional step reaches the end of its range', () => {
    const [{ values }] = readScenario(
      'sweep: { rules.statuses.sizzling.songScale: { from: 0.2, to: 0.3, step: 0.025 } }',
    ).sweep;
    expect(values).toEqual([0.2, 0.225, 0.25, 0.275, 0.3]);
  });

  test('a field of a new row can be swept, and picked by yes or no', () => {
    const { sweep, claims } = readScenario(
      'sweep: { rules.nasty.credit2.cards: [1, 2], rules.demo.paysHope: [yes, no] }\nclaims: [{ metric: signed, min: 0, where: { rules.demo.paysHope: no } }]',
    );
    expect([sweep[0], claims[0].points]).toEqual([{ path: 'rules.nasty.credit2.cards', values: [1, 2] }, [1, 3]]);
  });

  test('a list under sweep is a list of alternatives', () => {
    expect(setups('sweep: { rules.booking.clubs: [3, [1, 2]] }').map(({ rules }) => rules.booking.clubs)).toEqual([
      [3, 3],
      [1, 2],
    ]);
  });

  test('a variant that ends up equal to base draws a warning', () => {
    expect(
      readScenario('variants: { same: { members.*.strategy: prudent }, other: { rules.demo.gap: 3 } }').warnings,
    ).toEqual([expect.stringContaining('"same"')]);
  });

  test('every setting says where it comes from', () => {
    const sources = (ruleset) => {
      const scenario = readScenario({ ruleset });
      return Object.fromEntries(
        listRules(scenario.game, scenario.cells[0].setup).map(({ path, source }) => [path.slice(6), source]),
      );
    };
    expect(sources('draft')).toMatchObject({
      'songs.payout': 'reading',
      'ages.hippie.hope': 'posted',
      'ages.lifer.hope': 'assumed',
      'songs.flatDice': 'assumed',
      'booking.need': 'posted',
    });
    expect(sources('revised')).toMatchObject({
      'songs.flatDice': 'posted',
      'statuses.struggling.songScale': 'posted',
      'statuses.aspiring.songScale': 'assumed',
    });
  });
});

describe('a file as people save and type it', () => {
  const CLEAN = `ruleset: revised
seed: 7
careers: 2000
rules:
  songs: { payout: own, scalePremiere: true }
  hope: { grindDice: 6 }
members:
  - { name: Kim, part: riff, age: [18, 34], strategy: all-in, seek: love }
sweep: { rules.demo.gap: [1, 2] }
`;
  const essence = (source) =>
    (({ cells, seed, careers, sweep }) => ({ cells, seed, careers, sweep }))(readScenario(source));

  test.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['a BOM', `\uFEFF${CLEAN}`],
    ['blank lines, comments and a document marker', `---\n${CLEAN.replaceAll('\n', '  # note\n\n')}`],
    ['capitals', CLEAN.toUpperCase().replace('KIM', 'Kim')],
    ['quoted numbers', CLEAN.replace(/\d+/g, '"$&"')],
    ['decimals on whole numbers', CLEAN.replace(/\d+/g, '$&.0')],
    ['a thousands comma', CLEAN.replace('2000', '2,000')],
    ['yes for true', CLEAN.replace('true', 'Yes')],
    ['a dashed range', CLEAN.replace('[18, 34]', '18-34')],
    ['dotted keys', CLEAN.replace('hope: { grindDice: 6 }', 'hope.grindDice: 6')],
    ['a merge key', CLEAN.replace('{ name: Kim,', '{ <<: { part: vocal, name: Kim },')],
  ])('%s', (_, text) => expect(essence(text)).toEqual(essence(CLEAN)));

  test('JSON with tabs, and an object', () => {
    const object = {
      ruleset: 'revised',
      seed: 7,
      careers: 2000,
      rules: { songs: { payout: 'own', scalePremiere: true }, hope: { grindDice: 6 } },
      members: [{ name: 'Kim', part: 'riff', age: [18, 34], strategy: 'all-in', seek: 'love' }],
      sweep: { 'rules.demo.gap': [1, 2] },
    };
    expect(essence(JSON.stringify(object, null, '\t'))).toEqual(essence(CLEAN));
    expect(essence(object)).toEqual(essence(CLEAN));
  });
});

test('variants share the rules that they leave alone, which are checked again if what they name has changed', () => {
  const scenario = readScenario({});
  const [cell] = scenario.cells;
  const { rules } = scenario.vary(cell, { 'rules.hope.grindDice': 3 });
  expect(['hope', 'songs', 'mishaps'].map((part) => rules[part] === cell.setup.rules[part])).toEqual([
    false,
    true,
    true,
  ]);
  expect(() => scenario.vary(cell, { 'rules.life.vices.booze': null })).toThrow('"booze" is removed');
});

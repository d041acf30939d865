import { describe, expect, test } from 'vitest';
import { body, soul } from '../../../src/games/story/party.js';
import { seat } from './table.js';

// Expected values come from the author's tables and worked example, as docs/games/story.md gives them.

const FAILING = 'shortfall > 0';
const OUTSIDE = 0.99;

describe('the worked example', () => {
  function commute(second, description) {
    const table = seat({ specialisms: { driving: 'broad' }, exert: FAILING });
    const task = table.face(7, {
      kind: 'accelerated',
      rise: 5,
      traits: ['dexterity', second],
      described: [0, description],
    });
    return { ...table, task };
  }

  test('Dexterity 5 and broad driving pass a commute of 7 unaided', () => {
    const { ada, face } = seat({ specialisms: { driving: 'broad' }, exert: FAILING });
    expect(face(7, { traits: ['dexterity', 'wits'] }).total).toBe(8);
    expect([ada.successes, ada.body, ada.soul]).toEqual([1, 15, 15]);
  });

  test('it accelerates to 12, and a Soul point adds Wits for 13', () => {
    const { ada, task, told } = commute('wits', 0);
    expect(task).toMatchObject({ difficulty: 12, total: 13 });
    expect([ada.successes, ada.story, ada.body, ada.soul]).toEqual([1, 0, 15, 14]);
    expect(told).toEqual([
      'Ada faces a task of driving at difficulty 7 (safe). Dexterity 5, driving +3: total 8.',
      'Ada is passing, but the task accelerates to 12.',
      'Ada loses 1 Soul point on effort, and has 14.',
      'Ada adds Wits 5: total 13.',
      'Ada succeeds.',
    ]);
  });

  test('a dull description makes it 10, a failure', () => {
    const { ada, task } = commute('wits', -3);
    expect([task.total, ada.successes, ada.soul]).toEqual([10, 0, 14]);
  });

  test('a Body point for Strength, vividly described, makes 16 with style', () => {
    const { ada, task } = commute('strength', 3);
    expect([task.total, ada.career.styles, ada.story, ada.body, ada.soul]).toEqual([16, 1, 1, 14, 15]);
  });
});

describe('the total', () => {
  test("a realm's value and pool are the sum of its traits", () => {
    const { ada } = seat({ traits: { strength: 1, dexterity: 2, physique: 4, knowledge: 8, will: 16, wits: 32 } });
    expect([ada.sheet.bodyValue, ada.body, ada.sheet.soulValue, ada.soul]).toEqual([7, 7, 56, 56]);
  });

  test.each([
    ['broad', 3, 3],
    ['focused', 4, 2],
    ['tight', 5, 1],
  ])('a %s specialism gives +%i inside its focus and +%i on related tasks', (step, inside, related) => {
    const { face } = seat({ specialisms: { driving: step } });
    expect(face(1).total).toBe(5 + inside);
    expect(face(1, { focus: OUTSIDE }).total).toBe(5 + related);
    expect(face(1, { field: 'lore', second: 'driving' }).total).toBe(5 + related);
    expect(face(1, { field: 'lore' }).total).toBe(5);
  });

  test('the player picks one specialism and the first trait, but the GM does in an accelerated task', () => {
    const { face } = seat({ traits: { wits: 9 }, specialisms: { driving: 'tight', lore: 'broad' } });
    const task = { traits: ['strength', 'wits'], second: 'lore', focus: OUTSIDE };
    expect(face(1, task).total).toBe(9 + 3);
    expect(face(1, { ...task, kind: 'accelerated' }).total).toBe(5 + 1);
  });

  test('on one reading the GM always picks the first trait', () => {
    const { face } = seat({ traits: { wits: 9 }, rules: { tasks: { firstTrait: 'gm' } } });
    expect(face(1, { traits: ['strength', 'wits'] }).total).toBe(5);
  });

  test('a task that is already failing does not accelerate', () => {
    expect(seat().face(6, { kind: 'accelerated', rise: 5 }).difficulty).toBe(6);
  });

  test.each([0, 1, 2, 3])('%i relevant complications take 3 each', (relevant) => {
    expect(seat({ complications: 3 }).face(1, { complications: relevant, described: [2] }).total).toBe(
      7 - 3 * relevant,
    );
  });

  test.each([
    [6, 0, 0],
    [5, 1, 0],
    [3, 1, 0],
    [2, 1, 1],
    [1, 1, 1],
  ])('a total of 5 against %i gives %i successes and %i Story points', (difficulty, successes, story) => {
    const { ada, face } = seat();
    face(difficulty);
    expect([ada.successes, ada.story]).toEqual([successes, story]);
  });

  test('a house rule can withhold the point for style on easy tasks', () => {
    const { ada, face } = seat({ rules: { tasks: { styleFrom: 2 } } });
    face(1);
    expect(ada.story).toBe(0);
    face(2);
    expect(ada.story).toBe(1);
  });
});

describe('effort', () => {
  const THREE = ['strength', 'will', 'wits'];

  test('1 Story point adds a second trait', () => {
    const { ada, face } = seat({ story: 9, spend: FAILING });
    expect([face(10, { traits: THREE }).total, ada.story]).toEqual([10, 8]);
  });

  test('1 Story point adds a second specialism', () => {
    const { ada, face } = seat({
      story: 9,
      spend: FAILING,
      exert: true,
      specialisms: { driving: 'broad', lore: 'focused' },
    });
    expect([face(10, { second: 'lore' }).total, ada.story, ada.body]).toEqual([10, 8, 15]);
  });

  test('2 Story points add a third trait, which no pool can buy', () => {
    const { ada, face } = seat({ story: 9, spend: FAILING, exert: true });
    expect([face(15, { traits: THREE }).total, ada.story, ada.soul]).toEqual([15, 7, 14]);
  });

  test('there is no third trait without a second', () => {
    const { ada, face } = seat({ story: 9, spend: 'price == 2' });
    expect([face(10, { traits: THREE }).total, ada.story]).toEqual([5, 9]);
  });

  test.each([
    [1, 8, 15],
    [3, 14, 5],
  ])('5 Story points add 3, at most %i times', (mostBoosts, total, story) => {
    const { ada, face } = seat({ story: 20, spend: FAILING, rules: { effort: { mostBoosts } } });
    expect([face(20).total, ada.story]).toEqual([total, story]);
  });

  test.each([
    [false, 16],
    [true, 18],
  ])('with describeLater %s, three described traits make %i', (describeLater, total) => {
    const { face } = seat({ story: 3, spend: FAILING, rules: { effort: { describeLater } } });
    expect(face(20, { traits: THREE, described: [0, 1, 2] }).total).toBe(total);
  });

  test.each([
    ['trait', 5, 15],
    ['either', 10, 14],
  ])('with an empty Soul pool and the reading "%s", Wits makes the total %i', (pool, total, body) => {
    const { ada, face } = seat({ exert: true, rules: { effort: { pool } } });
    ada.soul = 0;
    expect([face(10, { traits: ['strength', 'wits'] }).total, ada.body]).toEqual([total, body]);
  });

  test('a player falls back on a weaker trait whose pool can pay', () => {
    const { ada, face } = seat({ exert: true, traits: { strength: 9, wits: 8, physique: 2 } });
    ada.soul = 0;
    expect(face(20, { traits: ['strength', 'wits', 'physique'] }).total).toBe(11);
  });

  test('a pool point can turn a plain success into style', () => {
    const { ada, face } = seat({ exert: true });
    face(5, { traits: THREE });
    expect([ada.story, ada.soul]).toEqual([1, 14]);
  });
});

describe('an extended task', () => {
  const task = { kind: 'extended', danger: 'dangerous', harm: 'mental', traits: ['strength', 'dexterity', 'physique'] };

  test('each new round takes partial consequences, then a point for a trait or specialism', () => {
    const { ada, face } = seat({ exert: true, specialisms: { driving: 'broad', lore: 'broad' } });
    // 13 with a second trait. Half of 8 short costs 2 Soul; a third trait makes 18; half of 3 short costs nothing.
    expect(face(21, { ...task, second: 'lore' })).toMatchObject({ total: 21, round: 3, poolLost: 2 });
    expect([ada.successes, body.effort.total(ada) + soul.effort.total(ada)]).toEqual([1, 3]);
  });

  test('a Story point can pay for a round', () => {
    const { ada, face } = seat({ story: 2, spend: 'price == 1' });
    expect([face(15, task).total, ada.story]).toEqual([15, 0]);
  });

  test('giving up brings the total consequences', () => {
    const { ada, face } = seat({ exert: true, giveUp: true });
    // 8 short counts as 12.
    expect(face(18, task)).toMatchObject({ total: 10, round: 1, poolLost: 6, wounds: 2 });
    expect(ada.career.givenUp).toBe(1);
  });

  test('it is given up when nothing is left to add', () => {
    // Half of 8 short costs 2, and then 3 short counts as 4 and costs 2.
    expect(seat({ exert: true }).face(18, task)).toMatchObject({ total: 15, round: 2, poolLost: 4 });
  });

  test('a player who will not pay for a round does not take its partial consequences', () => {
    expect(seat().face(9, task)).toMatchObject({ round: 1, poolLost: 3 });
  });

  test('a simple task gives one try', () => {
    expect(seat({ exert: true }).face(15, { ...task, kind: 'simple' })).toMatchObject({ total: 10, round: 1 });
  });
});

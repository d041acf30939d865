import { describe, expect, test } from 'vitest';
import { legend, tragedy } from '../../../src/games/story/party.js';
import { seat } from './table.js';

const FAILING = 'shortfall > 0';
const NO = 0.99;

describe('between scenes', () => {
  test('only a major scene gives Story points', () => {
    const { ada, endScene } = seat();
    endScene({ award: 7 });
    endScene({ major: 0, award: 8 });
    expect(ada.story).toBe(8);
  });

  test.each([
    [0, 2, 1],
    [NO, 12, 2],
  ])('10 points remove a complication, and are refunded if the GM says no (%d)', (removal, story, complications) => {
    const { ada, endScene } = seat({ story: 12, complications: 2, remove: true });
    endScene({ removal });
    expect(ada).toMatchObject({ story, complications });
  });

  test('5 points buy a broad specialism, in the commonest field that has none', () => {
    const { ada, endScene, held } = seat({ story: 9, learn: true, specialisms: { fighting: 'tight' } });
    endScene();
    endScene();
    expect([ada.story, held('fighting'), held('talking'), held('driving')]).toEqual([4, ['tight'], ['broad'], []]);
  });

  test.each([
    [false, 5, ['focused'], ['tight']],
    [true, 7, ['broad', 'focused'], ['broad', 'focused', 'tight']],
  ])('narrowing goes a step at a time (keeping the old one: %s) for %i', (keep, price, once, twice) => {
    const { ada, endScene, held } = seat({ story: 30, narrow: true, keep, specialisms: { lore: 'broad' } });
    endScene();
    expect([ada.story, held('lore')]).toEqual([30 - price, once]);
    endScene();
    endScene();
    expect([ada.story, held('lore')]).toEqual([30 - 2 * price, twice]);
  });

  test.each([
    ['pools', 4, [13, 12, 0]],
    ['legend', 4, [12, 11, 2]],
    ['pools', 10, [15, 15, 1]],
    ['pools', 99, [15, 15, 2]],
  ])('resting %s first for %i hours restores a point an hour', (rest, hours, expected) => {
    const { ada, endScene } = seat({ rest });
    ada.body = 12;
    ada.soul = 9;
    legend.earned.give(ada, 2);
    ada.legend = 0;
    endScene({ rest: hours });
    expect([ada.body, ada.soul, ada.legend]).toEqual(expected);
  });

  test('two weeks of treatment remove a wound, the worst first, but not its complication', () => {
    const { ada, endScene } = seat({ complications: 5 });
    ada.corruption = 1;
    Object.assign(ada, { corrosion: 4, soul: 0 });
    endScene({ downtime: 0, weeks: 5 });
    expect([ada.corruption, ada.corrosion, ada.complications, ada.soul]).toEqual([1, 2, 5, 15]);
  });
});

describe('Legend points', () => {
  /** Each task costs 5 Story points. The Legend points are put by, so that they do not pay. */
  function earnedAfter(tasks, member) {
    const { ada, face } = seat({ spend: FAILING, ...member });
    for (let task = 0; task < tasks; task++) {
      face(8);
      ada.legend = 0;
    }
    return legend.earned.total(ada);
  }

  test.each([
    [9, true, 0],
    [10, true, 1],
    [19, true, 1],
    [20, true, 2],
    [20, false, 1],
  ])('%i tasks at 5 Story points each (repeats: %s) earn %i', (tasks, repeats, earned) => {
    expect(earnedAfter(tasks, { story: 200, rules: { legend: { repeats } } })).toBe(earned);
  });

  test('borrowed points count only on one reading', () => {
    expect(earnedAfter(10, { borrow: true })).toBe(0);
    expect(earnedAfter(10, { borrow: true, rules: { legend: { countsAll: true } } })).toBe(1);
  });

  test('points spent on anything but tasks earn none', () => {
    const { ada, face } = seat({ story: 50, refuse: true, traits: { physique: 100 } });
    face(35, { danger: 'deadly' });
    expect([ada.story, legend.earned.total(ada)]).toEqual([0, 0]);
  });

  test('one spends as a Story point, goes first, and comes back with rest', () => {
    const { ada, face, endScene } = seat({ story: 10, spend: FAILING });
    legend.earned.give(ada, 1);
    face(8);
    expect([ada.legend, ada.story]).toEqual([0, 6]);
    endScene({ rest: 3 });
    expect([ada.legend, ada.story]).toEqual([1, 6]);
  });
});

describe('Tragedy points', () => {
  function owing(tragedy, member) {
    const table = seat({ traits: { physique: 100 }, ...member });
    table.ada.tragedy = tragedy;
    return table;
  }

  test('they cover only what Story points cannot, and leave nothing over', () => {
    const { ada, face } = seat({ story: 2, spend: FAILING, borrow: true });
    face(8);
    expect([ada.successes, ada.story, ada.tragedy]).toEqual([1, 0, 3]);
  });

  test('they buy nothing between scenes', () => {
    const { ada, endScene, held } = seat({ complications: 1, borrow: true, learn: true, remove: true });
    endScene();
    expect([ada.tragedy, ada.complications, held('fighting')]).toEqual([0, 1, []]);
  });

  test.each([
    [false, 0, 1],
    [true, 5, 0],
  ])('whether they pay for a refusal is a reading (%s)', (paysRefusal, tragedy, wounds) => {
    const { ada, face } = seat({ refuse: true, borrow: true, rules: { tragedy: { paysRefusal } } });
    face(8, { danger: 'deadly' });
    expect([ada.tragedy, ada.corruption]).toEqual([tragedy, wounds]);
  });

  test.each([
    [1, 'shed', 6, 3],
    [2, 'shed', 9, 2],
    [9, 'shed', 15, 0],
    [1, 'owed', 15, 3],
  ])('shedding %i of 4 (worse for each point %s) fails an easy task by %i', (shed, further, shortfall, left) => {
    const { ada, face } = owing(4, { shed, rules: { tragedy: { further } } });
    expect(face(1, { danger: 'deadly' }).poolLost).toBe(shortfall);
    expect([ada.tragedy, ada.successes, ada.story]).toEqual([left, 0, 0]);
  });

  test('throwing a hopeless task does not soften it', () => {
    expect(owing(1, { shed: 1 }).face(20, { danger: 'deadly' }).poolLost).toBe(15);
  });

  test.each([
    [true, 0],
    [false, 1],
  ])('whether one can be shed on a safe task is a reading (%s)', (shedOnSafe, left) => {
    const { ada, face } = owing(1, { shed: 1, rules: { tragedy: { shedOnSafe } } });
    face(1);
    expect(ada.tragedy).toBe(left);
  });

  test('the GM calls in the whole debt, on a task that can hurt', () => {
    const { ada, face } = owing(3, { exert: true });
    face(1, { 'called in': 0 });
    expect(ada.tragedy).toBe(3);
    expect(face(1, { danger: 'deadly', 'called in': 0 }).poolLost).toBe(12);
    expect([ada.tragedy, tragedy.called.total(ada)]).toEqual([0, 3]);
  });
});

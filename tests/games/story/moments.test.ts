import { expect, test } from 'vitest';
import { Dice } from '../../../src/dice/dice.js';
import { AsWritten, play } from './table.js';

/** What a scenario's mechanics can see and do in the story game. */

const SHORT = { campaign: { scenes: 3 } };
const withRule = (when, more = {}) => ({ members: [{ name: 'Ada' }], mechanics: { rule: { when } }, ...more });

test('each moment comes as often as what it marks, compiled and as written', { timeout: 60_000 }, () => {
  const moments = {
    arrivals: 'member arrives',
    begun: 'career starts',
    opened: 'session starts',
    closed: 'session ends',
    ended: 'career ends',
    set: 'task set',
    before: 'before total',
    after: 'after total',
    won: 'task succeeded',
    wounded: 'character wounded',
    gone: 'character lost',
    rests: 'interlude starts',
    rested: 'interlude ends',
  };
  const counters = { shared: Object.fromEntries(Object.keys(moments).map((name) => [name, 0])) };
  const when = Object.fromEntries(Object.entries(moments).map(([name, moment]) => [moment, `${name} += 1`]));
  const scenario = { mechanics: { seen: { counters, when } } };
  const { careers } = play(scenario, { count: 10, Kind: Dice });
  expect(careers).toEqual(play(scenario, { count: 10, Kind: AsWritten }).careers);
  expect(careers.some((career) => career.lost)).toBe(true);
  for (const career of careers) {
    const scenes = Math.max(career['seat1.scenes'], career['seat2.scenes'], career['seat3.scenes']);
    const gone = 3 - career.survivors;
    expect(Object.fromEntries(Object.keys(moments).map((name) => [name, career[`seen.${name}`]]))).toEqual({
      ...{ arrivals: 3, begun: 1, ended: 1, opened: scenes, closed: scenes },
      ...{ set: career.tasks, before: career.tasks, after: career.tasks, won: career.successes },
      ...{ wounded: career['complications.gained'], gone },
      ...{ rests: career.characterScenes - gone, rested: career.characterScenes - gone },
    });
  }
});

test.each([
  [
    { 'task set': 'difficulty = 0', 'before total': 'description = 5' },
    { successes: 12, styles: 12 },
  ],
  [{ 'after total': 'total = 100' }, { successes: 12, styles: 12 }],
  [{ 'member arrives': 'modifier = 100' }, { successes: 12, styles: 12 }],
  [
    { 'task set': 'difficulty = 999', 'task failed': 'failedBy = 0' },
    { successes: 0, 'body.failure': 0, lost: 0 },
  ],
  [{ 'interlude starts': 'award = 2' }, { 'story.scenes': 6 }],
  [{ 'session starts': { each: 'm', do: 'm.corrosion += 15' } }, { collapsed: 1, wipedOut: 1, tasks: 0 }],
  [
    { 'task succeeded': 'corruption += 15', 'after total': 'total = 100' },
    { died: 1, tasks: 1 },
  ],
  [
    { 'interlude ends': 'corruption = 15', 'character lost': 'corruption = 0' },
    { lost: 0, finished: 1 },
  ],
  [{ 'interlude ends': { end: 'finished' } }, { finished: 1, tasks: 4 }],
])('a mechanic changes the campaign: %j', (when, metrics) => {
  expect(play(withRule(when, { rules: SHORT })).careers[0]).toMatchObject(metrics);
});

test.each([
  ['compiled', Dice],
  ['as written', AsWritten],
])('the timeline has the scene at whose end a mechanic ends the campaign, %s', { timeout: 60_000 }, (_, Kind) => {
  const when = {
    'after total': 'total = 100',
    'session ends': [
      { each: 'm', do: 'm.story = 10 * scene' },
      { if: 'scene == 2', do: { end: 'finished' } },
    ],
    'career ends': { each: 'm', do: 'm.story = 0' },
  };
  const { careers, tallies } = play(withRule(when, { rules: SHORT }), { Kind });
  // Each scene's row holds how many were counted, and then their Body, Soul, Story, wounds and complications.
  const countAndStory = (scene) => [0, 3].map((column) => tallies.reserves[6 * scene + column]);
  expect([1, 2, 3].map(countAndStory)).toEqual([
    [1, 10],
    [1, 20],
    [0, 0],
  ]);
  expect(careers[0]).toMatchObject({ finished: 1, 'seat1.scenes': 2 });
});

test.each([Dice, AsWritten])('a character is lost even if a mechanic ends the campaign on it', (Kind) => {
  const when = {
    'session starts': { each: 'm', do: 'm.corruption += 99' },
    'character lost': { end: 'wipedOut' },
  };
  const [career] = play(withRule(when, { rules: SHORT }), { Kind }).careers;
  expect(career).toMatchObject({ wipedOut: 1, died: 1, survivors: 0 });
});

test.each([Dice, AsWritten])('the shortfall follows each change to the total', (Kind) => {
  const when = { 'after total': ['total = 0', { while: 'shortfall > 0', do: 'total += 1' }] };
  const exact = { 'after total': 'total = difficulty' };
  const careers = (each) => play(withRule(each, { rules: SHORT }), { Kind }).careers;
  expect(careers(when)).toEqual(careers(exact));
});

test('a modifier that is changed before the total counts in that total', () => {
  const careers = (action) => play(withRule({ 'before total': action }, { rules: SHORT })).careers;
  expect(careers('modifier = 100')).toEqual(careers('description += 100'));
});

import { expect, test } from 'vitest';
import { threadExecutor } from '../../src/node/threads/executor.js';
import { toData } from '../../src/scenario/edit/data.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { crossingOf } from '../../src/workbench/results/crossing.js';
import { renamings } from '../../src/workbench/workers/renamings.js';
import { Run } from '../../src/workbench/workers/run.js';
import { withVariant } from '../../src/workbench/workers/variant.js';

const CARDS = 'careers: 250\nreport: { charts: [], cards: [signed, { metric: signed, variant: other }] }\n';
const file = (text) => ({ name: 'a.yaml', text, files: {} });
const other = (strategy) => `${CARDS}variants: { other: { members.*.strategy: ${strategy} } }\n`;

async function played(pinned, now) {
  let last = {};
  const run = new Run(readScenario(now), { file: file(now), pinned: file(pinned) }, { cell: 0 }, 1);
  await run.play(threadExecutor(1), new AbortController().signal, (news) => (last = news.stage ?? last));
  return { run, last };
}
const stage = async (pinned, now) => (await played(pinned, now)).last;
const notes = async (pinned, now) => (await stage(pinned, now)).cards.map(({ note }) => note.split('\n')[0]);

test('each card is compared with its own variant as it was pinned', async () => {
  expect(await notes(other('bold'), other('parasite'))).toEqual([
    'No change',
    expect.stringMatching(/^−\d+.* points$/),
  ]);
});

test('a rule that play never reads changes nothing, even if the seed was another when pinned', async () => {
  const now = `${other('bold')}seed: 2\nrules: { hope.runaway: 150 }`;
  expect(await notes(other('bold'), now)).toEqual(['No change', 'No change']);
});

test('a variant that was not pinned is not compared', async () => {
  expect((await notes('rules: { hope.grindDice: 9 }', other('bold')))[1]).toBe('New since the pin');
});

const SEATED = 'careers: 250\nreport: { charts: [], headline: [seat1.sessions, Bison.sessions] }\n';
const rule = (gain) =>
  `mechanics: { tip: { counters: { shared: { tips: 0 } }, when: { session ends: [tips += ${gain}] } } }\n`;

test.each([
  ['Joey leaves', '', 'members: { Joey: null }', 'Carolann'],
  ['Joey leaves and she is renamed', '', 'members: { Joey: null, Carolann.name: Caz }', 'Caz'],
  ['a rule is rewritten too', rule(1), `${rule(2)}members: { Joey: null, Carolann.name: Caz }`, 'Caz'],
])("when %s, the first seat's card compares Carolann with herself", async (_, before, change, name) => {
  const pinned = `${SEATED}members: { Carolann.hope: 2 }\n${before}`;
  const own = await stage(pinned.replace('seat1', 'Carolann'), pinned.replace('seat1', 'Carolann'));
  const { cards } = await stage(pinned, SEATED + change);
  expect(cards[0].label).toContain(name);
  expect(cards.map(({ note }) => note.split('\n').at(-1))).toEqual(own.cards.map(({ value }) => `was ${value}`));
});

test.each([
  ['paired', '', ''],
  ['unpaired', rule(1), rule(2)],
])('pinned.csv follows members who change seats, in %s careers', async (_, before, after) => {
  const means = ({ run }, table) => {
    const rows = run.csv(table).text.trim().split('\n');
    return Object.fromEntries(rows.map((row) => row.split(',')).map(([, metric, , mean]) => [metric, Number(mean)]));
  };
  const pinned = `careers: 250\nmembers: { Carolann.hope: 2 }\n${before}`;
  const now = await played(
    pinned,
    `careers: 250\nmembers: { Joey: null, Al: { new: true, part: vocal, age: 20 } }\n${after}`,
  );
  const [old, present, changes] = [
    means(await played(pinned, pinned), 'summary'),
    means(now, 'summary'),
    means(now, 'pinned'),
  ];
  expect(changes['Carolann.sessions']).toBeCloseTo(present['seat1.sessions'] - old['seat2.sessions']);
  expect(changes.signed).toBeCloseTo(present.signed - old.signed);
  expect(Object.keys(changes).filter((name) => /^(seat\d|Al)\./.test(name))).toEqual([]);
});

test('a count of officers says out of how many it was', async () => {
  const { cards } = await stage(
    'game: navy',
    'game: navy\ncareers: 250\nmembers: [{ name: Al, age: 20 }, { name: Bo, age: 30 }]',
  );
  expect(cards.find(({ value }) => value.endsWith(' of 2')).note).toMatch(/was [\d.]+ of 4$/);
});

test('a newcomer is not compared with whoever had their seat', async () => {
  const list = (first) => `${SEATED}members: [${first}{ name: Bison, part: riff, age: 30 }]`;
  expect((await notes(list(''), list('{ name: Al, part: vocal, age: 20 }, ')))[0]).toBe('New since the pin');
});

test.each([
  ['A1 B2 C3', 'X1 B2 Y3', 'A,X,C,Y'],
  ['A1 B2 C3', 'X2 C3', 'B,X'],
  ['A1 B2 C3', 'B2 X3', 'C,X'],
  ['A1 B2 C3', 'B2 C3 X1', ''],
  ['A1 B1', 'X1 Y1', 'A,X,B,Y'],
])('of members by name and age, %s then %s are renamed %j', (before, now, pairs) => {
  const members = (text) => text.split(' ').map(([name, age]) => toData({ name, age }));
  expect(String(renamings(members(before), members(now)))).toBe(pairs);
});

const band = (name, more = '') => `members: [{ name: ${name}, part: vocal, age: 24${more} }]`;
const recruit = (invest) => `policy: { recruit: new }\nstrategies: { new: { invest: ${invest} } }`;

test.each([
  [band('Joey', ', hope: 20'), band('Joey'), /^Joey has the usual hope\.$/],
  [band('Joey'), band('Dee'), /^Joey is now called Dee\.$/],
  [recruit(1), recruit(0), /^Whoever plays as new never stakes\.$/],
  ['', 'ruleset: revised', /^Use the revised rules\.$/],
  ['', 'mechanics: { dayJob: builtin }', /^Play the day job rule\.$/],
  ['', 'start: { notice: 240 }', /^[^.]*Notice[^.]* 240\.$/],
  ['variants: { v: { rules.demo.gap: 3 } }', 'variants: { v: { rules.demo.gap: 4 } }', /^In "v": [^.]* 4[^.]*\.$/],
])('from %j to %j, the one change is told', async (pinned, now, words) => {
  const { pin } = await stage(pinned, `careers: 1\n${now}`);
  expect(pin.words.replace('Since the pin: ', '')).toMatch(words);
});

test.each([
  ['# Mine\n', 'ruleset: revised\nrules: { demo.gap: 3 }', '{ ruleset: revised, rules.demo.gap: 3 }'],
  ['rules: { demo.gap: 3 }\n', 'rules: { nasty.shamed: null }', '{ rules.nasty.shamed: null, rules.demo.gap: 2 }'],
  [
    '',
    'members: { Joey: { strategy: token, age: 30 }, Bison: null }',
    '{ members.Joey.strategy: token, members.Joey.age: 30, members.Bison: null }',
  ],
  [
    band('Al', ', invest: 3'),
    band('Al', ', strategy: saint, invest: 3'),
    '{ members.Al.strategy: saint, members.Al.invest: 3 }',
  ],
  [recruit(1), recruit(0), '{ strategies.new.invest: 0 }'],
])('from %j to %j is kept as a variant, and the base goes back', (base, now, variant) => {
  const text = withVariant(readScenario(now), file(now), base, 'mine');
  expect(text).toContain(`mine: ${variant}`);
  expect(readScenario(text).cells[0].setup).toEqual(readScenario(base).cells[0].setup);
});

test('a variant may have other members, and needs some change', () => {
  const now = 'members: [{ name: Al, part: vocal, age: 24 }, { name: Bo, part: riff, age: 30 }]';
  const { cells } = readScenario(withVariant(readScenario(now), file(now), band('Al'), 'duo'));
  expect(cells.map(({ setup }) => setup.members.length)).toEqual([1, 2]);
  expect(() => withVariant(readScenario(now), file(now), now, 'same')).toThrow('no rule or player has changed');
});

test.each([
  [2.5, 'It rises past 2.5 between 1 (2) and 2 (4), and falls past 2.5 between 2 (4) and 3 (1).'],
  [9, 'It stays below 9 throughout, and comes nearest at 2 (4).'],
  [1.1, 'It falls past 1.1 between 2 (4) and 3 (1). At 3, it is too close to tell which side it is on.'],
])('a sweep of 2, 4, 1 against %d', (target, words) => {
  const estimates = [2, 4, 1].map((mean) => ({ mean, low: mean - 0.2, high: mean + 0.2 }));
  expect(crossingOf({ values: [1, 2, 3] }, { estimates }, target).words).toBe(words);
});

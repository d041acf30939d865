import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replayCareer } from '../../../src/analysis/replay.js';
import { Dice } from '../../../src/dice/dice.js';
import { story } from '../../../src/games/story/index.js';
import { chanceOfHand, HANDS } from '../../../src/games/story/traits.js';
import { assemble, KIT_OF } from '../../../src/kit/assemble.js';
import { readScenario } from '../../../src/scenario/scenario.js';
import { project } from '../../support/command.js';
import { scenarios } from './scenarios.js';
import { play, setupOf } from './table.js';

/** Whole campaigns, on real dice. */

const realm = (pool, wound) => ({
  [pool]: ['start rest', 'effort failure end'],
  [wound]: ['danger emptyPool', 'refused treated end'],
});
const BOOKS = {
  story: ['start scenes style farmed', 'tasks refusals removals specialisms end'],
  legend: ['earned rest', 'spent end'],
  tragedy: ['taken', 'shed called end'],
  complications: ['start gained', 'removed end'],
  ...realm('body', 'corruption'),
  ...realm('soul', 'corrosion'),
};

test('any legal settings play, and every ledger balances', () => {
  const balances = (scenario) => {
    const { careers, tallies } = play(scenario, { count: 3 });
    for (const career of careers) {
      expect(Object.entries(career).filter(([, value]) => !(Number.isInteger(value) && value >= 0))).toEqual([]);
      const total = (book, lines) => lines.split(' ').reduce((sum, line) => sum + career[`${book}.${line}`], 0);
      for (const [book, [came, went]] of Object.entries(BOOKS)) expect(total(book, came), book).toBe(total(book, went));
      expect(career['complications.gained']).toBe(
        total('corruption', 'treated end') + total('corrosion', 'treated end'),
      );
      expect(career['legend.end']).toBeLessThanOrEqual(career['legend.earned']);
      expect(career['body.end']).toBeLessThanOrEqual(career['body.start']);
      expect(career['corrosion.end']).toBeLessThanOrEqual(career['soul.start']);
    }
    const all = (metric) => careers.reduce((sum, career) => sum + career[metric], 0);
    const counted = (tally, every) => tally.reduce((sum, value, at) => sum + (at % every === 0 ? value : 0), 0);
    expect(counted(tallies.losses, 1)).toBe(all('characters') - all('survivors'));
    for (const name of ['byDanger', 'byComplications', 'byDifficulty']) {
      expect(counted(tallies[name], story.tallies(setupOf({}))[name].columns)).toBe(all('setTasks'));
    }
  };
  fc.assert(fc.property(scenarios, balances), { seed: 6, numRuns: 120 });
});

test.each([
  ['numbers compiled in', false],
  ['numbers loaded', true],
])(
  'with %s, the compiled rules give every metric and tally that the written ones do',
  { timeout: 120_000 },
  (_, general) => {
    const { blueprint, declarations } = KIT_OF.get(story);
    const agrees = (scenario) => {
      const game = assemble(blueprint, declarations);
      if (general) game.expect([setupOf(scenario), setupOf(scenario)]);
      expect(play(scenario, { count: 10, Kind: Dice, game })).toEqual(play(scenario, { count: 10 }));
      expect(KIT_OF.get(game).engine.programs.map((program) => program.general)).toEqual([general]);
    };
    fc.assert(fc.property(scenarios, agrees), { seed: 11 + Number(general), numRuns: 5, endOnFailure: true });
  },
);

test('a campaign is the same alone, in a batch, and when narrated', () => {
  const members = ['borrower', 'collector', 'farmer'].map((strategy) => ({ name: strategy, strategy }));
  const { careers } = play({ members }, { count: 12, Kind: Dice });
  const alone = careers.map((_, index) => play({ members }, { first: index + 1, narrated: true }).careers[0]);
  expect(alone).toEqual(careers);
  expect(new Set(careers.map((career) => career.successes)).size).toBeGreaterThan(6);
});

describe('the mix of tasks', () => {
  const tasksOf = (scenario, count) =>
    play(scenario, { count, narrated: true }).events.filter(({ event }) => event === 'task');
  const SAFE = { gm: { onlyDanger: 'safe' } };

  test.each([
    ['simple', 1, 4],
    ['average', 5, 8],
    ['taxing', 9, 12],
    ['extreme', 13, 16],
    ['heroic', 17, 20],
  ])('%s tasks run from %i to %i', (band, low, high) => {
    const bands = ['simple', 'average', 'taxing', 'extreme', 'heroic'];
    const difficulties = Object.fromEntries(bands.map((name) => [name, { weight: Number(name === band) }]));
    const seen = new Set(tasksOf({ rules: { ...SAFE, difficulties } }, 1).map(({ difficulty }) => difficulty));
    expect([...seen].sort((a, b) => a - b)).toEqual([low, low + 1, low + 2, high]);
  });

  test('dangers and kinds come up as often as their weights say', () => {
    const tasks = tasksOf({ rules: { campaign: { scenes: 1 } } }, 500);
    const part = (key, value) => tasks.filter((task) => task[key] === value).length / tasks.length;
    // Each bound is over four standard errors.
    expect(Math.abs(part('danger', 'risky') - 0.3)).toBeLessThan(0.03);
    expect(Math.abs(part('danger', 'deadly') - 0.05)).toBeLessThan(0.015);
    expect(Math.abs(part('kind', 'extended') - 0.2)).toBeLessThan(0.025);
  });

  test('a major scene gives 5 to 10 Story points', () => {
    const { events } = play({ rules: { ...SAFE, campaign: { major: 1 } } }, { count: 5, narrated: true });
    const awards = new Set(events.filter(({ cause }) => cause === 'scenes').map(({ change }) => change));
    expect([...awards].sort((a, b) => a - b)).toEqual([5, 6, 7, 8, 9, 10]);
  });

  test('traits are drawn by weight, with none twice', () => {
    const handsOf = (weights, span) =>
      HANDS.map((hand) => [
        hand.set.traits.map(({ index }) => index),
        hand.first.index,
        chanceOfHand(hand, weights, span),
      ]).filter(([, , chance]) => chance > 0);
    // Weights 1 and 3, for one trait or two: each size has half of the chance.
    expect(handsOf([1, 3, 0, 0, 0, 0], [1, 2])).toEqual([
      [[0], 0, 1 / 8],
      [[1], 1, 3 / 8],
      [[0, 1], 0, 1 / 8],
      [[0, 1], 1, 3 / 8],
    ]);
    // A hand stops short when no weight is left.
    expect(handsOf([0, 0, 5, 0, 0, 0], [2, 6])).toEqual([[[2], 2, 1]]);
    // After a weight of 1 in 4, either of the others may follow: 1/4 × 1/3 and 1/4 × 2/3.
    expect(handsOf([1, 1, 2, 0, 0, 0], [2, 2]).filter(([, first]) => first === 0)).toEqual([
      [[0, 1], 0, 1 / 12],
      [[0, 2], 0, 1 / 6],
    ]);
  });

  test('the GM sets the same tasks whatever the player does', () => {
    const setFor = (strategy) =>
      tasksOf({ rules: SAFE, members: [{ name: 'Ada', strategy }] }, 1)
        .filter(({ text }) => !text.includes('side task'))
        .map(({ kind, difficulty }) => [kind, difficulty]);
    expect(setFor('farmer')).toEqual(setFor('hoarder'));
    expect(setFor('farmer')).toHaveLength(120);
  });

  test('side tasks are capped by the GM, and earn Story points but no successes', () => {
    const rules = {
      gm: { ...SAFE.gm, description: [0, 0], sideTasks: { difficulty: [1, 2] } },
      effort: { mostBoosts: 0 },
    };
    const [idle, farmer] = [0, 9].map(
      (farm) => play({ rules, members: [{ name: 'Ada', strategy: 'hoarder', exert: false, farm }] }).careers[0],
    );
    expect(farmer).toMatchObject({ tasks: 180, setTasks: 120, 'story.farmed': 60, successes: idle.successes });
  });
});

test.each([
  [{ rules: { gm: { kinds: { simple: 0, extended: 0, accelerated: 0 } } } }, /of rules.gm.kinds can be drawn/],
  [{ rules: { gm: { hardest: 16 } } }, /below the start of the heroic band/],
  [{ rules: { tasks: { partial: 2 } } }, /cannot be milder than partial/],
  [{ rules: { dangers: { safe: null } } }, /"safe" is removed/],
  [{ members: [{ name: 'Ada', specialisms: { drivng: 'broad' } }] }, /Did you mean "driving"/],
  [{ members: [{ name: 'Ada', learn: 'shortfall > 0' }] }, /shortfall/],
])('settings that cannot be played are refused: %j', (scenario, message) => {
  expect(() => setupOf(scenario)).toThrow(message);
});

test("a specialism's field may be typed in any letter case", () => {
  const withField = (field) => play({ members: [{ name: 'Ada', specialisms: { [field]: 'tight' } }] }).careers;
  expect(withField('Lore')).toEqual(withField('lore'));
  expect(withField('Lore')).not.toEqual(withField('driving'));
});

test('every answer that the audit tries is a legal one', () => {
  const setup = setupOf({});
  const options = story.audit.options(setup).map(({ decision, banned, forced }) => [decision, [...banned, ...forced]]);
  for (const [decision, answers] of [...Object.entries(story.audit.answers(setup)), ...options]) {
    const members = answers.map((answer, seat) => ({ name: `P${seat}`, [decision]: answer }));
    expect(play({ members }).careers[0].characters).toBe(answers.length);
  }
});

test('a replay tells how a character ends, and plots it', () => {
  const members = [{ name: 'Ada', complications: 20 }];
  const rules = { gm: { onlyDanger: 'deadly', harms: { mental: 0, both: 0 } } };
  const { chapters, metrics } = replayCareer(readScenario({ game: 'story', rules, members }), { career: 1 });
  expect(chapters[0].plotted.Ada).toBe(15);
  expect(chapters.at(-1)).toMatchObject({ title: `Scene ${metrics['seat1.scenes']}`, plotted: { Ada: 0 } });
  expect(
    chapters
      .at(-1)
      .events.slice(-2)
      .map(({ text }) => text),
  ).toEqual(['Ada dies.', 'No character is left.']);
});

test.each([
  ['the usual campaign', 'careers: 300', 8],
  ['a single task', 'careers: 1\nruleset: first-draft\nrules: { campaign: { scenes: 1, tasks: 1 } }', 2],
])('the report of %s has its charts, and no gap in a caption', (_, settings, charts) => {
  const { hopesim, snapshot, read } = project({ 'story.yaml': `game: story\n${settings}` });
  expect(hopesim('run', 'story.yaml', '--out', 'out', '--threads', 1).status).toBe(0);
  expect(Object.keys(snapshot('out/charts')).filter((name) => name.endsWith('.svg')).length).toBeGreaterThanOrEqual(
    charts,
  );
  const captions = read('out/index.html').match(/<figcaption.*?<\/figcaption>/gs);
  expect(captions.join()).not.toMatch(/NaN|undefined|Infinity/);
});

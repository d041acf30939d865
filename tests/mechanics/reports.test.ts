import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { GAMES } from '../../src/games/index.js';
import { audit, InputError, readResult, run, sensitivity } from '../../src/index.js';
import { rowsIn } from '../../src/kit/charts/plots.js';
import { examplesOf } from '../../src/mechanics/moments.js';
import { runReport, runSummary } from '../../src/report/run/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { scenarioSchema } from '../../src/scenario/schema.js';
import { withNouns } from '../../src/text/nouns.js';
import { project } from '../support/command.js';
import { blank, seats } from './play.js';

async function reported(source) {
  const json = JSON.stringify(await run(source, { careers: 200, threads: 1 }));
  const { result, game } = readResult(json);
  const { sections, footer } = runReport(result, game);
  const part = (name) => sections.find((section) => section.name === name || section.heading?.includes(name));
  return { json, footer, part, summary: runSummary(result, game) };
}

// With no dice, every figure is known: the pot holds 3, 6 and 9, less 1 from the second round on.
const POT = blank(
  {
    says: 'The pot grows.',
    counters: { shared: { pot: 0 } },
    when: {
      turn: [
        'pot += 3',
        { if: 'session > 1', do: 'pot -= 1' },
        { if: 'pot > 99', do: { if: 'pot > 999', do: 'pot = 0' } },
        { if: 'session == 3', do: { end: 'full' } },
      ],
    },
  },
  { rules: { sessions: 5 }, words: { career: 'match', session: 'round' } },
);

describe("a blank game's report", async () => {
  const { json, footer, part, summary } = await reported(POT);

  test('says how it ends, what the counters hold and what moves them, in its own words', () => {
    expect(part('endings').caption).toBe(
      "100% of matches end in 'full'. Half are over by round 3, and 19 in 20 by round 3.",
    );
    expect(rowsIn(part('counters').spec).map(({ x, y }) => `${x}: ${y}`)).toEqual(['1: 3', '2: 5', '3: 7']);
    expect(part('moves').caption).toBe(
      'In an average match, "Pot" rises by 9 and falls by 2. With so few matches it has no ranges, so allow for luck.',
    );
    expect(part('own rules').paragraphs).toEqual(['M: The pot grows.']);
    expect(footer[0]).toMatch(/^200 matches/);
  });

  test('lists the outermost branch that never ran, in the summary too', () => {
    expect(part('never came').lines).toEqual(['M, at "turn": if pot > 99']);
    expect(summary.sections).toContainEqual(part('never came'));
  });

  test.each([
    ['a lost list', (additions) => delete additions.rows, 'additions.rows'],
    ['an unknown action', ({ mechanics }) => (mechanics[0].when[0].actions[0].kind = 'eval'), 'actions.0.kind'],
    ['a text for a number', ({ mechanics }) => (mechanics[0].counters[0].start = '1'), 'counters.0.start'],
    ['a broken formula', ({ mechanics }) => (mechanics[0].when[0].actions[0].value.text = '('), 'do not fit'],
  ])('is refused from a result with %s', (_, spoil, message) => {
    const result = JSON.parse(json);
    spoil(result.additions);
    expect(() => readResult(JSON.stringify(result))).toThrow(InputError);
    expect(() => readResult(JSON.stringify(result))).toThrow(message);
  });
});

test("a mechanic's Hope is in the ledger's charts, and one that is off has no idle branches", async () => {
  const tax = { when: { 'before grind': 'hope -= 1' } };
  const { part } = await reported({ mechanics: { tax, critic: 'builtin' }, rules: { critic: { enabled: false } } });
  expect(rowsIn(part('ledger').spec).find(({ label }) => label === 'Tax').series).toBe('Goes out');
  expect(rowsIn(part('ages').spec).find(({ series }) => series === 'Tax').value).toBeLessThan(-0.8);
  expect(part('own rules').paragraphs[1]).toMatch(/^Critic: Now and then .* switched off throughout\.$/);
  expect(part('never came')).toBeUndefined();
});

test('own words leave paths, options and files alone', () => {
  const nouns = { career: ['outing', 'outings'], session: ['day', 'days'] };
  expect(withNouns('A career has rules.sessions sessions. See careers.csv, or --careers.', nouns)).toBe(
    'An outing has rules.sessions days. See careers.csv, or --careers.',
  );
});

test.each([
  [['won', 'lost'], {}, 'ended.won', 'ended.won'],
  [['ruined', 'rich'], {}, 'ended.rich', 'ended.rich'],
  [['home'], { score: 0, won: 0 }, 'seatN.m.won', '-sessions'],
  [['dead'], { score: 0 }, 'sessions', 'sessions'],
  [[], { score: 0 }, 'seatN.m.score', 'm.score'],
])('with the endings %j and counters %j, audit takes %s and %s', (ends, member, payoff, sharedPayoff) => {
  const turn = ends.map((end) => ({ if: 'd6 == 1', do: { end } }));
  const { game } = readScenario(blank({ counters: { member }, when: { turn } }, { members: seats(2) }));
  expect(game.audit).toMatchObject({ payoff, sharedPayoff });
});

test.each(GAMES.filter((game) => game.introduction?.recipes))('the schema of $name knows mechanics', (game) => {
  const accepts = new Ajv({ strict: false }).compile(JSON.parse(JSON.stringify(scenarioSchema(game))));
  for (const [name, text] of Object.entries(examplesOf(game))) {
    const scenario = { mechanics: { [name]: parse(text) }, rules: { [name]: { enabled: false } } };
    expect([name, accepts(scenario) || accepts.errors]).toEqual([name, true]);
  }
  for (const when of [{ 'sesion ends': 'x = 1' }, { 'session ends': { iff: 1 } }, { 'session ends': { move: 1 } }])
    expect(accepts({ mechanics: { m: { when } } })).toBe(false);
});

test("the schema takes a row's actions, and a formula in place of a word", () => {
  const accepts = new Ajv({ strict: false }).compile(JSON.parse(JSON.stringify(scenarioSchema(GAMES[0]))));
  const rules = { nasty: { seduce: { do: [{ each: 'm', do: 'm.hope -= 1' }] } } };
  expect(accepts({ rules, members: [{ name: 'A', target: 'mate.hope', seek: 'none' }] }) || accepts.errors).toBe(true);
});

test('the command prints moments and examples, and plays mechanics alike on any number of threads', () => {
  const { hopesim, write, read } = project({ 'idea.yaml': 'mechanics: { critic: critic.yaml }' });
  expect(hopesim('rules', '--moments').stdout).toMatch(/after life +a member .* vice, tn +roll/);
  write('critic.yaml', hopesim('rules', '--mechanic', 'critic').stdout);
  for (const threads of [1, 2])
    hopesim('run', 'idea.yaml', '--careers', 3000, '--threads', threads, '--out', `on${threads}`);
  expect(read('on1/summary.csv')).toContain('hope.critic');
  expect(read('on2/result.json')).toBe(read('on1/result.json'));

  write('critic.yaml', 'when:\n  gig played:\n    - while: true\n      do: notice = 1\n');
  const { status, stderr } = hopesim('run', 'idea.yaml', '--threads', 1);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/critic\.yaml:3: .*looped/)]);
});

test('a decision that is one word is told as an answer, and any other as a formula', async () => {
  const mechanic = {
    counters: { member: { steps: 0 } },
    decisions: { pace: { default: 'slow', choices: ['slow', 'flat out', "don't"], meaning: 'How fast' } },
    when: { turn: "steps += pace == 'slow'" },
  };
  const paces = { a: 'flat out', b: "don't", c: "if(d6 > 3, 'slow', 'flat out')" };
  const variants = Object.entries(paces).map(([name, pace]) => [name, { 'members.Player.m.pace': pace }]);
  const { part } = await reported(blank(mechanic, { variants: Object.fromEntries(variants) }));
  expect(part('What is compared?').table.rows.map(([, words]) => words)).toEqual([
    'Player answers "flat out" to "How fast".',
    'Player answers "don\'t" to "How fast".',
    `Player decides "How fast" by the formula ${paces.c}.`,
  ]);
});

test("a member's counter is charted by seat where newcomers may take the seat", async () => {
  const mechanics = { m: { counters: { member: { x: 0 } }, when: { 'before grind': 'x += 1' } } };
  const { part } = await reported({ mechanics, report: { charts: ['counters'] } });
  expect(JSON.stringify(part('counters').spec)).toContain("Jonny's seat");
});

describe('a mechanic in another game', () => {
  const navy = (enabled) => ({
    game: 'navy',
    rules: { 'armour.enabled': enabled },
    mechanics: { armour: { counters: { shared: { x: 0 } }, when: { 'before danger': ['dice = 0', 'x += 1'] } } },
    report: { charts: ['risks', 'ages', 'command', 'ledger', 'counters'] },
  });

  test('is named by each exact chart, which leaves it out', async () => {
    const [on, off] = [await reported(navy(true)), await reported(navy(false))];
    const warns = ({ part }) =>
      ['risks', 'ages', 'command', 'ledger'].map((name) => part(name).scope === 'This leaves out the armour rule.');
    expect([warns(on), warns(off)]).toEqual([
      [true, true, true, false],
      [false, false, false, false],
    ]);
    expect(on.part('counters').caption).toMatch(/^After task \d+/);
  });

  test("counts in the story game's rates", async () => {
    const mechanics = { gift: { when: { 'interlude ends': ['story += 5', 'corruption += 1'] } } };
    const { estimates } = (await run({ game: 'story', mechanics }, { careers: 50, threads: 1 })).cells[0];
    const total = (...names) => names.reduce((sum, name) => sum + estimates[name].mean, 0);
    const earned = total('story.scenes', 'story.style', 'story.farmed', 'story.gift');
    const wounds = total(...['danger', 'emptyPool'].flatMap((line) => [`corruption.${line}`, `corrosion.${line}`]));
    expect(estimates['rate.story'].mean).toBeCloseTo(earned / total('characterScenes'));
    expect(estimates['rate.wounds'].mean).toBeCloseTo((100 * (wounds + total('corruption.gift'))) / total('setTasks'));
  });
});

describe('a counter', () => {
  const estimateOf = async (turn, start) => {
    const source = blank(
      { counters: { shared: { x: 0 } }, when: { turn } },
      { variants: { v: start ? { start } : {} } },
    );
    const { kind, mean } = (await run(source, { careers: 10, threads: 1 })).cells.at(-1).estimates['m.x'];
    return [kind, mean];
  };

  test('that is only ever set to yes or no is a share', async () => {
    expect(await estimateOf('x = session == 1', { 'm.x': 1 })).toEqual(['share', 1]);
  });

  test('that nothing sets is not', async () => {
    expect((await estimateOf('let y = x'))[0]).not.toBe('share');
  });

  test.each([3, -1, 5e9])('that a variant starts at %d is not', async (value) => {
    expect(await estimateOf({ if: 'session > 1', do: 'x = 0' }, { 'm.x': value })).toEqual(['number', value]);
  });
});

test('the opening moments are not called idle, if the start says that they have been', async () => {
  const idle = { if: 'session > 5', do: 'let x = 1' };
  const source = blank({ when: { 'career starts': 'let x = 1', turn: idle } }, { start: { arrived: true } });
  expect((await reported(source)).part('never came').lines).toEqual(['M, at "turn": if session > 5']);
});

describe('a decision among words', () => {
  // Over three sessions, walking goes 3 squares, running 9 and resting none.
  const race = blank(
    {
      counters: { member: { squares: 0 } },
      decisions: { pace: { default: 'Walk', choices: ['walk', 'run', "don't"] } },
      when: { turn: "squares += if(pace == 'run', 3, pace == 'walk')" },
    },
    { rules: { sessions: 3 } },
  );
  const options = { careers: 500, threads: 1 };

  test('is audited word by word', async () => {
    const [found] = (await audit(race, options)).audits;
    expect(found.responses[0].gain.own.mean).toBe(6);
    expect(found.options.map(({ name, label }) => [name, label])).toEqual([
      ['m.pace: walk', 'trap'],
      ['m.pace: run', 'mandatory'],
      ["m.pace: don't", 'trap'],
    ]);
  });

  test('is stepped to each other word', async () => {
    const { settings } = await sensitivity(race, { ...options, metric: 'm.squares', settings: ['members.Player.m'] });
    expect(settings[0].steps.map(({ effect }) => effect.mean)).toEqual([6, -3]);
  });
});

const tablesOf = async (mechanic, more) =>
  (await run(blank(mechanic, more), { careers: 500, threads: 1 })).cells[0].tables;

test('careers that end before the first session are not charted as if they were all', async () => {
  const when = { 'career starts': ['hand = d10', { if: 'hand == 10', do: { end: 'natural' } }], turn: 'hand = 4' };
  const { counters } = await tablesOf({ counters: { shared: { hand: 0 } }, when });
  expect(counters.map(({ session, mean }) => [session, mean])).toEqual([[1, 4]]);
});

test('a game that always ends before its first session still has a report', async () => {
  const when = { 'career starts': ['hand = 3', { end: 'dealt' }] };
  const { part, json } = await reported(blank({ counters: { shared: { hand: 0 } }, when }));
  expect([JSON.parse(json).cells[0].estimates['m.hand'].mean, part('counters')]).toEqual([3, undefined]);
});

test('what a member moves to themselves does not move', async () => {
  // Each of two members gives 3 to each, of whom one is another.
  const turn = { each: 'taker', do: { move: 3, from: 'gold', to: 'taker.gold' } };
  const { moves } = await tablesOf({ counters: { member: { gold: 10 } }, when: { turn } }, { members: seats(2) });
  expect(moves.map(({ way, mean }) => [way, mean])).toEqual([
    ['up', 6],
    ['down', 6],
  ]);
});

test('a plural of its own takes the right apostrophe', () => {
  const owning = (member) => withNouns("The members' counters, and a member's", { member });
  expect(owning(['child', 'children'])).toBe("The children's counters, and a child's");
  expect(owning(['player', 'players'])).toBe("The players' counters, and a player's");
});

import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { highStrung } from '../../src/games/high-strung/index.js';
import { examplesOf, listMoments } from '../../src/mechanics/moments.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { compileSetup } from '../../src/scenario/setup.js';
import { playBlock } from '../support/block.js';
import { careersOf, errorsFrom, eventsOf, sayings, unbalanced } from './play.js';

const COUNTERS = { shared: { x: 0, y: 0 }, member: { own: 0 } };
const band = (when, more = {}) => ({ ruleset: 'revised', mechanics: { m: { counters: COUNTERS, when } }, ...more });
const MOMENTS = listMoments(highStrung).moments.map(({ name }) => name);
const EXAMPLES = Object.fromEntries(Object.entries(examplesOf(highStrung)).map(([name, text]) => [name, parse(text)]));
const PLAIN = careersOf({ ruleset: 'revised' }, 30);

describe('a moment comes as often as the game itself counts', () => {
  const count = (moment) => moment.replace(' ', '_');
  const shared = Object.fromEntries(MOMENTS.map((moment) => [count(moment), 0]));
  const when = Object.fromEntries(MOMENTS.map((moment) => [moment, `${count(moment)} += 1`]));
  const careers = careersOf({ ruleset: 'revised', mechanics: { m: { counters: { shared }, when } } }, 30);
  const around = (roll, times) => ['before', 'after'].map((side) => [`${side} ${roll}`, times]);
  test.each([
    ['career starts', () => 1],
    ['career ends', () => 1],
    ['session starts', (c) => c.sessions],
    ['session ends', (c) => c.sessions - c.signed],
    ['card played', (c) => c.nastyDraws],
    ['gig played', (c) => c.gigs],
    ['member hooked', (c) => c.hookings],
    ['member escapes', (c) => c.escapes],
    ['member leaves', (c) => c.burnouts + c.dumped],
    ['after booking', (c) => c['m.before_booking']],
    ['after premiere', (c) => c['m.before_premiere']],
    ...around('performance', (c) => 4 * (c.gigs + c.demos)),
    ...around('demo', (c) => c.demos),
    ...around('life', (c) => 4 * c.gigs),
    ...around('grind', (c) => 4 * (c.sessions - c.signed)),
  ])('%s', (moment, times) => {
    expect(careers.map((career) => career[`m.${count(moment)}`])).toEqual(careers.map(times));
    expect(careers.some((career) => times(career) > 0)).toBe(true);
  });

  test('a newcomer arrives for each who leaves, with fresh counters and a new id', () => {
    const all = careersOf(band({ 'member arrives': ['own += 1', 'x += id', 'y = max(y, own)'] }), 30);
    for (const career of all.filter(({ brokeUp }) => !brokeUp)) {
      const people = 4 + career.burnouts + career.dumped;
      expect([career['m.own'], career['m.x'], career['m.y']]).toEqual([people, (people * (people + 1)) / 2, 1]);
    }
  });

  test("tonight's gig is among the gigs so far, once the band is on stage", () => {
    const seen = { 'before performance': { if: 'occasion == "gig"', do: 'x = gigs' } };
    for (const career of careersOf(band(seen), 30)) expect(career['m.x']).toBe(career.gigs);
  });

  test('a session takes them in the order of its steps', () => {
    const told = Object.fromEntries(MOMENTS.map((moment) => [moment, { say: moment }]));
    told['session ends'] = [told['session ends'], { end: 'faded' }];
    told['after booking'] = [told['after booking'], 'successes = 9'];
    const more = { members: { '*': { nasty: true } }, rules: { demo: { gap: 1 } }, policy: { demo: true } };
    const order = [...new Set(sayings(band(told, more)))].filter((moment) => moment !== 'member hooked');
    expect(order.join(', ')).toBe(
      'member arrives, career starts, session starts, card played, stakes revealed, before booking, after booking, ' +
        'before performance, after performance, gig played, before premiere, after premiere, before life, after life, ' +
        'before demo, after demo, before grind, after grind, session ends, career ends',
    );
  });
});

describe('the game acts on what a moment changes', () => {
  const everyone = (action) => ({ each: 'p', do: action });
  const gig = 'occasion == "gig"';
  test.each([
    ['no booking dice', { 'before booking': 'dice -= 99' }, (c) => [c.gigs, 0]],
    ['a booking TN of 0', { 'before booking': 'tn = 0' }, (c) => [c.gigs, 0]],
    ['no booking successes', { 'after booking': 'successes = 0' }, (c) => [c.gigs, 0]],
    ['no interest', { 'session starts': 'interest = -99' }, (c) => [c.gigs, 0]],
    ['a gig called off', { 'session starts': 'calledOff = true' }, (c) => [c.gigs, 0]],
    [
      'sure dice on stage',
      { 'before performance': ['dice = seat', 'tn = 20'], 'gig played': 'x += total' },
      (c) => [c['m.x'], 10 * c.gigs],
    ],
    [
      'successes held at 0',
      { 'after performance': { if: gig, do: 'successes -= 99' }, 'gig played': 'x += abs(total) + hit' },
      (c) => [c['m.x'], 0],
    ],
    ['stage', { 'session starts': everyone('p.stage -= 50'), 'gig played': 'x += total' }, (c) => [c['m.x'], 0]],
    ['stage starts at 0', { 'session starts': everyone(['x += p.stage', 'p.stage = 3']) }, (c) => [c['m.x'], 0]],
    [
      'a sure premiere',
      { 'before premiere': 'tn = 20', 'after premiere': 'x += successes != songStake + size' },
      (c) => [c['m.x'], 0],
    ],
    ['pooled pay', { 'after premiere': ['successes = 2', 'x += 8'] }, (c) => [c['hope.premiere'], c['m.x']]],
    ['a demo TN of 0', { 'before demo': 'tn = 0' }, (c) => [c.bestDemo, 0]],
    ['a demo penalty', { 'session starts': 'demoBonus = -99' }, (c) => [c.bestDemo, 0]],
    ["a demo's score", { 'after demo': 'successes = 500' }, (c) => [c.signed * 500, c.bestDemo]],
    ['a life TN of 0', { 'before life': 'tn = 0' }, (c) => [c['hope.life'], 0]],
    ['a life roll held at 1', { 'after life': 'roll = -5' }, (c) => [c['hope.life'], 4 * c.gigs]],
    ['a life roll held at 20', { 'after life': 'roll = 99' }, (c) => [c.hookings >= 4, c.gigs > 0]],
    ['no grind dice', { 'before grind': 'dice = -3' }, (c) => [c['hope.grind'], 0]],
    ['no grind successes', { 'after grind': 'successes = 0' }, (c) => [c['hope.grind'], 0]],
    ['Notice held at 0', { 'career starts': ['notice -= 9999', 'x = notice'] }, (c) => [c['m.x'], 0]],
    [
      'a loss of what is there',
      { 'career starts': [everyone('p.hope -= 999'), { end: 'faded' }] },
      (c) => [c['hope.m'], -c['hope.start']],
    ],
    ['a transfer', { 'card played': { move: 99, from: 'mate.hope', to: 'hope' } }, (c) => [c['hope.m'], 0]],
    ['a rescue', { 'session ends': everyone('p.hope = max(1, p.hope)') }, (c) => [c.burnouts, 0]],
    ['a parting gift', { 'member leaves': 'hope += 5' }, (c) => [c['hope.dumped'], 5 * c.burnouts]],
    ['freeing', { 'member hooked': 'hooked = false' }, (c) => [c.hookedSessions, 0]],
    ['Hooking', { 'career starts': [everyone('p.vice = "booze"'), 'x = countOf(hooked)'] }, (c) => [c['m.x'], 4]],
    ['lost TN', { 'member hooked': ['tnLost = 0', 'x += tnLost'] }, (c) => [c['m.x'], 0]],
    [
      'partners',
      { 'member arrives': 'partner = false', 'career starts': 'x = countOf(partner)' },
      (c) => [c['m.x'], 0],
    ],
    [
      'an end',
      { 'session starts': { if: 'session == 2', do: { end: 'signed' } } },
      (c) => [
        [c.signed, c.sessions],
        [1, 2],
      ],
    ],
  ])('%s', (_, when, pair) => {
    for (const career of careersOf(band(when), 6)) {
      const [found, expected] = pair(career);
      expect(found).toEqual(expected);
    }
  });

  test('the cap holds at each action', () => {
    const source = band(
      { 'member arrives': ['hope += 100', 'hope -= 1', 'x = hope'] },
      { rules: { hope: { cap: 30 } } },
    );
    expect(careersOf(source)[0]['m.x']).toBe(29);
  });

  test('trend runs from before session starts to after session ends', () => {
    const when = {
      'session starts': everyone([{ if: 'session == 2', do: ['x += p.trend', 'y += p.hope'] }, 'p.hope += 7']),
      'session ends': everyone('p.hope += 2'),
    };
    for (const career of careersOf(band(when), 6)) expect(career['m.x']).toBe(career['m.y'] - career['hope.start']);
  });

  test("a row's actions come after its own effect, on a line named for the table", () => {
    const nasty = [{ name: 'tax', cards: 52, take: 0, do: ['hope += 2', 'm.x += card == "tax"'] }];
    const chart = [{ name: 'any', from: 0, notice: 9, do: ['notice = 0', 'm.y += 1'] }];
    const mishaps = [{ name: 'riot', weight: 1, do: { each: 'p', do: 'p.hope += 1' } }];
    const source = band({}, { rules: { nasty, mishaps, demo: { chart } }, members: { '*': { nasty: true } } });
    const [career] = careersOf(source);
    expect([career['hope.nasty'], career['m.x'], career['m.y']]).toEqual([
      2 * career.nastyDraws,
      career.nastyDraws,
      career.demos,
    ]);
    const riots = eventsOf(source).filter(({ cause }) => cause === 'mishaps').length;
    expect(riots).toBe(4 * eventsOf(source).filter(({ event }) => event === 'mishap').length);
  });
});

describe('mechanics leave alone what they do not touch', () => {
  const noisy = ['x += 3d6 + pool(3, 10) + chance(0.5)', { choose: 'p', do: 'p.own += d4' }];
  const watcher = band(Object.fromEntries(MOMENTS.map((moment) => [moment, noisy]))).mechanics;

  test('one that watches, and rolls dice at every moment', () => {
    expect(careersOf({ ruleset: 'revised', mechanics: watcher }, 30)).toMatchObject(PLAIN);
  });

  test('those that are switched off', () => {
    const rules = Object.fromEntries(Object.keys(EXAMPLES).map((name) => [name, { enabled: false }]));
    expect(careersOf({ ruleset: 'revised', mechanics: EXAMPLES, rules }, 30)).toMatchObject(PLAIN);
  });

  test("another mechanic's dice, wherever it stands in the file", () => {
    const { critic, dayJob } = EXAMPLES;
    const alone = careersOf({ mechanics: { critic, dayJob } }, 30);
    expect(careersOf({ mechanics: { ...watcher, critic, dayJob } }, 30)).toMatchObject(alone);
  });

  test("the dice of another mechanic's decision, even when it is asked", () => {
    const coin = {
      decisions: { heads: 'chance(0.5)', both: 'heads and heads' },
      when: { 'before grind': 'dice -= both' },
    };
    const asker = { counters: COUNTERS, when: { 'before grind': 'x += coin.heads + coin.both' } };
    const alone = careersOf({ mechanics: { coin } }, 10);
    for (const asWritten of [true, false])
      expect(careersOf({ mechanics: { asker, coin } }, 10, { asWritten })).toMatchObject(alone);
  });
});

test('every shipped mechanic and recipe together: compiled equals as written, and the books balance', () => {
  const variants = {
    dear: { 'rules.agent.grade': 4, 'members.*.rehab.checkIn': false },
    off: { 'rules.critic.enabled': false },
  };
  const { game, cells } = readScenario({ ruleset: 'revised', mechanics: EXAMPLES, variants });
  // The first is compiled alone, and the others share a program.
  for (const { setup } of cells) {
    const live = compileSetup(game, setup);
    const [compiled, written] = [false, true].map((asWritten) => playBlock(game, live, { count: 25, asWritten }));
    expect(compiled.careers).toEqual(written.careers);
    expect(compiled.tallies).toEqual(written.tallies);
    expect(unbalanced(game, live, written.careers)).toEqual([]);
  }
});

test('rehab agrees with a separate interpreter of the same rules', () => {
  const careers = careersOf({ ruleset: 'revised', mechanics: { rehab: EXAMPLES.rehab } }, 5000, { asWritten: false });
  // Means and standard errors of 300,000 careers, played by a plain script on Math.random.
  const expected = { signed: [0.26202, 0.0008], escapes: [2.72345, 0.0041], 'hope.rehab': [-70.7447, 0.097] };
  for (const [name, [figure, se]] of Object.entries(expected))
    expect(errorsFrom(careers, name, figure, se)).toBeLessThan(4);
});

test.each([false, true])('the charts count the session at whose end a mechanic ends the career', (asWritten) => {
  const ending = [
    { each: 'one', do: 'one.hope = 10 * session' },
    { if: 'session == 2', do: { end: 'faded' } },
  ];
  const { game, cells } = readScenario(band({ 'session ends': ending }, { policy: { demo: false } }));
  const { row } = playBlock(game, compileSetup(game, cells[0].setup), { asWritten });
  const firstSeatHolds = (session) => row('hope by seat', 4 * session).indexOf(1);
  expect([1, 2, 3].map(firstSeatHolds)).toEqual([10, 20, -1]);
  // All four began the second session with 10 Hope, and gained 10 over it.
  expect(row('drift', 10)[0]).toBeGreaterThanOrEqual(4);
  expect(row('drift', 10)[1]).toBe(40);
});

describe('members who leave', () => {
  const bothBurnOut = { 'session ends': { each: 'one', where: 'one.seat <= 2', do: 'one.hope = 0' } };
  const once = { rules: { career: { sessions: 1 }, hope: { grindDice: 0 }, lineup: { replacements: 1 } } };

  test.each([false, true])('take with them what a later farewell gives them', (asWritten) => {
    const relief = { each: 'one', where: 'one.seat != seat', do: 'one.hope += 2' };
    const when = { ...bothBurnOut, 'member leaves': relief, 'career ends': 'x = sumOf(if(seat > 2, hope, 0))' };
    const [career] = careersOf(band(when, once), 1, { asWritten });
    expect(career).toMatchObject({ 'seat1.hope.dumped': 2, 'seat2.hope.dumped': 2, 'hope.end': career['m.x'] });
  });

  test.each([false, true])('are counted even if their farewell ends the career', (asWritten) => {
    const source = band({ 'member leaves': { end: 'brokeUp' } }, { ...once, policy: { dump: 'seat == 1' } });
    expect(careersOf(source, 1, { asWritten })[0]).toMatchObject({ dumped: 1, brokeUp: 1, 'seat1.hope.end': 0 });
  });
});

test.each([
  ['before demo', 'demoBonus += 20', 1],
  ['after demo', 'interest += 1', 1],
  ['before performance', 'calledOff = true', 1],
  ['session ends', 'calledOff = true', 1],
  ['before grind', 'stage += 1', 1],
  ['member hooked', 'stage += 1', 1],
  ['session ends', 'demoBonus += 20', 0],
  ['after booking', 'calledOff = true', 0],
  ['session starts', 'calledOff = true', 0],
  ['card played', 'stage += 5', 0],
])('at %s, %s gets %d warning, and does nothing just if it is warned of', (moment, action, warnings) => {
  const source = band({ [moment]: action });
  expect(readScenario(source).warnings.filter((each) => each.includes('too late'))).toHaveLength(warnings);
  const fame = (careers) => careers.map(({ sessions, gigs, bestDemo }) => [sessions, gigs, bestDemo]).join();
  expect(fame(careersOf(source, 30)) === fame(PLAIN)).toBe(warnings === 1);
});

test.each([
  [{}, 'before performance', 'stage += 1'],
  [{}, 'before booking', 'interest += 1'],
  [{ game: 'navy' }, 'before duty', 'modifier += 5'],
])('a change that misses the roll in hand is warned of: %j, %s', (more, moment, action) => {
  const { warnings } = readScenario({ mechanics: { m: { when: { [moment]: action } } }, ...more });
  expect(warnings).toEqual([expect.stringMatching(/counts only in later ones.*change tn or dice/)]);
});

test("a moment's own vice cannot be set, and the message shows the way to the member's", () => {
  expect(() => readScenario(band({ 'before life': 'vice = "love"' }))).toThrow('write m.vice');
});

test('a die alone is a formula for a target', () => {
  const careers = (target) => careersOf({ members: { Joey: { target, nasty: true } } }, 5);
  expect(careers('d6')).toEqual(careers('d6 + 0'));
});

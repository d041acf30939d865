import { describe, expect, test } from 'vitest';
import { scenarioAt } from '../../../src/analysis/scenario-at.js';
import { Dice } from '../../../src/dice/dice.js';
import { KIT_OF } from '../../../src/kit/assemble.js';
import { replay, run } from '../../../src/library/runs.js';
import { readScenario } from '../../../src/scenario/scenario.js';
import { compileSetup } from '../../../src/scenario/setup.js';
import { BlockValues } from '../../../src/simulate/block-values.js';
import { ready } from '../../../src/simulate/group.js';

const TONIGHT = `ruleset: revised
rules: { career: { sessions: 12 } }
start:
  played: 9
  notice: 240
  interest: 1
  demoBonus: 1
  sinceDemo: 1
  departures: 1
  clubs: [local, local, metropolitan, regional]
  setList: [[2, 3, 1, 0], [4, 4, 3, 2]]
  unplayed: [3, 3, 2, 1]
members:
  - { name: Joey, part: vocal, age: 26, hope: 7, partner: true, skill: 4 }
  - { name: Carolann, part: riff, age: 21, hope: 15, partner: false, hooked: Booze, tnLost: { booze: 2 } }
  - { name: Bison, part: bottom, age: 29, hope: 3, escapes: 2 }
  - { name: Jonny, part: rhythm, age: 38, hope: 5 }
`;

test('a start agrees with a plain model that rolls one die at a time', async () => {
  // Means of 300,000 careers of that model.
  const expected = {
    ...{ sessions: 11.999, gigs: 2.9351, songs: 1.9572, demos: 1.9991, burnouts: 0.08798, hookings: 0.66941 },
    ...{ escapes: 0.17268, revisions: 0.05939, 'hope.premiere': 59.348, 'seat3.hooked': 0.37034 },
  };
  const variants = 'variants: { known: { start.notice: 1000 }, afresh: { start: null } }';
  const { cells } = await run(TONIGHT + variants, { careers: 8000, threads: 1 });
  const [base, known, afresh] = cells.map(({ estimates }) => estimates);
  for (const [name, mean] of Object.entries(expected))
    expect(Math.abs(base[name].mean - mean), name).toBeLessThan(4 * base[name].se + 0.001);
  expect([base['seat2.hooked'].mean, base['hope.start'].mean]).toEqual([1, 30]);
  expect(base.memberSessions.mean).toBeCloseTo(4 * (base.sessions.mean - 9));
  expect(known.bestDemo.mean).toBeGreaterThan(1.3 * base.bestDemo.mean);
  expect(afresh.gigs.mean).toBeGreaterThan(6);
});

test('a variant without a start compiles none of it', () => {
  const listing = (text) => {
    const { game, cells } = readScenario(text);
    return KIT_OF.get(game).engine.listing(compileSetup(game, cells[0].setup), true);
  };
  const given = /start\.|book\.songs|founders\[\]\.(skill|hookedOn)/;
  expect(listing(TONIGHT)).toMatch(given);
  expect(listing({})).not.toMatch(given);
});

test('birthdays keep to the calendar', () => {
  const { chapters } = replay(TONIGHT, { career: 1, set: ['members.Joey.age=30', 'members.Joey.hope=50'] });
  const birthday = chapters.find(({ events }) => events.some(({ text }) => text.startsWith('Joey turns 31')));
  expect([chapters[1].title, birthday.title]).toEqual(['Session 10', 'Session 12']);
});

test.each([
  ['played: 9', 'played: 12', ':4: start.played: a career ends with session 12'],
  ['notice: 240', 'notice: -1', ':5: start.notice: -1 is impossible'],
  ['departures: 1', 'departures: 4', ':9: start.departures: a band survives 3 departures'],
  ['regional]', 'regionl]', ':10: start.clubs: unknown word "regionl". Did you mean "regional"?'],
  ['[4, 4, 3, 2]', '[4, 4, 3]', ':11: start.setList: give a number for each of 4 seats, and not [4, 4, 3]'],
  ['[4, 4, 3, 2]', '[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]', ':11: start.setList: the set list holds 3 songs'],
  ['[3, 3, 2, 1]', '[0, 0, 0, 0]', ':12: start.unplayed: a song on which nobody staked'],
  ['interest: 1', 'lastStake: [1, 2]', ':6: start.lastStake: start.lastStake needs a value for each of 4 seats'],
  ['Booze', 'gin', ':15: members[2].hooked: unknown word "gin"'],
  ['booze: 2', 'boose: 2', ':15: members[2].tnLost.boose: unknown vice "boose". Did you mean "booze"?'],
])('%s cannot be %s', (right, wrong, message) => {
  expect(() => readScenario(TONIGHT.replace(right, wrong), { file: 's.yaml' })).toThrow(message);
});

/** One career's metrics on forked dice, apart from those that count only from a start on. */
function metricsOf({ game, cells, measures, seed }, cell, career, lastKept, branch) {
  const [readied] = ready(game, { seed, measures, pairs: [], cells: [{ setup: cells[cell].setup, label: '' }] }).cells;
  const [values, dice] = [new BlockValues(game, readied), new Dice(seed)];
  dice.fork(lastKept, branch);
  values.play(dice, career, 1, {}, { chapter() {}, say() {}, plot() {} });
  const counted = readied.readings.filter(({ name }) => !/hope\.(?!end)|^rate\.|memberSessions/.test(name));
  return Object.fromEntries(counted.map((reading) => [reading.name, values.reading(0, reading)]));
}

describe('the scenario at a moment', () => {
  const text = `seed: 5
rules: { lineup.replacements: 9, songs.revision: refund, hope.grindDice: 8, life: { hookedAt: 15, escapeAt: 5 } }
strategies: { moody: { invest: "if(trend < 0, lastStake + freeRides, reveals % 3 + id % 2)", nasty: bestDemo + gigs > 5, target: mate.skill } }
members: { Joey: { strategy: moody, skill: 5, tnLost.love: 1 }, Carolann: { age: [18, 40] }, Bison.strategy: matcher }
mechanics:
  fate:
    counters: { shared: { luck: 1 }, member: { foe: 0 } }
    decks: { omens: [9, 9, 1, 0, -4] }
    when:
      career starts: [luck += d6, notice += 30]
      member arrives: hope += 1
      card played: loser.foe = winner.id
      session starts: notice += luck * draw(omens) + countOf(foe == 5)
measures:
  mostNotice: peak(notice * 0.5)
  firstOut: first(countOf(not founder) > 0)
  earlyHope: at(3, bandHope)
policy: { recruit: moody, dump: freeRides > 2 }
variants: { slow: { rules.demo.gap: 3, members.Jonny.strategy: skittish } }
sweep: { ruleset: [revised] }
claims: [{ metric: signed, variant: slow, max: 1 }]
`;
  const scenario = readScenario(text);

  // On the same dice, any state that was not carried would soon show in some metric.
  test('goes on exactly as the career does, on its own dice and on each fork of them', () => {
    const written = [];
    for (let career = 1; career <= 8; career++) {
      const { sessions } = metricsOf(scenario, 1, career, 0, 0);
      const at = (career * 5) % sessions;
      written.push(scenarioAt(scenario, text, { career, at, variant: 'slow' }));
      const resumed = readScenario(written.at(-1));
      for (const branch of [0, 1, 2])
        expect(metricsOf(resumed, 0, career, at, branch)).toEqual(metricsOf(scenario, 1, career, at, branch));
    }
    for (const state of [/founder: .*false/, /hooked: /, /escapes: [1-9]/, /songsBeforeThem: .*[1-9]/, /burnouts: /])
      expect(written.join()).toMatch(state);
  });

  test('is compiled as it is written, and can be picked up in its turn', async () => {
    const later = scenarioAt(scenario, text, { career: 3, at: 8 });
    const { cells } = await run(later, { careers: 3, threads: 1 });
    const told = [1, 2, 3].map((career) => replay(later, { career }).metrics);
    for (const [name, { mean }] of Object.entries(cells[0].estimates).filter(
      ([name]) => !/^rate|ToSign|firstOut/.test(name),
    ))
      expect(mean, name).toBeCloseTo((told[0][name] + told[1][name] + told[2][name]) / 3);
    const again = scenarioAt(readScenario(later), later, { career: 3, at: 9 });
    expect(metricsOf(readScenario(again), 0, 3, 9, 1)).toEqual(metricsOf(scenario, 0, 3, 9, 1));
  });

  test('must come before the end', () => {
    expect(() => scenarioAt(scenario, text, { career: 1, at: 40 })).toThrow(/--at: career 1 ends in session \d+/);
  });
});

test('a blank game starts from its counters', async () => {
  const ruin = `game: blank
start: { played: 4, ruin.purse: [7] }
mechanics:
  ruin:
    counters: { member: { purse: 2 } }
    when: { turn: [purse += 2 * d2 - 3, { if: purse == 10, do: { end: rich } }, { if: purse == 0, do: { end: broke } }] }
rules: { sessions: 1000 }`;
  const { mean, se } = (await run(ruin, { careers: 2000, threads: 1 })).cells[0].estimates['ended.rich'];
  expect(Math.abs(mean - 7 / 10)).toBeLessThan(4 * se);
});

test('the Hope that cards move between seats is counted for a seat whose founder has already left', async () => {
  const scenario = 'start: { played: 4, founder: [true, false, true, true], departures: 1 }';
  const { estimates, tables } = (await run(scenario, { careers: 250, threads: 1 })).cells[0];
  expect(tables.thefts.map(({ n }) => n)).toEqual(Array(12).fill(250));
  expect(tables.thefts.reduce((sum, { mean }) => sum + mean, 0)).toBeCloseTo(estimates['hope.stolen'].mean, 6);
});

test('a replay goes on with the numbers of songs and the names of newcomers', () => {
  const start = { played: 9, songs: 9, setList: [[1, 1, 1, 1]], founder: [false, true, true, true] };
  const told = JSON.stringify(replay({ start }, { career: 1 }).chapters);
  expect(/Important Song (\d+)/.exec(told)[1]).toBe('10');
  expect(/Joey[^"]* joins/.exec(told)[0]).toBe("Joey's replacement joins");
});

test("what does not fit the seats is not blamed on a member's age", () => {
  const source = 'start: { setList: [[1, 1]] }\nmembers: { Joey.age: 30 }';
  expect(() => readScenario('rules: { nasty: [{ name: A, cards: 1, take: 1 }] }\nmembers: { Joey.age: 30 }')).toThrow(
    'rules.nasty: the pack',
  );
  expect(() => readScenario(source)).toThrow('start.setList: give a number');
});

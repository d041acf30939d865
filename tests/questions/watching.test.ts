import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tell } from '../../src/analysis/replay.js';
import { Dice } from '../../src/dice/dice.js';
import { run, validate } from '../../src/index.js';
import { runSummary } from '../../src/report/run/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { BlockValues } from '../../src/simulate/block-values.js';
import { discardedTallies } from '../../src/simulate/discarded.js';
import { ready } from '../../src/simulate/group.js';

/** Each watching measure, and the same worked out from a list of [session, value] looks. Null is not defined. */
function twins(f, limit, n) {
  const low = (looks) => looks.filter(([, value]) => value < limit);
  const first = (looks) => low(looks)[0]?.[0] ?? null;
  const at = (looks) => looks.find(([session]) => session === n)?.[1] ?? null;
  const both = (looks, work) => (first(looks) === null || at(looks) === null ? null : work(first(looks), at(looks)));
  return {
    wasLow: [`ever(${f} < ${limit})`, (looks) => Number(low(looks).length > 0)],
    timesLow: [`sessionsWith(${f} < ${limit})`, (looks) => low(looks).length],
    firstLow: [`first(${f} < ${limit})`, first],
    held: [`at(${n}, ${f})`, at],
    lowThen: [`at(${n}, ${f} < ${limit})`, (looks) => (at(looks) === null ? null : Number(at(looks) < limit))],
    most: [`peak(${f})`, (looks) => Math.max(...looks.map(([, value]) => value))],
    least: [`lowest(${f})`, (looks) => Math.min(...looks.map(([, value]) => value))],
    mixed: ['firstLow - 2 * held', (looks) => both(looks, (a, b) => a - 2 * b)],
    guarded: ['if(wasLow, firstLow, 99)', (looks) => first(looks) ?? 99],
    picked: [{ value: 'held', given: 'firstLow > 1' }, (looks) => both(looks, (a, b) => (a > 1 ? b : null))],
    negated: ['not lowThen', (looks) => (at(looks) === null ? null : Number(at(looks) >= limit))],
  };
}

/** The twin reads what a mechanic says in a replay, which plays the rules as written. The measures are compiled. */
function compare(base, f, limit, n, careers, session = 'session') {
  const pairs = twins(f, limit, n);
  const say = { say: `Look {${session}} {round(100 * (${f}))}` };
  const scenario = readScenario({
    ...base,
    mechanics: { ...base.mechanics, diary: { when: { 'session ends': say, 'career ends': say } } },
    measures: Object.fromEntries(Object.entries(pairs).map(([name, [measure]]) => [name, measure])),
  });
  const { game, seed, measures, cells } = scenario;
  const [cell] = ready(game, { seed, measures, pairs: [], cells: [{ setup: cells[0].setup, label: '' }] }).cells;
  const sheet = new BlockValues(game, cell);
  sheet.play(new Dice(seed), 1, careers, discardedTallies(cell.shapes));
  for (let career = 1; career <= careers; career++) {
    const looks = tell(scenario, cells[0], career)
      .chapters.flatMap(({ events }) => events.filter(({ text }) => text.startsWith('Look ')))
      .map(({ text }) => text.replace('−', '-').replaceAll(',', '').match(/-?\d+/g))
      .map(([session, value]) => [Number(session), value / 100])
      .filter(([session], at, all) => all[at - 1]?.[0] !== session);
    for (const [name, [, twin]] of Object.entries(pairs)) {
      const reading = cell.readings.find((each) => each.name === name);
      const value = sheet.reading(career - 1, reading);
      expect([career, name, value && value + 0]).toEqual([career, name, twin(looks)]);
    }
  }
}

test('watching measures match a twin, in careers that end at any moment', () => {
  const walk = (moment) => ({
    game: 'blank',
    rules: { sessions: 8 },
    mechanics: {
      walk: {
        counters: { shared: { place: 0 } },
        when: { 'session starts': 'place += d5 - 3' },
      },
      halt: { when: { [moment]: [{ if: 'd6 == 1', do: { end: 'early' } }] } },
    },
  });
  const moment = fc.constantFrom('session starts', 'turn');
  const value = fc.constantFrom('walk.place', 'walk.place / 4', 'walk.place - 50 + session');
  fc.assert(
    fc.property(moment, value, fc.integer({ min: -1, max: 1 }), fc.integer({ min: 1, max: 8 }), (when, f, limit, n) =>
      compare(walk(when), f, limit, n, 40),
    ),
    { seed: 13, numRuns: 8 },
  );
});

test.each([
  [{ ruleset: 'revised' }, 'minOf(hope)', 3, 20, 'session'],
  [{ game: 'story', rules: { campaign: { scenes: 6 } } }, 'sumOf(complications)', 1, 3, 'scene'],
  [{ game: 'navy' }, 'countOf(serving)', 3, 25, 'task'],
])('and in %j', (base, f, limit, n, session) => compare(base, f, limit, n, 12, session));

const DICE = `game: blank
careers: 1000
rules: { sessions: 3 }
mechanics: { luck: { counters: { shared: { shown: 0 } }, when: { turn: shown = d4 } } }
measures:
`;

test('a report says how many careers a measure leaves out', async () => {
  const text = `${DICE}  firstFour: first(luck.shown == 4)\nreport: { headline: firstFour }`;
  const result = await run(text, { threads: 1 });
  const leftOut = 1000 - result.cells[0].estimates.firstFour.n;
  expect(Math.abs(leftOut - 1000 * 0.75 ** 3)).toBeLessThan(55);
  const { cards, sections } = runSummary(result, readScenario(text).game);
  expect(cards[0].note).toContain(`leaving out ${leftOut} careers`);
  expect(sections.find(({ heading }) => heading === 'Careers left out').table.rows).toEqual([
    ['First four', expect.stringMatching(`^${leftOut} `)],
  ]);
});

test('a measure that no career defines is pointed at', async () => {
  const warnings = [];
  const text = `${DICE}  fine: first(luck.shown == 1)\n  five: first(luck.shown == 5)`;
  await run(text, { file: 'dice.yaml', threads: 1, onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual([expect.stringMatching(/^dice\.yaml:7: measures\.five: warning: .* any of 1,000 careers/)]);
});

test.each([
  ['at(4, luck.shown)', 'no career reaches session 4, as the last is 3'],
  ['at(0, luck.shown)', 'from 1'],
  ['at(luck.shown)', 'at(n, f)'],
  ['peak(ever(luck.shown > 1))', 'cannot stand inside'],
  ['ever(seat > 1)', 'countOf(seat > 0)'],
  ['at(2, sessions)', 'a metric of the whole career'],
  ['ever(shwon > 1)', 'shwon'],
  ['luck.shown + ever()', 'ever(test)'],
])('%s is refused at its line', (formula, hint) =>
  expect(() => validate(`${DICE}  watched: ${formula}`)).toThrow(
    expect.objectContaining({ place: expect.objectContaining({ line: 6 }), reason: expect.stringContaining(hint) }),
  ),
);

import { expect, test } from 'vitest';
import { tell } from '../../src/analysis/replay.js';
import { defineGame, findCareer, replay, run, scenarioAt, share } from '../../src/index.js';
import { isChart } from '../../src/report/document.js';
import { drawSvg } from '../../src/report/render/svg.js';
import { withChances } from '../../src/report/replay/chances.js';
import { replayReport } from '../../src/report/replay/report.js';
import { readScenario } from '../../src/scenario/scenario.js';
import { project } from '../support/command.js';
import { GOAL, RUIN } from './ruin.js';

const FUTURES = 4000;
const ERROR = 4 * Math.sqrt(0.25 / FUTURES);

test.each([1, 2, 3])("career %i of a gambler's ruin has the purse over the goal for its chance", (career) => {
  const { chances, chapters, metrics } = replay(RUIN, { career, chances: 'ended.won', futures: FUTURES });
  const held = chapters.flatMap(({ events }) => events.flatMap(({ text }) => /holds (\d)/.exec(text)?.[1] ?? []));
  const [prior, start, ...rest] = chances.points;
  expect(rest.map(({ session }) => session)).toEqual(held.map((_, at) => at + 1));
  for (const [at, { mean }] of rest.entries()) expect(Math.abs(mean - held[at] / GOAL)).toBeLessThan(ERROR);
  expect([prior.session, start.session]).toEqual([null, 0]);
  expect(Math.abs(prior.mean - 0.5)).toBeLessThan(ERROR);
  expect(Math.abs(Math.abs(start.mean - held[0] / GOAL) - 1 / GOAL)).toBeLessThan(ERROR);
  expect(rest.at(-1)).toMatchObject({ mean: metrics['ended.won'], se: 0 });
});

test("so does a game of one's own, which knows nothing of forks", () => {
  const game = defineGame({
    name: 'ruin',
    metrics: [share('won', 'Won')],
    headline: ['won'],
    play(_, block) {
      while (block.next()) {
        let purse = 2;
        for (let session = 1; purse > 0 && purse < GOAL; session++) {
          block.dice.startSession(session);
          purse += 2 * block.dice.pick(2, 0, 0) - 1;
          block.narrator?.say(String(purse));
        }
        block.metrics[0] = Number(purse === GOAL);
      }
    },
  });
  const { chances, chapters } = replay({}, { game, career: 5, chances: 'won', futures: FUTURES });
  const exact = [2, 2, ...chapters[0].events.map(({ text }) => Number(text))].map((purse) => purse / GOAL);
  expect(chances.points).toHaveLength(exact.length);
  for (const [at, { mean }] of chances.points.entries()) expect(Math.abs(mean - exact[at])).toBeLessThan(ERROR);
});

test('the chance after a session is that of the scenario which starts there', async () => {
  const choices = { career: 3, chances: 'signed', futures: 2000 };
  const text = 'ruleset: revised\nrules: { career: { years: 7 } }';
  const shown = replay(text, choices).chances.points.find(({ session }) => session === 20);
  const later = scenarioAt(text, { career: 3, at: 20 });
  const { mean, se } = (await run(later, { careers: 2000, threads: 1 })).cells[0].estimates.signed;
  expect(se).toBeGreaterThan(0);
  expect(Math.abs(mean - shown.mean)).toBeLessThan(4 * Math.hypot(se, shown.se));
  const { points } = replay(later, { ...choices, futures: 2 }).chances;
  expect(points.slice(0, 3).map(({ session }) => session)).toEqual([null, 20, 21]);
});

/** One roll in session 3 all but settles it, and the rest is noise. */
const WINDFALL = `
game: blank
rules: { sessions: 6 }
mechanics:
  farm:
    counters: { shared: { gold: 0, weeds: 0 } }
    when:
      turn:
        - weeds += d6
        - say: "Weeds grow."
        - say: "It rains."
        - { if: session == 3, do: { say: "The fair comes to town." } }
        - { if: session == 3 and d4 == 1, do: [gold += 100, say: "An aunt leaves a fortune."] }
      career ends: gold += d20
measures: { rich: farm.gold > 19 }
`;

test('a turning point is named by the luck that made it, and not by what was bound to happen', async () => {
  const { career } = await findCareer(WINDFALL, { find: 'farm.gold > 100', careers: 100, threads: 1 });
  const told = replay(WINDFALL, { career, chances: 'rich', futures: 1000 });
  const [turn, ...others] = told.chances.turns;
  expect(others).toEqual([]);
  expect(told.chances.points[turn.point]).toMatchObject({ session: 3, mean: 1 });
  expect(turn.events).toEqual(['An aunt leaves a fortune.']);
  expect(turn.luck.map(({ metric }) => metric.name)).toEqual(['farm.gold']);

  const { game } = readScenario(WINDFALL);
  const report = withChances(replayReport(told, game, []), told, game, []);
  expect(report.answer).toMatch(
    /began at (2\d|3[0-3])%, and in the end it happened\. The biggest turn on the way was session 3/,
  );
  const svg = await drawSvg(report.sections.find(isChart).spec, (warning) => expect.fail(warning), 288);
  expect(svg).toMatch(/1\. Session 3/);
  expect(svg).not.toContain('…');
});

test('--find gives the first career that fits and their number, as telling every career does', async () => {
  const text = 'ruleset: revised\ncareers: 60\nrules: { career: { years: 3 } }';
  const scenario = readScenario(text);
  const fits = Array.from({ length: 60 }, (_, at) => at + 1).filter((career) => {
    const { metrics } = tell(scenario, scenario.cells[0], career);
    return metrics['seat4.burnedOut'] && metrics.sessions > 6;
  });
  expect(fits.length).toBeGreaterThan(1);
  const found = await findCareer(text, { find: 'Jonny.burnedOut and ever(session == 7)', threads: 1 });
  expect(found).toMatchObject({ career: fits[0], count: fits.length, careers: 60 });
});

test.each([
  [{ find: 'sessions' }, /--find.*must be a test/],
  [{ find: 'sesions > 3' }, /--find.*sessions/],
  [{ find: '' }, /--find/],
  [{}, /find.*give a test/],
])('findCareer refuses %j', (options, message) => expect(findCareer(RUIN, options)).rejects.toThrow(message));

test.each([
  [{ chances: 'ended.wno' }, /--chances.*ended\.won/],
  [{ futures: 100 }, /--futures.*--chances/],
  [{ chances: 'sessions', futures: 0 }, /--futures/],
])('replay refuses %j', (options, message) => expect(() => replay(RUIN, { career: 1, ...options })).toThrow(message));

test('the command writes the picture, and exits with 1 and leaves it alone when no career fits', () => {
  const { hopesim, snapshot } = project({ 'ruin.yaml': `${RUIN}careers: 300\n` });
  const ask = (...more) => hopesim('replay', 'ruin.yaml', '--out', 'told', '--threads', '1', ...more);
  const found = ask('--find', 'ended.won and sessions > 8', '--chances', 'ended.won', '--futures', '500');
  expect(found.status).toBe(0);
  expect(found.stdout).toMatch(/is the first to fit/);
  const before = snapshot('told');
  expect(Object.keys(before)).toEqual(expect.arrayContaining(['charts/chances.svg', 'chances.csv']));
  const none = ask('--find', 'ended.won and sessions == 1');
  expect([none.status, none.stderr]).toEqual([1, expect.stringMatching(/No career of the 300 fits/)]);
  expect(snapshot('told')).toEqual(before);
  expect(ask().status).toBe(2);
  expect(ask('--find', 'ended.won', '--career', '1').status).toBe(2);
});

test('a quiet counter is never the luck that turned a career', async () => {
  const source = WINDFALL.replace('gold: 0', 'gold: { start: 0, quiet: true }');
  const { career } = await findCareer(source, { find: 'farm.gold > 100', careers: 100, threads: 1 });
  const [turn] = replay(source, { career, chances: 'rich', futures: 1000 }).chances.turns;
  expect(turn.luck).toEqual([]);
});

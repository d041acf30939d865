import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { replay, run } from '../../src/index.js';
import { project } from '../support/command.js';

const FEUD = {
  ruleset: 'revised',
  rules: { hope: { cap: 25 }, songs: { revision: 'refund' }, life: { hookedAt: 17 } },
  members: { Joey: { strategy: 'backstabber', seek: 'random' }, Jonny: { invest: 'chance(0.3) * 2' } },
  policy: { dump: 'freeRides >= 3' },
  measures: { lucky: 'chance(0.5)', timeToSign: { value: 'sessions', given: 'signed' } },
  variants: { own: { 'rules.songs.payout': 'own' } },
};

test.each([FEUD, ...GAMES.map(({ name }) => ({ game: name }))])(
  "a replay's totals are that career's row of careers.csv (%#)",
  async (scenario) => {
    const { path, csv } = project();
    await run(scenario, { careers: 600, out: path('out'), perCareer: true, charts: false });
    const rows = csv('out/careers.csv');
    fc.assert(
      fc.property(fc.constantFrom(...rows), ({ variant, career, ...row }) => {
        const { metrics } = replay(scenario, { variant, career });
        expect(Object.fromEntries(Object.entries(metrics).map(([name, value]) => [name, String(value ?? '')]))).toEqual(
          row,
        );
      }),
      { seed: 3, numRuns: 40 },
    );
  },
);

test('every change of Hope is told with its cause', () => {
  for (let career = 1; career <= 30; career++) {
    const { chapters, metrics } = replay(FEUD, { career });
    const changes = chapters.flatMap((chapter) => chapter.events).filter(({ event }) => event === 'hope');
    const total = (events) => events.reduce((sum, { change }) => sum + change, 0);
    expect(total(changes)).toBe(metrics['hope.end']);
    for (const cause of ['gig', 'premiere', 'life', 'invest', 'grind', 'stolen', 'overflow', 'dumped']) {
      expect(Math.abs(total(changes.filter((event) => event.cause === cause)))).toBe(metrics[`hope.${cause}`]);
    }
  }
});

test('twins part at the first thing that their variant changes', () => {
  const scenario = {
    variants: {
      late: { 'members.Jonny.invest': 'if(session < 2, max(1, (hope - 4) / 3), 0)' },
      same: { 'rules.hope.cap': 998 },
    },
    rules: { booking: { need: 0 }, mishaps: { calledOff: null } },
  };
  const { twin } = replay(scenario, { career: 1, versus: 'late' });
  expect(twin.chapters[twin.parts.chapter].title).toBe('Session 2');
  expect(twin.chapters[2].events[twin.parts.event].text).toMatch(/revealed: .*Jonny 0/);
  expect(replay(scenario, { career: 1, versus: 'same' }).twin.parts).toBeNull();
});

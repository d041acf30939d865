import { expect, test } from 'vitest';
import { highStrung } from '../../src/games/high-strung/index.js';
import { run } from '../../src/index.js';
import { runSummary } from '../../src/report/run/report.js';

const summaryOf = async (scenario) =>
  JSON.stringify(runSummary(await run({ careers: 20, ...scenario }, { threads: 1 }), highStrung));
const ONE_SESSION = { 'rules.career.sessions': 1 };

test('the summary says how much rounding took, and where', async () => {
  // Four members each lose half a die, in the one session.
  const variants = { halves: { ...ONE_SESSION, 'rules.house.grindDice': '6.5' } };
  expect(await summaryOf({ variants })).toContain('Grind dice lost to rounding: 2 a career, for \\"halves\\".');
});

test('a fee that is shared out is rounded up for everyone, and the summary says so', async () => {
  const rules = { house: { premiereHope: 'successes - 2 / size' } };
  expect(await summaryOf({ rules })).toMatch(/Hope lost to rounding a premiere's pay: [\d.]+ a career\./);
});

test('it says nothing when every answer is whole', async () => {
  expect(await summaryOf({ rules: { house: { grindDice: '6' } } })).not.toContain('rounding');
});

test("a mechanic cannot take the name that marks these metrics, and so pass its counters off as rounding's", async () => {
  const mechanics = { Rounding: { counters: { shared: { pot: 3 } }, when: { 'session ends': 'pot += 1' } } };
  await expect(summaryOf({ mechanics })).rejects.toThrow('"rounding" already means something here');
});

import { expect, test } from 'vitest';
import { scenarioSchema } from '../../src/scenario/schema.js';
import { offersAt } from '../../src/workbench/editor/completion.js';
import { outlineOf } from '../../src/workbench/workers/outline.js';
import { readLeniently } from '../../src/workbench/workers/reading.js';

const text = `strategies: { miser: { invest: 0 } }
variants: { mean: { members.*.strategy: miser }, no songs: { policy.write: no } }
mechanics: { mine: { counters: { member: { stays: 0 } } } }
sweep: { rules.demo.gap: [1, 5] }`;
const file = { name: 'a.yaml', text, files: {} };
const reading = readLeniently(file);
const outline = outlineOf(reading, file);
const schema = scenarioSchema(reading.scenario.game);

// The bar is the cursor.
test.each([
  ['ru|', 'ruleset', 'hope'],
  ['ruleset: |', 'revised', 'rules'],
  ['rules:\n  |\n  demo.gap: 2', 'hope.grindDice', 'seed'],
  ['rules:\n  hope:\n    gr|', 'grindDice', 'hope'],
  ['rules: { hope: { cap: 3, gr| } }', 'grindDice', 'hope'],
  ['rules:\n  songs.payout: o|', 'own', 'true'],
  ['rules:\n  demo.paysHope: |', 'true', 'own'],
  ['members:\n  - pa|', 'part', 'rules'],
  ['members:\n  - { name: Al, strategy: m| }', 'miser', 'name'],
  ['members:\n  Joey:\n    part: |', 'riff', 'miser'],
  ['strategies:\n  mine:\n    invest: 1 + ho|', 'hope', 'miser'],
  ['variants:\n  new:\n    members.J|', 'members.Jonny.strategy', 'title'],
  ['variants:\n  new: { members.*.strategy: p| }', 'parasite', 'rules'],
  ['sweep:\n  ruleset: [draft, r|]', 'revised', 'rules'],
  ['claims:\n  - { metric: si| }', 'signed', 'mean'],
  ['claims:\n  - versus: |', 'mean', 'signed'],
  ['sweep:\n  |', 'rules.hope.cap', 'title'],
  ['sweep: { rules.hope.g| }', 'rules.hope.grindDice', 'title'],
  ['sweep:\n  rules.hope.grindDice: { f| }', 'from', 'title'],
  ['sweep:\n  rules.hope.grindDice: [|]', '10', 'title'],
  ['claims:\n  - where: { r| }', 'rules.demo.gap', 'rules.hope.cap'],
  ['claims:\n  - where: { rules.demo.gap: | }', '5', '2'],
  ['mechanics:\n  |', 'agent', 'rules'],
  ['mechanics:\n  mine:\n    |', 'when', 'rules'],
  ['mechanics:\n  mine:\n    when:\n      after l|', 'after life', 'says'],
  ['mechanics:\n  mine:\n    when:\n      after life:\n        - if: ro|', 'roll', 'successes'],
  ['mechanics:\n  mine:\n    when:\n      after life:\n        - hope += sta|', 'stays', 'mine.stays'],
  ['mechanics:\n  mine:\n    when:\n      after life:\n        - if: hooked\n          |', 'do', 'hope'],
  ['report:\n  charts: [e|]', 'endings', 'signed'],
])('%j offers %s, and not %s', (typed, wanted, unwanted) => {
  const labels = offersAt(typed.replace('|', ''), typed.indexOf('|'), schema, outline).offers.map(({ label }) => label);
  expect(labels).toContain(wanted);
  expect(labels).not.toContain(unwanted);
});

test('a comment is offered nothing', () => {
  expect(offersAt('# ru', 4, schema, outline).offers).toEqual([]);
});

test('a name with a space is replaced whole', () => {
  const typed = 'claims:\n  - variant: no so';
  const { from, offers } = offersAt(typed, typed.length, schema, outline);
  expect([typed.slice(from), offers.map(({ label }) => label)]).toEqual(['no so', ['base', 'mean', 'no songs']]);
});

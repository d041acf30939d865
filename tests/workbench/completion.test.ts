import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/scenario.js';
import { scenarioSchema } from '../../src/scenario/schema.js';
import { offersAt } from '../../src/workbench/completion.js';
import { outlineOf } from '../../src/workbench/outline.js';

const text = 'strategies: { miser: { invest: 0 } }\nvariants: { mean: { members.*.strategy: miser } }';
const scenario = readScenario(text);
const outline = outlineOf(scenario, { name: 'a.yaml', text, files: {} });
const schema = scenarioSchema(scenario.game);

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
  ['report:\n  charts: [e|]', 'endings', 'signed'],
])('%j offers %s, and not %s', (typed, wanted, unwanted) => {
  const labels = offersAt(typed.replace('|', ''), typed.indexOf('|'), schema, outline).offers.map(({ label }) => label);
  expect(labels).toContain(wanted);
  expect(labels).not.toContain(unwanted);
});

test('a comment is offered nothing', () => {
  expect(offersAt('# ru', 4, schema, outline).offers).toEqual([]);
});

import { expect, test } from 'vitest';
import { scenarioSchema } from '../../src/scenario/schema.js';
import { offersAt } from '../../src/workbench/editor/completion.js';
import { outlineOf } from '../../src/workbench/workers/outline.js';
import { readLeniently } from '../../src/workbench/workers/reading.js';
import { inBrowser } from '../support/browser.js';
import { control, DICE, kept, played, tab, workbench } from './page.js';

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
  ['mechanics:\n  mine:\n    when:\n      after life:\n        - say: It is {ho|', 'hope', 'do'],
  ['mechanics: { mine: { when: { turn: [let a = 1], after life: [let b = 1, hope += |] } } }', 'b', 'a'],
  ['mechanics: { mine: { when: { gig played: [{ each: m, do: [m.s|] }] } } }', 'm.stays', 'm.notice'],
  ['report:\n  charts: [e|]', 'endings', 'signed'],
])('%j offers %s, and not %s', (typed, wanted, unwanted) => {
  const labels = offersAt(typed.replace('|', ''), typed.indexOf('|'), schema, outline).offers.map(({ label }) => label);
  expect(labels).toContain(wanted);
  expect(labels).not.toContain(unwanted);
});

test('a comment is offered nothing', () => {
  expect(offersAt('# ru', 4, schema, outline).offers).toEqual([]);
});

test.each([
  'mechanics: { mine: { when: { after life: [{ say: There is no hop| }] } } }',
  'mechanics: { mine: { when: { after life: [{ choose: m| }] } } }',
  'mechanics: { mine: { when: { after life: [{ end: sign| }] } } }',
  'mechanics: { mine: { decisions: { pace: { choices: [par|] } } } }',
  'mechanics: { mine: { decisions: { pace: { meaning: Whether to stay| } } } }',
  'measures: { mine: { label: Bands that sign| } }',
])("the author's own words in %j are offered nothing", (typed) => {
  expect(offersAt(typed.replace('|', ''), typed.indexOf('|'), schema, outline).offers).toEqual([]);
});

test('a name with a space is replaced whole', () => {
  const typed = 'claims:\n  - variant: no so';
  const { from, offers } = offersAt(typed, typed.length, schema, outline);
  expect([typed.slice(from), offers.map(({ label }) => label)]).toEqual(['no so', ['base', 'mean', 'no songs']]);
});

inBrowser('typing in the text', () => {
  test('the editor completes, indents, shows a mistake on its line, and moves the controls', async () => {
    const { page } = await workbench('careers: 250\n');
    await tab(page, 'Text');
    await page.getByRole('textbox', { name: 'Scenario text' }).press('Control+End');
    await page.keyboard.type('ruleset: revise');
    await page.getByRole('option', { name: /^revised/ }).waitFor();
    await page.keyboard.type('d', { delay: 200 });
    await page.keyboard.type('\nrules:\nhope.grindD');
    await page.getByRole('option', { name: /^hope.grindDice/ }).click();
    await page.keyboard.type('x');
    await page.locator('.cm-editor').getByText('Expected a whole number, but found "x".').waitFor();
    expect(await page.locator('.cm-lintRange-error').allTextContents()).toEqual(['hope.grindDice: x']);
    expect(await page.getByRole('alert').textContent()).toContain('Line 4');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('5');
    await played(page);
    expect(await kept(page)).toBe('careers: 250\nruleset: revised\nrules:\n  hope.grindDice: 5');
    expect([await control(page, DICE).inputValue(), await page.locator('.cm-lintRange-error').count()]).toEqual([
      '5',
      0,
    ]);
  });

  test('Enter after a finished line of a mechanic starts the next, and replaces no word', async () => {
    const start = 'careers: 250\nmechanics:\n  busk:\n    settings: { tips: 2 }\n    when:\n      after life:';
    const lines = ['- say: Someone leaves a tip', '- let lo = no', '- each: m', 'where: not lo', 'do: m.hope += m.age'];
    const { page } = await workbench(`${start}\n        - hope += tips`);
    await tab(page, 'Text');
    await page.getByRole('textbox', { name: 'Scenario text' }).press('Control+End');
    for (const line of ['', ...lines]) {
      await page.keyboard.type(line);
      // Long enough for a list to open, if one would.
      await page.waitForTimeout(700);
      await page.keyboard.press('Enter');
    }
    expect((await kept(page)).trim().split(/\n */).slice(7)).toEqual(lines);
  });

  test('a name with a space is completed whole, and so are the paths and values of a sweep and its where', async () => {
    const { page } = await workbench(
      'careers: 250\nvariants: { no songs: { policy.write: no } }\nreport: { charts: [] }\n',
    );
    const complete = async (typed, name) => {
      await page.keyboard.type(typed);
      if (typed === '') await page.keyboard.press('Control+Space');
      await page.locator('.cm-editor').getByRole('option', { name }).first().click();
    };
    await tab(page, 'Text');
    await page.getByRole('textbox', { name: 'Scenario text' }).press('Control+End');
    await complete('sweep:\nrules.demo.ga', /^rules.demo.gap/);
    await page.keyboard.type('[1, 3]\n');
    await page.keyboard.press('Shift+Home');
    await complete('claims:\n- metric: signed\nmin: 0\nvariant: no so', 'no songs');
    await complete('\nwhere:\nru', /^rules.demo.gap/);
    await complete('', '3');
    await played(page);
    expect((await kept(page)).split('\n').slice(3)).toEqual([
      'sweep:',
      '  rules.demo.gap: [1, 3]',
      'claims:',
      '  - metric: signed',
      '    min: 0',
      '    variant: no songs',
      '    where:',
      '      rules.demo.gap: 3',
    ]);
  });
});

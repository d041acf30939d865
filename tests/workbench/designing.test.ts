import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/scenario.js';
import { downloaded, inBrowser } from '../support/browser.js';
import {
  button,
  cards,
  control,
  DICE,
  drawn,
  focused,
  kept,
  played,
  press,
  soon,
  tab,
  type,
  unfold,
  workbench,
} from './page.js';

const scenarioOf = async (page) => readScenario(await kept(page));
const menu = (page, name) => page.getByRole('combobox', { name });

async function claim(page, figure) {
  await press(page, 'Make a claim about Bands signed');
  await page.getByRole('textbox', { name: 'Figure', exact: true }).fill(figure);
  await page.keyboard.press('Enter');
}

inBrowser('with controls alone, a designer can', () => {
  test('see charts beside the pinned base, keep a variant, turn to it, and save a chart and the report', async () => {
    const { page, visit, write, path } = await workbench('careers: 250\n');
    const base = await cards(page);
    const caption = await page.locator('figcaption').first().textContent();
    await press(page, 'Pin this as the base');
    await type(page, DICE, '9');
    await page.getByRole('checkbox', { name: 'Beside the pinned base' }).check();
    await page.locator('.twins svg').nth(1).waitFor();
    await played(page);
    const harsh = await cards(page);
    const [pinned, now] = await page.locator('.twins figcaption').allTextContents();
    expect([pinned === caption, now === caption]).toEqual([true, false]);

    await press(page, 'Keep this as a variant');
    await page.keyboard.type('harsh\n');
    await soon(() => kept(page)).toBe('careers: 250\nvariants:\n  harsh: { rules.hope.grindDice: 9 }\n');
    await soon(() => cards(page)).toEqual(base);
    await menu(page, 'Figures and charts of').selectOption({ label: 'harsh' });
    await soon(() => cards(page)).toEqual(harsh);
    await drawn(page);
    expect((await page.locator('.twins figcaption').allTextContents()).slice(0, 2)).toEqual([caption, now]);
    await page.getByRole('checkbox', { name: 'Beside the base' }).uncheck();
    await soon(() => page.locator('figcaption').first().textContent()).toBe(now);

    expect((await downloaded(page.getByRole('button', { name: /^Save as SVG/ }).first())).text).toMatch(
      /^<svg.*harsh/s,
    );
    const [png] = await Promise.all([
      page.waitForEvent('download'),
      page
        .getByRole('button', { name: /^Save as PNG/ })
        .first()
        .click(),
    ]);
    expect(readFileSync(await png.path(), 'latin1').slice(1, 4)).toBe('PNG');
    await press(page, 'Export');
    write('report.html', (await downloaded(button(page, 'The whole report, as one page'))).text);
    const report = await visit(pathToFileURL(path('report.html')));
    expect(await cards(report)).toEqual(base);
    await report.getByRole('combobox', { name: 'Variant' }).first().waitFor();
  });

  test('sweep a rule, read where a figure crosses a target, and make a claim', async () => {
    const { page, hopesim, write } = await workbench('careers: 250\n');
    await press(page, 'Sweep Grind dice (hope)');
    await page.getByRole('textbox', { name: 'Target' }).fill('40');
    await played(page);
    write('swept.yaml', await kept(page));
    const { cells } = JSON.parse(hopesim('run', 'swept.yaml', '--no-report', '--json').stdout);
    const below = cells.find(({ estimates }) => estimates.signed.mean < 0.4).point[DICE];
    expect(await page.locator('.crossing output').textContent()).toMatch(
      new RegExp(`falls past 40.0% between ${below - 1} .* and ${below} `),
    );
    await press(page, `Use ${below}`);
    await soon(() => kept(page)).toBe(`careers: 250\nrules:\n  hope.grindDice: ${below}\n`);

    await played(page);
    await claim(page, '70%');
    await page.getByText('Claim: Fails').waitFor();
    await type(page, DICE, '5');
    await page.getByText('Claim: Holds').waitFor();
    expect((await scenarioOf(page)).claims).toMatchObject([{ metric: 'signed', min: 0.7 }]);
  });

  test('reach the results and make a claim by key, and keep their place', async () => {
    const { page } = await workbench('careers: 250\nreport: { charts: [] }\n');
    const place = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    await page.getByRole('tab', { name: 'Rules' }).focus();
    for (const key of ['Tab', 'Enter', 'Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
    expect(await place()).toBe('Make a claim about Bands signed');
    await page.keyboard.press('Enter');
    await page.getByRole('textbox', { name: 'Figure', exact: true }).press('Enter');
    await page.getByText(/^Claim: /).waitFor();
    expect(await place()).toBe('Make a claim about Bands signed');
  });

  test('put more figures on the cards, change their formulas, and take them off again', async () => {
    const start = 'careers: 250\nreport: { charts: [] }\n';
    const { page } = await workbench(start);
    const usual = await cards(page);
    await press(page, 'Add a figure');
    await menu(page, 'Show').selectOption('gigs');
    await press(page, 'Add the figure');
    await press(page, 'Add a figure');
    await page.getByRole('radio', { name: 'How often something happens' }).check();
    await page.getByRole('textbox', { name: 'What its card says' }).pressSequentially('Signed\n');
    // The first condition is that the band is signed, which the first card counts too.
    await soon(() => cards(page)).toEqual([...usual, expect.any(String), usual[0]]);

    await tab(page, 'Compare');
    await type(page, 'measures.signed1.value', 'brokUp');
    await page.locator('.figures .problem').getByText('Did you mean "brokeUp"?').waitFor();
    await type(page, 'measures.signed1.value', 'brokeUp');
    await soon(async () => (await cards(page)).at(-1)).toBe(usual[1]);
    await press(page, 'Remove the figure Signed');
    await page.getByRole('button', { name: /^Remove the figure Gigs/ }).click();
    await soon(() => kept(page)).toBe(start);
  });

  test('add, remove and paste the rows of a table', async () => {
    const { page } = await workbench('careers: 250\n');
    const pack = async () => (await scenarioOf(page)).cells[0].setup.rules.nasty;
    await unfold(page, 'The pack of Nasty Cards');
    await press(page, 'Add a row to Nasty');
    await page.keyboard.type('feud\n');
    await soon(() => focused(page)).toBe('rules.nasty.feud.cards');
    await page.keyboard.type('6\n');
    expect((await pack()).feud.cards).toBe(6);
    await soon(() => page.locator('.warnings').innerText()).toMatch(/holds 58 cards .* and shamed\.$/);
    await press(page, 'Remove Feud');
    await soon(() => kept(page)).toBe('careers: 250\n');

    await press(page, 'Paste rows into Nasty');
    await page.keyboard.insertText('Name\tCards\tTake\r\nseduce\tmany\t1\r\n');
    await press(page, 'Use these rows');
    await page.getByRole('alert').getByText('Row "seduce", cards: expected a whole number').waitFor();
    await page.getByRole('textbox', { name: 'Rows' }).fill('Name\tCards\tTake\r\nseduce\t4\t1\r\nBig row\t2\t3\r\n');
    await press(page, 'Use these rows');
    await soon(pack).toEqual({
      seduce: { cards: 4, take: 1, tn: 0, backfire: false },
      'Big row': { cards: 2, take: 3, tn: 0, backfire: false },
    });
    await played(page);
  });

  test('find a career, and follow its chances', async () => {
    const { page, hopesim } = await workbench('careers: 250\n');
    await tab(page, 'One career');
    await press(page, 'Find a career');
    await press(page, 'Add a condition');
    await menu(page, /^and/).selectOption('burnouts');
    await page.locator('dialog input.number').fill('99');
    await press(page, 'Find it');
    await page.getByRole('alert').getByText('No career of the 250 fits').waitFor();
    await page.locator('dialog input.number').fill('2');
    await press(page, 'Find it');
    const { career } = JSON.parse(
      hopesim('replay', 'band.yaml', '--find', 'signed and burnouts >= 2', '--json').stdout,
    );
    await page.getByText(`Career ${career} is the first to fit`).waitFor();
    await menu(page, 'Follow the chances of').selectOption('signed');
    await page
      .getByRole('img', { name: new RegExp(`Career ${career}: the chance`) })
      .locator('svg')
      .waitFor();
  });

  test('ask what would make a claim hold, and apply the answer', async () => {
    const { page } = await workbench('careers: 500\nrules: { hope.grindDice: 10 }\n');
    await claim(page, '70%');
    await page.getByText('Claim: Fails').waitFor();
    await tab(page, 'Ask');
    await menu(page, 'Let it change').selectOption({ label: 'Grind dice (hope)' });
    await press(page, 'Add this rule');
    await press(page, 'Find out: What would make my claims hold?');
    await page.getByRole('button', { name: /^Apply/ }).click();
    await page.getByText('Claim: Holds').waitFor();
    expect(await control(page, DICE).inputValue()).toBe('7');
  });

  test('ask which rules matter and what players will do, and stop a search', async () => {
    const { page } = await workbench('careers: 250\nmembers: { "*": { strategy: parasite }, Bison: null }\n');
    await press(page, 'What will players really do?');
    await page.getByRole('button', { name: /^Apply: Let everyone play as is best/ }).click();
    await soon(async () => (await scenarioOf(page)).cells[0].setup.members[0].invest).not.toBe('0');

    await tab(page, 'Run');
    await type(page, 'careers', '10m');
    await tab(page, 'Ask');
    await press(page, 'Ask another question');
    await press(page, 'Find out: Which rules matter most?');
    await soon(() => page.getByRole('progressbar', { name: 'Search' }).evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await press(page, 'Stop the search');
    await page.getByRole('heading', { name: /\(unconfirmed\)/ }).waitFor();
  });
});

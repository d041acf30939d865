import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inBrowser } from '../support/browser.js';
import { button, control, DICE, kept, played, press, soon, unfold, workbench } from '../workbench/page.js';

/** The first release's workbench wrote both files, after a base was pinned and the grind was set to 5 dice. */

const stored = (name) => readFileSync(new URL(`workbench/${name}`, import.meta.url), 'utf8');
const TEXT = `# Kept by a designer.
title: Zoë’s band
careers: 250
ruleset: house/soft.yaml # ours
variants:
  free: { members.Jonny.strategy: parasite }
rules:
  hope.grindDice: 5
`;

async function expectWhole(page) {
  await page.getByRole('heading', { name: 'Zoë’s band' }).waitFor();
  await played(page);
  await unfold(page, 'Hope and the daily grind');
  expect([await control(page, DICE).inputValue(), await control(page, 'rules.hope.cap').inputValue()]).toEqual([
    '5',
    '40',
  ]);
  expect(await page.locator('.since-pin').textContent()).toContain('5 dice');
  await press(page, 'Unpin');
  expect(await kept(page)).toBe(TEXT);
}

inBrowser('what the first release stored opens whole', () => {
  test('a shared link, with its rules file and its pinned base', async () => {
    const { page, url } = await workbench('careers: 250');
    await page.goto(url + stored('link.txt').trim());
    await expectWhole(page);
  });

  test('kept edits', async () => {
    const { page } = await workbench('careers: 250');
    await page.evaluate((items) => void Object.assign(localStorage, items), JSON.parse(stored('kept-edits.json')));
    await press(page, 'Open');
    await press(page, 'My Naval careers scenario');
    await soon(() => page.locator('#status').textContent()).toBe('300 careers played');
    await press(page, 'Open');
    await button(page, 'Zoë’s band').click();
    await expectWhole(page);
  });
});

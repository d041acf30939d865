import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { workbenchPage } from '../../src/node/output/workbench-page.js';
import { downloaded, reader } from '../support/browser.js';
import { project } from '../support/command.js';

/** What a reader does at the workbench. */

export const DICE = 'rules.hope.grindDice';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

export const control = (page, path) => page.locator(`[id="${path}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
export const press = (page, name) => button(page, name).click();
export const tab = (page, name) => page.getByRole('tab', { name }).click();
export const unfold = (page, name) => page.locator('summary', { hasText: name }).first().click();
export const played = (page) => page.waitForSelector('[data-state=done] .report:not(.stale)');
export const drawn = (page) => page.waitForSelector('[data-state=done] .report:not(.stale) .chart:not(.old) svg');
export const soon = (read) => expect.poll(read, { timeout: 90_000 });
export const cards = (page) => page.locator('.cards b').allTextContents();
export const notice = (page) => page.locator('.notice').innerText();
export const focused = (page) => page.evaluate(() => document.activeElement.id);

/** Key by key, over what was there. */
export async function type(page, path, text, last = 'Enter') {
  await control(page, path).click();
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
  if (last) await page.keyboard.press(last);
}

export const saved = async (page) => (await downloaded(button(page, 'Save'))).text;

/** The text as the tab has kept it. Chromium stops a page that downloads very often. */
export const kept = (page) => page.evaluate(() => JSON.parse(Object.values(sessionStorage)[0]).file.text);

export async function csv(page, table) {
  await press(page, 'Export');
  const { name, text } = await downloaded(page.locator('dialog').getByRole('button', { name: table }));
  await press(page, 'Close');
  expect(text[0]).toBe('\uFEFF');
  return { name, text: text.slice(1) };
}

export async function link(page) {
  await press(page, 'Share');
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(page, 'Close');
  return address;
}

export async function pick(page, ...paths) {
  await press(page, 'Open');
  await page.getByLabel('Scenario file').setInputFiles(paths);
}

/** A workbench in a folder that starts with band.yaml, open in a browser of its own. `serve` gives it another text. */
export async function workbench(text, { files = {}, name = 'band.yaml', ...options } = {}) {
  const made = project(files);
  const serve = (start) => {
    made.write(name, start);
    made.write('workbench.html', workbenchPage({ start: { name, text: start, files }, examples: [] }));
  };
  serve(text);
  const url = pathToFileURL(made.path('workbench.html')).href;
  const { visit, context } = await reader(options);
  const page = await visit(url);
  await page.waitForSelector('[data-state=done], [data-state=failed], .report');
  return { ...made, page, url, visit, context, serve };
}

/** A site made from band.yaml, and the address of its workbench in a folder. */
export function site(text, files = {}) {
  const made = project({ 'band.yaml': text, ...files });
  expect(made.hopesim('site', 'band.yaml').stderr).not.toContain('hopesim:');
  const bench = pathToFileURL(made.path('site/workbench.html')).href;
  return { ...made, bench, example: `${bench}#example=band.yaml` };
}

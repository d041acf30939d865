import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { downloaded } from '../support/browser.js';
import { project } from '../support/command.js';

/** What a reader does at the workbench. */

export const control = (page, path) => page.locator(`[id="${path}"]`);
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const tab = (page, name) => page.getByRole('tab', { name }).click();
export const played = (page) => page.waitForSelector('[data-state=done] .chart:not(.old) svg');
export const soon = (read) => expect.poll(read, { timeout: 90_000 });

export async function type(page, path, text) {
  await control(page, path).fill(text);
  await control(page, path).press('Enter');
}

export const saved = async (page) => (await downloaded(page.getByRole('button', { name: 'Save' }))).text;

export async function csv(page, name) {
  await press(page, 'CSV');
  const file = await downloaded(page.locator('dialog').getByRole('button', { name }));
  await press(page, 'Close');
  return file;
}

export async function link(page) {
  await press(page, 'Share');
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(page, 'Close');
  return address;
}

/** A site made from band.yaml, and the address of its workbench in a folder. */
export function site(text, files = {}) {
  const made = project({ 'band.yaml': text, ...files });
  expect(made.hopesim('site', 'band.yaml').stderr).not.toContain('hopesim:');
  const bench = pathToFileURL(made.path('site/workbench.html')).href;
  return { ...made, bench, example: `${bench}#example=band.yaml` };
}

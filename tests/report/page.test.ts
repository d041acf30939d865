import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { downloaded, inBrowser, reader } from '../support/browser.js';
import { project } from '../support/command.js';

const SCENARIO = `careers: 250
variants: { bold: { members.*.strategy: bold }, mute: { policy.write: false } }
report: { charts: [ledger, demos] }`;

async function opened(options, command = ['run', 'a.yaml'], scenario = SCENARIO) {
  const { hopesim, path } = project({ 'a.yaml': scenario });
  expect(hopesim(...command, '--out', 'out', '--threads', 1).status).toBe(0);
  return (await reader(options)).visit(pathToFileURL(path('out/index.html')));
}

inBrowser("a report's page", () => {
  test('turns a chart to another variant, on shared scales, and saves what it then shows', async () => {
    const page = await opened();
    const figure = page.locator('#ledger');
    const ticks = () => figure.locator('.role-axis-label text').allTextContents();
    async function turn(variant, words) {
      await figure.getByLabel('Variant').selectOption(variant);
      await figure
        .locator('.chart')
        .getByText(words)
        .waitFor({ state: variant === 'mute' ? 'detached' : 'attached' });
    }
    await turn('mute', 'Premieres');
    const withoutSongs = await ticks();
    const { name, text } = await downloaded(figure.getByText('plotted rows'));
    const rows = parse(text, { columns: true });
    expect(name).toContain('mute');
    expect([...new Set(rows.map((row) => row.Scope))]).toEqual(['Shown for "mute"']);
    expect(rows.map((row) => row.Row)).not.toContain('Premieres');
    expect((await downloaded(figure.getByText('SVG'))).text).toContain('Shown for &quot;mute&quot;');
    expect((await downloaded(figure.getByText('PNG'))).text.slice(1, 4)).toBe('PNG');

    await turn('bold', 'Premieres');
    expect(await ticks()).toEqual(withoutSongs);
    await figure.getByLabel('Same scales').uncheck();
    await turn('mute', 'Premieres');
    expect(await ticks()).not.toEqual(withoutSongs);

    await page.locator('#demos').getByLabel('Variant').selectOption('mute');
    await page.getByText('This chart has nothing to show').waitFor();
    expect(await page.locator('#demos .chart').isVisible()).toBe(false);
  });

  test('opens a tooltip at a tap, inside the screen, and closes it at a tap elsewhere', async () => {
    const page = await opened({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
    await page.locator('#ledger .chart').scrollIntoViewIfNeeded();
    const bar = page.locator('#ledger .chart > div .mark-rect path').first();
    await bar.tap();
    const tip = page.locator('#vg-tooltip-element.visible');
    await page.waitForTimeout(300);
    expect(await tip.textContent()).toMatch(/^Premieres, Comes in: \d/);
    const { x, width } = await tip.boundingBox();
    expect([x >= 0, x + width <= 320]).toEqual([true, true]);
    await page.locator('#ledger figcaption').tap();
    await tip.waitFor({ state: 'detached' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test('opens a tooltip at a tap deep inside a filled area', async () => {
    const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
    const page = await opened(phone, undefined, 'careers: 250\nreport: { charts: [endings] }');
    await page.locator('#endings .chart').scrollIntoViewIfNeeded();
    const areas = page.locator('#endings .chart > div .mark-area path');
    // Under the default rules most bands sign early, so the first area fills the lower right.
    const { x, y, width, height } = await areas.first().boundingBox();
    await page.touchscreen.tap(x + 0.8 * width, y + 0.6 * height);
    expect(await page.locator('#vg-tooltip-element.visible').textContent()).toMatch(/Signed/);
  });

  test('cuts nothing in print, even with scripts off', async () => {
    const scenario = 'careers: 100\nmembers: [{ name: Somebody with a very long name indeed, part: riff, age: 25 }]';
    const command = ['audit', 'a.yaml', '--payoff', 'seatN.sessions'];
    const page = await opened({ viewport: { width: 600, height: 800 }, javaScriptEnabled: false }, command, scenario);
    const hidden = () =>
      page.locator('td, pre').evaluateAll((all) => all.filter((each) => !each.checkVisibility()).length);
    expect(await hidden()).toBeGreaterThan(100);
    await page.emulateMedia({ media: 'print' });
    expect(await hidden()).toBe(0);
    const cut = await page
      .locator('pre, table, .chart svg')
      .evaluateAll((all) => all.filter((each) => each.getBoundingClientRect().left + each.scrollWidth > 601).length);
    expect([await page.locator('pre').count(), cut]).toEqual([1, 0]);
  });
});
